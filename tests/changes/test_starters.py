"""The campaigns and starter files that `hyootrd new` writes."""

import json
import re

import pytest
import yaml

from generator.bundled import BUNDLED
from generator.changes.schemas import json_schema
from generator.model.evenings.findings import found_in
from generator.sources.items import name_key
from generator.sources.kinds import KINDS
from generator.sources.loader import load
from tests.folders import files_in

NOUNS = [kind.removesuffix("s") for kind in KINDS]


@pytest.fixture
def faults():
    jsonschema = pytest.importorskip("jsonschema")
    return lambda schema, text: [
        error.message
        for error in jsonschema.Draft202012Validator(json.loads(schema)).iter_errors(yaml.safe_load(text))
    ]


def test_a_new_campaign_is_the_sample_without_frozen_rules_or_guide(folder):
    folder.run("new", "campaign", "my é")
    root = folder.root / "my é"
    campaign, sample = load(root), load(BUNDLED)
    assert all(list(getattr(campaign, kind)) == list(getattr(sample, kind)) for kind in KINDS)
    assert (campaign.settings, campaign.warnings) == (sample.settings, ())
    assert yaml.safe_load((root / "content/rules.yaml").read_bytes()) is None
    assert not (root / "content/guide").exists()


def test_an_empty_campaign_is_named_after_its_folder(folder):
    folder.run("new", "campaign", "dead-air", "--empty")
    campaign = load(folder.root / "dead-air")
    assert (campaign.settings.title, campaign.characters) == ("Dead Air", {})


@pytest.mark.parametrize(
    "name",
    ["No", "null", "Agent #9: 'Doom' $x", "../CON", "100%% Joe", "A %%b%% C", "Tom <!-- x", "李", "*" * 300],
)
def test_starters_load_for_any_name(folder, name):
    for noun in NOUNS:
        folder.run("new", noun, name)
    campaign = load(folder.root)
    for kind, model in KINDS.items():
        assert [getattr(item, name_key(model)) for item in getattr(campaign, kind).values()][:1] == [name]
    assert campaign.warnings == ()


def test_a_new_session_is_an_adventure_to_write_over(folder):
    folder.run("new", "session", "Episode 3")
    campaign = load(folder.root)
    found = found_in(campaign, campaign.sessions["episode-3"])
    assert found == "2 scenes (60 minutes), 2 people, 1 foe, 1 clue and 1 handout"


def test_the_examples_in_starters_work(folder):
    folder.run("new", "campaign", ".", "--empty")
    for noun in ("character", "encounter", "foe"):
        folder.run("new", noun, "A")
    for path in (folder.root / "content").rglob("*.yaml"):
        example = r"(?m)^(?:(  )# |# (?=  |(?!yaml|fonts|portrait)[a-z]+:(?! and)))"
        path.write_text(re.sub(example, r"\1", path.read_text("utf-8")), "utf-8")
    campaign = load(folder.root)
    assert campaign.characters["a"].spells["Fog Bank"].sustained
    assert campaign.encounters["a"].foes[1].mob
    assert (campaign.rules.rulings.natural_bonus, campaign.settings.cards.backs) == ("half", "long-edge")


@pytest.mark.parametrize("words", [("campaign", "."), ("character", "vera"), ("chapter", "Start")])
def test_nothing_is_overwritten(folder, words):
    folder.write("characters/all.yaml", "- name: Vera")
    folder.write("guide/01-start.md", "Mine")
    before = files_in(folder.root)
    assert "already" in folder.run("new", *words, status=1).output
    assert files_in(folder.root) == before


def test_the_guide_can_be_copied(folder):
    folder.run("new", "guide")
    chapters = load(folder.root).chapters
    assert list(chapters) == list(load(BUNDLED).chapters)
    assert all(chapter.place.file.startswith("content/guide/") for chapter in chapters.values())


def test_every_yaml_file_passes_the_schema_that_it_links(folder, faults):
    folder.run("new", "campaign", ".")
    for noun in NOUNS:
        folder.run("new", noun, "A")
    for path in (folder.root / "content").rglob("*.yaml"):
        if ".versions" in path.parts:
            continue
        text = path.read_text("utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        assert faults(schema.read_bytes(), text) == [], path


@pytest.mark.parametrize(
    ("kind", "text", "sound"),
    [
        ("characters", "- {Name: No, Hero Points: 2, skills: [A, B: 2], spells: {C: {reach: Area}}}", True),
        ("encounters", "{title: A, challenge: −2, foes: [dr-voss, {foe: x, count: '2'}]}", True),
        ("characters", "{name: A, wonds: 2}", False),
        ("characters", "- {name: A, wounds: lots}", False),
        ("characters", "{name: A, skills: {B: {reach: far}}}", False),
        ("characters", "{name: A, place: here}", False),
    ],
)
def test_schemas_take_shorthands_and_catch_slips(faults, kind, text, sound):
    assert (faults(json_schema(KINDS[kind]), text) == []) == sound


def test_an_example_still_works_below_a_skill_that_was_bought(folder):
    folder.run("new", "character", "A")
    path = folder.root / "content/characters/a.yaml"
    path.write_text(path.read_text("utf-8").replace("experience: ", "experience: 30"), "utf-8")
    folder.run("advance", "a", "Hide")
    path.write_text(path.read_text("utf-8").replace("# Fly", "Fly"), "utf-8")
    assert list(load(folder.root).characters["a"].skills) == ["Hide", "Fly Aeroplane"]
