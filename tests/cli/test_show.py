"""The `show` command, in words and as JSON."""

TOUGHS = """\
title: Stage Door Toughs
challenge: difficult
foes:
  - {name: Tough, count: 2, rating: skilled, wounds: 5}
"""


def test_a_character(vera, ask):
    shown = ask("show", "vera")
    skills = {skill.pop("name"): skill for skill in shown.pop("skills")}
    natural = {"strength": 2, "willpower": 1}
    assert shown == {"id": "vera", "name": "Vera Kestrel", "experience": 30, "covers": 3, "natural": natural}
    assert len(skills) == 12
    assert list(skills["Hide"]) == "kind dots bonus needs chance raise_cost sight range area".split()
    rows = {name: list(skill.values()) for name, skill in skills.items()}
    assert rows["Hide"] == ["default", 0, 1, 11, 55, 1, None, None, None]
    assert rows["Perception"] == ["trained", 1, 2, 10, 64, 2, None, None, None]
    assert rows["Ranged Weapon"] == ["untrained", 0, 1, 11, 55, 1, "clear view", "a table top", None]
    assert rows["Smoke Pot"] == ["gadget", 1, 1, 11, 55, 1, "clear view", "a table top", "2 m²"]


def test_a_character_in_words(folder, vera):
    lines = [" ".join(line.split()) for line in folder.run("show", "vera").stdout.splitlines()]
    assert "Strength 3 (natural +2), Willpower 2 (natural +1)" in lines
    assert "Flare Pistol trained 2 +2 10 64% 2 covers sight: partial view; range: a room" in lines


def test_a_hero_with_only_a_name(folder, ask):
    folder.write("characters/x.yaml", "name: X")
    assert ask("show", "x")["natural"] == {"strength": None, "willpower": None}
    assert "None" not in folder.run("show", "x").stdout


def test_an_encounter(folder, ask):
    folder.write("encounters/stage-door-toughs.yaml", TOUGHS)
    shown = ask("show", "stage-door-toughs")
    assert list(shown) == ["id", "title", "contest", "consequences", "foes"]
    assert shown["contest"][0] == {"dice": [4, 9], "total": 15}
    assert shown["consequences"] == [5, 6, 6, 6, 5, 2, 4, 3]
    [foe] = shown["foes"]
    assert (foe["name"], foe["tests"][0]) == ("Tough", {"dice": [8, 6], "total": 16, "success": True})
    assert "Tough Skilled +2 16* 8 11" in " ".join(folder.run("show", "stage-door-toughs").stdout.split())
    assert ask("show", "stage-door-toughs", "--seed", "7")["contest"] != shown["contest"]


def test_a_character_and_an_encounter_with_one_id(folder, vera, ask):
    folder.write("encounters/vera.yaml", TOUGHS)
    assert "name" in ask("show", "vera")
    assert "title" in ask("show", "vera", "--encounter")


def test_an_unknown_id(folder, vera):
    assert "did you mean “vera”?" in folder.run("show", "verra", status=1).stderr


def test_a_slip_in_a_session_or_a_handout_stops_only_what_needs_it(folder, vera, ask):
    folder.write("encounters/toughs.yaml", TOUGHS)
    folder.write("encounters/lair.yaml", "title: Lair\nfoes: [s-boss]")
    folder.write("handouts/h.yaml", "title: [")
    folder.write("sessions/s.md", "## Cast\n### Boss\nRating: elit\n## Scene: A\nChallenge: hard")
    assert (ask("show", "vera")["id"], ask("show", "toughs")["id"]) == ("vera", "toughs")
    for id in ("s-a", "lair"):
        assert "sessions/s.md:3" in folder.run("show", id, status=1).stderr
