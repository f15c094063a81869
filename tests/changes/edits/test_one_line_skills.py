"""Edits to skills that were typed on one line with their dots."""

import pytest

from generator.sources.loader import load


def advanced(folder, skills):
    path = folder.write("characters/a.yaml", f"name: A\nexperience: 90\nskills: {skills}\n")
    folder.run("advance", "a", "Climb")
    found = load(folder.root).characters["a"].skills
    assert {name: skill.dots for name, skill in found.items()} == {"Bluff": 3, "Climb": 3}
    return path.read_text()


@pytest.mark.parametrize(
    "skills", ['"Bluff: 3, Climb: 2"', "[Bluff 3, Climb +2]", "{Bluff 3, Climb 2}", "\n  - Bluff 3, Climb 2"]
)
def test_a_skill_typed_with_its_dots_can_be_raised(folder, skills):
    assert "Climb: 3" in advanced(folder, skills)


def test_the_other_entries_stay_as_typed(folder):
    assert "  - Bluff 3  # good\n  - Climb: 3\n" in advanced(folder, "\n  - Bluff 3  # good\n  - Climb 2")
