"""Small turns of English, for messages and templates."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def quoted(text: str) -> str:
    """A user's words in a message, on one short line."""
    words = " ".join(text[:200].split())
    return f"“{words}”" if len(words) <= 70 else f"“{words[:60]}…”"
