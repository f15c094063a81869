"""A pack made with `--since`, which leaves out what an earlier night has printed."""

import pytest

from tests.pdfs import text_of


@pytest.fixture
def next_night(night):
    night.folder.write("handouts/note.md", "---\ntitle: A Note\n---\nBack at six.\n")
    night.folder.write("sessions/two.yaml", "title: Two\nencounters: [gate]\nhandouts: [wire, note]")
    night.two = night.pack.parent / "two"
    night.since = lambda *args: night.folder.run("pack", "two", "--since", "one", *args).output
    return night


def test_only_what_is_new_or_changed_is_printed_for_the_players(next_night):
    next_night.run()
    next_night.edit("characters/bo.yaml", "secret:", "equipment: [Sextant]\nsecret:")
    next_night.edit("characters/ada.yaml", "hush-ada", "another secret")
    said = next_night.since()
    players, handouts = (text_of(next_night.two / name) for name in ("players.pdf", "handouts.pdf"))
    assert [name in players for name in ("Ada Finch", "Sextant", "Cy Absent")] == [False, True, True]
    assert players.count("Quick Reference") == 1
    assert "Back at six" in handouts
    assert "COME AT ONCE" not in handouts
    assert "A porter yawns" in text_of(next_night.two / "cards.pdf")
    assert "Cheat Sheet" in text_of(next_night.two / "gm.pdf")
    assert "Ada Finch, the quick reference ×2 and Night Wire" in said


def test_an_unchanged_cheat_sheet_is_left_out_but_never_the_dice(next_night):
    next_night.run()
    next_night.folder.write("sessions/two.yaml", "title: Two\ncharacters: [bo, ada]\nencounters: [gate]")
    assert "the cheat sheet" in next_night.since()
    gm = text_of(next_night.two / "gm.pdf")
    assert "Cheat Sheet" not in gm
    assert "Spare Rolls" in gm
    assert "A porter yawns" in text_of(next_night.two / "cards.pdf")


def test_it_keeps_the_paper_of_the_pile_and_may_be_chained(next_night):
    next_night.run("--paper", "letter")
    assert "sheets of Letter" in next_night.since()
    next_night.folder.write("sessions/three.yaml", "title: Three\nhandouts: [wire]")
    next_night.folder.run("pack", "three", "--since", "two")
    assert [path.name for path in (next_night.two.parent / "three").glob("*.pdf")] == ["gm.pdf"]


def test_it_sends_only_what_is_new_and_is_not_out_of_date(next_night):
    next_night.run()
    next_night.since("--send")
    sent = sorted(path.name for path in next_night.two.glob("send/**/*.*"))
    assert sent == ["a-note.png", "a-note.png", "a-note.png", "cy.pdf"]
    assert "Out of date" not in next_night.folder.run("build", "quick-reference").output


def test_with_no_earlier_pack_nothing_is_left_out(next_night):
    assert "no earlier pack" in next_night.since()
    assert "Ada Finch" in text_of(next_night.two / "players.pdf")


@pytest.mark.parametrize(
    ("earlier", "hint"), [("one", "name an earlier one"), ("twoo", "did you mean “two”")]
)
def test_the_earlier_session_must_be_another(next_night, earlier, hint):
    assert hint in next_night.run("--since", earlier, status=1)
