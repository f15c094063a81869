"""A session's one document, as scenes, cast, clues and handouts."""

import re
from pathlib import Path

import pytest

from generator.compose.templates.sandbox import contents_of
from generator.model.findings import found_in, loose_ends
from generator.problems import Refusal

MANUAL = (Path(__file__).parents[3] / "docs" / "adventures.md").read_text(encoding="utf-8")
MAYOR = re.search(r"```markdown\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def adventure(read):
    return lambda text, **files: read(
        {"sessions/ep.md": text, "characters/vera.yaml": "name: Vera Kestrel", **files}
    )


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
CAST_TABLE = """\
| **NPC** | Role | Voice | Wants | Knows | Secret | Rating | HP | Skills |
|---|---|---|---|---|---|---|:-:|---|
| **Miss Pell** | secretary | brisk, through a mouthful of pins. | her lunch. | who booked the balloon. \
| She has run the city since March. | - | | |
| Alderman Grice | | | | | | elite | 14 | Bluff +5, Gavel +3 (2 damage) |

"""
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
    "one line": lambda text: text.replace("\nSkills: Search", " | Skills: Search").replace(
        "\nWants", " Wants"
    ),
    "cast in a table": lambda text: re.sub(r"(?s)### Miss Pell.*?(?=## Scene)", CAST_TABLE, text),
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


@pytest.mark.parametrize(
    "aside",
    [
        "\nSecret: forged\nand forged again",
        "\n\n**GM note:** forged",
        " (GM: forged)",
        " \\[DM note: forged, see [[Grice]]\\]",
        " (GM: it is\nforged)",
        " Secret: forged",
        "\n\n(Give when they find the forged one)",
        " [If they ask, it is forged]",
        " (give the players the forged one)",
        " <!-- forged -->",
        "\n\n%% forged %%",
        "\n\n> [!secret]\n> forged",
        "\n\n---\n\nforged",
        "\n\n### GM notes\n\nforged",
        "\n\n**For the GM**\n\nforged",
        "\n\nSecret:\n\nforged\n\nforged",
        "\n\n## Afterwards\n\nforged",
        "\n\nNote: forged",
        "\n\nSecret: forged\n\nforged\n\n- forged\n\n> forged",
        " Secret: forged\n\nforged",
        "\n\nSecret: forged\nStyle: letter\n\nforged",
        "\n\nSecret: forged\n\n### Background\n\nforged",
        "\n\nSecret: forged\n\nFacts:\n- Seal: forged",
        "\n\nNotes: forged\n\nforged",
        "\n\n[GM] forged\n\nforged",
        "\n\n> Secret: forged\n>\n> forged",
        "\n\n(GM: forged\n\nforged)",
        "\n\nSecret (GM only): forged",
        "\n\n🔒 Secret: forged",
        "\n\nThe truth: forged",
        "\n\n- [ ] A forged seal (leads to Scene 2)",
        "\n\nRead this out when they find it is forged.",
        "\n\n### The real story\n\nforged",
        "\n\nThe players may see that it is forged.",
        "\n\nA successful Perception roll shows that it is forged.",
        "\n\nOn a Search test, it is seen to be forged.",
        "\n\n*It is forged, as the heroes may notice.*",
        "\n\nAny hero who knows him sees that it is forged.",
        "\n\nGive this to whoever finds the forged will.",
        "\n\nIf they ask Pell about this, she says it is forged.",
        "\n\nThe note is a forgery, forged by Grice.",
        "\n\nThis handout is forged.",
    ],
)
def test_nothing_of_the_gms_reaches_a_handout(adventure, aside):
    campaign = adventure(f"## Handout: Note (forged)\n\nCome alone.{aside}\n")
    (handout,) = campaign.without_secrets().handouts.values()
    assert (handout.title, handout.text) == ("Note", "Come alone.")
    assert "forged" not in repr(contents_of(campaign.without_secrets()))


@pytest.mark.parametrize(
    "text",
    [
        "One.\n\nSecret: forged\n\nforged\n\nText: Two.\n\nThree.",
        "Secret: forged\nBy: forged\n\nOne.\n\nTwo.\n\nThree.",
        "Secret: forged\n\nforged\n\nText: One.\n\nTwo.\n\nThree.",
        "One. (GM: forged)\n\nTwo.\n\n> [!secret]\n> forged\n\nThree.",
    ],
)
def test_a_handout_goes_on_where_a_secret_clearly_ends(adventure, text):
    (handout,) = adventure(f"## Handout: Note\n\n{text}").handouts.values()
    assert handout.text.split() == ["One.", "Two.", "Three."]
    assert handout.secret.count("forged") == text.count("forged")


@pytest.mark.parametrize(
    "text", ["Come.[^1]\n\n[^1]: GM: forged", "| Seal | GM notes |\n|-|-|\n| Red | forged |"]
)
def test_the_gms_words_in_a_handouts_footnote_or_table_are_refused(refused, text):
    (problem,) = refused({"sessions/ep.md": f"## Handout: Note\n\n{text}"})
    assert "marked as the GM's" in problem


def test_a_handout_keeps_what_only_looks_like_a_key_or_an_aside(adventure):
    text = "SCENE 2\n\nName: Pell\nAge: 40\n\nThe Bijou Players (a troupe) hand it over."
    (handout,) = adventure(
        f"## Handout: File\nFor: Vera\n\n{text}\n\nText: Ask the players."
    ).handouts.values()
    assert handout.text == text.replace("Pell", "Pell  ") + "\n\nAsk the players."
    assert handout.to == ("vera",)


@pytest.mark.parametrize(
    ("head", "cue", "is_spoken"),
    [
        ("Radio script", "KEEPER: Who goes there?", True),
        ("Radio script", "**REFEREE:** Foul!", True),
        ("The Light\nStyle: script", "KEEPER: Who goes there?", True),
        ("Radio script", "Keeper: She lies.", False),
        ("Radio script", "KEEPER NOTE: She lies.", False),
        ("A letter", "KEEPER: She lies.", False),
    ],
)
def test_a_keeper_may_speak_in_a_script(adventure, head, cue, is_spoken):
    (handout,) = adventure(f"## Handout: {head}\nANN: Hello.\n\n{cue} (GM: hush)").handouts.values()
    assert handout.text == "ANN: Hello." + f"\n\n{cue}" * is_spoken
    assert "hush" in handout.secret


def test_an_aside_in_text_to_read_aloud_stays_off_a_published_card(adventure):
    (scene,) = adventure("## Scene: Door\n> It opens. (GM: a trap)").encounters.values()
    assert (scene.text, scene.secret) == ("It opens.", "a trap")


def test_no_word_is_lost(adventure):
    words = (f"w{number}x" for number in range(99))
    text = re.sub(
        "@",
        lambda _: next(words),
        "@\n\n## Cast\n@\n### Pell\n@\nLooks: @\nKnows:\n- @\n- @\n## Act One\n@\n## Scene: A\n@\nWeather: @\n"
        "> [!quote] Read this @\n> @\n\n### @\n- [ ] @\n  @\n\n| @ | @ |\n|-|-|\n\n```\nFoe: @\n```\nSecret: @\n## Handout: B\n@\n\n---\n@\n## End\n@",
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


def test_notes_give_foes_contests_and_countdowns_in_passing(adventure):
    notes = "Here are 6 drowned men (Novice, 4 wounds). Contest: Difficult, Bluff or Hide.\n\nCountdown: 5 rounds."
    scene = adventure(f"## Scene: A\n{notes}").encounters["ep-a"]
    assert (scene.notes, scene.challenge, scene.skills) == (notes, "Difficult", ("Bluff", "Hide"))
    assert (scene.foes[0].name, scene.foes[0].count, scene.tracks[0].boxes) == ("Drowned men", 6, 5)


@pytest.mark.parametrize("heading", ["## Handouts", "**Handouts**"])
def test_a_heading_above_the_handouts_is_not_left_heading_nothing(adventure, heading):
    campaign = adventure(f"## Scene Two: A\n\n{heading}\n\n### Handout: B\nText")
    assert [part.kind for part in campaign.sessions["ep"].parts] == ["scene"]
    assert (campaign.encounters["ep-a"].label, campaign.encounters["ep-a"].notes) == ("2", "")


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


def test_a_cast_table_loses_no_cell_and_another_table_is_notes(adventure):
    tables = (
        "Name | Age | Wants\n-|-|-\nPell | 40 | tea \\| cake | soon\n\n| d6 | Mood |\n|-|-|\n| 1 | Cross |"
    )
    campaign = adventure(f"## Cast\n\n{tables}")
    (pell,) = campaign.foes.values()
    assert (pell.wants, pell.notes.split()) == ("tea \\| cake", ["Age:", "40", "soon"])
    assert "| 1 | Cross |" in campaign.sessions["ep"].notes


@pytest.mark.parametrize(
    "text",
    [
        "Come alone.\n\nYours, Sergei",
        "Come alone.\n\nYour loving aunt,\n\nMaud",
        "Come alone.\n\n— S. Orlov",
        "Come alone.\nSincerely,\nA Friend",
        "COME ALONE STOP MAUD",
        "> Come alone.\n\n> Bring cake.",
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_prose_below_a_handouts_evident_end_is_the_gms(adventure, text, gap):
    remark = "Grice wrote it with his left hand."
    campaign = adventure(f"## Handout: Note\n\n{text}{gap}{remark}\n\nHe lied.")
    (handout,) = campaign.handouts.values()
    assert (handout.text.split(), handout.secret) == (text.split(), f"{remark}\n\nHe lied.")
    assert "left off the handout" in campaign.warnings[0].message
    assert remark in adventure(f"## Handout: Note\n\n{text}\n\nText: {remark}").handouts["ep-note"].text


@pytest.mark.parametrize(
    "text",
    [
        "Yours, Maud\n\nP.S. Bring the cake that you promised.\n\nAnd do not tell a living soul.",
        "Yours, Maud\n\nDear Maud,\n\nI will not come, and that is that.",
        "Yours,\n\nMaud Finch\n\nThe Old Mill, Little Snoring, Norfolk",
        "I send you all my\nlove,\nand a cake that I baked.",
        "Yours,\nMaud Finch\nKeeper of the Seals",
        "EGG STOLEN\n\nThe police are said to be baffled.",
        "He said:\n\n> Never.\n\nThen he left by the window.",
        "Dear Al,\n\nYour aunt is ill.\n\nIf they ask, say nothing of the party.",
        "Dear Al,\n\nLove is blind\n\nThis letter is my last. The blood test shows nothing.",
        "PARADE\n\nThe town cheered the heroes of the flood.",
    ],
)
def test_a_handout_that_only_seems_to_end_is_whole(adventure, text):
    campaign = adventure(f"## Handout: Note\n\n{text}")
    assert (campaign.handouts["ep-note"].text.split(), campaign.warnings) == (text.split(), ())


@pytest.mark.parametrize(
    "entry",
    [
        "Sal Vitti - gang boss, elite, 15 wounds",
        "Sal Vitti (gang boss): Elite, 15 wounds",
        "- Sal Vitti: A gang boss. Elite, 15 wounds.",
        "### Sal Vitti, gang boss, elite, 15 wounds",
        "### Sal Vitti\nHe is a gang boss, and proud. Elite, 15 wounds.",
    ],
)
def test_a_persons_numbers_may_follow_words_about_them(adventure, entry):
    (sal,) = adventure(f"## Cast\n\nIn London, all of them lie.\n\n{entry}").foes.values()
    assert (sal.name, sal.rating, sal.wounds) == ("Sal Vitti", "Elite", 15)
    assert "gang boss" in sal.role + sal.notes


def test_the_numbers_of_someones_guards_are_not_their_own(adventure):
    assert not adventure("## Cast\n### Sal\nHe has two guards, novice, 3 wounds").foes["ep-sal"].rolls


@pytest.mark.parametrize(
    "notes",
    [
        "There are 4\xa0goons\xa0(novice,\xa03\xa0wounds, 2 damage).",
        "Enemies: 4 goons, novice, 3 wounds, 2 damage",
        "### Enemies\n\n- 4 goons - novice, 3 wounds each, damage 2",
        "| Foe | Rating | Wounds | Damage | Mood |\n|-|-|-|-|-|\n| 4 goons | Novice | 3 | 2 | Cross |",
    ],
)
def test_foes_in_a_scenes_notes_or_table_get_dice(adventure, notes):
    scene = adventure(f"## Scene: A\n\n{notes}").encounters["ep-a"]
    assert [(it.name, it.count, it.rating, it.wounds, it.damage) for it in scene.foes] == [
        ("Goons", 4, "Novice", 3, "2")
    ]
    assert scene.notes == notes


@pytest.mark.parametrize("heading", ["## Handout: ", "## Handouts\n### Handout: "])
def test_a_handout_titled_like_the_gms_notes_is_kept_back_with_a_remedy(adventure, heading):
    campaign = adventure(f"## Scene: A\n\n{heading}Keeper's note\nBack by nine.")
    assert not campaign.handouts
    hints = [each.hint for each in campaign.warnings if "GM's notes" in each.message]
    assert hints == ["for the players, give it a title other than “Keeper's note”"]


def test_keys_above_the_first_scene_are_the_sessions_and_words_that_name_nobody_are_prose(adventure):
    gus = {"characters/gus.yaml": "name: Gus"}
    text = "# Tide\n\nCharacters: {}\nHeadline: Drowned!\n\n## Scene: Pier\n\n> Fog.\n"
    session = adventure(text.format("Vera Kestrel"), **gus).sessions["ep"]
    assert (session.characters, session.headline) == (("vera",), "Drowned!")
    session = adventure(text.format("four or five"), **gus).sessions["ep"]
    assert not session.characters and "four or five" in str(session.parts)


def test_notes_with_no_marks_at_all(adventure):
    campaign = adventure(
        "Low Tide\n\nScene 1: The Pier\n\nScene 2 is where they find the boat.\n\nSecret: Lou did it.\n\n"
        "Scene 2: The Boat\n\nIt leaks.\n\nHandout: Telegram\n\nCOME AT ONCE STOP\n\nGM NOTES\n\nLou sent it.\n"
    )
    pier, boat = campaign.encounters.values()
    assert (campaign.sessions["ep"].title, pier.title, boat.title) == ("Low Tide", "The Pier", "The Boat")
    assert pier.secret == "Lou did it."
    assert [handout.text for handout in campaign.handouts.values()] == ["COME AT ONCE STOP"]
    assert [handout.secret for handout in campaign.handouts.values()] == ["GM NOTES\n\nLou sent it."]


def test_a_plain_line_that_names_no_handout_says_how_to_write_one(adventure):
    with pytest.raises(Refusal, match=r"ep.md:3: there is no handout “Wire”.*start its line with ##"):
        adventure("Scene 1: Pier\n\nHandout: Wire\n\nCome.\n\nScene 2: Boat\n\nIt leaks.\n")


@pytest.mark.parametrize(
    "first", ["", "Scene 1: Pier\n\nFog.", "## Scene 1: Pier\n\nFog.", "**Scene: Pier**\n\nFog."]
)
@pytest.mark.parametrize(
    "handout", ["## Handout: Wire", "# HANDOUT - Wire", "### Handout A: Wire\nStyle: letter"]
)
@pytest.mark.parametrize("scene", ["Scene 2: Boat", "SCENE TWO - Boat", "Scene: Boat"])
def test_a_scene_whose_heading_has_no_mark_stays_off_the_handout_above_it(adventure, first, handout, scene):
    campaign = adventure(f"# Tide\n\n{first}\n\n{handout}\n\nCome.\n\n{scene}\n\nLou did it.\n")
    assert [each.text for each in campaign.handouts.values()] == ["Come."]
    assert [each.title for each in campaign.encounters.values()] == ["Pier", "Boat"][not first :]


@pytest.mark.parametrize(
    ("head", "scene"),
    [
        ("Play\nStyle: script", "SCENE 2: THE DOCK"),
        ("Radio Script", "SCENE 2: THE DOCK"),
        ("Bill", "Scene One: A garden"),
    ],
)
def test_a_handout_may_have_scenes_of_its_own(adventure, head, scene):
    campaign = adventure(f"## Scene 1: Pier\n\nFog.\n\n## Handout: {head}\n\nTonight.\n\n{scene}\n\nHello.\n")
    assert [each.text for each in campaign.handouts.values()] == [f"Tonight.\n\n{scene}\n\nHello."]


LONG_SPOTS = [
    "## Scene: Pier\n\n| Name | Wounds |\n|---|---|\n| Lou | @ |",
    "## Scene: Pier\n\n| Name | Wounds |\n|---|---|\n| @ | 3 wounds |",
    "## Cast\n\n- **Ida** (@)",
    "## Cast\n\n| Name | Role |\n|---|---|\n| Ida (@) | @ |",
    "## Handout: Wire\nTo: @\n\nCome.",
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
        assert "long words " * 200 in str(plainly(campaign)) + str(campaign.sessions)


@pytest.mark.parametrize("handout", ["## Handout: Wire", "**Handout: Wire**"])
@pytest.mark.parametrize(
    "heading", ["Cast", "CAST", "The Cast:", "Cast of characters", "NPCs", "**NPCs**", "### NPCs", "Recap"]
)
def test_a_cast_whose_heading_has_no_mark_stays_off_the_handout_above_it(adventure, handout, heading):
    text = f"## Scene 1: Pier\n\nFog.\n\n{handout}\n\nCome.\n\n{heading}\n\n- Lou Grey: He did it.\n"
    campaign = adventure(text)
    assert [each.text for each in campaign.handouts.values()] == ["Come."]
    assert "He did it." in str([campaign.foes, campaign.handouts, campaign.encounters])


@pytest.mark.parametrize(("head", "above"), [("Radio Script", "Tonight.\n\n"), ("Playbill", "")])
def test_a_handout_may_have_a_cast_of_its_own(adventure, head, above):
    campaign = adventure(f"## Scene 1: Pier\n\nFog.\n\n## Handout: {head}\n\n{above}Cast\n\nLou as Hamlet\n")
    assert [each.text for each in campaign.handouts.values()] == [f"{above}Cast\n\nLou as Hamlet"]


@pytest.mark.parametrize("name", ["**Lou Grey** -", "Lou Grey:", "Lou Grey (cook) –"])
def test_a_cast_bullets_keys_may_follow_a_few_words(adventure, name):
    text = (
        f"## Cast\n- {name} a deckhand. Voice: slow. Wants: his pay. Secret: he cut it.\n\n## Scene 1: Pier\n"
    )
    [lou] = adventure(text).foes.values()
    assert (lou.notes, lou.voice, lou.wants, lou.secret) == ("a deckhand.", "slow.", "his pay.", "he cut it.")


def test_a_handout_that_goes_with_a_clue_is_handed_over_once(adventure):
    campaign = adventure(
        "## Scene 1: Pier\n\n- [ ] A wire (Handout A)\n\n### Handout A: Wire\n\nCome.\n\n### Handout B: Bill\n\nPay.\n"
    )
    clues, handouts = campaign.encounters["ep-pier"].parts
    assert (clues.value[0].handouts, handouts.value) == (("ep-wire",), ("ep-bill",))


def test_a_playbills_cast_is_kept_back_with_a_remedy_that_works(adventure):
    text = "## Scene 1: Pier\n\nFog.\n\n## Handout: Playbill\n\nTonight.\n\n{}Cast\n\nLou as Hamlet\n"
    assert [each.line for each in adventure(text.format("")).warnings if "“Text:”" in each.hint] == [9]
    assert (
        adventure(text.format("Text: ")).handouts["ep-playbill"].text == "Tonight.\n\nCast\n\nLou as Hamlet"
    )


@pytest.mark.parametrize(
    "heading",
    ["Key NPCs", "**Main NPCs**", "Dramatis Personae", "People", "Previously", "The story so far", "Scenes"],
)
def test_any_unmarked_heading_of_the_adventure_ends_the_handout_above_it(adventure, heading):
    campaign = adventure(
        f"## Scene 1: Pier\n\nFog.\n\n## Handout: Wire\n\nCome.\n\n{heading}\n\nLou did it.\n"
    )
    assert [each.text for each in campaign.handouts.values()] == ["Come."]
    assert "Lou did it." in str([campaign.handouts, campaign.sessions])


@pytest.mark.parametrize("heading", ["Cast", "Dramatis Personae", "Scene 2"])
def test_a_handout_of_labelled_lines_ends_at_an_unmarked_heading_too(adventure, heading):
    text = f"## Scene 1: Pier\n\nFog.\n\n## Handout: Sale\n\nLot 41: a hand.\n\n{heading}\n\nLou did it.\n"
    assert [each.text for each in adventure(text).handouts.values()] == ["Lot 41: a hand."]


@pytest.mark.parametrize("key", ["Style: letter", "For: Vera", "To: Vera", "Give to: Vera"])
def test_a_handout_may_open_with_a_heading_below_its_directions(adventure, key):
    text = f"## Scene 1: Pier\n\nFog.\n\n## Handout: Playbill\n{key}\n\nCast\n\nLou as Hamlet\n"
    assert [each.text for each in adventure(text).handouts.values()] == ["Cast\n\nLou as Hamlet"]


@pytest.mark.parametrize("form", ["### {}", "**{}**"])
@pytest.mark.parametrize("heading", ["Dramatis Personae", "People", "The story so far", "Scenes"])
def test_such_a_heading_within_a_handout_is_kept_back_with_a_remedy_that_works(adventure, form, heading):
    heading = form.format(heading)
    text = "## Scene 1: Pier\n\nFog.\n\n## Handout: Wire\n\nCome.\n\n{}\n\nLou did it.\n"
    campaign = adventure(text.format(heading))
    assert campaign.handouts["ep-wire"].text == "Come."
    assert "Lou did it." in campaign.handouts["ep-wire"].secret
    assert [each.line for each in campaign.warnings if "“Text:”" in each.hint] == [9]
    kept = adventure(text.format(f"Text: {heading}")).handouts["ep-wire"]
    assert kept.text == f"Come.\n\n{heading}\n\nLou did it."


def test_a_handout_that_opens_with_such_a_heading_still_ends_at_the_cast(adventure):
    text = "### The story so far\n\nYou fled."
    campaign = adventure(f"## Scene 1: Pier\n\nFog.\n\n## Handout: Diary\n\n{text}\n\nCast\n\nLou did it.\n")
    assert campaign.handouts["ep-diary"].text == text


@pytest.mark.parametrize("handout", ["Wire", "Radio Script"])
def test_a_handout_that_has_ended_has_no_say_in_the_headings_below(adventure, handout):
    campaign = adventure(
        f"## Scene 1: Pier\n\nFog.\n\n## Handout: {handout}\n\nCome.\n\n## Town\n\n### People\n\n- Lou Grey: a cook\n"
    )
    assert [each.name for each in campaign.foes.values()] == ["Lou Grey"]
    assert not [each for each in campaign.warnings if "“Text:”" in each.hint]


@pytest.mark.parametrize("whom", ["everyone", "**All players.**", "the party"])
def test_a_handout_for_everyone_does_not_print_that_line(adventure, whom):
    (handout,) = adventure(f"## Handout: Letter\nFor: {whom}\n\nCome.\n").handouts.values()
    assert (handout.text, handout.to) == ("Come.", ())
