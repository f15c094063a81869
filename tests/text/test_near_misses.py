"""Suggestions for a name that was mistyped, reworded or shortened."""

import pytest

from generator.text.near_misses import near_miss, suggest

KNOWN = ["name", "title", "history", "strength", "hero_points", "Pick Lock", "Search", "Swim", "vera-kestrel"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("nmae", "name"),
        ("anme", "name"),
        ("Strenght", "strength"),
        ("trength", "strength"),
        ("hero pts", "hero_points"),
        ("Str", "strength"),
        ("STR.", "strength"),
        ("kestrel", "vera-kestrel"),
        ("Swimming", "Swim"),
        ("Lockpicking", "Pick Lock"),
        ("Lock Picker", "Pick Lock"),
        *((other, None) for other in ("time", "Research", "Pick Pocket", "game", "s", "", "x" * 100_000)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_near_miss_is_a_slip_a_rewording_or_a_short_form(typed, meant):
    assert near_miss(typed, KNOWN) == meant


def test_a_start_that_several_share_names_none():
    assert near_miss("per", ["perception", "persuade"]) is None


def test_without_a_near_miss_the_choices_are_listed():
    assert suggest("time", iter(KNOWN), most=2) == "use one of: name, title …"
    assert suggest("time", []) == "there are none to choose from yet"
