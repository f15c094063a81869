"""`odds` and `roll`."""

import re

import pytest
from click.testing import CliRunner

from generator.cli import main


@pytest.mark.parametrize(
    ("args", "chance"),
    [
        (["3"], 72),
        (["+3"], 72),
        (["-2"], 28),
        (["−2"], 28),
        (["-12"], 0),
        (["--modifier", "-1", "-1"], 28),
        (["0", "--hero-point"], 75.25),
        (["2", "--against", "difficult"], 50),
        (["4", "--against", "Very_Difficult"], 50),
        (["-2", "--against", "-2"], 50),
        (["5", "--against", "elite"], 50),
        (["vera", "fly aeroplane"], 72),
        (["vera", "Fly", "Aeroplane", "--modifier", "+2", "--modifier", "-1"], 79),
        (["vera", "Smoke Pot"], 55),
        (["vera", "hide"], 55),
        (["vera", "Strength", "--hero-point"], 89.92),
        (["vera", "natural", "willpower"], 55),
        (["vera", "difficult"], 28),
    ],
)
def test_odds(vera, ask, args, chance):
    assert ask("odds", *args)["chance"] == chance


def test_odds_show_the_working_and_the_distribution(folder):
    lines = folder.run("odds", 3, "--modifier", -1, "--hero-point").stdout.splitlines()
    assert "2d10 + 3 - 1 must reach 12, so the dice need 10 or more: 64%" in lines
    rows = {int(row[0]): row[1:] for row in map(str.split, lines[-19:])}
    assert rows[2] == ["4", "1%", "░" * 3, "roll", "again"]
    assert rows[9] == ["11", "8%", "█" * 24, "success,", "spending", "1"]
    assert rows[11] == ["13", "10%", "█" * 30, "success"]


@pytest.mark.parametrize(("tie", "wins"), [("reroll", "45%"), ("hero", "55%")])
def test_a_contest_chart_gives_each_roll_its_chance(folder, tie, wins):
    folder.write("rules.yaml", f"rulings: {{contest_tie: {tie}}}")
    assert folder.run("odds", 2, "--against", 2).stdout.splitlines()[-10].split()[-1] == wins


@pytest.mark.parametrize("command", ["odds", "roll"])
def test_a_bare_bonus_needs_no_campaign(tmp_path, command):
    result = CliRunner(charset="cp1252").invoke(main, ["-C", str(tmp_path), command, "-2"])
    assert result.exit_code == 0, result.output
    assert re.search(r"2d10 .*- 2 ", result.stdout)
    assert "?" not in result.stdout


def test_a_bare_bonus_follows_the_campaigns_rules(folder, ask):
    folder.write("rules.yaml", "test: {target: 11}")
    assert ask("odds", 0)["chance"] == 55


def test_several_hero_points_need_the_ruling_and_the_pool(folder, vera, ask):
    assert "one hero point a roll" in folder.run("odds", 0, "--hero-points", 2, status=1).stderr
    folder.write("rules.yaml", "rulings: {hero_points: stacking}")
    assert ask("odds", 0, "--hero-points", 2)["chance"] == 80.2
    assert "holds 5" in folder.run("roll", "vera", "Hide", "--hero-points", 6, status=1).stderr


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["vera", "Pick Locks"], 1, "did you mean “Pick Lock”?"),
        (["vera", "Xylophone"], 1, "strength, willpower, difficult"),
        (["verra", "Hide"], 1, "did you mean “vera”?"),
        (["x", "strength"], 1, "fill in strength and willpower"),
        (["1", "--against", "dificult"], 1, "did you mean “Difficult”?"),
        (["vera"], 2, "a hero and a skill"),
        (["vera", "natural"], 2, "strength or willpower"),
        (["vera", "Hide", "-1"], 2, "--modifier -1"),
        (["1", "--modifer", "2"], 2, "did you mean “--modifier”?"),
        (["1", "--modifier", "1.5"], 2, "whole number"),
    ],
)
def test_mistakes(folder, vera, args, status, words):
    folder.write("characters/x.yaml", "name: X")
    assert words in folder.run("odds", *args, status=status).stderr


def test_a_roll_shows_its_working(folder, ask):
    for seed in range(12):
        rolled = ask("roll", 3, "--seed", seed)
        (first, second), total = rolled["dice"], rolled["total"]
        assert (total, rolled["success"]) == (first + second + 3, total >= 12)
        assert (rolled["consequence"] is None) == rolled["success"]
        working = f"2d10 [{first}, {second}] + 3 = {total}: {'success' if total >= 12 else 'failure'}"
        assert folder.run("roll", 3, "--seed", seed).stdout.splitlines()[0] == working


def test_unseeded_rolls_differ(folder):
    assert len({folder.run("roll", 0).stdout for _ in range(10)}) > 1


def test_a_hero_point_is_spent_only_when_needed(ask):
    seen = set()
    for seed in range(60):
        plain, helped = ask("roll", 0, "--seed", seed), ask("roll", 0, "--seed", seed, "--hero-point")
        short = min(max(12 - plain["total"], 0), 2)
        assert helped["spent"] == min(short, 1)
        assert helped["total"] == sum(helped["dice"]) + (1 if short == 1 else 0)
        assert short == 2 or helped["success"]
        seen.add(short)
    assert seen == {0, 1, 2}


def test_a_tied_contest_is_rolled_again(folder):
    outputs = (folder.run("roll", 2, "--against", "difficult", "--seed", seed).stdout for seed in range(99))
    tied = next(output for output in outputs if "a tie" in output)
    rounds = re.findall(r"= (\d+) against .* = (\d+): (.*)", tied)
    own, theirs, verdict = rounds[-1]
    assert rounds[0][0] == rounds[0][1]
    assert verdict == ("the hero wins" if int(own) > int(theirs) else "the opponent wins")


def test_perception_says_how_much_is_noticed(vera, ask):
    seen = ask("roll", "vera", "perception", "--modifier", 20)["perception"]
    assert seen["result"] == ["minimal", "most", "all"][(seen["dice"][0] - 1) // 2]
