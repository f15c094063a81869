"""The encounters that `hyootrd generate` invents."""

from itertools import combinations

import pytest

from generator.sources.loader import load

KINDS = ["fight", "ambush", "social", "hazard", "investigation"]


def generate(folder, *args):
    folder.run("generate", "encounters", *args)
    campaign = load(folder.root)
    assert campaign.warnings == ()
    return list(campaign.encounters.values())


def test_a_hundred_scenes_are_a_hundred_situations(folder):
    scenes = generate(folder, "--count", 100, "--seed", 1)
    assert len({scene.perception.minimal for scene in scenes}) == 100
    assert sorted(scene.kind for scene in scenes[:5]) == sorted(KINDS)
    assert {scene.challenge for scene in scenes} == set(load(folder.root).rules.challenges)
    for scene in scenes:
        assert bool(scene.foes) == (scene.kind in ("fight", "ambush"))
        assert "{" not in scene.model_dump_json()[1:].replace('{"', "").replace("{}", "")


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_of_one_kind_are_alike(folder, kind):
    scenes = generate(folder, "--count", 100, "--kind", kind.upper(), "--seed", kind)
    assert {scene.kind for scene in scenes} == {kind}
    assert len({scene.title for scene in scenes}) == len({scene.text for scene in scenes}) == 100
    for one, other in combinations(scenes, 2):
        if one.perception.minimal == other.perception.minimal:
            assert one.perception.all != other.perception.all
            assert one.secret != other.secret


@pytest.mark.parametrize(
    ("typed", "challenge", "rating"),
    [("very_difficult", "Very difficult", "Elite"), ("poor", "Poor", "Novice"), ("+3", 3, "Skilled")],
)
def test_foes_are_rated_to_match_the_challenge(folder, typed, challenge, rating):
    scenes = generate(folder, "--count", 3, "--kind", "fight", "--challenge", typed)
    assert {(scene.challenge, scene.foes[0].rating) for scene in scenes} == {(challenge, rating)}


def test_a_seed_always_gives_the_same_scene(folder):
    [scene] = generate(folder, "--seed", 1)
    assert (scene.id, scene.challenge) == ("the-casino-cable", "Difficult")


def test_running_again_adds_new_situations_and_changes_nothing(folder):
    generate(folder, "--count", 50, "--seed", 7)
    first = folder.root / "content/encounters/generated-7.yaml"
    before = first.read_bytes()
    scenes = generate(folder, "--count", 50, "--seed", 7)
    assert len({scene.perception.minimal for scene in scenes}) == 100
    assert first.read_bytes() == before


def test_ids_and_file_names_that_are_taken_are_avoided(folder):
    folder.write("handouts/The-Casino-Cable.yaml", "title: Mine")
    mine = folder.write("encounters/Generated-1.YAML", "title: Also mine")
    assert [scene.id for scene in generate(folder, "--seed", 1)] == ["Generated-1", "the-casino-cable-2"]
    assert mine.read_text() == "title: Also mine"


def test_more_scenes_than_titles_still_have_their_own_ids(folder):
    assert len(generate(folder, "--count", 600, "--kind", "fight", "--seed", "../con")) == 600


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--kind", "ambsh"], "did you mean “ambush”?"),
        (["--challenge", "hard"], "Very difficult"),
        (["--challenge", "1.5"], "whole number"),
        (["--count", "0"], "--count"),
    ],
)
def test_wrong_usage_writes_nothing(folder, args, message):
    assert message in folder.run("generate", "encounters", *args, status=2).output
    assert not (folder.root / "content/encounters").exists()
