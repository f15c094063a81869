"""Orders become files, in memory. Every command that makes pages comes through `build`."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from io import BytesIO
from types import MappingProxyType

from generator.build.digests import Keys, MadeFrom
from generator.build.faults import problems_of, unprintable
from generator.build.jobs import Job, Made
from generator.build.orders import Order
from generator.build.rendering import Rendering
from generator.compose.composer import Composer
from generator.document.tree import RenderError
from generator.problems import Problem, Refusal

log = logging.getLogger(__name__)


def build(
    composer: Composer,
    orders: Sequence[Order],
    pool: Executor,
    on_hand: Mapping[str, MadeFrom] = MappingProxyType({}),
) -> dict[str, Made]:
    """What each order makes, by its path, leaving out those that are `on_hand` and up to date.

    Raises Refusal with every problem at once.
    """
    keys, problems, made = Keys(composer.campaign.root), list[Problem](), {}
    started: list[tuple[Order, Job, Rendering]] = []

    # Compose each document here, and have the workers render it meanwhile.
    for count, order in enumerate(orders, 1):
        log.info("%s (composing %d of %d)", order.path, count, len(orders))
        try:
            job, old = _empty_job(composer, order), on_hand.get(order.path)
            rendering, pieces = Rendering(job, pool), _composed(composer, order)
            # A file that is not on hand must be made anyway, so the workers start on it at once.
            job = _with_markup(job, pieces if old else map(rendering.feed, pieces))
            if composer.problems:  # nothing will be written, so the refusal need not wait for pages
                problems += unprintable(composer.campaign, job.theme, job.markup.decode())
            elif not (old and old == keys.of([job.digest], old.pictures)):
                rendering.feed(job.markup if old else b"")
                rendering.close(job)
                started.append((order, job, rendering))
        except Refusal as refusal:
            problems += refusal.problems

    # Collect the files, and trace each fault to its line.
    for _, _, rendering in started:
        rendering.collect()
    for count, (order, job, rendering) in enumerate(started, 1):
        log.info("%s (%d of %d)", order.path, count, len(started))
        try:
            made[order.path] = rendering.result()
        except RenderError as error:
            problems += problems_of(error, composer, order, job)
        except Refusal as refusal:
            problems += refusal.problems

    if problems := problems + composer.problems:
        raise Refusal(*problems)
    return made


def job_for(composer: Composer, order: Order) -> Job:
    return _with_markup(_empty_job(composer, order), _composed(composer, order))


def _composed(composer: Composer, order: Order) -> Iterator[bytes]:
    return map(str.encode, composer.compose(order.aid, order.context))


def _with_markup(job: Job, pieces: Iterable[bytes]) -> Job:
    markup = BytesIO()
    markup.writelines(pieces)
    return job._replace(markup=markup.getvalue().lstrip())


def _empty_job(composer: Composer, order: Order) -> Job:
    theme = order.theme or composer.theme_for(order.aid)
    return Job(order.path, b"", theme, order.paper(composer), composer.campaign.root, order.format)
