"""Everything for one game night: a file for each template in templates/packs/."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.jobs import Made
from generator.build.orders import Order
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pack.last_pack import RECORD, LastPack, folder_of
from generator.build.pack.pieces import Choice, Collator, Piece, changed_since, everything, one_copy_of
from generator.build.pipeline import build, job_for
from generator.build.record import Options, entry_for
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, find_aids
from generator.invent.spare_names import spare_names
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal
from generator.text.near_misses import suggest

PACK, REPRINT = "pack/", "reprint/"  # groups in the record; no aid's name has a slash
_FLIPS = {"long-edge": "long", "short-edge": "short"}


class PackFile(NamedTuple):
    """One of the pack's PDFs, and how to print it."""

    aid: Aid
    pages: int
    flip: str  # long or short, or empty for one side

    @property
    def sheets(self) -> int:
        return (self.pages + 1) // 2 if self.flip else self.pages


class Packed(NamedTuple):
    folder: Path
    pdfs: list[PackFile]
    pieces: list[Piece]  # all that the session has now
    chosen: list[Piece]
    changes: Changes


@dataclass
class Packer:
    composer: Composer
    session: Session
    options: Options
    out: OutputFolder
    pool: Executor

    def whole(self) -> Packed:
        """Earlier reprints go, since the new pack has all that they had."""
        collator, folder = Collator(self.composer, everything), folder_of(self.session.id)
        made, pdfs = self._make(collator, folder, named=True)
        record = LastPack(options=self.options, pieces=collator.pieces).model_dump_json(exclude_none=True)
        files = _files(made) | {f"{folder}/{RECORD}": record.encode()}
        changes = self._save(files, made, [each.job_digest for each in made], PACK, REPRINT)
        return Packed(self.out.path / folder, pdfs, collator.pieces, collator.chosen, changes)

    def changed(self, last: LastPack) -> Packed:
        return self._reprint(changed_since(last.pieces))

    def only(self, names: Sequence[str]) -> Packed:
        return self._reprint(one_copy_of(names), names)

    def pieces(self) -> list[Piece]:
        collator = Collator(self.composer, lambda piece: False)
        self._make(collator, "", named=True)
        return collator.pieces

    def _reprint(self, choice: Choice, names: Sequence[str] = ()) -> Packed:
        """It is recorded with the whole pack's key, and so goes out of date when that would."""
        collator, folder = Collator(self.composer, choice), f"{folder_of(self.session.id)}/reprint"
        made, pdfs = self._make(collator, folder, named=not names)
        if problems := list(self._unknown(names, collator.pieces)):
            raise Refusal(*problems)
        whole = [job_for(self.composer, order).digest for order in pack_orders(self.composer, [self.session])]
        changes = self._save(_files(made), made, whole, REPRINT)
        return Packed(self.out.path / folder, pdfs, collator.pieces, collator.chosen, changes)

    def _unknown(self, names: Sequence[str], pieces: Sequence[Piece]) -> Iterator[Problem]:
        for name in names:
            if not any(piece.answers_to(name) for piece in pieces):
                hint = suggest(name, (piece.id for piece in pieces), most=40)
                yield Place().problem(f"the pack for {self.session.id} has nothing called “{name}”", hint)

    def _make(self, collator: Collator, folder: str, named: bool) -> tuple[list[Made], list[PackFile]]:
        orders = list(_orders(collator, self.session, folder, named))
        made = list(build(self.composer, orders, self.pool).values())
        pairs = zip(orders, made, strict=True)
        return made, [
            PackFile(order.aid, it.pages, _FLIPS.get(it.duplex, "")) for order, it in pairs if it.pages
        ]

    def _save(self, files: dict[str, bytes], made: list[Made], jobs: list[str], *kinds: str) -> Changes:
        """The files are of the first kind. The packs of sessions that are gone are cleared away too."""
        groups = [kind + self.session.id for kind in kinds]
        groups += [
            entry.group
            for entry in self.out.entries.values()
            if entry.group.startswith((PACK, REPRINT))
            and entry.group.partition("/")[2] not in self.composer.campaign.sessions
        ]
        inputs = Keys(self.composer.campaign.root).of(jobs, (src for each in made for src in each.pictures))
        changes = self.out.update(
            {groups[0]: entry_for(groups[0], files, inputs, self.options)}, files, groups
        )
        return changes._replace(removed=[name for name in changes.removed if not name.endswith(RECORD)])


def pack_orders(composer: Composer, sessions: Iterable[Session] = ()) -> Iterator[Order]:
    """The whole packs of these sessions, or else of all. They print notes and secrets that no aid does."""
    for session in sessions or composer.campaign.sessions.values():
        yield from _orders(Collator(composer, everything), session, folder_of(session.id), named=True)


def _files(made: Iterable[Made]) -> dict[str, bytes]:
    return {name: data for each in made for name, data in each.files.items()}


def _orders(collator: Collator, session: Session, folder: str, named: bool) -> Iterator[Order]:
    """`named` says whether a hero's copy of a handout bears their name."""
    names = spare_names(collator.composer.campaign, session)
    for aid in sorted(find_aids(collator.composer.folders, "packs").values(), key=_cards_last):
        as_seen = collator.composer.campaign_for(aid).sessions[session.id]
        context = {"session": as_seen, "named": named, **collator.for_template(aid)}
        context["spare_names"] = names if aid.gm else ()  # the names that they avoid are secrets
        yield Order(f"{folder}/{aid.name}.pdf", aid, context)


def _cards_last(aid: Aid) -> bool:
    """They may need other paper in the printer."""
    return aid.name == "cards"
