"""The line breaker keeps its rules for any text, in a font whose letters differ in width."""

from itertools import accumulate, groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.writers.pdf.inline.breaking import Breaker

SPACE, HYPHEN = 4, 5
SHRINK = 0.3  # of a space, in justified text
LONG = "extraordinary international considerable broadcasting transmitter microphone imagination".split()
OTHERS = [
    "a",
    "of",
    "the",
    "hero",
    "Kestrel",
    "well-known",
    "and/or",
    "50 km",
    "bonus +2",
    "end\nnew",
    "m" * 40,
]

texts = st.lists(st.sampled_from(LONG + OTHERS), min_size=1, max_size=60).map(" ".join)
widths = st.integers(20, 300)
many = settings(max_examples=100)


def width_of(text):
    return sum({" ": SPACE, "-": HYPHEN, "\n": 0}.get(letter, 3 + ord(letter) % 5) for letter in text)


def broken(text, width, justified, indent=0):
    edges = list(accumulate(map(width_of, text), initial=0))
    return list(Breaker(text, edges, SPACE * justified, HYPHEN, "en").lines(0, width, [indent]))


@many
@given(texts, widths, st.booleans(), st.integers(0, 10))
def test_no_line_is_wider_than_its_measure(text, width, justified, indent):
    for line in broken(text, width, justified, indent):
        printed = text[line.start : line.end] + ("-" if line.hyphen else "")
        shrunk = width_of(printed) - justified * printed.count(" ") * SPACE * SHRINK
        assert shrunk + (indent if line.start == 0 else 0) <= width + 0.01, printed


@many
@given(texts, widths, st.booleans())
def test_the_lines_hold_every_letter_once(text, width, justified):
    lines = broken(text, width, justified)
    assert [line.start for line in lines] + [len(text)] == [0] + [line.next for line in lines]
    for line in lines:
        assert line.start < line.end <= line.next
        assert text[line.end : line.next] in ("", " ", "\n")
        assert "\n" not in text[line.start : line.end]


@many
@given(st.lists(st.sampled_from(LONG), min_size=20, max_size=40), st.integers(110, 250), st.booleans())
def test_at_most_two_lines_running_end_in_a_hyphen(words, width, justified):
    lines = broken(" ".join(words), width, justified)
    assert all(len(list(run)) <= 2 for hyphen, run in groupby(line.hyphen for line in lines) if hyphen)
