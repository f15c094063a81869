"""This module brings the aids in an output folder up to date."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.orders import orders_for
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pipeline import build_each
from generator.build.record import Group, Options, entry_for
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid
from generator.model.mistakes import mistakes_of, stopped_in
from generator.problems import Problem, Refusal


class Update(NamedTuple):
    """What changed in the output folder, and the mistakes that held back some files, by the name of their aid."""

    changes: Changes
    held_back: dict[str, list[Problem]]


def update_aids(
    composer: Composer, aids: Sequence[Aid], format: str, options: Options, out: OutputFolder, pool: Executor
) -> Update:
    """Make the aids' files that are missing or out of date. A file that a mistake stops is left as it was."""
    orders, keys = list(orders_for(composer, aids, format)), Keys(composer.campaign.root)
    entries = {
        order.path: entry._replace(options=options)
        for order in orders
        if (entry := out.entries.get(order.path)) and out.holds(entry)
    }
    made, refused = build_each(
        composer, orders, pool, {path: entry.inputs for path, entry in entries.items()}
    )
    held_back = {aid.name: mistakes for aid in aids if (mistakes := _mistakes_in_subjects(composer, aid))}
    for order in orders:
        if order.path in refused:
            held_back.setdefault(order.aid.name, []).extend(refused[order.path])
    if held_back and all(order.path in refused for order in orders):
        raise Refusal(*(problem for problems in held_back.values() for problem in problems))
    for order in orders:
        if new := made.get(order.path):
            inputs = keys.of([new.job_digest], new.pictures)
            entries[order.path] = entry_for(
                Group(format, order.aid.name), new.files, inputs, options, new.pages
            )
    files = {name: data for new in made.values() for name, data in new.files.items()}
    # An aid that is held back keeps all its earlier files, since we cannot tell which are still wanted.
    complete = [Group(format, aid.name) for aid in aids if aid.name not in held_back]
    return Update(out.update(entries, files, complete), held_back)


def _mistakes_in_subjects(composer: Composer, aid: Aid) -> list[Problem]:
    """Return the mistakes that stop any of the items for which this aid makes a file each."""
    if aid.subject == "campaign":
        return []
    return mistakes_of(stopped_in(getattr(composer.campaign, f"{aid.subject}s")))
