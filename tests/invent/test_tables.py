"""The tables that scenes and heroes are invented from, both ours and a campaign's own."""

import re
from textwrap import dedent

import pytest

from generator.bundled import BUNDLED
from generator.invent.table_files import check_tables, read_tables
from generator.problems import Refusal
from generator.sources.loader import load

# What a poker card holds, in characters.
ROOM = {"title": 24, "text": 130, "reveal": 45, "consequence": 60, "secret": 85}


@pytest.fixture(scope="module")
def tables():
    return read_tables(load(BUNDLED, only=()))[0]


def test_every_scene_fits_one_card_even_with_the_longest_words(tables):
    longest = {name: max(words, key=len) for name, words in tables.words.items()}
    overfull = set()
    for situation in tables.situations:
        twists = [twist for twist in tables.twists if twist.kind == situation.kind]
        for place in filter(situation.suits, tables.places):
            texts = {
                "title": [situation.title],
                "text": [f"{max(place.text, key=len)} {situation.text}"],
                "reveal": [*dict(situation.perception).values(), *(twist.all for twist in twists)],
                "consequence": [situation.consequence, *place.consequence],
                "secret": [situation.secret, *(twist.secret for twist in twists)],
            }
            words = longest | place.words | {"place": place.name}
            overfull |= {
                text for part in texts for text in texts[part] if len(text.format_map(words)) > ROOM[part]
            }
    assert overfull == set()


def test_no_sentence_of_a_place_was_split_at_a_comma(tables):
    for place in tables.places:
        assert all(re.fullmatch(r"[A-Z].*[.!]", text) for text in (*place.text, *place.consequence))


def test_the_example_in_the_manual_is_dealt_first(folder):
    manual = (BUNDLED / "docs/generate.md").read_text(encoding="utf-8")
    folder.write("tables/moon.yaml", re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    folder.run("generate", "encounters")
    folder.run("generate", "heroes")
    campaign = load(folder.root)
    [scene], [hero] = campaign.encounters.values(), campaign.characters.values()
    assert (scene.title, scene.kind) == ("The Crater Chase", "chase")
    assert scene.text.endswith("A rocket sled shoots out from the boulders.")
    assert (hero.archetype, next(iter(hero.skills))) == ("Rocket pilot", "Fly Rocket")


def test_an_entry_of_the_same_name_replaces_ours(folder, tables):
    folder.write("tables/mine.yaml", "places:\n- {name: museum, text: Shut., consequence: Dust.}")
    mine, _ = read_tables(load(folder.root))
    assert len(mine.places) == len(tables.places)
    assert [place.text for place in mine.places if place.name == "museum"] == [("Shut.",)]


def test_every_mistake_is_named_with_its_line(folder):
    folder.write(
        "tables/a.yaml",
        dedent("""\
        situations:
          - title: Trouble
            kind: fight
            needs: [indors]
            text: Here comes {vilain}.
          - title: No Text
            kind: fight
        twists:
          - {kind: fihgt, all: Look., secret: Hush.}
        archetypes:
          - {name: Cook, speciality: Mistic, skills: [Cookery]}
        surname: [Smith]
        """),
    )
    folder.write("tables/b.yaml", "ranges:\n  wounds: {least: 9, most: 2}")
    with pytest.raises(Refusal) as refusal:
        check_tables(load(folder.root))
    assert [(p.file.removeprefix("content/tables/"), p.line, p.hint) for p in refusal.value.problems] == [
        ("a.yaml", 4, "did you mean “indoors”?"),
        ("a.yaml", 5, "did you mean “villain”?"),
        ("a.yaml", 6, "add “text:” and its value"),
        ("a.yaml", 9, "did you mean “fight”?"),
        ("a.yaml", 11, "did you mean “Mystic”?"),
        ("a.yaml", 12, "did you mean “surnames”?"),
        ("b.yaml", 2, "swap them"),
    ]
    assert "content/tables/a.yaml:4:" in folder.run("generate", "heroes", status=1).output
