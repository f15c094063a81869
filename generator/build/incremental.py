"""Bringing the aids in an output folder up to date."""

from collections.abc import Sequence
from concurrent.futures import Executor

from generator.build.digests import Keys
from generator.build.orders import orders_for
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pipeline import build
from generator.build.record import Group, Options, entry_for
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid


def update_aids(
    composer: Composer, aids: Sequence[Aid], format: str, options: Options, out: OutputFolder, pool: Executor
) -> Changes:
    """Only the files that are missing or out of date are made."""
    orders, keys = list(orders_for(composer, aids, format)), Keys(composer.campaign.root)
    entries = {
        order.path: entry._replace(options=options)
        for order in orders
        if (entry := out.entries.get(order.path)) and out.holds(entry)
    }
    made = build(composer, orders, pool, {path: entry.inputs for path, entry in entries.items()})
    for order in orders:
        if new := made.get(order.path):
            inputs = keys.of([new.job_digest], new.pictures)
            entries[order.path] = entry_for(
                Group(format, order.aid.name), new.files, inputs, options, new.pages
            )
    files = {name: data for new in made.values() for name, data in new.files.items()}
    return out.update(entries, files, [Group(format, aid.name) for aid in aids])
