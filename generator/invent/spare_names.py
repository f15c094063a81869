"""People for the GM to reach for, when the heroes talk to someone who is not in the adventure."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, starmap
from typing import NamedTuple

from generator.invent.picker import Picker
from generator.invent.table_files import tables_to_print
from generator.model.campaign import Campaign
from generator.model.session import Session
from generator.text.slugs import slug

SPARE_NAMES = 20


class SpareName(NamedTuple):
    name: str
    trade: str
    manner: str


def spare_names(campaign: Campaign, session: Session) -> tuple[SpareName, ...]:
    """Return the spare people for a session, each with a name, a trade and a manner.

    As long as the tables allow it, none shares a word of their name with anyone in the campaign.
    """
    tables = tables_to_print(campaign, "people")
    picker = Picker("spare names", campaign.settings.seed, session.id)
    people = set(_people(campaign))
    taken = {word for name in people for word in _words(name)}

    def shuffled(entries: Sequence[str]) -> list[str]:
        return picker.some(entries, len(entries))

    givens, surnames = (
        sorted(shuffled(names), key=lambda name: not taken.isdisjoint(_words(name)))
        for names in (tables.given_names, tables.surnames)
    )
    # Each further round pairs them differently, for a campaign that has used up the first.
    pairs = (zip(givens, surnames[turn:], strict=False) for turn in range(len(surnames)))
    known = set(map(slug, people))
    names = (name for pair in chain.from_iterable(pairs) if slug(name := " ".join(pair)) not in known)
    rows = zip(names, shuffled(tables.trades), shuffled(tables.manners), strict=False)
    return tuple(starmap(SpareName, islice(rows, SPARE_NAMES)))


def _words(name: str) -> set[str]:
    return set(slug(name).split("-"))


def _people(campaign: Campaign) -> Iterator[str]:
    """Yield the name of everyone in the campaign, real or fictional."""
    for hero in campaign.characters.values():
        yield from (hero.name, hero.player)
    yield from (foe.name for foe in campaign.foes.values())
    yield from (foe.name for encounter in campaign.encounters.values() for foe in encounter.foes)
    for handout in campaign.handouts.values():
        yield from (handout.sender, handout.addressee)
