"""Putting sessions and chapters in the order that campaign.yaml gives them."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from generator.model.item import LocatedText
from generator.sources.items import Drafts
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.phrases import quoted


def put_in_order(drafts: Drafts, order: Sequence[LocatedText], register: Register, report: Report) -> None:
    """Move the drafts that `order` names to the front, in that order. The rest keep the order of their files.

    An entry is an item's id or title, or the name of its file.
    """
    by_stem = {PurePosixPath(draft.place.file).stem: id for id, draft in drafts.by_id.items()}
    unreadable = {PurePosixPath(file).stem for file in drafts.unread}
    first = []
    for name in order:
        if id := register.find(name, name.place) or by_stem.get(name):
            first.append(id)
        elif name not in unreadable:
            message = f"“order” lists {quoted(name)}, but there is no such {register.noun}"
            hint = "take it out or, if you renamed its file, write the new name in its place"
            report.add(name.place.problem(message, hint, warning=True))
    drafts.by_id = {id: drafts.by_id[id] for id in (*first, *drafts.by_id)}
