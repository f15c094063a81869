"""Making a session's pack or a reprint: a file for each template in templates/packs/."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from generator.build.digests import Keys, MadeFrom
from generator.build.jobs import Made
from generator.build.load import with_settings
from generator.build.orders import Order
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pack.last_pack import RECORD, LastPack, last_pack, pack_folder
from generator.build.pack.order_of_play import handouts_in_play
from generator.build.pack.pack_files import PackFile, pack_file, printing_order
from generator.build.pack.pieces import (
    Choice,
    Collator,
    Piece,
    changed_since,
    everything,
    not_held,
    one_copy_of,
)
from generator.build.pack.sending import Parcel, parcels
from generator.build.pipeline import build, job_for
from generator.build.record import PACK, PACK_KINDS, REPRINT, SEND, Group, Options, entry_for
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, find_aids
from generator.invent.spare_names import spare_names
from generator.model.campaign import Campaign
from generator.model.findings import loose_ends
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal
from generator.text.near_misses import suggest


class Packed(NamedTuple):
    """What was made for a session, for a command to print or a page to show."""

    folder: Path
    pdfs: list[PackFile]
    paper: str
    options: Options  # those given, and those kept from an earlier pack
    pieces: list[Piece]  # all that the session has now
    chosen: list[Piece]
    changes: Changes
    warnings: Sequence[Problem]
    compared: bool = False  # with an earlier session's pack
    parcels: Sequence[Parcel] = ()


def pack_session(
    campaign: Campaign,
    session: Session,
    out: OutputFolder,
    pool: Executor,
    options: Options | None = None,
    since: Session | None = None,
    send: bool = False,
) -> Packed:
    """The whole pack, but for what the players hold from `since`, whose paper and theme it then keeps."""
    if since and since.id == session.id:
        hint = "name an earlier one, or use --changed for what you have edited"
        raise Place().refusal(f"--since names {session.id} itself", hint)
    held = last_pack(out, since.id) if since else None
    kept = held.options.model_copy(update={"seed": None}) if held else None
    return Packer(campaign, session, out, pool, options, kept).whole(held, send)


class Packer:
    """Makes one session's pack, whole or in part. Options that are `given` win over those `kept`."""

    def __init__(
        self,
        campaign: Campaign,
        session: Session,
        out: OutputFolder,
        pool: Executor,
        given: Options | None = None,
        kept: Options | None = None,
    ) -> None:
        self.session, self.out, self.pool = session, out, pool
        self.options = Options.model_validate((kept or Options()).given | (given or Options()).given)
        self.composer = Composer(with_settings(campaign, **self.options.given))

    def whole(self, held: LastPack | None = None, send: bool = False) -> Packed:
        """Earlier reprints go, since the new pack has all that they had. So do outdated files to send."""
        id, folder = self.session.id, pack_folder(self.session.id)
        players = [aid.name for aid in pack_aids(self.composer) if not aid.gm]
        collator = Collator(self.composer, not_held(held.pieces, players) if held else everything)
        made, pdfs = self._make(collator, folder, named=True)
        inputs = self._inputs(made, partial=bool(held))
        record = LastPack(options=self.options, pieces=collator.pieces).model_dump_json(exclude_none=True)
        groups = {PACK: _files(made) | {f"{folder}/{RECORD}": record.encode()}, REPRINT: {}}
        sent = self._parcels(collator) if send else []
        if send or ((earlier := self.out.entries.get(str(Group(SEND, id)))) and earlier.inputs != inputs):
            groups[SEND] = {parcel.path: parcel.data for parcel in sent}
        packed = self._packed(folder, pdfs, collator, self._save(groups, inputs))
        return packed._replace(compared=bool(held), parcels=sent)

    def changed(self, last: LastPack) -> Packed:
        return self._reprint(changed_since(last.pieces))

    def only(self, names: Sequence[str]) -> Packed:
        return self._reprint(one_copy_of(names), names)

    def pieces(self) -> list[Piece]:
        collator = Collator(self.composer, lambda piece: False)
        self._make(collator, "", named=True)
        return collator.pieces

    def _reprint(self, choice: Choice, names: Sequence[str] = ()) -> Packed:
        collator, folder = Collator(self.composer, choice), f"{pack_folder(self.session.id)}/reprint"
        made, pdfs = self._make(collator, folder, named=not names)
        if problems := list(self._unknown(names, collator.pieces)):
            raise Refusal(*problems)
        changes = self._save({REPRINT: _files(made)}, self._inputs(made, partial=True))
        return self._packed(folder, pdfs, collator, changes)

    def _parcels(self, collator: Collator) -> list[Parcel]:
        """For each hero and handout, unless the players hold all of its pieces already."""
        held = {piece.subject for piece in collator.pieces} - {piece.subject for piece in collator.chosen}
        return list(parcels(self.composer, self.session, self.pool, held))

    def _unknown(self, names: Sequence[str], pieces: Sequence[Piece]) -> Iterator[Problem]:
        for name in names:
            if not any(piece.answers_to(name) for piece in pieces):
                hint = suggest(name, (piece.id for piece in pieces), most=40)
                yield Place().problem(f"the pack for {self.session.id} has nothing called “{name}”", hint)

    def _make(self, collator: Collator, folder: str, named: bool) -> tuple[list[Made], list[PackFile]]:
        orders = list(_orders(collator, self.session, folder, named))
        made = list(build(self.composer, orders, self.pool).values())
        pairs, settings = zip(orders, made, strict=True), self.composer.campaign.settings
        return made, [pack_file(order.aid, it, settings) for order, it in pairs if it.pages]

    def _inputs(self, made: Sequence[Made], partial: bool) -> MadeFrom:
        """Part of a pack is recorded with the whole pack's key, and so goes out of date when that would."""
        jobs = [each.job_digest for each in made]
        if partial:
            jobs = [job_for(self.composer, it).digest for it in pack_orders(self.composer, [self.session])]
        return Keys(self.composer.campaign.root).of(jobs, (src for each in made for src in each.pictures))

    def _save(self, kinds: dict[str, dict[str, bytes]], inputs: MadeFrom) -> Changes:
        """Each kind's files replace its earlier ones. The packs of deleted sessions are cleared away."""
        groups = {Group(kind, self.session.id): files for kind, files in kinds.items()}
        gone = [
            entry.group
            for entry in self.out.entries.values()
            if entry.group.kind in PACK_KINDS and entry.group.name not in self.composer.campaign.sessions
        ]
        entries = {
            str(group): entry_for(group, own, inputs, self.options) for group, own in groups.items() if own
        }
        files = {name: data for own in groups.values() for name, data in own.items()}
        changes = self.out.update(entries, files, [*groups, *gone])
        return changes._replace(removed=[name for name in changes.removed if not name.endswith(RECORD)])

    def _packed(self, folder: str, pdfs: list[PackFile], collator: Collator, changes: Changes) -> Packed:
        return Packed(
            self.out.path / folder,
            pdfs,
            self.composer.campaign.settings.paper,
            self.options,
            collator.pieces,
            collator.chosen,
            changes,
            [*loose_ends(self.composer.campaign, self.session), *self.composer.setter.warnings],
        )


def pack_orders(composer: Composer, sessions: Iterable[Session] = ()) -> Iterator[Order]:
    """The whole packs of these sessions, or else of all. They print notes and secrets that no aid does."""
    for session in sessions or composer.campaign.sessions.values():
        yield from _orders(Collator(composer, everything), session, pack_folder(session.id), named=True)


def _files(made: Iterable[Made]) -> dict[str, bytes]:
    return {name: data for each in made for name, data in each.files.items()}


def _orders(collator: Collator, session: Session, folder: str, named: bool) -> Iterator[Order]:
    """`named` says whether a hero's copy of a handout bears their name."""
    names = spare_names(collator.composer.campaign, session)
    ordered = {"handouts": handouts_in_play(collator.composer.campaign, session)}
    for aid in pack_aids(collator.composer):
        as_seen = collator.composer.campaign_for(aid).sessions[session.id].model_copy(update=ordered)
        context = {"session": as_seen, "named": named, **collator.for_template(aid)}
        context["spare_names"] = names if aid.gm else ()  # the names that they avoid are secrets
        yield Order(f"{folder}/{aid.name}.pdf", aid, context)


def pack_aids(composer: Composer) -> list[Aid]:
    return sorted(find_aids(composer.folders, "packs").values(), key=printing_order)
