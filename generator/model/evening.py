"""A session as it will be played: when each scene starts, and where each person and handout comes in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.model.campaign import Campaign
from generator.model.character import Character
from generator.model.encounter import Encounter, Foe, clue_handouts
from generator.model.scene import Combatant, combatant
from generator.model.session import Handout, Session
from generator.rules.prerolls import Prerolls

_NAME = re.compile(r"\w{3,}")


class Slot(NamedTuple):
    """A scene's place in the running order."""

    encounter: Encounter
    position: int
    number: str  # as the GM wrote it; where no scene has one, its position
    starts: str  # hours and minutes into the evening, while every scene before it has a time


class Member(NamedTuple):
    """One of the cast. Their dice are their own, for wherever they turn up."""

    foe: Foe
    position: int
    scenes: list[Slot]
    mentions: list[Slot]  # the other scenes whose notes name them
    combatant: Combatant

    @property
    def fights(self) -> bool:
        """Whether they are on a fight page."""
        return any(_key(foe) == _key(self.foe) for slot in self.scenes for foe in slot.encounter.foes)


class Prop(NamedTuple):
    handout: Handout
    scenes: list[Slot]
    readers: list[Character]  # none, when it is for everyone
    for_nobody_here: bool


class Evening(NamedTuple):
    slots: dict[str, Slot]
    minutes: int  # of the scenes that have a time
    cast: dict[str, Member]  # by id or, for a foe written in its scene, by name
    props: dict[str, Prop]
    named: dict[str, list[str]]  # by scene, those of the cast whom only its notes bring in


def evening(campaign: Campaign, session: Session) -> Evening:
    encounters = [campaign.encounters[id] for id in session.encounters]
    slots = {slot.encounter.id: slot for slot in _slots(encounters)}
    appearances: dict[str, list[Slot]] = defaultdict(list)
    handed: dict[str, list[Slot]] = defaultdict(list, {id: [] for id in session.handouts})
    for slot in slots.values():
        encounter = slot.encounter
        for key in {*encounter.people, *map(_key, encounter.foes)}:
            appearances[key].append(slot)
        for id in dict.fromkeys((*encounter.handouts, *clue_handouts(encounter))):
            handed[id].append(slot)
    named = _named([campaign.foes[id] for id in session.cast], encounters)
    mentions = defaultdict(list)
    for id, keys in named.items():
        for key in keys:
            mentions[key].append(slots[id])
    cast = {}
    for position, foe in enumerate(campaign.cast(session), 1):
        key = _key(foe)
        dice = Prerolls(campaign.rules, campaign.settings.seed, f"{session.id}/cast/{key}")
        cast[key] = Member(foe, position, appearances[key], mentions[key], combatant(dice, 1, foe))
    props, present = {}, {hero.id for hero in campaign.party(session)}
    for id, scenes in handed.items():
        handout = campaign.handouts[id]
        readers = [campaign.characters[hero] for hero in handout.to]
        props[id] = Prop(handout, scenes, readers, bool(readers) and present.isdisjoint(handout.to))
    return Evening(slots, sum(encounter.minutes or 0 for encounter in encounters), cast, props, named)


def _named(cast: list[Foe], encounters: list[Encounter]) -> dict[str, list[str]]:
    """A person is known by any capitalised word of their name that is nobody else's."""
    words = [(word, foe.id) for foe in cast for word in set(_NAME.findall(foe.name)) if word[0].isupper()]
    uses = Counter(word for word, _ in words)
    owners = {word: id for word, id in words if uses[word] == 1 and word != "The"}
    named = {}
    for encounter in encounters:
        here = {*encounter.people, *map(_key, encounter.foes)}
        found = dict.fromkeys(owners[word] for word in _NAME.findall(encounter.notes) if word in owners)
        if others := [id for id in found if id not in here]:
            named[encounter.id] = others
    return named


def _key(foe: Foe) -> str:
    return foe.id or foe.name


def _slots(encounters: list[Encounter]) -> Iterator[Slot]:
    numbered = any(encounter.label for encounter in encounters)
    clock: int | None = 0 if any(encounter.minutes for encounter in encounters) else None
    for position, encounter in enumerate(encounters, 1):
        starts = "" if clock is None else f"{clock // 60}:{clock % 60:02}"
        yield Slot(encounter, position, encounter.label if numbered else str(position), starts)
        clock = None if clock is None or encounter.minutes is None else clock + encounter.minutes
