"""A block with `keep: spread` stands on one page, or on two pages that face each other."""

from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from generator.document.stock import PAPERS
from generator.document.style import root_style
from generator.document.theme import overlay
from generator.document.tree import parse
from generator.problems import Place
from generator.writers.pdf.layout.builder import Resources
from generator.writers.pdf.layout.paging.pagination import paginate
from tests.writers.pdf.conftest import THEME

ROWS_ON_A_PAGE = 10
STYLES = f"""styles:
  .leaves: {{margin: 0, padding: 0, grow: yes}}
  .scene: {{keep: spread, before: 0, after: 0}}
  .row: {{height: {PAPERS["a5"].height / ROWS_ON_A_PAGE - 0.01:.2f}, before: 0, after: 0}}
"""
STYLE = root_style(overlay(THEME, STYLES, Place("trial.yaml", 1)))


def set_scenes(sizes):
    """Return the pages of a section that has a scene of so many rows for each size."""
    scenes = "".join(
        f'<box class="scene" id="{number}">' + '<p class="row">A row</p>' * rows + "</box>"
        for number, rows in enumerate(sizes)
    )
    document = parse(f'<document><section class="leaves">{scenes}<fill><blank/></fill></section></document>')
    return paginate(document[0], STYLE.of(document[0]), PAPERS["a5"], Resources(document, {}, {}))


def rows_by_page(sizes):
    """Return, for each scene, how many of its rows stand on each page. Pages are counted from 1."""
    found = [{} for _ in sizes]
    for number, page in enumerate(set_scenes(sizes), 1):
        for _, _, fragment in page.children:
            if scene := fragment.block.element.get("id"):
                found[int(scene)][number] = len(fragment.content.children)
    return found


def test_scenes_flow_on_and_break_only_from_a_left_page():
    assert rows_by_page([3, 4, 5, 8, 9]) == [{1: 3}, {1: 4}, {2: 5}, {2: 5, 3: 3}, {4: 9}]


def test_a_scene_taller_than_two_pages_begins_where_it_stands():
    assert rows_by_page([3, 25]) == [{1: 3}, {1: 7, 2: 10, 3: 8}]


def test_a_page_that_is_skipped_to_reach_a_spread_is_ruled():
    sizes = [10, 8, 15]
    assert rows_by_page(sizes) == [{1: 10}, {2: 8}, {4: 10, 5: 5}]
    ((_, _, ruled),) = set_scenes(sizes)[2].children
    assert ruled.block.element.tag == "fill"
    assert ruled.height > PAPERS["a5"].height / 2


@given(st.lists(st.integers(1, 24), max_size=6))
@example([9, 20, 20, 1])
def test_no_scene_that_fits_a_spread_crosses_a_leaf(later):
    sizes = [2, *later]
    found = rows_by_page(sizes)
    assert [sum(pages.values()) for pages in found] == sizes
    assert all(max(before) <= min(after) for before, after in pairwise(found))
    for rows, pages in zip(sizes, found, strict=True):
        if rows <= 2 * ROWS_ON_A_PAGE:
            assert len({number // 2 for number in pages}) == 1
