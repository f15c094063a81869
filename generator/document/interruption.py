"""This module lets a caller stop the composing and setting of a document that is no longer wanted.

The app uses it so that a key which is pressed never waits for a long file that it has made out of date.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_unwanted: ContextVar[Callable[[], bool] | None] = ContextVar("is_unwanted", default=None)


class Interrupted(BaseException):
    """The work is no longer wanted. This is no error, so `except Exception` does not catch it."""


@contextmanager
def interrupted_when(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """Make the work in a `with` block raise Interrupted soon after `is_unwanted` becomes true."""
    token = _is_unwanted.set(is_unwanted)
    try:
        yield
    finally:
        _is_unwanted.reset(token)


def stop_if_unwanted() -> None:
    """Raise Interrupted if the caller no longer wants the work. Long loops call this as they go."""
    if (is_unwanted := _is_unwanted.get()) and is_unwanted():
        raise Interrupted
