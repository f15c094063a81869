"""Bringing an output folder up to date."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from generator.build.make import Progress, make
from generator.build.orders import Order
from generator.build.shelf import Entry, Shelf, Stocked, digest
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
    shelf = Shelf(out)
    made = make(composer, orders, pool, progress)
    entries = {
        order.path: Entry(
            group_of(order.aid, order.format),
            {name: digest(data) for name, data in made[order.path].files.items()},
            made[order.path].pages,
        )
        for order in orders
    }
    files = {name: data for each in made.values() for name, data in each.files.items()}
    return Built(entries, shelf.stock(entries, files, groups))
