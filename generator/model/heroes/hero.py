"""The numbers that the rules in force give a character."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.model.heroes.character import Character, Skill
from generator.model.heroes.families import FAMILIES, Family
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
        """What a sheet calls it: trained, default, untrained, or the name of its family."""
        if self.family != "skills":
            return fold(FAMILIES[self.family].noun)
        return self.listing if self.listing and not self.dots else "trained"


def ability(rules: Rulebook, name: str, family: Family, entry: Skill) -> Ability:
    """Return a skill, power or move with all the numbers that the rules derive from its entry."""
    listing = skills.listing(rules, name) if family == "skills" else None
    free = listing is not None
    if entry.dots is not None:
        dots = entry.dots
    elif family == "signature_moves":
        dots = rules.signature_move.starting_dots
    else:  # a bare name has one dot, unless everyone has that skill already
        dots = 0 if free else 1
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
    """A character together with the rules, from which every number on their sheet is derived."""

    rules: Rulebook
    character: Character

    @cached_property
    def abilities(self) -> list[Ability]:
        """All that the hero can roll: their own skills, those that everyone has, powers and moves."""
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
        """Return the hero's ability with this name, or None if there is none."""
        return self.best_of([name])

    def best_of(self, names: Iterable[str]) -> Ability | None:
        """Return the named ability with the highest bonus, or None if the hero has none of them."""
        wanted = set(map(fold, names))
        matches = (ability for ability in self.abilities if fold(ability.name) in wanted)
        return max(matches, key=lambda ability: ability.bonus, default=None)

    def best_in_contest(self, names: Sequence[str]) -> tuple[str, int] | None:
        """Return the name and bonus of the hero's best skill among these, counting Strength and Willpower."""
        choices = [(best.name, best.bonus)] if (best := self.best_of(names)) else []
        natural = ((name.capitalize(), bonus) for name, bonus in self.natural.items() if bonus is not None)
        choices += [choice for choice in natural if find(choice[0], names)]
        return max(choices, key=lambda choice: choice[1], default=None)

    def in_a_fight(self, names: Sequence[str]) -> list[Ability]:
        """Return the abilities to list for a fight: the named, the best few, and any that deal damage."""
        wanted = {*map(fold, names), *(fold(ability.name) for ability in self.best[:_BEST_FEW])}
        chosen = (each for each in self.abilities if each.entry.damage or fold(each.name) in wanted)
        return sorted(chosen, key=lambda ability: -ability.bonus)

    @property
    def perception(self) -> Ability | None:
        return self.ability(self.rules.perception.skill)

    @property
    def best(self) -> list[Ability]:
        """The abilities that have bought dots, with the highest bonus first."""
        return sorted((ability for ability in self.abilities if ability.dots), key=lambda a: -a.bonus)

    @cached_property
    def masters(self) -> list[str]:
        """The names of the abilities that a signature move may hang from, with the highest bonus first."""
        ranked = sorted(self.abilities, key=lambda ability: -ability.bonus)
        return [ability.name for ability in ranked if ability.family != "signature_moves"]

    @property
    def natural(self) -> dict[Attribute, int | None]:
        """The bonus that each attribute gives to a natural skill, or None if it cannot be worked out."""
        strength, willpower = self.character.strength, self.character.willpower
        return {
            "strength": skills.natural_bonus(self.rules, strength, willpower),
            "willpower": skills.natural_bonus(self.rules, willpower, strength),
        }

    @property
    def speciality_name(self) -> str:
        """The speciality as the rules spell it or, if they do not have it, as it was written."""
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
        """The number of dots bought. Signature moves are paid for in hero points, so they do not count."""
        return sum(ability.dots for ability in self.abilities if ability.family != "signature_moves")

    @property
    def invention_points(self) -> int | None:
        """The hero's invention points, or None if they are no inventor. Owning a magic item is not enough."""
        inventions = bool(self.character.gadgets or self.character.weird_science)
        inventor = creation.invents(self.speciality, inventions, self.character.archetype)
        return creation.invention_points(self.character.attributes) if inventor else None

    @property
    def covers(self) -> int:
        """The number of whole covers that the hero's experience comes to."""
        return advancement.covers(self.rules, self.character.experience)

    @property
    def affordable(self) -> list[Ability]:
        """The abilities whose next dot the hero can pay for now."""
        return [a for a in self.abilities if a.raise_cost is not None and a.raise_cost <= self.covers]

    @property
    def can_learn(self) -> bool:
        """Whether the hero can pay for a new skill now."""
        return self.rules.advancement.new_skill_covers <= self.covers
