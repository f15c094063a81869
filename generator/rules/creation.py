"""The numbers that follow from a hero's speciality. None stands for a number that cannot be known yet."""

from collections.abc import Mapping

from generator.rules.rulebook import Attribute, Rulebook, Speciality
from generator.text.names import fold

Attributes = Mapping[Attribute, int | None]


def resistance(speciality: Speciality | None, attributes: Attributes) -> int | None:
    """Return the hero's Resistance, which equals the attribute that their speciality names."""
    return _equal_to(speciality.resistance, attributes) if speciality else None


def essence(speciality: Speciality | None, attributes: Attributes) -> int | None:
    """Return the hero's Essence, which equals the attribute that their speciality names."""
    return _equal_to(speciality.essence, attributes) if speciality else None


def _equal_to(attribute: Attribute | None, attributes: Attributes) -> int | None:
    """Return the hero's score in the attribute, or 0 if the speciality names none."""
    return attributes[attribute] if attribute else 0


def budgets(rules: Rulebook, speciality: Speciality | None, attributes: Attributes) -> list[int]:
    """Return each number of dots that the hero could have started with, lowest first.

    There may be two, since an Academic chooses either attribute. There are none until the attributes are known.
    """
    scores = [attributes[name] for name in speciality.skill_points_from] if speciality else []
    known = [score for score in scores if score is not None]
    return sorted({rules.creation.skill_points + score for score in known}) if known == scores else []


def starting_points(rules: Rulebook, speciality: Speciality | None, attributes: Attributes) -> int | None:
    """Return the fewest dots that the hero can have started with."""
    return min(budgets(rules, speciality, attributes), default=None)


def invents(speciality: Speciality | None, has_inventions: bool, archetype: str = "") -> bool:
    """Return whether the hero has invention points, as mystics, gadgeteers and weird scientists do."""
    by_trade = any(trade in fold(archetype) for trade in ("gadgeteer", "weird_scientist"))
    return has_inventions or by_trade or bool(speciality and speciality.invents)


def invention_points(attributes: Attributes) -> int | None:
    """Return how many invention points an inventor has."""
    return attributes["willpower"]
