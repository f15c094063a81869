"""Everything in a campaign's folder, read and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self, TypeVar

from generator.model.audience import for_players
from generator.model.chapter import Chapter
from generator.model.encounter import Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.item import Item, LocatedText, Prose
from generator.model.session import Handout, Session
from generator.model.settings import Settings
from generator.problems import Problem
from generator.rules.rulebook import Rulebook

AnyItem = TypeVar("AnyItem", bound=Item)


@dataclass(frozen=True)
class Campaign:
    """A whole campaign. Each kind of item is kept by id, in order, and items refer to each other by exact id."""

    root: Path
    settings: Settings
    rules: Rulebook
    characters: Mapping[str, Character] = field(default_factory=dict)
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    sessions: Mapping[str, Session] = field(default_factory=dict)
    handouts: Mapping[str, Handout] = field(default_factory=dict)
    chapters: Mapping[str, Chapter] = field(default_factory=dict)
    house_rules: Prose = field(default_factory=Prose)
    warnings: tuple[Problem, ...] = ()
    unread: frozenset[str] = frozenset()  # kinds that lack a faulty item: references to them cannot be judged
    unusual: Sequence[LocatedText] = ()  # each text that might hold a letter that no font has

    def party(self, session: Session) -> list[Character]:
        """Return the heroes who came to the session or, until that is recorded, those who are expected."""
        if session.play and session.play.present:
            return [self.characters[id] for id in session.play.present]
        named = [self.characters[id] for id in session.characters]
        expected = named or [hero for hero in self.characters.values() if hero.active]
        return [hero for hero in expected if hero.id not in session.absent]

    def cast(self, session: Session) -> list[Foe]:
        """Return everyone in a session once: its own cast, then the others as its scenes bring them on."""
        found = {id: self.foes[id] for id in session.cast}
        for encounter in map(self.encounters.__getitem__, session.encounters):
            for foe in (*map(self.foes.__getitem__, encounter.people), *encounter.foes):
                found.setdefault(foe.id or foe.name, self.foes.get(foe.id, foe))
        return list(found.values())

    def without_secrets(self, cards: bool = False) -> Self:
        """Return the campaign with all that is the GM's removed, so that no players' template can leak it."""
        return replace(self, **{name: for_players(value, cards) for name, value in vars(self).items()})
