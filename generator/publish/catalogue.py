"""Which editions there are, and putting them in the output folder."""

import logging
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.build.digests import Keys
from generator.build.jobs import Made
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pipeline import build
from generator.build.record import EDITION, Group, Options, entry_for
from generator.problems import Place
from generator.publish import book_editions, deck_editions
from generator.publish.edition import Edition, EditionFiles, Publisher
from generator.publish.paperbacks import paperback
from generator.publish.shops import find_shops

log = logging.getLogger(__name__)


class Published(NamedTuple):
    finished: dict[str, EditionFiles]  # without the editions that the campaign has nothing for
    changes: Changes


def catalogue(publisher: Publisher) -> dict[str, Edition]:
    editions = {
        "screen": book_editions.screen(publisher),
        "booklet": book_editions.booklet(publisher),
        "web": book_editions.web(publisher),
        "epub": book_editions.epub(publisher),
        "cards": deck_editions.cards(publisher),
        "card-images": deck_editions.card_images(publisher),
        "tabletop": deck_editions.tabletop(publisher),
    }
    for name, shop in find_shops(publisher.composer.folders).items():
        if name in editions:
            place = Place(f"templates/editions/{name}.yaml")
            raise place.refusal(f"“{name}” is already an edition", "name the file after the shop")
        editions[name] = paperback(publisher, name, shop)
    return editions


def make_editions(
    publisher: Publisher, editions: Mapping[str, Edition]
) -> Iterator[tuple[str, EditionFiles, list[Made]]]:
    """Each that the campaign has something for, with the documents that it was made from."""
    orders = {order.path: order for edition in editions.values() for order in edition.orders}
    made = build(publisher.composer, list(orders.values()), publisher.pool)
    for name, edition in editions.items():
        parts = [made[order.path] for order in edition.orders]
        if parts[0].files:
            log.info("the %s edition", name)
            yield name, edition.finish(*parts), parts


def publish(
    publisher: Publisher, editions: Mapping[str, Edition], options: Options, out: OutputFolder
) -> Published:
    """Nothing is written unless every edition can be made."""
    keys, finished, entries = Keys(publisher.composer.campaign.root), {}, {}
    for name, edition, parts in make_editions(publisher, editions):
        inputs = keys.of(
            (part.job_digest for part in parts), (src for part in parts for src in part.pictures)
        )
        group, finished[name] = Group(EDITION, name), edition
        entries[str(group)] = entry_for(group, edition.files, inputs, options)
    files = {path: data for each in finished.values() for path, data in each.files.items()}
    return Published(finished, out.update(entries, files, [Group(EDITION, name) for name in editions]))
