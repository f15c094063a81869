"""Telling plain text from Markdown. Most prose is plain, and so can be set without the parser."""

import re

from generator.compose.markdown.typography import tidy
from generator.limits import PARAGRAPH_LENGTH

# Each choice begins with a plain character, which lets the search skip ahead.
INLINE_SYNTAX = re.compile(
    r"\\|`|\*|_|\[|&#?\w+;|</?[A-Za-z]|<[^\s<>]*[@:]|  \n|~~|==|://|\.(?<=[wW]{3}\.)|@\w|\{:|\^[\w-]+(?:$|\n)"
)
_BLOCK_SYNTAX = re.compile(r"\n *(?:[^\w\s\"'“‘(]|_ *_ *_|\d+[.)](?!\S))|\n {4}.*\n {4}")


def is_plain(prose: str) -> bool:
    """Tell whether prose is only paragraphs of words, with nothing in it that could be Markdown."""
    return plain_paragraphs(tidy(prose)) is not None


def is_plain_block(text: str) -> bool:
    """Tell whether no line of the text could start a list, a table, a heading or any other special block."""
    return "|" not in text and not _BLOCK_SYNTAX.search("\n" + text)


def plain_paragraphs(text: str) -> list[str] | None:
    """Split tidied text into its paragraphs, or return None if it may hold Markdown."""
    if len(text) > PARAGRAPH_LENGTH or INLINE_SYNTAX.search(text) or not is_plain_block(text):
        return None
    return [paragraph.strip() for paragraph in text.split("\n\n") if paragraph.strip()]
