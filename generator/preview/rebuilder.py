"""Keeping a proof of every file up to date, one file at a time, so that each is shown as soon as it is made."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.build.digests import Keys
from generator.build.load import read_campaign, with_settings
from generator.build.orders import Order
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.preview import listing
from generator.preview.controls import Controls
from generator.preview.events import Events
from generator.preview.problem_list import ProblemList
from generator.preview.proofs import Proof
from generator.preview.requests import Requests
from generator.preview.runs import Run, Superseded

_CAMPAIGN = ""  # stands among the proofs' paths for what all of them depend on
_PROSE = "/prose"  # and for the warnings of any prose


class Rebuilder:
    def __init__(self, root: Path, requests: Requests, events: Events, controls: Controls) -> None:
        self.root, self.requests, self.events, self.controls = root, requests, events, controls
        self.proofs: dict[str, Proof] = {}  # the last good ones
        self._listed: set[str] = set()
        self._fonts: tuple[str, ...] = ()
        self._problems = ProblemList(events)
        self._reached: dict[str, int] = {}  # the last run that came to each path
        self._finished = 0

    def run(self) -> None:
        while number := self.requests.next_after(self._finished):
            self.events.post("busy", True)
            with suppress(Superseded):
                self._refresh(run := Run(self.requests, number))
                run.stop_if_superseded()
                self._finished = number
                gc.collect()  # now, since it is put off while pages are set
                self.events.post("busy", False)

    def is_pending(self, path: str) -> bool:
        """Whether this proof may be about to change."""
        return not self.requests.closed and self.requests.latest > max(
            self._finished, self._reached.get(path, 0)
        )

    def files_used(self) -> set[str]:
        return {
            *self._fonts,
            *(src for proof in self.proofs.copy().values() for src in proof.inputs.pictures),
        }

    def _refresh(self, run: Run) -> None:
        orders = None
        with self._problems.collecting(_CAMPAIGN, run) as warnings:
            self.controls.show()
            campaign = read_campaign(self.root)
            warnings += campaign.warnings
            self._fonts = campaign.settings.fonts
            self.controls.show(campaign.settings)
            composer = Composer(with_settings(campaign, **self.requests.choices))
            composer.theme  # noqa: B018 - a faulty theme is refused once, not for every file
            orders = listing.orders_of(composer)
        if orders is None:
            return
        # Some editors take a file away for an instant as they save it, so nothing is dropped until the end.
        if self._listed <= {order.path for order in orders}:
            self._list(composer, orders)
        for order in self._by_urgency(orders):
            if composer.problems:  # it would refuse every later file for them
                composer = Composer(composer.campaign)
            with self._problems.collecting(order.path, run):
                self._make_proof(composer, order, run)
            self._reached[order.path] = run.number
        self._problems.replace(_PROSE, composer.setter.warnings)
        self._list(composer, orders)

    def _by_urgency(self, orders: list[Order]) -> Iterator[Order]:
        waiting, in_view = orders, None
        while waiting:
            if in_view is not self.requests.in_view:
                in_view, rank = self.requests.in_view, listing.urgency(self.requests, self._problems.by_path)
                left = {order.path for order in waiting}
                waiting = sorted((order for order in orders if order.path in left), key=rank)[::-1]
            yield waiting.pop()

    def _make_proof(self, composer: Composer, order: Order, run: Run) -> None:
        run.stop_if_superseded()
        on_hand = {order.path: old.inputs} if (old := self.proofs.get(order.path)) else {}
        for path, made in build(composer, [order], run, on_hand).items():
            inputs = Keys(self.root).of([made.job_digest], made.pictures)
            doubtful = run.superseded and made.pictures  # one may have been replaced since it was read
            proof = self.proofs[path] = Proof(made, inputs._replace(key="") if doubtful else inputs)
            self.events.post(f"proof:{path}", {"rev": proof.rev, "sizes": proof.sizes})

    def _list(self, composer: Composer, orders: list[Order]) -> None:
        before, self._listed = self._listed, {order.path for order in orders}
        self.events.post("aids", listing.sections(composer, orders))
        for path in before - self._listed:
            self.proofs.pop(path, None)
            self._problems.replace(path, [])
            self.events.post(f"proof:{path}", None)
