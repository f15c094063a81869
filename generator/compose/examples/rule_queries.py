"""What prose may ask of the rules: a value to print, or a condition to depend on."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, get_args, get_origin

from generator.compose.markdown.manuscript import ProseError
from generator.compose.percentages import percent
from generator.rules import advancement, odds, rolls
from generator.rules.dice import Dice
from generator.rules.rulebook import Record, Rulebook, Rulings
from generator.text.names import find, fold
from generator.text.near_misses import suggest
from generator.text.numbers import numeral, read_integer, signed
from generator.text.phrases import counted, listed

Facts = Mapping[str, object]

_CHANCE = re.compile(r"^(.*?)(?: against (.*?))?( with a hero point)?$", re.IGNORECASE)
_CONDITION = re.compile(r"^(not )?(.*?)(?: (is not|is above|is|has) (.*))?$", re.IGNORECASE)


def choose(typed: str, choices: Sequence[str], what: str) -> str:
    """Return the choice that the typed words name, or raise ProseError with a suggestion."""
    if (known := find(typed, choices)) is None:
        raise ProseError(f"“{typed}” is not {what}", suggest(typed, choices))
    return known


def challenge(rules: Rulebook, typed: str) -> tuple[str, int]:
    """Return the name and rating of a challenge that was typed as either. A plain number has no name."""
    if (rating := read_integer(typed)) is not None:
        return "", rating
    ratings = rules.foe_ratings | rules.challenges
    name = choose(typed, list(ratings), "a challenge")
    return name, ratings[name]


def _branches(value: object) -> Facts:
    """Return the named parts of a value of the rulebook. Any other kind of value has none."""
    if isinstance(value, Record):
        return dict(value)
    if isinstance(value, Dice):
        return {"count": value.count, "sides": value.sides, "lowest": value.lowest, "highest": value.highest}
    return {str(key): inner for key, inner in value.items()} if isinstance(value, Mapping) else {}


def _printed(value: object) -> str:
    """Return a value as the words that stand for it in prose."""
    if isinstance(value, tuple | Mapping):
        return listed(map(_printed, value)) or "none"
    if isinstance(value, bool) or value is None:
        return "yes" if value else "no"
    return numeral(value) if isinstance(value, int) else str(value)


class RuleQueries:
    """Answers the directives and conditions in prose from the rules, and from the `results` of the example that holds
    them.
    """

    def __init__(self, rules: Rulebook, results: Facts | None = None) -> None:
        self._rules, self._results = rules, results or {}

    def text(self, directive: str, argument: str) -> str:
        """Return the words that a directive, such as `:rule[test.target]`, prints."""
        name = choose(directive, [*_DIRECTIVES, "term"], "a directive")
        return _DIRECTIVES[name](self, " ".join(argument.split()))

    def holds(self, condition: str) -> bool:
        """Return whether a condition, such as `rulings.contest_tie is hero`, is true."""
        negated, path, verb, typed = _CONDITION.findall(" ".join(condition.split()))[0]
        return self._compare(path, verb.lower(), typed) != bool(negated)

    def _compare(self, path: str, verb: str, typed: str) -> bool:
        """Return whether one comparison is true, such as the value at `path` “is”, “has” or “is above” `typed`."""
        value = self._look_up(path)
        if not verb:
            return bool(value)
        if verb == "has":
            if not isinstance(value, tuple | Mapping):
                raise ProseError(f"“{path}” is not a list", "write “is” in place of “has”")
            return find(typed, map(str, value)) is not None
        if verb == "is above":
            return self._number(path) > self._number(typed)
        if isinstance(value, int) and not isinstance(value, bool):
            return (value == self._number(typed)) == (verb == "is")
        if choices := _ruling_choices(path):
            typed = choose(typed, choices, f"a choice for {path}")
        return (fold(_printed(value)) == fold(typed)) == (verb == "is")

    def _look_up(self, path: str) -> object:
        """Return the value at a dotted path in the rules or in the example's results."""
        value: object = {**_branches(self._rules), **self._results}
        walked = "the rules"
        for step in path.split("."):
            branches = _branches(value)
            if not branches:
                raise ProseError(f"{walked} has no part called “{step}”", f"leave out “.{step}”")
            value, walked = branches[choose(step, list(branches), f"in {walked}")], step
        return value

    def _number(self, typed: str) -> int:
        """Return a number that was typed in figures or as a path in the rules."""
        value = read_integer(typed)
        found = self._look_up(typed) if value is None else value
        if not isinstance(found, int):
            raise ProseError(f"“{typed}” is not a number", "name a number of rules.yaml, such as test.target")
        return found

    def _rule(self, path: str) -> str:
        value = self._look_up(path)
        if isinstance(value, Record):
            raise ProseError(
                f"“{path}” has several parts", suggest("", [f"{path}.{key}" for key, _ in value])
            )
        return _printed(value)

    def _result(self, name: str) -> str:
        if not self._results:
            raise ProseError(":result stands outside a worked example", "move it inside one")
        return _printed(self._results[choose(name, list(self._results), "a result of this example")])

    def _signed(self, typed: str) -> str:
        return signed(self._number(typed))

    def _count(self, argument: str) -> str:
        typed, _, noun = argument.rpartition(",")
        if not typed or not noun:
            raise ProseError(":count needs a number and a noun", "write :count[skills.max_dots, dot]")
        return counted(self._number(typed.strip()), noun.strip())

    def _needs(self, bonus: str) -> str:
        return str(rolls.needs(self._rules, self._number(bonus)))

    def _chance(self, argument: str) -> str:
        typed, against, helped = _CHANCE.findall(argument)[0]
        bonus, points = self._number(typed), 1 if helped else 0
        if not against:
            return percent(odds.chance(self._rules, bonus, points))
        return percent(odds.contest_chance(self._rules, bonus, challenge(self._rules, against)[1], points))

    def _span(self, name: str) -> str:
        noticed = {str(key): span for key, span in rolls.perception_spans(self._rules).items()}
        spans = rolls.consequence_spans(self._rules) | noticed
        return str(spans[choose(name, list(spans), "a result of a consequence or perception roll")])

    def _cost(self, dots: str) -> str:
        cost = advancement.raise_cost(self._rules, 0 if fold(dots) == "new" else max(0, self._number(dots)))
        if cost is None:
            raise ProseError(f"no skill goes past {self._rules.skills.max_dots} dots", "name a lower level")
        return counted(cost, "cover")


def _ruling_choices(path: str) -> tuple[str, ...]:
    """Return the values that a ruling may have, or nothing if the path is not that of a ruling."""
    section, _, key = map(fold, path.partition("."))
    kind = Rulings.model_fields[key].annotation if section == "rulings" and key else None
    return get_args(kind) if get_origin(kind) is Literal else ()


_DIRECTIVES: dict[str, Callable[[RuleQueries, str], str]] = {
    "rule": RuleQueries._rule,
    "signed": RuleQueries._signed,
    "count": RuleQueries._count,
    "needs": RuleQueries._needs,
    "chance": RuleQueries._chance,
    "span": RuleQueries._span,
    "cost": RuleQueries._cost,
    "result": RuleQueries._result,
}
