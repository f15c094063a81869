"""A sheet is merged, or asked about, when the GM has changed the hero's file since it was made."""

import pytest

from tests.importing.filled_sheets.viewer import dots
from tests.pdfs import text_of


def test_a_stale_sheet_undoes_nothing(table):
    table.run("award", "ada", "--adventure", "The Moth")
    table.run("advance", "ada", "Climb")
    table.edit("Goggles]", "Goggles, Map]")
    table.edit("never", "seldom")
    table.take(table.returned(equipment_1="", equipment_new_1="Lamp", player="Sam"))
    ada = table.hero()
    assert (ada.experience, ada.skills["Climb"].dots, len(ada.history)) == (2, 3, 3)
    assert ada.equipment == ("Goggles", "Map", "Lamp")
    assert "**seldom**" in ada.background
    assert ada.secret == "Her licence is forged."


@pytest.mark.parametrize(("keep", "left"), [("sheet", 2), ("file", 22), ("both", 12)])
def test_experience_that_both_changed(table, keep, left):
    table.run("award", "ada", "--adventure", "The Moth")
    sheet = table.returned(experience=2, player="Sam")
    refusal = table.refuses(sheet)
    assert (
        "experience was 12 when the sheet was made, and is now 2 on the sheet but 22 in the file" in refusal
    )
    assert "leave 12" in refusal
    table.take(sheet, "--keep", keep)
    assert (table.hero().experience, table.hero().player) == (left, "Sam")


def test_an_award_that_restores_the_old_total_is_not_spent_again(table):
    sheet = table.returned(experience=2)
    table.take(sheet)
    table.run("award", "ada", "--adventure", "The Moth")
    assert table.hero().experience == 12
    assert "no changes" in table.take(sheet)
    assert "conflict: experience" in table.refuses(table.returned(experience=7))


def test_keeping_both_twice_spends_once(table):
    table.run("award", "ada", "--adventure", "The Moth", "--xp", 3)
    sheet = table.returned(experience=2)
    for _ in range(2):
        table.take(sheet, "--keep", "both")
        assert table.hero().experience == 15


def test_the_same_change_on_both_sides_is_no_conflict(table):
    table.run("advance", "ada", "Flare Pistol")
    assert "no changes" in table.take(table.returned(*dots("skill_3", 2), experience=2))


def test_the_same_points_spent_on_different_things_are_a_conflict(table):
    table.run("advance", "ada", "Flare Pistol")
    sheet = table.returned(*dots("default_search", 1), experience=2)
    assert "conflict: experience has gone from 12 to 2" in table.refuses(sheet)


def test_one_hero_point_buys_no_two_moves(table):
    points = table.hero().hero_points
    table.run("advance", "ada", "Loop", "--signature", "Climb")
    move = {"move_new_1_name": "Dive", "move_new_1_master_skill": "Climb", "hero_points": points - 1}
    sheet = table.returned(*dots("move_new_1", 1), **move)
    assert "conflict: hero points" in table.refuses(sheet)
    table.take(sheet, "--keep", "both")
    assert table.hero().hero_points == points - 2


def test_a_players_lines_stay_lines(table):
    sheet = table.returned(notes="Owes Gus $5\nAllergic to cats")
    table.take(sheet)
    assert table.hero().notes == "Owes Gus $5\n\nAllergic to cats"
    assert "no changes" in table.take(sheet)


def test_a_player_may_write_of_a_secret(table):
    table.take(table.returned(notes="Secret: afraid of cats"))
    table.run("build", "sheets")
    assert "Secret: afraid of cats" in text_of(table.folder.output / "sheets/ada.pdf")


def test_what_would_stop_a_build_is_named_at_once(table):
    assert "no font has “李”" in table.take(table.returned(player="李"))


@pytest.mark.parametrize(
    ("edit", "ticks", "typed", "message"),
    [
        (("Climb: 2", "Climb: 4"), dots("skill_2", 3), {}, "Climb, dots was 2"),
        (("Climb: 2", "Climb: 4"), [], {"skill_2_name": ""}, "“Climb” is gone from the sheet"),
        (("Climb: 2", "Scale: 2"), dots("skill_2", 3), {}, "is gone from the file"),
        (("Hide: 1", "Swim: 2"), dots("skill_new_1", 1), {"skill_new_1_name": "swim"}, "Swim, dots was 0"),
        (("Rope,", "Short rope,"), [], {"equipment_1": "Long rope"}, "“Rope” has become “Long rope”"),
        (("never", "seldom"), [], {"story": "Found."}, "story was"),
    ],
)
def test_a_conflict_is_named_until_the_gm_settles_it(table, edit, ticks, typed, message):
    table.edit(*edit)
    edited, sheet = table.text, table.returned(*ticks, **typed)
    assert message in table.refuses(sheet)
    assert message in table.refuses(sheet, "--keep", "both")
    table.take(sheet, "--keep", "file")
    assert table.text == edited
    table.take(sheet, "--keep", "sheet")
    assert table.text != edited
    assert "no changes" in table.take(sheet)


def test_a_renamed_file_is_found_by_the_heros_name(table):
    table.file = table.file.rename(table.file.with_name("quill.yaml"))
    table.take(table.returned(wounds=8))
    assert table.hero("quill").wounds == 8


def test_a_deleted_hero_comes_back_only_when_asked_for(table):
    ada, sheet = table.hero(), table.returned(wounds=8)
    table.file.unlink()
    assert "is not in this campaign" in table.refuses(sheet)
    table.take(sheet, "--as", "ada")
    back = table.hero()
    assert (back.wounds, back.skills, back.background) == (8, ada.skills, ada.background)


def test_a_blank_never_joins_a_namesake_unasked(table):
    sheet = table.returned(form="blank", name="ada quill", player="Kit")
    assert "there is already a hero called “Ada Quill”" in table.refuses(sheet)
    table.take(sheet, "--as", "other-ada")
    assert (table.hero().player, table.hero("other-ada").player) == ("", "Kit")
