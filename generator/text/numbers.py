"""Numbers, read as people type them and written as they are printed."""

import re
from functools import lru_cache
from math import inf

from generator.text.phrases import quoted
from generator.text.plain import BadValue, composed, plain

NUMERALS = "one two three four five six seven eight nine ten eleven twelve".split()

_NUMBER = re.compile(r"([+＋]|[-−–—‑]|)\s*(\d{1,12}(?:[.,]\d{1,12})?|\.\d{1,12})")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@lru_cache
def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(composed(text).strip()))


def read_number(text: str) -> float | None:
    """Return the number that was typed, or None if it is no number or, like 1.000, can be read in two ways."""
    match = _NUMBER.fullmatch(composed(text).strip())
    if not match or _THOUSANDS.fullmatch(match[2]):
        return None
    return float(match[2].replace(",", ".")) * (1 if match[1] in "+＋" else -1)


def read_integer(text: str) -> int | None:
    """Return the whole number that was typed, or None if it is not one."""
    value = read_number(text)
    return int(value) if value is not None and value.is_integer() else None


def number(text: str, least: float = -inf, most: float = inf) -> float:
    """Return the number that was typed, or raise BadValue if it is not a number within the bounds."""
    if (value := read_number(text)) is None:
        raise BadValue(f"must be a number, not {quoted(text)}", "write it in digits alone, such as 3")
    return within(value, least, most, plain(text))


def whole_number(text: str, least: float = -inf, most: float = inf) -> int:
    """Return the whole number that was typed, or raise BadValue if it is not one within the bounds."""
    value = number(text, least, most)
    if not value.is_integer():
        raise BadValue(f"must be a whole number, not {plain(text)}", "round it up or down")
    return int(value)


def within(value: float, least: float, most: float, typed: str, unit: str = "") -> float:
    """Return the value if it lies within the bounds, or raise BadValue, quoting it as it was `typed`."""
    if value < least:
        raise BadValue(f"cannot be {typed}", f"use {least:,}{unit} or more")
    if value > most:
        raise BadValue(f"cannot be {typed}", f"the limit is {most:,}{unit}")
    return value


@lru_cache(typed=True)
def numeral(value: int) -> str:
    """Write a number with a true minus sign, as in 2 or −2."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Write a number with its sign, as in +2, +0 or −2."""
    return f"+{value}" if value >= 0 else numeral(value)
