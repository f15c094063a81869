"""The cheat sheet marks the answers that come from other chapters, or are our own reading."""

import pytest

from tests.pdfs import page_texts, squeezed


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_other_chapters_and_our_readings_are_marked_where_they_stand(folder, paper):
    folder.run("build", "cheat-sheet", "--paper", paper)
    text = squeezed(" ".join(page_texts(folder.output / "cheat-sheet.pdf")))
    for words in ("How tough is the foe?", "When will it heal?", "Will the vehicle hold?"):
        assert squeezed(f"{words} other chapters") in text
    for words in ("natural bonus is", "final re-roll.", "The tie is", "skill’s dots.", "costs no cover."):
        assert squeezed(f"{words} our reading") in text
    assert text.count("OTHERCHAPTERS") == 4  # the key is the fourth
