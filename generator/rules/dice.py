"""Dice: what they can show, and rolls that a seed fixes for good."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import count
from unicodedata import normalize


@dataclass(frozen=True)
class Dice:
    """A handful of like dice that are rolled and added up, such as 2d6."""

    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    @property
    def lowest(self) -> int:
        return self.count

    @property
    def highest(self) -> int:
        return self.count * self.sides


@cache
def distribution(dice: Dice) -> Mapping[int, Fraction]:
    """Return the chance of each sum that the dice can show, lowest sum first."""
    ways = Counter({0: 1})
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, number in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += number
    return {total: Fraction(ways[total], dice.sides**dice.count) for total in sorted(ways)}


@cache
def at_least(dice: Dice, number: int) -> Fraction:
    """Return the chance that the dice add up to this number or more."""
    return sum((chance for total, chance in distribution(dice).items() if total >= number), Fraction())


def rolls(dice: Dice, *key: str | int) -> Iterator[tuple[int, ...]]:
    """Yield an endless run of fair rolls that depend on the key alone.

    Users' printed cards rely on this exact recipe. `random` does not promise the same numbers in every Python
    version, but SHA-256 does.
    """
    faces = _faces(dice.sides, json.dumps([normalize("NFC", str(part)) for part in key]).encode())
    return zip(*[faces] * dice.count, strict=False)  # each roll takes the next few faces


def _faces(sides: int, key: bytes) -> Iterator[int]:
    """Yield an endless run of faces of one die, drawn from hashes of the key."""
    fair = 256 - 256 % sides  # bytes past the last whole multiple would favour the low faces
    for block in count():
        yield from [byte % sides + 1 for byte in sha256(b"%d:%s" % (block, key)).digest() if byte < fair]
