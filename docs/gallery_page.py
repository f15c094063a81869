"""`make gallery`: the picture of the page, from a copy of the sample campaign. It needs Chromium."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent

with TemporaryDirectory() as scratch, sync_playwright() as driver:
    shutil.copytree(HERE.parent / "content", Path(scratch, "content"))
    command = [sys.executable, "-m", "generator", "-C", scratch, "serve", "--no-browser"]
    env = os.environ | {"XDG_CONFIG_HOME": scratch}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 860}, device_scale_factor=1.25)
            page.goto(server.stdout.readline().split()[-1] + "edit?file=content/sessions/episode-1.md")
            page.wait_for_selector("[data-state=current] .page:not(.due) img")
            page.wait_for_timeout(500)  # the picture fades in
            picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        finally:
            server.terminate()
            server.stdout.read()
picture.quantize(128).save(HERE / "gallery/page.png", optimize=True)
