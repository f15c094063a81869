"""The After the game screen in a real browser, checked against the files that it saves."""

from itertools import count

import pytest

from generator.sources.loader import load
from tests.app.browsing import eventually, saved

ADVENTURE = """\
# The Empty Rock

## Cast

### Ida Marrow, surveyor
Voice: brisk

## Scene 1: The Hut
With: Ida Marrow
Handout: The Receipt

- [ ] The signature is traced
- [ ] A tug left at dawn

## Scene 2: The Tug (20 min)

> It smells of tar.

## Handout: The Receipt

> Received, one lighthouse.
"""
RECORD = """
## After the game
Present: Vera Kestrel
Absent: Gus Delacroix

- [x] Scene: The Hut
- [ ] Scene: The Tug
- [x] Handout: The Receipt

Fate: Ida Marrow: at large. She kept the hat.

Good night. %% ask Bob %%
"""
_numbers = count()


@pytest.fixture
def night(page, preview):
    """Open a campaign's only session, with nobody paid yet, and return its file."""
    for old in preview.folder.root.glob("content/sessions/*"):
        old.unlink()
    preview.folder.write("characters/vera.yaml", "name: Vera Kestrel\n")
    preview.folder.write("characters/gus.yaml", "name: Gus Delacroix\n")
    path = preview.folder.write(f"sessions/night-{next(_numbers)}.md", ADVENTURE)
    open_screen(page, preview, path)
    return path


def open_screen(page, preview, path):
    page.goto(f"{preview.address}after-game?file=content/sessions/{path.name}")
    page.wait_for_selector("#status[data-state]")


def totals(preview):
    return {id: hero.experience for id, hero in load(preview.folder.root).characters.items()}


def award(page):
    page.click("#award button")
    page.wait_for_selector("#awarded")


def test_an_evening_is_recorded_as_plain_marks_and_those_who_came_are_paid(page, preview, night):
    assert "once you tick or untick something" in page.inner_text("#loose-ends")
    for label in ("Gus Delacroix", "The Tug", "The signature is traced", "The Receipt", "At large"):
        page.locator("#typed").get_by_label(label, exact=True).click()
    page.get_by_label("A few words on Ida Marrow").press_sequentially("She kept the hat.", delay=50)
    page.locator("#notes").press_sequentially("Good night. %% ask Bob %%", delay=50)
    saved(page)
    assert night.read_text() == ADVENTURE.replace("[ ] The sig", "[x] The sig") + RECORD
    loose_ends = page.inner_text("#loose-ends")
    assert all(words in loose_ends for words in ("The Tug", "A tug left at dawn", "She kept the hat."))
    assert "traced" not in loose_ends
    assert "once you tick" not in loose_ends
    page.fill("#extra", "2")
    award(page)
    assert totals(preview) == {"gus": 0, "vera": 12}
    page.reload()
    assert page.input_value("#notes") == "Good night. %% ask Bob %%"
    assert not page.get_by_label("Gus Delacroix").is_checked()


def test_one_click_carries_a_scene_over_even_if_there_is_no_next_session_yet(page, preview, night):
    page.locator("#typed").get_by_label("The Tug", exact=True).click()
    page.get_by_role("button", name="Carry over The Tug").click()
    page.wait_for_selector("text=Carried over")
    campaign = load(preview.folder.root)
    _, sequel = campaign.sessions.values()
    [scene] = (campaign.encounters[id] for id in sequel.encounters)
    assert (scene.title, scene.minutes, scene.text) == ("The Tug", 20, "It smells of tar.")


def test_words_that_look_like_marks_stay_as_they_were_typed(page, preview, night):
    words = page.get_by_label("A few words on Ida Marrow")
    words.press_sequentially("deadly shot", delay=120)
    page.locator("#notes").press_sequentially(notes := "- [x] Scene: x\nAbsent: cake\n# Hm", delay=40)
    saved(page)
    assert (words.input_value(), page.input_value("#notes")) == ("deadly shot", notes)
    campaign = load(preview.folder.root)
    play = campaign.sessions[night.stem].play
    assert ([(fate.status, fate.words) for fate in play.fates], len(play.present)) == (
        [("", "deadly shot")],
        2,
    )
    assert not [
        each for each in campaign.warnings if "matches" in each.message or "there is no" in each.message
    ]
    assert night.read_text().count("Scene\\: x") == 1


def test_an_outside_edit_is_kept_beside_the_ticks_and_the_notes(page, preview, night):
    page.locator("#notes").press_sequentially("So far ")
    saved(page)
    night.write_text(night.read_text().replace("- [ ] The sig", "- [ ] A new clue\n- [ ] The sig"))
    page.get_by_label("A new clue").wait_for()
    page.keyboard.type("so good")
    page.get_by_label("A tug left at dawn").click()
    saved(page)
    text = night.read_text()
    assert "- [ ] A new clue\n- [ ] The signature is traced\n- [x] A tug left at dawn\n" in text
    assert text.endswith("\nSo far so good\n")


@pytest.mark.parametrize(("answer", "total"), [("It is the same", 10), ("It is a new adventure", 20)])
def test_the_app_asks_whether_a_changed_session_was_paid(page, preview, night, answer, total):
    award(page)
    moved = night.with_name("moved.md")
    moved.write_text(night.read_text().replace("# The Empty Rock", "# The Full Rock"))
    night.unlink()
    open_screen(page, preview, moved)
    page.click("#award button")
    assert "already paid for “The Empty Rock”" in page.inner_text("#answer[open]")
    page.get_by_role("button", name=answer).click()
    page.wait_for_selector("#awarded")
    assert totals(preview) == {"gus": total, "vera": total}
    assert not page.locator("#answer[open]").count()


def test_a_copy_of_a_paid_session_can_start_afresh(page, preview, night):
    page.get_by_label("The signature is traced").click()
    award(page)
    copy = preview.folder.write("sessions/z.md", night.read_text().replace("The Empty Rock", "Part Two"))
    open_screen(page, preview, copy)
    page.get_by_role("button", name="Start afresh").click()
    eventually(page, lambda: copy.read_text() == ADVENTURE.replace("The Empty Rock", "Part Two"))


def test_several_heroes_are_given_points_from_the_heroes_screen(page, preview, night):
    page.goto(f"{preview.address}heroes")
    page.wait_for_selector("#status[data-state]")
    page.fill("#extra", "3")
    page.click("#award-several button")
    page.wait_for_selector("#notice:has-text('Each of Gus Delacroix and Vera Kestrel earns 3 points.')")
    assert totals(preview) == {"gus": 3, "vera": 3}
