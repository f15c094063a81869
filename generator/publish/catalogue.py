"""Which books and editions there are, and putting editions in the output folder."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from generator.build.digests import Keys
from generator.build.jobs import Made
from generator.build.output_folder import Changes, OutputFolder
from generator.build.pipeline import build
from generator.build.record import EDITION, Group, Options, entry_for
from generator.model.campaign import Campaign
from generator.problems import Place
from generator.publish import book_editions, deck_editions
from generator.publish.adventures.selection import adventure_book
from generator.publish.book import Book, guide
from generator.publish.edition import Edition, EditionFiles, Publisher, marked_for_gm
from generator.publish.shops import find_shops, shop_files

log = logging.getLogger(__name__)

# Every edition but the print shops', which are files in templates/editions/.
_EDITIONS = {
    "screen": book_editions.screen,
    "booklet": book_editions.booklet,
    "web": book_editions.web,
    "epub": book_editions.epub,
    "players": book_editions.players,
    "deck": deck_editions.home_deck,
    "cards": deck_editions.cards,
    "card-images": deck_editions.card_images,
    "tabletop": deck_editions.tabletop,
}
_ONLY_FOR_ADVENTURES = ("players", "deck")


class Published(NamedTuple):
    """The editions that were made, and what that changed in the output folder."""

    finished: dict[str, EditionFiles]  # it lacks the editions that the book has nothing for
    changes: Changes


class EditionName(NamedTuple):
    """An edition of one book, as the output folder's record knows it."""

    edition: str
    sessions: tuple[str, ...]  # none, for the guide

    @property
    def group(self) -> Group:
        """The record's group for the edition's files, with a name such as `screen+episode-1`."""
        ids = (quote(id, safe="") for id in self.sessions)
        return Group(EDITION, "+".join([self.edition, *ids]))

    @classmethod
    def of(cls, group: Group) -> "EditionName":
        """Read the edition and its sessions back from the name of a group."""
        edition, *ids = group.name.split("+")
        return cls(edition, tuple(map(unquote, ids)))

    def has_paths_of(self, other: "EditionName") -> bool:
        """Tell whether two editions write to the same paths, as an adventure and a volume that starts with it do."""
        return (self.edition, self.sessions[:1]) == (other.edition, other.sessions[:1])


def book_of(campaign: Campaign, sessions: Sequence[str] = ()) -> Book:
    """Describe the book that collects the sessions with these ids or, given none, the players' guide."""
    return adventure_book(campaign, sessions) if sessions else guide(campaign)


def edition_names(publisher: Publisher) -> list[str]:
    """List the names of the editions that the publisher's book has."""
    ours = [name for name in _EDITIONS if publisher.book.sessions or name not in _ONLY_FOR_ADVENTURES]
    shops = shop_files(publisher.composer.folders)
    for name in shops:
        if name in _EDITIONS:
            place = Place(f"templates/editions/{name}.yaml")
            raise place.refusal(f"“{name}” is already an edition", "name the file after the shop")
    return [*ours, *shops]


def catalogue(publisher: Publisher, wanted: Iterable[str] | None = None) -> dict[str, Edition]:
    """Describe the book's editions by name: all of them, or those of the `wanted` ones that it has."""
    known = edition_names(publisher)
    names = known if wanted is None else [name for name in wanted if name in known]
    if all(name in _EDITIONS for name in names):
        return {name: _EDITIONS[name](publisher) for name in names}
    from generator.publish.paperbacks import paperback  # its libraries are slow to load

    shops = find_shops(publisher.composer.folders)
    return {
        name: paperback(publisher, name, shops[name]) if name in shops else _EDITIONS[name](publisher)
        for name in names
    }


def make_editions(
    publisher: Publisher, editions: Mapping[str, Edition]
) -> Iterator[tuple[str, EditionFiles, list[Made]]]:
    """Make the editions in memory, and yield each one's name, its files and the documents behind them.

    An edition that the book has nothing for, such as a deck without scenes, is passed over.
    """
    orders = {order.path: order for edition in editions.values() for order in edition.orders}
    made = build(publisher.composer, list(orders.values()), publisher.pool)
    for name, edition in editions.items():
        documents = [made[order.path] for order in edition.orders]
        if documents[0].files:
            log.info("the %s edition", name)
            finished = edition.finish(*documents)
            if edition.gm:
                notes = {path: marked_for_gm(note) for path, note in finished.notes.items()}
                finished = finished._replace(notes=notes)
            yield name, finished, documents


def publish(
    publisher: Publisher, editions: Mapping[str, Edition], options: Options, out: OutputFolder
) -> Published:
    """Make the editions and write them to the output folder. Nothing is written unless all can be made."""
    keys, finished, entries = Keys(publisher.book.parts.root), {}, {}
    names = {edition: EditionName(edition, publisher.book.sessions) for edition in editions}
    for edition, files, documents in make_editions(publisher, editions):
        digests = (document.job_digest for document in documents)
        pictures = (src for document in documents for src in document.pictures)
        group, finished[edition] = names[edition].group, files
        entries[str(group)] = entry_for(group, files.files, keys.of(digests, pictures), options)
    replaced = [
        entry.group
        for entry in out.entries.values()
        if entry.group.kind == EDITION and any(map(EditionName.of(entry.group).has_paths_of, names.values()))
    ]
    contents = {path: data for each in finished.values() for path, data in each.files.items()}
    return Published(finished, out.update(entries, contents, replaced))
