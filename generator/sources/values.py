"""Single values as people type them. Each reader raises Misfit for what it cannot take."""

import re
from collections.abc import Sequence
from functools import lru_cache

from generator import limits
from generator.problems import suggest
from generator.sources.keys import squeeze
from generator.sources.report import quoted
from generator.sources.text import composed

_NUMBER = re.compile(r"([+＋]|[-−–—‑]|)\s*(\d{1,12}(?:[.,]\d{1,12})?|\.\d{1,12})")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_GAPS = re.compile(r"[ \t\r\n\u2028\u2029]+")
YES_OR_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


class Misfit(Exception):
    """Its arguments are what is wrong and how to put it right."""

    def __str__(self) -> str:
        return "; ".join(self.args)


def plain(text: str) -> str:
    if len(text) > limits.NAME_LENGTH:
        raise Misfit(f"is longer than the limit of {limits.NAME_LENGTH:,} characters", "shorten it")
    text = composed(text).strip()
    return text if text.isprintable() and "  " not in text else _GAPS.sub(" ", text)


@lru_cache
def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(plain(text)))


def number(least: float, most: float, text: str) -> float:
    match = _NUMBER.fullmatch(plain(text))
    if not match or _THOUSANDS.fullmatch(match[2]):
        raise Misfit(f"must be a number, not {quoted(text)}", "write it in digits alone, such as 3")
    value = float(match[2].replace(",", ".")) * (1 if match[1] in "+＋" else -1)
    if value < least:
        raise Misfit(f"cannot be {plain(text)}", f"use {least:,} or more")
    if value > most:
        raise Misfit(f"cannot be {plain(text)}", f"the limit is {most:,}")
    return value


def whole_number(least: float, most: float, text: str) -> int:
    value = number(least, most, text)
    if not value.is_integer():
        raise Misfit(f"must be a whole number, not {plain(text)}", "round it up or down")
    return int(value)


def yes_or_no(text: str) -> bool:
    if squeeze(text) not in YES_OR_NO:
        raise Misfit(f"cannot be {quoted(text)}", "write yes or no")
    return YES_OR_NO[squeeze(text)]


def choice(choices: Sequence[str], text: str) -> str:
    wanted = squeeze(plain(text)).replace("×", "x")
    for known in choices:
        if squeeze(known) == wanted:
            return known
    raise Misfit(f"cannot be {quoted(text)}", suggest(text, choices))
