"""The review screen, in Chromium."""

from io import BytesIO

import pytest
from docx import Document
from docx.shared import RGBColor
from PIL import Image

from generator.sources.loader import load
from tests.app.browsing import drop, eventually, tab_to, visit
from tests.app.serving import serving
from tests.conftest import Folder
from tests.importing.word.documents import saved
from tests.pictures import half_blue
from tests.review.reviewing import SALT_MINE, marked


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """Serve a campaign that starts empty. Each test brings in a session of another name."""
    folder = Folder(tmp_path_factory.mktemp("review") / "campaign")
    folder.write("campaign.yaml", "title: Salt\n")
    with serving(folder) as app:
        yield app


def review(page, app, name, content):
    visit(page, app)
    drop(page, name, content if isinstance(content, bytes) else content.encode())
    settled(page)


def settled(page):
    page.wait_for_selector("#accept:enabled")


def row(page, words):
    return page.locator("#manuscript li[data-line]", has_text=words).first


def make(page, words, kind):
    """Point at a paragraph, and click once."""
    row(page, words).hover(position={"x": 200, "y": 12})
    page.mouse.move(*middle_of(row(page, words)))
    page.click(f"#kinds [value={kind}]")
    settled(page)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 3, box["y"] + box["height"] / 2


def accept(page, app, name):
    page.click("#accept")
    page.wait_for_selector(".cm-content")
    return (app.folder.root / f"content/sessions/{name}.md").read_text(encoding="utf-8")


def counts(page):
    return [int(text) for text in page.locator(".counts b").all_inner_texts()]


def test_a_dropped_adventure_is_shown_marked_and_is_written_only_when_accepted(page, app):
    review(page, app, "salt.md", SALT_MINE)
    assert counts(page) == [2, 2, 2, 2, 2, 1]
    assert not (app.folder.root / "content/sessions/salt.md").exists()
    page.select_option("#rating-of-miner", "Novice")
    settled(page)
    make(page, "Forty dollars", "clue")
    expected = marked(SALT_MINE).replace(" miners\n", " miners, Novice\n").replace("Forty", "- [ ] Forty")
    assert accept(page, app, "salt") == expected


def test_a_handout_is_shown_as_it_will_print_and_follows_each_change(page, app):
    review(page, app, "will.md", "# Will\n\n## Handout: The will\n\nAll to Tom.\n\nLydia wrote it.\n")
    printed = page.locator("#proofs img")
    assert printed.evaluate("img => img.naturalWidth") > 500
    with_the_note = printed.get_attribute("src")
    make(page, "Lydia wrote it", "note")
    assert printed.get_attribute("src") != with_the_note
    page.click("#undo")
    settled(page)
    assert printed.get_attribute("src") == with_the_note


def test_it_all_works_by_keyboard(page, app):
    review(page, app, "keys.md", "# Keys\n\nA pantry hums.\n\nTwo **cooks** stir.\n\nSmoke rises.\n")
    tab_to(page, "#manuscript li")
    for key in ("ArrowDown", "s", "ArrowDown", "ArrowDown", "c", "Control+z"):
        page.keyboard.press(key)
        settled(page)
    for key in ("Enter", *["ArrowRight"] * 5, "Enter"):  # the toolbar's sixth button gives it to the players
        page.keyboard.press(key)
    settled(page)
    page.keyboard.press("ArrowLeft")
    tab_to(page, "#manuscript [name=rating]")
    page.keyboard.press("e")
    settled(page)
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowUp")
    tab_to(page, ".name")
    page.keyboard.type("The Pantry", delay=20)
    page.keyboard.press("Enter")
    settled(page)
    page.keyboard.press("Control+Enter")
    page.wait_for_selector(".cm-content")
    assert (app.folder.root / "content/sessions/keys.md").read_text() == (
        "# Keys\n\n## Scene: The Pantry\n\nA pantry hums.\n\n"
        "Two **cooks** stir.\n\nFoe: 2 cooks, Elite\n\n> Smoke rises.\n"
    )


def test_a_missing_picture_is_dropped_on_its_gap_in_a_later_review(page, app):
    review(page, app, "map.md", "# Map\n\n## Scene: Pier\n\n![The pier](/img/pier.png)\n")
    accept(page, app, "map")
    visit(page, app, "review?file=content/sessions/map.md")
    drop(page, "other.png", half_blue(), "image/png", on=".gap")
    eventually(page, lambda: page.locator("#manuscript img").evaluate("img => img.naturalWidth") == 40)
    settled(page)
    accept(page, app, "map")
    assert Image.open(BytesIO((app.folder.root / "content/pictures/map/pier.png").read_bytes())).size == (
        40,
        20,
    )


def test_a_documents_own_markup_stays_text_and_a_mistake_stops_the_import(page, app):
    review(
        page,
        app,
        "bad.md",
        "# Bad\n\n## Scene: Pier\n\n<b id=x>Fog</b> <script>1</script>\n\nWith: Zebedee\n",
    )
    assert "<b id=x>Fog</b>" in row(page, "Fog").inner_text() and not page.locator("#x").count()
    assert "Zebedee" in page.inner_text("#proofs .faults")
    page.click("#accept")
    page.wait_for_selector("#notice.fault")
    make(page, "With: Zebedee", "note")
    assert "With\\: Zebedee" in accept(page, app, "bad")


def test_a_file_that_changed_during_its_review_is_not_overwritten(page, app):
    file = app.folder.write("sessions/race.md", "# Race\n\n## Room 1\n\nDust.\n")
    visit(page, app, "review?file=content/sessions/race.md")
    settled(page)
    file.write_text("# Race\n\nNewer words.\n")
    page.click("#accept")
    assert "has changed since this review began" in page.inner_text("#notice.fault")
    assert file.read_text() == "# Race\n\nNewer words.\n"


def ferry(*, stokers="Three", more=""):
    """Return a Word file, written as a GM writes one, with none of this program's marks."""
    document = Document()
    document.add_heading("The Last Ferry", 0)
    document.add_heading("Who's who", 1)
    person = document.add_paragraph()
    person.add_run("Captain Ness: ").bold = True
    person.add_run("She has never left the wheel.")
    document.add_heading("Encounter 1: The Gangway", 1)
    document.add_paragraph().add_run("The ferry waits with every lamp lit and nobody aboard.").italic = True
    document.add_paragraph("A ticket lies on the planks.")
    document.add_heading("Encounter 2: The Boiler", 1)
    fight = document.add_paragraph(f"{stokers} ")
    fight.add_run("stokers").bold = True
    fight.add_run(" shovel snow into the fire.")
    if more:
        document.add_paragraph(more)
    document.add_heading("Handout: The ticket", 1)
    document.add_paragraph("Good for one crossing.")
    document.add_paragraph().add_run("Ness printed it herself.").font.color.rgb = RGBColor(255, 0, 0)
    return saved(document)


def test_a_word_file_and_its_second_draft(page, app):
    review(page, app, "ferry.docx", ferry())
    assert counts(page) == [2, 1, 1, 0, 1, 1]
    make(page, "A ticket lies", "clue")
    page.select_option("#rating-of-stoker", "Skilled")
    settled(page)
    first = accept(page, app, "ferry")
    [ticket] = [each for each in load(app.folder.root).handouts.values() if each.gm_name == "The ticket"]
    assert ticket.text == "Good for one crossing."

    review(page, app, "ferry.docx", ferry(stokers="Five", more="The gauge runs backwards."))
    assert page.locator("#manuscript .asked .text").all_inner_texts() == [
        "Five stokers shovel snow into the fire.",
        "The gauge runs backwards.",
    ]
    foes = "Foe: 5 stokers, Skilled\n\nThe gauge runs backwards."
    assert accept(page, app, "ferry") == first.replace("Three", "Five").replace(
        "Foe: 3 stokers, Skilled", foes
    )


def test_heroes_that_come_with_an_adventure_are_brought_in_before_its_review(page, app):
    visit(page, app)
    files = {
        "party.csv": "Name,Strength\nVera,3\n",
        "letter.md": "# L\n\n## Handout: Note\nFor: Vera\n\nCome.\n",
    }
    chosen = [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    page.set_input_files("#bring-in input[type=file]", chosen)
    page.click("#answer button.main")
    settled(page)
    assert "> Come." in accept(page, app, "letter") and "vera" in load(app.folder.root).characters


def test_opening_an_adventure_of_a_format_1_campaign_reviews_them_all(page, folder):
    folder.write("campaign.yaml", "format: 1\ntitle: Old\n")
    for name in ("one", "two"):
        folder.write(
            f"sessions/{name}.md", f"# {name}\n\n## Handout: Note\n\nCome at nine.\n\nIt is a trap.\n"
        )
    with serving(folder) as app:
        page.goto(app.address + "edit?file=content/sessions/two.md")
        settled(page)
        page.click("#accept")
        page.wait_for_selector("#review-head:has-text('2 of 2')")
        settled(page)
        assert page.locator("#proofs img").count() == 1
        make(page, "It is a trap", "note")
        page.click("#accept")
        page.wait_for_selector("#notice:has-text('up to date')")
    texts = [handout.text for handout in load(folder.root).handouts.values()]
    assert texts == ["Come at nine.\n\nIt is a trap.", "Come at nine."]
