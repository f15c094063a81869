"""Random adventures, and random answers about them."""

from hypothesis import strategies as st

from generator.review.marks import CHOICES
from tests.review.reviewing import review_of, words

PIECES = [
    "## {a} {b}", "### {a}", "{a} {b}\n-----", "**{a} {b}**", "## Scene 2: {a}", "## Handout: {a}", "## Cast",
    "## NPCs", "### Person: {a}", "{a} {b}. {c}!", "{a} {b},\n{c} goes on.", "**{a}:** {b} {c}.", "- {a}\n- {b} - {c}",
    "1. **{a}.** {b}\n   - {c}", "> {a}\n>\n> {b} {c}", "- [ ] {a} {b}", "Foe: 2 {a}", "Voice: {a}", "---",
    "| {a} | {b} |\n|---|---|\n| {c} | x |", "![{a}]({b}.png)", "```\n{a}\n\n{b}\n```", "Read aloud: {a} {b}.",
    "Two **guards** {a}.", "{a} <!-- {b} --> {c}.", "::: sidebar\n{a}\n:::",
]  # fmt: skip


@st.composite
def documents(draw):
    """Draw an adventure in which no made-up word stands twice."""
    pieces = draw(st.lists(st.sampled_from(PIECES), min_size=1, max_size=10))
    named = (
        piece.format(**{place: f"Zq{place}{chr(97 + number)}x" for place in "abc"})
        for number, piece in enumerate(pieces)
    )
    return "# Title\n\n" + "".join(piece + draw(st.sampled_from(["\n\n", "\n\n", "\n"])) for piece in named)


def answered(text, answers):
    review = review_of(text)
    blocks = review.document.blocks[1:]
    for number, kind in answers if blocks else ():
        review.choose(blocks[number % len(blocks)].line, kind)
    return review


ANSWERS = st.lists(st.tuples(st.integers(0, 30), st.sampled_from(CHOICES)), max_size=6)
MARK_WORDS = words("Scene Handout Person")
