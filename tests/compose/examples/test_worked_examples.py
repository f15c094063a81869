"""Worked examples, whose sums are done by the rules."""

import pytest

SPENDTHRIFT = "skill: Swim; dots: 3; dice: 4; pool: 6; hero points: 5"


def example(inputs, narration=""):
    return "::: example T\n" + inputs.replace("; ", "\n") + f"\n\n{narration}\n:::"


@pytest.mark.parametrize(
    ("inputs", "working"),
    [
        ("skill: Swim; dots: 2; dice: 7, 4; outcome: success", "11 (7 + 4), bonus +2. That is 13 against 12"),
        ("Skill: hide; Dice: 3; Total: 4", "Hide (default, the free point): bonus +1."),
        ("skill: Pick Lock; dots: 2; dice: 7; outcome: failure", "That is 10 against 12: failure."),
        ("skill: Strength; strength: 3; willpower: 2; modifier: -1; dice: 17", "modifier −1. That is 18"),
        ("skill: Latin; kind: difficult; dice: 14", "bonus −2. That is 12 against 12: success."),
        ("skill: Jump; dice: 10; consequence: 6; outcome: failure, trouble", "6: something goes wrong."),
        ("skill: Perception; dice: 12; perception: 3", "3: most of it."),
        ("skill: Hex; kind: spell; dots: 3; reach: area; dice: 10", "within 50 m. Area: 8 m²."),
        ("skill: Swim; dots: 2; dice: 14; against: difficult; opponent dice: 11", "16 against 13: a win."),
        ("skill: Hide; dice: level; against: 0; opponent dice: 9; outcome: tie", "both roll again"),
        ("skill: Hide; dice: 1 short; hero points: 1; pool: 2; left: 1", "makes it 12 against 12: success."),
        ("skill: Hide; dice: 20; reroll: 2; outcome: failure", "second roll: 2, bonus +1. That is 3"),
        (f"{SPENDTHRIFT}; outcome: refused", "refused: the ruling in force allows one"),
        ("buy: Swim; covers: 1; experience: 2; left: 2", "Bought, with 2 experience points left."),
        ("buy: Swim; dots: 2; experience: 30; cost: 2", "Bought, with 10 experience points left."),
        ("buy: Swim; dots: 3; covers: 2; outcome: refused", "No sale: that costs 30"),
        ("buy: Loop; kind: signature move; pool: 6", "Bought, with 5 hero points left."),
    ],
)
def test_the_rules_do_the_sums(press, inputs, working):
    assert working in press.read(example(inputs))


def test_a_campaigns_hero_brings_their_sheet(folder, press_with):
    folder.write("characters/ada.yaml", "name: Ada Byron\nhero_points: 4\nskills: {Pick Lock: 2}")
    words = press_with().read(example("hero: ada; skill: pick lock; dice: 8; hero points: 1"))
    assert "Ada Byron rolls 8, bonus +3." in words
    assert words.endswith("The pool is down to 3.")


def test_the_same_example_under_two_rulings(press_with):
    text = example(f"{SPENDTHRIFT}; outcome: success; left: 1")
    strict = press_with()
    strict.blocks(text)
    assert strict.problems[0].startswith("content/x.md:6: the ruling in force allows one hero point")
    assert "makes it 12" in press_with(rulings={"hero_points": "stacking"}).read(text)


@pytest.mark.parametrize(("target", "told"), [(12, "Made it with 12."), (13, "Fell.")])
def test_narration_follows_the_outcome(press_with, target, told):
    narration = "::: working\n::: if success\nMade it with :result[total].\n::: else\nFell.\n:::"
    assert (
        press_with(test={"target": target}).read(example("skill: Jump; dice: 11", narration)).endswith(told)
    )


def test_dice_in_words_suit_any_dice(press_with):
    press = press_with(test={"dice": "3d6", "target": 10})
    assert "rolls 8 (4 + 3 + 1), bonus +1. That is 9 against 10" in press.read(
        example("skill: Jump; dice: 1 short")
    )


def test_an_example_may_be_all_narration(press):
    assert press.read("::: example\nVera: I jump!\n:::") == "ExampleVera: I jump!"


@pytest.mark.parametrize(
    ("inputs", "line", "complaint"),
    [
        ("skill: Hide; dice: 3; outcome: success", 4, "“failure” with a total of 4, not “success”"),
        ("skill: Hide; dice: 3; total: 5", 4, "“total” is 4, not 5"),
        ("skill: Hide; dice: 11, 4", 3, "2d10 cannot show 11, 4"),
        ("skill: Hide", 1, "has no “dice”"),
        ("skill: Hide; dise: 3", 3, "did you mean “dice”?"),
        ("skill: Hide; dice: 3; dice: 4", 4, "given twice"),
        ("skill: Hyde; dice: 3", 2, "did you mean “Hide”?"),
        ("skill: Hide; kind: untrained; dice: 3", 3, "is “default” here"),
        ("skill: Hide; dots: 10; dice: 3", 3, "give 9 at most"),
        ("hero: nobody; skill: Hide; dice: 3", 2, "is not a hero of this campaign"),
        ("skill: Strength; dice: 3", 2, "rests on the attributes"),
        ("skill: Hide; dice: 3; opponent dice: 4", 4, "without “against”"),
        ("buy: Swim; covers: 1; dice: 3", 4, "no place in a purchase"),
        ("buy: Swim; experience: 5; outcome: bought", 4, "“refused”, not “success”"),
    ],
)
def test_a_wrong_example_fails_at_its_line(press, inputs, line, complaint):
    press.blocks(example(inputs, "::: working\n::: if success\n:result[total]\n:::"))
    (problem,) = press.problems
    assert problem.startswith(f"content/x.md:{line}: ")
    assert complaint in problem
