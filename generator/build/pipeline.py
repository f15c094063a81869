"""This module turns orders into files, in memory. Every command that makes pages comes through it."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from io import BytesIO
from types import MappingProxyType
from typing import NamedTuple

from generator import limits
from generator.build.digests import Keys, MadeFrom
from generator.build.faults import problems_of, unprintable
from generator.build.jobs import Job, Made
from generator.build.orders import Order
from generator.build.rendering.dispatch import Rendering
from generator.compose.composer import Composer
from generator.document.tree import RenderError
from generator.problems import Problem, Refusal

log = logging.getLogger(__name__)


class Built(NamedTuple):
    """The files that were made, and the problems of each that was not. Both go by the order's path."""

    made: dict[str, Made]
    refused: dict[str, list[Problem]]

    @property
    def problems(self) -> list[Problem]:
        """The problems of all the refused files."""
        return [problem for problems in self.refused.values() for problem in problems]


def build(
    composer: Composer,
    orders: Sequence[Order],
    pool: Executor,
    on_hand: Mapping[str, MadeFrom] = MappingProxyType({}),
) -> dict[str, Made]:
    """Make files that belong together, as `build_each` does, but refuse if any one of them cannot be made."""
    built = build_each(composer, orders, pool, on_hand)
    if built.refused:
        raise Refusal(*built.problems)
    return built.made


def build_each(
    composer: Composer,
    orders: Sequence[Order],
    pool: Executor,
    on_hand: Mapping[str, MadeFrom] = MappingProxyType({}),
) -> Built:
    """Make each file that can be made, leaving out those that are `on_hand` and up to date."""
    keys, built = Keys(composer.campaign.root), Built({}, {})
    started: list[tuple[Order, Job, Rendering]] = []

    # Compose each document here, and have the workers render it meanwhile.
    for count, order in enumerate(orders, 1):
        log.info("%s (composing %d of %d)", order.path, count, len(orders))
        try:
            job, old = _empty_job(composer, order), on_hand.get(order.path)
            rendering, pieces = Rendering(job, pool), _composed(composer, order)
            # A file that is not on hand must be made anyway, so the workers start on it at once.
            job = _with_markup(job, pieces if old else map(rendering.feed, pieces))
            if composer.problems:
                raise Refusal(*unprintable(composer.campaign, job.theme, job.markup.decode()))
            if not (old and old == keys.of([job.digest], old.pictures)):
                rendering.feed(job.markup if old else b"")
                rendering.close(job)
                started.append((order, job, rendering))
        except Refusal as refusal:
            built.refused[order.path] = [*refusal.problems, *composer.problems]
            if len(set(built.problems)) >= limits.PROBLEMS:
                raise Refusal(*built.problems) from None
            if composer.problems:  # This composer would refuse every later file for them.
                composer = Composer(composer.campaign)

    # Collect the files, and trace each fault to its line.
    for _, _, rendering in started[:-1]:  # This process has nothing else to do, so it joins the last itself.
        rendering.collect()
    for count, (order, job, rendering) in enumerate(started, 1):
        log.info("%s (%d of %d)", order.path, count, len(started))
        try:
            built.made[order.path] = rendering.result()
        except RenderError as error:
            built.refused[order.path] = problems_of(error, composer, order, job)
        except Refusal as refusal:
            built.refused[order.path] = refusal.problems
    return built


def job_for(composer: Composer, order: Order) -> Job:
    """Compose an order's markup, and return the job that would render it."""
    return _with_markup(_empty_job(composer, order), _composed(composer, order))


def _composed(composer: Composer, order: Order) -> Iterator[bytes]:
    return map(str.encode, composer.compose(order.aid, order.context))


def _with_markup(job: Job, pieces: Iterable[bytes]) -> Job:
    markup = BytesIO()
    markup.writelines(pieces)
    return job._replace(markup=markup.getvalue().lstrip())


def _empty_job(composer: Composer, order: Order) -> Job:
    theme, stock = order.look(composer)
    return Job(order.path, b"", theme, stock, composer.campaign.root, order.format)
