"""A person keeps their voice and numbers from one session to the next."""

import pytest

GRICE = "## Cast\n### Alderman Grice, villain\nVoice: oily.\nRating: elite\nWounds: 14\nSkills: Bluff +5\nSecret: Bald.\n"


def grice_in(campaign, session):
    (foe,) = campaign.cast(campaign.sessions[session])
    return foe


@pytest.mark.parametrize(
    "naming", ["## Cast\n### Alderman Grice", "## Scene: A\nFoe: Grice", "## Scene: A\nWith: Grice"]
)
def test_a_name_brings_someone_back_whatever_the_files_are_called(read, naming):
    campaign = read(
        {"sessions/middle.md": GRICE, "sessions/a-second-night.md": naming, "sessions/zero-hour.md": naming}
    )
    for session in ("a-second-night", "zero-hour"):
        grice = grice_in(campaign, session)
        assert (grice.voice, grice.rating, grice.wounds, grice.rolls) == ("oily.", "Elite", 14, True)


@pytest.mark.parametrize(("first", "second", "third"), [("e1", "e2", "e3"), ("z", "m", "a")])
def test_a_later_entry_adds_to_the_one_before_it(read, first, second, third):
    campaign = read(
        {
            "campaign.yaml": f"order:\n  sessions: [{first}, {second}, {third}]",
            f"sessions/{first}.md": GRICE,
            f"sessions/{second}.md": "## Cast\n### Alderman Grice\nWounds: 9\nSkills: Gavel +3 (2 damage)",
            f"sessions/{third}.md": "## Scene: A\nFoe: Grice",
        }
    )
    before, after = grice_in(campaign, first), grice_in(campaign, third)
    assert (before.wounds, before.skills, before.secret) == (14, {"Bluff": 5}, "Bald.")
    assert (after.wounds, after.skills, after.secret) == (9, {"Bluff": 5, "Gavel": 3}, "")
    assert (after.voice, after.role, after.rating, after.person) == ("oily.", "villain", "Elite", before.id)


def test_an_entry_adds_to_a_foe_with_a_file_of_its_own(read):
    text = "## Person: Dr Quill\nWants: ink.\n## Scene: A\nFoe: Quill"
    quill = grice_in(
        read({"foes/q.yaml": "name: Dr Quill\nwounds: 5\nvoice: dry", "sessions/e.md": text}), "e"
    )
    assert (quill.wants, quill.voice, quill.wounds, quill.rolls, quill.person) == (
        "ink.",
        "dry",
        5,
        True,
        "q",
    )


def test_a_foe_with_numbers_of_its_own_is_not_someone_from_another_session(read):
    campaign = read({"sessions/e1.md": GRICE, "sessions/e2.md": "## Scene: A\nFoe: Grice, novice"})
    assert grice_in(campaign, "e2").id == ""


def test_a_surname_that_two_people_share_finds_neither(refused):
    (problem,) = refused(
        {
            "sessions/e1.md": f"{GRICE}### Lady Grice\nVoice: shrill.",
            "sessions/e2.md": "## Scene: A\nWith: Grice",
        }
    )
    assert problem.startswith("sessions/e2.md:2: ")


def test_a_first_name_from_another_session_is_answered_with_the_whole_name(read):
    campaign = read(
        {"sessions/e1.md": "## Person: Agnes Crake\nVoice: low.", "sessions/e2.md": "## Scene: A\nFoe: agnes"}
    )
    (warning,) = campaign.warnings
    assert "if you mean “Agnes Crake”, write the whole name" in str(warning)
