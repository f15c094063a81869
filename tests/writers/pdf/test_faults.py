"""A mistake in a campaign's own templates or themes gets a message, as does a letter that cannot be printed."""

import re

import pytest

from generator.bundled import BUNDLED
from tests.fonts import font_with
from tests.pdfs import text_of

AID = "../templates/aids/mine.xml.j2"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("<colums/>", "<colums> is not a known tag; did you mean “columns”?"),
        ('<p clas="x"/>', "did you mean “class”?"),
        ('<p class="pannel">x</p>', "did you mean “panel”?"),
        ("<td>x</td>", "<td> cannot stand in <section>"),
        ("loose words", "put it in a <p>"),
        ('<p><dots count="lots"/></p>', "give it a number"),
        ("<p>{{ campain }}</p>", "'campain' is undefined"),
        ("<p>{{ campaign.root }}</p>", "root"),
        ("{% for %}", "mend the template"),
        ('{% import "macros/none.xml.j2" as none_ %}', "there is no template “macros/none.xml.j2”"),
        ('<img src="../../secret.png"/>', ""),
    ],
)
def test_a_faulty_template_is_named_with_its_line(folder, line, said):
    folder.write(AID, f"<document>\n<section>\n{line}\n</section>\n</document>")
    problem = folder.run("build", "mine", status=1).stderr
    assert problem.startswith("templates/aids/mine.xml.j2:3: ")
    assert said in problem
    assert not folder.output.exists()


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("p: {siez: 9}", "did you mean “size”?"),
        ("p: {size: big}", "write points"),
        ("p: {colour: acent}", "did you mean “accent”?"),
        ("p: {font: comic}", "use one of: display"),
        ("p: [", "not YAML"),
    ],
)
def test_a_faulty_theme_is_named_with_its_line(folder, rule, said):
    folder.write("../templates/themes/mine.yaml", f"styles:\n  {rule}")
    problem = folder.run("build", "blank-sheet", "--theme", "mine", status=1).stderr
    assert problem.startswith("templates/themes/mine.yaml:")
    assert said in problem


def test_an_unknown_theme_in_the_settings_is_named_with_its_line(folder):
    folder.write("campaign.yaml", "title: T\ntheme: defalt\n")
    problem = folder.run("check", status=1).stderr
    assert problem == "content/campaign.yaml:2: there is no theme “defalt”; did you mean “default”?\n"


def test_every_letter_without_a_font_is_named_with_its_line(folder):
    folder.write("characters/li.yaml", "name: 李\narchetype: Cook\nbackground: From 上 town\n")
    problems = folder.run("check", status=1).stderr.splitlines()
    assert [problem.split(" (")[0] for problem in problems] == [
        "content/characters/li.yaml:1: no font has “李”",
        "content/characters/li.yaml:3: no font has “上”",
    ]
    assert "`fonts:`" in problems[0]


def test_a_letter_prints_once_its_font_is_named(folder):
    folder.write("characters/li.yaml", "name: Agent 李\n")
    folder.run("build", "sheets", status=1)
    folder.write("fonts/extra.ttf", font_with("李"))
    folder.write("campaign.yaml", "fonts: [fonts/extra.ttf]\n")
    folder.run("build", "sheets")
    assert "Agent 李" in text_of(folder.output / "sheets/li.pdf")


def test_two_fonts_of_one_name_both_print(folder):
    folder.write(
        "../templates/fonts/own.ttf", next(BUNDLED.glob("templates/fonts/jost/*Bold.ttf")).read_bytes()
    )
    folder.write("../templates/themes/default.yaml", "fonts: {display: {regular: own.ttf}}")
    folder.write("characters/a.yaml", "name: Ada")
    folder.run("build", "sheets")
    assert {"Ada", "SKILLS"} <= set(text_of(folder.output / "sheets/a.pdf").split())


def test_a_file_that_is_no_font_is_refused(folder):
    folder.write("characters/li.yaml", "name: 李\n")
    folder.write("fonts/extra.ttf", b"OTTO" + bytes(200))
    folder.write("campaign.yaml", "fonts: [fonts/extra.ttf]\n")
    assert folder.run("build", "sheets", status=1).stderr.startswith("content/campaign.yaml:1: ")


def test_right_to_left_text_is_refused(folder):
    folder.write("characters/a.yaml", "archetype: Poet\nname: ש\n")
    assert folder.run("check", status=1).stderr.startswith(
        "content/characters/a.yaml:2: “ש” is written right to left"
    )


@pytest.mark.parametrize("broken", [b"name: \xff", b"---\nname:Ada\n---\n", b"---\nname: a: b\n---\n"])
@pytest.mark.parametrize("file", ["characters/ada.md", "foes/tough.md", "guide/2-dice.md"])
def test_a_file_that_cannot_be_read_is_not_also_called_missing(folder, file, broken):
    example = "::: example\nhero: ada\nskill: Hide\ndice: 7, 4\noutcome: success\n\nShe hides.\n:::\n"
    folder.write("characters/ada.md", "# Ada")
    folder.write("foes/tough.md", "# Tough")
    folder.write("encounters/alley.yaml", "title: Alley\nfoes: [tough]")
    folder.write("guide/1-start.md", f"# Start\n\nSee [dice](dice.md) and [odds](#odds).\n\n{example}")
    folder.write("guide/2-dice.md", "# Dice\n\n## Odds\n\nEven.")
    folder.run("check")
    folder.write(file, broken)
    folder.write("guide/3-end.md", "# End\n\n:::\n")
    blamed = re.findall(r"^content/([^:]+):", folder.run("check", status=1).output, re.MULTILINE)
    assert sorted(blamed) == [file, "guide/3-end.md"]
