"""An edit of an item changes exactly the bytes that it must."""

import pytest

from generator.changes.edits import edited_files
from generator.model.heroes.character import Character
from generator.problems import Refusal
from generator.sources.loader import load


def skills(**dots):
    return {"skills": {name: n if isinstance(n, dict) else {"dots": n} for name, n in dots.items()}}


@pytest.fixture
def edit(folder):
    def edit(text, change, file="a.yaml"):
        path = folder.write(f"characters/{file}", text)
        campaign = load(folder.root, only=["characters"])
        wanted = Character(**dict(campaign.characters["a"]) | change)
        return edited_files(campaign, [wanted]).get(path, path.read_bytes()).decode()

    return edit


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("Hero Points:   +5  # pool\n", {"hero_points": 4}, "Hero Points:   4  # pool\n"),
        ("specialty: 'Mystic'", {"speciality": "It's"}, "specialty: 'It''s'"),
        ("wounds:   # how many\n", {"wounds": 8}, "wounds: 8   # how many\n"),
        ("wounds: 8 # how many\n", {"wounds": None}, "wounds: # how many\n"),
        ("wounds: 8\nplayer: Bo\n", {"wounds": None}, "player: Bo\n"),
        ("wounds: 8", {"player": "No"}, "wounds: 8\nplayer: 'No'"),
        ("wounds: 8\n\n# end\n", {"player": "Agent #9"}, "wounds: 8\nplayer: 'Agent #9'\n\n# end\n"),
        ("notes: Hi # c\n", {"notes": "One\n\nTwo"}, "notes: |- # c\n  One\n\n  Two\n"),
        ("notes: Hi\n   # c\n", {"notes": "A\nB"}, "notes: |-\n    A\n    B\n   # c\n"),
        ("notes: |\n    A\n    B\n\nwounds: 1", {"notes": "A\nC"}, "notes: |\n    A\n    C\n\nwounds: 1"),
        ("notes: > # c\n  A\n  B\nwounds: 1", {"notes": "C"}, "notes: C # c\nwounds: 1"),
        (
            "skills:\n    Fly: 1\n    # Run: 2\n",
            skills(Fly=1, Ski=2),
            "skills:\n    Fly: 1\n    Ski: 2\n    # Run: 2\n",
        ),
        ("skills:\n  Fly: 1 # c\n  Ski: 2\n", skills(Soar=1, Ski=2), "skills:\n  Soar: 1 # c\n  Ski: 2\n"),
        ("skills:\n  Fly: 1 # c\n  Ski: 2\n", skills(Ski=2), "skills:\n  # c\n  Ski: 2\n"),
        ("skills:\n  Fly: 1\n", skills(Fly={"reach": "area"}), "skills:\n  Fly: {reach: area}\n"),
        ("skills:\n  Fly:\n", skills(Fly=2), "skills:\n  Fly: 2\n"),
        ("skills: {Fly, Ski: 1, Run: 1}", skills(Fly=2, Run=1, Row=3), "skills: {Fly: 2, Run: 1, Row: 3}"),
        ("skills: [Fly, Ski: 1]", skills(Fly=2, Ski=2, Row=1), "skills: [Fly: 2, Ski: 2, Row: 1]"),
        (
            "skills:\n- Fly\n- Ski: 1\n",
            skills(Fly=2, Ski=2, Row=1),
            "skills:\n- Fly: 2\n- Ski: 2\n- Row: 1\n",
        ),
        ("skills:\n- name: Fly\n  dots: 1\n", skills(Soar=2), "skills:\n- name: Soar\n  dots: 2\n"),
        ("skills: Fly, Ski\n", skills(Fly=2, Ski=None), "skills:\n  Fly: 2\n  Ski:\n"),
        (
            "equipment: [Hat,  Map]",
            {"equipment": ["Hat", "Gun, old", "Map"]},
            "equipment: [Hat,  'Gun, old', Map]",
        ),
        ("equipment:\n- Hat\n-\n- Map\n", {"equipment": ["Gun", "Hat"]}, "equipment:\n- Gun\n- Hat\n-\n"),
        ("strength: &s 3\nwillpower: *s", {"strength": 4}, "strength: 4\nwillpower: 3"),
    ],
)
def test_only_what_must_change(edit, newline, before, change, after):
    start = "\ufeffname: Łucja 🎙\n"
    assert edit((start + before).replace("\n", newline), change) == (start + after).replace("\n", newline)


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("- name: B\n- name: A\n- name: C", {"wounds": 1}, "- name: B\n- name: A\n  wounds: 1\n- name: C"),
        ("name: A\n---\nname: B\n", {"wounds": 1}, "name: A\nwounds: 1\n---\nname: B\n"),
        ("[{name: A}, {name: B}]", {"notes": "X\nY"}, '[{name: A, notes: "X\\nY"}, {name: B}]'),
        ("- name: A\n", {"name": "Z"}, "- name: Z\n  id: a\n"),
        (
            "- &b {name: B, wounds: 5}\n- <<: *b\n  name: A\n",
            {"wounds": 6},
            "- &b {name: B, wounds: 5}\n- <<: *b\n  name: A\n  wounds: 6\n",
        ),
        (
            "- &a {name: A, wounds: 5}\n- <<: *a\n  name: B\n",
            {"wounds": 6},
            "- &a {name: A, wounds: 6}\n- <<: *a\n  name: B\n  wounds: 5\n",
        ),
        (
            "- {name: A, skills: &s {Fly: 1}}\n- {name: B, skills: *s}",
            skills(Fly=2),
            "- {name: A, skills: &s {Fly: 2}}\n- {name: B, skills: {Fly: 1}}",
        ),
    ],
)
def test_the_other_heroes_of_a_file_stay_as_they_are(edit, before, change, after):
    assert edit(before, change, "party.yaml") == after


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("---\nname: A\n---\n*Hi*  \nyou\n", {"wounds": 1}, "---\nname: A\nwounds: 1\n---\n*Hi*  \nyou\n"),
        ("---\nname: A\n---\n\nOld\n", {"background": "N\n\nW"}, "---\nname: A\n---\n\nN\n\nW\n"),
        ("---\nname: A\n---\n\nOld\n", {"background": ""}, "---\nname: A\n---\n"),
        ("---\nname: A\n---\n", {"background": "New"}, "---\nname: A\n---\n\nNew\n"),
        ("---\nname: A\nbackground: X\n---\n", {"background": "Y"}, "---\nname: A\nbackground: Y\n---\n"),
        ("# A\n\nOld\n", {"wounds": 1, "name": "B"}, "---\nwounds: 1\n---\n\n# B\n\nOld\n"),
        ("---\n---\n# A\nOld", {"wounds": 1, "background": "New"}, "---\nwounds: 1\n---\n# A\nNew"),
        ("---\nname: A\n---\n# A\nOld", {"name": "B"}, "---\nname: B\n---\n# B\nOld"),
    ],
)
def test_markdown(edit, newline, before, change, after):
    assert edit(before.replace("\n", newline), change, "a.md") == after.replace("\n", newline)


@pytest.mark.parametrize(
    ("before", "change", "words"),
    [
        ("name: A\n", skills(Fly=11), "has 11 dots"),
        ("name: A\n", {"player": " padded"}, "“player” would not read back"),
        ("name: A\nskills: {Fly: 1}\nsignature_moves: {Loop: {skill: Fly}}", skills(), "hangs from"),
        ("name: A\nskills: {Fly: &f 1}\nwounds: *f", skills(), "alias"),
    ],
)
def test_what_would_not_read_back_is_refused(edit, before, change, words):
    with pytest.raises(Refusal, match=f"characters/a.yaml:1: cannot be changed safely.*{words}"):
        edit(before, change)


def test_a_file_that_changed_in_the_meantime_is_refused(folder):
    path = folder.write("characters/a.yaml", "name: A\n")
    campaign = load(folder.root, only=["characters"])
    path.write_text("name: A\nexperience: 10\n")
    assert edited_files(campaign, campaign.characters.values()) == {}
    with pytest.raises(Refusal, match="has changed"):
        edited_files(campaign, [campaign.characters["a"].model_copy(update={"experience": 5})])
