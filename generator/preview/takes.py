"""One run through the campaign, which is called off when the bell rings again."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from generator.build.workers import InProcess
from generator.preview.desk import Desk


class Superseded(Exception):
    """There is a later take to do instead."""


class Take(InProcess):
    """It serves as the pool, so that it can stop between the batches of a large deck."""

    def __init__(self, desk: Desk, number: int) -> None:
        self.desk, self.number = desk, number

    @property
    def superseded(self) -> bool:
        return self.desk.take != self.number

    def go_on(self) -> None:
        if self.superseded:
            raise Superseded

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self.go_on()
        return super().submit(fn, *args, **kwargs)
