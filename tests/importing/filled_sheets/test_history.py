"""An import is in the history: it is undone whole, and no change is counted twice."""

from pathlib import Path

import pytest

from generator.changes.edits.patch import as_data
from tests.importing.filled_sheets.conftest import ADA
from tests.importing.filled_sheets.viewer import dots, fill, widgets
from tests.pdfs import text_of

SEARCH, RIDE = dots("default_search", 1), dots("untrained_ride", 1)


def fresh_form(table):
    table.run("build", "fillable")
    return table.folder.output / "fillable/ada.pdf"


def filled_in(table, form, *click, **typed):
    table.count += 1
    return fill(form, table.folder.root / f"back-{table.count}.pdf", click, **typed)


@pytest.mark.parametrize(("first", "second"), [(SEARCH, RIDE), ([], [])])
def test_a_form_that_comes_back_twice_is_charged_only_for_what_is_new(table, first, second):
    table.edit("experience: 12", "experience: 30")
    form = fresh_form(table)
    table.run("award", "ada", "--adventure", "The Moth")
    once = filled_in(table, form, *first, experience=20)
    twice = filled_in(table, once, *second, experience=10)
    for sheet, left in [(once, 30), (twice, 20), (twice, 20), (once, 20)]:
        table.take(sheet, "--keep", "both")
        assert table.hero().experience == left
    for left in (30, 40):
        table.run("undo", "ada")
        assert table.hero().experience == left
    table.take(once, twice, "--keep", "both")
    assert table.hero().experience == 20


def test_a_conflict_that_was_settled_is_not_raised_again(table):
    table.edit("experience: 12", "experience: 30")
    form = fresh_form(table)
    table.run("award", "ada", "--xp", 5)
    table.take(once := filled_in(table, form, *SEARCH, experience=20, notes="One"), "--keep", "both")
    table.take(filled_in(table, once, *RIDE, experience=10, notes="Two"))
    assert (table.hero().experience, table.hero().notes) == (15, "Two")


@pytest.mark.parametrize("ticks", [SEARCH, []])
@pytest.mark.parametrize("then", [[], [("award", "ada", "--xp", 10), ("advance", "ada", "Brawl")]])
def test_points_whose_award_was_undone_buy_nothing(table, ticks, then):
    table.run("award", "ada", "--adventure", "The Moth")
    sheet = filled_in(table, fresh_form(table), *ticks, experience=12)
    for command in [("undo", "ada"), *then]:
        table.run(*command)
    assert "conflict: experience has gone from 22 to 12" in table.refuses(sheet)
    table.take(sheet, "--keep", "both")
    assert table.hero().experience == 2


def test_a_dot_that_both_bought_is_paid_for_once(table):
    table.run("award", "ada", "--adventure", "The Moth")
    table.run("advance", "ada", "Search")
    assert "no changes" in table.take(table.returned(*SEARCH, experience=2))
    assert table.hero().experience == 12


def test_a_gift_on_both_sides_does_not_pay_for_another_dot(table):
    table.edit("Hide: 1", "Hide: 1\n  Ride: 1")
    table.take(table.returned(*RIDE, *SEARCH, experience=2))
    assert table.hero().experience == 2


def test_two_copies_of_a_form_do_not_spend_the_same_points(table):
    table.take(table.returned(*SEARCH, experience=2))
    assert "conflict: experience" in table.refuses(table.returned(*RIDE, experience=2))
    assert "lacks changes that were imported from back-1.pdf" in table.take(table.returned(wounds=8))
    assert (table.hero().experience, table.hero().skills["Search"].dots) == (2, 1)


def test_an_older_copy_gives_no_points_back_unasked(table):
    table.take(table.returned(experience=2))
    assert "so this may be an older copy" in table.refuses(table.returned(experience=7))


def test_a_player_may_take_back_a_line_on_the_same_form(table):
    table.take(once := table.returned(player="Sam", equipment_new_1="Lamp"))
    table.take(filled_in(table, once, equipment_new_1=""))
    assert table.hero().equipment == ("Rope", "Goggles")


def test_an_import_that_clears_the_story_is_undone_and_the_award_stays(table):
    table.run("award", "ada", "--adventure", "The Moth")
    before = table.hero()
    table.take(table.returned(story=""))
    assert table.hero().background == ""
    assert table.run("undo", "ada").stdout == "Ada Quill: took back the import of back-1.pdf.\n"
    assert as_data(table.hero()) == as_data(before)


def test_every_kind_of_change_is_undone(table):
    typed = {"name": "Ada Q", "hero_points": "", "experience": 2, "skill_1_name": "Pilot", "skill_2_name": ""}
    typed |= {"equipment_1": "", "tie_new_1": "Kit, too.", "story": "Found.\nTwice.", "power_1_text": "Hush."}
    before = table.hero()
    table.take(sheet := table.returned(*SEARCH, "power_1_magic_1", "power_1_gadget_1", **typed))
    imported = table.hero()
    table.run("undo", "ada")
    assert as_data(table.hero()) == as_data(before)
    assert list(table.hero().skills) == list(before.skills)
    table.take(sheet)
    assert as_data(table.hero()) == as_data(imported)


def test_undo_keeps_later_edits_by_hand_or_stops_at_them(table):
    table.take(table.returned(*dots("skill_2", 3), equipment_1="Cord", wounds=8))
    for old, new in [
        ("  Fly: 3\n", "  Fly: 4\n"),
        ("Goggles]", "Goggles, Map]"),
        ("\nwounds: 8", "\nwounds: 9"),
    ]:
        table.file.write_text(table.text.replace(old, new, 1), "utf-8")
    assert "has had “wounds” edited since" in table.run("undo", "ada", status=1).stderr
    table.edit("\nwounds: 9", "\nwounds: 8")
    table.run("undo", "ada")
    assert table.text == ADA.replace("Fly: 3", "Fly: 4").replace("Goggles]", "Goggles, Map]")


def test_undoing_a_new_hero_deletes_the_file_unless_it_has_been_edited(table):
    table.take(table.returned(*SEARCH, form="blank", name="Kit", story="Young.\n\nBold."))
    table.file = table.file.with_name("kit.yaml")
    table.run("award", "kit", "--xp", 3)
    table.run("undo", "kit")
    made = table.text
    for edit in ("secret: A spy.\n", "# Ask Sam\n"):
        table.file.write_text(made + edit, "utf-8")
        assert "has been edited since" in table.run("undo", "kit", status=1).stderr
    table.file.write_text(made, "utf-8")
    assert "Deleted content/characters/kit.yaml" in table.run("undo", "kit").stdout
    assert not table.file.exists()


def test_a_blank_that_comes_back_again_is_charged_for_what_is_new(table):
    table.take(once := table.returned(*SEARCH, form="blank", name="Kit", experience=15))
    table.run("award", "kit", "--xp", 3)
    table.take(filled_in(table, once, *RIDE, experience=5), "--as", "kit", "--keep", "both")
    assert table.hero("kit").experience == 8


def test_a_form_of_the_first_release_that_it_imported_is_not_counted_again(table):
    table.edit("{dots: 1, reach", "{dots: 2, reach")
    table.edit("experience: 12", "experience: 2")
    table.run("award", "ada", "--adventure", "The Moth")
    table.take(Path(__file__).with_name("format-1-pdfjs.pdf"), "--keep", "both")
    assert table.hero().experience == 12


@pytest.mark.parametrize(
    ("meanwhile", "status"), [(("award", "ada", "--xp", 1), 0), (("advance", "ada", "Search"), 1)]
)
def test_only_what_the_gm_agreed_to_is_written(table, monkeypatch, meanwhile, status):
    monkeypatch.setattr("click.confirm", lambda question: table.run(*meanwhile))
    table.run("import", table.returned(*SEARCH, wounds=8), status=status)
    ada = table.hero()
    assert (ada.experience, ada.wounds) == ((2, 7) if status else (13, 8))


def test_replaced_words_reach_no_player(table):
    table.take(table.returned(story="Found."))
    table.folder.write("../templates/aids/leak.xml.j2", LEAK)
    table.run("build", "leak", "fillable", "service-record")
    assert "back-1.pdf" in text_of(table.folder.output / "leak/ada.pdf")
    for path in table.folder.output.rglob("ada*.pdf"):
        assert "only early" not in text_of(path) + str(widgets(path))
    assert "Brought the sheet up to date" in text_of(next(table.folder.output.rglob("extras/**/*ada*.pdf")))


LEAK = """\
{#
about: What the history holds
for: character
#}
{% import "macros/page.xml.j2" as page %}
{% call page.document("Leak") %}{% call page.framed("leak", "Leak", "sheet") %}
{% for change in character.history %}<p>{{ change.imported }} {{ change.before }} {{ change }}</p>{% endfor %}
{% endcall %}{% endcall %}
"""


def test_points_that_the_first_release_may_have_imported_are_a_conflict(table):
    table.edit("{dots: 1, reach", "{dots: 2, reach")
    table.edit("experience: 12", "experience: 2")
    table.run("award", "ada", "--adventure", "The Moth")
    old = Path(__file__).with_name("format-1-pdfjs.pdf")
    table.edit("experience: 12", "experience: 11")  # the sheet had come back with 1 left
    said = table.refuses(filled_in(table, old, experience=0), "--keep", "both")
    assert "experience has changed in the file by -1 outside its history" in said
    assert "write 10 in the file if so, or 9 if not" in said


@pytest.mark.parametrize("row_came_first", [True, False])
def test_dots_bought_on_a_form_outlast_an_old_spreadsheet(table, row_came_first):
    old_row = table.folder.root / "party.csv"
    old_row.write_text('Name,Player,XP,Skills\nAda Quill,Sam,12,"Fly 3, Climb 2, Flare Pistol 1, Hide 1"\n')
    if row_came_first:
        table.take(old_row)
    table.take(table.returned(*SEARCH, experience=2))
    table.take(old_row)
    assert (table.hero().experience, table.hero().skills["Search"].dots) == (2, 1)
