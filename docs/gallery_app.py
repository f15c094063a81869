"""Make the pictures of the app for the manual, from a copy of the sample. `make gallery` runs this, in Chromium."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

HERE = Path(__file__).resolve().parent
UNMARKED_ADVENTURE = """\
# The Last Ferry

## Notable NPCs

**Captain Ness:** She has not left the wheel since the winter of 1929.

## Encounter 1: The Boiler Room

*Every lamp on the ferry is lit, and the gauges all run backwards.*

Three **stokers** are shovelling snow into the fire. Give the heroes Handout 1 if they search the bunker.

## Handout 1: The owner's telegram

DO NOT DOCK STOP KEEP HER MOVING STOP

The heroes may notice that it was sent tomorrow.
"""


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(500)  # pictures fade in
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128).save(HERE / f"gallery/{name}.png", optimize=True)


def editor(page: Page, address: str) -> None:
    page.goto(address + "edit?file=content/sessions/episode-1.md")
    page.wait_for_selector("[data-state=current] .page:not(.due) img")
    save(page, "app-editor")


def hero_builder(page: Page, address: str) -> None:
    page.goto(address + "edit?file=content/characters/june-nakamura.yaml")
    page.wait_for_selector("[data-state=current] .page:not(.due) img")
    save(page, "app-hero")


def after_the_game(page: Page, address: str) -> None:
    page.goto(address + "after-game?file=content/sessions/episode-1.md")
    page.wait_for_selector("#status[data-state=live]")
    for clue in (0, 1, 3):
        page.locator("#scenes .clue").nth(clue).click()
    page.wait_for_selector("#saved[data-state=saved]")
    page.locator("#came").scroll_into_view_if_needed()
    save(page, "app-after-the-game")


def review(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("#status[data-state=live]")
    document = {"name": "ferry.md", "mimeType": "text/markdown", "buffer": UNMARKED_ADVENTURE.encode()}
    page.set_input_files("#bring-in input[type=file]", document)
    page.wait_for_selector("#proofs img")
    page.locator("#manuscript .is-scene").focus()
    save(page, "app-review")


with TemporaryDirectory() as scratch, sync_playwright() as driver:
    shutil.copytree(HERE.parent / "content", Path(scratch, "content"))
    command = [sys.executable, "-m", "generator", "-C", scratch, "serve", "--no-browser"]
    env = os.environ | {"HYOOTRD_HOME": scratch}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 860}, device_scale_factor=1.25)
            address = server.stdout.readline().split()[-1]
            for take_picture in (editor, hero_builder, review, after_the_game):
                take_picture(page, address)
        finally:
            server.terminate()
            server.stdout.read()
