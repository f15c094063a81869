"""What is suggested for adventures as people write them."""

import pytest

from generator.review.edits import edited
from generator.review.suggestions import suggestions
from tests.review.reviewing import SALT_MINE, for_players, keys, lines_where, marked, rules, titles, words


def test_an_adventure_for_another_game_gets_its_scenes_people_foes_clues_and_handout():
    text = marked(SALT_MINE)
    assert titles(text, "scene") == ["B1. The Lift", "B2. The Brine Pool"]
    assert titles(text, "person") == ["Foreman Brack", "Tilly Voss (clerk)"]
    assert keys(text, "foes") == ["Foe: 3 miners", "Foe: Salt hound", "Foe: 2 miners"]
    assert keys(text, "handouts") == ["Handout: 1"] and keys(text, "style") == ["Style: telegram"]
    assert lines_where(text, lambda read: read.role == "task") == [
        "- [ ] A glove, full of salt",
        "- [ ] A torn pay slip",
    ]
    assert for_players(text) == [
        "*The cage drops through the dark, and the walls glitter as you pass.*",
        "The water is perfectly still, and it is breathing.",
        "SEND TWELVE MORE MEN STOP BRACK",
    ]
    assert not words(SALT_MINE) - words(text)


def test_nothing_more_is_suggested_once_all_is_accepted():
    assert suggestions(marked(SALT_MINE), rules()) == []


def test_each_suggestion_has_a_label_and_its_own_edits_which_together_give_the_marked_text():
    found = suggestions(SALT_MINE, rules())
    labels = {SALT_MINE.split("\n")[each.line - 1][:16]: each.label for each in found}
    assert labels["### B1. The Lift"] == "Make this a scene"
    assert labels["Three **miners**"] == "Add “Foe: 3 miners” and “Foe: Salt hound”"
    assert labels["SEND TWELVE MORE"] == "Give these words to the players"
    assert edited(SALT_MINE, [edit for each in found for edit in each.edits]) == marked(SALT_MINE)
    for each in found:
        assert not words(SALT_MINE) - words(edited(SALT_MINE, each.edits))


@pytest.mark.parametrize(
    ("text", "scenes"),
    [
        ("## Encounter 1\nWolves.\n## Encounter 2\nRain.", ["Encounter 1", "Encounter 2"]),
        ("## Plan\n### Act 1: Go\nA.\n### Act Two\nB.\n### Complications\nC.", ["Act 1: Go", "Act Two"]),
        ("## C1. Campsite\nAsh.\n## C2. Cave\nBats.", ["C1. Campsite", "C2. Cave"]),
        ("## 1. Introduction\nA.\n## 2. Dock\nB.\n## 3. Ship\nC.\n## 4. Credits\nD.", ["2. Dock", "3. Ship"]),
        ("## Key Locations\n### Attic\nDust.\n### Cellar\nDamp.", ["Attic", "Cellar"]),
        ("## Hall\n> Dust.\n## Stairs\nThey creak.\n## Roof\n> Wind.", ["Hall", "Stairs", "Roof"]),
        ("## Part 1\n### Hall\n> Dust.\n### Roof\n> Wind.", ["Hall", "Roof"]),
        ("## Act 1\n### Scene 1: Hall\nDust.", ["Hall"]),
        ("## Introduction\n> All that glisters is not gold.\n## Running the Game\n> A tip.", []),
        ("SCENE 1: THE PIER\nFog.\n\nScene 2 - The Tug\nSmoke.", ["THE PIER", "The Tug"]),
        ("Scene 1: Pier\nScene 2: Tug\n\n## Scene 1: Pier\nFog.\n## Scene 2: Tug\nSmoke.", ["Pier", "Tug"]),
        ("**Room 1: Hall**\n\nDust.\n\n**Room 2: Roof**\n\nWind.", ["Room 1: Hall", "Room 2: Roof"]),
        ("Hall\n----\n> Dust.\n\nRoof\n----\n> Wind.", ["Hall", "Roof"]),
        ("## Hall\n> Dust.\n## Hall\n> More dust.", ["Hall", "Hall 2"]),
        ("## Scene 1: Hall\n### Under the rug\n> A trapdoor.", ["Hall"]),
        ("## GM Notes\n> Keep it short.\n", []),
        ("<!--\n## Encounter 1\n-->\n```\n## Encounter 2\n```", []),
    ],
)
def test_scenes_are_known_by_their_headings_and_by_what_stands_below(text, scenes):
    assert titles(marked(f"# Title\n\n{text}\n"), "scene") == scenes


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("## Notable NPCs\n### Old Meg\nSells bait.\n### Sal, boss\nShouts.", ["Old Meg", "Sal, boss"]),
        (
            "## NPCs\n- [[Old Meg]] (witness)\n- 4 sailors\n- Sal Vitti - gang boss",
            ["Old Meg (witness)", "Sal Vitti"],
        ),
        ("## Cast\n- Sal Vitti: gang boss\n- Old Meg", ["Sal Vitti", "Old Meg"]),
        (
            "## Dramatis Personae\n| Name | Role |\n|---|---|\n| Meg | witness |\n| Sal | boss |",
            ["Meg", "Sal"],
        ),
        ("## Odds and ends\n### Old Meg\nVoice: hoarse\nWants: gin", ["Old Meg"]),
        ("## NPCs\n### Villains\n#### Sal\nShouts.", ["Sal"]),
        ("## NPCs\n- Old Meg\n## People\n- Old Meg", ["Old Meg"]),
        ("## Monsters\n### Bog Hag\n**Armor Class** 15\n\n**Hit Points** 40", ["Bog Hag"]),
        ("## Handout: Playbill\n> ### Cast\n> - Ann Lee: the Queen", []),
        ("## Key Items\n- Silver Bowl: it is full", []),
    ],
)
def test_people_are_found_in_headings_lists_and_tables(text, people):
    assert titles(marked(f"# Title\n\n{text}\n"), "person") == people


@pytest.mark.parametrize(
    ("notes", "added"),
    [
        ("6 drowned sailors (Novice, 4 wounds) attack.", ["Foe: 6 drowned sailors, Novice, 4 wounds"]),
        ("Here is Knuckles Moran, skilled, 8 wounds.", ["Foe: Knuckles Moran, Skilled, 8 wounds"]),
        ("There are 3-5 hired thugs in the yard.", ["Foe: 5 hired thugs"]),
        ("A ghoul (AC 12, HP 22) digs here.", ["Foe: Ghoul"]),
        ("Brass Owl x2\nHP 9\nAC 14", ["Foe: 2 Brass Owl"]),
        ("### Brass Owl\nHP: 9\nAC: 14", ["Foe: Brass Owl"]),
        (
            "| Foe | Rating | Wounds |\n|---|---|---|\n| Stoker | elite | 9 |",
            ["Foe: Stoker, Elite, 9 wounds"],
        ),
        ("Two **guards** doze. The two guards wake.", ["Foe: 2 guards"]),
        ("Foe: 2 guards, novice\n\nTwo guards doze.", []),
        ("They find a **potion of speed** behind a **Strength check**. One of the guards left it.", []),
        ("It is locked. Contest: Difficult, Bluff or Hide.", ["Challenge: Difficult", "Skills: Bluff, Hide"]),
        ("Countdown: 6 rounds until dawn.", ["Track: Countdown, 6"]),
        ("- [ ] A note. Give them Handout 2.\n\n## Handout 2: Note\n> Come.", ["Handout: 2"]),
        ("Give them Handout 9.", []),
    ],
)
def test_what_a_scene_says_in_passing_is_added_below_it(notes, added):
    text = f"## Scene: Yard\n\n{notes}\n"
    assert [line for line in marked(text).split("\n") if line not in text.split("\n")] == added


def test_a_persons_numbers_become_keys():
    text = marked("## Cast\n\n### Crow\nA brute. Elite, 20 wounds. Hatpin +3 (2 damage).\n")
    assert text.endswith("\n\nRating: Elite\nWounds: 20\nSkills: Hatpin +3 (2 damage)\n")


@pytest.mark.parametrize(
    ("below", "players_get"),
    [
        ("{{descriptive\nFog rolls in.\n\nA bell rings.\n}}", ["Fog rolls in.", ">", "A bell rings."]),
        ("**Read aloud:** Fog rolls in.", ["Fog rolls in."]),
        ("\\> Fog rolls in.", ["Fog rolls in."]),
        ("You see a boat with nobody at the oars.", ["You see a boat with nobody at the oars."]),
        ("You can tell the players that the boat is empty.", []),
        ("*If the players ask, the boat belongs to the mayor.*", []),
        ("{{note\nThe mayor did it.\n}}", []),
        ("> Fog.\n>\n> **GM:** It is smoke.\n>\n> Sal lit it.\n\n> A bell.", ["Fog.", ">", "A bell."]),
        ("> [!tip] Pacing\n> Keep this short.", []),
    ],
)
def test_read_aloud_text_is_known_by_how_it_is_set(below, players_get):
    assert for_players(marked(f"## Scene: Pier\n\n{below}\n")) == players_get


@pytest.mark.parametrize(
    "note",
    [
        "NB: the valise has a false bottom.",
        "Secret: it is forged.\n\nLydia wrote it.",
        "Keeper's note: it is forged.",
        "---\n\nLydia wrote it.",
        "### GM notes\n\nLydia wrote it.",
        "If they show it to Lydia, she faints.",
        "The players may notice the stamp.",
    ],
)
def test_a_handouts_text_is_suggested_only_as_far_as_what_reads_like_a_note(note):
    assert for_players(marked(f"## Handout: Will\n\nI leave it all to Tom.\n\n{note}\n")) == [
        "I leave it all to Tom."
    ]


def test_nothing_is_added_to_a_handout_that_has_a_quotation():
    assert suggestions("## Handout: Will\n\n> All to Tom.\n\nLydia wrote it.\n", rules()) == []


def test_red_text_is_never_suggested_for_the_players_and_is_taken_out_of_a_quotation():
    assert for_players(marked("## Handout: Will\n\nAll to Tom.\n\nLydia wrote it.\n", red_lines={5})) == [
        "All to Tom."
    ]
    assert for_players(marked("## Handout: Will\n\n> All to Tom.\n>\n> Lydia.\n", red_lines={5}))[-1] == ">"


def test_headings_below_handouts_are_handouts_and_a_recap_is_read_aloud():
    text = marked("# T\n\n## Last time\n\nThe boat sank.\n\n## Handouts\n\n### Ticket\n\nAdmit one.\n")
    assert titles(text, "handout") == ["Ticket"] and len(titles(text, "previously")) == 1
    assert for_players(text) == ["The boat sank.", "Admit one."]


def test_front_matter_comments_and_line_ends_stay_as_they_are():
    text = "---\r\ntitle: T\r\n---\r\n\r\n%% ## Room 9 %%\r\n\r\n## Room 1\r\n\r\nDust.\r\n"
    assert marked(text) == text.replace("## Room 1", "## Scene: Room 1")


@pytest.mark.parametrize(
    "handout",
    [
        "COME AT ONCE STOP ASHBY",
        "“Meet me at the pier, and come alone.”",
        "Dear Vera,\n\nThe lamp is out. Come at once.\n\nBring matches too.\n\nYours, Ida Marrow",
        "The lamp is out.\n\nYours sincerely,\nIda",
        "The lamp is out.\n\n— A Friend",
    ],
)
def test_a_remark_below_a_signature_or_in_another_look_is_not_proposed_for_the_players(handout):
    text = marked(f"# Title\n\n## Handout: The note\n\n{handout}\n\nAshby sent this himself.\n")
    assert [line for line in for_players(text) if line != ">"] == [
        line for line in handout.split("\n") if line
    ]


def test_a_headline_and_a_postscript_do_not_end_a_handout():
    handout = [
        "GHOST STATION RIGHT AGAIN",
        "Port Meridian",
        "It spoke again.",
        "Nobody slept.",
        "Ida",
        "P.S. Burn this.",
    ]
    text = marked("# Title\n\n## Handout: The cutting\n\n" + "\n\n".join(handout))
    assert [line for line in for_players(text) if line != ">"] == handout
