"""A real Chromium, for the tests that need one. They are skipped where it is missing."""

import shutil
from contextlib import contextmanager

import pytest

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs `pip install .[editions]`")
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()
