"""Orders become files, in memory. Nothing is written unless all of them succeed."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future

from generator.build.blame import blame
from generator.build.jobs import Job, Made, do
from generator.build.orders import Order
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
) -> dict[str, Made]:
    """What each order made, by its path."""
    problems: list[Problem] = []
    started: list[tuple[Order, Job, Future[Made]]] = []
    for order in orders:
        try:
            job = job_for(composer, order)
            started.append((order, job, (pool or Here()).submit(do, job)))
        except Refusal as refusal:
            problems += refusal.problems
    made = {}
    for count, (order, job, future) in enumerate(started, 1):
        progress(f"{order.path} ({count} of {len(orders)})")
        try:
            made[order.path] = future.result()
        except Misprint as misprint:
            problems += blame(misprint, job, order.aid)
        except Refusal as refusal:
            problems += refusal.problems
    if problems := problems + composer.problems:
        raise Refusal(*problems)
    return made
