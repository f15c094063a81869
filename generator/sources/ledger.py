"""Names that are slips for others."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from generator.rules.names import fold


def near_miss(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `name` may be a slip for."""
    likeness = {known: _likeness(fold(name), fold(known)) for known in names}
    nearest = max(likeness, key=likeness.__getitem__, default="")
    return nearest if likeness.get(nearest, 0) >= 0.75 else None


def _likeness(typed: str, known: str) -> float:
    """Slips seldom touch the first letter, so Research is not taken for Search."""
    if set(typed.split("_")) <= set(known.split("_")) or sorted(typed) == sorted(known):
        return 0.9
    if typed in (f"{known}ing", f"{known}{known[-1:]}ing", f"{known[:-1]}ing"):
        return 0.9
    ratio = SequenceMatcher(None, typed, known).ratio()
    return ratio if typed[0] == known[0] or ratio >= 0.88 else 0
