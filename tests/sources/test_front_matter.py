"""A Markdown file may carry the front matter of other tools."""

import pytest

OTHERS = """tags: [npc, "#rival"]
aliases:
  - "[[The Count]]"
date: 2024-01-01 10:00
created: {{date}}
cssclasses:
layout: default
parent: Rules
grand_parent: Home
nav_order: 2
draft: false
"""


@pytest.mark.parametrize("kind", ["characters", "foes", "encounters", "handouts", "sessions", "guide"])
def test_their_usual_keys_are_passed_over(read, kind):
    campaign = read({f"{kind}/a.md": f"---\n{OTHERS}---\n# Ann\nWords."})
    (item,) = getattr(campaign, kind.replace("guide", "chapters")).values()
    assert (getattr(item, item.body), campaign.warnings) == ("Words.", ())


def test_a_key_that_is_also_ours_is_read(read):
    assert read({"handouts/a.md": f"---\n{OTHERS}---\n# A"}).handouts["a"].date == "2024-01-01 10:00"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("time: dusk", "no key “time” here, so it is passed over"),
        ("publish: false", "“publish” hides nothing"),
        ("draft: yes", "“draft” hides nothing"),
    ],
)
def test_another_key_gets_a_warning(read, line, words):
    (warning,) = read({"handouts/a.md": f"---\ntitle: A\n{line}\n---\nWords."}).warnings
    assert warning.line == 3
    assert words in warning.message


@pytest.mark.parametrize(
    ("key", "meant"),
    [("titel", "title"), ("secrets", "secret"), ("gm secret", "secret"), ("too", "to"), ("for", "to")],
)
def test_a_slip_for_one_of_ours_is_an_error(refused, key, meant):
    (problem,) = refused({"handouts/a.md": f"---\n{key}: x\n---\n# A"})
    assert problem.endswith(f"did you mean “{meant}”?")


def test_a_note_is_named_after_its_file_unless_it_is_a_handout(read, refused):
    note = "---\ntags: [a]\n---\nWords."
    assert read({"characters/Ann Lee.md": note}).characters["Ann Lee"].name == "Ann Lee"
    assert "no “title”" in refused({"handouts/The forgery.md": note})[0]


def test_toml_is_not_printed(refused):
    assert "TOML" in refused({"guide/a.md": '+++\ntitle = "A"\n+++\nWords.'})[0]


def test_a_yaml_file_is_ours_alone(refused):
    assert "no key “tags”" in refused({"characters/a.yaml": "name: A\ntags: [x]"})[0]
