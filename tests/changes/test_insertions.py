"""What the editor's Add buttons put into an adventure reads as what was asked for."""

import pytest

from generator.changes.insertions import insertion
from generator.sources.loader import load
from tests.two_sessions import ONE, RECORD, campaign_with

NESTED = "## Scene: Pier\n\n> Fog.\n\n### Handout: Wire\n\n> Come.\n"


def counts(campaign):
    session = campaign.sessions["one"]
    foes = sum(len(campaign.encounters[id].foes) for id in session.encounters)
    return {
        "scene": len(session.encounters),
        "handout": len(session.handouts),
        "someone": len(session.cast) + foes,
    }


@pytest.mark.parametrize("part", ["scene", "person", "foe", "handout"])
@pytest.mark.parametrize("text", ["# One\n", "---\ntitle: One\n---\n", ONE + RECORD, NESTED], ids=range(4))
def test_a_new_part_adds_one_of_its_kind_and_changes_nothing_else(folder, text, part):
    before, lines = campaign_with(folder, text, "# Two"), text.split("\n")
    wanted = counts(before)
    wanted[part if part in wanted else "someone"] += 1
    for cursor in range(1, len(lines) + 1, 4):
        new = insertion(before.rules, text, cursor, part)
        above, below = "\n".join(lines[: new.line]), "".join(f"\n{line}" for line in lines[new.line :])
        folder.write("sessions/one.md", above + new.text + below)
        after = load(folder.root)
        assert (counts(after), after.sessions["one"].play) == (wanted, before.sessions["one"].play)
        assert {it.text for it in before.handouts.values()} <= {it.text for it in after.handouts.values()}
        assert new.name in new.text and all("no clue leads" in each.message for each in after.warnings)
