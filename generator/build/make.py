"""Orders become files, in memory. Nothing is written unless all of them succeed."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial

from generator.build.blame import blame, unprintable
from generator.build.jobs import Job, Made, do
from generator.build.orders import Order
from generator.build.sharing import do_together, is_large_deck
from generator.build.workers import Here
from generator.compose.composer import Composer
from generator.document.tree import Misprint
from generator.problems import Problem, Refusal

Progress = Callable[[str], None]


def job_for(composer: Composer, order: Order) -> Job:
    markup = "".join(composer.compose(order.aid, order.context)).lstrip()
    theme = order.theme or composer.theme_for(order.aid)
    return Job(order.path, markup, theme, order.paper(composer), composer.campaign.root, order.format)


def make(
    composer: Composer,
    orders: Sequence[Order],
    pool: Executor | None = None,
    progress: Progress = lambda note: None,
    needed: Callable[[Job], bool] = lambda job: True,
) -> dict[str, Made]:
    """What each order that was `needed` made, by its path."""
    pool = pool or Here()
    problems: list[Problem] = []
    started: list[tuple[Order, Job, Callable[[], Made]]] = []
    for count, order in enumerate(orders, 1):
        progress(f"{order.path} (composing {count} of {len(orders)})")
        try:
            job = job_for(composer, order)
            if composer.problems:  # nothing will be written, so the refusal need not wait for pages
                problems += unprintable(job.markup, job.theme, job.root, order.aid.place)
            elif needed(job):
                started.append((order, job, _start(job, pool, progress)))
        except Refusal as refusal:
            problems += refusal.problems
    made = {}
    for count, (order, job, result) in enumerate(started, 1):
        progress(f"{order.path} ({count} of {len(started)})")
        try:
            made[order.path] = result()
        except Misprint as misprint:
            problems += blame(misprint, job, order.aid.place)
        except Refusal as refusal:
            problems += refusal.problems
    if problems := problems + composer.problems:
        raise Refusal(*problems)
    return made


def _start(job: Job, pool: Executor, progress: Progress) -> Callable[[], Made]:
    return partial(do_together, job, pool, progress) if is_large_deck(job) else pool.submit(do, job).result
