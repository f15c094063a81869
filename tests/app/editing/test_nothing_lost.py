"""Typing survives a second tab, an outside editor, a reload and a restart."""

import re

import pytest

from generator.changes.versions.store import histories
from tests.app.browsing import HERO, editor_text, eventually, lamp, saved, type_keys, visit, write
from tests.app.serving import VERA, serving

SAVES = re.compile(r"/edit\?")
NOTE = "edit?file=content/handouts/note.md"
TEXT = "\ufeff---\r\ntitle: Note  # urgent\r\n---\r\nCome alone.\r\n"


def kept(folder):
    """Return the texts of all the versions that are kept, as one text."""
    return " ".join(version.text() for history in histories(folder.root) for version in history.versions())


def hold_back_saves(page):
    page.route(SAVES, lambda route: route.abort() if route.request.method == "POST" else route.continue_())


def lose_answer(route):
    route.fetch()
    route.abort()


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
    assert page.inner_text(".clashes .theirs").endswith("Cake.")
    assert file.read_text("utf-8").endswith("Cake.")
    page.click(f"[data-keep={button}]")
    saved(page)
    assert file.read_text("utf-8").endswith(winner)
    assert page.inner_text(".cm-content").endswith(winner)
    visit(page, preview, NOTE.replace("edit", "versions"))
    assert loser in page.inner_text(".differences ins")


def test_typing_in_a_hero_is_merged_with_an_award_that_came_meanwhile(page, preview):
    visit(page, preview, HERO)
    hold_back_saves(page)
    page.fill("#box-player", "Sam")
    preview.folder.run("award", "vera", "--xp", "7")
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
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


def test_a_passage_that_was_deleted_word_by_word_can_be_restored(page, preview):
    file = preview.folder.write("sessions/cut.md", "# Cut\n\n")
    passage = " ".join(f"word{number}" for number in range(24))
    visit(page, preview, "edit?file=content/sessions/cut.md")
    write(page, passage)
    saved(page)
    for _ in range(24):
        page.keyboard.press("Control+Backspace")
        saved(page)
    assert "word" not in file.read_text()
    page.get_by_role("link", name="Versions").click()
    assert "Before a passage was cut" in page.inner_text(".versions [aria-current]")
    page.get_by_role("button", name="Restore this version").click()
    page.wait_for_selector(".cm-content >> text=word23")
    assert file.read_text() == f"# Cut\n\n{passage}"


EVENING = "# Tug\n\n## Scene: Dock\n\nIt is wet.\n\n## Scene: Roof\n\nIt is high.\n"


def test_words_that_an_outside_editor_saved_over_come_back_beside_its_change(page, preview):
    file = preview.folder.write("sessions/tug.md", EVENING)
    visit(page, preview, "edit?file=content/sessions/tug.md")
    write(page, "A gull steals the key.\n")
    saved(page)
    file.write_text(EVENING.replace("wet", "foggy"))
    page.wait_for_selector("#unsaved ins >> text=A gull steals the key.")
    page.get_by_role("button", name="Bring them back").click()
    page.wait_for_selector(".cm-content >> text=A gull steals the key.")
    assert file.read_text() == EVENING.replace("wet", "foggy") + "A gull steals the key.\n"
    assert not page.inner_text("#unsaved")


def test_edits_to_two_scenes_are_merged_and_undo_takes_back_only_ones_own(page, preview):
    file = preview.folder.write("sessions/two.md", EVENING)
    visit(page, preview, "edit?file=content/sessions/two.md")
    hold_back_saves(page)
    write(page, "Mine.")
    theirs = EVENING.replace("wet", "foggy")
    file.write_text(theirs)
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
    eventually(page, lambda: editor_text(page) == file.read_text() == theirs + "Mine.")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    eventually(page, lambda: editor_text(page) == file.read_text() == theirs)


def test_typing_goes_on_undisturbed_while_another_editor_saves(page, preview):
    file, words = preview.folder.write("sessions/busy.md", EVENING), "The gull flies off to the north."
    visit(page, preview, "edit?file=content/sessions/busy.md")
    write(page, "")
    for index, word in enumerate(words.split(" ")):
        type_keys(page, f" {word}" if index else word)
        saved(page)
        file.write_text(file.read_text().replace("wet", "very wet"))
    expected = EVENING.replace("wet", "very " * 7 + "wet") + words
    eventually(page, lambda: editor_text(page) == file.read_text() == expected)


def test_a_save_whose_answer_was_lost_is_no_clash_with_ones_own_typing(page, preview):
    file = preview.folder.write("sessions/reload.md", EVENING)
    visit(page, preview, "edit?file=content/sessions/reload.md")
    hold_back_saves(page)
    page.route(SAVES, lose_answer, times=1)
    write(page, "Swimmingly")
    page.wait_for_selector("#saved[data-state=kept]")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    type_keys(page, "!")
    page.goto("about:blank")
    page.unroute(SAVES)
    visit(page, preview, "edit?file=content/sessions/reload.md")
    eventually(page, lambda: editor_text(page) == file.read_text() == EVENING + "Swimming!")


def test_game_night_says_that_a_clash_was_left_unanswered(page, preview):
    file = preview.folder.write("sessions/clash.md", EVENING)
    visit(page, preview, "edit?file=content/sessions/clash.md")
    hold_back_saves(page)
    write(page, "Rope.")
    file.write_text(EVENING + "Cake.")
    page.unroute(SAVES)
    page.keyboard.press("Control+s")
    page.wait_for_selector(".clashes")
    page.get_by_role("link", name="Game night").click()
    assert "What you typed in Tug is not saved" in page.wait_for_selector("#drafts li").inner_text()
    page.get_by_role("link", name="See to it").click()
    page.click("[data-keep=both]")
    saved(page)
    assert file.read_text() == EVENING + "Cake.\nRope."
    assert page.locator("#drafts").is_hidden()


def test_restoring_a_hero_shows_and_makes_no_change_to_an_award(page, preview):
    file, view = (
        preview.folder.write("characters/bo.yaml", "name: Bo\nplayer: Al\n"),
        HERO.replace("vera", "bo"),
    )
    visit(page, preview, view)
    page.fill("#box-player", "Sam")
    saved(page)
    preview.folder.run("award", "bo", "--xp", "7")
    page.get_by_role("link", name="Versions").click()
    page.locator(".versions a").last.click()
    page.wait_for_selector(".differences ins >> text=Al")
    assert page.locator(".differences del").all_inner_texts() == ["Sam"]
    page.get_by_role("button", name="Restore this version").click()
    page.wait_for_selector("#notice >> text=is restored")
    assert all(line in file.read_text() for line in ("player: Al\n", "\nexperience: 7\n", "history:"))
