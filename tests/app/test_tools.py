"""The Tools screens do what the terminal's commands do."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest

from generator.bundled import BUNDLED
from generator.sources.loader import load
from tests.app.browsing import visit
from tests.app.serving import serving, small_campaign
from tests.fonts import font_with
from tests.pdfs import text_of


def words_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def test_odds_and_rolls_are_those_of_the_terminal(preview):
    asked = {"hero": "vera", "skill": "Perception", "modifier": "-1", "against": "difficult", "points": "1"}
    options = "vera", "Perception", "--modifier", "-1", "--against", "difficult", "--hero-point"
    working = preview.folder.run("odds", *options).output.partition("\n\n")[0].splitlines()
    assert all(line in words_of(preview.post("odds", **asked)["html"]) for line in working)
    rolled = preview.post("roll", seed="7", **asked)
    assert [rolled["heading"], *rolled["lines"]] == preview.folder.run(
        "roll", *options, "--seed", 7
    ).output.splitlines()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"bonus": "lots"}, "the bonus must be"),
        ({"against": "dificult"}, "there is no challenge"),
        ({"hero": "x"}, "no hero"),
    ],
)
def test_an_attempt_that_cannot_be_rolled_says_why(preview, asked, cause):
    assert cause in preview.post("odds", **asked)["problems"][0]["message"]


def test_the_odds_follow_the_form_and_a_roll_is_listed(page, preview):
    visit(page, preview, "dice")
    page.wait_for_selector("#odds .chance >> text=45%")
    page.fill("[name=bonus]", "2")
    page.wait_for_selector("#odds .chance >> text=64%")
    page.keyboard.press("Enter")
    page.wait_for_selector("#rolls li >> text=Bonus +2")


def test_inventing_with_a_seed_writes_the_files_that_the_terminal_writes(small, tmp_path):
    twin = small_campaign(tmp_path / "twin")
    twin.run("generate", "heroes", "--count", 2, "--seed", 1938)
    twin.run(
        "generate", "encounters", "--count", 3, "--kind", "ambush", "--challenge", "difficult", "--seed", 7
    )
    with serving(small) as app:
        assert b"Ambush" in app.ask("inventing").body
        app.post("invent-heroes", count=2, seed=1938)
        go = app.post("invent-encounters", count=3, kind="ambush", challenge="Difficult", seed=7)["go"]
        assert app.ask(go).status == 200
    made = [
        {path.name: path.read_bytes() for path in it.root.glob("content/[ce]*/*")} for it in (small, twin)
    ]
    assert (made[0], len(made[0])) == (made[1], 6)


def test_check_lists_problems_and_then_every_aid_can_be_downloaded(small):
    broken = small.write("characters/bo.yaml", "name: Bo\nstrenght: lots\n")
    with serving(small) as app:
        assert "content/characters/bo.yaml, line 2" in words_of(app.post("check")["dialog"])
        broken.unlink()
        assert "No problems in 2 characters, 1 encounter" in app.post("check")["dialog"]
        aids = ZipFile(
            BytesIO(app.ask(re.search(r'href="(published/\w+)"', app.post("make-all")["dialog"])[1]).body)
        )
    small.run("build")
    assert {name: aids.read(name) for name in aids.namelist()} == {
        path.relative_to(small.output).as_posix(): path.read_bytes() for path in small.output.rglob("*.pdf")
    }


def test_an_installed_font_that_has_the_missing_letters_is_found_and_used(small, tmp_path):
    (fonts := tmp_path / "Microsoft/Windows/Fonts").mkdir(parents=True)
    (fonts / "a.ttf").write_bytes(font_with("\uee9f"))
    small.write("characters/li.yaml", "name: Li \uee9f\n")
    with serving(small, env={"LOCALAPPDATA": str(tmp_path)}) as app:
        assert "a has all of them" in words_of(app.post("find-fonts")["dialog"])
        assert app.post("add-font", installed=str(small.root / "content/campaign.yaml"))["problems"]
        assert not app.post("add-font", installed=str(fonts / "a.ttf"))["problems"]
        assert "Li" in text_of(app.pdf("sheets/li.pdf"))
        assert "Every letter has a font" in app.post("find-fonts")["dialog"]
        app.post("drop-font", font="content/fonts/a.ttf")
    assert load(small.root).settings.fonts == ()


def test_a_font_is_chosen_from_a_file_and_one_that_cannot_be_printed_is_refused(page, small):
    with serving(small) as app:
        visit(page, app, "fonts")
        chooser = page.locator("[action=add-font] input")
        chooser.set_input_files({"name": "web.ttf", "mimeType": "font/ttf", "buffer": b"wOF2" * 99})
        page.wait_for_selector("#notice >> text=the font “web.ttf” cannot be used")
        chooser.set_input_files(BUNDLED / "templates/fonts/jost/Jost_400Regular.ttf")
        page.get_by_role("button", name="Stop using").wait_for()
    assert [path.name for path in small.root.glob("content/fonts/*")] == ["jost-400regular.ttf"]
    assert load(small.root).settings.fonts == ("content/fonts/jost-400regular.ttf",)
