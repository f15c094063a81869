"""The views that list things: sessions, heroes, table aids, chapters and deleted files."""

from contextlib import suppress
from itertools import islice
from math import inf
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from generator.bundled import BUNDLED
from generator.changes.deleted import deleted_files
from generator.model.item import Item
from generator.preview.listing import is_packed
from generator.preview.reading import Reading
from generator.preview.site import Site
from generator.preview.views.publishing import editions_of
from generator.preview.views.replies import Asked, address, page
from generator.problems import Place, Refusal
from generator.sources.content_index import ContentIndex
from generator.sources.headings import title_of_file
from generator.sources.items import name_of
from generator.sources.loader import folder_of
from generator.sources.report import Report

_MOST_NEIGHBOURS = 500  # folders that are looked into for a campaign


class ListedItem(NamedTuple):
    name: str
    address: str
    item: Item | None = None  # none for a file that gives no sound item


def entries(reading: Reading, kind: str) -> list[ListedItem]:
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


def welcome(site: Site, asked: Asked) -> Response:
    return page(site, site.read(), "welcome", folder=site.start, neighbours=campaigns_in(site.start))


def campaigns_in(folder: Path) -> list[str]:
    found = []
    with suppress(OSError):
        found = [
            path.parts[-3] for path in islice(folder.glob("[!.]*/content/campaign.yaml"), _MOST_NEIGHBOURS)
        ]
    return sorted(found)


def sessions(site: Site, asked: Asked) -> Response:
    reading = site.read()
    lists = {kind: entries(reading, kind) for kind in ("sessions", "handouts", "encounters", "foes")}
    return page(site, reading, "sessions", lists=lists)


def heroes(site: Site, asked: Asked) -> Response:
    reading = site.read()
    return page(site, reading, "heroes", heroes=entries(reading, "characters"))


def aids(site: Site, asked: Asked) -> Response:
    reading = site.read()
    orders = [order for order in reading.orders.values() if not is_packed(order)]
    firsts = {order.aid.name: order for order in reversed(orders)}
    unmade = [
        aid for aid in (reading.composer.aids.values() if reading.composer else ()) if aid.name not in firsts
    ]
    return page(site, reading, "aids", firsts=list(firsts.values())[::-1], unmade=unmade)


def aid(site: Site, asked: Asked) -> Response:
    reading = site.read()
    if not (shown := reading.orders.get(asked["file"])):
        raise Place().refusal("there is no such aid now", "choose another under Table aids")
    others = [order for order in reading.orders.values() if order.aid == shown.aid]
    return page(site, reading, "aid", shown=shown, others=others)


def guide(site: Site, asked: Asked) -> Response:
    reading = site.read()
    standard = (path.relative_to(BUNDLED) for path in BUNDLED.glob("content/guide/*.md"))
    return page(
        site,
        reading,
        "guide",
        chapters=entries(reading, "chapters"),
        editions=editions_of(reading),
        has_standard=any((site.root / file).exists() for file in standard),
    )


def deleted(site: Site, asked: Asked) -> Response:
    found = [(title_of_file(Path(each.file).stem), each) for each in deleted_files(site.root)]
    return page(site, site.read(), "deleted", deleted=found)
