"""Setting aside what a mistake stops, so that the rest of the campaign can still be used.

A mistake stops every item in its file, and every item that needs one of those. A mistake that lies in no item's
file, such as one in campaign.yaml or rules.yaml, stops everything.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from generator.model.campaign import Campaign
from generator.model.encounter import Encounter, clue_handouts
from generator.model.item import Item
from generator.model.mistakes import StoppedItem, UsableItems, stopped_in
from generator.model.session import Handout, Session
from generator.problems import Problem, Refusal
from generator.sources.items import name_of
from generator.sources.kinds import KINDS, kind_of_file
from generator.sources.markdown.headings import title_of_file

# A session's text may hold items of these kinds too.
_WRITTEN_IN_SESSIONS = ("foes", "encounters", "handouts")

KindAndId = tuple[str, str]


def usable_part(campaign: Campaign, faults: Sequence[Problem], waiting: Mapping[str, Set[str]]) -> Campaign:
    """Return the campaign without the items that the faults stop, or refuse if they stop everything.

    `waiting` gives, for each file, the unreadable files that hold something it names.
    """
    if not faults:
        return campaign
    if not all(kind_of_file(fault.file) for fault in faults):
        raise Refusal(*faults, *campaign.warnings)
    in_file = defaultdict[str, set[Problem]](set)
    for fault in faults:
        in_file[fault.file].add(fault)
    unreadable = _unreadable_files(campaign, in_file)
    mistakes = _Mistakes(campaign, in_file, waiting, unreadable["characters"])
    tables: dict[str, Any] = {}
    for kind in KINDS:
        usable, stopped = {}, []
        for id, item in getattr(campaign, kind).items():
            if found := mistakes.stopping(kind, id):
                stopped.append(StoppedItem(id, name_of(item), item.place.file, tuple(sorted(found))))
            else:
                usable[id] = item
        tables[kind] = UsableItems(usable, [*stopped, *unreadable[kind]])
    return replace(campaign, unread=frozenset(), **tables)


def stopped_items(campaign: Campaign) -> list[StoppedItem]:
    """Return the items of every kind that `usable_part` has set aside."""
    return [item for kind in KINDS for item in stopped_in(getattr(campaign, kind))]


def _unreadable_files(
    campaign: Campaign, in_file: Mapping[str, Set[Problem]]
) -> defaultdict[str, list[StoppedItem]]:
    """Return, for each kind, a stand-in for each faulty file that gave no item of its own."""
    read = {(kind, item.place.file) for kind in KINDS for item in getattr(campaign, kind).values()}
    found = defaultdict[str, list[StoppedItem]](list)
    for file, problems in in_file.items():
        kind, stem = kind_of_file(file), PurePosixPath(file).stem
        if (kind, file) not in read:
            stand_in = StoppedItem(stem, title_of_file(stem), file, tuple(sorted(problems)))
            found[kind].append(stand_in)
            for inner_kind in _WRITTEN_IN_SESSIONS if kind == "sessions" else ():
                found[inner_kind].append(stand_in._replace(id="", name=""))
    return found


class _Mistakes:
    """Finds the mistakes that stop each item, by following what it needs."""

    def __init__(
        self,
        campaign: Campaign,
        in_file: Mapping[str, Set[Problem]],
        waiting: Mapping[str, Set[str]],
        unreadable_heroes: Sequence[StoppedItem],
    ) -> None:
        self._campaign, self._in_file, self._waiting = campaign, in_file, waiting
        self._of_unreadable_heroes = {each for hero in unreadable_heroes for each in hero.mistakes}
        self._known: dict[KindAndId, set[Problem]] = {}

    def stopping(self, kind: str, id: str) -> set[Problem]:
        """Return the mistakes in the item's own file and in the files of all that it needs."""
        if (kind, id) not in self._known:
            self._known[kind, id] = self._find(kind, id)
        return self._known[kind, id]

    def _find(self, kind: str, id: str) -> set[Problem]:
        item = getattr(self._campaign, kind).get(id)
        if item is None:  # it was named rightly, but was too faulty to be made
            return {each for problems in self._in_file.values() for each in problems}
        files = [item.place.file, *self._waiting.get(item.place.file, ())]
        found = {problem for file in files for problem in self._in_file.get(file, ())}
        if isinstance(item, Session) and not item.characters:  # any hero may be of its party
            found |= self._of_unreadable_heroes
        for needed in _needs(self._campaign, item):
            found |= self.stopping(*needed)
        return found


def _needs(campaign: Campaign, item: Item) -> Iterator[KindAndId]:
    """Yield each item that this one's pages draw on. A scene does not need those that its clues lead to."""
    named: dict[str, Sequence[str]] = {}
    if isinstance(item, Handout):
        named = {"characters": item.to}
    elif isinstance(item, Encounter):
        cast = [foe.id for foe in item.foes if foe.id in campaign.foes]
        named = {"foes": [*item.people, *cast], "handouts": [*item.handouts, *clue_handouts(item)]}
    elif isinstance(item, Session):
        party = item.characters or [id for id, hero in campaign.characters.items() if hero.active]
        named = {
            "characters": party,
            "encounters": item.encounters,
            "handouts": item.handouts,
            "foes": item.cast,
        }
    return ((kind, id) for kind, ids in named.items() for id in ids)
