"""Which earlier packs, editions and players' aids no longer match the campaign. They may hold what is now a secret."""

import os
import posixpath
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.load import with_settings
from generator.build.orders import Order, orders_for
from generator.build.output_folder import OutputFolder
from generator.build.pipeline import job_for
from generator.build.record import EDITION, PACK, PACK_KINDS, SEND, Group, Options
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid
from generator.model.campaign import Campaign
from generator.model.mistakes import is_gone
from generator.problems import Refusal
from generator.publish.edition import Publisher
from generator.sources.loader import pick


class Stale(NamedTuple):
    path: str  # a file or a folder, from the output folder
    command: tuple[str, ...]  # the words that make it again, or none if nothing does any more
    options: Options


def find_stale(campaign: Campaign, out: OutputFolder, fresh: Collection[Group] = ()) -> Iterator[Stale]:
    """Each is composed again with the options that it was made with, but no page is set.

    `fresh` names the groups that have just been made.
    """
    keys = Keys(campaign.root)

    @cache
    def composer_for(options: Options) -> Composer:
        return Composer(with_settings(campaign, paper=options.paper, theme=options.theme, seed=options.seed))

    @cache
    def digests_for(group: Group, options: Options) -> list[str]:
        composer = composer_for(options)
        return [job_for(composer, order).digest for order in _orders(composer, group, options)]

    in_order = sorted(out.entries.values(), key=lambda entry: str(entry.group))
    for group, entries in groupby(in_order, lambda entry: entry.group):
        entry, *others = entries
        names = [name for it in (entry, *others) for name in it.files if os.path.lexists(out.path / name)]
        if group in fresh or not (names and group.kind):
            continue
        command = _command(group)
        if group.kind == "pdf":
            with suppress(Refusal):
                composer = composer_for(entry.options)
                aid = composer.aids.get(group.name)
                if aid and not aid.gm and (old := _outdated(composer, aid, group, out, keys)):
                    yield Stale(_shared_path(old), command, entry.options)
            continue
        if not entry.key and group.kind in PACK_KINDS:
            from generator.build.pack.last_pack import last_pack

            if last := last_pack(out, group.name):  # the first release recorded its options only there
                entry = entry._replace(options=last.options)
        jobs = []
        with suppress(Refusal):  # the command will say why
            # A reprint and the files to send go out of date with the whole pack.
            jobs = digests_for(
                group._replace(kind=PACK) if group.kind in PACK_KINDS else group, entry.options
            )
            command = command if jobs else ()
        if keys.of(jobs, entry.pictures) != entry.inputs or not out.outgoing.keys().isdisjoint(names):
            yield Stale(_shared_path(names), command, entry.options)


def _outdated(composer: Composer, aid: Aid, group: Group, out: OutputFolder, keys: Keys) -> list[str]:
    """Each of an aid's files has an entry of its own."""
    jobs = {order.path: job_for(composer, order).digest for order in orders_for(composer, [aid])}
    return [
        name
        for path, entry in out.entries.items()
        if entry.group == group and keys.of([jobs.get(path, "")], entry.pictures) != entry.inputs
        for name in entry.files
        if os.path.lexists(out.path / name)
    ]


def _command(group: Group) -> tuple[str, ...]:
    if group.kind in PACK_KINDS:
        return "pack", group.name, *["--send"] * (group.kind == SEND)
    if group.kind == EDITION:
        return "publish", group.name
    return "build", group.name, *["--format", group.kind] * (group.kind != "pdf")


def _orders(composer: Composer, group: Group, options: Options) -> Sequence[Order]:
    if group.kind in PACK_KINDS:
        from generator.build.pack.packer import pack_orders

        sessions = composer.campaign.sessions
        return (
            ()
            if is_gone(sessions, group.name)
            else list(pack_orders(composer, [pick(sessions, group.name, "session")]))
        )
    if group.kind == EDITION:
        from generator.publish.catalogue import catalogue

        trim = options.trim or composer.campaign.settings.book.trim
        edition = catalogue(Publisher(composer, trim, InProcess(), options.interior)).get(group.name)
        return edition.orders if edition else ()
    aid = composer.aids.get(group.name)
    return list(orders_for(composer, [aid], group.kind)) if aid else ()


def _shared_path(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{posixpath.commonpath(names)}/"
