"""Keeping a proof of every file up to date, one file at a time, so that each is shown as soon as it is made."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.build.keys import Keys
from generator.build.opening import read_campaign, with_settings
from generator.build.orders import Order
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.preview import programme
from generator.preview.board import Board
from generator.preview.controls import Controls
from generator.preview.desk import Desk
from generator.preview.mistakes import Mistakes
from generator.preview.proofs import Proof
from generator.preview.takes import Superseded, Take

_CAMPAIGN = ""  # stands among the proofs' paths for what all of them depend on
_PROSE = "/prose"  # and for the warnings of any prose


class Studio:
    def __init__(self, root: Path, desk: Desk, board: Board, controls: Controls) -> None:
        self.root, self.desk, self.board, self.controls = root, desk, board, controls
        self.proofs: dict[str, Proof] = {}  # the last good ones
        self._listed: set[str] = set()
        self._fonts: tuple[str, ...] = ()
        self._mistakes = Mistakes(board)
        self._seen_to: dict[str, int] = {}  # the last take that came to each path
        self._finished = 0

    def run(self) -> None:
        while number := self.desk.take_after(self._finished):
            self.board.post("busy", True)
            with suppress(Superseded):
                self._refresh(take := Take(self.desk, number))
                take.go_on()
                self._finished = number
                gc.collect()  # now, since it is put off while pages are set
                self.board.post("busy", False)

    def owes(self, path: str) -> bool:
        """Whether this proof may be about to change."""
        return not self.desk.closed and self.desk.take > max(self._finished, self._seen_to.get(path, 0))

    def files_used(self) -> set[str]:
        return {
            *self._fonts,
            *(src for proof in self.proofs.copy().values() for src in proof.inputs.pictures),
        }

    def _refresh(self, take: Take) -> None:
        orders = None
        with self._mistakes.noting(_CAMPAIGN, take) as warnings:
            self.controls.show()
            campaign = read_campaign(self.root)
            warnings += campaign.warnings
            self._fonts = campaign.settings.fonts
            self.controls.show(campaign.settings)
            composer = Composer(with_settings(campaign, **self.desk.choices))
            composer.theme  # noqa: B018 - a faulty theme is refused once, not for every file
            orders = programme.orders_of(composer)
        if orders is None:
            return
        # Some editors take a file away for an instant as they save it, so nothing is dropped until the end.
        if self._listed <= {order.path for order in orders}:
            self._list(composer, orders)
        for order in self._by_urgency(orders):
            if composer.problems:  # it would refuse every later file for them
                composer = Composer(composer.campaign)
            with self._mistakes.noting(order.path, take):
                self._prove(composer, order, take)
            self._seen_to[order.path] = take.number
        self._mistakes.note(_PROSE, composer.setter.warnings)
        self._list(composer, orders)

    def _by_urgency(self, orders: list[Order]) -> Iterator[Order]:
        waiting, in_view = orders, None
        while waiting:
            if in_view is not self.desk.in_view:
                in_view, rank = self.desk.in_view, programme.urgency(self.desk, self._mistakes.by_path)
                left = {order.path for order in waiting}
                waiting = sorted((order for order in orders if order.path in left), key=rank)[::-1]
            yield waiting.pop()

    def _prove(self, composer: Composer, order: Order, take: Take) -> None:
        take.go_on()
        on_hand = {order.path: old.inputs} if (old := self.proofs.get(order.path)) else {}
        for path, made in build(composer, [order], take, on_hand).items():
            inputs = Keys(self.root).of([made.job_digest], made.pictures)
            doubtful = take.superseded and made.pictures  # one may have been replaced since it was read
            proof = self.proofs[path] = Proof(made, inputs._replace(key="") if doubtful else inputs)
            self.board.post(f"proof:{path}", {"rev": proof.rev, "sizes": proof.sizes})

    def _list(self, composer: Composer, orders: list[Order]) -> None:
        before, self._listed = self._listed, {order.path for order in orders}
        self.board.post("aids", programme.listing(composer, orders))
        for path in before - self._listed:
            self.proofs.pop(path, None)
            self._mistakes.note(path, [])
            self.board.post(f"proof:{path}", None)
