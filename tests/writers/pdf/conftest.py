"""These fixtures set a little markup as a PDF."""

import pytest

from generator.bundled import BUNDLED
from generator.compose.templates.themes import load_theme
from generator.document.stock import PAPERS
from generator.document.theme import overlay
from generator.document.tree import parse
from generator.problems import Place
from generator.writers.pdf.pages import write_pdf

THEME = load_theme([BUNDLED / "templates"], "default")


@pytest.fixture(scope="session")
def press():
    """Return a function that sets some blocks on A5 and returns the PDF."""

    def press(blocks, styles="", attributes=""):
        theme = overlay(THEME, f"styles: {{{styles}}}", Place("trial.yaml", 1))
        document = parse(f'<document title="Trial"><section {attributes}>{blocks}</section></document>')
        return write_pdf(document, theme, PAPERS["a5"], {}).data

    return press
