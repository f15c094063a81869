"""The manual's page on templates agrees with what templates can really do."""

import re
from pathlib import Path

import pytest
from jinja2.defaults import DEFAULT_FILTERS, DEFAULT_NAMESPACE

from generator.compose.composer import Composer
from generator.compose.templates import aids
from generator.document.properties import BORDERS, ORNAMENTS, PROPERTIES
from generator.document.stock import CARDS, PAPERS
from generator.document.vocabulary import PARTS, VOCABULARY
from generator.sources.loader import load
from generator.writers.pdf.layout.paging.card_grid import best_grid
from tests.geometry import pictures
from tests.pdfs import page_texts

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def table(heading, page="templates.md"):
    """Return the rows of the table under a heading of the manual, by each name in their first cells."""
    section = (DOCS / page).read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = (line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `"))
    return {name: [cell.strip() for cell in cells] for first, *cells in rows for name in quoted(first)}


@pytest.fixture
def jinja(folder):
    folder.write("campaign.yaml", "title: A")
    return Composer(load(folder.root))._jinja


def test_the_example_aid_is_built_as_the_page_says(folder):
    folder.write("../templates/aids/wanted.xml.j2", example("templates.md", "jinja"))
    folder.write("foes/moth.yaml", "name: The Moth\ntext: Drawn to *lamps*.\nsecret: He is the mayor.")
    folder.run(*example("templates.md", "console").split()[1:])
    (poster,) = page_texts(folder.output / "wanted/moth.pdf")
    assert "Wanted The Moth Drawn to lamps." in poster and "mayor" not in poster


def test_the_example_theme_changes_the_accent(folder):
    folder.write("../templates/themes/midnight.yaml", example("templates.md", "yaml"))
    folder.run("build", "spinners", "--theme", "midnight")
    (page,) = pictures(folder.output / "extras/spinners.pdf", 2)
    assert (0x1B, 0x3A, 0x6B) in {colour for _, colour in page.getcolors(100_000)}


def test_every_header_key_is_listed_with_its_choices():
    listed = table("The header")
    assert listed.keys() == {*aids._KEYS, "styles"}
    for key, choices in aids._CHOICES.items():
        assert set(choices) <= set(quoted(listed[key][0]))


def test_every_name_and_filter_is_listed(jinja):
    assert table("What templates see").keys() == jinja.globals.keys() - DEFAULT_NAMESPACE.keys()
    assert table("Filters").keys() == jinja.filters.keys() - DEFAULT_FILTERS.keys()


def test_the_listed_macros_exist(jinja):
    for file, (gives,) in table("Macros").items():
        names = re.findall(r"`(\w+)\(", gives)
        assert names and all(hasattr(jinja.get_template(f"macros/{file}").module, name) for name in names)


def test_every_tag_is_listed_with_its_attributes():
    listed = {tag: {"class", "id", *quoted(attributes)} for tag, (attributes, _) in table("Tags").items()}
    assert listed == {name: tag.attributes for name, tag in VOCABULARY.items()}
    assert table("Parts").keys() == set(PARTS)


def test_every_property_is_listed():
    listed = table("Properties")
    assert {name: bool(row[0]) for name, row in listed.items()} == {
        name: each.inherited for name, each in PROPERTIES.items()
    }
    assert quoted(listed["border"][1]) == BORDERS
    assert quoted(listed["ornament"][1]) == ORNAMENTS


@pytest.mark.parametrize("size", CARDS)
def test_the_cards_to_a_sheet_are_as_stated(size):
    _, *flat, folded = table("Cards", "game-night.md")[size]
    card = CARDS[size]
    for paper, count in zip(("a4", "letter"), flat, strict=True):
        assert len(best_grid(PAPERS[paper], card).slots()) == int(count)
        assert len(best_grid(PAPERS[paper], card._replace(width=2 * card.width)).slots()) == int(folded)
