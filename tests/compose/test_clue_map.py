"""The routes of the clue map's arrows."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.compose.drawings.routing import Routing

WIDTH, ROW = 500, 28


@st.composite
def adventures(draw):
    count = draw(st.integers(2, 30))
    scene = st.integers(0, count - 1)
    links = st.lists(st.tuples(scene, scene).filter(lambda link: link[0] != link[1]), max_size=2 * count)
    return count, draw(st.integers(1, min(count, 6))), draw(links)


def laid_out(count, columns, links):
    """Return each box as (left, top, right, bottom), and each arrow's corners."""
    routing = Routing(count, columns, links, WIDTH)
    tops, height, routes = routing.place_rows([ROW] * (routing.cells[-1].row + 1))
    corners = [(routing.lefts[cell.column], tops[cell.row]) for cell in routing.cells]
    assert all(0 <= x <= WIDTH and 0 <= y <= height for route in routes for x, y in route)
    return [(x, y, x + routing.box_width, y + ROW) for x, y in corners], routes


def bounds(one, other):
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return left, top, right, bottom


def overlap(one, other):
    """Return how far two rectangles overlap across and down. A gap is negative."""
    return tuple(min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) for axis in (0, 1))


@given(adventures())
def test_each_arrow_joins_its_own_boxes_and_passes_behind_none(adventure):
    boxes, routes = laid_out(*adventure)
    for (source, target), route in zip(adventure[2], routes, strict=True):
        for point, box in ((route[0], boxes[source]), (route[-1], boxes[target])):
            assert min(overlap(bounds(point, point), box)) == pytest.approx(0, abs=1e-6)
        for stretch in pairwise(route):
            for left, top, right, bottom in boxes:
                assert min(overlap(bounds(*stretch), (left + 0.1, top + 0.1, right - 0.1, bottom - 0.1))) < 0


@given(adventures())
def test_arrows_to_different_scenes_never_run_along_one_another(adventure):
    _, routes = laid_out(*adventure)
    for (link, route), (other_link, other) in combinations(zip(adventure[2], routes, strict=True), 2):
        if link[1] != other_link[1]:
            for one in pairwise(route):
                for two in pairwise(other):
                    least, most = sorted(overlap(bounds(*one), bounds(*two)))
                    assert least < -1e-6 or most < 1e-6
