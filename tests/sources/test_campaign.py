"""Loading a whole campaign, with its settings and its own rules."""

import pytest

from generator.bundled import BUNDLED
from generator.problems import Refusal
from generator.sources.folder.root import find_root
from generator.sources.loader import load, pick

CAST = {"foes/dr-voss.yaml": "name: Dr Voss\nrating: elite\nwounds: 22\nskills: {Hypnosis: 4, Brawl: 1}"}


def test_an_empty_campaign_has_the_bundled_rules_and_guide_and_no_sample(read):
    campaign, sample = read({}), load(BUNDLED)
    assert (campaign.rules, list(campaign.chapters)) == (sample.rules, list(sample.chapters))
    assert not (campaign.characters or campaign.encounters or campaign.foes or campaign.house_rules)


def test_rules_are_overridden_key_by_key(read):
    usual = read({}).rules
    own = "Test: {target: 13}\nchallenges: {VERY_DIFFICULT: 5, Poor: remove, Odd: 1}"
    rules = read({"rules.yaml": own + "\ndot_table: {2: {range: far}}"}).rules
    assert (rules.test.target, rules.test.dice) == (13, usual.test.dice)
    assert rules.challenges == {"Standard": 0, "Difficult": 2, "Very difficult": 5, "Extreme": 8, "Odd": 1}
    assert (rules.dot_table[2].range, rules.dot_table[2].sight) == ("far", usual.dot_table[2].sight)


def test_the_cap_follows_the_ruling(read):
    files = {"rules.yaml": "rulings: {free_point: Bonus}", "characters/a.yaml": "name: A\nskills: {Hide: 10}"}
    assert read(files).characters["a"].skills["Hide"].dots == 10


def test_only_unspent_starting_dots_are_warned_of(read):
    heroes = (
        "- {name: A, speciality: adventurer, strength: 3, skills: {Fly: 9}}\n- {name: B, speciality: Chef}"
        "\n- {name: C, speciality: adventurer, strength: 3, status: retired}"
    )
    (warning,) = read({"characters/all.yaml": heroes}).warnings
    assert (warning.line, warning.message) == (1, "A has bought 9 of 10 starting dots")


def test_a_misspelt_speciality_is_warned_of(read):
    [warning] = read({"characters/a.yaml": "name: A\nspeciality: mystik"}).warnings
    assert (warning.line, warning.hint) == (2, "did you mean “Mystic”?")


@pytest.mark.parametrize(
    ("file", "text", "hint"),
    [
        ("characters", "name: A\nskills:\n  Pick Locks: 2", "did you mean “Pick Lock”?"),
        ("characters", "name: A\nskills:\n  Hero Points: 2", "take out its indent"),
        ("encounters", "title: A\nskills:\n  - Brawll", "did you mean “Brawl”?"),
    ],
)
def test_a_skill_that_looks_like_a_slip_is_warned_of(read, file, text, hint):
    [warning] = read({f"{file}/a.yaml": text}).warnings
    assert warning.line == 3
    assert hint in warning.hint


def test_what_is_not_read_is_warned_of(read):
    files = {"heroes/a.yaml": "name: A", "_notes/a.md": "x", "foes/a.docx": "x", "foes/b.yaml": ""}
    assert [warning.file for warning in read(files).warnings] == [
        "content/foes/a.docx",
        "content/foes/b.yaml",
        "content/heroes",
    ]


@pytest.mark.parametrize("typed", ["[dr-voss]", "Dr Voss", "[{id: DR-VOSS}]", "[{foe: dr_voss}]"])
def test_a_foe_comes_from_the_cast(read, typed):
    campaign = read(CAST | {"encounters/a.yaml": f"title: A\nfoes: {typed}"})
    assert campaign.encounters["a"].foes == (campaign.foes["dr-voss"],)


def test_an_encounter_overrides_the_cast(read):
    text = "title: A\nfoes: [{id: dr-voss, count: 2, skills: {brawl: 3}}]"
    campaign = read(CAST | {"encounters/a.yaml": text})
    (foe,) = campaign.encounters["a"].foes
    assert (foe.count, foe.rating, foe.wounds, foe.skills) == (2, "Elite", 22, {"Hypnosis": 4, "Brawl": 3})
    assert campaign.foes["dr-voss"].skills["Brawl"] == 1


def test_references_become_exact_ids(read):
    campaign = read(
        {
            "characters/vk.yaml": "name: Vera Kestrel",
            "handouts/wire.md": "---\ntitle: Wire\nto: VK\n---\n",
            "sessions/a.yml": "title: A\ncharacters: Vera Kestrel\nhandouts: wire.md\nexploits: {Vk: Flew.}",
        }
    )
    session = campaign.sessions["a"]
    assert (session.characters, session.handouts, session.exploits) == (("vk",), ("wire",), {"vk": "Flew."})
    assert campaign.handouts["wire"].to == ("vk",)


def test_pick(read):
    heroes = read({"characters.yaml": "- name: Vera Kestrel\n- {id: a, name: Twin}\n- {id: b, name: Twin}"})
    assert pick(heroes.characters, "VERA kestrel", "hero").id == "vera-kestrel"
    with pytest.raises(Refusal, match="did you mean “vera-kestrel”"):
        pick(heroes.characters, "vera", "hero")
    with pytest.raises(Refusal, match="use its id: a, b"):
        pick(heroes.characters, "twin", "hero")


def test_only_skips_the_other_kinds(folder):
    folder.write("characters/a.yaml", "name: A")
    folder.write("encounters/b.yaml", "broken: [")
    assert list(load(folder.root, only={"characters"}).characters) == ["a"]


def test_the_root_is_found_from_inside(folder, tmp_path):
    assert find_root(folder.write("foes/a.yaml", "").parent) == folder.root.resolve()
    with pytest.raises(Refusal, match="hyootrd new campaign"):
        find_root(tmp_path)
