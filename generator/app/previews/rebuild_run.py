"""One run through the campaign, which is called off by a later request."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from generator.app.previews.rebuild_requests import RebuildRequests
from generator.build.jobs import Job, render
from generator.build.workers import InProcess


class Superseded(Exception):
    """A later request has made this run needless."""


class RebuildRun(InProcess):
    """It serves as the pool, so that it can stop between the batches of a large deck."""

    def __init__(self, requests: RebuildRequests, number: int) -> None:
        self.requests, self.number = requests, number
        self.job: Job | None = None  # the last that was rendered in one piece

    @property
    def superseded(self) -> bool:
        return self.requests.latest != self.number

    def stop_if_superseded(self) -> None:
        if self.superseded:
            raise Superseded

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self.stop_if_superseded()
        self.job = args[0] if fn is render else None
        return super().submit(fn, *args, **kwargs)
