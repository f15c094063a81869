"""What the record of one night puts on the next night's pages, and in the two aids for the whole campaign."""

import pytest

from tests.pdfs import page_texts, squeezed, text_of

FIRST = """\
---
headline: Lighthouse Found!
exploits: {ada: Held the rope.}
---
# The Walking Light

## Previously

> They went out with the tide.

hush-recap-note

## Cast

### Ida Marrow, harbour master
Voice: slow as a foghorn.
Rating: novice
Wounds: 4
Secret: hush-ida

## Scene 1: The Rock

With: Ida Marrow

- [x] A torn hawser (leads to The Tug)
- [ ] A wet glove

## Scene 2: The Tug

Fog.

## Handout: hush-heading
Title: Receipt

> One lighthouse.

hush-handout-note

## Handout: For Bo
To: bo

> hush-private

## Handout: Never given

> hush-kept-back

## After the game
Present: Ada Finch
- [x] Scene: The Rock
- [ ] Scene: The Tug
- [x] Handout: hush-heading
- [x] Handout: For Bo
Fate: Ida Marrow: at large. She has lost her hat.

hush-after
"""

SECOND = """\
# The Low Tide

## Previously

> hush-not-yet-heard

## Cast

### Ida Marrow
Rating: elite

## Scene 1: The Quay

With: Ida Marrow

- [ ] A hat (leads to The Sands)

## Scene 2: The Sands

Gulls.
"""


@pytest.fixture
def played(night):
    night.folder.write("sessions/one.md", FIRST)
    night.folder.write("sessions/two.md", SECOND)
    return night.folder


def has_all(text, *phrases):
    return [phrase for phrase in phrases if squeezed(phrase) not in squeezed(text)] == []


def test_the_next_night_opens_with_the_loose_ends(played):
    played.run("pack", "two")
    ends = squeezed(page_texts(played.output / "sessions/two/gm.pdf")[0]).partition("THEEVENINGATAGLANCE")[0]
    assert has_all(ends, "At large Ida Marrow. She has lost", "Not played The Tug", "Not found A wet glove")
    assert "HAWSER" not in ends
    played.run("pack", "one")
    assert "LOOSEENDS" not in squeezed(text_of(played.output / "sessions/one/gm.pdf"))


def test_the_notes_after_a_game_are_on_the_gms_next_pages_and_on_no_others(played):
    played.run("pack", "two")
    texts = {path.stem: text_of(path) for path in (played.output / "sessions/two").glob("*.pdf")}
    assert has_all(texts["gm"], "Your notes after The Walking Light hush-after")
    assert [name for name, text in texts.items() if "hush-after" in text] == ["gm"]


def test_a_returning_person_has_their_voice_their_last_scene_and_what_has_changed(played):
    played.run("pack", "two")
    scene = squeezed(text_of(played.output / "sessions/two/gm.pdf")).partition("THECASTIDA")[0]
    assert has_all(
        scene,
        "Last seen The Walking Light, in The Rock. At large. She has lost her hat.",
        "Changed rating novice → elite",
        "Voice slow as a foghorn",
    )


def test_the_whos_who_has_each_person_once_with_every_appearance(played):
    played.run("build", "whos-who")
    text = text_of(played.output / "extras/whos-who.pdf")
    assert text.count("Ida Marrow") == 1
    assert has_all(
        text,
        "Ida Marrow at large harbour master",
        "elite +5, 4 wounds",
        "Seen in The Walking Light (The Rock) At large.",
        "Appears in The Low Tide (The Quay)",
    )


def test_the_story_so_far_holds_only_what_every_player_has_had(played):
    played.run("build", "story-so-far")
    text = text_of(played.output / "extras/story-so-far.pdf")
    assert has_all(text, "They went out", "Lighthouse Found!", "Ada Finch Held the rope.", "One lighthouse.")
    assert [words for words in ("hush", "Low Tide", "Ida", "Bo Lark") if words.lower() in text.lower()] == []


def test_a_campaign_that_has_not_been_played_has_no_story_so_far(night):
    night.folder.run("build", "story-so-far", "whos-who")
    assert [path.name for path in night.folder.output.glob("extras/*.pdf")] == ["whos-who.pdf"]
