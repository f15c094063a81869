"""Turning any error into problems that the app can show, since the app must go on running."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from generator.problems import Place, Problem, Refusal


@contextmanager
def gathered(problems: list[Problem]) -> Iterator[None]:
    """Catch any error in the block, and add it to the list as problems."""
    try:
        yield
    except Exception as error:
        problems += problems_of(error)


def problems_of(error: Exception) -> list[Problem]:
    """Describe an error as problems for the GM, even if it is a fault in hyootrd itself."""
    if isinstance(error, Refusal):
        return error.problems
    if os.environ.get("HYOOTRD_TRACEBACK"):
        traceback.print_exception(error)
    if isinstance(error, OSError) and error.filename:
        place = Place(str(error.filename))
        return [place.problem(f"cannot be read ({error.strerror})", "check that you may open it")]
    hint = "please report it, with what `serve` prints when HYOOTRD_TRACEBACK=1 is set"
    return [Place().problem(f"hyootrd itself has gone wrong ({error!r})", hint)]
