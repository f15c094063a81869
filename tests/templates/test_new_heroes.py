"""The line-up and the worksheet."""

import pytest

from tests.pdfs import page_texts, squeezed

PAPERS = ["a4", "letter"]


def built(folder, aid, *args):
    folder.run("build", aid, *args)
    return page_texts(folder.output / "extras" / f"{aid}.pdf")


def test_the_line_up_shows_what_a_player_picks_by(folder, vera):
    vera.write_text(vera.read_text() + "background: Lost a *hat* & found <b.\n")
    [page] = built(folder, "line-up")
    for words in ("Vera Kestrel", "Fly Aeroplane +3", "Perception +2", "Smoke Pot +1", "hat & found <b."):
        assert squeezed(words) in squeezed(page)
    assert "swim" not in page


@pytest.mark.parametrize("paper", PAPERS)
def test_six_heroes_share_a_page(folder, paper):
    folder.run("generate", "heroes", "--count", 6, "--seed", 1)
    [page] = built(folder, "line-up", "--paper", paper)
    assert squeezed(page).count("TAKENBY") == 6


def test_a_long_story_loses_no_word(folder):
    words = [f"w{number}x" for number in range(1000)]
    folder.write("characters/ann.yaml", f"name: Ann\nbackground: {' '.join(words)}")
    assert set(words) <= set(" ".join(built(folder, "line-up")).split())


@pytest.mark.parametrize("paper", PAPERS)
def test_the_worksheet_is_one_page_and_follows_the_rules_and_tables(folder, paper):
    folder.write("rules.yaml", "creation: {skill_points: 9, main_skill_dots: 4}")
    archetype = "{name: Rocketeer, speciality: adventurer, skills: [Fly]}"
    folder.write("tables/own.yaml", f"ranges: {{wounds: {{least: 11, most: 13}}}}\narchetypes: [{archetype}]")
    [page] = built(folder, "new-hero", "--paper", paper)
    wanted = "Adventurer 9 + Strength|Mystic 9 + Willpower|Academic 9 + Strength or Willpower|main one 4 dots"
    for words in [*wanted.split("|"), "we suggest 11 to 13", "our suggestion", "Rocketeer (Fly)"]:
        assert squeezed(words) in squeezed(page)
