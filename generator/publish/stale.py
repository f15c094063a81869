"""Which earlier packs and editions no longer match the campaign. They may hold what is now a secret."""

import os
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.load import with_settings
from generator.build.orders import Order, orders_for
from generator.build.output_folder import OutputFolder
from generator.build.pack.last_pack import last_pack
from generator.build.pack.packer import GROUPS, SEND, pack_orders
from generator.build.pipeline import job_for
from generator.build.record import Options
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.publish.edition import FOLDER, Publisher

_group = attrgetter("group")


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

    for group, entries in groupby(sorted(out.entries.values(), key=_group), _group):
        entry, *others = entries
        names = [name for it in (entry, *others) for name in it.files if os.path.lexists(out.path / name)]
        if not (names and (command := _command(group))):
            continue
        if not entry.key and command[0] == "pack" and (last := last_pack(out, command[1])):
            entry = entry._replace(options=last.options)  # the first release recorded them only there
        jobs = []
        with suppress(Refusal):  # the command will say why
            composer = composer_for(entry.options)
            orders = _orders(composer, command, entry.options)
            command = command if orders else ()
            jobs = [job_for(composer, order).digest for order in orders]
        if keys.of(jobs, entry.pictures) != entry.inputs or not out.outgoing.keys().isdisjoint(names):
            yield Stale(_shared_path(names), command, entry.options)


def _command(group: str) -> tuple[str, ...]:
    """No words for an aid's PDF, which a plain `build` makes."""
    if group.startswith(GROUPS):
        return "pack", group.partition("/")[2], *["--send"] * group.startswith(SEND)
    match group.split(" ", 1):
        case [first, edition] if first == FOLDER and edition != "pdf":
            return "publish", edition
        case [aid, "html" | "epub" as format]:
            return "build", aid, "--format", format
    return ()


def _orders(composer: Composer, command: tuple[str, ...], options: Options) -> Sequence[Order]:
    match command:
        case "pack", id, *_ if id in composer.campaign.sessions:
            return list(pack_orders(composer, [composer.campaign.sessions[id]]))
        case "build", name, _, format if name in composer.aids:
            return list(orders_for(composer, [composer.aids[name]], format))
        case "publish", name:
            from generator.publish.catalogue import catalogue

            trim = options.trim or composer.campaign.settings.book.trim
            edition = catalogue(Publisher(composer, trim, InProcess(), options.interior)).get(name)
            return edition.orders if edition else ()
    return ()


def _shared_path(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{posixpath.commonpath(names)}/"
