"""Reading an ISBN as people type it."""

import re

_LABEL = re.compile(r"ISBN(?:[\W_]?1[03]\b)?", re.IGNORECASE)
_NUMBER = re.compile(r"97[89][0-9]{10}|[0-9]{9}[0-9X]")


def isbn13(typed: str) -> str | None:
    """Return the thirteen digits of a typed ISBN, which are also its barcode's, or None if it is not a valid ISBN."""
    found = _NUMBER.fullmatch(re.sub(r"[\W_]", "", _LABEL.sub("", typed).partition("(")[0].upper()))
    if not found:
        return None
    if len(digits := found[0]) == 13:
        return digits if digits[-1] == _check_digit(digits[:-1]) else None
    if sum(place * "0123456789X".index(digit) for place, digit in enumerate(digits, 1)) % 11:
        return None
    return f"978{digits[:9]}{_check_digit(f'978{digits[:9]}')}"


def _check_digit(digits: str) -> str:
    """Return the digit that completes these first twelve digits of an ISBN."""
    return str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)
