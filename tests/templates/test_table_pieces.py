"""The pieces for the table, such as tokens and power cards."""

from itertools import pairwise
from math import atan2, degrees, hypot
from statistics import mean

import pytest
from pytest import approx

from tests.geometry import MM, PAPERS, clearance, pictures, shapes, smallest_type
from tests.pdfs import find, page_texts, squeezed, text_of

MYSTIC = """
name: R&D <Boss>
hero_points: 4
experience: 12
secret: Afraid of moths.
skills: {Hypnotism: 3}
gadgets: {Spyglass: 1}
weird_science: {Ray: {dots: 5, reach: ranged, damage: 2d4}}
spells:
  Fog: {dots: 2, reach: area, sustained: true, text: A *thick* one., limits: Only outdoors.}
signature_moves: {Stare: Hypnotism}
history:
  - {date: 1938-01-02, adventure: The Brass Owl, experience: 25}
  - {date: 1938-01-09, skill: Fog, family: spells, dots: 2, experience: -10}
  - {date: 1938-01-16, skill: Stare, family: signature_moves, dots: 1, hero_points: -1}
"""
PIECES = {"tokens": 1, "name-tents": 3, "round-tracker": 1, "spinners": 1, "gm-screen": 4}


def made(folder, aid, *options):
    folder.run("build", aid, *options)
    return folder.output / "extras" / f"{aid}.pdf"


def holds(path, *phrases):
    text = squeezed(text_of(path))
    assert [phrase for phrase in phrases if squeezed(phrase) not in text] == []


@pytest.mark.parametrize(("paper", "theme"), [("a4", "default"), ("letter", "large-print")])
def test_pieces_keep_their_pages_and_their_margins(sample, paper, theme):
    sample.run("build", *PIECES, "--paper", paper, "--theme", theme)
    for aid, count in PIECES.items():
        pages = pictures(sample.output / "extras" / f"{aid}.pdf")
        assert len(pages) == count, aid
        assert min(clearance(page, 1) for page in pages) >= 7, aid


def test_each_power_has_a_card_with_its_numbers(folder):
    folder.write("characters/boss.yaml", MYSTIC)
    path = made(folder, "power-cards")
    assert text_of(path).count("R&D <Boss>") == 4
    holds(
        path,
        "Gadget Spyglass +1 Add 11+ Roll 55% Chance",
        "Weird science Ray +5 Add 7+ Roll 85% Chance",
        "Range 200 m Sight none needed, within 200 m Damage 2d4",
        "With a hero point: 90% A thick one. Range a room Sight partial view Area 4 m² Limits Only outdoors.",
        "Phase 1 test Phase 2 effect Phase 3 test Phase 4 effect",
        "Master skill Hypnotism",
    )
    assert text_of(path).count("Sustained") == 1
    assert "moths" not in text_of(path)


def test_long_limits_run_on_to_another_card(folder):
    words = [f"w{number}x" for number in range(400)]
    folder.write("characters/a.yaml", f"name: A\nspells: {{Fog: {{limits: {' '.join(words)}}}}}")
    holds(made(folder, "power-cards"), *words, "Continues on the next card")


def test_heroes_without_powers_make_no_deck(folder):
    folder.write("characters/a.yaml", "name: A")
    assert not made(folder, "power-cards").exists()


@pytest.mark.parametrize("points", [0, 4, 150])
def test_there_is_a_token_for_every_hero_point(folder, points):
    folder.write("characters/a.yaml", f"name: A\nhero_points: {points}")
    folder.write("rules.yaml", "hero_points: {bonus: 2}")
    assert squeezed(text_of(made(folder, "tokens"))).count("+2HEROPOINT") >= max(points, 7)


@pytest.mark.parametrize("name", ["Al", "Wolfeschlegelsteinhausen " * 4, "W" * 60])
def test_a_tent_folds_into_equal_halves_that_both_stand_upright(folder, name):
    skills = ", ".join(f"{'Very long name ' * 4}{number}: 2" for number in range(9))
    folder.write("characters/a.yaml", f"name: {name}\nplayer: Zoë\nskills: {{{skills}}}")
    path = made(folder, "name-tents")
    (page,) = shapes(path)
    tent, *others = (shape for shape in page if shape.width > 150)
    (fold,) = (shape for shape in others if shape.height < 1 and shape.width > tent.width - 1)
    assert fold.y == approx(tent.y, abs=0.1)
    assert {(face.y > fold.y, face.up) for face in others if face.height > 40} == {
        (True, (0, -1)),
        (False, (0, 1)),
    }
    holds(path, f"{name} Played by Zoë")


def test_the_tracker_follows_the_rules_phases(folder):
    folder.write("characters/boss.yaml", MYSTIC)
    folder.write("rules.yaml", "sustained: {test_phases: [1], effect_phases: [2, 3]}")
    path = made(folder, "round-tracker")
    holds(path, "Phase 1 If sustaining Test", "Phase 3 If sustaining Effect", "R&D <Boss> Fog +2")
    assert "PHASE4" not in squeezed(text_of(path))


@pytest.mark.parametrize(("dice", "sides"), [("2d10", 10), ("3d8", 8), ("9d2", 6)])
def test_a_spinner_has_an_equal_sector_for_each_face(folder, dice, sides):
    folder.write("rules.yaml", f"test: {{dice: {dice}}}")
    path, (width, height) = made(folder, "spinners"), PAPERS["a4"]
    first = [s for s in shapes(path)[0] if s.x < width / 2 - 5 and height / 2 < s.y < height - 45]
    hub = min(first, key=lambda shape: shape.width * shape.height + abs(shape.width - shape.height))
    rims = first[1 : 2 * sides : 2]  # each sector is a wedge, then its outer side
    angles = sorted(degrees(atan2(rim.y - hub.y, rim.x - hub.x)) for rim in rims)
    assert [b - a for a, b in pairwise(angles)] == approx([360 / sides] * (sides - 1), abs=0.5)
    reaches = [hypot(rim.x - hub.x, rim.y - hub.y) for rim in rims]
    assert reaches == approx([mean(reaches)] * sides, abs=0.3)
    count, faces = dice.split("d")
    holds(path, f"d{faces} · Tests and contests Add up {count} spins")
    nearby = [w for w in find(path, faces) if hypot(w.left / MM - hub.x, w.bottom / MM - hub.y) < reaches[0]]
    assert len(nearby) == sides // int(faces)


def test_a_spinner_of_a_hundred_sides_can_still_be_read(folder):
    folder.write("rules.yaml", "perception: {dice: 1d100}")
    assert smallest_type(made(folder, "spinners")) >= 6


def test_the_screen_shows_the_campaigns_own_rules(folder):
    folder.write("rules.yaml", "test: {target: 13}\nrulings: {contest_tie: hero}")
    folder.write("house-rules.md", "No dice on the floor.")
    _, centre, right, face = page_texts(made(folder, "gm-screen"))
    assert "13 or more succeeds" in centre
    assert "a tie goes to the hero" in right and "No dice on the floor." in right
    assert "Old Time Radio Drama" in face


def test_the_service_record_lists_and_totals_the_history(folder):
    folder.write("characters/boss.yaml", MYSTIC)
    folder.run("build", "service-record")
    holds(
        folder.output / "extras/service-record/boss.pdf",
        "Adventures 1 on record Earned 25 points on record Spent 10 points on record",
        "To spend 12 that is 1 cover",
        "1938-01-02 Survived The Brass Owl +25",
        "1938-01-09 Trained in Fog, to 2 dots Magic −10",
        "1938-01-16 Trained in Stare, to 1 dot Signature move −1",
    )
