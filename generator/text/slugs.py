"""Making ids and file names from names."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from unicodedata import category, normalize

_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$')
_LONGEST_STEM = 120  # bytes, which leaves room for a folder under Windows' limit
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "'": "", "’": ""}
)
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_ASCII_WORDS = re.compile("[a-z0-9]+")


@lru_cache(maxsize=1 << 14)  # The app reads the same names again after every key.
def slug(name: str) -> str:
    """Return the id that a name gets, such as `vera-kestrel` for Vera Kestrel.

    Pre-rolled dice depend on ids, so this recipe must never change.
    """
    text = normalize("NFKD", name).casefold()
    text = text.replace("'", "") if text.isascii() else text.translate(_PLAIN_LETTERS)  # translate is slow
    if text.isascii():
        words = _ASCII_WORDS.findall(text)
    else:
        text = normalize("NFC", _LATIN_ACCENTS.sub("", text))
        words = "".join(letter if category(letter)[0] in "LMN" else " " for letter in text).split()
    return "-".join(words) or f"item-{_mark(name)}"


def file_name(id: str) -> str:
    """Return a file name for an id, without an ending, that is safe on every system.

    An ordinary id is returned as it is. Any other is shortened, and gets a hash that keeps it distinct.
    """
    if id and len(id.encode()) <= _LONGEST_STEM and not (_UNSAFE.search(id) or _DEVICE.match(id)):
        return id
    start = slug(id).encode()[: _LONGEST_STEM // 2].decode(errors="ignore")
    return f"{start.rstrip('-')}-{_mark(id)}"


def _mark(text: str) -> str:
    """Return a short hash of the text."""
    return sha256(normalize("NFC", text).encode(errors="replace")).hexdigest()[:8]


def numbered_after(others: Iterable[str], name: str) -> str:
    """Return the name with a number before it that is higher than any that the `others` start with."""
    last = max((int(found[0]) for other in others if (found := re.match(r"\d{1,9}", other))), default=0)
    return f"{last + 1:02}-{name}"
