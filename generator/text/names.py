"""Comparing names as people type them, so that `Pick Lock`, `pick_lock` and `PICK-LOCK` are one name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from generator.text.plain import UNPRINTABLE, BadValue, composed, plain

_GAPS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return the form in which names are compared, which ignores case, gaps, and how accents and apostrophes are typed."""
    return _GAPS.sub("_", normalize("NFC", name.strip().casefold())).replace("’", "'")


def squeeze(word: str) -> str:
    """Return the form in which keys and choices are compared, in which `heroPoints` equals `Hero Points`."""
    return fold(composed(word)).replace("_", "")


def find(name: str, names: Iterable[str]) -> str | None:
    """Return the spelling that `name` has among `names`, or None if it is not among them."""
    wanted = fold(name)
    return next((known for known in names if fold(known) == wanted), None)


def checked_name(typed: str, *, needs_letter: bool) -> str:
    """Return a typed name with its spaces tidied, or raise BadValue if it is empty or cannot be printed."""
    name = plain(typed)
    if UNPRINTABLE.search(name):
        raise BadValue("holds a character that cannot be printed", "type it again")
    if not name or (needs_letter and not any(map(str.isalnum, name))):
        raise BadValue("is no name", "a name needs a letter or a digit")
    return name
