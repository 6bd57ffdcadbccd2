"""Places a diagram's boxes, and routes curves between them that a person can follow.

A curve is grown in short arcs, and only through points that keep every distance and angle below. All are in pixels.
"""

import heapq
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby
from random import Random
from typing import NamedTuple

import numpy as np

GAP, LEAST_ANGLE = 12, 35
"""Two curves come nearer than the gap only to cross, and then at this many degrees or more."""
BOX_GAP, LABEL_GAP, CROSSING_GAP = 20, 20, 16
"""How far a curve stays from a box that it does not end at, from the middle of a label, and from where others cross."""
FORK_GAP, FORK_STEPS = 16, 11
"""How far all others stay from a fork, and the steps in which its branch bends away."""
_CELL, _BOX_HEIGHT, _BORDER = (270, 215), 38, 12
_STEP, _ARC, _HEADINGS = 4, 8, 144
_TURNS = (-2, -1, 0, 1, 2)
"""Headings a step. The tightest bend has a radius of 46."""
_MOST_ARCS, _MOST_SLANT = 500, 12
_ALL = (1 << 36) - 1
_WAYS = [
    (round(_STEP * math.cos(angle), 4), round(_STEP * math.sin(angle), 4))
    for angle in (2 * math.pi * n / _HEADINGS for n in range(_HEADINGS))
]
_BIT = [1 << (n // 2 % 36) for n in range(_HEADINGS)]
_TOO_SHALLOW = [
    sum(1 << ((n // 2 + turn) % 36) for turn in range(-LEAST_ANGLE // 5, LEAST_ANGLE // 5 + 1))
    for n in range(_HEADINGS)
]


class Point(NamedTuple):
    x: float
    y: float
    heading: int = 0


class Box(NamedTuple):
    x: int
    y: int
    """Of its middle."""
    width: int
    height: int = _BOX_HEIGHT

    def holds(self, x: float, y: float) -> bool:
        return 2 * abs(x - self.x) <= self.width and 2 * abs(y - self.y) <= self.height


@dataclass(frozen=True)
class Curve:
    end: int
    points: Sequence[Point]
    label_at: Point | None
    trunk: "Curve | None"
    """The curve that it forks from, if it does not start at a box."""


class Canvas:
    def __init__(self, widths: Sequence[int], rng: Random) -> None:
        self._rng, self.crossings, self.length = rng, 0, 0
        self._curves: list[tuple[Curve, np.ndarray]] = []
        wide, high = max(_CELL[0], max(widths) + 150), _CELL[1]
        columns = math.ceil(math.sqrt(1.2 * len(widths)))
        rows = math.ceil(len(widths) / columns)
        self.width, self.height = columns * wide + 80, rows * high + 80
        self.boxes = [
            Box(
                40 + cell % columns * wide + rng.randint(width // 2 + 45, wide - width // 2 - 45),
                40 + cell // columns * high + rng.randint(65, high - 65),
                width,
            )
            for cell, width in zip(rng.sample(range(columns * rows), len(widths)), widths, strict=True)
        ]
        # For each pixel: the directions in which no curve may pass it, a bit for every 5 degrees.
        self._barred = np.full((self.height, self.width), _ALL, np.int64)
        self._barred[_BORDER:-_BORDER, _BORDER:-_BORDER] = 0
        self._drawn = np.zeros(self._barred.shape, np.int64)
        self._beside = np.full(self._barred.shape, -1, np.int16)
        for number, (x, y, width, height) in enumerate(self.boxes):
            across, down = width // 2 + BOX_GAP + 1, height // 2 + BOX_GAP + 1
            self._beside[y - down : y + down + 1, x - across : x + across + 1] = number
        self._barred_at, self._beside_at = self._barred.data, self._beside.data  # far quicker for single pixels

    def connect(
        self, start: int, ends: Collection[int], length: float, *, has_label: bool, trunk: Curve | None = None
    ) -> Curve | None:
        """Draws a curve of about that length to one of the boxes `ends`. None if this try found no room."""
        if not (stubs := list(self._forks(trunk) if trunk else self._stubs(start))):
            return None
        end, points = self._search(stubs, ends, length)
        if not points or _meets_itself(points):
            return None
        label_at = self._label_place(points) if has_label else None
        if has_label and not label_at:
            return None
        runs = groupby(points[FORK_STEPS if trunk else 0 :], lambda each: self._drawn[int(each.y), int(each.x)])
        crossings = [run[len(run) // 2] for run in (list(run) for is_on_a_curve, run in runs if is_on_a_curve)]
        for point in points:
            _stamp(self._barred, point, GAP + 2, _TOO_SHALLOW[point.heading])
            _stamp(self._drawn, point, 4, 1)
        for point in crossings:
            _stamp(self._barred, point, CROSSING_GAP + 2, _ALL)
        if label_at:
            _stamp(self._barred, label_at, LABEL_GAP + 2, _ALL)
        if trunk:
            for point in (*points[:FORK_STEPS], *_around(trunk, trunk.points.index(points[0]))):
                _stamp(self._barred, point, FORK_GAP + 2, _ALL)
        self.crossings += len(crossings)
        self.length += _STEP * len(points)
        self._curves.append((curve := Curve(end, points, label_at, trunk), _as_complex(points)))
        return curve

    def _course(self, start: Point, ends: Collection[int], length: float) -> tuple[Box, Box]:
        """An end, and a box to pass on the way, so that a curve's first direction does not tell where it ends."""
        rng = self._rng
        courses = [(rng.choice(self.boxes), self.boxes[end]) for end in rng.choices(sorted(ends), k=20)]
        courses += [(end, end) for _, end in courses[:4]]
        return min(courses, key=lambda each: abs(_distance(start, each[0]) + _distance(*each) - length))

    def _search(self, stubs: Sequence[list[Point]], ends: Collection[int], length: float) -> tuple[int, list[Point]]:
        """Best first. Once it is long enough, it takes any end that it comes by."""
        rng, order, closed = self._rng, count(), set[object]()
        detour, goal = self._course(stubs[0][0], ends, length)
        waiting: list[tuple[float, int, list[Point], bool, int, float]] = []

        def offer(path: list[Point], has_passed: bool, turn: int, cost: float) -> None:
            x, y, heading = last = path[-1]
            has_passed = has_passed or _distance(last, detour) < 170
            if (key := (x // 14, y // 14, heading // 8, has_passed)) not in closed:
                closed.add(key)
                aim = goal if has_passed else detour
                ahead = Point(x + 12 * _WAYS[heading][0], y + 12 * _WAYS[heading][1])
                left = _distance(ahead, aim) + (0 if has_passed else _distance(detour, goal))
                heapq.heappush(waiting, (left + cost + 12 * rng.random(), next(order), path, has_passed, turn, cost))

        for stub in stubs:
            offer(stub, False, 0, 0)
        for _ in range(_MOST_ARCS):
            if not waiting:
                break
            _, _, path, has_passed, last_turn, cost = heapq.heappop(waiting)
            for turn in _TURNS:
                if not (arc := self._arc(path[-1], turn)):
                    continue
                if (box := self._beside_at[int(arc[-1].y), int(arc[-1].x)]) < 0:
                    offer(path + arc, has_passed, turn, cost + 4 + 5 * abs(turn - last_turn))
                    continue
                may_end = box in ends and (self.boxes[box] == goal or _STEP * len(path) > 0.8 * length)
                if may_end and (landing := self._landing(arc[-1], self.boxes[box])):
                    return box, path + arc + landing
        return 0, []

    def _arc(self, start: Point, turn: int) -> list[Point] | None:
        """It stops short beside a box."""
        (x, y, heading), points = start, []
        for _ in range(_ARC):
            heading = (heading + turn) % _HEADINGS
            x, y = x + _WAYS[heading][0], y + _WAYS[heading][1]
            if self._barred_at[pixel := (int(y), int(x))] & _BIT[heading]:
                return None
            points.append(Point(x, y, heading))
            if self._beside_at[pixel] >= 0:
                break
        return points

    def _stubs(self, number: int) -> Iterator[list[Point]]:
        """Ways out of a box, which are ways into it reversed."""
        box, rng = self.boxes[number], self._rng
        for _ in range(16):
            heading = (rng.choice([0, 36, 36, 72, 108, 108]) + rng.randint(-_MOST_SLANT, _MOST_SLANT)) % _HEADINGS
            x, y = box.x + rng.uniform(-0.45, 0.45) * box.width, float(box.y)
            while self._beside_at[int(y), int(x)] == number:
                x, y = x + _WAYS[heading][0], y + _WAYS[heading][1]
            if way_in := self._landing(Point(x, y, (heading + _HEADINGS // 2) % _HEADINGS), box):
                yield [Point(each.x, each.y, heading) for each in (*reversed(way_in), Point(x, y))]

    def _forks(self, trunk: Curve) -> Iterator[list[Point]]:
        """Ways off a curve, which bend away from it smoothly where nothing else is near."""
        others = np.concatenate([[complex(-99, -99)], *(each for curve, each in self._curves if curve is not trunk)])
        places = range(2 * _ARC, len(trunk.points) - 4 * _ARC)
        for place in self._rng.sample(places, min(len(places), 24)):
            turn, branch = self._rng.choice([-2, 2]), [trunk.points[place]]
            for _ in range(FORK_STEPS):
                x, y, heading = branch[-1]
                heading = (heading + turn) % _HEADINGS
                branch.append(Point(x + _WAYS[heading][0], y + _WAYS[heading][1], heading))
            both = [*branch, *_around(trunk, place)]
            is_inside = all(
                _BORDER < x < self.width - _BORDER and _BORDER < y < self.height - _BORDER for x, y, _ in both
            )
            if not is_inside or self._barred_at[int(branch[-1].y), int(branch[-1].x)]:
                continue
            near = others[abs(others - complex(*branch[0][:2])) < 80]
            is_clear = not (abs(near[:, None] - _as_complex(both)) < FORK_GAP).any()
            if is_clear and all(self._beside_at[int(y), int(x)] < 0 for x, y, _ in both):
                yield branch

    def _landing(self, start: Point, box: Box) -> list[Point] | None:
        """Straight on to the box, if that meets a side squarely, away from its corners and from every other curve."""
        (x, y, heading), points = start, list[Point]()
        side = round(heading / 36)
        if abs(heading - 36 * side) > _MOST_SLANT:
            return None
        for _ in range(_ARC):
            x, y = x + _WAYS[heading][0], y + _WAYS[heading][1]
            barred = self._barred_at[int(y), int(x)]
            if barred & _BIT[heading] or (barred and points[2:]) or self._drawn[int(y), int(x)]:
                return None
            points.append(Point(x, y, heading))
            if box.holds(x, y):
                to_corner = box.width / 2 - abs(x - box.x) if side % 2 else box.height / 2 - abs(y - box.y)
                return points if to_corner >= 8 else None
        return None

    def _label_place(self, points: Sequence[Point]) -> Point | None:
        def is_free(point: Point) -> bool:
            x, y, reach = int(point.x), int(point.y), LABEL_GAP - GAP - 1
            around = np.s_[y - reach : y + reach + 1, x - reach : x + reach + 1]
            return not self._barred[around].any() and self._beside[around].max() < 0

        middle = points[len(points) // 6 : -len(points) // 6]
        return next(filter(is_free, self._rng.sample(middle, len(middle))), None)


def _distance(one: Point | Box, other: Point | Box) -> float:
    across, down = one.x - other.x, one.y - other.y
    return math.sqrt(across * across + down * down)


def _around(trunk: Curve, fork: int) -> Sequence[Point]:
    return trunk.points[fork - 2 : fork + _ARC]


def _as_complex(points: Sequence[Point]) -> np.ndarray:
    return np.array([complex(x, y) for x, y, _ in points])


def _meets_itself(points: Sequence[Point]) -> bool:
    places = _as_complex(points[::2])
    return bool(np.triu(abs(places[:, None] - places) < LABEL_GAP + _STEP, 8).any())


_DISCS = {
    radius: (np.hypot(*np.ogrid[-radius : radius + 1, -radius : radius + 1]) <= radius).astype(np.int64)
    for radius in (4, GAP + 2, CROSSING_GAP + 2, FORK_GAP + 2, LABEL_GAP + 2)
}


def _stamp(pixels: np.ndarray, middle: Point, radius: int, bits: int) -> None:
    left, top = int(middle.x) - radius, int(middle.y) - radius
    area = pixels[max(top, 0) : top + 2 * radius + 1, max(left, 0) : left + 2 * radius + 1]
    area |= bits * _DISCS[radius][max(-top, 0) :, max(-left, 0) :][: area.shape[0], : area.shape[1]]
