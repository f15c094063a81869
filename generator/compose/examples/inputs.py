"""The `key: value` lines that open a worked example."""

import re
from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from generator.compose.examples.rule_queries import choose
from generator.compose.markdown.manuscript import ProseError
from generator.rules.attempts import Faces
from generator.rules.dice import Dice
from generator.text.names import find, fold
from generator.text.numbers import read_integer

Value = TypeVar("Value")

WHO = ("hero", "name", "kind", "dots", "pool", "outcome", "left")
ROLL = ("skill", "strength", "willpower", "reach", "dice", "modifier", "hero points", "reroll")
AFTER = ("against", "opponent dice", "consequence", "perception", "bonus", "total")
PURCHASE = ("buy", "experience", "covers", "cost")
KEYS = (*WHO, *ROLL, *AFTER, *PURCHASE)

_PAIR = re.compile(r" *([^\W\d][\w -]{0,20}?) *: *(.*?) *")
_GAP = re.compile(r"(\d{1,3})_(short|over)")


class Inputs:
    """The `key: value` lines of one example, each with its line number for messages."""

    def __init__(self, opening: int, typed: dict[str, tuple[str, int]], end: int) -> None:
        self.opening, self.end, self._typed = opening, end, typed

    @classmethod
    def under(cls, lines: Sequence[str], opening: int) -> Self | None:
        """Read the inputs from the lines that follow an example's title, which is on line `opening`.

        Return None if the example has no inputs, and so is only narration.
        """
        blank_lines = 1 if lines[:1] == [""] else 0
        end = opening + 1 + blank_lines
        pairs = []
        for text in lines[blank_lines:]:
            if not (pair := _PAIR.fullmatch(text)):
                break
            pairs.append((pair[1], re.sub(r" # .*", "", pair[2]).strip().strip("\"'"), end))
            end += 1
        if not any(find(key, KEYS) for key, _, _ in pairs):
            return None
        typed: dict[str, tuple[str, int]] = {}
        for key, value, line in pairs:
            try:
                known = choose(
                    "modifier" if fold(key) == "modifiers" else key, KEYS, "an input of an example"
                )
            except ProseError as error:
                raise ProseError(error.message, error.hint, line) from None
            if known in typed:
                raise ProseError(f"“{known}” is given twice", "keep one of them", line)
            if value:
                typed[known] = (value, line)
        return cls(opening, typed, end)

    def __contains__(self, key: str) -> bool:
        return key in self._typed

    def text(self, key: str) -> str:
        """Return the value that was typed for a key, or an empty string."""
        return self._typed[key][0] if key in self else ""

    def error(self, key: str, message: str, hint: str) -> ProseError:
        """Return an error that points at a key's line, or at the title if the key is missing."""
        return ProseError(message, hint, self._typed[key][1] if key in self else self.opening)

    def read(self, key: str, convert: Callable[[str], Value]) -> Value:
        """Return a key's value as `convert` reads it. Raise ProseError if it is missing or cannot be read."""
        if key not in self:
            raise self.error(key, f"this example has no “{key}”", f"add a line “{key}: …” under its title")
        try:
            return convert(self.text(key))
        except ProseError as error:
            raise self.error(key, error.message, error.hint) from None

    def count(self, key: str) -> int | None:
        """Return a key's value as a whole number of 0 or more, or None if the key is missing."""
        return self.read(key, count) if key in self else None

    def choice(self, key: str, choices: Sequence[str]) -> str:
        """Return which of the choices a key names, or an empty string if the key is missing."""
        return self.read(key, lambda typed: choose(typed, choices, f"a {key}")) if key in self else ""

    def refuse(self, keys: Sequence[str], reason: str) -> None:
        """Raise ProseError if any of these keys is given, since it would be ignored."""
        if key := next((key for key in keys if key in self), None):
            raise self.error(key, f"“{key}” has no place {reason}", "take it out")


def number(typed: str) -> int:
    """Read a whole number, or raise ProseError."""
    if (value := read_integer(typed)) is None:
        raise ProseError(f"“{typed}” is not a whole number", "write it in figures")
    return value


def count(typed: str) -> int:
    """Read a whole number of 0 or more, or raise ProseError."""
    if (value := number(typed)) < 0:
        raise ProseError(f"“{typed}” is less than 0", "write 0 or more")
    return value


def faces(typed: str, dice: Dice, named: dict[str, int], needed: int | None = None) -> Faces:
    """Read what the dice show: each die, their sum, or words that suit any dice, such as `highest` or `1 short`.

    `named` gives further words with their sums, and `needed` is the sum that would just succeed.
    """
    named = named | {
        "lowest": dice.lowest,
        "middling": (dice.lowest + dice.highest) // 2,
        "highest": dice.highest,
    }
    if needed is not None:
        named["just enough"] = needed
        if gap := _GAP.fullmatch(fold(typed)):
            return _spread(dice, needed + int(gap[1]) * (1 if gap[2] == "over" else -1))
    if not re.fullmatch(r"\[?\d{1,7}(?:(?: *[,+] *| +| and )\d{1,7})*\]?", typed):
        return _spread(dice, named[choose(typed, list(named), "a roll")])
    shown = tuple(map(int, re.findall(r"\d+", typed)))
    if len(shown) == dice.count and all(1 <= face <= dice.sides for face in shown):
        return shown
    if len(shown) == 1 and dice.lowest <= shown[0] <= dice.highest:
        return shown
    raise ProseError(
        f"{dice} cannot show {typed}", f"give each die, or a sum from {dice.lowest} to {dice.highest}"
    )


def _spread(dice: Dice, total: int) -> Faces:
    """Return faces that add up as nearly as they can to the total, and are not all alike."""
    share, extra = divmod(min(max(total, dice.lowest), dice.highest), dice.count)
    shown = [share + 1 if die < extra else share for die in range(dice.count)]
    shift = min(total % 3, dice.sides - shown[0], shown[-1] - 1)
    shown[0] += shift
    shown[-1] -= shift
    return tuple(shown)
