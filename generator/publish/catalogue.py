"""Which editions there are, and putting them in the output folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from generator.build.keys import digests
from generator.build.shelf import Entry, Shelf, Stocked
from generator.problems import Place, Refusal
from generator.publish import books, decks
from generator.publish.edition import FOLDER, Edition, Issue, Publisher
from generator.publish.paperbacks import paperback
from generator.publish.shops import find_shops


class Published(NamedTuple):
    issues: dict[str, Issue]  # without the editions that the campaign has nothing for
    stocked: Stocked


def catalogue(publisher: Publisher) -> dict[str, Edition]:
    editions = {
        "screen": books.screen(publisher),
        "booklet": books.booklet(publisher),
        "web": books.web(publisher),
        "epub": books.epub(publisher),
        "cards": decks.cards(publisher),
        "card-images": decks.card_images(publisher),
        "tabletop": decks.tabletop(publisher),
    }
    for name, shop in find_shops(publisher.composer.folders).items():
        if name in editions:
            place = Place(f"templates/editions/{name}.yaml")
            raise Refusal(place.problem(f"“{name}” is already an edition", "name the file after the shop"))
        editions[name] = paperback(publisher, name, shop)
    return editions


def publish(publisher: Publisher, editions: Mapping[str, Edition], out: Path) -> Published:
    """Nothing is written unless every edition can be made."""
    made = publisher.make(*{edition.order.path: edition.order for edition in editions.values()}.values())
    issues, entries = {}, {}
    for name, edition in editions.items():
        if made[edition.order.path].files:
            publisher.progress(f"the {name} edition")
            issues[name] = issue = edition.finish(made[edition.order.path])
            entries[_group(name)] = Entry(_group(name), digests(issue.files))
    files = {path: data for issue in issues.values() for path, data in issue.files.items()}
    return Published(issues, Shelf(out).stock(entries, files, map(_group, editions)))


def _group(name: str) -> str:
    return f"{FOLDER} {name}"
