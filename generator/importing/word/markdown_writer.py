"""Writing a Word document's HTML as Markdown that the GM can go on editing."""

import re
from textwrap import indent, wrap
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from generator.importing.word.document_xml import BLACK
from generator.importing.word.numbering import BOXES, TICKED_BOXES

# The signs that Markdown would misread within a line, and at the start of one.
_MARKS = re.compile(r"[\\*`\[\]~^]|(?<![^\W_])_|_(?![^\W_])|<(?=[^\s!])|&(?=#?\w+;)|=(?==)|\{(?=[#:])")
_BLOCK_MARK = re.compile(r"^(?=#+ |>|:::|: |[-=]+ *$)", re.MULTILINE)
# A comment that is typed in Word is a comment in Markdown too, so its signs lose their backslashes again.
_COMMENT_SIGN = re.compile(r"\{/\\\*|\\\*/\}|\\<\\<\}|\\\[//\\\]:")
_TYPED_BOX = re.compile(rf"^(?:[-•] +)?(?:([{BOXES}])|\\\[([ xX]?)\\\])\s*")
_RULE = re.compile(r"(?:[-*_~=—–•] *){3,}")
_TIGHT_TASKS = re.compile(r"^(- \[[ x]\] .*)\n\n(?=- \[[ x]\] )", re.MULTILINE)
_LONGEST_BAR = 12  # letters, after which a black bar has a gap where a line may break
_RED_END = "\x01"  # follows each red passage while the text is put together; XML cannot hold it


class RedText(NamedTuple):
    """A passage that was red in Word, which is how many GMs mark a note to themselves."""

    line: int  # in the Markdown, counted from 1
    words: str  # as they stand on that line


def markdown_from(soup: BeautifulSoup) -> tuple[str, list[RedText]]:
    """Return the document as Markdown, and the passages of it that were red."""
    writer = _Markdown(heading_style="atx", table_infer_header=True)
    writer.red = {}
    text = _TIGHT_TASKS.sub(r"\1\n", writer.convert_soup(soup))
    lines, red = [], []
    for number, marked in enumerate(_with_comments(text).split("\n"), 1):
        line, *rest = marked.split(_RED_END)
        for index, following in zip(rest[::2], rest[1::2], strict=True):
            if words := _TYPED_BOX.sub("", _with_comments(writer.red[index])):  # a box has been rewritten
                red.append(RedText(number, words))
            line += following
        lines.append(line)
    return "\n".join(lines) + "\n", red


def _with_comments(text: str) -> str:
    """Take the backslashes out of the signs that open and close a comment."""
    return _COMMENT_SIGN.sub(lambda sign: sign[0].replace("\\", ""), text)


class _Markdown(MarkdownConverter):
    """Markdownify calls `convert_TAG` for each element. Only what Markdown would misread is escaped."""

    red: dict[str, str]  # each red passage, by the number that stands after it in the text

    def escape(self, text: str, parent_tags: set[str]) -> str:
        text = _MARKS.sub(lambda mark: "&#94;" if mark[0] == "^" else f"\\{mark[0]}", text)
        text = re.sub(f"{BLACK}+", lambda bar: " ".join(wrap(bar[0], _LONGEST_BAR)), text)
        return text.replace("|", r"\|") if "table" in parent_tags else text

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = text.strip()
        if "_inline" in parent_tags:
            return f" {text} "
        if _RULE.fullmatch(el.get_text().strip()):
            return "\n\n---\n\n"
        lines = [_TYPED_BOX.sub(_task, line) for line in _BLOCK_MARK.sub(r"\\", text).split("\n")]
        return "\n\n{}\n\n".format("\n".join(lines)) if text else ""

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = _TYPED_BOX.sub(lambda box: _task(box).removeprefix("- "), text.strip())
        number = el.find("number", recursive=False)
        marker = f"{number.get_text()}. " if number else "- "
        return marker + indent(text, " " * len(marker)).lstrip() + "\n" if text else ""

    def convert_number(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""  # `convert_li` writes it

    def convert_red(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        def marked(passage: re.Match[str]) -> str:
            self.red[index := str(len(self.red))] = passage[0]
            return f"{passage[0]}{_RED_END}{index}{_RED_END}"

        return re.sub(r"\S(?:.*\S)?", marked, text)

    def convert_input(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "☒" if el.has_attr("checked") else "☐"

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        # The address of a link that is blacked out would give away its words.
        if BLACK in text or not text.strip() or not address.startswith(("http://", "https://", "mailto:")):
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
    """Return the start of a Markdown task, for a box that was typed at the start of a line."""
    is_ticked = box[1] in TICKED_BOXES if box[1] else bool(box[2].strip())
    return "- [x] " if is_ticked else "- [ ] "
