"""These screens list a campaign's sessions and chapters."""

from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.state import AppState
from generator.app.views.publishing import editions_of
from generator.app.views.replies import RequestFields, address, page
from generator.bundled import BUNDLED
from generator.model.item import Item
from generator.problems import Refusal
from generator.sources.content_index import ContentIndex
from generator.sources.items import name_of
from generator.sources.loader import folder_of
from generator.sources.markdown.headings import title_of_file
from generator.sources.report import Report


class ListedItem(NamedTuple):
    name: str
    address: str
    item: Item | None = None


def entries(reading: LoadedCampaign, kind: str) -> list[ListedItem]:
    """Those with files of their own, and not those within an adventure."""
    found: dict[str, list[ListedItem]] = {}
    with suppress(Refusal):
        found = {
            file: [] for file in ContentIndex(reading.campaign.root, Report(most=inf)).files(folder_of(kind))
        }
    for item in getattr(reading.campaign, kind).values():
        if (own := found.get(item.place.file)) is not None:
            own.append(
                ListedItem(
                    name_of(item), address("edit", file=item.place.file, line=own and item.place.line), item
                )
            )
    unread = {
        file: [ListedItem(title_of_file(Path(file).stem), address("edit", file=file))] for file in found
    }
    return [entry for file, own in found.items() for entry in own or unread[file]]


def sessions(app: AppState, request: RequestFields) -> Response:
    reading = app.read()
    lists = {kind: entries(reading, kind) for kind in ("sessions", "handouts", "encounters", "foes")}
    return page(app, reading, "sessions", lists=lists)


def guide(app: AppState, request: RequestFields) -> Response:
    reading = app.read()
    standard = (path.relative_to(BUNDLED) for path in BUNDLED.glob("content/guide/*.md"))
    return page(
        app,
        reading,
        "guide",
        chapters=entries(reading, "chapters"),
        editions=editions_of(reading),
        has_standard=any((app.root / file).exists() for file in standard),
    )


VIEWS = {"": sessions, "guide": guide}
