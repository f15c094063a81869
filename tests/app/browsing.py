"""Helpers for using the app in Chromium."""

from base64 import b64encode

import pytest

from tests.app.serving import PATIENCE, SHEET
from tests.pdfs import text_of

HERO = "edit?file=content/characters/vera.yaml"
_CURRENT = """([path, old]) => {
    const page = document.querySelector(`[data-state=current] .page:not(.due)[data-path="${path}"]`), img = page?.firstElementChild
    return img?.naturalWidth > 0 && img.src.includes(page.dataset.rev) && img.src !== old && img.src
}"""
_DROP = """(target, [name, type, data]) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), letter => letter.charCodeAt(0))], name, {type}))
    target.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}))
}"""


def eventually(page, condition):
    """Wait until the condition holds. Playwright's own waiting needs `eval`, which the app forbids."""
    for _ in range(PATIENCE * 20):
        if found := condition():
            return found
        page.wait_for_timeout(50)
    pytest.fail("it never happened")


def lamp(page, state="live"):
    page.wait_for_selector(f"#status[data-state={state}]")


def visit(page, preview, view=""):
    page.goto(preview.address + view)
    lamp(page)


def saved(page):
    page.wait_for_selector("#saved[data-state=saved]")


def picture(page, path=SHEET, unlike=None):
    return eventually(page, lambda: page.evaluate(_CURRENT, [path, unlike]))


def proof(page, path=SHEET):
    return page.locator(f'.proof[data-path="{path}"]')


def download(page, path=SHEET):
    with page.expect_download() as started:
        proof(page, path).get_by_text("Download").click()
    return started.value


def words_in(page, path=SHEET):
    return " ".join(text_of(download(page, path).path()).split())


def write(page, words):
    """Add the words at the end of the editor's text, all at once."""
    page.click(".cm-content")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(words)


def drop(page, name, data, type="", on="main"):
    page.wait_for_selector("#status[data-state]")  # the scripts have loaded
    page.locator(on).evaluate(_DROP, [name, type, b64encode(data).decode()])


def tab_to(page, selector):
    for _ in range(150):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard never reached {selector}")


def type_keys(page, text, pause=25):
    """Type a text key by key, slowly enough that saves land between the keys."""
    page.keyboard.type(text, delay=pause)


def editor_text(page):
    return page.input_value("#text")
