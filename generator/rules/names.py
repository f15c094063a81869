"""Names as people type them: `Pick Lock`, `pick_lock` and `PICK-LOCK` are one name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

_GAPS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Accents may be composed or not, and apostrophes straight or curly."""
    return _GAPS.sub("_", normalize("NFC", name.strip().casefold())).replace("’", "'")


def find(name: str, names: Iterable[str]) -> str | None:
    """The spelling that `name` has among `names`."""
    wanted = fold(name)
    return next((known for known in names if fold(known) == wanted), None)
