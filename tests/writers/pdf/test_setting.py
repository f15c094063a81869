"""These tests cover the finer points of setting a book."""

import pytest

from generator.document.listings import index
from generator.writers.pdf.inline.breaking import Breaker
from tests.manuscripts import picture
from tests.pdfs import find, page_texts, text_of


def guide(folder, text, trim="6x9"):
    folder.write("guide/1.md", f"# One\n\n{text}")
    folder.run("publish", "screen", "--trim", trim)
    return folder.output / "publish/screen.pdf"


def broken(text, width, justified=True):
    """Break a text into lines, with every letter ten points wide."""
    breaker = Breaker(text, range(0, 10 * len(text) + 1, 10), 10 * justified, 10, "en")
    return [
        text[line.start : line.end] + ("-" if line.hyphen else "") for line in breaker.lines(0, width * 10)
    ]


def test_a_long_word_is_hyphenated():
    assert broken("we heard “transmitter news” today", 17)[0] == "we heard “trans-"


@pytest.mark.parametrize("ending", ["extraordinary.com today", "extraordinary.", "Extraordinary news"])
def test_addresses_names_and_last_words_stay_whole(ending):
    assert broken(f"we all heard {ending}", 20, justified=False)[0] == "we all heard"


@pytest.mark.parametrize("ending", ["extraordinary.", "Extraordinary news"])
def test_justified_text_parts_a_name_or_a_last_word_only_rather_than_gape(ending):
    assert broken(f"we all heard {ending}", 20)[0] == f"we all heard {ending[:2]}-"
    assert broken(f"so it is as we do it if it is {ending}", 35)[0] == "so it is as we do it if it is"


def test_a_word_too_long_for_its_line_breaks_at_a_syllable():
    assert broken("Consequence", 8) == ["Con-", "sequence"]


def test_a_long_sidebar_is_not_overtaken(folder):
    sidebar = "::: sidebar Long\n" + "Inside.\n\n" * 80 + ":::"
    pdf = guide(folder, f"Before.\n\n{sidebar}\n\nAfterwards.")
    assert find(pdf, "Inside")[0].page == find(pdf, "Before")[0].page
    assert find(pdf, "Afterwards")[0].page >= find(pdf, "Inside")[-1].page


def test_a_line_gives_a_word_to_a_loose_one_below():
    assert broken("a b c d e f g an ox is 1234567890123 z", 16)[:2] == ["a b c d e f g", "an ox is"]


def test_the_text_runs_on_past_a_figure_that_does_not_fit(folder):
    folder.write("guide/plate.png", picture(1000, 1000))
    pdf = guide(folder, "Before.\n\n" * 20 + "![Caption](plate.png)\n\nAfterwards." + "\n\nLater." * 12)
    assert find(pdf, "Afterwards")[0].page == find(pdf, "Before")[0].page == find(pdf, "Caption")[0].page - 1


def test_a_wide_table_runs_across_both_columns(folder):
    row = "| " + " | ".join(f"Transmitter{column}" for column in range(7)) + " |\n"
    pdf = guide(folder, f"Words.\n\n## Heading\n\n{row}{'|---' * 7}|\n{row}\nMore words.", "a4")
    assert [word.left > 400 for word in find(pdf, "Transmitter6")] == [True, True]
    assert find(pdf, "HEADING")[0].left < 100


def test_pages_run_long_to_save_a_last_page_of_one_line(folder):
    def lines_on_each_page(count):
        texts = page_texts(guide(folder, "Line.\n\n" * count))
        return [text.count("Line.") for text in texts if "Line." in text]

    first, second, *_ = lines_on_each_page(130)
    assert len(lines_on_each_page(first + second + 1)) == 2


def test_an_entry_is_listed_once_whatever_its_capitals(folder):
    assert text_of(guide(folder, ":term[Hero Point] and :term[hero point].")).endswith(
        "Index H Hero Point, 1 6"
    )


def test_the_index_is_in_a_readers_order():
    entries = ["10 dots", "2 dots", "Łódź", "Luck", "Écrin", "Zeal", "Echo"]
    (flow,) = index({entry: [] for entry in entries})
    assert (
        " ".join(line.text.strip(", ") for line in flow) == "# 2 dots 10 dots E Echo Écrin L Łódź Luck Z Zeal"
    )


def test_evening_out_the_last_columns_parts_no_short_table(folder):
    rows = "".join(f"| Row{row} | cell |\n" for row in range(12))
    pdf = guide(folder, f"| A | B |\n|---|---|\n{rows}\n" + "Afterwards.\n\n" * 8, "a4")
    assert find(pdf, "Row0")[0].left == pytest.approx(find(pdf, "Row11")[0].left, abs=1)
    assert find(pdf, "Afterwards")[-1].left > 290
