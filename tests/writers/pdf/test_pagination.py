"""The paginator keeps its rules for any section, as read from the fragments that it returns."""

import re
from itertools import combinations, count
from typing import NamedTuple
from xml.etree.ElementTree import Element

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from generator.document.stock import PAPERS
from generator.document.style import root_style
from generator.document.theme import overlay
from generator.document.tree import parse
from generator.problems import Place
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.inline.fonts import font_of
from generator.writers.pdf.inline.paragraph import Paragraph, Span
from generator.writers.pdf.layout.blocks import ENDLESS, Block, Fragment
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import paginate
from generator.writers.pdf.layout.text import Text
from tests.writers.pdf.conftest import THEME

STYLES = """styles:
  .even: {align: justify, hyphenate: yes}
  .aside: {keep: float, border: box, padding: 3, before: 5, after: 7}
  .whole: {keep: whole, padding: 2}
  flow: {narrowest: 100}
"""
STYLE = root_style(overlay(THEME, STYLES, Place("trial.yaml", 1)))
SLACK = 0.01
LONG_WORDS = " ".join(["extraordinary considerable international broadcasting imagination"] * 12)

words = st.integers(1, 150).map(lambda number: "@ considerable " * number)
leaves = st.one_of(
    words.map("<p>{}</p>".format),
    words.map('<h2>@</h2><p class="even">{}</p>'.format),
    st.builds("<p>{}<footnote>{}</footnote> @</p>".format, words, words),
    st.integers(1, 40).map(lambda rows: f"<table>{'<tr><td>@</td><td>@ @</td></tr>' * rows}</table>"),
    st.just("<p>@</p><pagebreak/>"),
)


def holders(inner):
    some = st.lists(inner, min_size=1, max_size=3).map("".join)
    return st.one_of(
        st.builds('<box class="{}">{}</box>'.format, st.sampled_from(["aside", "whole", "panel"]), some),
        some.map("<flow>{}</flow>".format),
        some.map("<ul><li>{}</li></ul>".format),
        st.builds("<columns><column>{}</column><column>{}</column></columns>".format, some, some),
    )


sections = st.lists(st.recursive(leaves, holders, max_leaves=4), min_size=1, max_size=4).map("".join)


class Found(NamedTuple):
    fragment: Fragment
    rect: Rect
    bounds: Rect  # of whatever holds it


def pages_of(blocks):
    document = parse(f"<document><section>{blocks}</section></document>")
    return paginate(document[0], STYLE.of(document[0]), PAPERS["a5"], Resources(document, {}, {}))


def walk(children, left, top, bounds):
    for x, y, fragment in children:
        rect = Rect(left + x, top + y - fragment.height, left + x + fragment.width, top + y)
        yield Found(fragment, rect, bounds)
        inner = rect.inset(*fragment.block.style.padding)
        yield from walk(fragment.content.children, inner.left, inner.top, rect)


def fragments_of(page):
    return list(walk(page.children, 0, 0, page.frame))


def long_text(align="justify"):
    style, element = STYLE.inside("p", "even", align), Element("p")
    return Text(Paragraph(element, style, [Span(LONG_WORDS, font_of(style), style, element)], "en"))


def lines_in(text, width):
    return text.layout(width, ENDLESS).content.lines.lines


def lines_of(pages):
    """List each line on the pages, with its paragraph."""
    set_lines = (found.fragment.content.lines for page in pages for found in fragments_of(page))
    return [(each.paragraph, line) for each in set_lines if each for line in each.lines]


@given(sections)
def test_every_fragment_lies_within_its_holder_and_no_text_overlaps(blocks):
    for page in pages_of(blocks):
        found = fragments_of(page)
        for _, rect, bounds in found:
            assert bounds.left - SLACK <= rect.left <= rect.right <= bounds.right + SLACK
            assert bounds.bottom - SLACK <= rect.bottom <= rect.top <= bounds.top + SLACK
        for one, other in combinations([each.rect for each in found if each.fragment.content.lines], 2):
            across = min(one.right, other.right) - max(one.left, other.left)
            down = min(one.top, other.top) - max(one.bottom, other.bottom)
            assert min(across, down) < SLACK


@given(st.integers(60, 250), st.sampled_from(["left", "justify"]))
@example(243, "left")
@example(76, "left")
def test_no_line_is_wider_than_its_block_with_its_hyphen(width, align):
    text = long_text(align)
    font = font_of(text.style)
    for line in lines_in(text, width):
        printed = LONG_WORDS[line.start : line.end] + ("-" if line.hyphen else "")
        most_squeezed = font.space / 3 * printed.count(" ") + 0.012 * font.size * len(printed)
        shrink = most_squeezed if align == "justify" else 0
        assert font.width(printed) - shrink <= width + SLACK


@given(sections)
def test_every_paragraph_is_placed_once_and_in_order(blocks):
    numbers = count()
    markup = re.sub("@", lambda _: f"w{next(numbers)}x", blocks)
    texts = {}
    for paragraph, line in lines_of(pages_of(markup)):
        texts[paragraph] = texts.get(paragraph, "") + paragraph.text[line.start : line.next]
    assert all(text == paragraph.text for paragraph, text in texts.items())
    assert sorted(map(int, re.findall(r"w(\d+)x", " ".join(texts.values())))) == list(range(next(numbers)))


@given(st.integers(60, 250), st.integers(0, 100))
def test_a_paragraph_breaks_the_same_wherever_it_was_first_tried(width, room):
    """Check that earlier trials leave no trace. Each tries a column's height, and breaks only the lines it needs."""
    tried, fresh = long_text(), long_text()
    tried.layout(width, room)
    assert lines_in(tried, width) == lines_in(fresh, width)


def test_a_fragment_keeps_its_element_on_every_page():
    pages = pages_of(f'<box id="outer"><p id="inner">{"word " * 2000}</p></box>')
    assert len(pages) > 2
    for page in pages:
        assert [each.fragment.block.element.get("id") for each in fragments_of(page)] == ["outer", "inner"]


@pytest.mark.parametrize("kind", ["aside", "whole"])
def test_the_work_for_nested_boxes_does_not_double_at_each_depth(monkeypatch, kind):
    depth, calls, layout = 19, count(), Block.layout

    def counted(*arguments, **options):
        assert next(calls) < 10 * depth**2
        return layout(*arguments, **options)

    monkeypatch.setattr(Block, "layout", counted)
    opening = f'<box class="{kind}"><p>level</p>'
    assert len(pages_of(f"<p>top</p>{opening * depth}<p>{'word ' * 600}</p>{'</box>' * depth}")) > 1
