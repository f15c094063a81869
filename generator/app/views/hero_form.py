"""What the hero's form shows beside its boxes: odds, prices, points left and suggestions."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple

from generator.changes.edits.whole_text import open_text
from generator.changes.forms.hero import AbilityRow, TypedHero
from generator.invent.table_files import read_tables
from generator.invent.table_records import Tables
from generator.ledger.purchases import with_next_dot
from generator.model.campaign import Campaign
from generator.model.character import Skill
from generator.model.families import FAMILIES, POWERS, Family
from generator.model.hero import Ability, Hero, ability
from generator.problems import Refusal
from generator.rules import creation, skills
from generator.sources.content_index import ContentIndex
from generator.sources.report import Report
from generator.text.names import fold

_TABLES: dict[tuple[object, ...], Tables] = {}


class AbilityLine(NamedTuple):
    number: int
    row: AbilityRow
    now: Ability
    after: Ability | None  # with the next dot, where one can be bought


class HeroForm:
    families = FAMILIES

    def __init__(self, campaign: Campaign, hero: Hero, typed: TypedHero) -> None:
        self.hero, self.values, self.tables = (
            hero,
            TypedHero.of(hero).values | typed.values,
            _tables(campaign),
        )
        suited = [
            it
            for it in self.tables.archetypes
            if fold(self.values["speciality"]) in ("", fold(it.speciality))
        ]
        self.archetypes = [it.name for it in suited]
        chosen = [it for it in self.tables.archetypes if fold(it.name) == fold(self.values["archetype"])]
        suggested = [
            (family, name) for it in chosen for family in ("skills", *POWERS) for name in getattr(it, family)
        ]
        # A hero who has only been imported is still being built.
        self.in_play = bool(hero.character.experience) or any(
            change.experience or not change.imported for change in hero.character.history
        )
        typed.offer([] if self.in_play else suggested, skills.listed(hero.rules))
        self._rows, self._own = typed.rows, {(it.family, fold(it.name)): it for it in hero.abilities}
        self.first_dot = ability(hero.rules, "", "skills", Skill(dots=1))

    def lines(self, *families: Family) -> Iterator[AbilityLine]:
        for number, row in enumerate(self._rows):
            if family := next((each for each in families if each == row["family"]), None):
                dots = Skill.model_construct(dots=int(row["dots"]) if row["dots"].isdecimal() else None)
                now = ability(self.hero.rules, row["name"], family, dots)
                own = self._own.get((family, fold(row["name"])))
                yield AbilityLine(
                    number,
                    row,
                    now,
                    with_next_dot(self.hero, own) if own and own.raise_cost is not None else None,
                )

    @property
    def starting_points(self) -> list[int]:
        return creation.budgets(self.hero.rules, self.hero.speciality, self.hero.character.attributes)


def _tables(campaign: Campaign) -> Tables:
    """Reading them takes longer than setting a sheet. Faulty ones give no suggestions."""
    with suppress(Refusal):
        own = ContentIndex(campaign.root, Report(most=inf)).files("tables")
        if (key := tuple(open_text(campaign.root, file).revision for file in own)) not in _TABLES:
            _TABLES[key] = read_tables(campaign)[0]
        return _TABLES[key]
    return Tables()
