"""Writing a session's pack, its reprints and its files to send into the output folder."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from generator.build.digests import Keys, MadeFrom
from generator.build.load import with_settings
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pack.last_pack import RECORD, LastPack, last_pack, pack_folder
from generator.build.pack.pack_files import PackFile
from generator.build.pack.packer import MadePack, make_pack, pack_orders
from generator.build.pack.pieces import Piece, changed_since, everything, not_held, one_copy_of
from generator.build.pack.sending import Parcel, parcels
from generator.build.pipeline import job_for
from generator.build.record import PACK, PACK_KINDS, REPRINT, SEND, Group, Options, entry_for
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.evenings.findings import loose_ends
from generator.model.mistakes import is_gone
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal
from generator.text.near_misses import suggest


class SavedPack(NamedTuple):
    """What was written for a session, for the command to report."""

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
) -> SavedPack:
    """Write a session's pack.

    With `since`, leave out what that session's pack printed and has not changed, and keep its paper and theme.
    """
    if since and since.id == session.id:
        hint = "name an earlier one, or use --changed for what you have edited"
        raise Place().refusal(f"--since names {session.id} itself", hint)
    held = last_pack(out, since.id) if since else None
    kept = held.options.model_copy(update={"seed": None}) if held else None
    return PackWriter(campaign, session, out, pool, options, kept).write_whole(held, send)


class PackWriter:
    """Writes one session's pack, whole or in part. Options that are `given` win over those that are `kept`."""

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
        self.folder = pack_folder(session.id)
        self.options = Options.model_validate((kept or Options()).given | (given or Options()).given)
        self.composer = Composer(with_settings(campaign, **self.options.given))

    def write_whole(self, held: LastPack | None = None, send: bool = False) -> SavedPack:
        """Write the pack without what is `held` already, and remove earlier reprints and stale files to send."""
        pack = make_pack(
            self.composer, self.session, self.pool, not_held(held.pieces) if held else everything
        )
        inputs = self._inputs(pack, partial=bool(held))
        record = LastPack(options=self.options, pieces=pack.pieces).model_dump_json(exclude_none=True)
        groups = {PACK: _within(self.folder, pack.files | {RECORD: record.encode()}), REPRINT: {}}
        sent = self._parcels(pack) if send else []
        sent_before = self.out.entries.get(str(Group(SEND, self.session.id)))
        if send or (sent_before and sent_before.inputs != inputs):
            groups[SEND] = _within(f"{self.folder}/send", {parcel.path: parcel.data for parcel in sent})
        saved = self._saved(self.folder, pack, self._save(groups, inputs))
        return saved._replace(compared=bool(held), parcels=sent)

    def reprint_changes(self, last: LastPack) -> SavedPack:
        """Write the pieces that differ from the last whole pack to `reprint/`."""
        return self._reprint(make_pack(self.composer, self.session, self.pool, changed_since(last.pieces)))

    def reprint_only(self, names: Sequence[str]) -> SavedPack:
        """Write one copy of each named piece to `reprint/`, and refuse a name that no piece has."""
        pack = make_pack(self.composer, self.session, self.pool, one_copy_of(names), named=False)
        if problems := list(self._unknown_names(names, pack.pieces)):
            raise Refusal(*problems)
        return self._reprint(pack)

    def _reprint(self, pack: MadePack) -> SavedPack:
        folder = f"{self.folder}/reprint"
        changes = self._save({REPRINT: _within(folder, pack.files)}, self._inputs(pack, partial=True))
        return self._saved(folder, pack, changes)

    def _parcels(self, pack: MadePack) -> list[Parcel]:
        """Make the files to send, leaving out each sheet and handout that the pack has left out."""
        held = {piece.subject for piece in pack.pieces} - {piece.subject for piece in pack.chosen}
        return parcels(self.composer, self.session, self.pool, held=held)

    def _unknown_names(self, names: Sequence[str], pieces: Sequence[Piece]) -> Iterator[Problem]:
        for name in names:
            if not any(piece.answers_to(name) for piece in pieces):
                hint = suggest(name, (piece.id for piece in pieces), most=40)
                yield Place().problem(f"the pack for {self.session.id} has nothing called “{name}”", hint)

    def _inputs(self, pack: MadePack, partial: bool) -> MadeFrom:
        """Return what the pack was made from. Part of a pack goes out of date when the whole pack would."""
        jobs = [each.job_digest for each in pack.made]
        if partial:
            whole = pack_orders(self.composer, [self.session])
            jobs = [job_for(self.composer, order).digest for order in whole]
        return Keys(self.composer.campaign.root).of(
            jobs, (src for each in pack.made for src in each.pictures)
        )

    def _save(self, kinds: dict[str, dict[str, bytes]], inputs: MadeFrom) -> Changes:
        """Replace the earlier files of each of these kinds, and clear away the packs of deleted sessions."""
        groups = {Group(kind, self.session.id): files for kind, files in kinds.items()}
        gone = [
            entry.group
            for entry in self.out.entries.values()
            if entry.group.kind in PACK_KINDS and is_gone(self.composer.campaign.sessions, entry.group.name)
        ]
        entries = {
            str(group): entry_for(group, own, inputs, self.options) for group, own in groups.items() if own
        }
        files = {name: data for own in groups.values() for name, data in own.items()}
        changes = self.out.update(entries, files, [*groups, *gone])
        return changes._replace(removed=[name for name in changes.removed if not name.endswith(RECORD)])

    def _saved(self, folder: str, pack: MadePack, changes: Changes) -> SavedPack:
        return SavedPack(
            self.out.path / folder,
            pack.pdfs,
            self.composer.campaign.settings.paper,
            self.options,
            pack.pieces,
            pack.chosen,
            changes,
            [*loose_ends(self.composer.campaign, self.session), *self.composer.setter.warnings],
        )


def _within(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}
