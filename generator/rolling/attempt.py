"""A test or a contest that is about to be rolled: who is rolling, with what, and against whom."""

from contextlib import suppress
from typing import NamedTuple

from generator.model.heroes.hero import Hero
from generator.model.scene import Rated, rated
from generator.problems import Place
from generator.rules.hero_points import NotAllowed, spend
from generator.rules.rulebook import Rulebook
from generator.text.names import find, fold
from generator.text.near_misses import suggest
from generator.text.numbers import read_integer

DIFFICULT = "difficult"  # stands for any difficult skill that the hero has not learnt


class Attempt(NamedTuple):
    """A test or a contest, before any dice are rolled."""

    rules: Rulebook
    bonus: int
    hero: Hero | None = None
    skill: str | None = None
    modifier: int = 0
    against: Rated | None = None
    hero_points: int = 0

    @property
    def added(self) -> int:
        """The bonus and the modifier together."""
        return self.bonus + self.modifier

    def heading(self) -> str:
        """Describe the attempt in one line, as in “Vera Kestrel: Climb +2, against Difficult +2”."""
        parts = [f"{self.skill or 'Bonus'} {self.bonus:+}"]
        if self.modifier:
            parts.append(f"modifier {self.modifier:+}")
        if self.against:
            parts.append(" ".join(filter(None, ["against", self.against.name, f"{self.against.bonus:+}"])))
        return (f"{self.hero.character.name}: " if self.hero else "") + ", ".join(parts)

    def facts(self) -> dict[str, object]:
        """Return the keys that the JSON of `odds` and of `roll` have in common."""
        return {
            "hero": self.hero and self.hero.character.id,
            "skill": self.skill,
            "bonus": self.bonus,
            "modifier": self.modifier,
            "against": self.against and self.against.bonus,
            "hero_points": self.hero_points,
        }


def plus(*numbers: int) -> str:
    """Write numbers as the tail of a sum, such as ` + 3 - 1`. A nought after the first number is left out."""
    shown = [numbers[0], *filter(None, numbers[1:])]
    return "".join(f" {'-' if number < 0 else '+'} {abs(number)}" for number in shown)


def with_skill(hero: Hero, skill: str) -> Attempt:
    """Return the attempt that a hero makes with a skill, an attribute or a difficult skill."""
    if ability := hero.ability(skill):
        return Attempt(hero.rules, ability.bonus, hero, ability.name)
    if fold(skill) == DIFFICULT:
        return Attempt(hero.rules, hero.rules.skills.difficult, hero, "Difficult skill")
    name, place = hero.character.name, hero.character.place
    for attribute, bonus in hero.natural.items():
        if find(skill, [attribute, f"natural {attribute}", f"natural:{attribute}"]):
            if bonus is None:
                message = f"{name} has no natural bonus yet"
                raise place.refusal(message, "fill in strength and willpower")
            return Attempt(hero.rules, bonus, hero, f"Natural {attribute.title()}")
    hint = suggest(skill, [*(ability.name for ability in hero.abilities), *hero.natural, DIFFICULT], most=60)
    raise Place().refusal(f"{name} has no skill “{skill}”", hint)


def under_conditions(base: Attempt, modifier: int, against: str | None, hero_points: int) -> Attempt:
    """Return the attempt with a modifier, an opponent and hero points. Refuse points that cannot be spent."""
    pool = base.hero.character.hero_points if base.hero else None
    try:
        spend(base.rules, hero_points if pool is None else pool, hero_points)
    except NotAllowed as error:
        raise Place().refusal(str(error), "spend fewer hero points") from None
    challenge = None if against is None else _challenge(base.rules, against)
    return base._replace(modifier=modifier, against=challenge, hero_points=hero_points)


def _challenge(rules: Rulebook, text: str) -> Rated:
    """Return the challenge or foe rating that was typed, by its name or as a number."""
    number = read_integer(text)
    for table in (rules.challenges, rules.foe_ratings):
        with suppress(KeyError):
            return rated(text if number is None else number, table)
    hint = suggest(text, [*rules.challenges, *rules.foe_ratings])
    raise Place().refusal(f"there is no challenge “{text}”", hint)
