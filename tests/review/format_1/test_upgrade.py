"""A format 1 adventure keeps its scenes, people, foes and dice, and the words and titles on its handouts."""

import json
import re
from pathlib import Path

import pytest

from generator.bundled import BUNDLED
from generator.changes.format_number import current_format_file
from generator.model.scene import scene
from generator.problems import Refusal
from generator.review.format_1.upgrade import marked_text, upgrade
from generator.sources.adventure.format_gate import old_documents
from generator.sources.loader import load, load_usable

# Each document with what hyootrd 0.2.0 found in it, in the form that `summary` gives.
READINGS = json.loads((Path(__file__).parent / "read_by_0.2.0.json").read_text(encoding="utf-8"))

OLD = """\
---
headline: Drowned!   # mine
---
<!-- first draft -->
**Low Tide**

Heroes: Vera
Previously: You fell in.

### NPCs

- **Sal Vitti** (gang boss): 15 wounds. Cosh +2 (1 damage).
- Ida Marrow - a cook. Voice: slow. Wants: tea.

### Encounter 1: The Pier %% rename %%

Read aloud: Fog rolls in.[^fog] (GM: it is smoke)

Here are 6 drowned men (Novice, 4 wounds, Grip +1). Give them Handout A.
With - of all things - a smile, Ida waves.

> [!note] Tides
> High at six.

Foe: Sal
Foe: 2 Rats, 1 wound

#### Clues
- A wet glove (leads to The Boat)

### Scene 2: The Boat

Countdown: 5 rounds.

## Handout A: Radio script (forged)
To: Ida

ANN: Who is there?

KEEPER: Only me.
<!-- cut this? -->

Secret: Sal wrote it.

[^fog]: It smells of tar.
"""


def words(text):
    return " ".join(re.findall(r"[^\W_]+", text))


def summary(campaign):
    def numbers(foe):
        return f"{foe.name}, rating {foe.rating if foe.rolls else None}, wounds {foe.wounds}"

    found = {id: numbers(foe) for id, foe in campaign.foes.items()}
    for id, it in campaign.encounters.items():
        foes = (f"{foe.count} {numbers(foe)}" for foe in it.foes)
        tracks = (f"{track.name} {track.boxes}" for track in it.tracks)
        found[id] = " | ".join([words(it.text), str(it.challenge), *foes, *tracks])
    return found | {
        id: " | ".join([it.title, it.style, words(it.text)]) for id, it in campaign.handouts.items()
    }


@pytest.fixture
def old(folder):
    folder.write("campaign.yaml", "format: 1   # leave it\ntitle: Ours\n")
    folder.write("characters/vera.yaml", "name: Vera Kestrel")
    return folder


def upgraded(folder, text):
    folder.write("sessions/ep.md", text)
    for file, new in upgrade(folder.root).items():
        folder.write(f"../{file}", new)
    return load(folder.root)


@pytest.mark.parametrize("reading", READINGS, ids=range(len(READINGS)))
def test_a_document_means_what_it_meant(old, reading):
    assert summary(upgraded(old, reading["text"])) == reading["found"]


def test_all_that_format_1_inferred_is_written_down(old):
    campaign = upgraded(old, OLD)
    session, (pier, boat), (handout,) = (
        campaign.sessions["ep"],
        campaign.encounters.values(),
        campaign.handouts.values(),
    )
    assert (session.title, session.characters, session.previously) == ("Low Tide", ("vera",), "You fell in.")
    assert (pier.id, pier.secret, pier.people, pier.handouts) == (
        "ep-the-pier",
        "it is smoke",
        (),
        (handout.id,),
    )
    assert words(pier.text) == "Fog rolls in fog fog It smells of tar"
    assert "High at six." in pier.notes and pier.clues[0].leads_to == (boat.id,)
    assert [(foe.name, foe.rating, foe.wounds, foe.skills) for foe in pier.foes] == [
        ("Sal Vitti", 0, 15, {"Cosh": 2}),
        ("Rats", 0, 1, {}),
        ("Drowned men", "Novice", 4, {"Grip": 1}),
    ]
    # These are the totals that 0.2.0 rolled.
    assert [each.tests[0].total for each in scene(campaign.rules, "1938", pier).opponents] == [9, 9, 6]
    assert (handout.id, handout.title, handout.style) == ("ep-radio-script", "Radio script", "script")
    assert (handout.addressee, words(handout.text)) == ("Ida", "ANN Who is there KEEPER Only me")
    assert (campaign.foes["ep-ida-marrow"].wants, boat.tracks[0].boxes, campaign.warnings) == ("tea.", 5, ())


def test_comments_and_front_matter_are_kept(old):
    upgraded(old, OLD)
    text = (old.root / "content/sessions/ep.md").read_text(encoding="utf-8")
    assert text.startswith("---\nheadline: Drowned!   # mine\n---\n<!-- first draft -->\n# Low Tide\n")
    assert "The Pier %% rename %%\n" in text and text.count("<!-- cut this? -->") == 1
    assert (old.root / "content/campaign.yaml").read_text() == "format: 2   # leave it\ntitle: Ours\n"
    assert upgrade(old.root) == {}


def test_lines_that_are_right_already_are_left_as_they_were_typed():
    text = "# A\n\n### **SCENE 1** — Pier\n\n>Fog.\n\n* **Foe**: 2 Thugs (novice)\n* [x] A glove\n\n---\n"
    assert marked_text(text) == text


def test_an_old_adventure_waits_for_its_review_and_stops_nothing_else(old):
    old.write("sessions/ep.md", OLD)
    old.write("sessions/plain.md", "# Plain\n\nSet the scene, and cast off.")
    assert old_documents(old.root) == ["content/sessions/ep.md"]
    assert list(load_usable(old.root).sessions) == ["plain"]
    assert "run `hyootrd review`" in old.run("pack", "ep", status=1).output
    assert current_format_file(old.root) == {}


def test_a_campaign_with_no_adventure_needs_no_step(old):
    old.write("encounters/dock.yaml", "title: Dock\nfoes: [{name: Rats, wounds: 3}]")
    old.write(
        "sessions/ep.md", "---\nencounters: [dock]\n---\nScene 1: the dock\n\n## After the game\n\nPay them."
    )
    campaign = load(old.root)
    assert scene(campaign.rules, "1", campaign.encounters["dock"]).opponents[0].tests
    assert "Pay them." in campaign.sessions["ep"].notes and not campaign.sessions["ep"].played
    assert current_format_file(old.root) == {"content/campaign.yaml": "format: 2   # leave it\ntitle: Ours\n"}


def test_with_no_format_line_nothing_unquoted_prints_and_the_warning_names_the_step(folder):
    folder.write("sessions/ep.md", "## Handout: Wire\n\nCome.")
    campaign = load(folder.root)
    assert campaign.handouts == {} and "“format: 1”" in campaign.warnings[0].hint


def test_a_session_that_cannot_be_read_is_not_left_behind(old):
    old.write("sessions/ep.md", OLD)
    old.write("sessions/next.md", "## Handout: Wire\n\nCome. <!-- never closed")
    with pytest.raises(Refusal, match=r"next\.md:3"):
        upgrade(old.root)


@pytest.mark.parametrize(
    "text",
    [
        "> [!secret]\n> forged\n\n## Handout: A\nCome.",
        "## Previously\nYou fell. (GM: forged)\n\n## End\n> Boo. (GM: forged)\n\n## Handout: A\nCome.",
        "## Handout: A\nCome.\n\n::: sidebar\n\n> forged\n:::\nThe players see it.",
        "## Handout: A\nCome.\n\nSecret:\n\n> forged\n\n### GM notes\n> forged",
    ],
)
def test_what_was_the_gms_stays_the_gms(old, text):
    campaign = upgraded(old, text)
    public = campaign.without_secrets()
    assert "forged" not in repr([public.handouts, public.sessions])
    assert repr([campaign.handouts, campaign.sessions]).count("forged") >= text.count("forged")


def test_a_handout_that_has_todays_marks_keeps_them():
    text = "## Handout: The forgery\nTitle: Will\n\nLydia wrote it.\n\n> All to Lydia.\n"
    assert marked_text(text) == text
    assert (
        marked_text("## Handout: Will\n\n> All to Lydia.\n")
        == "## Handout: Will\nTitle: Will\n\n> All to Lydia.\n"
    )


def test_a_new_session_is_never_taken_for_an_old_one(old):
    old.run("new", "session", "Two")
    assert load(old.root).sessions["two"].encounters
    old.write("campaign.yaml", "format: 1")
    assert "hyootrd review" in old.run("new", "session", "Three", status=1).output


def test_an_old_copy_of_the_standard_guide_needs_no_step(folder):
    folder.write("campaign.yaml", "format: 1\n")
    standard = (BUNDLED / "content/guide/01-how-to-play.md").read_text(encoding="utf-8")
    copy = standard.replace("GM\\:", "GM:")
    assert copy != standard
    folder.write("guide/play.md", copy.replace("\n", "\r\n"))
    assert "play" in load(folder.root).chapters
    folder.write("guide/play.md", copy + "\nGM: the butler did it.\n")
    assert "“GM” marks this text as private" in folder.run("check", status=1).output
