"""Everything for one game night: a file for each template in templates/packs/."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from generator.build.jobs import Job, Made
from generator.build.keys import digests
from generator.build.make import Progress, make
from generator.build.orders import Order
from generator.build.pack.pieces import Choice, Collator, Piece, changed_since, everything, one_copy_of
from generator.build.pack.record import RECORD, LastPack, Options, folder_of
from generator.build.shelf import Entry, Shelf, Stocked
from generator.compose.aids import Aid, find_aids
from generator.compose.composer import Composer
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal, suggest

_PACK, _REPRINT = "pack/", "reprint/"  # groups on the shelf; no aid's name has a slash
_FLIP = re.compile(r'<document [^>]*?duplex="(long|short)-edge"')


class Stack(NamedTuple):
    """One file, as it comes out of the printer."""

    aid: Aid
    pages: int
    flip: str  # long or short, or empty for one side

    @property
    def sheets(self) -> int:
        return (self.pages + 1) // 2 if self.flip else self.pages


class Packed(NamedTuple):
    folder: Path
    stacks: list[Stack]
    pieces: list[Piece]  # all that the session has now
    chosen: list[Piece]
    stocked: Stocked


class Packer:
    def __init__(
        self, composer: Composer, session: Session, out: Path, pool: Executor | None, progress: Progress
    ) -> None:
        self.composer, self.session, self.out = composer, session, out
        self.pool, self.progress = pool, progress

    def whole(self, options: Options) -> Packed:
        """Earlier reprints go, since the new pack has all that they had."""
        collator, folder = Collator(self.composer, everything), folder_of(self.session)
        made, stacks = self._make(collator, folder, named=True)
        record = LastPack(options=options, pieces=collator.pieces).model_dump_json().encode()
        made[f"{folder}/{RECORD}"] = Made({f"{folder}/{RECORD}": record})
        stocked = self._stock(made, _PACK, _REPRINT)
        return Packed(self.out / folder, stacks, collator.pieces, collator.chosen, stocked)

    def changed(self, last: LastPack) -> Packed:
        return self._reprint(changed_since(last.pieces))

    def only(self, names: Sequence[str]) -> Packed:
        return self._reprint(one_copy_of(names), names)

    def pieces(self) -> list[Piece]:
        collator = Collator(self.composer, lambda piece: False)
        self._make(collator, "", named=True)
        return collator.pieces

    def _reprint(self, choice: Choice, names: Sequence[str] = ()) -> Packed:
        collator, folder = Collator(self.composer, choice), f"{folder_of(self.session)}/reprint"
        made, stacks = self._make(collator, folder, named=not names)
        if problems := list(self._strays(names, collator.pieces)):
            raise Refusal(*problems)
        return Packed(
            self.out / folder, stacks, collator.pieces, collator.chosen, self._stock(made, _REPRINT)
        )

    def _strays(self, names: Sequence[str], pieces: Sequence[Piece]) -> Iterator[Problem]:
        for name in names:
            if not any(piece.answers_to(name) for piece in pieces):
                hint = suggest(name, (piece.id for piece in pieces), most=40)
                yield Place().problem(f"the pack for {self.session.id} has nothing called “{name}”", hint)

    def _make(self, collator: Collator, folder: str, named: bool) -> tuple[dict[str, Made], list[Stack]]:
        orders, flips = list(_orders(collator, self.session, folder, named)), dict[str, str]()

        def note_flip(job: Job) -> bool:
            flips[job.path] = match[1] if (match := _FLIP.match(job.markup)) else ""
            return True

        made = make(self.composer, orders, self.pool, self.progress, note_flip)
        stacks = [Stack(order.aid, made[order.path].pages, flips[order.path]) for order in orders]
        return made, [stack for stack in stacks if stack.pages]

    def _stock(self, made: dict[str, Made], *groups: str) -> Stocked:
        """The files join the first group. The packs of sessions that are gone are cleared away too."""
        shelf, id = Shelf(self.out), self.session.id
        entries = {
            path: Entry(groups[0] + id, digests(each.files), each.pages) for path, each in made.items()
        }
        gone = [
            entry.group
            for entry in shelf.entries.values()
            if entry.group.startswith((_PACK, _REPRINT))
            and entry.group.partition("/")[2] not in self.composer.campaign.sessions
        ]
        files = {name: data for each in made.values() for name, data in each.files.items()}
        stocked = shelf.stock(entries, files, [*(group + id for group in groups), *gone])
        return stocked._replace(removed=[name for name in stocked.removed if not name.endswith(RECORD)])


def pack_orders(composer: Composer) -> Iterator[Order]:
    """Every session's pack, to check the notes and secrets that no other aid prints."""
    for session in composer.campaign.sessions.values():
        yield from _orders(Collator(composer, everything), session, folder_of(session), named=True)


def _orders(collator: Collator, session: Session, folder: str, named: bool) -> Iterator[Order]:
    """`named` says whether a hero's copy of a handout bears their name."""
    for aid in sorted(find_aids(collator.composer.folders, "packs").values(), key=_cards_last):
        as_seen = collator.composer.campaign_for(aid).sessions[session.id]
        context = {"session": as_seen, "named": named, **collator.for_template(aid)}
        yield Order(f"{folder}/{aid.name}.pdf", aid, context)


def _cards_last(aid: Aid) -> bool:
    """They may need other paper in the printer."""
    return aid.name == "cards"
