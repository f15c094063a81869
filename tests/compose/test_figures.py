"""The rules as pictures, in each edition and under other rules."""

from itertools import combinations
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest

from generator.bundled import BUNDLED
from generator.compose.drawings import curve, dice_sum
from generator.compose.drawings.canvas import width_of
from generator.rules.dice import Dice
from tests.geometry import smallest_type
from tests.pdfs import find, page_texts, squeezed, text_of

SVG = "{http://www.w3.org/2000/svg}"
ALL = ("curve", "kinds", "range", "phases")
OTHER_RULES = """\
test: {dice: 3d6, target: 11}
skills: {default: ["<script>&Swim"], untrained: [], difficult: -3}
dot_table:
  1: {sight: a, range: as far as a well-thrown custard pie will go, area: b}
sustained: {test_phases: [1, 2], effect_phases: [2, 3, 5]}
"""
EXAMPLE = "::: example Up\nname: Vera\nskill: Climb\ndots: 2\nmodifier: -1\ndice: {}\n\nShe climbs.\n:::\n"


def chapter(folder, *figures, more=""):
    lines = "".join(f"::: figure {name}\n\n" for name in figures)
    folder.write("guide/01-pictures.md", f"# Pictures\n\n{lines}{more}")


def drawings(folder):
    folder.run("publish", "epub")
    with ZipFile(folder.output / "publish/guide.epub") as book:
        page = fromstring(
            book.read(next(name for name in book.namelist() if name.endswith("pictures.xhtml")))
        )
    return list(page.iter(f"{SVG}svg"))


def lettering(svg):
    return " ".join(text.text for text in svg.iter(f"{SVG}text"))


def test_the_pictures_show_the_rules(folder):
    chapter(folder, *ALL)
    bars, chart, rings, dial = drawings(folder)
    assert lettering(bars).startswith("1 2 3 4 5 6 7 8 9 10 9 8 7 6 5 4 3 2 1 2 3 4")
    assert "12 OR MORE A bonus of −2 needs 14 28% No bonus needs 12 45%" in lettering(bars)
    assert "DIFFICULT Add −2" in lettering(chart)
    assert lettering(rings) == "a table top a room 50 m 100 m 200 m 5 km"
    assert "With 8 dots, the range is 5 km." in rings.get("aria-label")
    assert "Phases 1 and 3: Test to keep it up." in dial.get("aria-label")


def test_the_pictures_and_their_descriptions_follow_other_rules(folder):
    folder.write("rules.yaml", OTHER_RULES)
    chapter(folder, *ALL)
    bars, chart, rings, dial = drawings(folder)
    assert "11 OR MORE A bonus of −3 needs 14 16% No bonus needs 11 50%" in lettering(bars)
    assert "3d6, from 3 to 18" in bars.get("aria-label")
    assert "<script>&Swim" in lettering(chart)
    assert "(<script>&Swim.)" in chart.get("aria-label")
    assert "UNTRAINED" not in lettering(chart)
    assert lettering(rings).startswith("as far as a well-thrown custard pie will go a room")
    assert all(heading in lettering(dial) for heading in ("Phase 1 ", "Phases 3 and 5 ", "Phase 2 "))


@pytest.mark.parametrize(("typed", "shown"), [("7, 4", "7 4"), ("11", "11")])
def test_an_example_shows_only_the_dice_that_it_was_given(folder, typed, shown):
    chapter(folder, more=EXAMPLE.format(typed))
    (throw,) = drawings(folder)
    assert lettering(throw).startswith(f"{shown} Vera + 2 bonus − 1 modifier = 12 success")


@pytest.mark.parametrize(("theme", "trim"), [("default", "a4"), ("ink-saver", "6x9"), ("large-print", "a5")])
def test_their_words_are_text_on_paper(folder, theme, trim):
    folder.write("rules.yaml", OTHER_RULES)
    chapter(folder, *ALL, "sheet", more=EXAMPLE.format("6, 5, 1"))
    folder.run("publish", "screen", "--theme", theme, "--trim", trim)
    text = squeezed(text_of(folder.output / "publish/screen.pdf"))
    for words in ("11 or more", "Impossible", "custard pie", "Phases 3 and 5", "roll 3d6 and add 3"):
        assert squeezed(words) in text


def test_a_drawing_shrinks_to_fit_but_its_type_stops_at_seven_points(folder):
    folder.write(
        "../templates/aids/mine.xml.j2",
        '<document><section><svg width="2000" height="100" alt="Wide">'
        '<text class="ending" x="2000" y="50">edge</text></svg></section></document>',
    )
    folder.run("build", "mine", "--paper", "a4")
    assert smallest_type(folder.output / "mine.pdf") == pytest.approx(7)
    assert find(folder.output / "mine.pdf", "edge")[0].right == pytest.approx(595.3 - 42.5, abs=1)


def test_a_drawing_too_crowded_for_a_card_is_told_in_words(folder):
    folder.write("encounters/a.md", "# A\n::: figure kinds\n\n::: figure phases")
    folder.run("build", "cards")
    text = squeezed(text_of(folder.output / "cards.pdf"))
    assert "IFNOT,ITISIMPOSSIBLE" in text
    assert "ONEROUND" in text


def test_the_annotated_sheet_follows_the_real_one(folder):
    macros = (BUNDLED / "templates/macros/sheet.xml.j2").read_text(encoding="utf-8")
    folder.write("../templates/macros/sheet.xml.j2", macros.replace('"Piercing"', '"Punctures"'))
    chapter(folder, "sheet")
    folder.run("build", "guide")
    text = squeezed(text_of(folder.output / "guide.pdf"))
    assert "PUNCTURES" in text[text.index("HOWTOREAD") : text.index("WHOYOUARE")]


@pytest.mark.parametrize(
    "dice", [Dice(1, 2), Dice(1, 20), Dice(2, 10), Dice(3, 8), Dice(1, 100), Dice(10, 100)]
)
@pytest.mark.parametrize("target", [1, 12, 1000])
def test_no_number_runs_into_another_or_off_the_drawing(dice, target):
    faces = [dice.sides] * dice.count
    for markup in (
        curve("c", dice, target, ("Fails", "More"), []),
        dice_sum(
            "d", dice, faces, "A very long name", [(-1000, "bonus")], (9, "total"), mark=(target, "target")
        ),
    ):
        svg = fromstring(markup)
        numbers = [text for text in svg.iter("text") if text.text.isdecimal()]
        boxes = [(float(text.get("x")), float(text.get("y")), width_of(text.text) / 2) for text in numbers]
        assert boxes
        assert all(half <= x <= float(svg.get("width")) - half for x, _, half in boxes)
        for (x, y, half), (other_x, other_y, other_half) in combinations(boxes, 2):
            assert abs(x - other_x) >= half + other_half or abs(y - other_y) > 7


@pytest.mark.parametrize(
    ("svg", "complaint"),
    [
        ('<svg width="9" height="9"/>', "lacks a size or a description"),
        ('<svg width="9" height="0" alt="a"/>', "lacks a size or a description"),
        ('<svg width="9" height="9" alt="a"><path d="M0 0 A1 1"/></svg>', "cannot be drawn"),
        ('<svg width="9" height="9" alt="a"><path d="M0 0 L1"/></svg>', "cannot be drawn"),
        ('<svg width="9" height="9" alt="a" onload="a()"/>', "has no attribute “onload”"),
        ('<svg width="9" height="9" alt="a"><a href="#a"/></svg>', "cannot stand in <svg>"),
    ],
)
def test_a_faulty_drawing_is_refused_at_its_line(folder, svg, complaint):
    folder.write("../templates/aids/mine.xml.j2", f"<document><section>\n{svg}\n</section></document>")
    said = folder.run("build", "mine", status=1).output
    assert complaint in said
    assert "mine.xml.j2:2" in said


def test_an_unknown_figure_is_named_with_a_remedy(folder):
    chapter(folder, "curv")
    said = folder.run("check", status=1).output
    assert "01-pictures.md:3" in said
    assert "curve" in said


@pytest.mark.parametrize(("house_rules", "pictured"), [(0, True), (60, False)])
def test_the_cheat_sheet_has_pictures_where_there_is_room(folder, house_rules, pictured):
    folder.write("house-rules.md", "Nobody may whistle in the studio, on pain of tea. " * house_rules)
    folder.run("build", "cheat-sheet")
    pages = page_texts(folder.output / "cheat-sheet.pdf")
    assert len(pages) == 2
    assert ("comes up in a hundred" in pages[0]) == ("Phases 1 and 3" in " ".join(pages)) == pictured
