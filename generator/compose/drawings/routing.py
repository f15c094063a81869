"""Routes for arrows between boxes that stand in a grid.

The boxes run left to right and then right to left, row by row, so that each is next to the one before.
An arrow between neighbours is straight. Any other arrow keeps to the channels between the rows and the
gutters between the columns, in a lane of its own, so it never passes behind a box or along another arrow.
Channel 0 is above the first row, and gutter 0 is left of the first column.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from generator.compose.drawings.outlines import Point

Link = tuple[int, int]  # the box that an arrow leaves and the box that it reaches, counted from 0

_LANE = 5.5  # between arrows that run side by side
_CLEARANCE = 9.0  # between a box and the nearest lane, which leaves room for an arrowhead
_LEAST_GAP = 20.0
_PORT_STEP = 11.0  # between the arrows on one side of a box
_MOST_ARROWHEADS = 4  # on one side of a box. More arrows than this join, and share one head.
_GUTTERS_SHARE = 0.4  # of the width, at most
_CHANNELS_SHARE = 0.7  # the channels' total height as a share of the width, beyond which their lanes close up
_TIGHTEST = 0.6  # the share of its usual height that a channel always keeps


class Cell(NamedTuple):
    """A box's place in the grid, counted from the top left."""

    row: int
    column: int


class Side(NamedTuple):
    """The top or the bottom of a box, named by the channel that it faces."""

    cell: Cell
    channel: int

    @property
    def is_bottom(self) -> bool:
        return self.channel > self.cell.row


class Run(NamedTuple):
    """The part of an arrow that lies along one channel or gutter."""

    bundle: Hashable
    start: float
    end: float
    rank: tuple[float, float] = (0, 0)  # runs of lower rank take the earlier lanes


@dataclass
class Detour:
    """An arrow between boxes that are not neighbours."""

    number: int
    tail: Side
    head: Side
    gutter: int | None  # the gutter that takes it from one channel to another, if it needs one
    bundle: Hashable = None  # arrows of one bundle share their lanes and their head
    xs: list[float] = field(default_factory=list)  # of its vertical stretches, from tail to head


def grid_cells(count: int, columns: int) -> list[Cell]:
    """Return the cell of each box. Every second row runs from right to left."""
    places = (divmod(number, columns) for number in range(count))
    return [Cell(row, columns - 1 - place if row % 2 else place) for row, place in places]


class Routing:
    """The places of the boxes and arrows. The boxes' width is known first, and `place_rows` does the rest."""

    def __init__(self, count: int, columns: int, links: Sequence[Link], width: float) -> None:
        self.cells, self.columns, self.width = grid_cells(count, columns), columns, width
        self.straight: dict[tuple[Cell, Cell], list[tuple[int, Cell, Cell]]] = defaultdict(list)
        self.detours: list[Detour] = []
        for number, (source, target) in enumerate(links):
            tail, head = self.cells[source], self.cells[target]
            if abs(tail.row - head.row) + abs(tail.column - head.column) == 1:
                self.straight[min(tail, head), max(tail, head)].append((number, tail, head))
            else:
                self.detours.append(self._detour(number, tail, head))
        self._bundle_crowded_heads()
        self._place_columns(width)
        self._place_ports()

    def place_rows(self, heights: Sequence[float]) -> tuple[list[float], float, list[list[Point]]]:
        """Return the top of each row, the height of the whole, and the corners of each arrow."""
        lanes = [_lanes(self._runs_in(channel)) for channel in range(len(heights) + 1)]
        gaps = [_gap(each, is_outer=channel in (0, len(heights))) for channel, each in enumerate(lanes)]
        squeeze = max(_TIGHTEST, min(1.0, self.width * _CHANNELS_SHARE / sum(gaps)))
        gaps = [gap * squeeze for gap in gaps]
        channel_tops = list(accumulate(map(sum, zip(gaps, heights, strict=False)), initial=0.0))
        tops = [top + gap for top, gap in zip(channel_tops[:-1], gaps, strict=False)]

        def lane_y(channel: int, bundle: Hashable) -> float:
            middle = channel_tops[channel] + gaps[channel] / 2
            outward = {0: -_CLEARANCE / 3, len(heights): _CLEARANCE / 3}.get(channel, 0)
            return middle + (outward + _from_middle(lanes[channel], bundle) * _LANE) * squeeze

        def edge_y(side: Side) -> float:
            return tops[side.cell.row] + (heights[side.cell.row] if side.is_bottom else 0)

        routes = self._straight_routes(tops, heights)
        for detour in self.detours:
            channels = dict.fromkeys((detour.tail.channel, detour.head.channel))
            levels = [lane_y(channel, detour.bundle) for channel in channels]
            ys = [edge_y(detour.tail), *levels, edge_y(detour.head)]
            routes[detour.number] = [(x, y) for step, x in enumerate(detour.xs) for y in ys[step : step + 2]]
        return tops, channel_tops[-1] + gaps[-1], [routes[number] for number in sorted(routes)]

    def _detour(self, number: int, tail: Cell, head: Cell) -> Detour:
        """Choose the sides, and the gutter if one is needed, for an arrow between boxes that are not neighbours."""
        if tail.row == head.row:
            channel = min((tail.row, tail.row + 1), key=lambda each: self._crossings(each, tail, head))
            return Detour(number, Side(tail, channel), Side(head, channel), None)
        if head.row > tail.row:
            leaves, arrives = tail.row + 1, head.row
        else:
            leaves, arrives = tail.row, head.row + 1
        passes_on_left = tail.column < head.column or tail.column == head.column == 0
        gutter = head.column if passes_on_left else head.column + 1
        return Detour(number, Side(tail, leaves), Side(head, arrives), None if leaves == arrives else gutter)

    def _crossings(self, channel: int, tail: Cell, head: Cell) -> int:
        """Count the arrows in a channel that have just one end between these two boxes."""
        left, right = sorted((tail.column, head.column))
        return sum(
            (left < other.tail.cell.column < right) != (left < other.head.cell.column < right)
            for other in self.detours
            if channel in (other.tail.channel, other.head.channel)
        )

    def _bundle_crowded_heads(self) -> None:
        """Give each detour its own bundle, unless too many arrive at one side of a box, and so must share."""
        arrivals = Counter(detour.head for detour in self.detours)
        for detour in self.detours:
            detour.bundle = detour.head if arrivals[detour.head] > _MOST_ARROWHEADS else detour.number

    def _place_columns(self, width: float) -> None:
        """Make each gutter wide enough for its lanes, and share the rest of the width among the boxes."""
        runs: list[list[Run]] = [[] for _ in range(self.columns + 1)]
        for detour in self.detours:
            if detour.gutter is not None:
                runs[detour.gutter].append(Run(detour.bundle, detour.tail.channel, detour.head.channel))
        self._gutter_lanes = [_lanes(each, apart=0.5) for each in runs]
        gaps = [_gap(each, gutter in (0, self.columns)) for gutter, each in enumerate(self._gutter_lanes)]
        self._squeeze = min(1.0, width * _GUTTERS_SHARE / sum(gaps))
        self._gutters = [gap * self._squeeze for gap in gaps]
        self.box_width = (width - sum(self._gutters)) / self.columns
        before = accumulate(self._gutters)
        self.lefts = [gutters + column * self.box_width for column, gutters in enumerate(before)]

    def _gutter_x(self, gutter: int, bundle: Hashable) -> float:
        middle = self.lefts[gutter] - self._gutters[gutter] / 2
        return middle + _from_middle(self._gutter_lanes[gutter], bundle) * _LANE * self._squeeze

    def _centre(self, cell: Cell) -> float:
        return self.lefts[cell.column] + self.box_width / 2

    def _place_ports(self) -> None:
        """Choose the points at which each detouring arrow leaves one box and enters the other.

        A point lies on the side towards which its arrow goes. The longest arrows are nearest the middle.
        """
        bound_for: dict[Side, dict[Hashable, float]] = defaultdict(dict)
        for detour in self.detours:
            detour.xs = [] if detour.gutter is None else [self._gutter_x(detour.gutter, detour.bundle)]
            ahead = detour.xs[0] if detour.xs else self._centre(detour.head.cell)
            behind = detour.xs[0] if detour.xs else self._centre(detour.tail.cell)
            bound_for[detour.tail]["tail", detour.number] = ahead - self._centre(detour.tail.cell)
            bound_for[detour.head]["head", detour.bundle] = behind - self._centre(detour.head.cell)
        ports: dict[Hashable, tuple[Side, int, float]] = {}
        for side, distances in bound_for.items():
            taken = Counter[int]()
            for port in sorted(distances, key=lambda each: -abs(distances[each])):
                direction = 1 if distances[port] > 0 else -1
                # The tops' ports lie between those of the bottoms above them, so that no two arrows overlap.
                ports[port] = side, direction, taken[direction] + (0 if side.is_bottom else 0.5)
                taken[direction] += 1
        upright = [len(arrows) for (one, other), arrows in self.straight.items() if one.row != other.row]
        reserved = min((max(upright, default=0) + 1) * _LANE / 2 + 2, self.box_width / 4)
        furthest = max((place for _, _, place in ports.values()), default=0)
        step = min(_PORT_STEP, (self.box_width / 2 - reserved - 6) / max(furthest, 1))
        xs = {
            port: self._centre(side.cell) + direction * (reserved + place * step)
            for port, (side, direction, place) in ports.items()
        }
        for detour in self.detours:
            detour.xs = [xs["tail", detour.number], *detour.xs, xs["head", detour.bundle]]

    def _runs_in(self, channel: int) -> list[Run]:
        """Return the stretches of arrows that run along one channel, each with a rank that helps to avoid crossings."""
        runs = []
        for detour in self.detours:
            tail, head = detour.tail, detour.head
            if channel == tail.channel:
                start, end = detour.xs[:2]
            elif channel == head.channel:
                start, end = detour.xs[-2:]
            else:
                continue
            if tail.cell.row == head.cell.row:  # a loop stays near its row, inside any longer loop
                rank = (0, abs(end - start)) if tail.is_bottom else (2, -abs(end - start))
            else:
                upper, lower = (start, end) if tail.is_bottom else (end, start)
                rank = (1, -upper if lower > upper else upper)
            runs.append(Run(detour.bundle, start, end, rank))
        return runs

    def _straight_routes(self, tops: Sequence[float], heights: Sequence[float]) -> dict[int, list[Point]]:
        """Return the two ends of each arrow between neighbours, by the arrow's number."""
        routes = {}
        for (first, second), arrows in self.straight.items():
            is_level = first.row == second.row
            room = heights[first.row] if is_level else self.box_width / 2
            step = min(_LANE + 1, (room - 6) / len(arrows))
            for place, (number, tail, _) in enumerate(arrows):
                aside = (place - (len(arrows) - 1) / 2) * step
                if is_level:
                    y = tops[first.row] + heights[first.row] / 2 + aside
                    ends = [(self.lefts[first.column] + self.box_width, y), (self.lefts[second.column], y)]
                else:
                    x = self._centre(first) + aside
                    ends = [(x, tops[first.row] + heights[first.row]), (x, tops[second.row])]
                routes[number] = ends if tail == first else ends[::-1]
        return routes


def _lanes(runs: Sequence[Run], apart: float = _LANE) -> dict[Hashable, int]:
    """Give each bundle the lane after those of all the earlier bundles that it would overlap."""
    spans: dict[Hashable, tuple[float, float]] = {}
    for run in sorted(runs, key=lambda run: (run.rank, min(run.start, run.end))):
        ends = (run.start, run.end, *spans.get(run.bundle, ()))
        spans[run.bundle] = min(ends), max(ends)
    lanes: dict[Hashable, int] = {}
    for bundle, (low, high) in spans.items():
        overlapped = (
            lane
            for other, lane in lanes.items()
            if spans[other][0] - apart < high and low < spans[other][1] + apart
        )
        lanes[bundle] = max(overlapped, default=-1) + 1
    return lanes


def _from_middle(lanes: dict[Hashable, int], bundle: Hashable) -> float:
    """Return how many lanes a bundle lies from the middle of its channel or gutter."""
    return lanes[bundle] - max(lanes.values()) / 2


def _gap(lanes: dict[Hashable, int], is_outer: bool) -> float:
    """Return the room that a channel or gutter needs for its lanes."""
    if not lanes:
        return 1.0 if is_outer else _LEAST_GAP
    across = max(lanes.values()) * _LANE
    return across + 1.4 * _CLEARANCE if is_outer else max(_LEAST_GAP, across + 2 * _CLEARANCE)
