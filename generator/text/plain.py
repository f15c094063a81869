"""Cleaning a line of typed text of the odd spaces and invisible marks that pasting brings along."""

import re
from unicodedata import normalize

from generator import limits

UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\ufffc]")
_GAPS = re.compile(r"[ \t\r\n\u2028\u2029]+")


class BadValue(Exception):
    """Raised for a typed value that cannot be used. The caller puts the value's name before `message`."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def __str__(self) -> str:
        return f"{self.message}; {self.hint}"


def composed(text: str) -> str:
    """Return the text with accents joined to their letters, and without invisible marks."""
    if text.isascii():
        return text
    return normalize("NFC", text if text.isprintable() and "\ufffc" not in text else _INVISIBLE.sub("", text))


def plain(text: str) -> str:
    """Return the text on one line with single spaces, or raise BadValue if it is too long."""
    if len(text) > limits.NAME_LENGTH:
        raise BadValue(f"is longer than the limit of {limits.NAME_LENGTH:,} characters", "shorten it")
    text = composed(text).strip()
    return text if text.isprintable() and "  " not in text else _GAPS.sub(" ", text)
