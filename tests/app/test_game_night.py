"""Game night prints only what is needed, and gives each player only what is theirs."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from generator.build.pack.downloads import latest_downloads
from tests.app.browsing import proof, visit
from tests.app.serving import VERA, serving, small_campaign, until

NIGHT = """# {title}

## Scene: Dock

> It is wet.

## Scene: Roof

Handout: The traitor's note

## Handout: The traitor's note
To: Gus

> Come alone.
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = small_campaign(tmp_path_factory.mktemp("nights") / "campaign")
    folder.write("sessions/1-tom-is-the-traitor.md", NIGHT.format(title="The Long Fog"))
    folder.write("sessions/2.md", "# Second\n\n## Scene: Pier\n")
    with serving(folder) as app:
        yield app


def printed(app, path):
    """Download a file of a pack, wait until that is remembered, and return its words."""
    session, name = path.split("/")[1], path.split("/")[-1].removesuffix(".pdf")
    before = latest_downloads(app.folder.root, session).get(name)
    edition, data = app.settled()["edition"], app.pdf(path)
    if data is None:
        return ""
    until(lambda: latest_downloads(app.folder.root, session).get(name) != before)
    until(lambda: app.settled()["edition"] != edition)
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(data)).pages)


def test_only_what_is_new_or_has_changed_is_printed_again(app, page):
    visit(page, app, "edit?file=content/sessions/2.md&view=night")
    assert page.locator(".print-choices a").count() == 1
    assert "Gus Delacroix" in printed(app, "sessions/1-tom-is-the-traitor/players.pdf")
    page.get_by_role("link", name="Only what is new").click()
    page.wait_for_selector('.proof[data-path="sessions/2/new/players.pdf"][data-state=empty]')

    app.folder.write("characters/vera.yaml", VERA.replace("strength: 3", "strength: 2"))
    words = printed(app, "sessions/2/new/players.pdf")
    assert ("Vera Kestrel" in words, "Gus Delacroix" in words) == (True, False)
    assert not printed(app, "sessions/2/changed/players.pdf")

    app.folder.write("characters/gus.yaml", "name: Gus Delacroix\nstrength: 2\n")
    words = printed(app, "sessions/2/changed/players.pdf")
    assert ("Vera Kestrel" in words, "Gus Delacroix" in words) == (False, True)
    page.get_by_role("link", name="Only what has changed").click()
    page.wait_for_selector('.proof[data-path="sessions/2/changed/players.pdf"][data-state=empty]')
    page.get_by_role("button", name="Forget").click()
    proof(page, "sessions/2/changed/players.pdf").locator("[data-do=print]:enabled").wait_for()


def test_a_download_is_named_by_the_present_title(app):
    reply = app.ask("files/sessions/1-tom-is-the-traitor/players.pdf", "HEAD")
    assert reply.headers["content-disposition"].endswith("''the-long-fog-players.pdf")


def test_each_player_has_a_download_of_their_own_and_later_handouts_are_apart(app):
    text = NIGHT.format(title="Third") + "\n## Handout: Invitation\nTitle: Gala\nTo: Vera\n\n> Do come.\n"
    app.folder.write("sessions/3.md", text.replace("> It is wet.", "Handout: Invitation"))
    dialog = app.post("send", session="3")["dialog"]
    links = {name: unescape(link) for link, name in re.findall(r'href="(.*?)" download="(.*?)"', dialog)}
    files = {name: app.ask(link).body for name, link in links.items()}
    assert "traitor" not in " ".join(files)
    assert files["gus.pdf"].startswith(b"%PDF")
    assert files["letter.png"].startswith(b"\x89PNG")
    assert ZipFile(BytesIO(files["vera-kestrel.zip"])).namelist() == ["vera.pdf", "gala.png"]
    assert list(files) == ["gus.pdf", "vera-kestrel.zip", "letter.png"]


def test_a_mistake_in_next_weeks_draft_does_not_hold_up_tonight(app, page):
    draft = app.folder.write(
        "sessions/draft.md", "## Scene: Pier\n\nWith: Nobody At All\nChallenge: purple\n"
    )
    visit(page, app, "edit?file=content/sessions/2.md&view=night")
    assert page.text_content("#problems strong").endswith("elsewhere")
    assert proof(page, "sessions/2/gm.pdf").locator("[data-do=print]").is_enabled()
    draft.unlink()
