"""The screens that list a campaign's sessions and chapters, and the buttons that put them in order."""

from collections import defaultdict
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.state import AppState
from generator.app.views.publishing import editions_of
from generator.app.views.replies import Reply, RequestFields, address, page
from generator.bundled import BUNDLED
from generator.changes import ordering
from generator.model.chapter import Chapter
from generator.model.item import Item
from generator.problems import Problem, Refusal
from generator.sources.draft_chapters import draft_chapters
from generator.sources.folder.content_index import ContentIndex
from generator.sources.items import name_of
from generator.sources.kinds import folder_of
from generator.sources.markdown.headings import title_of_file
from generator.sources.report import Report


class ListedItem(NamedTuple):
    """One row or card of a list."""

    name: str
    address: str
    file: str
    item: Item | None = None  # None if its file cannot be read
    mistake: Problem | None = None  # the first that stops it, which may be in a file that it needs
    id: str = ""  # by which it can be moved, if its kind has an order


def entries(reading: LoadedCampaign, kind: str) -> list[ListedItem]:
    """List the items of one kind that have files of their own, in order. Those within an adventure are left out."""
    files = []
    with suppress(Refusal):
        files = ContentIndex(reading.campaign.root, Report(most=inf)).files(folder_of(kind))
    in_file = defaultdict[str, list[Item]](list)
    for item in getattr(reading.campaign, kind).values():
        in_file[item.place.file].append(item)
    # A file's own mistake is the one to show, even if it also needs another faulty file.
    mistakes = {item.file: item.mistakes[0] for item in reading.stopped if item.id}
    mistakes |= {problem.file: problem for problem in reversed(reading.problems) if not problem.warning}
    listed = []
    for file in files:
        for position, item in enumerate(in_file[file]):
            link = address("edit", file=file, line=item.place.line if position else None)
            listed.append(ListedItem(name_of(item), link, file, item, mistakes.get(file)))
        if not in_file[file]:
            name = title_of_file(Path(file).stem)
            listed.append(ListedItem(name, address("edit", file=file), file, None, mistakes.get(file)))
    return _in_order(reading.campaign.root, kind, listed) if kind in ordering.ORDERED_KINDS else listed


def _in_order(root: Path, kind: str, listed: list[ListedItem]) -> list[ListedItem]:
    """Sort sessions or chapters into the user's order, and give each the id by which it is moved."""
    order: dict[str, str] = {}
    with suppress(Refusal):
        order = ordering.present_order(root, kind)
    id_in = {file: id for id, file in order.items()}
    rank = {id: position for position, id in enumerate(order)}

    def with_id(entry: ListedItem) -> ListedItem:
        own = entry.item.id if entry.item else ""
        return entry._replace(id=own if order.get(own) == entry.file else id_in.get(entry.file, ""))

    return sorted(map(with_id, listed), key=lambda entry: rank.get(entry.id, len(rank)))


def sessions(app: AppState, request: RequestFields) -> Response:
    """Show the sessions, and the scenes, cast and handouts that stand alone."""
    reading = app.read()
    lists = {kind: entries(reading, kind) for kind in ("sessions", "handouts", "encounters", "foes")}
    return page(app, reading, "sessions", lists=lists)


def guide(app: AppState, request: RequestFields) -> Response:
    """Show the guide's chapters, grouped as the book prints them, and its editions."""
    reading, drafts = app.read(), draft_chapters(app.root)
    groups: dict[str, list[ListedItem]] = {"front": [], "chapter": [], "appendix": [], "draft": []}
    for entry in entries(reading, "chapters"):
        part = entry.item.part if isinstance(entry.item, Chapter) else "chapter"
        groups["draft" if entry.file in drafts else part].append(entry)
    standard = (path.relative_to(BUNDLED) for path in BUNDLED.glob("content/guide/*.md"))
    return page(
        app,
        reading,
        "guide",
        chapters=groups,
        editions=editions_of(reading),
        has_standard=any((app.root / file).exists() for file in standard),
    )


def move(app: AppState, request: RequestFields) -> Reply:
    """Move a session or a chapter to the place of another."""
    ordering.move(app.root, request.one_of("kind", ordering.ORDERED_KINDS), request["id"], request["to"])
    return Reply()


VIEWS = {"": sessions, "guide": guide}
ACTIONS = {"move": move}
