"""This module remembers what has been worked out for each word."""

from collections.abc import Callable
from typing import TypeVar

SHORT_TEXT = 30  # Texts of fewer letters often come again. Longer ones would only fill the memory.
_MOST_KEPT = 1 << 16

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A dictionary that works out a missing value, and keeps it.

    A look-up takes half as long as a call to `lru_cache`, which matters for every word of a book.
    """

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        if len(self) >= _MOST_KEPT:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
