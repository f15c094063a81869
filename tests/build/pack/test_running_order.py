"""The GM's running order: the overview, the scenes and the cast."""

import re
from ctypes import c_float
from itertools import product

import pypdfium2 as pdfium
import pytest
from PIL import Image

from tests.pdfs import find, page_texts, squeezed, text_of

ADVENTURE = """\
# The Walking Light

## Previously

> They went out with the tide.

## Cast

### Ida Marrow, harbour master
Voice: slow as a foghorn.
Wants: her lighthouse back.
Knows: who hired the tug.
Secret: She signed for it.

### The Stranger
Rating: elite
Wounds: 9
Skills: Vanish +7

## Scene 1: The Rock (20 min)

A first note.

> A neat round hole.

- [ ] A torn hawser (leads to The Tug)

A second note.

Track: The tide, 6
With: Ida Marrow
Handout: The Receipt

## Scene 2: The Tug (45 min)

![The deck](deck.png)

Foe: 2 Deckhands, novice, 4 wounds

## Scene 3: Dawn (5 min)

> Gulls.

The mate asks for Ida.

## Handout: The Receipt

> One lighthouse.
"""


def in_order(text, *phrases):
    return re.search(".*".join(re.escape(squeezed(phrase)) for phrase in phrases), squeezed(text))


def page_with(pages, *phrases):
    return next(number for number, page in enumerate(pages, 1) if in_order(page, *phrases))


def map_widths(path):
    with pdfium.PdfDocument(path) as pdf:
        pictures = [each for page in pdf for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
        return [round(each.get_matrix().a) for each in pictures]


def is_arrow(path):
    """Return whether a path is the shaft of a clue's arrow, which alone is 0.9 points thick."""
    pdfium.raw.FPDFPageObj_GetStrokeWidth(path, thickness := c_float())
    return thickness.value == pytest.approx(0.9, abs=0.02)


@pytest.fixture
def light(night):
    Image.new("RGB", (300, 200), "white").save(night.folder.write("sessions/deck.png", b""))
    night.folder.write("sessions/one.md", ADVENTURE)
    return night


def test_all_is_in_the_order_written(light):
    light.run()
    assert in_order(
        text_of(light.pack / "gm.pdf"),
        *(
            "at a glance",
            "Is this fair?",
            "They went out",
            "A first note",
            "Read aloud A neat round hole",
            "A torn hawser",
        ),
        *("A second note", "The tide 1 2 3 4 5 6", "Ida Marrow", "Hand over The Receipt", "The deck"),
        *("Deckhands ×2", "Round 6", "Gulls", "The handouts", "One lighthouse", "The cast", "Spare names"),
    )
    assert map_widths(light.pack / "gm.pdf") == [521]  # A4, less the frame


def test_the_glance_has_the_times_and_the_true_pages(light):
    light.edit("sessions/one.md", "A second note.", "The rock is wet.\n\n" * 160)
    light.run()
    pages = page_texts(light.pack / "gm.pdf")
    tug, cast = page_with(pages, "Deckhands ×2 · novice"), page_with(pages, "The Stranger")
    assert 1 < tug <= cast
    assert in_order(pages[0], f"2 The Tug fight 0:20 45 min p. {tug}", "1:05 5 min", "70 minutes")
    assert in_order(pages[0], f"The cast, page {page_with(pages, 'The cast Ida Marrow')}")
    assert in_order(" ".join(pages), f"A torn hawser → 2 The Tug (p. {tug})")
    assert in_order(pages[tug - 1], f"page {tug}")


def test_the_cast_has_everyone_and_dice_only_for_those_who_roll(light):
    light.run()
    cast = next(page for page in page_texts(light.pack / "gm.pdf") if "The Stranger" in page)
    ida, rest = cast.split("The Stranger")
    assert in_order(ida, "Voice slow", "Wants her light", "Knows who hired", "Secret She signed")
    assert not re.search(r"(\d+ ){4}", ida)
    rating, skill = (
        re.search(rf"{name} ((?:\d+ ){{12}})", rest)[1] for name in (r"Elite \+5", r"Vanish \+7")
    )
    assert [int(total) + 2 for total in rating.split()] == [int(total) for total in skill.split()]


def test_a_heading_above_a_scene_stays_with_it(light):
    light.edit("sessions/one.md", "A second note.", "The rock is wet.\n\n" * 20)
    light.edit("sessions/one.md", "## Scene 2", "## Act Two\n\n## Scene 2")
    light.run()
    pages = page_texts(light.pack / "gm.pdf")
    assert page_with(pages, "Act Two") == page_with(pages, "Act Two", "2 The Tug")


def test_a_scene_in_its_own_file_reads_the_same(night):
    Image.new("RGB", (300, 200), "white").save(night.folder.write("encounters/plan.png", b""))
    notes = "  Before.\n\n  ![The plan](plan.png)\n\n  **Wind:** high\n  **Moon:** none\n"
    night.folder.write(
        "encounters/roof.yaml",
        f"title: The Roof\nminutes: 10\nclues: [A slate (leads to The Gate)]\ntext: Slates slide.\nnotes: |\n{notes}",
    )
    night.run()
    gm = night.pack / "gm.pdf"
    assert in_order(
        text_of(gm), "10 min", "A slate → 2 The Gate", "Slates slide", "Before", "The plan", "Wind"
    )
    assert map_widths(gm) == [521]
    assert find(gm, "Wind:")[0].bottom > find(gm, "Moon:")[0].top
    assert "Before" not in text_of(night.pack / "cards.pdf")


def test_what_a_scene_changes_about_a_foe_is_printed(night):
    changed = "{id: thug, name: Florist, text: Smells of lilies., secret: hush-hay, notes: Sneezes.}"
    night.edit("encounters/gate.yaml", "[thug]", f"[{changed}]")
    night.run()
    assert in_order(text_of(night.pack / "gm.pdf"), "Florist", "lilies", "Sneezes", "hush-hay", "hush-foe")


@pytest.mark.parametrize("tie", ["reroll", "hero", "opponent"])
def test_fairness_agrees_with_counting_every_roll(night, tie):
    night.folder.write("rules.yaml", f"rulings: {{contest_tie: {tie}}}")
    night.run("--only", "running-order")
    margins = [a + b + 2 - (c + d + 2) for a, b, c, d in product(range(1, 11), repeat=4)]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    won = wins + ties if tie == "hero" else wins
    decided = len(margins) - ties if tie == "reroll" else len(margins)
    chance = won / decided
    _, table = squeezed(text_of(night.reprint / "gm.pdf")).split("ISTHISFAIR?")
    assert table.startswith(
        squeezed(
            "Ada Finch Bo Lark Notices Perception 72% +3 55% +1 "
            f"2 The Gate +2 {round(chance * 100)}% Charm +2 GM’s call"
        )
    )


def test_a_scene_may_name_a_natural_skill(night):
    night.edit("encounters/gate.yaml", "CHARM", "strength")
    night.edit("characters/bo.yaml", "secret:", "strength: 4\nwillpower: 2\nsecret:")
    night.run("--only", "running-order")
    assert "50% Strength +2" in text_of(night.reprint / "gm.pdf")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("count", [3, 30])
def test_the_first_page_draws_every_scene_with_an_arrow_for_each_clue(night, paper, count):
    leads = [
        (source, source + step) for source in range(1, count) for step in (1, 7) if source + step <= count
    ]
    scenes = (
        f"## Scene {number}: Place{number}x\n\n"
        + "".join(f"- [ ] A sign (leads to Place{target}x)\n" for source, target in leads if source == number)
        for number in range(1, count + 1)
    )
    night.folder.write("sessions/one.md", "# One\n\n" + "\n".join(scenes))
    night.run("--only", "running-order", "--paper", paper)
    gm = night.reprint / "gm.pdf"
    drawn = page_texts(gm)[0].partition("GLANCE")[2].split()
    labels = [word for number in range(1, count + 1) for word in (str(number), f"Place{number}x")]
    assert sorted(drawn[: 2 * count]) == sorted(labels)
    with pdfium.PdfDocument(gm) as pdf:
        paths = list(pdf[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]))
        arrows = [path for path in paths if is_arrow(path)]
    assert len(arrows) == len(leads)
