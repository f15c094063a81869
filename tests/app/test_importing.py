"""Pasting and dropping things to import in the app."""

from docx import Document

from generator.sources.loader import load
from tests.app.browsing import drop, visit
from tests.app.serving import serving
from tests.importing.word.documents import saved

EMAIL = "Hi!\n\nName: Nell Tarrant\nStr 2, Will 4\nNotes: Owes the mob money\n"
_SEND = """(target, [type, text]) => {
    const data = new DataTransfer(), how = {bubbles: true, cancelable: true}
    data.setData('text/plain', text)
    target.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, {clipboardData: data, ...how}) : new DragEvent(type, {dataTransfer: data, ...how}))
}"""


def test_an_email_that_is_pasted_dropped_or_typed_on_the_heroes_screen_is_previewed(page, small):
    def typed_in_its_box():
        page.click("#paste-email summary")
        page.fill("#paste-email textarea", EMAIL)
        page.get_by_role("button", name="Show the changes").click()

    ways = [
        lambda: page.locator("main").evaluate(_SEND, ["paste", EMAIL]),
        lambda: page.locator("#new-character").evaluate(_SEND, ["paste", EMAIL]),
        lambda: page.locator("main").evaluate(_SEND, ["drop", EMAIL]),
        lambda: drop(page, "Pat.eml", f"Subject: Me\r\n\r\n{EMAIL}".encode()),
        typed_in_its_box,
    ]
    with serving(small) as app:
        for way in ways:
            visit(page, app, "heroes")
            way()
            page.wait_for_selector("#answer summary >> text=Nell Tarrant")
        page.select_option("#import-notes", "secret")
        page.wait_for_selector("#answer >> text=Only you will see")
        page.get_by_role("button", name="Write these changes").click()
        page.wait_for_selector("#notice >> text=Brought in Nell Tarrant")
    hero = load(small.root).characters["nell-tarrant"]
    assert (hero.willpower, hero.notes, hero.secret) == (4, "", "Owes the mob money")


def test_a_word_file_that_is_chosen_on_the_guide_screen_becomes_chapters(page, small):
    document = Document()
    for title in ("Oars", "Sails"):
        document.add_heading(title, 1)
        document.add_paragraph("Pull.")
    with serving(small) as app:
        visit(page, app, "guide")
        page.set_input_files(
            "#bring-in input", {"name": "boats.docx", "mimeType": "", "buffer": saved(document)}
        )
        page.get_by_role("button", name="Write these changes").click()
        page.wait_for_selector("#notice >> text=Brought in Oars and Sails")
    assert [chapter.title for chapter in load(small.root).chapters.values()] == ["Tuning In", "Oars", "Sails"]
