"""A spreadsheet changes only what the player has changed since its last import, as a fillable sheet does."""

import pytest

HEAD = "Name,XP,Skills\n"


def row(experience, skills="Climb 1"):
    return f'{HEAD}Zoe,{experience},"{skills}"\n'


@pytest.fixture
def zoe(gm):
    gm.take("party.csv", row(20))
    return lambda: (gm.hero("zoe").experience, gm.dots("zoe"))


@pytest.mark.parametrize(("keep", "total"), [("both", 20), ("sheet", 10), ("file", 30)])
def test_spending_on_a_row_and_an_award_meanwhile_is_a_conflict(gm, zoe, keep, total):
    gm.folder.run("award", "zoe", "--xp", 10)
    said = gm.refused("party.csv", row(10))
    assert "experience was 20 when the hero was last imported, and is now 10 on the sheet but 30" in said
    gm.take("party.csv", row(10), "--keep", keep)
    gm.take("party.csv", row(10))  # the answer is remembered
    assert zoe()[0] == total


def test_an_old_row_takes_back_nothing_and_writes_nothing(gm, zoe):
    gm.folder.run("award", "zoe", "--xp", 10)
    gm.folder.run("advance", "zoe", "Climb")
    gm.folder.run("advance", "zoe", "Sing")
    before = gm.text("characters/zoe.yaml")
    assert "stays: experience 10, Climb 2 and Sing 1" in gm.take("party.csv", row(20))
    assert gm.text("characters/zoe.yaml") == before
    gm.take("party.csv", row(20), "--keep", "sheet")
    assert zoe() == (20, {"Climb": 1})


def test_a_row_that_was_kept_up_is_followed(gm, zoe):
    gm.folder.run("award", "zoe", "--xp", 10)
    gm.take("party.csv", row(30))
    gm.take("party.csv", row(20, "Climb 2"))
    assert zoe() == (20, {"Climb": 2})


def test_a_dot_that_both_bought_is_paid_for_once(gm, zoe):
    gm.folder.run("advance", "zoe", "Climb")
    gm.take("party.csv", row(10, "Climb 2"))
    assert zoe() == (10, {"Climb": 2})


def test_undoing_an_import_forgets_what_it_listed(gm, zoe):
    gm.take("party.csv", row(10, "Climb 2"))
    gm.folder.run("undo", "zoe")
    assert zoe() == (20, {"Climb": 1})
    gm.take("party.csv", row(10, "Climb 2"))
    assert zoe() == (10, {"Climb": 2})


def test_a_history_from_0_2_0_is_wound_back_to_its_last_import(gm):
    history = "  - {imported: party.csv, created: abc}\n  - {adventure: A, one_off: true, experience: 10}\n"
    gm.folder.write(
        "characters/zoe.yaml", f"name: Zoe\nexperience: 30\nskills: {{Climb: 1}}\nhistory:\n{history}"
    )
    gm.take("party.csv", row(20))
    assert gm.hero("zoe").experience == 30
    assert "was 20 when the hero was last imported" in gm.refused("party.csv", row(10))
