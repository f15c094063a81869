"""A block's Markdown as HTML for the review screen. It shows emphasis, and lets nothing else act as markup."""

import re

from markupsafe import Markup, escape

from generator.review.blocks import Block

_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()\s]*\)")
_PICTURE = re.compile(r"!\[([^\[\]]*)\]\([^()]*\)|!\[\[[^\[\]]*\]\]")
_BOLD = re.compile(r"(?<![\w\\])(\*\*|__)(\S.{0,500}?)\1(?!\w)")
_ITALIC = re.compile(r"(?<![\w\\*])([*_])(\S[^*]{0,2000}?)\1(?!\w)")
_ESCAPED = re.compile(r"\\(?=[^\w\s]|_|$)", re.MULTILINE)
_STARTS_OWN_LINE = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")


def block_html(block: Block) -> Markup:
    """Return the block's words, with its emphasis, its line breaks and, for a table, its cells."""
    if block.shape == "table":
        rows = [re.split(r"(?<!\\)\|", line.strip().strip("|")) for line in block.body if line.strip("|-: ")]
        cells = (
            Markup().join(Markup("<td>{}</td>").format(inline_html(cell)) for cell in row) for row in rows
        )
        return Markup("<table>{}</table>").format(Markup().join(map(Markup("<tr>{}</tr>").format, cells)))
    if block.shape == "heading":
        return escape(block.words)
    if block.shape == "rule":
        return Markup("<hr>")
    text = ""
    for line in block.body:
        breaks = block.shape == "box" or text.endswith(("  ", "\\")) or _STARTS_OWN_LINE.match(line)
        text += ("\n" if breaks else " ") + line.lstrip()
    return inline_html(re.sub(r"^[-*+] +|^#+ +", "", text.strip()))


def inline_html(markdown: str) -> Markup:
    """Return the text with its bold and italics. A link or a picture stands as its words."""
    words = _PICTURE.sub(lambda found: found[1] or "A picture", markdown.strip())
    html = str(escape(_LINK.sub(lambda found: found[1] or found[2] or "", words)))
    html = _ITALIC.sub(r"<i>\2</i>", _BOLD.sub(r"<b>\2</b>", html))
    return Markup(_ESCAPED.sub("", html).replace("\n", "<br>"))
