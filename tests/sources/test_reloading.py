"""Reading one changed file again gives just what reading everything gives."""

import random
import shutil

import pytest

from generator.bundled import BUNDLED
from generator.sources import reloading
from generator.sources.kinds import KINDS
from generator.sources.loader import load_all
from generator.sources.usable_items import stopped_items

RETURNING = "# Later\n\n## Cast\n\n### Grice\nWounds: 9\n\n## Scene 1: The Roof\n\nFoe: Grice\nWith: Pell\nFoe: 2 Toughs\n"
FIRST = "# First\n\n## Cast\n\n### Grice\nRating: elite\nVoice: plummy\n\n### Miss Pell\nVoice: brisk\n\n## Scene 1: Hall\n"
LINES = [
    "More words.",
    "> Read this aloud.",
    "Rating: novice",
    "Wounds: lots",
    "## Scene 9: New",
    "With: Nobody",
    "Voice: é",
    "",
]


def edited(text, dice):
    lines = text.split("\n")
    at = dice.randrange(len(lines))
    lines[at : at + dice.randrange(2)] = dice.choice([[dice.choice(LINES)], [lines[at] + "s"], []])
    return "\n".join(lines)


def state(loaded):
    """Return all that a reading gives, but for where a person who is borrowed from another file was written."""
    campaign = loaded.campaign
    items = [
        [(id, it.place, it.model_dump(exclude={"place"})) for id, it in getattr(campaign, kind).items()]
        for kind in KINDS
    ]
    parts = [it.parts for it in (*campaign.sessions.values(), *campaign.encounters.values())]
    stopped = [(it.id, it.file) for it in stopped_items(loaded.usable())]
    return items, parts, loaded.faults, campaign.warnings, sorted(campaign.unusual), stopped


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_gives_the_same_campaign_as_a_whole_reading(tmp_path, seed, monkeypatch):
    shutil.copytree(
        BUNDLED / "content", tmp_path / "content", ignore=shutil.ignore_patterns("guide", "tables")
    )
    (tmp_path / "content/sessions/a-first.md").write_text(FIRST, "utf-8")
    (tmp_path / "content/sessions/later.md").write_text(RETURNING, "utf-8")
    files = [
        path
        for kind in ("sessions",) * 6 + ("characters", "foes")
        for path in sorted(tmp_path.glob(f"content/{kind}/*"))
    ]
    whole_readings = []
    monkeypatch.setattr(reloading, "load_all", lambda root: whole_readings.append(root) or load_all(root))
    dice, loaded, steps = random.Random(seed), load_all(tmp_path), 30
    for _ in range(steps):
        path = dice.choice(files)
        path.write_text(edited(path.read_text("utf-8"), dice), "utf-8")
        loaded = reloading.reload(loaded, [path.relative_to(tmp_path).as_posix()])
        assert state(loaded) == state(load_all(tmp_path))
    assert 0 < len(whole_readings) < steps * 2 // 3
