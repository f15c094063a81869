"""The words after “Foe:”, taken apart so that a rating can be chosen from a menu."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.text.names import find
from generator.text.numbers import NUMERALS
from generator.text.slugs import slug

_COUNT = re.compile(rf"^(?:\d+|{'|'.join(NUMERALS)}) ?[x×]? +| ?[x×] ?\d+$", re.IGNORECASE)
_BONUS = re.compile(r"[-+−]\d+")


class FoeValue(NamedTuple):
    """For “6 sailors, novice, 4 wounds”, these are “6 sailors”, “Novice” and “4 wounds”."""

    who: str
    rating: str
    details: tuple[str, ...]

    @classmethod
    def of(cls, value: str, ratings: Collection[str]) -> "FoeValue":
        """Take apart the words after “Foe:”. `ratings` are the names of the game's ratings."""
        who, *details = (part.strip() for part in re.split(r"[,(]", value.strip().rstrip(".)")))
        for detail in details:
            if rating := find(detail, ratings) or (detail if _BONUS.fullmatch(detail) else ""):
                return cls(who, rating, tuple(each for each in details if each and each != detail))
        return cls(who, "", tuple(filter(None, details)))

    @property
    def name(self) -> str:
        """The name without its count, such as “sailors”."""
        return _COUNT.sub("", self.who)

    @property
    def kind(self) -> str:
        """The name without its count or plural, which is the same for “6 Bandits” and “a bandit”."""
        return re.sub(r"men$", "man", slug(self.name)).removesuffix("s")

    @property
    def unrated(self) -> str:
        """The value without its rating."""
        return ", ".join((self.who, *self.details))

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.who, self.rating, *self.details)))
