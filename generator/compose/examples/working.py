"""Worked examples: the author gives the dice, and the rules do the sums."""

from typing import NamedTuple

from generator.compose.examples.abilities import KINDS, ability_of, hero_of, rolled_skill
from generator.compose.examples.inputs import AFTER, PURCHASE, ROLL, Inputs, faces, number
from generator.compose.examples.rule_queries import challenge, choose
from generator.model.campaign import Campaign
from generator.model.heroes.hero import Hero
from generator.rules import advancement, rolls
from generator.rules.attempts import Faces, result_of, to_reach
from generator.rules.hero_points import NotAllowed, spend
from generator.rules.rulebook import Rulebook

_OUTCOMES = ("success", "failure", "tie", "refused", "trouble", "nothing", "minimal", "most", "all")
_ALSO = {"win": "success", "bought": "success", "loss": "failure"}


class Working(NamedTuple):
    """A worked-out example. The template macro named `macro` sets it from `details`, and its narration may use the
    `results`.
    """

    macro: str
    details: dict[str, object]
    results: dict[str, object]
    outcomes: list[str]


class JudgedThrow(NamedTuple):
    """The hero's dice, with their total and whether they succeed."""

    dice: Faces
    total: int
    outcome: str


class OpposingRoll(NamedTuple):
    """The opponent's side of a contest."""

    name: str
    rating: int
    dice: Faces
    total: int


def work_out(campaign: Campaign, inputs: Inputs) -> Working:
    """Do an example's sums. Raise ProseError if they disagree with what its author says must happen."""
    hero = hero_of(campaign, inputs)
    working = _purchase(hero, inputs) if "buy" in inputs else _roll(hero, inputs)
    _check(working, inputs)
    working.results.update({word: word in working.outcomes for word in _OUTCOMES}, name=hero.character.name)
    return working


def _roll(hero: Hero, inputs: Inputs) -> Working:
    """Work out a test or a contest, with any hero points that are spent on it."""
    inputs.refuse(PURCHASE, "in an example without “buy”")
    rules, means, opponent = hero.rules, rolled_skill(hero, inputs), _opponent(hero.rules, inputs)
    modifiers = inputs.read("modifier", _modifiers) if "modifier" in inputs else []
    bonus, to_beat = means.bonus + sum(modifiers), opponent.total if opponent else None

    def judged(dice: Faces, added: int = 0) -> JudgedThrow:
        total = rolls.skill_test(rules, sum(dice), bonus, added)[0]
        return JudgedThrow(dice, total, result_of(rules, total, to_beat))

    def thrown(key: str) -> JudgedThrow:
        named = {"level": opponent.total - bonus} if opponent else {}
        needed = to_reach(rules, to_beat) - bonus
        return judged(inputs.read(key, lambda typed: faces(typed, rules.test.dice, named, needed)))

    first = last = thrown("dice")
    boosts, again, pool = inputs.count("hero points") or 0, "reroll" in inputs, hero.character.hero_points
    if again and boosts == 1:
        boosts = 0  # the one point that the example names pays for the second roll
    left, refusal = pool, ""
    try:
        points_spent = boosts + 1 if again else boosts
        added, left = spend(rules, points_spent if pool is None else pool, boosts, again)
        last = thrown("reroll") if again else judged(first.dice, added)
    except NotAllowed as reason:
        refusal = str(reason)
        if "refused" not in inputs.text("outcome").lower():
            raise inputs.error("hero points", refusal, "spend fewer, or write “outcome: refused”") from None
    after = _aftermath(rules, inputs, last.outcome == "success")
    results: dict[str, object] = {"skill": means.name, "bonus": means.bonus, "total": last.total}
    results |= {"rolled": sum(last.dice), "first total": first.total}
    results |= {"left": left} if pool is not None else {}
    results |= {"opponent total": opponent.total} if opponent else {}
    results |= means.ability.extent._asdict() if means.ability and means.ability.extent.range else {}
    details: dict[str, object] = {"who": hero.character.name, "means": means, "modifiers": modifiers}
    details |= {"first": first, "last": last, "boosts": boosts, "again": again, "refusal": refusal}
    details |= {"opponent": opponent, "left": results.get("left"), "after": after}
    outcomes = [last.outcome, *after]
    return Working("roll", details, results, [*outcomes, "refused"] if refusal else outcomes)


def _modifiers(typed: str) -> list[int]:
    return [number(part) for part in typed.split(",")]


def _opponent(rules: Rulebook, inputs: Inputs) -> OpposingRoll | None:
    """Return the opposing roll of a contest, or None for a plain test."""
    if "against" not in inputs:
        inputs.refuse(["opponent dice"], "in an example without “against”")
        return None
    name, rating = inputs.read("against", lambda typed: challenge(rules, typed))
    dice = inputs.read("opponent dice", lambda typed: faces(typed, rules.test.dice, {}))
    return OpposingRoll(name, rating, dice, sum(dice) + rating)


def _aftermath(rules: Rulebook, inputs: Inputs, success: bool) -> dict[str, int]:
    """Return what the consequence and perception dice mean, each with the number that was rolled."""
    after: dict[str, int] = {}
    if "perception" in inputs:
        named = {str(name): span.low for name, span in rolls.perception_spans(rules).items()}
        rolled = sum(inputs.read("perception", lambda typed: faces(typed, rules.perception.dice, named)))
        if success:
            after[rolls.reveal(rules, rolled)] = rolled
    if "consequence" in inputs:
        named = {name: (span.low + span.high) // 2 for name, span in rolls.consequence_spans(rules).items()}
        rolled = sum(inputs.read("consequence", lambda typed: faces(typed, rules.consequence.dice, named)))
        after["trouble" if rolls.is_trouble(rules, rolled) else "nothing"] = rolled
    return after


def _purchase(hero: Hero, inputs: Inputs) -> Working:
    """Work out what a new dot or signature move costs, and what the hero has left."""
    inputs.refuse((*ROLL, *AFTER), "in a purchase")
    rules, bought = hero.rules, ability_of(hero, inputs, inputs.read("buy", str))
    move = inputs.choice("kind", KINDS) == "signature move" and not bought.dots
    if move:
        purse = hero.character.hero_points
        purse = inputs.read("pool", number) if purse is None else purse
    elif "hero" in inputs and "covers" not in inputs and "experience" not in inputs:
        purse = hero.character.experience
    else:
        loose = inputs.count("experience") or 0
        purse = advancement.points(rules, inputs.count("covers") or 0) + loose
    left, refusal = purse, ""
    try:
        left = (
            advancement.buy_signature_move(rules, purse)
            if move
            else advancement.buy_dot(rules, purse, bought.level)
        )
    except NotAllowed as reason:
        refusal = str(reason)
    cost = rules.signature_move.hero_points if move else bought.raise_cost
    results: dict[str, object] = {"skill": bought.name, "left": left}
    if cost is not None:
        results["cost"] = cost
    details = {"who": hero.character.name, "bought": bought, "move": move, "purse": purse, "left": left}
    return Working("purchase", details | {"refusal": refusal}, results, ["refused" if refusal else "success"])


def _check(working: Working, inputs: Inputs) -> None:
    """Raise ProseError if a number or an outcome that the author states differs from the worked one."""
    hint = "change the inputs, or what the example says"
    for key in ("bonus", "total", "cost", "left"):
        if key in inputs and (stated := inputs.read(key, number)) != working.results.get(key):
            truth = working.results.get(key, "unknown")
            raise inputs.error(key, f"under the rules in force “{key}” is {truth}, not {stated}", hint)
    for word in inputs.read("outcome", _outcomes) if "outcome" in inputs else ():
        if word not in working.outcomes:
            total = f" with a total of {working.results['total']}" if "total" in working.results else ""
            truth = ", ".join(working.outcomes)
            message = f"under the rules in force the outcome is “{truth}”{total}, not “{word}”"
            raise inputs.error("outcome", message, hint)


def _outcomes(typed: str) -> list[str]:
    """Read a list of outcomes, and return each under its usual name."""
    words = [choose(word, [*_OUTCOMES, *_ALSO], "an outcome") for word in typed.replace(";", ",").split(",")]
    return [_ALSO.get(word, word) for word in words]
