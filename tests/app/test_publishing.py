"""Publishing from the app, in a real browser."""

from zipfile import ZipFile

import pytest

from tests.app.browsing import saved, visit
from tests.app.serving import serving
from tests.pdfs import text_of

FILE = "content/sessions/balloon.md"


@pytest.fixture
def app(folder):
    folder.write(
        "sessions/balloon.md",
        "# The Balloon\n\n## Scene: Going Up\n\nSee [the map](#atlas).\n\nSecret: Rosebud\n",
    )
    folder.write("sessions/lake.md", "# The Lake\n\n## Scene: Coming Down\n\n> Splash.\n")
    folder.write("campaign.yaml", "book: {trim: a5, interior: colour}")
    with serving(folder) as app:
        yield app


def open_publish_tab(page, app):
    visit(page, app, f"edit?file={FILE}")
    page.get_by_role("link", name="Publish").click()
    page.get_by_role("heading", name="Editions").wait_for()


def download(page, edition):
    page.get_by_role("button", name=f"Make the {edition} edition").click()
    with page.expect_download() as started:
        page.locator("#answer a.main").click()
    return started.value


def test_a_session_is_published_with_what_was_typed_in_its_boxes(page, app):
    open_publish_tab(page, app)
    assert page.get_by_label("Page size").input_value() == "a5"
    page.get_by_label("Author").press_sequentially("Ann Nouncer", delay=60)
    saved(page)
    assert "author: Ann Nouncer" in (app.folder.root / FILE).read_text("utf-8")
    page.get_by_text("Collect other sessions").click()
    page.get_by_label("The Lake").check()
    book = download(page, "screen")
    assert book.suggested_filename == "balloon-screen.pdf"
    assert all(words in text_of(book.path()) for words in ("Ann Nouncer", "Rosebud", "Splash."))
    assert "For the GM only" in page.inner_text("#answer")
    assert not app.folder.output.exists()


def test_the_dialog_shows_an_editions_warnings(page, app):
    open_publish_tab(page, app)
    with ZipFile(download(page, "kdp").path()) as files:
        assert sorted(files.namelist()) == ["kdp/cover.pdf", "kdp/interior.pdf"]
    said = page.text_content("#answer")
    assert all(words in said for words in ("needs a look", "too few pages", "#atlas"))
    assert "--" not in said
