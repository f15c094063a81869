"""A session's one document, as scenes, cast, clues and handouts."""

import re
from pathlib import Path

import pytest

from generator.model.evenings.findings import found_in, loose_ends
from generator.problems import Refusal

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
MAYOR = re.search(r"```markdown\n(.*?)```", MANUAL, re.DOTALL)[1]


def plainly(campaign):
    def without_places(value):
        if isinstance(value, dict):
            return {key: without_places(each) for key, each in value.items() if key != "place"}
        return [without_places(each) for each in value] if isinstance(value, tuple) else value

    items = (*campaign.encounters.values(), *campaign.foes.values(), *campaign.handouts.values())
    return [without_places(item.model_dump()) for item in items]


def test_the_manuals_adventure(adventure):
    campaign = adventure(MAYOR)
    session, (chair, balloon) = campaign.sessions["ep"], campaign.encounters.values()
    assert (session.title, campaign.warnings) == ("The Mayor Is Out", ())
    assert found_in(campaign, session) == "2 scenes (20 minutes), 2 people, 1 foe, 1 clue and 1 handout"
    assert [part.kind for part in session.parts] == ["previously", "notes", "scene", "scene"]
    assert [
        part.kind for part in chair.parts
    ] == "aloud with contest perception consequence handouts clues".split()
    assert (chair.id, chair.challenge, chair.perception.most) == (
        "ep-the-empty-chair",
        "Difficult",
        "It is ballast.",
    )
    assert (chair.clues[0].text, chair.clues[0].leads_to) == ("A ticket for the fair", (balloon.id,))
    assert [(foe.name, foe.count, foe.rating, foe.wounds) for foe in balloon.foes] == [
        ("Alderman Grice", 1, "Elite", 14),
        ("Roustabouts", 4, "Novice", 3),
    ]
    assert (balloon.foes[0].skills, balloon.foes[0].skill_damage) == (
        {"Bluff": 5, "Gavel": 3},
        {"Gavel": "2"},
    )
    assert (balloon.tracks[0].name, balloon.tracks[0].boxes) == ("Out to sea", 6)
    assert not campaign.foes["ep-miss-pell"].rolls


KEY = r"(?m)^([A-Z][a-z]+(?: \d-\d)?): (.*)"
HEADING = r"(?m)^(##+) (.*)"
HABITS = {
    "crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "bold keys": lambda text: re.sub(KEY, r"**\1:** \2  ", text),
    "bulleted keys": lambda text: re.sub(KEY, r"* **\1**: \2", text),
    "spaced keys": lambda text: re.sub(KEY, lambda line: f"{line[1].upper()} :\xa0{line[2]}\n", text),
    "lower case": lambda text: re.sub(KEY, lambda line: f"{line[1].lower()}: {line[2]}", text),
    "lower case, no gaps": lambda text: HABITS["lower case"](text).replace("\n\n", "\n"),
    "bold headings": lambda text: re.sub(HEADING, r"\1 **\2**", text),
    "only bold": lambda text: re.sub(HEADING, r"**\2**", text),
    "deeper": lambda text: re.sub(HEADING, r"##\1 \2", text),
    "higher": lambda text: text.replace("\n##", "\n#"),
    "dashes": lambda text: re.sub(r"## (Scene \d|Handout): ", lambda head: f"## {head[1].upper()} — ", text),
    "renumbered": lambda text: text.replace("Scene 1:", "scene seven.").replace("Scene 2:", "Scene:"),
    "google docs": lambda text: text.replace("+", "\\+").replace("1-2", "1–2").replace("- [ ]", "* \\[ \\]"),
    "dashes for colons": lambda text: re.sub(KEY, r"\1 – \2", text),
    "underlined": lambda text: re.sub(r"(?m)^## (.*)", r"\1\n---", text),
    "people anywhere": lambda text: text.replace("## Cast\n", "").replace("### ", "## Person: "),
    "brackets": lambda text: text.replace(", novice, 3 wounds", " (novice; 3 wounds)"),
    "no commas": lambda text: text.replace(
        "4 Roustabouts, novice, 3 wounds", "four roustabouts novice 3 wounds"
    ),
    "short names": lambda text: text.replace("Foe: Alderman", "Foe:").replace(
        "(leads to The Balloon)", "→ Scene 2"
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_it_reads_the_same_however_it_is_typed(adventure, habit):
    assert HABITS[habit](MAYOR) != MAYOR
    assert plainly(adventure(HABITS[habit](MAYOR))) == plainly(adventure(MAYOR))


def test_no_word_is_lost(adventure):
    words = (f"w{number}x" for number in range(99))
    text = re.sub(
        "@",
        lambda _: next(words),
        "@\n\n## Cast\n@\n### Pell\n@\nLooks: @\nKnows:\n- @\n- @\n## Act One\n@\n## Scene: A\n@\nWeather: @\n"
        "> [!quote] Read this @\n> @\n\n### @\n- [ ] @\n  @\n\n| @ | @ |\n|-|-|\n\n```\nFoe: @\n```\nSecret: @\n## Handout: B\n@\n> @\n\n---\n@\n## End\n@",
    )
    campaign = adventure(text)
    items = (campaign.sessions["ep"], *campaign.encounters.values())
    printed = repr([[(item.title, item.parts) for item in items], campaign.foes, campaign.handouts])
    assert [word for word in re.findall(r"w\d+x", text) if word not in printed] == []


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("Foe: 2 Thugs, novice, very cross", "“very cross”, which is not understood"),
        ("Foe: Alderman Grise", "did you mean “Alderman Grice”?"),
        ("Foe: 2 Thugs, skiled", "did you mean “Skilled”?"),
        ("With: Nobody Atall", "there is no foe “Nobody Atall”"),
        ("Handout: The Ransom Nose", "did you mean “The Ransom Note”?"),
        ("Challenge: hard", "there is no challenge “hard”"),
        ("Track: The tide", "needs its number of boxes"),
        ("## Scene 3: The Balloon", "is already used"),
    ],
)
def test_a_fault_is_named_at_its_line(refused, line, complaint):
    text = "---\nheadline: Out\n---\n<!-- a\nb -->\n" + MAYOR.replace(
        "Out to sea, 6\n", f"Out to sea, 6\n{line}\n"
    )
    (problem,) = refused({"sessions/ep.md": text})
    assert problem.startswith(f"sessions/ep.md:{text.splitlines().index(line) + 1}: ")
    assert complaint in problem


def test_a_clue_that_leads_nowhere_is_a_warning_and_keeps_its_words(adventure):
    campaign = adventure("## Scene: A\n\n- [ ] A key (leads to The Vault)\n- [ ] A hat (size 7)")
    assert [clue.text for clue in campaign.encounters["ep-a"].clues] == [
        "A key (leads to The Vault)",
        "A hat (size 7)",
    ]
    assert [(each.line, "leads nowhere" in each.message) for each in campaign.warnings] == [(3, True)]


def test_so_is_one_that_leads_to_a_scene_in_no_session(adventure):
    campaign = adventure(
        "## Scene: A\n\n- [ ] A key (leads to Vault)", **{"encounters/v.yaml": "title: Vault"}
    )
    (warning,) = loose_ends(campaign, campaign.sessions["ep"])
    assert (warning.line, warning.message) == (3, "this clue leads nowhere, as no session has “v”")


def test_a_session_without_the_headings_is_all_notes(adventure):
    text = "## Setting the scene\n\nChallenge: hard\n\n> Cast off!"
    campaign = adventure(f"---\ntitle: Plain\n---\n{text}")
    session = campaign.sessions["ep"]
    assert (session.notes, session.encounters) == (text, ())
    assert [each.message for each in loose_ends(campaign, session)] == ["this session has no scenes"]


def test_a_session_mixes_its_own_scenes_with_those_in_files(adventure):
    files = {
        "encounters/dock.yaml": "title: The Dock\nclues: A rope, cut (leads to ep-b)\ntracks: [{name: Tide, boxes: 3}]",
        "encounters/end.yaml": "title: The End\nwith: Pell",
        "foes/thug.yaml": "name: Thug\nskills: Cosh +2 (1 damage)\nwounds: 3",
    }
    text = "---\nencounters: [end]\n---\n## Cast\n### Pell\n## Scene: A\nId: a\nFoe: 2 Thugs\n## Scene: The Dock\n## Scene: B"
    campaign = adventure(text, **files)
    assert campaign.sessions["ep"].encounters == ("a", "dock", "ep-b", "end")
    assert campaign.encounters["a"].foes[0].skill_damage == {"Cosh": "1"}
    assert [(clue.text, clue.leads_to) for clue in campaign.encounters["dock"].clues] == [
        ("A rope, cut", ("ep-b",))
    ]
    assert campaign.encounters["end"].people == ("ep-pell",)


def test_commands_take_its_ids(folder):
    folder.write("sessions/ep.md", MAYOR)
    assert "Roustabouts" in folder.run("show", "ep-the-balloon").stdout


def test_labelled_lines_stay_apart_in_a_file_of_its_own(read):
    campaign = read({f"{kind}/a.md": "Looks: tall\nSmells: of tar" for kind in ("foes", "encounters")})
    assert campaign.foes["a"].text == campaign.encounters["a"].text == "Looks: tall  \nSmells: of tar"


def test_a_key_in_lower_case_is_not_the_rest_of_a_long_line(adventure):
    long = "a wet glove lies under the seat, with a ticket to the coast in it"
    text = (
        f"## Scene: A\nnotice 1-2: {long}\nnotice 3-4: {long}\nand this: a pin\n- [ ] {long}\ntrack: Tide, 3"
    )
    scene = adventure(text).encounters["ep-a"]
    assert (scene.perception.minimal, scene.clues[0].text, scene.tracks[0].boxes) == (long, long, 3)
    assert scene.perception.most.split() == f"{long} and this: a pin".split()


def test_keys_above_the_first_scene_are_the_sessions_and_words_that_name_nobody_are_prose(adventure):
    gus = {"characters/gus.yaml": "name: Gus"}
    text = "# Tide\n\nCharacters: {}\nHeadline: Drowned!\n\n## Scene: Pier\n\n> Fog.\n"
    session = adventure(text.format("Vera Kestrel"), **gus).sessions["ep"]
    assert (session.characters, session.headline) == (("vera",), "Drowned!")
    session = adventure(text.format("four or five"), **gus).sessions["ep"]
    assert not session.characters and "four or five" in str(session.parts)


LONG_SPOTS = [
    "## Scene: Pier\n\n| Name | Wounds |\n|---|---|\n| Lou | @ |",
    "## Scene: Pier\n\n| Name | Wounds |\n|---|---|\n| @ | 3 wounds |",
    "## Cast\n\n- **Ida** (@)",
    "## Cast\n\n| Name | Role |\n|---|---|\n| Ida (@) | @ |",
    "## Handout: Wire\nTo: @\n\n> Come.",
    "Heroes: Vera, @\n\n## Scene: Pier",
    *(MAYOR.replace(line, f"{line} @", 1) for line in MAYOR.splitlines() if line),
]


@pytest.mark.parametrize("text", LONG_SPOTS, ids=range(len(LONG_SPOTS)))
def test_a_very_long_line_is_kept_or_refused_at_a_line(adventure, text):
    try:
        campaign = adventure(text.replace("@", "long words " * 220))
    except Refusal as refusal:
        assert all(each.file == "content/sessions/ep.md" and each.line for each in refusal.problems)
    else:
        assert "long words " * 200 in str(plainly(campaign)) + str([campaign.sessions, campaign.handouts])


def test_a_handout_that_goes_with_a_clue_is_handed_over_once(adventure):
    campaign = adventure(
        "## Scene 1: Pier\n\n- [ ] A wire (Handout A)\n\n### Handout A: Wire\n\n> Come.\n\n### Handout B: Bill\n\n> Pay.\n"
    )
    clues, handouts = campaign.encounters["ep-pier"].parts
    assert (clues.value[0].handouts, handouts.value) == (("ep-handout-1",), ("ep-handout-2",))


@pytest.mark.parametrize("whom", ["everyone", "**All players.**", "the party"])
def test_a_handout_for_everyone_does_not_print_that_line(adventure, whom):
    (handout,) = adventure(f"## Handout: Letter\nFor: {whom}\n\n> Come.\n").handouts.values()
    assert (handout.text, handout.to) == ("Come.", ())


@pytest.mark.parametrize(
    "line",
    [
        *("Challenge: Difficult, +2", "Challenge: Difficult (+2)", "Challenge: difficult +2"),
        *(
            "Contest: Difficult, +2",
            "**Difficulty:** Difficult (+2).",
            "Contest: Difficult, +2, Bluff or Hide",
        ),
    ],
)
def test_a_challenge_may_be_written_with_its_bonus(adventure, line):
    scene = adventure(f"## Scene: A\n{line}").encounters["ep-a"]
    assert (scene.challenge, scene.skills) == ("Difficult", ("Bluff", "Hide") if "Hide" in line else ())


def test_nothing_is_inferred_from_a_sentence_a_list_or_a_table(adventure):
    notes = "Here are 6 drowned men (Novice, 4 wounds). Give them Handout 1.\n\nScene 2: The Boat\n\nRead aloud: Fog."
    cast = (
        "- Sal Vitti: Elite, 15 wounds\n\n### Mooks\n\n- Lou\n\n### Supporting cast\n\n| Name |\n|-|\n| Ida |"
    )
    campaign = adventure(
        f"## Cast\n\n{cast}\n\n## Scene: A\n{notes}\n\n## Encounter 2\n\n## Handout 1\n> Hello."
    )
    (scene,) = campaign.encounters.values()
    assert (scene.notes, scene.text, scene.foes, scene.handouts, campaign.foes) == (notes, "", (), (), {})
    assert cast in campaign.sessions["ep"].notes


@pytest.mark.parametrize("mark", ["", "> "])
def test_the_actors_of_a_playbill_are_not_the_cast(adventure, mark):
    actors = f"{mark}### Cast\n{mark}#### Lou Grey\n{mark}as Hamlet"
    campaign = adventure(f"## Scene: A\n\n## Handout: Playbill\n> Tonight!\n\n{actors}\n\n> Doors at seven.")
    (handout,) = campaign.handouts.values()
    assert not campaign.foes
    assert ("Lou Grey" in handout.text) == bool(mark)
    assert handout.text.endswith("Doors at seven.")


def test_a_foe_with_no_rating_has_boxes_but_no_dice(adventure):
    campaign = adventure(
        "## Person: Sal\nWounds: 9\n## Scene: A\nFoe: Sal\nFoe: 2 Thugs, 3 wounds\nFoe: Lou, 0 rating"
    )
    foes = campaign.encounters["ep-a"].foes
    assert [(foe.wounds, foe.rolls) for foe in foes] == [(9, False), (3, False), (None, True)]
    assert [(each.line, "no dice" in each.message) for each in campaign.warnings] == [(1, True), (5, True)]


def test_a_person_under_a_scenes_heading_is_in_that_scene(adventure):
    campaign = adventure("## Scene: A\n### Person: Ida, cook\nVoice: slow.\n### The kitchen\nIt is hot.")
    scene, ida = campaign.encounters["ep-a"], campaign.foes["ep-ida"]
    assert (scene.people, scene.notes) == (("ep-ida",), "### The kitchen\nIt is hot.")
    assert (ida.role, ida.voice) == ("cook", "slow.")


def test_tactics_in_a_scene_belong_to_the_foes_above_them(adventure):
    text = "## Scene: A\nTactics: Wait.\n\nFoe: 2 Thugs, novice, Cosh +2 (1 damage)\nTactics: Rush.\nFoe: Lou, elite"
    scene = adventure(text).encounters["ep-a"]
    assert (scene.notes, [foe.tactics for foe in scene.foes]) == ("Tactics: Wait.", ["Rush.", ""])
    assert (scene.foes[0].skills, scene.foes[0].skill_damage) == ({"Cosh": 2}, {"Cosh": "1"})


@pytest.mark.parametrize(
    ("rest", "notes"),
    [
        ("## Handouts\n\n### Handout: A\n> Come.", ""),
        ("## The end\nPay them.\n\n## HANDOUTS\n### Handout: A\n> Come.", "## The end\nPay them."),
        ("## Handouts\nStain them.\n### Handout: A\n> Come.", "## Handouts\nStain them."),
    ],
)
def test_a_heading_that_only_groups_the_handouts_is_not_left_behind_empty(adventure, rest, notes):
    session = adventure(f"# T\n\n## Scene: One\nFog.\n\n{rest}").sessions["ep"]
    assert (session.notes.strip(), len(session.handouts)) == (notes, 1)
