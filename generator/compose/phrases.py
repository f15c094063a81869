"""Small turns of English for templates."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")
