"""The problems on the page. Each stands until the file that met it has been tried again."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from generator.preview.events import Events
from generator.preview.runs import Run, Superseded
from generator.problems import Place, Problem, Refusal


class ProblemList:
    def __init__(self, events: Events) -> None:
        self.events = events
        self.by_path: dict[str, list[Problem]] = {}

    @contextmanager
    def collecting(self, path: str, run: Run) -> Iterator[list[Problem]]:
        problems: list[Problem] = []
        try:
            yield problems
        except Refusal as refusal:
            problems += refusal.problems
        except Superseded:
            raise
        except Exception as error:  # the preview must outlive it
            problems.append(_unexpected(error))
        run.stop_if_superseded()  # a half-saved file is no problem
        self.replace(path, problems)

    def replace(self, path: str, problems: list[Problem]) -> None:
        before = self.by_path.pop(path, [])
        if problems:
            self.by_path[path] = problems
        if problems != before:
            found = {problem for some in self.by_path.values() for problem in some}
            ordered = sorted(found, key=lambda problem: (problem.warning, problem))
            self.events.post("problems", [problem._asdict() for problem in ordered])


def _unexpected(error: Exception) -> Problem:
    if os.environ.get("HYOOTRD_TRACEBACK"):
        traceback.print_exception(error)
    if isinstance(error, OSError) and error.filename:
        place = Place(str(error.filename))
        return place.problem(f"cannot be read ({error.strerror})", "check that you may open it")
    hint = "please report it, with what `serve` prints when HYOOTRD_TRACEBACK=1 is set"
    return Place().problem(f"hyootrd itself has gone wrong ({error!r})", hint)
