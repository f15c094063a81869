"""Two edits of one text are merged, and only a true clash is left to the GM."""

from random import Random

import pytest

from generator.changes.versions.merging import Clash, merge

TEXT = "# Tug\n\nIda waits on the dock, and it is wet.\n\nThe roof is high.\n"


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        (
            TEXT.replace("high", "low"),
            TEXT.replace("Ida", "Bo"),
            TEXT.replace("high", "low").replace("Ida", "Bo"),
        ),
        (
            TEXT.replace("wet", "dry"),
            TEXT.replace("Ida", "Bo"),
            TEXT.replace("wet", "dry").replace("Ida", "Bo"),
        ),
        (TEXT + "The en", TEXT + "The end.", TEXT + "The end."),
        (TEXT + "More.", TEXT.replace("# Tug\n\n", ""), TEXT.replace("# Tug\n\n", "") + "More."),
        (TEXT.rstrip(), TEXT.replace("Tug", "Tow"), TEXT.replace("Tug", "Tow").rstrip()),
        (TEXT.replace("wet", "dry"), TEXT.replace("wet", "dry"), TEXT.replace("wet", "dry")),
    ],
)
def test_edits_to_different_words_are_both_kept(mine, theirs, both):
    for merged in (merge(TEXT, mine, theirs), merge(TEXT, theirs, mine)):
        assert (merged.clashes, merged.text()) == ([], both)


def test_only_the_passage_that_clashes_is_chosen_between():
    merged = merge(TEXT, TEXT.replace("high", "low").replace("Tug", "Tow"), TEXT.replace("high", "flat"))
    assert merged.clashes == [Clash("The roof is low.\n", "The roof is flat.\n")]
    assert merged.text("theirs") == TEXT.replace("high", "flat").replace("Tug", "Tow")
    assert merged.text("both").endswith("The roof is flat.\nThe roof is low.\n")


def test_an_edit_to_a_passage_that_the_other_side_deleted_is_a_clash():
    assert merge(TEXT, TEXT.replace("roof", "mast"), TEXT.replace("The roof is high.\n", "")).clashes


def edited(random, lines, side):
    lines = list(lines)
    for number in range(random.randint(0, 4)):
        index, word = random.randrange(len(lines)), f"<{side}{number}>"
        lines[index : index + 1] = random.choice([[], [lines[index], word], [f"{lines[index]} {word}"]])
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(200))
def test_no_added_word_is_ever_lost(seed):
    random, lines = Random(seed), [f"line {number}" if number % 3 else "" for number in range(12)]
    original, mine, theirs = "\n".join(lines), edited(random, lines, "m"), edited(random, lines, "t")
    merged = merge(original, mine, theirs)
    assert merge(original, mine, original).text() == merge(original, original, mine).text() == mine
    for side, text in (("mine", mine), ("theirs", theirs)):
        added = [word for word in text.split() if word.startswith("<")]
        assert all(word in merged.text(side) and word in merged.text("both") for word in added)
