"""Two tabs, an outside edit, a reload and a restart."""

import re

import pytest

from tests.app.browsing import HERO, eventually, lamp, saved, visit, write
from tests.app.serving import VERA, serving

SAVES = re.compile(r"/edit\?")
NOTE = "edit?file=content/handouts/note.md"
TEXT = "\ufeff---\r\ntitle: Note  # urgent\r\n---\r\nCome alone.\r\n"


def kept(folder):
    return " ".join(
        path.read_text("utf-8") for path in folder.root.glob("content/.deleted/**/*.*") if path.is_file()
    )


def hold_back_saves(page):
    page.route(SAVES, lambda route: route.abort() if route.request.method == "POST" else route.continue_())


def test_a_second_tab_follows_the_first_and_line_ends_and_comments_stay(page, preview):
    file, other = preview.folder.write("handouts/note.md", TEXT), page.context.new_page()
    visit(page, preview, NOTE)
    visit(other, preview, NOTE)
    write(page, "Bring rope.\n")
    other.wait_for_selector(".cm-content >> text=Bring rope.")
    write(other, "And cake.")
    page.wait_for_selector(".cm-content >> text=And cake.")
    assert file.read_bytes() == f"{TEXT}Bring rope.\r\nAnd cake.".encode()


@pytest.mark.parametrize(
    ("button", "winner", "loser"), [("mine", "Rope.", "Cake."), ("theirs", "Cake.", "Rope.")]
)
def test_two_tabs_that_disagree_are_asked_and_neither_is_lost(page, preview, button, winner, loser):
    file, other = preview.folder.write("handouts/note.md", TEXT), page.context.new_page()
    visit(page, preview, NOTE)
    visit(other, preview, NOTE)
    hold_back_saves(page)
    write(page, "Rope.")
    write(other, "Cake.")
    saved(other)
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
    assert page.locator(".differences li").first.inner_text().endswith("Cake.")
    assert file.read_text("utf-8").endswith("Cake.")
    before = kept(preview.folder).count(loser)
    page.click(f"[data-keep={button}]")
    saved(page)
    assert file.read_text("utf-8").endswith(winner)
    assert page.inner_text(".cm-content").endswith(winner)
    assert kept(preview.folder).count(loser) == before + 1


def test_keeping_my_side_of_a_hero_keeps_an_award_that_came_meanwhile(page, preview):
    visit(page, preview, HERO)
    hold_back_saves(page)
    page.fill("#box-player", "Sam")
    preview.folder.run("award", "vera", "--xp", "7")
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
    page.click("[data-keep=mine]")
    saved(page)
    text = (preview.folder.root / "content/characters/vera.yaml").read_text()
    assert all(words in text for words in (VERA, "\nexperience: 7", "player: Sam"))
    assert page.input_value("#box-experience") == "7"


def test_what_is_typed_before_the_scripts_have_loaded_is_saved_and_nothing_else_is(page, preview):
    file, waiting = preview.folder.write("characters/vera.yaml", VERA), []
    page.route("**/typing.js", lambda route: waiting.append(route))
    page.goto(preview.address + HERO, wait_until="commit")
    page.locator("#box-player").evaluate("box => box.value = 'Early'")
    eventually(page, lambda: waiting)[0].continue_()
    saved(page)
    assert file.read_text() == f"{VERA}player: Early\n"


def test_typing_survives_a_reload(page, preview):
    file = preview.folder.write("handouts/note.md", TEXT)
    visit(page, preview, NOTE)
    hold_back_saves(page)
    write(page, "Unsent.")
    page.wait_for_selector("#saved[data-state=kept]")
    page.goto("about:blank")
    page.unroute(SAVES)
    assert "Unsent" not in file.read_text("utf-8")
    visit(page, preview, NOTE)
    page.wait_for_selector(".cm-content >> text=Unsent.")
    assert file.read_text("utf-8").endswith("Unsent.")


def test_typing_survives_a_stopped_server_and_a_closed_tab(page, small):
    note, hero, other = (
        small.write("handouts/note.md", TEXT),
        small.root / "content/characters/vera.yaml",
        page.context.new_page(),
    )
    with serving(small) as preview:
        visit(page, preview, NOTE)
        visit(other, preview, HERO)
        preview.stop()
    lamp(page, "away")
    write(page, "Typed off the air.")
    other.fill("#box-player", "Sam")
    other.wait_for_selector("#saved[data-state=kept]")
    other.close()
    with serving(small) as preview:
        eventually(page, lambda: "Typed off the air." in note.read_text("utf-8"))
        page.goto(preview.address, wait_until="commit")  # which is where `serve` opens
        eventually(page, lambda: "player: Sam" in hero.read_text())


def test_every_closed_tabs_typing_is_saved_when_the_page_next_opens(page, small):
    with serving(small) as preview:
        for hero in ("vera", "gus"):
            visit(tab := page.context.new_page(), preview, HERO.replace("vera", hero))
            hold_back_saves(tab)
            tab.fill("#box-player", "Sam")
            tab.wait_for_selector("#saved[data-state=kept]")
            tab.close()
        page.goto(preview.address, wait_until="commit")
        files = list(small.root.glob("content/characters/*"))
        eventually(page, lambda: ["player: Sam" in file.read_text() for file in files] == [True, True])


def test_typing_into_a_file_that_was_deleted_elsewhere_can_be_kept(page, preview):
    file = preview.folder.write("sessions/gone.md", "# Gone\n")
    visit(page, preview, "edit?file=content/sessions/gone.md")
    hold_back_saves(page)
    write(page, "Still here.")
    file.unlink()
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
    page.click("[data-keep=mine]")
    saved(page)
    assert file.read_text() == "# Gone\nStill here."


def test_a_text_that_was_typed_over_can_be_brought_back_but_a_correction_leaves_no_copy(page, small):
    file = small.write("sessions/note.md", text := "Come alone, and tell nobody. " * 5)
    with serving(small) as preview:
        visit(page, preview, "edit?file=content/sessions/note.md")
        write(page, "Please.")
        page.keyboard.press("Backspace")
        saved(page)
        assert not kept(small)
        page.keyboard.press("Control+a")
        page.keyboard.type("x")
        eventually(page, lambda: file.read_text() == "x")
        saved(page)
        visit(page, preview, "deleted")
        page.get_by_role("button", name="Bring back Note").click()
        page.wait_for_selector(".cm-content >> text=Please")
    assert file.read_text() == f"{text}Please"
