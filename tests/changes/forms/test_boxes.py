"""Any file's keys can be shown as boxes and written back, and the app's other edits leave the rest alone."""

import re

import pytest

from generator.bundled import BUNDLED
from generator.changes.edits.keys import ItemKeys, with_body
from generator.changes.forms.boxes import boxes_of, text_with_boxes
from generator.changes.housekeeping import delete_item, renamed
from generator.changes.insertions import insertion
from generator.changes.versions.kept_items import deleted_items
from generator.changes.versions.restoring import bring_back
from generator.model.encounter import Encounter
from generator.model.session import Handout, Session
from generator.model.settings import Settings
from generator.sources.kinds import KINDS, folder_of
from generator.sources.loader import load

FILES = [
    (path, model)
    for kind, model in KINDS.items()
    for path in [
        *sorted(BUNDLED.glob(f"content/{folder_of(kind)}/*"))[:2],
        *BUNDLED.glob(f"templates/starters/{kind[:-1]}.*"),
    ]
] + [(BUNDLED / "content/campaign.yaml", Settings)]
TYPED = {"words": "Yes: “no” #1", "lines": "- one, two\n[three]", "pairs": "Height: 6: or so\nAge: 40"}
SCENES = "# Act one\n- title: Alley  # dark\n  foes: [tough, {name: Rat, count: 3}]\n\n- title: Roof\n"


def words_of(file, text, model):
    boxes = [each for top in boxes_of(ItemKeys(file, text), model) for each in top.walk()]
    return {box.name: box for box in boxes if box.shape != "group" and box.words is not None}


@pytest.mark.parametrize(("path", "model"), FILES, ids=[path.name for path, _ in FILES])
def test_every_box_reads_back_and_leaves_the_rest_and_the_comments_alone(path, model):
    text = path.read_text("utf-8").replace("$name", "title: X")
    keys, before = ItemKeys(path.name, text), words_of(path.name, text, model)
    for name, box in before.items():
        for typed in (TYPED[box.shape], ""):
            new = text_with_boxes(keys, model, {name: typed})
            after = words_of(path.name, new, model)
            said = {key: it.words for key, it in after.items() if it.words}
            assert said == {
                key: words for key, it in before.items() if (words := typed if key == name else it.words)
            }
            assert ItemKeys(path.name, new).body == keys.body
            assert all(comment in new for comment in re.findall("# .*", keys.head))


def test_an_older_campaigns_scene_gains_changes_and_loses_foes(folder):
    folder.write("foes/tough.yaml", "name: Tough\n")
    typed = {
        "foes.0": "",
        "foes.1.count": "5",
        "foes.2.name": "Deckhands",
        "foes.2.count": "6",
        "perception.all": "Oil.",
    }
    folder.write("encounters/all.yaml", text_with_boxes(ItemKeys("all.yaml", SCENES), Encounter, typed))
    alley, roof = load(folder.root).encounters.values()
    assert [(foe.name, foe.count) for foe in alley.foes] == [("Rat", 5), ("Deckhands", 6)]
    assert (alley.perception.all, roof.foes) == ("Oil.", ())


def test_a_text_gains_front_matter_and_keeps_it_whatever_is_typed_below():
    text = text_with_boxes(ItemKeys("a.md", "# Tug\n"), Session, {"characters": "vera\ngus"})
    assert text == "---\ncharacters:\n  - vera\n  - gus\n---\n# Tug\n"
    assert with_body("a.md", with_body("a.md", text, "<!-- \x01"), "# Tug\n") == text


@pytest.mark.parametrize(
    "text",
    ["# Old\n\nNotes.\n", "Old\n===\n", "---\ntitle: Old\n---\n## Old\n", "## Scene: Dock\n", "Notes.\n"],
)
def test_a_renamed_session_keeps_its_id_scenes_and_notes(folder, text):
    folder.write("sessions/night.md", text)
    before = load(folder.root).sessions["night"]
    folder.write("sessions/night.md", renamed(ItemKeys("night.md", text), before, "50% *off* & [more]"))
    after = load(folder.root).sessions["night"]
    assert (after.title, after.encounters, after.notes) == (
        "50% *off* & [more]",
        before.encounters,
        before.notes,
    )


def test_one_of_several_in_a_file_is_renamed_deleted_and_brought_back(folder):
    folder.write("foes/tough.yaml", "name: Tough\n")
    path = folder.write("encounters/all.yaml", SCENES)
    path.write_text(
        text := renamed(ItemKeys("all.yaml", SCENES, 1), load(folder.root).encounters["roof"], "Attic")
    )
    delete_item(folder.root, "content/encounters/all.yaml", 0)
    assert {id: it.title for id, it in load(folder.root).encounters.items()} == {"roof": "Attic"}
    bring_back(folder.root, deleted_items(folder.root)[0])
    assert path.read_text() == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# Tug",
        "# Tug\n\n## Handout: Note\nCome.\n",
        "# Tug\n### Cast\n#### Ida\nVoice: slow\n### Scene: Dock\nWet.\n",
    ],
)
def test_each_insertion_is_read_as_what_it_was_meant_for_and_takes_nothing_over(folder, text):
    def found():
        folder.write("sessions/tug.md", text or "Notes.")
        campaign = load(folder.root)
        handouts = [it.text for it in campaign.handouts.values()]
        return len(campaign.encounters), len(campaign.foes), handouts, campaign.rules

    scenes, people, handouts, rules = found()
    for part in ("person", "scene", "handout", "foe", "scene", "person", "handout"):
        line, new, name = insertion(rules, text, 1, part)
        at = len("\n".join(text.split("\n")[:line]))
        text = text[:at] + new + text[at:]
        assert name in new
    assert found()[:3] == (scenes + 2, people + 3, [*handouts, *["What the players read."] * 2])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("skills: Bluff, Climb", "Bluff\nClimb"),
        ("skills: |\n  Bluff\n  Climb", None),
        ("skills:\n  Bluff\n  Climb", None),
        ("clues: A key, rusty", "A key, rusty"),
        ("clues: " + "long " * 500, None),
    ],
    ids=range(5),
)
def test_a_list_typed_as_one_text_has_a_box_only_if_it_parts_as_the_loader_does(typed, words):
    boxes = boxes_of(ItemKeys("a.yaml", f"title: A\n{typed}\n"), Encounter)
    assert next(box.words for box in boxes if box.name == typed.partition(":")[0]) == words


@pytest.mark.parametrize("typed", [r"50%\% off", r"a %\%b%\% c"])
def test_the_signs_of_a_comment_survive_any_box(folder, typed):
    file = folder.write("encounters/a.yaml", text := f"title: A\ntext: '{typed}'\n")
    before, words = load(folder.root).encounters["a"].text, words_of("a.yaml", text, Encounter)["text"].words
    file.write_text(text_with_boxes(ItemKeys("a.yaml", text), Encounter, {"text": f"{words} more"}))
    assert load(folder.root).encounters["a"].text == f"{before} more"


def book_after(folder, *states):
    """Save each state of the Subtitle box in turn, as the app does between keys."""
    file = folder.write("campaign.yaml", "title: A\n")
    for typed in states:
        keys = ItemKeys("campaign.yaml", file.read_text())
        file.write_text(text_with_boxes(keys, Settings, {"book.subtitle": typed}))
        yield load(folder.root).settings.book


@pytest.mark.parametrize("comment", ["%% fix this %%", "<!-- ask Bob: soon -->"])
def test_a_comment_typed_key_by_key_is_never_printed_and_is_saved_once(folder, comment):
    typed = f"Tales {comment} of woe"
    states = [typed[:end] for end in range(1, len(typed) + 1)]
    subtitles = [book.subtitle for book in book_after(folder, *states)]
    assert not any("fi" in each or "as" in each for each in subtitles)
    assert subtitles[-1] == "Tales of woe"
    text = (folder.root / "content/campaign.yaml").read_text()
    assert text.count(comment) == 1
    assert words_of("campaign.yaml", text, Settings)["book.subtitle"].words == typed


@pytest.mark.parametrize("last", ["Tales", ""])
def test_a_comment_that_is_deleted_from_its_box_leaves_the_file(folder, last):
    assert list(book_after(folder, "Tales %% fix %%", last))[-1].subtitle == last
    assert "fix" not in (folder.root / "content/campaign.yaml").read_text()


def test_a_comment_among_a_tables_lines_parts_nothing(folder):
    typed = "%% check: these\nlater %%\nHeight: 6\nAge <!-- a: b -->: 40"
    text = text_with_boxes(ItemKeys("a.yaml", "title: A\n"), Handout, {"facts": typed})
    folder.write("handouts/a.yaml", text)
    assert load(folder.root).handouts["a"].facts == {"Height": "6", "Age": "40"}
    assert "%% check: these later %%" in text


def test_editing_one_line_of_a_list_leaves_the_others_as_they_were_written():
    text = "title: A\ncharacters:\n  - 'vera'  # late\n  - gus\n"
    edited = text_with_boxes(ItemKeys("a.yaml", text), Session, {"characters": "vera\njune"})
    assert edited == text.replace("gus", "june")
