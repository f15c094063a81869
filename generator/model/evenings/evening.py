"""A session as it will be played: when each scene starts, and where each person and handout comes in."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from generator.model.campaign import Campaign
from generator.model.encounter import Encounter, Foe, clue_handouts
from generator.model.evenings.clue_graph import Arrow, clue_graph
from generator.model.heroes.character import Character
from generator.model.scene import Combatant, combatant
from generator.model.session import Handout, Session
from generator.rules.prerolls import Prerolls


class Slot(NamedTuple):
    """A scene's place in the running order."""

    encounter: Encounter
    position: int
    number: str  # as the GM wrote it; where no scene has one, its position
    starts: str  # hours and minutes into the evening, while every scene before it has a time


class Member(NamedTuple):
    """One person of the cast, with the scenes that they are in and dice of their own for anywhere else."""

    foe: Foe
    position: int
    scenes: list[Slot]
    combatant: Combatant

    @property
    def fights(self) -> bool:
        """Whether they are a foe in any scene, and so have their dice printed there."""
        return any(_key(foe) == _key(self.foe) for slot in self.scenes for foe in slot.encounter.foes)


class Prop(NamedTuple):
    """A handout, with the scenes in which it is handed over and the heroes who get it."""

    handout: Handout
    scenes: list[Slot]
    readers: list[Character]  # none, when it is for everyone
    for_nobody_here: bool


class Evening(NamedTuple):
    """A session's scenes, cast and handouts, each by its id and in the order of play."""

    slots: dict[str, Slot]
    minutes: int  # of the scenes that have a time
    cast: dict[str, Member]  # by id or, for a foe written in its scene, by name
    props: dict[str, Prop]
    arrows: list[Arrow]  # the clues that lead from one of its scenes to another


def evening(campaign: Campaign, session: Session) -> Evening:
    """Work out when each of a session's scenes starts, and where each person and handout comes in."""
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
    cast = {}
    for position, foe in enumerate(campaign.cast(session), 1):
        key = _key(foe)
        dice = Prerolls(campaign.rules, campaign.settings.seed, f"{session.id}/cast/{key}")
        cast[key] = Member(foe, position, appearances[key], combatant(dice, 1, foe))
    props, present = {}, {hero.id for hero in campaign.party(session)}
    for id, scenes in handed.items():
        handout = campaign.handouts[id]
        readers = [campaign.characters[hero] for hero in handout.to]
        props[id] = Prop(handout, scenes, readers, bool(readers) and present.isdisjoint(handout.to))
    minutes = sum(encounter.minutes or 0 for encounter in encounters)
    return Evening(slots, minutes, cast, props, clue_graph(campaign, session).arrows)


def _key(foe: Foe) -> str:
    """Return the id of a foe or, for one who is written only in a scene, the name."""
    return foe.id or foe.name


def _slots(encounters: list[Encounter]) -> Iterator[Slot]:
    """Yield each scene with its number and its starting time."""
    numbered = any(encounter.label for encounter in encounters)
    clock: int | None = 0 if any(encounter.minutes for encounter in encounters) else None
    for position, encounter in enumerate(encounters, 1):
        starts = "" if clock is None else f"{clock // 60}:{clock % 60:02}"
        yield Slot(encounter, position, encounter.label if numbered else str(position), starts)
        clock = None if clock is None or encounter.minutes is None else clock + encounter.minutes
