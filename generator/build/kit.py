"""Bringing an output folder up to date."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from generator.build.jobs import Job
from generator.build.keys import Keys, digests
from generator.build.make import Progress, make
from generator.build.orders import Order
from generator.build.shelf import Entry, Shelf, Stocked
from generator.compose.aids import Aid
from generator.compose.composer import Composer


class Built(NamedTuple):
    entries: dict[str, Entry]
    stocked: Stocked


def group_of(aid: Aid, format: str) -> str:
    return f"{aid.name} {format}"


def build(
    composer: Composer,
    orders: Sequence[Order],
    groups: Iterable[str],
    out: Path,
    pool: Executor | None = None,
    progress: Progress = lambda note: None,
) -> Built:
    """Only the files that are missing or out of date are made."""
    shelf, keys = Shelf(out), Keys()
    jobs: dict[str, Job] = {}

    def needed(job: Job) -> bool:
        jobs[job.path] = job
        old = shelf.entries.get(job.path)
        return not (old and old.key == keys.of(job, old.pictures) and shelf.holds(old))

    def entry(order: Order) -> Entry:
        if not (new := made.get(order.path)):
            return shelf.entries[order.path]
        key = keys.of(jobs[order.path], new.pictures)
        return Entry(group_of(order.aid, order.format), digests(new.files), new.pages, new.pictures, key)

    made = make(composer, orders, pool, progress, needed)
    entries = {order.path: entry(order) for order in orders}
    files = {name: data for each in made.values() for name, data in each.files.items()}
    return Built(entries, shelf.stock(entries, files, groups))
