"""Finding the packs, editions and players' aids in the output folder that no longer match the campaign.

They matter because they may show what has since become a secret.
"""

import os
import posixpath
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from generator.build.digests import Keys
from generator.build.load import with_settings
from generator.build.orders import Order, orders_for
from generator.build.output_folder import OutputFolder
from generator.build.pipeline import job_for
from generator.build.record import EDITION, PACK, PACK_KINDS, SEND, Group, Options, RecordEntry
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.mistakes import is_gone
from generator.problems import Refusal
from generator.sources.loader import pick

if TYPE_CHECKING:
    from generator.publish.edition import Publisher


class Stale(NamedTuple):
    """A file or a folder that is out of date, and how to make it again."""

    path: str  # from the output folder
    command: tuple[str, ...]  # the words that make it again, or none if nothing does any more
    options: Options


def find_stale(campaign: Campaign, out: OutputFolder, fresh: Collection[Group] = ()) -> Iterator[Stale]:
    """Yield what is out of date in the output folder, except the `fresh` groups, which have just been made.

    Each file is composed again with the options that it was made with, but no page is set.
    """
    checker = _Checker(campaign, out)
    in_order = sorted(out.entries.values(), key=lambda entry: str(entry.group))
    for group, run in groupby(in_order, lambda entry: entry.group):
        entries = list(run)
        files = [name for entry in entries for name in checker.files_of(entry)]
        if group in fresh or not (files and group.kind):
            continue
        stale = (
            checker.stale_aid(entries[0]) if group.kind == "pdf" else checker.stale_group(entries[0], files)
        )
        if stale:
            yield stale


class _Checker:
    """Compares the output folder's record with what the campaign would make now."""

    def __init__(self, campaign: Campaign, out: OutputFolder) -> None:
        self._campaign, self._out, self._keys = campaign, out, Keys(campaign.root)
        self._composers: dict[Options, Composer] = {}
        self._publishers: dict[tuple[Options, tuple[str, ...]], Publisher] = {}
        self._digests: dict[tuple[Group, Options], list[str]] = {}

    def files_of(self, entry: RecordEntry) -> list[str]:
        """List the files of a record's entry that are still in the output folder."""
        return [name for name in entry.files if os.path.lexists(self._out.path / name)]

    def stale_aid(self, first: RecordEntry) -> Stale | None:
        """Check the PDFs of an aid for players. Each of them has an entry of its own in the record."""
        group, outdated = first.group, []
        with suppress(Refusal):
            composer = self._composer(first.options)
            aid = composer.aids.get(group.name)
            if aid and not aid.gm:
                jobs = {order.path: job_for(composer, order).digest for order in orders_for(composer, [aid])}
                for path, entry in self._out.entries.items():
                    if (
                        entry.group == group
                        and self._keys.of([jobs.get(path, "")], entry.pictures) != entry.inputs
                    ):
                        outdated += self.files_of(entry)
        return Stale(_shared_path(outdated), _command(group), first.options) if outdated else None

    def stale_group(self, entry: RecordEntry, files: Sequence[str]) -> Stale | None:
        """Check a pack, an edition, a web site or an e-book, whose files go out of date together."""
        group, options, command = entry.group, entry.options, _command(entry.group)
        if not entry.key and group.kind in PACK_KINDS:
            from generator.build.pack.last_pack import last_pack

            if last := last_pack(self._out, group.name):  # the first release recorded its options only there
                options = last.options
        digests = []
        with suppress(Refusal):  # the command will say why
            # A reprint and the files to send go out of date with the whole pack.
            digests = self._digests_of(
                group._replace(kind=PACK) if group.kind in PACK_KINDS else group, options
            )
            command = command if digests else ()
        has_changed = self._keys.of(digests, entry.pictures) != entry.inputs
        was_left_unwritten = not self._out.outgoing.keys().isdisjoint(files)
        return Stale(_shared_path(files), command, options) if has_changed or was_left_unwritten else None

    def _composer(self, options: Options) -> Composer:
        if options not in self._composers:
            campaign = with_settings(
                self._campaign, paper=options.paper, theme=options.theme, seed=options.seed
            )
            self._composers[options] = Composer(campaign)
        return self._composers[options]

    def _digests_of(self, group: Group, options: Options) -> list[str]:
        """Return the digest of each document that the group would be made from now."""
        if (group, options) not in self._digests:
            composer, orders = self._orders(group, options)
            self._digests[group, options] = [job_for(composer, order).digest for order in orders]
        return self._digests[group, options]

    def _orders(self, group: Group, options: Options) -> tuple[Composer, Sequence[Order]]:
        """Return the orders that would make the group now, if any would, with the composer that fills them."""
        composer = self._composer(options)
        sessions = composer.campaign.sessions
        if group.kind in PACK_KINDS:
            from generator.build.pack.packer import pack_orders

            if is_gone(sessions, group.name):
                return composer, ()
            return composer, list(pack_orders(composer, [pick(sessions, group.name, "session")]))
        if group.kind == EDITION:
            from generator.publish.catalogue import EditionName, book_of, catalogue
            from generator.publish.edition import Publisher

            name = EditionName.of(group)
            if any(is_gone(sessions, id) for id in name.sessions):
                return composer, ()
            if (options, name.sessions) not in self._publishers:
                book = book_of(composer.campaign, [pick(sessions, id, "session").id for id in name.sessions])
                self._publishers[options, name.sessions] = Publisher(
                    book, InProcess(), options.trim, options.interior
                )
            publisher = self._publishers[options, name.sessions]
            edition = catalogue(publisher, [name.edition]).get(name.edition)
            return publisher.composer, edition.orders if edition else ()
        aid = composer.aids.get(group.name)
        return composer, list(orders_for(composer, [aid], group.kind)) if aid else ()


def _command(group: Group) -> tuple[str, ...]:
    """Return the words after `hyootrd` that make a group's files."""
    if group.kind == SEND:
        return "pack", group.name, "--send"
    if group.kind in PACK_KINDS:
        return "pack", group.name
    if group.kind == EDITION:
        from generator.publish.catalogue import EditionName

        name = EditionName.of(group)
        return "publish", name.edition, *(word for id in name.sessions for word in ("--session", id))
    return ("build", group.name) if group.kind == "pdf" else ("build", group.name, "--format", group.kind)


def _shared_path(names: Sequence[str]) -> str:
    """Return the path of a single file, or of the folder that holds several."""
    return names[0] if len(names) == 1 else f"{posixpath.commonpath(names)}/"
