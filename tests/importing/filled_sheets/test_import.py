"""A player's changes, typed and clicked in a real viewer, reach the character's file."""

from pathlib import Path

import pytest

from generator.model.heroes.character import SignatureMove, Skill
from tests.importing.filled_sheets.conftest import ADA
from tests.importing.filled_sheets.viewer import dots

NEW_HERO = {
    "name": "Łucja Наташа",
    "player": "No",
    "speciality": "Academic",
    "archetype": "R&D <Boss> #1",
    "strength": " 2 ",
    "willpower": "4",
    "wounds": "8",
    "hero_points": "5",
    "story": "Born in Łódź.\n\nNever *quite* left.",
    "tie_new_1": "Ada owes me.",
    "disability": "Lame",
    "equipment_new_1": "007",
    "equipment_new_3": "Lamp, dented",
    "notes": "Ask: why?",
    "skill_new_1_name": "Sling",
    "skill_new_1_damage": "1",
    "move_new_1_name": "Ricochet",
    "move_new_1_master_skill": "sling",
    "power_new_1_name": "Moth",
    "power_new_1_text": "It listens.",
    "power_new_1_limits": "Lamps.",
    "power_new_2_name": "Ray",
    "power_new_3_name": "Hex",
}
NEW_TICKS = [
    *dots("skill_new_1", 1, 2, 3),
    *dots("default_pick_lock", 1),
    *(tick for row in (1, 2, 3) for tick in dots(f"power_new_{row}", 1)),
    *("skill_new_1_ranged_1", "power_new_1_gadget_1", "power_new_2_science_1", "power_new_3_magic_1"),
    *("power_new_2_area_1", "power_new_2_ranged_1", "power_new_2_sustained_1", "track_wounds_1"),
]


def test_only_the_changed_lines_change(table):
    output = table.take(table.returned(*dots("skill_2", 3), experience=2, player="Sam"))
    changed = ADA.replace("Climb: 2", "Climb: 3").replace("experience: 12", "experience: 2")
    assert table.above_history.replace("player: Sam\n", "") == changed
    assert table.hero().player == "Sam"
    assert "Climb, dots: 2 -> 3" in output
    assert "The new dots cost 20 experience, but the sheet takes off 10." in output


@pytest.mark.parametrize("saved", ["now", "format 1"])
def test_a_blank_gives_a_whole_hero(table, saved):
    """Import a kept file with the same answers too. Never remake that file: players hold forms like it."""
    kept = Path(__file__).with_name("format-1.pdf")
    sheet = table.returned(*NEW_TICKS, form="blank", **NEW_HERO) if saved == "now" else kept
    assert "a new hero, Łucja Наташа" in table.take(sheet)
    assert table.hero("lucja-наташа").model_dump(
        exclude_defaults=True, exclude={"id", "place", "history"}
    ) == {
        "name": "Łucja Наташа",
        "player": "No",
        "speciality": "Academic",
        "archetype": "R&D <Boss> #1",
        "strength": 2,
        "willpower": 4,
        "wounds": 8,
        "hero_points": 5,
        "skills": {"Sling": {"dots": 3, "reach": "ranged", "damage": "1"}, "Pick Lock": {"dots": 1}},
        "gadgets": {"Moth": {"dots": 1, "text": "It listens.", "limits": "Lamps."}},
        "weird_science": {"Ray": {"dots": 1, "reach": "area", "sustained": True}},
        "spells": {"Hex": {"dots": 1}},
        "signature_moves": {"Ricochet": {"dots": 1, "skill": "Sling"}},
        "equipment": ("007", "Lamp, dented"),
        "disability": "Lame",
        "background": "Born in Łódź.\n\nNever *quite* left.",
        "ties": ("Ada owes me.",),
        "notes": "Ask: why?",
    }
    assert "no changes" in table.take(sheet)


def test_a_new_file_holds_only_what_was_typed_and_a_slip_is_pointed_out(table):
    sheet = table.returned(*dots("skill_new_1", 1), form="blank", name="Kit", skill_new_1_name="Pick Locks")
    assert "it is very like “Pick Lock”" in table.take(sheet)
    table.file = table.file.with_name("kit.yaml")
    assert table.above_history == "name: Kit\nskills:\n  Pick Locks: 1\n"


def test_a_kept_sheet_that_pdfjs_saved(table):
    """Import Ada's sheet in format 1, as filled in with Firefox's viewer. Never remake this file."""
    table.take(Path(__file__).with_name("format-1-pdfjs.pdf"))
    changed = ADA.replace("{dots: 1, reach", "{dots: 2, reach").replace("experience: 12", "experience: 2")
    assert table.above_history.replace("player: Żaneta Ψ Юля\n", "") == changed.replace(
        "early", "early, or late"
    )
    assert table.hero().player == "Żaneta Ψ Юля"


def test_tracks_and_derived_numbers_are_never_imported(table):
    sheet = table.returned("track_wounds_1", "track_piercing_2", "track_hero_points_1", essence=9)
    output = table.take(sheet)
    assert "no changes" in output
    assert "The rules work out essence" in output
    assert table.text == ADA


def test_a_second_import_changes_nothing(table):
    sheet = table.returned(
        *dots("skill_new_1", 1),
        skill_new_1_name="Swim",
        skill_1_name="Pilot",
        skill_2_name="",
        equipment_new_1="Rope",
        equipment_2="Dark goggles",
        story="Found.",
    )
    table.take(sheet)
    once, ada = table.text, table.hero()
    assert list(ada.skills) == ["Pilot", "Flare Pistol", "Hide", "Swim"]
    assert (ada.equipment, ada.background) == (("Rope", "Dark goggles", "Rope"), "Found.")
    assert "no changes" in table.take(sheet)
    assert table.text == once


def test_a_move_follows_its_renamed_master_and_keeps_what_the_form_lacks(table):
    table.take(table.returned(skill_1_name="Pilot", move_1_name="Loop"))
    assert table.hero().signature_moves == {"Loop": SignatureMove(skill="Pilot", dots=1, damage="3")}


def test_a_row_may_move_and_a_power_may_change_its_kind(table):
    ticks = [*dots("skill_new_1", 1, 2), "power_1_magic_1", "power_1_gadget_1"]
    spell = table.hero().spells["Dead Air"]
    table.take(table.returned(*ticks, skill_2_name="", skill_new_1_name="Climb"))
    ada = table.hero()
    assert list(ada.skills) == ["Fly", "Climb", "Flare Pistol", "Hide"]
    assert (ada.spells, dict(ada.gadgets["Dead Air"])) == ({}, dict(spell))


def test_skills_that_everyone_has(table):
    table.take(table.returned(*dots("default_hide", 1), *dots("skill_new_1", 1), skill_new_1_name="BRAWL"))
    skills = table.hero().skills
    assert ("Hide" in skills, skills["Brawl"]) == (False, Skill(dots=1))


def test_it_asks_first(table):
    sheet = table.returned(wounds=8)
    assert "wounds: 7 -> 8" in table.run("import", sheet, "--dry-run", "--yes").output
    assert "Nothing was written" in table.run("import", sheet, input="n\n").output
    assert "--yes" in table.run("import", sheet, input="", status=1).output
    assert table.text == ADA
    table.run("import", sheet, input="y\n")
    assert table.hero().wounds == 8


def test_several_sheets_at_once(table):
    first, second = table.returned(wounds=8), table.returned(strength=3)
    assert "wounds was 7" in table.refuses(first, second, table.returned(wounds=9))
    table.take(first, second, first, table.returned(form="blank", name="CON"))
    assert (table.hero().wounds, table.hero().strength) == (8, 3)
    assert len(table.files()) == 2


@pytest.mark.parametrize(
    ("ticks", "typed", "message"),
    [
        (dots("skill_2", 5), {}, "the dots of “Climb” have a gap"),
        (dots("skill_1", 1), {}, "the dots of “Fly” have a gap"),
        ([], {"wounds": "lots"}, "wounds must be a number, not “lots”"),
        ([], {"experience": "-5"}, "experience cannot be -5"),
        ([], {"strength": "5000"}, "the limit is 1,000"),
        ([], {"name": " "}, "the hero has no name"),
        (dots("skill_new_2", 1), {}, "spare skill row 2 is filled in, but has no name"),
        ([], {"skill_new_1_name": "climb"}, "“climb” stands in two rows"),
        ([], {"power_new_1_name": "Zap"}, "“Zap” is marked as no kind of power"),
        (["power_1_gadget_1"], {}, "more than one kind of power"),
        ([], {"move_new_1_name": "Leap"}, "“Leap” has no master skill"),
        ([], {"move_1_master_skill": "Clim"}, "did you mean “Climb”?"),
        ([], {"skill_1_name": ""}, "“Barrel Roll” hangs from “Fly”"),
        (dots("skill_new_1", *range(1, 11)), {"skill_new_1_name": "Ride"}, "the most is 9"),
    ],
)
def test_what_is_unclear_is_named_and_nothing_is_written(table, ticks, typed, message):
    assert message in table.refuses(table.returned(*ticks, player="Sam", **typed))
