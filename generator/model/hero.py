"""A character's numbers under the rules in force."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.model.character import Character, Skill
from generator.model.families import FAMILIES, Family
from generator.rules import advancement, creation, odds, rolls, skills
from generator.rules.rulebook import Attribute, Rulebook, Speciality
from generator.text.names import find, fold

_UNWRITTEN = Skill.model_construct()
_BEST_FEW = 2


@dataclass(frozen=True)
class Ability:
    """Anything on a sheet that has dots and can be rolled."""

    name: str
    family: Family
    listing: skills.Listing | None
    entry: Skill
    dots: int
    free: int
    level: int
    most_dots: int
    bonus: int
    needs: int
    chance: Fraction
    raise_cost: int | None
    extent: skills.Extent

    @property
    def kind(self) -> str:
        if self.family != "skills":
            return fold(FAMILIES[self.family].noun)
        return self.listing if self.listing and not self.dots else "trained"


def ability(rules: Rulebook, name: str, family: Family, entry: Skill) -> Ability:
    listing = skills.listing(rules, name) if family == "skills" else None
    free = listing is not None
    unwritten = rules.signature_move.starting_dots if family == "signature_moves" else int(not free)
    dots = unwritten if entry.dots is None else entry.dots
    level, bonus = skills.level(rules, dots, free), skills.bonus(rules, dots, free)
    return Ability(
        name=name,
        family=family,
        listing=listing,
        entry=entry,
        dots=dots,
        free=bonus - dots,
        level=level,
        most_dots=skills.most_dots(rules, free),
        bonus=bonus,
        needs=rolls.needs(rules, bonus),
        chance=odds.chance(rules, bonus),
        raise_cost=advancement.raise_cost(rules, level),
        extent=skills.extent(rules, level, entry.reach or skills.usual_reach(rules, name)),
    )


@dataclass(frozen=True)
class Hero:
    rules: Rulebook
    character: Character

    @cached_property
    def abilities(self) -> list[Ability]:
        """The hero's own skills, then those that everyone has, then powers and signature moves."""
        written = self.character.skills
        everyones = skills.listed(self.rules)
        entries = {name: entry for name, entry in written.items() if not find(name, everyones)}
        entries |= {name: written.get(find(name, written) or name, _UNWRITTEN) for name in everyones}
        return [
            ability(self.rules, name, family, entry)
            for family in FAMILIES
            for name, entry in (entries if family == "skills" else getattr(self.character, family)).items()
        ]

    def ability(self, name: str) -> Ability | None:
        return self.best_of([name])

    def best_of(self, names: Iterable[str]) -> Ability | None:
        wanted = set(map(fold, names))
        matches = (ability for ability in self.abilities if fold(ability.name) in wanted)
        return max(matches, key=lambda ability: ability.bonus, default=None)

    def best_in_contest(self, names: Sequence[str]) -> tuple[str, int] | None:
        """The name and bonus of the best of these, natural skills among them."""
        choices = [(best.name, best.bonus)] if (best := self.best_of(names)) else []
        natural = ((name.capitalize(), bonus) for name, bonus in self.natural.items() if bonus is not None)
        choices += [choice for choice in natural if find(choice[0], names)]
        return max(choices, key=lambda choice: choice[1], default=None)

    def in_a_fight(self, names: Sequence[str]) -> list[Ability]:
        """Those that deal damage or are among the names, and the hero's best few."""
        wanted = {*map(fold, names), *(fold(ability.name) for ability in self.best[:_BEST_FEW])}
        chosen = (each for each in self.abilities if each.entry.damage or fold(each.name) in wanted)
        return sorted(chosen, key=lambda ability: -ability.bonus)

    @property
    def perception(self) -> Ability | None:
        return self.ability(self.rules.perception.skill)

    @property
    def best(self) -> list[Ability]:
        """Everything with bought dots, highest bonus first."""
        return sorted((ability for ability in self.abilities if ability.dots), key=lambda a: -a.bonus)

    @cached_property
    def masters(self) -> list[str]:
        """What a signature move may hang from, highest bonus first."""
        ranked = sorted(self.abilities, key=lambda ability: -ability.bonus)
        return [ability.name for ability in ranked if ability.family != "signature_moves"]

    @property
    def natural(self) -> dict[Attribute, int | None]:
        strength, willpower = self.character.strength, self.character.willpower
        return {
            "strength": skills.natural_bonus(self.rules, strength, willpower),
            "willpower": skills.natural_bonus(self.rules, willpower, strength),
        }

    @property
    def speciality_name(self) -> str:
        return find(self.character.speciality, self.rules.specialities) or self.character.speciality

    @property
    def speciality(self) -> Speciality | None:
        return self.rules.specialities.get(self.speciality_name)

    @property
    def resistance(self) -> int | None:
        return creation.resistance(self.speciality, self.character.attributes)

    @property
    def essence(self) -> int | None:
        return creation.essence(self.speciality, self.character.attributes)

    @property
    def starting_points(self) -> int | None:
        return creation.starting_points(self.rules, self.speciality, self.character.attributes)

    @property
    def bought_dots(self) -> int:
        """Signature moves are paid for in hero points, so they do not count."""
        return sum(ability.dots for ability in self.abilities if ability.family != "signature_moves")

    @property
    def invention_points(self) -> int | None:
        """Owning a magic item makes nobody an inventor."""
        inventions = bool(self.character.gadgets or self.character.weird_science)
        inventor = creation.invents(self.speciality, inventions, self.character.archetype)
        return creation.invention_points(self.character.attributes) if inventor else None

    @property
    def covers(self) -> int:
        return advancement.covers(self.rules, self.character.experience)

    @property
    def affordable(self) -> list[Ability]:
        """Everything whose next dot the hero can pay for now."""
        return [a for a in self.abilities if a.raise_cost is not None and a.raise_cost <= self.covers]

    @property
    def can_learn(self) -> bool:
        return self.rules.advancement.new_skill_covers <= self.covers
