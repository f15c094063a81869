"""What Word shows of a document, put in the terms that mammoth understands.

Mammoth leaves out comments and tracked deletions. It knows nothing of hidden text, cropping, styles that
are based on others, shaded boxes or tick-box bullets, so those are settled here first.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from generator.importing.archives import is_xml
from generator.text.phrases import quoted

BOXES = "☐☑☒□▢◻❏❐❑❒⬜✅"
_WINGDINGS_BOXES = "opqr\xa8\xfd\xfe"
_ROLES = {
    "title": r"title",
    "contents": r"toc ?(\d|heading)|contents (\d|heading)",
    "caption": r"caption",
    "quote": r".*(quot|read.?aloud|boxed|block text).*",
}
# The styles that `Visible` leaves in a document, and the HTML for each.
STYLE_MAP = "\n".join(
    [
        "p.role-title => h1.title:fresh",
        *(f"p.role-{level} => h{level}:fresh" for level in range(1, 7)),
        *(f"p.size-{size} => p[data-size='{size}']:fresh" for size in range(1, 100)),
        "r[style-name='Strong'] =>",  # its runs are made bold already
        "p.role-contents => !",
        "p.role-caption => p.caption:fresh",
        "p.role-quote => blockquote > p:fresh",
    ]
)
_LONGEST_HEADING = 80


class WordPicture(NamedTuple):
    description: str
    crop: tuple[float, ...]  # the shares that are cut from the left, top, right and bottom


@dataclass
class Visible:
    """Changes the parts of a .docx in place. Each picture's description becomes its index in `drawings`."""

    parts: dict[str, bytes]
    notes: list[str]
    drawings: list[WordPicture] = field(default_factory=list)

    def settle(self) -> None:
        trees = {
            name: fromstring(data) for name, data in self.parts.items() if is_xml(name) and "word/" in name
        }
        # styles.xml counts, and not stylesWithEffects.xml or the glossary's styles.
        roots = {_tag(trees[name]): trees[name] for name in sorted(trees, key=len, reverse=True)}
        self._w = roots["document"].tag.removesuffix("document")
        styles = roots.get("styles", Element("")).iterfind("{*}style")
        self._styles = {style.get(f"{self._w}styleId"): style for style in styles}
        self._bullets = dict(self._numberings(roots.get("numbering", Element(""))))
        self._counts = dict[Element, int]()
        for comment in roots.get("comments", ()):
            self.notes.append(f"A comment is left out: {quoted(_words(comment))}")
        for name, tree in trees.items():
            if _tag(tree) in ("document", "footnotes", "endnotes"):
                self._story(tree)
                self.parts[name] = tostring(tree, "utf-8")

    def _story(self, tree: Element) -> None:
        tags = set(map(_tag, tree.iter()))
        if tags & {"delText", "moveFrom"}:
            self.notes.append("Tracked changes are read as accepted, so what they delete is left out.")
        if "oMath" in tags:
            self.notes.append("Equations are left out. Type them as ordinary text.")
        for paragraph in list(tree.iter(f"{self._w}p")):
            self._drop_hidden(paragraph)
        for paragraph in tree.iter(f"{self._w}p"):
            self._restyle(paragraph)
        for picture in list(tree.iter()):
            self._index(picture)

    def _drop_hidden(self, paragraph: Element) -> None:
        hidden = []
        for run in _runs(paragraph):
            if self._is_on(self._of_run(paragraph, run, "vanish")):
                hidden.append(_words(run) or ("[a picture]" if run.find("{*}drawing") is not None else ""))
                run.clear()
        if words := "".join(hidden).strip():
            self.notes.append(f"Hidden text is left out: {quoted(words)}")

    def _restyle(self, paragraph: Element) -> None:
        words, runs = _words(paragraph).strip(), [run for run in _runs(paragraph) if _words(run).strip()]
        role, bullet = self._role(paragraph), self._bullet(paragraph)
        mark = self._value(bullet, "{*}lvlText")
        if mark and self._is_box(bullet, mark):
            _prefix(paragraph, self._w, "☐ ")
            role = ""
        elif bullet is not None and re.search(r"[^\W\d]{2}", mark):  # Word supplies the “Scene 3:”
            self._counts[bullet] = self._counts.get(bullet, 0) + 1
            _prefix(paragraph, self._w, re.sub(r"%\d", str(self._counts[bullet]), mark) + " ")
        elif bullet is not None and role == "quote":
            role = ""
        if not role and runs and bullet is None:
            role = "quote" if self._is_set_off(paragraph, runs) else ""
        style = f"role-{role}" if role else ""
        short = runs and len(words) <= _LONGEST_HEADING and bullet is None
        if role in ("", "quote") and short and all(self._is_bold(paragraph, run) for run in runs):
            size = self._value(self._of_run(paragraph, runs[0], "sz"), ".")
            if not role or not words.endswith((".", "!", "?", "”", '"')):
                style = f"size-{min(max(int(size) // 2, 1), 99) if size.isdecimal() else 11}"
        for run in runs:  # mammoth sees emphasis only where it is set directly
            for name in ("b", "i"):
                styled = self._inherited(self._value(run, "{*}rPr/{*}rStyle"), f"{{*}}rPr/{{*}}{name}")
                if styled is not None:
                    run.findall("{*}rPr")[0].append(styled)
        if style:
            properties = paragraph.find("{*}pPr")
            properties = SubElement(paragraph, f"{self._w}pPr") if properties is None else properties
            properties.insert(0, Element(f"{self._w}pStyle", {f"{self._w}val": style}))

    def _role(self, paragraph: Element) -> str:
        for style in self._lineage(self._value(paragraph, "{*}pPr/{*}pStyle")):
            name = self._value(style, "{*}name").lower()
            if name == "subtitle":
                return ""
            if heading := re.fullmatch(r"heading ?([1-9])", name):
                return min(heading[1], "6")
            if role := next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), ""):
                return role
        level = self._value(self._of_paragraph(paragraph, "outlineLvl"), ".")
        return str(int(level) + 1) if level in list("012345") else ""

    def _is_set_off(self, paragraph: Element, runs: list[Element]) -> bool:
        """Boxed, shaded, or indented and in italics, as text to read aloud is."""
        shade, border, indent = (self._of_paragraph(paragraph, name) for name in ("shd", "pBdr", "ind"))
        if shade is not None and shade.get(f"{self._w}fill", "auto").lower() not in ("auto", "ffffff"):
            return True
        if any(self._value(border, f"{{*}}{side}") not in ("", "nil", "none") for side in ("left", "start")):
            return True
        depth = "" if indent is None else indent.get(f"{self._w}left") or indent.get(f"{self._w}start", "")
        return depth not in ("", "0") and all(self._is_on(self._of_run(paragraph, run, "i")) for run in runs)

    def _is_bold(self, paragraph: Element, run: Element) -> bool:
        return self._is_on(self._of_run(paragraph, run, "b"))

    def _is_box(self, bullet: Element | None, mark: str) -> bool:
        fonts = None if bullet is None else bullet.find("{*}rPr/{*}rFonts")
        if fonts is not None and fonts.get(f"{self._w}ascii") == "Wingdings":
            return chr(ord(mark[0]) % 256) in _WINGDINGS_BOXES
        return mark[0] in BOXES

    def _numberings(self, numbering: Element) -> Iterator[tuple[tuple[str, str], Element]]:
        shared = {each.get(f"{self._w}abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")}
        for each in numbering.iterfind("{*}num"):
            base = shared.get(self._value(each, "{*}abstractNumId"), Element(""))
            for level in (*base.iterfind("{*}lvl"), *each.iterfind("{*}lvlOverride/{*}lvl")):
                yield (each.get(f"{self._w}numId", ""), level.get(f"{self._w}ilvl", "0")), level

    def _bullet(self, paragraph: Element) -> Element | None:
        listed = self._of_paragraph(paragraph, "numPr")
        return self._bullets.get((self._value(listed, "{*}numId"), self._value(listed, "{*}ilvl") or "0"))

    def _index(self, element: Element) -> None:
        if _tag(element) not in ("inline", "anchor") or (facts := element.find("{*}docPr")) is None:
            return
        if facts.get("hidden") in ("1", "true"):
            self.notes.append("A hidden picture is left out.")
            element.clear()
        elif any(element.find(f".//{{*}}{tag}") is not None for tag in ("chart", "relIds")):
            self.notes.append("A chart or diagram is left out. Paste it into the document as a picture.")
        else:
            cuts = element.find(".//{*}srcRect")
            crop = [_share("0" if cuts is None else cuts.get(side, "0")) for side in "ltrb"]
            self.drawings.append(WordPicture(facts.get("descr") or facts.get("title", ""), tuple(crop)))
            facts.set("descr", f"drawing {len(self.drawings) - 1}")

    def _of_paragraph(self, paragraph: Element, name: str) -> Element | None:
        own = paragraph.find(path := f"{{*}}pPr/{{*}}{name}")
        return self._inherited(self._value(paragraph, "{*}pPr/{*}pStyle"), path) if own is None else own

    def _of_run(self, paragraph: Element, run: Element, name: str) -> Element | None:
        found = run.find(path := f"{{*}}rPr/{{*}}{name}")
        for holder, style in ((run, "{*}rPr/{*}rStyle"), (paragraph, "{*}pPr/{*}pStyle")):
            if found is None:
                found = self._inherited(self._value(holder, style), path)
        return found

    def _inherited(self, id: str, path: str) -> Element | None:
        return next((found for style in self._lineage(id) for found in style.iterfind(path)), None)

    def _lineage(self, id: str) -> Iterator[Element]:
        for _ in range(20):  # styles may be based on each other in a ring
            if (style := self._styles.get(id)) is None:
                return
            yield style
            id = self._value(style, "{*}basedOn")

    def _value(self, holder: Element | None, path: str) -> str:
        found = None if holder is None else holder.find(path)
        return "" if found is None else found.get(f"{self._w}val", "")

    def _is_on(self, switch: Element | None) -> bool:
        return switch is not None and self._value(switch, ".") not in ("0", "false", "off")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _runs(holder: Element) -> Iterator[Element]:
    """A paragraph's own, and not those of a text box inside one of them."""
    for child in holder:
        if _tag(child) == "r":
            yield child
        else:
            yield from _runs(child)


def _words(element: Element) -> str:
    return "".join(each.text or "" for each in element.iterfind(".//{*}t"))


def _prefix(paragraph: Element, w: str, text: str) -> None:
    run = Element(f"{w}r")
    SubElement(run, f"{w}t").text = text
    paragraph.insert(0, run)


def _share(cut: str) -> float:
    return max(0, float(cut[:-1]) / 100 if cut.endswith("%") else int(cut) / 100_000)
