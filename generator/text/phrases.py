"""Small turns of English, for messages and templates."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """Write a number with its noun, as in “1 scene” or “3 scenes”."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as a sentence would, as in “Vera, Gus and June”."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def quoted(text: str) -> str:
    """Put a user's words in quotation marks for a message, cut to one short line."""
    words = " ".join(text[:200].split())
    return f"“{words}”" if len(words) <= 70 else f"“{words[:60]}…”"
