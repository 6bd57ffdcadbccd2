"""Irregular charts for dense panels. They are made of styled elements, so no task gives them away as image files.

A place is a percentage across and whole pixels down: a chart stretches sideways, and its marks keep their size.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, pairwise
from math import cos, dist, exp, hypot, pi, sin
from random import Random
from typing import NamedTuple

from markupsafe import Markup

Point = tuple[float, float]
_PX_IN_A_PERCENT = 4
"""At a usual width. It only decides what is near what, and which way a line is thickened."""


class Chart(NamedTuple):
    height: int
    marks: Markup
    has_axes: bool


def _clipped(kind: str, tone: int, corners: Sequence[str]) -> str:
    return f'<i class="_shape {kind} _tone{tone}" style="clip-path:polygon({",".join(corners)})"></i>'


def _area(points: Sequence[Point], tone: int) -> str:
    return _clipped("_wash", tone, [f"{x:.1f}% {y:.1f}px" for x, y in points])


def _line(points: Sequence[Point], tone: int, width: int = 2) -> str:
    def side(path: Sequence[Point]) -> Iterator[str]:
        for start, end in pairwise(path):
            across, down = (end[0] - start[0]) * _PX_IN_A_PERCENT, end[1] - start[1]
            scale = width / 2 / hypot(across, down)
            yield from (f"calc({x:.1f}% + {down * scale:.1f}px) {y - across * scale:.1f}px" for x, y in (start, end))

    return _clipped("", tone, [*side(points), *side(points[::-1])])


def _mark(kind: str, place: Point, size: int, tone: int, text: object = "") -> str:
    style = f"left:{place[0]:.1f}%;top:{place[1]:.0f}px;--r:{size // 2}px"
    return f'<i class="_mark {kind} _tone{tone}" style="{style}">{text}</i>'


def _eased(start: Point, end: Point) -> list[Point]:
    steps = [step / 16 for step in range(17)]
    return [(start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t * t * (3 - 2 * t)) for t in steps]


def _spread(rng: Random, count: int, height: int, gap: int, margin: int) -> list[Point]:
    """Up to `count` places, no two of them nearer than `gap` pixels."""
    places: list[Point] = []
    for _ in range(40 * count):
        x, y = rng.uniform(margin / 2.5, 100 - margin / 2.5), rng.randint(margin, height - margin)
        if len(places) < count and all(_apart((x, y), each) >= gap for each in places):
            places.append((x, y))
    return places


def _apart(first: Point, second: Point) -> float:
    return dist(*((x * _PX_IN_A_PERCENT, y) for x, y in (first, second)))


def _walk(rng: Random, count: int, height: int, stride: int) -> list[Point]:
    level, points = rng.randint(30, height - 30), []
    for step in range(count):
        level = rng.randint(max(level - stride, 14), min(level + stride, height - 14))
        points.append((2 + 96 * step / (count - 1), float(level)))
    return points


def _lines(rng: Random, height: int) -> Iterator[str]:
    count = rng.randint(16, 22)
    series = [_walk(rng, count, height, 42) for _ in range(4)]
    upper, lower = ([(x, y + side * rng.randint(5, 14)) for x, y in series[0]] for side in (-1, 1))
    yield _area(upper + lower[::-1], 1)
    yield from (_line(points, tone) for tone, points in enumerate(series, 1))
    for tone, points in enumerate(series, 1):
        yield from (_mark(rng.choice(("_ring", "_pin")), each, 10, tone) for each in rng.sample(points, 3))


def _bubbles(rng: Random, height: int) -> Iterator[str]:
    places = _spread(rng, rng.randint(38, 46), height, 17, 24)
    for number, place in enumerate(places):
        yield _mark("_bubble", place, rng.randint(12, 46), 1 + 4 * number // len(places))


def _network(rng: Random, height: int) -> Iterator[str]:
    nodes = _spread(rng, rng.randint(18, 22), height, 46, 16)
    near = sorted(combinations(nodes, 2), key=lambda pair: _apart(*pair) * rng.uniform(1, 2.6))
    for tone, pair in sorted((rng.randint(1, 4), pair) for pair in near[: 2 * len(nodes)]):
        yield _line(pair, tone, rng.choice((2, 2, 5)))
    for number, place in enumerate(nodes, 1):
        yield _mark("_node", place, rng.choice((20, 26, 32)), rng.randint(1, 4), number)


def _flows(rng: Random, height: int) -> Iterator[str]:
    """Three columns of four bars. What leaves a bar is shared among the next column's."""
    sizes, columns = [rng.randint(height // 8, height // 5) for _ in range(4)], (0, rng.randint(40, 58), 98)
    bars = []
    for left, right in pairwise(columns):
        flows = []
        for size in sizes:
            cuts = sorted(rng.sample(range(5, size - 4, 5), min(2, max(size // 5 - 1, 0))))
            parts = [end - start for start, end in pairwise([0, *cuts, size])]
            flows.append(rng.sample(parts + [0] * (4 - len(parts)), 4))
        arriving = [sum(column) for column in zip(*flows, strict=True)]
        gap = (height - sum(sizes)) // 3
        starts, ends = ([0, *accumulate(size + gap for size in each[:-1])] for each in (sizes, arriving))
        bars += [(x, *bar) for x, *both in ((left, starts, sizes), (right, ends, arriving)) for bar in _bars(*both)]
        for source, row in enumerate(flows):
            for target, size in ((target, size) for target, size in enumerate(row) if size):
                upper = _eased((left + 2, starts[source]), (right, ends[target]))
                yield _area(upper + [(x, y + size) for x, y in reversed(upper)], source + 1)
                starts[source] += size
                ends[target] += size
        sizes = arriving
    for x, tone, top, size in dict.fromkeys(bars):
        yield f'<i class="_post _tone{tone}" style="left:{x}%;top:{top}px;height:{size}px"></i>'


def _bars(tops: Sequence[int], sizes: Sequence[int]) -> list[tuple[int, int, int]]:
    return [(tone, top, size) for tone, (top, size) in enumerate(zip(tops, sizes, strict=True), 1)]


def _parallel(rng: Random, height: int) -> Iterator[str]:
    axes, count = [2 + 96 * step / 5 for step in range(6)], rng.randint(11, 13)
    levels = [[y + rng.randint(-3, 3) for y in rng.sample(range(10, height - 9, 13), count)] for _ in axes]
    yield from (f'<i class="_upright" style="left:{x:.1f}%"></i>' for x in axes)
    for number, path in enumerate(zip(*levels, strict=True)):
        yield _line(list(zip(axes, path, strict=True)), 1 + 4 * number // count)


def _ridges(rng: Random, height: int) -> Iterator[str]:
    """Density curves, each of which overlaps those above it."""
    for row in range(6):
        base = height - 2 - (5 - row) * (height - 84) // 5
        peaks = [(rng.uniform(10, 90), rng.uniform(3, 9), rng.uniform(0.3, 1)) for _ in range(4)]
        heights = [sum(top * exp(-(((x - at) / wide) ** 2)) for at, wide, top in peaks) for x in range(101)]
        scale = rng.randint(52, 78) / max(heights)
        curve = [(float(x), base - scale * y) for x, y in enumerate(heights)]
        yield _area([(0, base), *curve, (100, base)], row % 4 + 1)
        yield _line(curve, row % 4 + 1)


def _routes(rng: Random, height: int) -> Iterator[str]:
    """A map: overlapping zones, and routes with their stops."""
    for tone, (x, y) in enumerate(_spread(rng, 4, height, 70, 56), 1):
        turns = [(2 * pi * (step + rng.uniform(-0.3, 0.3)) / 9, rng.uniform(0.5, 1)) for step in range(9)]
        yield _area([(x + 22 * reach * cos(turn), y + 56 * reach * sin(turn)) for turn, reach in turns], tone)
    stops = _spread(rng, 32, height, 30, 10)
    routes = [sorted(stops[first::4]) for first in range(4)]
    yield from (_line(route, tone, 3) for tone, route in enumerate(routes, 1))
    for tone, route in enumerate(routes, 1):
        yield from (_mark(rng.choice(("_ring", "_pin")), each, rng.choice((10, 16)), tone) for each in route)


def _scatter(rng: Random, height: int) -> Iterator[str]:
    """Each series has a shape of its own, and a trend line."""
    places = _spread(rng, rng.randint(70, 84), height, 11, 10)
    for tone in range(1, 5):
        yield _line([(x, rng.randint(14, height - 14)) for x in (2, 98)], tone)
    for tone, shape in enumerate(rng.sample(("_ring", "_pin", "_square", "_peaked"), 4), 1):
        yield from (_mark(shape, each, rng.choice((10, 10, 16)), tone) for each in places[tone - 1 :: 4])


_WITH_AXES = (_lines, _bubbles, _scatter, _parallel)
_KINDS = (*_WITH_AXES, _network, _flows, _ridges, _routes)


def draw_charts(rng: Random, count: int) -> list[Chart]:
    """No kind comes twice."""
    kinds = rng.sample(_KINDS, count)
    height = 4 * rng.randint(52, 60) if kinds else 0
    return [Chart(height, Markup("".join(draw(rng, height))), draw in _WITH_AXES) for draw in kinds]
