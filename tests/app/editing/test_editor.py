"""Writing an adventure in the app's editor, key by key."""

import re
from itertools import count

import pytest

from generator.bundled import BUNDLED
from tests.app.browsing import editor_text, eventually, saved, type_keys, visit, write
from tests.pictures import png

_NUMBERS = count()
EXAMPLES = [
    pytest.param(example, id=f"{name}-{number}")
    for name in ("adventures", "app", "first-evening", "writing")
    for number, example in enumerate(
        re.findall(
            r"^```(?:markdown|text)\n(.*?)^```$",
            (BUNDLED / f"docs/{name}.md").read_text("utf-8"),
            re.M | re.S,
        )
    )
]


@pytest.fixture
def opened(page, preview):
    """Return a function that opens a new session with a text, and returns its file. The cursor is at the end."""
    files = []

    def open_session(text):
        files.append(preview.folder.write(f"sessions/s{next(_NUMBERS)}.md", text))
        page.goto(f"{preview.address}edit?file=content/sessions/{files[-1].name}")
        write(page, "")
        return files[-1]

    yield open_session
    page.goto("about:blank")
    for file in files:
        file.unlink()


def tinted(page):
    return page.locator(".cm-line.for-players").all_inner_texts()


@pytest.mark.parametrize("example", EXAMPLES)
def test_typing_an_example_of_the_manual_key_for_key_gives_that_example(page, opened, example):
    file, example = opened(""), example.rstrip("\n")
    type_keys(page, example, pause=4)
    saved(page)
    assert file.read_text("utf-8") == example


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("> Meet me at nine.\n\n## Scene 2", "> Meet me at nine.\n\n## Scene 2"),
        ("- [x] A key\n\n## Scene 2", "- [x] A key\n\n## Scene 2"),
        ("- [x] A key\nA map\n## Scene 2", "- [x] A key\n- [ ] A map\n## Scene 2"),
        ("> One\ntwo\n>\n> - a\nb\n\nthree", "> One\n> two\n>\n> - a\n> - b\n>\n> three"),
        ("1. One\n20 coins\n3. Three\n*Four*", "1. One\n2. 20 coins\n3. Three\n4. *Four*"),
    ],
)
def test_enter_carries_a_quotation_or_list_on_and_leaves_it_on_an_empty_line(page, opened, keys, text):
    file = opened("")
    type_keys(page, keys)
    saved(page)
    assert file.read_text() == text


def test_the_players_text_is_tinted_and_one_key_or_button_gives_and_takes_it(page, opened):
    start = "---\nid: tint\n---\n## Handout: Forged will\nTitle: Will\n\n> All to Ida.\nIt is forged.\n\nSigned, Bo."
    file = opened(start)
    eventually(page, lambda: tinted(page) == ["Title: Will", "> All to Ida."])
    page.keyboard.press("Control+e")
    eventually(page, lambda: tinted(page)[-1] == "> Signed, Bo.")
    type_keys(page, " X")
    page.get_by_role("button", name="Take back").click()
    eventually(page, lambda: file.read_text() == f"{start} X")
    eventually(page, lambda: len(tinted(page)) == 2)


def test_a_suggestion_is_accepted_or_declined_beside_its_line(page, opened):
    text = "# Tug\n\n## Encounter 1: Dock\n\nIt is wet.\n\n## Encounter 2: Roof\n\nIt is high.\n"
    file = opened(text)
    page.get_by_role("button", name="No: Make this a scene").last.click()
    page.reload()
    page.get_by_role("button", name="Make this a scene", exact=True).click()  # which fails if there are two
    eventually(page, lambda: file.read_text().count("## Scene") == 1)
    assert "## Encounter 2: Roof" in file.read_text()
    write(page, "")
    page.keyboard.press("Control+z")
    eventually(page, lambda: file.read_text() == text)


def test_a_picture_goes_after_the_table_with_its_description(page, opened):
    table = "| Roll | Find |\n|---|---|\n| 1 | Rope |"
    opened(f"{table}\n\nMore.")
    page.keyboard.press("Control+Home")
    page.set_input_files("[data-into]", {"name": "Dock.png", "mimeType": "image/png", "buffer": png("red")})
    page.get_by_label("The picture’s description").fill("The [old] dock")
    page.keyboard.press("Enter")
    eventually(
        page, lambda: editor_text(page).startswith(f"{table}\n\n![The \\[old\\] dock](pictures/dock.png)\n")
    )


def test_a_new_session_opens_ready_to_be_typed_in(page, preview):
    visit(page, preview)
    page.fill("#new-session", "Fresh")
    page.keyboard.press("Enter")
    page.wait_for_selector(".cm-focused")
    type_keys(page, "At once.")
    eventually(page, lambda: "At once." in editor_text(page).splitlines()[:4])
