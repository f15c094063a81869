"""The app never shows a stale or blank page as current."""

import pytest

from tests.app.browsing import HERO, download, eventually, lamp, picture, proof, visit, words_in
from tests.app.serving import SHEET, VERA, serving


def test_edit_break_and_mend_in_another_editor(page, preview):
    visit(page, preview, HERO)
    first = picture(page)
    preview.folder.write("characters/vera.yaml", VERA.replace("strength: 3", "strength: 4"))
    picture(page, unlike=first)
    eventually(page, lambda: page.input_value("#box-strength") == "4")

    preview.folder.write("characters/vera.yaml", VERA.replace("strength", "strenght"))
    lamp(page, "faulty")
    assert page.inner_text("#problems a") == "Vera Kestrel, line 3"
    assert page.inner_text("#problems .hint") == "did you mean “strength”?"
    assert proof(page).get_attribute("data-state") == "failed"

    preview.folder.write("characters/vera.yaml", VERA.replace("Stunt pilot", "Mended"))
    lamp(page)
    assert page.is_hidden("#problems")
    assert "Mended" in words_in(page)


def test_switching_paper_and_theme_and_downloading(page, preview, tmp_path):
    visit(page, preview, HERO)
    usual = picture(page)
    page.select_option("#paper", "letter")
    letter = picture(page, unlike=usual)
    page.select_option("#theme", "ink-saver")
    picture(page, unlike=letter)
    box = proof(page).locator(".page").bounding_box()
    assert box["width"] / box["height"] == pytest.approx(8.5 / 11, abs=0.005)
    preview.folder.run("build", "sheets", "--paper", "letter", "--theme", "ink-saver", "--out", tmp_path)
    got = download(page)
    assert (got.suggested_filename, got.path().read_bytes()) == (
        "sheets-vera-kestrel.pdf",
        (tmp_path / SHEET).read_bytes(),
    )
    settings = preview.folder.root / "content/campaign.yaml"
    assert settings.read_text() == "title: The Long Signal\npaper: letter\ntheme: ink-saver\n"
    settings.write_text("title: The Long Signal\n")
    eventually(page, lambda: page.input_value("#paper") == "a4")


def test_a_sheet_is_not_handed_out_while_its_hero_is_broken_whatever_the_paper(page, preview):
    visit(page, preview, HERO)
    picture(page)
    preview.folder.write("characters/vera.yaml", f"{VERA}agility: lots\n")
    lamp(page, "faulty")
    page.select_option("#paper", "letter")
    eventually(page, lambda: "letter" in (preview.folder.root / "content/campaign.yaml").read_text())
    page.reload()
    page.wait_for_selector(".proof[data-state=failed]")
    assert proof(page).locator("button:enabled").count() == 0
    assert preview.ask(f"files/{SHEET}").status == 409
    preview.folder.write("characters/vera.yaml", VERA)
    eventually(page, lambda: "1 sheet of Letter" in proof(page).inner_text())
    preview.post("choose", paper="a4")


def test_print_sends_the_pdf_itself_to_the_printer(page, preview):
    visit(page, preview, "aid?file=cards.pdf")
    # A print dialogue cannot be driven, so its opening is noted instead.
    page.evaluate("""() => document.addEventListener('load', ({target: frame}) => {
        if (frame.contentWindow) frame.contentWindow.print = () => frame.dataset.printed = frame.contentDocument.contentType
    }, true)""")
    page.click("[data-do=print]")
    frame = page.wait_for_selector("iframe[data-printed='application/pdf']")
    assert frame.get_attribute("src") == "files/cards.pdf"


def test_every_aid_is_listed_and_one_with_nothing_behind_it_cannot_be_printed(page, preview):
    visit(page, preview, "aids")
    listed = {line.split()[0] for line in preview.folder.run("build", "--list").output.splitlines()}
    paths = page.eval_on_selector_all(".proof", "all => all.map(each => each.dataset.path)")
    shown = {path.removeprefix("extras/").split("/")[0].removesuffix(".pdf") for path in paths}
    assert listed - shown == {"covers", "handouts"}
    assert "nothing yet for: covers and handouts" in page.inner_text("main")
    assert proof(page, "cards.pdf").locator(".gm").is_visible()
    empty = proof(page, "extras/power-cards.pdf")
    assert (empty.get_attribute("data-state"), empty.locator("button:enabled").count()) == ("empty", 0)


def test_each_nights_files_stand_together_and_say_whose_they_are(page, preview):
    for night in ("one", "two"):
        preview.folder.write(f"sessions/{night}.md", "## Scene: Dock\n\n## Handout: Note\n\n> Come alone.\n")
    visit(page, preview, "edit?file=content/sessions/two.md&view=night")
    for name, whose, printing in [
        ("gm", "GM only", "two-sided, flip on the long edge"),
        ("players", "For the players", "2 sheets of A4"),
        ("handouts", "For the players", "1 sheet of A4 one-sided"),
        ("cards", "GM only", "stiff paper"),
    ]:
        view = proof(page, f"sessions/two/{name}.pdf")
        assert view.locator(".badge").text_content() == whose
        assert printing in view.locator(".printing").inner_text()


def test_only_pages_near_the_screen_are_drawn_and_a_reload_keeps_the_place(page, preview):
    deck = preview.folder.write("encounters/deck.yaml", "".join(f"- title: Scene {n}\n" for n in range(150)))
    visit(page, preview, "aid?file=cards.pdf")
    page.locator(".page").last.scroll_into_view_if_needed()
    page.locator(".page").last.locator("img").wait_for()
    assert page.locator(".page").count() > 15 > 8 > page.locator(".page img").count()
    scrolled = page.evaluate("desk.scrollTop")
    page.reload()
    eventually(page, lambda: page.evaluate("desk.scrollTop") == scrolled > 5000)
    deck.unlink()


def test_a_restart_keeps_the_address_and_the_paper_and_asks_again_for_what_failed(page, small):
    with serving(small) as preview:
        visit(page, preview, HERO)
        page.select_option("#paper", "letter")
        eventually(page, lambda: "Letter" in proof(page).inner_text())
        old = picture(page)
        preview.stop()
    lamp(page, "away")
    assert f"--port {preview.port}" in page.inner_text("#problems")
    assert proof(page).get_attribute("data-state") == "failed"
    assert proof(page).locator("button:enabled").count() == 0
    page.get_by_role("radio", name="Fillable").check()  # which has not been seen yet
    small.write("characters/vera.yaml", VERA.replace("strength: 3", "strength: 2"))
    with serving(small) as again:
        assert again.address == preview.address
        picture(page, "fillable/vera.pdf")
        page.get_by_role("radio", name="Sheets").check()
        picture(page, unlike=old)
        assert "1 sheet of Letter" in proof(page).inner_text()


def test_a_picture_that_failed_is_asked_for_again(page, preview):
    page.route("**/pictures/**", lambda route: route.abort(), times=2)
    visit(page, preview, HERO)
    assert picture(page)


def test_a_campaign_that_is_broken_at_the_start_with_markup_in_its_words_on_a_phone(page, small):
    words = "<img src=x>R&D<b>" + "o" * 60
    small.write("campaign.yaml", f"title: {words}\n")
    small.write("characters/vera.yaml", f"name: Vera\n{words}: 1\n")
    page.set_viewport_size({"width": 360, "height": 700})
    with serving(small) as preview:
        page.goto(preview.address + HERO)
        lamp(page, "faulty")
        assert "<img src=x>R&D<b>" in page.inner_text("#problems .message")
        assert page.locator("#problems img, #problems b").count() == 0
        small.write("characters/vera.yaml", f"name: {words}\n")
        eventually(page, lambda: page.inner_text("h1") == page.inner_text("#masthead") == words)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
