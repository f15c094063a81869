"""The scanner decides where headings, fences, boxes and quotations begin and end."""

import pytest

from generator.sources.markdown.scanner import scan


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("# A\n#1 fan\n<h2>B</h2>\n\n* * *", "heading text heading blank rule"),
        ("A\n===\nB\nC\n---\n- D\n---", "heading underline text text rule text rule"),
        ("```\n# A\n```\n# B", "fence code fence heading"),
        ("````\n```\n````", "fence code fence"),
        ("#>A</h1>", "heading"),
        ("```\n# A", "text heading"),
        ("~~~ text\nA\n~~~", "fence code fence"),
        ("~~~ The Menu\nA\n~~~", "text text text"),
        ("~~~\n## Scene 2\n~~~", "text heading text"),
        ("> ```\nA\n> ```", "text text text"),
        ("> ```\n> # A\n> ```", "fence code fence"),
        ("# A\r\n\r\nB\r\n---\r", "heading blank heading underline"),
    ],
)
def test_each_line_has_a_kind(text, kinds):
    assert [line.kind for line in scan(text)] == kinds.split()


def test_a_line_is_quoted_only_by_its_own_mark():
    lines = scan("> A\nB\n> > C\n\\> D\n```\n> E\n```", first=10)
    assert [(line.number, line.depth, line.content) for line in lines[:4]] == [
        (10, 1, "A"),
        (11, 0, "B"),
        (12, 2, "C"),
        (13, 0, "\\> D"),
    ]
    assert (lines[5].depth, lines[5].content) == (0, "> E")


@pytest.mark.parametrize(
    ("text", "boxed"),
    [
        ("::: sidebar\n::: if x\nA\n:::\n:::\nB", [1, 2, 3, 4, 5]),
        ("::: table dots\nA\n{{note\nB}}", [3, 4]),
        ("> ::: sidebar\nA\n> :::", []),
        ("::: sidebar\nA", []),
    ],
)
def test_a_box_counts_only_if_it_is_closed(text, boxed):
    assert [line.number for line in scan(text) if line.boxed] == boxed
