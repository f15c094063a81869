"""The plain words of a Markdown heading."""

import pytest

from generator.sources.markdown.headings import heading_words


@pytest.mark.parametrize(
    ("typed", "words", "id"),
    [
        ("Dice {#dice}", "Dice", "dice"),
        ("Dice {lang=en #dice}", "Dice", "dice"),
        ("Dice {.wide #dice}", "Dice", "dice"),
        ("Dice {#dice -}", "Dice", "dice"),
        ("Dice {: .wide #dice }", "Dice", "dice"),
        ("Dice {-}", "Dice", ""),
        ("Her {#1 fan}", "Her {#1 fan}", ""),
    ],
)
def test_a_heading_loses_its_attributes_and_none_of_its_words(typed, words, id):
    assert heading_words(typed) == (words, id)
