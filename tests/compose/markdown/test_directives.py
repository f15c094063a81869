"""The directives that put the rules' values, conditions and boxes into Markdown."""

import pytest

from tests.pdfs import text_of


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (":rule[test.dice] for :rule[Test.Target]", "2d10 for 12"),
        (":rule[test.target]. Not a list.", "12. Not a list."),
        (":rule[skills.default]", "Hide, Perception, Pick Lock and Search"),
        (":signed[challenges.very difficult] :rule[skills.difficult]", "+4 −2"),
        (":chance[+2] :chance[−2] :needs[2]", "64% 28% 10"),
        (":chance[0 with a hero point] :chance[2 against difficult]", "75% 50%"),
        (":span[trouble] :span[most]", "6 3–4"),
        (":cost[new], :cost[3], :count[skills.max_dots, dot]", "1 cover, 3 covers, 10 dots"),
    ],
)
def test_values(press, typed, printed):
    assert press.read(typed) == printed


def test_values_follow_the_campaign_and_stay_text(press_with):
    press = press_with(test={"target": 11}, skills={"default": ["*R&D* [x](y)"]})
    assert press.read(":chance[0] :rule[skills.default]") == "55% *R&D* [x](y)"


@pytest.mark.parametrize(("tie", "word"), [("reroll", "again"), ("hero", "win"), ("opponent", "lose")])
def test_text_depends_on_a_ruling(press_with, tie, word):
    text = (
        "You\n::: if rulings.contest_tie is reroll\nagain\n::: else if rulings.contest_tie is hero\nwin\n"
        "::: else\nlose\n:::\nthen."
    )
    assert press_with(rulings={"contest_tie": tie}).blocks(text) == f"<p>You {word} then.</p>"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("skills.default has pick lock", True),
        ("not skills.default has Ride", True),
        ("test.target is not 12", False),
        ("test.dice.count is above 1", True),
        ("skills.level_names", False),
    ],
)
def test_conditions(press, condition, holds):
    assert press.read(f"::: if {condition}\n::: sidebar yes\n:::\n:::") == ("yes" if holds else "")


def test_a_callout_may_stand_in_a_list(press):
    assert press.blocks("- a\n  ::: story\n  b\n  :::\n- c") == (
        '<ul><li>a<box class="callout story"><p class="callout-title">The story so far</p><p>b</p></box></li>'
        "<li>c</li></ul>"
    )


def test_a_table_is_the_cheat_sheets(press):
    assert "a table top" in press.read("Text\n::: table dots")
    assert "2 · partial view · a room" in press.inline("::: table dots").replace("</strong>", "")


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (":rule[test.targit]", "did you mean “target”?"),
        (":rule[test.__class__]", "is not in test"),
        (":rule[test.target.real]", "has no part called"),
        (":rule[model_config]", "is not in the rules"),
        (":rule[test]", "has several parts"),
        (":chanse[2]", "did you mean “chance”?"),
        (":signed[test.dice]", "is not a number"),
        (":cost[10]", "no skill goes past"),
        (":result[total]", "outside a worked example"),
        (":rule[test.\ntarget]", "not closed on its line"),
        ("::: table laddr", "did you mean “ladder”?"),
        ("::: sidbar\n:::", "did you mean “sidebar”?"),
        ("::: sidebar", "never closed"),
        ("::: if rulings.hero_points is stackng\n:::", "did you mean “stacking”?"),
        ("::: else", "follows no"),
        ("::: working", "no working"),
        (":::", "closes nothing"),
    ],
)
def test_a_mistake_is_named_at_its_line(press, typed, complaint):
    press.blocks(f"One.\n\n{typed}")
    (problem,) = press.problems
    assert problem.startswith("content/x.md:3: ")
    assert complaint in problem


@pytest.mark.parametrize("lead", ["> ", ">", "> > ", "  > ", "> [!note]\n> "])
def test_a_condition_works_in_a_quotation(press, lead):
    first, _, mark = lead.rpartition("\n")
    lines = ["::: if test.target is 12", "yes", "::: else", "no", ":::", "on"]
    assert press.read("\n".join([first, *(mark + line for line in lines)])).removeprefix("Note") == "yes on"


def test_a_condition_works_in_a_list(press):
    assert press.read("- ::: if test.target is 3\n  no\n  ::: else\n  yes\n  :::\n- on") == "yeson"
    assert [item.text for item in press.tree.iter("li")] == ["yes", "on"]


def test_boxes_and_tables_work_in_a_quotation(press):
    lines = ["::: example", "name: Vera", "skill: Hide", "dice: 7, 4", "", "> It is :result[rolled].", ":::"]
    press.read("\n".join(f"> {line}" for line in [*lines, "::: table ladder", "After."]))
    (quotation,) = press.tree[0]
    assert [block.tag for block in quotation] == ["box", "table", "p"]
    assert quotation.findtext("box/blockquote/p") == "It is 11."


def test_the_figure_of_a_sheet_keeps_its_words_whole_on_a_card(folder):
    folder.write("encounters/lesson.md", "# Lesson\n\n::: figure sheet")
    folder.run("build", "cards")
    words = set(text_of(folder.output / "cards.pdf").lower().split())
    assert {"speciality", "archetype", "strength", "willpower", "resistance", "points", "chance"} <= words
