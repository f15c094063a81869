"""Renaming or deleting an item keeps the references to it whole."""

import shutil

import pytest

from generator.bundled import BUNDLED
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.housekeeping import delete_item, renamed
from generator.changes.references.plans import handouts_only_for, plan_deletion, plan_rename
from generator.sources.loader import load, load_all

NIGHT = """\
---
characters: [Vera, gus]   # June is away
exploits:
  Vera Kestrel: She flew.
  gus: He drove.
---
# Tonight

Vera Kestrel is mentioned here, and so is Brine.

## Scene 1: The Dock

**With:** Brine and Miss Pell
Foe: 3 Toughs
Foe: Doctor Brine

- [ ] A key (leads to Hangar Nine)

## Scene: Hangar Nine

## Handout: The note
To: Vera

> Come alone.

## Handout: The map
To: Kestrel and Gus

> North.

## After the game
Present: Gus, Vera Kestrel

- [x] Scene: Hangar Nine

Fate: Brine: at large
"""


@pytest.fixture
def campaign(folder):
    folder.write("characters/a.yaml", "name: Vera Kestrel\n")
    folder.write("characters/gus.yaml", "name: Gus Delacroix\n")
    folder.write("foes/b.yaml", "name: Doctor Brine\nrating: elite\n")
    folder.write("foes/c.yaml", "name: Tough\nrating: novice\n")
    folder.write("foes/pell.yaml", "name: Miss Pell\n")
    folder.write(
        "encounters/d.yaml",
        "title: Hangar Nine\nwith: Doctor Brine, pell\nfoes:\n  - {id: c, count: 2}\n  - b\n",
    )
    folder.write("sessions/tonight.md", NIGHT)
    assert not load(folder.root).warnings
    return folder


def references(root):
    """Return all that each item refers to, as ids."""
    campaign = load(root)
    return (
        [
            (it.characters, list(it.exploits), it.encounters, it.play and it.play.present)
            for it in campaign.sessions.values()
        ],
        [
            (it.play.scenes, [fate.person for fate in it.play.fates])
            for it in campaign.sessions.values()
            if it.play
        ],
        [
            (it.people, [foe.id for foe in it.foes], [c.leads_to for c in it.clues])
            for it in campaign.encounters.values()
        ],
        [it.to for it in campaign.handouts.values()],
    )


def rename(root, kind, id, name):
    loaded = load_all(root)
    item = getattr(loaded.campaign, kind)[id]
    plan, file = plan_rename(loaded, item, name), item.place.file
    save_text(root, file, renamed(ItemKeys(file, open_text(root, file).text), item, name))
    plan.apply()


def delete(root, kind, id, heir=None):
    loaded = load_all(root)
    item = getattr(loaded.campaign, kind)[id]
    heirs = {it.id: loaded.campaign.characters.get(heir) for it in handouts_only_for(loaded.campaign, item)}
    plan = plan_deletion(loaded, item, heirs)
    delete_item(root, item.place.file, None)
    plan.apply()


@pytest.mark.parametrize("name", ["Ada Quill", "Smith, Jones and Co: Ltd"])
@pytest.mark.parametrize("item", [("characters", "a"), ("foes", "b"), ("foes", "c"), ("encounters", "d")])
def test_every_reference_finds_the_item_after_it_is_renamed(campaign, item, name):
    before = references(campaign.root)
    rename(campaign.root, *item, name)
    assert references(campaign.root) == before
    assert not load(campaign.root).warnings
    text = (campaign.root / "content/sessions/tonight.md").read_text("utf-8")
    assert "Vera Kestrel is mentioned here, and so is Brine." in text
    assert "# June is away" in text


def test_deleting_a_hero_gives_a_private_handout_to_the_chosen_hero_and_not_to_everyone(campaign):
    delete(campaign.root, "characters", "a", heir="gus")
    after = load(campaign.root)
    assert not after.warnings
    assert [handout.to for handout in after.handouts.values()] == [("gus",), ("gus",)]
    night = after.sessions["tonight"]
    assert (night.characters, night.exploits, night.play.present) == (
        ("gus",),
        {"gus": "He drove."},
        ("gus",),
    )


def test_deleting_a_foe_leaves_the_others_in_their_scenes(campaign):
    delete(campaign.root, "foes", "b")
    scenes = load(campaign.root).encounters.values()
    assert [(it.people, [(foe.name, foe.count) for foe in it.foes]) for it in scenes] == [
        (("pell",), [("Tough", 2)]),
        (("pell",), [("Tough", 3)]),
    ]


def test_deleting_a_scene_takes_it_out_of_the_running_order(campaign):
    delete(campaign.root, "encounters", "d")
    assert load(campaign.root).sessions["tonight"].encounters == ("tonight-the-dock",)


def test_a_deleted_sessions_person_keeps_his_numbers_where_he_comes_back(folder):
    first = "# One\n\n## Cast\n\n### Alderman Grice\nVoice: plummy\nRating: elite\nWounds: 14\n\n### Miss Pell\nVoice: brisk\n"
    folder.write("sessions/one.md", first)
    folder.write("sessions/two.md", "# Two\n\n## Scene 1: The Roof\n\nFoe: Grice\n")
    delete(folder.root, "sessions", "one")
    after = load(folder.root)
    [grice] = after.encounters["two-the-roof"].foes
    assert (grice.name, grice.voice, grice.rating, grice.wounds) == ("Alderman Grice", "plummy", "Elite", 14)
    assert [foe.name for foe in after.foes.values()] == ["Alderman Grice"]


def test_a_person_whom_an_earlier_session_describes_needs_no_file_of_his_own(folder):
    for name in ("one", "two"):
        folder.write(f"sessions/{name}.md", f"# {name}\n\n## Cast\n\n### Grice\nVoice: plummy\n")
    delete(folder.root, "sessions", "two")
    assert list(load(folder.root).foes) == ["one-grice"]


def test_links_to_a_chapter_follow_its_title_and_keep_their_words_when_it_goes(folder):
    folder.write("guide/1.md", "# The Harbour\n\nIt smells.\n")
    city = folder.write(
        "guide/2.md", "# City\n\nSee [the docks](#the-harbour), [](1.md) and [[The Harbour]].\n"
    )
    rename(folder.root, "chapters", "1", "The Port")
    assert "warning" not in folder.run("build", "guide").output
    delete(folder.root, "chapters", "1")
    assert "See the docks, The Port and The Port." in city.read_text("utf-8")


SAMPLE = load(BUNDLED)
IN_OWN_FILES = [
    (kind, id)
    for kind in ("characters", "foes", "encounters", "sessions")
    for id, item in getattr(SAMPLE, kind).items()
    if item.place.file.startswith(f"content/{kind}/")
]


@pytest.mark.parametrize(("kind", "id"), IN_OWN_FILES)
def test_the_sample_has_no_fault_after_any_one_item_is_deleted(tmp_path, kind, id):
    shutil.copytree(BUNDLED / "content", tmp_path / "content")
    delete(tmp_path, kind, id)
    after = load_all(tmp_path)
    assert not after.faults
    assert id not in getattr(after.campaign, kind)
