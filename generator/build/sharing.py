"""A large deck, shared out among the workers. The file is the same as one process would make."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from itertools import pairwise
from typing import TYPE_CHECKING

from generator.build.jobs import Job, Made, do
from generator.document.tree import parse

if TYPE_CHECKING:
    from generator.writers.pdf.cards import Face

BATCH = 40  # cards
_END = "</card>"


def is_large_deck(job: Job) -> bool:
    markup = job.markup
    return markup.count(_END) > 2 * BATCH and markup.count("<deck") == 1 and "<img" not in markup


def do_together(job: Job, pool: Executor, progress: Callable[[str], None]) -> Made:
    markup = job.markup
    first = markup.index("<card")
    cuts = [first, *[match.end() for match in re.finditer(_END, markup)][BATCH - 1 : -1 : BATCH]]
    head, total = markup[:first], markup.count(_END)
    batches = (f"{head}{markup[start:end]}</deck></document>" for start, end in pairwise(cuts))
    waiting = deque(pool.submit(_set_cards, job._replace(markup=batch)) for batch in batches)

    def set_ahead() -> Iterator["Face"]:
        while waiting:
            progress(f"{job.path} (card {(len(cuts) - 1 - len(waiting)) * BATCH + 1} of {total})")
            yield from waiting.popleft().result()

    return do(job._replace(markup=head + markup[cuts[-1] :]), set_ahead())


def _set_cards(job: Job) -> list["Face"]:
    from generator.writers.pdf.cards import all_fronts

    return all_fronts(parse(job.markup), job.theme)
