"""What a roll of the dice means: skill tests, contests, consequences and perception."""

from typing import Literal, NamedTuple

from generator.rules.rulebook import Rulebook

Reveal = Literal["minimal", "most", "all"]
Winner = Literal["hero", "opponent", "reroll"]


class RollRange(NamedTuple):
    """A run of numbers, such as the 3–4 of a table's row."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Outcome(NamedTuple):
    total: int
    success: bool


def skill_test(rules: Rulebook, rolled: int, bonus: int, modifier: int = 0) -> Outcome:
    """Return the total of a skill test, and whether it succeeds."""
    total = rolled + bonus + modifier
    return Outcome(total, total >= rules.test.target)


def needs(rules: Rulebook, bonus: int) -> int:
    """Return the lowest number on the dice that passes a test with this bonus."""
    return max(rules.test.target - bonus, rules.test.dice.lowest)


def contest(rules: Rulebook, hero_total: int, opponent_total: int) -> Winner:
    """Return who wins a contest with these totals, or "reroll" if a tie must be rolled again."""
    if hero_total == opponent_total:
        return rules.rulings.contest_tie
    return "hero" if hero_total > opponent_total else "opponent"


def is_trouble(rules: Rulebook, rolled: int) -> bool:
    """Return whether this roll of the consequence die means that something goes wrong."""
    return rolled >= rules.consequence.trouble_from


def consequence_spans(rules: Rulebook) -> dict[str, RollRange]:
    """Return the rolls of the consequence die that mean nothing, and those that mean trouble."""
    die = rules.consequence
    return {
        "nothing": RollRange(die.dice.lowest, die.trouble_from - 1),
        "trouble": RollRange(die.trouble_from, die.dice.highest),
    }


def perception_spans(rules: Rulebook) -> dict[Reveal, RollRange]:
    """Return the rolls of the perception die that reveal the minimum, most of it, and everything."""
    die = rules.perception
    return {
        "minimal": RollRange(die.dice.lowest, die.most_from - 1),
        "most": RollRange(die.most_from, die.all_from - 1),
        "all": RollRange(die.all_from, die.dice.highest),
    }


def reveal(rules: Rulebook, rolled: int) -> Reveal:
    """Return how much this roll of the perception die reveals."""
    return next(name for name, span in perception_spans(rules).items() if rolled <= span.high)


def phases(rules: Rulebook) -> dict[int, tuple[str, ...]]:
    """Return what a sustained effect calls for in each phase of a round: a `test`, the `effect`, or both."""
    steps = {"test": rules.sustained.test_phases, "effect": rules.sustained.effect_phases}
    numbers = sorted({phase for listed in steps.values() for phase in listed})
    return {phase: tuple(step for step in steps if phase in steps[step]) for phase in numbers}
