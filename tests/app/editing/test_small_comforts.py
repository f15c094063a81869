"""Small things that would otherwise trip up a GM who is editing."""

from tests.app.browsing import HERO, lamp, saved, visit
from tests.app.serving import serving


def test_after_a_rename_the_next_tab_does_not_land_on_delete(page, preview):
    visit(page, preview, "edit?file=content/encounters/alley.yaml")
    page.click("#rename summary")
    page.fill("#rename input", "The Lane")
    page.keyboard.press("Enter")
    page.wait_for_selector("h1 >> text=The Lane")
    page.keyboard.press("Tab")
    assert page.text_content(":focus") == "Edit"


def test_title_and_cover_shows_the_guide(page, preview):
    visit(page, preview, "guide")
    page.get_by_role("link", name="Title and cover").click()
    page.wait_for_selector("#typed")
    assert page.get_attribute(".proof", "data-path") == "guide.pdf"


def test_a_narrow_window_keeps_the_printing_instructions(page, preview):
    page.set_viewport_size({"width": 680, "height": 800})
    visit(page, preview, "edit?file=content/encounters/alley.yaml")
    assert "stiff paper" in page.inner_text(".choice .printing")


def test_an_error_at_a_box_speaks_of_boxes(page, preview):
    file = preview.folder.write("handouts/note.yaml", "title: Note\ntext: Come.\n")
    visit(page, preview, "edit?file=content/handouts/note.yaml")
    page.fill("#box-text", "Come.\n\nGM: it is a trap")
    assert "Secret box" in page.wait_for_selector(".box[data-fault]").get_attribute("data-fault")
    file.unlink()


def test_the_warning_that_typing_is_unsaved_goes_when_the_app_is_back(page, small):
    with serving(small) as preview:
        visit(page, preview, HERO)
        preview.stop()
    lamp(page, "away")
    page.fill("#box-player", "Sam")
    page.get_by_role("button", name="Delete").click()
    page.wait_for_selector("#notice >> text=not saved yet")
    with serving(small):
        saved(page)
        page.wait_for_selector("#notice", state="hidden")


def test_a_hero_whose_import_was_undone_can_be_brought_back(page, small, tmp_path):
    (sheet := tmp_path / "party.csv").write_text("Name,Strength\nZoe Park,3\n")
    small.run("import", sheet, "--kind", "heroes", "--yes")
    small.run("undo", "zoe-park")
    with serving(small) as preview:
        visit(page, preview, "versions")
        page.get_by_role("button", name="Bring back Zoe Park").click()
        assert page.input_value("#box-strength") == "3"
