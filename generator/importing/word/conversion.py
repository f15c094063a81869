"""A .docx file as Markdown and pictures. Import this module only when there is one: its libraries are slow to load."""

import re
from io import BytesIO
from typing import Any

import mammoth
from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from generator import limits
from generator.changes.named_files import NamedFile
from generator.importing.archives import packed, reading, unpacked
from generator.importing.word.bold_headings import settle_headings
from generator.importing.word.document_xml import BOXES, STYLE_MAP, Visible, WordPicture
from generator.sources.adventure.titles import section_of
from generator.text.phrases import quoted

_MARKS = re.compile(r"[\\*`\[\]~^]|(?<![^\W_])_|_(?![^\W_])|<(?=[^\s!])|&(?=#?\w+;)|=(?==)|\{(?=[#:])")
_BLOCK_MARK = re.compile(r"^(?=#+ |>|:::|: |[-=]+ *$)", re.MULTILINE)
_TYPED_BOX = re.compile(rf"^(?:[-•] +)?(?:([{BOXES}])|\\\[([ xX]?)\\\])\s*")
_RULE = re.compile(r"(?:\\?[-*_~=—–•] *){3,}")
_TICKED = set("☑☒✅xX")
_TIGHT_TASKS = re.compile(r"^(- \[[ x]\] .*)\n\n(?=- \[[ x]\] )", re.MULTILINE)
_SUFFIXES = {
    "image/png": "png",
    "image/jpeg": "jpg",
    "image/gif": "gif",
    "image/bmp": "bmp",
    "image/webp": "webp",
}


def word_markdown(file: NamedFile, notes: list[str]) -> tuple[str, list[NamedFile]]:
    """The pictures are named as the Markdown names them."""
    visible = Visible(unpacked(file), notes)
    pictures = _Pictures(visible.drawings, notes)
    with reading(file):
        visible.settle()
        html = mammoth.convert_to_html(
            packed(visible.parts),
            style_map=STYLE_MAP,
            include_embedded_style_map=False,
            convert_image=pictures.element,
        ).value
        soup = BeautifulSoup(html, "html.parser")
        _settle_footnotes(soup)
        _settle_tables(soup)
        _settle_pictures(soup, notes)
        settle_headings(soup, notes)
        text = _Markdown(heading_style="atx", bullets="-", table_infer_header=True).convert_soup(soup)
    return _TIGHT_TASKS.sub(r"\1\n", text) + "\n", list(pictures.files.values())


class _Pictures:
    def __init__(self, drawings: list[WordPicture], notes: list[str]) -> None:
        self.drawings, self.notes = drawings, notes
        self.files: dict[tuple[bytes, tuple[float, ...]], NamedFile] = {}

    def element(self, image: Any) -> list[Any]:
        index = re.fullmatch(r"drawing (\d+)", image.alt_text or "")
        description, crop = self.drawings[int(index[1])] if index else WordPicture("", ())
        try:
            suffix = _SUFFIXES[image.content_type]
            with image.open() as stream:
                key = (stream.read(), crop)
        except (KeyError, ValueError):
            self.notes.append(
                "A picture is left out, as it is only a link, or is a drawing. Insert it as a PNG or JPEG."
            )
            return []
        if key not in self.files:
            data = _cropped(*key) if any(crop) else key[0]
            self.files[key] = NamedFile(f"picture-{len(self.files) + 1}.{suffix}", data)
        return [mammoth.html.element("img", {"src": self.files[key].name, "alt": description})]


def _cropped(data: bytes, crop: tuple[float, ...]) -> bytes:
    """Word keeps the whole picture, and with it the part of the map that the players were not to see."""
    from PIL import Image

    with Image.open(BytesIO(data)) as image:
        (left, top, right, bottom), (width, height) = crop, image.size
        if width * height > limits.PICTURE_PIXELS:
            return data  # to be refused with the other pictures
        part = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
        part.save(saved := BytesIO(), image.format, quality=95)
        return saved.getvalue()


def _settle_footnotes(soup: BeautifulSoup) -> None:
    """Each goes under its own paragraph. At the end, they would all belong to the last handout."""
    notes = {f"#{note['id']}": note.extract() for note in soup.find_all("li", id=True)}
    marks = [link for link in soup.find_all("a", href=True) if link["href"] in notes]
    for number, mark in reversed(list(enumerate(marks, 1))):
        note = notes[str(mark["href"])]
        note.find_all("a")[-1].decompose()  # the arrow that leads back
        note.name, note.attrs = "footnote", {"number": str(number)}
        [mark, *mark.parents][-2].insert_after(note)
        mark.name, mark.attrs = "footmark", note.attrs
        if mark.parent and mark.parent.name == "sup":
            mark.parent.unwrap()


def _settle_tables(soup: BeautifulSoup) -> None:
    for table in reversed(soup.find_all("table")):
        cells = table.find_all(["td", "th"])
        if len(cells) == 1 and len(cells[0].contents) == 1 and section_of(cells[0].get_text().strip()):
            table.replace_with(cells[0].contents[0])  # a heading on a banner
        elif len(cells) == 1:  # a box drawn round some text
            cells[0].name = "blockquote"
            table.replace_with(cells[0])
        elif table.find_parent("table"):
            for part in (table, *table.find_all(["thead", "tbody", "tr", "td", "th"])):
                part.name = "div"
        else:
            _fill_row_spans(soup, table)


def _fill_row_spans(soup: BeautifulSoup, table: Tag) -> None:
    """Markdown has no merged cells, and without an empty one the rest of the row would shift left."""
    covered = set[tuple[int, int]]()
    for number, row in enumerate(table.find_all("tr")):
        column = 0
        for cell in row.find_all(["td", "th"]):
            while (number, column) in covered:
                cell.insert_before(soup.new_tag("td"))
                column += 1
            tall, wide = (min(int(str(cell.get(span, "1"))), 63) for span in ("rowspan", "colspan"))
            covered |= {(number + down, column + on) for down in range(1, tall) for on in range(wide)}
            column += wide


def _settle_pictures(soup: BeautifulSoup, notes: list[str]) -> None:
    """Word never prints a picture's description, so it must not become a caption."""
    for picture in reversed(soup.find_all("img")):
        block = [picture, *picture.parents][-2]
        caption = block if _is_caption(block) else block.find_next_sibling()
        if caption and _is_caption(caption) and caption.get_text().strip():
            picture["title"] = " ".join(caption.get_text().split())
        elif picture["alt"]:
            notes.append(
                f"A picture has no caption, and its alt text is left out: {quoted(str(picture['alt']))}"
            )
            picture["alt"] = ""
        if block is not picture and block.name not in ("ul", "ol", "blockquote"):
            block.insert_after(figure := soup.new_tag("p"))
            figure.append(picture)
        if caption and picture.get("title"):
            for words in caption.find_all(string=True):
                words.extract()


def _is_caption(block: Tag) -> bool:
    return "caption" in block.get_attribute_list("class")


class _Markdown(MarkdownConverter):
    """Only what Markdown would misread is escaped, so that the GM can go on editing the result."""

    def escape(self, text: str, parent_tags: set[str]) -> str:
        text = _MARKS.sub(lambda mark: "&#94;" if mark[0] == "^" else f"\\{mark[0]}", text)
        return text.replace("|", r"\|") if "table" in parent_tags else text

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = text.strip()
        if "_inline" in parent_tags:
            return f" {text} "
        if _RULE.fullmatch(text):
            return "\n\n---\n\n"
        lines = [_TYPED_BOX.sub(_task, line) for line in _BLOCK_MARK.sub(r"\\", text).split("\n")]
        return "\n\n{}\n\n".format("\n".join(lines)) if text else ""

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = _TYPED_BOX.sub(lambda box: _task(box).removeprefix("- "), text.strip())
        item: str = super().convert_li(el, text, parent_tags)  # type: ignore[misc]
        return item

    def convert_input(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "☒" if el.has_attr("checked") else "☐"

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if not text.strip() or not address.startswith(("http://", "https://", "mailto:")):
            return text
        return f"[{text}]({address.translate({32: '%20', 40: '%28', 41: '%29'})})"

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        alt, title = (self.escape(" ".join(str(el.get(key, "")).split()), set()) for key in ("alt", "title"))
        caption = ' "{}"'.format(title.replace('"', "&quot;")) if title else ""
        return f"![{alt}]({el['src']}{caption})"

    def convert_sup(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"<{el.name}>{text}</{el.name}>" if text.strip() else text

    convert_sub = convert_sup

    def convert_footmark(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"[^{el['number']}]"

    def convert_footnote(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n[^{el['number']}]: {' '.join(text.split())}\n\n"


def _task(box: re.Match[str]) -> str:
    return "- [x] " if (box[1] or box[2]) in _TICKED else "- [ ] "
