"""What Word shows of a document, put in the terms that mammoth understands.

Mammoth leaves out comments and tracked deletions. It knows nothing of hidden or blacked-out text, styles that
are based on others, shaded boxes or the numbers of lists, so those are settled here first.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring, tostring

from generator.importing.archives import attribute, is_xml, tag_of
from generator.importing.word import colours
from generator.importing.word.drawings import Drawings, WordPicture, choose_alternatives
from generator.importing.word.numbering import BOXES, Label, Numbering
from generator.importing.word.styles import Styles, is_on, runs_of, value, words_of
from generator.text.phrases import quoted

BLACK = "█"  # one letter's length of a black bar
_ROLES = {
    "title": r"title",
    "contents": r"toc ?(\d|heading)|contents (\d|heading)",
    "caption": r"caption",
    "quote": r".*(quot|read.?aloud|boxed|block text).*",
}
_DEEPEST_LIST = 8
_LARGEST_TYPE = 99  # points
_USUAL_TYPE = 11
_LONGEST_HEADING = 80  # characters
_PLAIN_NUMBER = re.compile(r"(\d{1,9})[.)]?")
# Mammoth would drop these elements with their text. Each is given the name of one that it reads.
_READ_AS = {
    **dict.fromkeys(("fldSimple", "dir", "bdo", "ruby", "rubyBase"), "smartTag"),
    **{"cr": "br", "ptab": "tab"},
}
# These hold nothing that is read, and mammoth would warn of each.
_PASSED_OVER = {
    *("oMath", "oMathPara", "rt", "rubyPr", "background", "tblPrEx", "permStart", "permEnd"),
    *("smartTagPr", "customXmlPr", "fldData", "delInstrText", "separator", "continuationSeparator"),
}


def style_map() -> Iterator[str]:
    """Yield mammoth's rules that turn each style left by `settle` into HTML."""
    yield "p.role-title => h1.title:fresh"
    yield "p.role-contents => !"
    yield "p.role-caption => p.caption:fresh"
    yield "p.role-plain => p:fresh"
    yield "p.quoted-role-plain => blockquote > p:fresh"
    yield "r.red => red"
    yield "r.number => number"
    yield "r[style-name='Strong'] =>"  # its runs are made bold already
    for level in range(1, 7):
        yield f"p.role-{level} => h{level}:fresh"
    for prefix, quotation in (("", ""), ("quoted-", "blockquote > ")):
        for depth in range(_DEEPEST_LIST + 1):
            for tag in ("ul", "ol"):
                yield f"p.{prefix}{tag}-{depth} => {quotation}{'ul|ol > li > ' * depth}{tag} > li:fresh"
    for size in range(1, _LARGEST_TYPE + 1):
        yield f"p.size-{size} => p[data-size='{size}']:fresh"
        yield f"p.quoted-size-{size} => p.quoted[data-size='{size}']:fresh"


def settle(parts: dict[str, bytes], notes: list[str]) -> list[WordPicture]:
    """Rewrite the parts of a .docx for mammoth, note what is left out, and return the pictures."""
    trees = {name: fromstring(data) for name, data in parts.items() if is_xml(name) and "word/" in name}
    # The shortest name wins, so that styles.xml counts and not stylesWithEffects.xml or the glossary's.
    roots = {tag_of(trees[name]): trees[name] for name in sorted(trees, key=len, reverse=True)}
    styles = Styles(roots.get("styles", Element("")), roots["document"].tag.removesuffix("document"))
    paper = colours.colour_of(attribute(roots["document"].find("{*}background"), "color")) or colours.WHITE
    drawings = Drawings(styles.w, notes)
    for comment in roots.get("comments", ()):
        notes.append(f"A comment is left out: {quoted(words_of(comment))}")
    for name, story in trees.items():
        if tag_of(story) in ("document", "footnotes", "endnotes"):
            _keep_what_is_read(story, styles.w, notes)
            _drop_hidden(story, styles, notes)
            drawings.simplify(story)
            restyler = _Restyler(styles, Numbering(roots.get("numbering", Element("")), styles))
            for paragraph, backdrop in list(_paragraphs(story, styles, paper)):
                _black_out(paragraph, backdrop, styles, notes)
                restyler.restyle(paragraph)
            parts[name] = tostring(story, "utf-8")
    return drawings.pictures


def _keep_what_is_read(story: Element, w: str, notes: list[str]) -> None:
    choose_alternatives(story)
    tags = set(map(tag_of, story.iter()))
    if tags & {"delText", "moveFrom"}:
        notes.append("Tracked changes are read as accepted, so what they delete is left out.")
    if "oMath" in tags:
        notes.append("Equations are left out. Type them as ordinary text.")
    for element in list(story.iter()) if tags & {*_PASSED_OVER, *_READ_AS} else ():
        element[:] = [child for child in element if tag_of(child) not in _PASSED_OVER]
        if known := _READ_AS.get(element.tag.removeprefix(w)):
            element.tag = w + known


def _drop_hidden(story: Element, styles: Styles, notes: list[str]) -> None:
    for paragraph in list(story.iter(f"{styles.w}p")):
        hidden = []
        for run in runs_of(paragraph):
            if is_on(styles.of_run(paragraph, run, "vanish")):
                hidden.append(words_of(run) or ("[a picture]" if run.find("{*}drawing") is not None else ""))
                run.clear()
        if words := "".join(hidden).strip():
            notes.append(f"Hidden text is left out: {quoted(words)}")


def _paragraphs(
    holder: Element, styles: Styles, backdrop: colours.Colour | None
) -> Iterator[tuple[Element, colours.Colour | None]]:
    """Yield each paragraph in order with the colour behind it, which is None where that is not known."""
    match tag_of(holder):
        case "p":
            yield holder, backdrop
        case "txbxContent":
            backdrop = None
        case "tbl":  # its style may darken a row of headings
            shading = styles.inherited(value(holder, "{*}tblPr/{*}tblStyle"), ".//{*}shd")
            own = colours.fill_of(holder.find("{*}tblPr/{*}shd"))
            backdrop = own or (backdrop if shading is None else None)
        case "tc":
            backdrop = colours.fill_of(holder.find("{*}tcPr/{*}shd")) or backdrop
    for child in holder:
        yield from _paragraphs(child, styles, backdrop)


def _black_out(paragraph: Element, backdrop: colours.Colour | None, styles: Styles, notes: list[str]) -> None:
    """Replace the words that cannot be read in Word by a black bar of their length."""

    def is_unreadable(run: Element) -> bool:
        return colours.is_unreadable(styles, paragraph, run, backdrop)

    for unreadable, neighbours in groupby(filter(words_of, runs_of(paragraph)), is_unreadable):
        runs = list(neighbours)
        words = "".join(map(words_of, runs))
        if unreadable and words.strip():
            notes.append(f"Text that is blacked out or white becomes a black bar: {quoted(words)}")
            for run in runs:
                run.clear()
            runs[0].extend(styles.new_run(words.replace(words.strip(), BLACK * len(words.strip()))))


class _Restyler:
    """Gives each paragraph and run one of the styles in `style_map`, and writes out Word's numbers."""

    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.styles, self.numbering = styles, numbering
        self.open_lists: list[int] = []  # Word's levels of the Markdown lists that the last paragraph is in

    def restyle(self, paragraph: Element) -> None:
        runs = [run for run in runs_of(paragraph) if words_of(run).strip()]
        role, label = self._role(paragraph), self.numbering.next_label(paragraph)
        is_task = bool(label and label.text and label.text in BOXES)
        if is_task and self._all_are(paragraph, runs, "strike"):  # so Google Docs shows a ticked task
            label = Label(0, "☒")
            for run in runs:
                self.styles.override(run, "strike", "0")
        if role in ("", "quote"):
            is_quoted = not is_task and (role == "quote" or self._is_set_off(paragraph, runs, label))
            style = self._body_style(paragraph, runs, label, is_quoted)
            style = f"quoted-{style}" if is_quoted else style
        else:
            self._write_label(paragraph, label)
            style = f"role-{role}"
        if runs and not re.search(r"[uo]l-\d$", style):
            self.open_lists = []
        for run in runs:
            self._restyle_run(paragraph, run, may_be_note=role in ("", "quote"))
        self.styles.override(paragraph, "pStyle", style)

    def _body_style(
        self, paragraph: Element, runs: list[Element], label: Label | None, is_quoted: bool
    ) -> str:
        """Return the style of a paragraph that has no heading's style: a list item, a bold line or plain."""
        if label and (not label.text or _PLAIN_NUMBER.fullmatch(label.text)):
            return self._list_style(paragraph, label)
        self._write_label(paragraph, label)  # Markdown's lists have no letters, so “b)” is written out
        words = words_of(paragraph).strip()
        is_sentence = is_quoted and words.endswith((".", "!", "?", "”", '"'))
        could_be_heading = len(words) <= _LONGEST_HEADING and not is_sentence and words[:1] not in BOXES
        if not (could_be_heading and self._all_are(paragraph, runs, "b")):
            return "role-plain"
        half_points = value(self.styles.of_run(paragraph, runs[0], "sz"))
        size = int(half_points) // 2 if half_points.isdecimal() else _USUAL_TYPE
        return f"size-{min(max(size, 1), _LARGEST_TYPE)}"

    def _list_style(self, paragraph: Element, label: Label) -> str:
        self.open_lists = [*(level for level in self.open_lists if level < label.level), label.level]
        depth = min(len(self.open_lists) - 1, _DEEPEST_LIST)
        if not label.text:
            return f"ul-{depth}"
        paragraph.insert(0, number := self.styles.new_run(label.text.rstrip(".)")))
        self.styles.override(number, "rStyle", "number")
        return f"ol-{depth}"

    def _write_label(self, paragraph: Element, label: Label | None) -> None:
        if label and label.text:
            paragraph.insert(0, self.styles.new_run(f"{label.text} "))

    def _restyle_run(self, paragraph: Element, run: Element, *, may_be_note: bool) -> None:
        """Set a run's emphasis directly on it, since mammoth sees it nowhere else, and mark it if red."""
        for name in ("b", "i"):
            if is_on(self.styles.of_run_alone(run, name)):
                self.styles.override(run, name, "1")
        if any(is_on(self.styles.of_run(paragraph, run, name)) for name in ("strike", "dstrike")):
            self.styles.override(run, "strike", "1")
        if may_be_note and colours.is_red(self.styles, paragraph, run):
            self.styles.override(run, "rStyle", "red")

    def _role(self, paragraph: Element) -> str:
        """Return a heading's level from 1 to 6, one of `_ROLES`, or an empty string for body text."""
        for style in self.styles.lineage(self.styles.style_of(paragraph)):
            name = value(style, "{*}name").lower()
            if name == "subtitle":
                return ""
            if heading := re.fullmatch(r"heading ?([1-9])", name):
                return min(heading[1], "6")
            if role := next((role for role, names in _ROLES.items() if re.fullmatch(names, name)), ""):
                return role
        level = value(self.styles.of_paragraph(paragraph, "outlineLvl"))
        return str(int(level) + 1) if level in list("012345") else ""

    def _is_set_off(self, paragraph: Element, runs: list[Element], label: Label | None) -> bool:
        """Return whether a paragraph is shaded, boxed, or indented in italics, as text to read aloud is."""
        shading, border, indent = (
            self.styles.of_paragraph(paragraph, name) for name in ("shd", "pBdr", "ind")
        )
        is_shaded = colours.fill_of(shading) not in (None, colours.WHITE)
        is_boxed = any(value(border, f"{{*}}{side}") not in ("", "nil", "none") for side in ("left", "start"))
        is_indented = not label and (attribute(indent, "left") or attribute(indent, "start")) not in ("", "0")
        return bool(runs) and (is_shaded or is_boxed or (is_indented and self._all_are(paragraph, runs, "i")))

    def _all_are(self, paragraph: Element, runs: list[Element], name: str) -> bool:
        return bool(runs) and all(is_on(self.styles.of_run(paragraph, run, name)) for run in runs)
