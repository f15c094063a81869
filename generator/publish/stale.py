"""Which earlier packs and editions no longer match the campaign. They may hold what is now a secret."""

import os
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.load import with_settings
from generator.build.orders import Order, orders_for
from generator.build.output_folder import OutputFolder
from generator.build.pipeline import job_for
from generator.build.record import EDITION, PACK_KINDS, SEND, Group, Options
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.publish.edition import Publisher


class Stale(NamedTuple):
    path: str  # a file or a folder, from the output folder
    command: tuple[str, ...]  # the words that make it again, or none if nothing does any more
    options: Options


def find_stale(campaign: Campaign, out: OutputFolder) -> Iterator[Stale]:
    """Each is composed again with the options that it was made with, but no page is set."""
    keys = Keys(campaign.root)

    @cache
    def composer_for(options: Options) -> Composer:
        return Composer(with_settings(campaign, paper=options.paper, theme=options.theme, seed=options.seed))

    in_order = sorted(out.entries.values(), key=lambda entry: str(entry.group))
    for group, entries in groupby(in_order, lambda entry: entry.group):
        entry, *others = entries
        names = [name for it in (entry, *others) for name in it.files if os.path.lexists(out.path / name)]
        if not (names and (command := _command(group))):
            continue
        if not entry.key and group.kind in PACK_KINDS:
            from generator.build.pack.last_pack import last_pack

            if last := last_pack(out, group.name):  # the first release recorded its options only there
                entry = entry._replace(options=last.options)
        jobs = []
        with suppress(Refusal):  # the command will say why
            composer = composer_for(entry.options)
            orders = _orders(composer, group, entry.options)
            command = command if orders else ()
            jobs = [job_for(composer, order).digest for order in orders]
        if keys.of(jobs, entry.pictures) != entry.inputs or not out.outgoing.keys().isdisjoint(names):
            yield Stale(_shared_path(names), command, entry.options)


def _command(group: Group) -> tuple[str, ...]:
    """No words for an aid's PDF, which a plain `build` makes."""
    if group.kind in PACK_KINDS:
        return "pack", group.name, *["--send"] * (group.kind == SEND)
    if group.kind == EDITION:
        return "publish", group.name
    return ("build", group.name, "--format", group.kind) if group.kind in ("html", "epub") else ()


def _orders(composer: Composer, group: Group, options: Options) -> Sequence[Order]:
    if group.kind in PACK_KINDS:
        from generator.build.pack.packer import pack_orders

        session = composer.campaign.sessions.get(group.name)
        return list(pack_orders(composer, [session])) if session else ()
    if group.kind == EDITION:
        from generator.publish.catalogue import catalogue

        trim = options.trim or composer.campaign.settings.book.trim
        edition = catalogue(Publisher(composer, trim, InProcess(), options.interior)).get(group.name)
        return edition.orders if edition else ()
    aid = composer.aids.get(group.name)
    return list(orders_for(composer, [aid], group.kind)) if aid else ()


def _shared_path(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{posixpath.commonpath(names)}/"
