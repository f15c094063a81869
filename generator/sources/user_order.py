"""The order of sessions and of chapters.

Those that `order:` in campaign.yaml lists come first, as it lists them. The rest follow by the names of their files.
"""

from collections.abc import Sequence
from pathlib import PurePosixPath

from generator.model.item import LocatedText
from generator.sources.folder.content_index import natural
from generator.sources.items import Drafts
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.phrases import quoted


def in_order(
    drafts: Drafts, order: Sequence[LocatedText], register: Register, report: Report
) -> dict[str, str]:
    """Return each item's id with its file, first to last. An unreadable file goes by its name, in place of an id.

    An entry of `order` is an item's id or title, or the name of its file.
    """
    files = {PurePosixPath(file).stem: file for file in drafts.unread}
    files |= {id: draft.place.file for id, draft in drafts.by_id.items()}
    by_file_name = {PurePosixPath(file).stem: id for id, file in files.items()}
    listed = []
    for name in order:
        if id := register.find(name, name.place) or by_file_name.get(name):
            listed.append(id)
        else:
            message = f"“order” lists {quoted(name)}, but there is no such {register.noun}"
            hint = "take it out or, if you renamed its file, write the new name in its place"
            report.add(name.place.problem(message, hint, warning=True))
    by_name = sorted(
        files, key=lambda id: [natural(part) for part in PurePosixPath(files[id]).with_suffix("").parts]
    )
    return {id: files[id] for id in (*listed, *by_name)}


def put_in_order(drafts: Drafts, order: Sequence[LocatedText], register: Register, report: Report) -> None:
    """Rearrange the drafts into the user's order."""
    ids = in_order(drafts, order, register, report)
    drafts.by_id = {id: drafts.by_id[id] for id in ids if id in drafts.by_id}
