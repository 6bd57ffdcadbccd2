"""Samples a diagram, and draws it. Code reads the very lines that are drawn, so the two cannot disagree."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from random import Random
from typing import Any, NamedTuple

from uidiff.behaviour.routing import Box, Canvas, Curve
from uidiff.behaviour.spec import Diagram, DiagramSize
from uidiff.core.errors import InputError

_INK = "#30343f"
_PLAIN = ("", 'stroke-dasharray="9 4"', 'stroke-dasharray="0.1 4.8" stroke-linecap="round" stroke-width="2.6"')
_PATTERNS = {
    "wave": "M-4 0q2 -4.2 4 0t4 0",
    "rungs": "M-2 -3v6M2 -3v6",
    "crosses": "M-2.6 -2.6l5.2 5.2m0 -5.2l-5.2 5.2",
    "slashes": "M-4 3l4 -6M0 3l4 -6",
    "rings": "M-2.5 0a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0 -5 0",
}
"""Each repeats every 8 px. A script cannot follow them as it does a plain line, by the ink along its middle."""
_HEAD, _TRIES, _LAYOUTS = 64, 60, 4
_LETTER = 9.6
"""The width of one in Geist Mono at 16 px."""


class NoRoom(InputError):
    """The lines that are asked for cannot be drawn clearly."""


class Line(NamedTuple):
    start: int
    end: int
    style: str
    label: Any
    curve: Curve


@dataclass(frozen=True)
class Drawing:
    name: str
    spec: Diagram
    names: Sequence[str]
    boxes: Sequence[Box]
    lines: Sequence[Line]
    strokes: Mapping[str, str]
    """For each style, a pattern's name or a plain line's attributes."""
    crossings: int
    width: int
    height: int
    """With the heading."""

    @property
    def is_patterned(self) -> bool:
        return not _PATTERNS.keys().isdisjoint(self.strokes.values())

    @cached_property
    def marks(self) -> list[str]:
        """For each line, the mutant that overlooks it."""
        return [f"{self.name}: {self.names[each.start]} to {self.names[each.end]}" for each in self.lines]

    @cached_property
    def by_box(self) -> dict[str, list[tuple[str, dict[str, Any]]]]:
        """The lines at each box as code sees them, with their marks, in the order of the boxes at their other ends."""
        found: dict[str, list[tuple[str, dict[str, Any]]]] = {name: [] for name in self.names}
        for mark, line in zip(self.marks, self.lines, strict=True):
            for here, there in ((line.start, line.end), (line.end, line.start)):
                record = {"to": self.names[there], "leaves": here == line.start or not self.spec.arrows}
                record |= {"style": line.style, "label": line.label}
                found[self.names[here]].append((mark, record))
        return {name: sorted(own, key=lambda each: self.names.index(each[1]["to"])) for name, own in found.items()}

    @property
    def html(self) -> str:
        parts = [
            f'<marker id="{name}" orient="auto" markerUnits="userSpaceOnUse" overflow="visible">'
            f'<path d="{path}" fill="none" stroke="{_INK}" stroke-width="1.2"/></marker>'
            for name, path in _PATTERNS.items()
        ]
        parts += map(self._line, self.lines)
        for line in self.lines:
            if at := line.curve.label_at:
                parts.append(f'<circle cx="{at.x:.1f}" cy="{at.y:.1f}" r="12" fill="#fff" stroke="{_INK}"/>')
                parts.append(_text(at.x, at.y, line.label, 'font-size="14" text-anchor="middle"'))
        for name, (x, y, width, height) in zip(self.names, self.boxes, strict=True):
            place = f'x="{x - width / 2}" y="{y - height / 2}" width="{width}" height="{height}"'
            parts.append(f'<rect {place} rx="6" fill="#eef1f6" stroke="{_INK}" stroke-width="1.5"/>')
            parts.append(_text(x, y, name, 'text-anchor="middle"'))
        return (
            '<!DOCTYPE html><meta charset="utf-8"><body style="margin: 0; background: #fff">'
            f'<svg width="{self.width}" height="{self.height}" style="display: block; font: 500 16px \'Geist Mono\'">'
            f'{"".join(self._heading())}<g transform="translate(0 {_HEAD})">{"".join(parts)}</g></svg>'
        )

    def _line(self, line: Line) -> str:
        drawn = _stroke([each[:2] for each in line.curve.points], self.strokes[line.style])
        if not self.spec.arrows:
            return drawn
        before, last = line.curve.points[-2:]
        x, y = before.x, before.y
        while not self.boxes[line.end].holds(x, y):
            x, y = x + (last.x - before.x) / 8, y + (last.y - before.y) / 8
        place = f"translate({x:.1f} {y:.1f}) rotate({last.heading * 2.5})"
        return f'{drawn}<path d="M0 0L-14 -5.5V5.5Z" fill="{_INK}" transform="{place}"/>'

    def _heading(self) -> Iterator[str]:
        yield _text(24, 22, self.spec.title, 'font-size="20" font-weight="700"')
        x = 24
        for name in self.spec.styles:
            yield _stroke([(x + step, 50) for step in range(0, 52, 4)], self.strokes[name]) + _text(x + 60, 50, name)
            x += 90 + _width(name)


def _stroke(points: Sequence[tuple[float, float]], stroke: str) -> str:
    """The points are 4 px apart."""
    if stroke in _PATTERNS:
        points, stroke = points[:-1:2], f'stroke="none" style="marker: url(#{stroke})"'
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<g fill="none" stroke="{_INK}" stroke-width="2"><polyline points="{listed}" {stroke}/></g>'


def _text(x: float, y: float, words: object, more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" dominant-baseline="central" {more}>{escape(str(words))}</text>'


def _width(words: str) -> int:
    return math.ceil(sum(_LETTER if each < "\u2e80" else 16 for each in words))


def sample_diagram(name: str, spec: Diagram, size: DiagramSize, rng: Random) -> Drawing:
    """Every box can be reached from every other, and two boxes have one line between them at most."""
    names = sorted(rng.sample(spec.boxes, min(size.boxes, len(spec.boxes))), key=str.casefold)
    share, pairs = len(names) / size.boxes, math.comb(len(names), 2)
    wanted, crossings = min(max(len(names), round(size.lines * share)), pairs), round(size.crossings * share**2)
    forks = size.forks if spec.arrows and not spec.labels else 0
    available = rng.sample(list(_PATTERNS), len(_PATTERNS)) if size.patterned else _PLAIN
    strokes = dict(zip(spec.styles or [""], available, strict=False))
    for _ in range(_LAYOUTS):
        canvas = Canvas([max(88, _width(each) + 24) // 2 * 2 for each in names], rng)
        if len(lines := list(_lines(canvas, spec, wanted, crossings, forks, rng))) == wanted:
            rng.shuffle(lines)  # or those on top would be the ones outside the ring
            width, height = canvas.width, canvas.height + _HEAD
            return Drawing(name, spec, names, canvas.boxes, lines, strokes, canvas.crossings, width, height)
    raise NoRoom(
        f"The diagram {name} has no room for {wanted} clear lines between {len(names)} boxes. "
        "Lower `lines` or `crossings`, or raise `boxes`."
    )


def _lines(canvas: Canvas, spec: Diagram, wanted: int, crossings: int, forks: float, rng: Random) -> Iterator[Line]:
    """First a ring through all boxes, with its branches. It stops early if a line finds no room."""
    boxes, joined, degree = range(len(canvas.boxes)), set[frozenset[int]](), Counter[int]()
    here, unvisited, branches = 0, set(boxes), 0
    last: Line | None = None
    for number in range(wanted):
        # Random curves of a total length L in an area A cross about L² / πA times.
        missing = max(0, crossings - canvas.crossings)
        total = math.sqrt(canvas.length**2 + math.pi * canvas.width * canvas.height * missing)
        may_fork = branches < forks * wanted and wanted - number > len(unvisited)
        for failed in range(_TRIES):
            length = (total - canvas.length) / (wanted - number) * rng.uniform(0.6, 1.3) * 0.93**failed
            trunk = last if may_fork and failed < 3 and rng.random() < 0.6 else None
            start = trunk.start if trunk else here if unvisited else min(rng.sample(boxes, 2), key=degree.__getitem__)
            ends = {each for each in boxes if each != start and frozenset((start, each)) not in joined}
            if trunk and start == 0:  # whichever box the ring comes to last must be free to close it
                ends -= unvisited
            elif unvisited and not trunk:
                ends &= unvisited - {0} or {0}
            has_label, forked = bool(spec.labels), trunk.curve if trunk else None
            if ends and (curve := canvas.connect(start, ends, length, has_label=has_label, trunk=forked)):
                break
        else:
            return
        if unvisited and not trunk:
            unvisited.remove(here := curve.end)
        joined.add(frozenset((start, curve.end)))
        degree.update((start, curve.end))
        branches += bool(trunk)
        style = trunk.style if trunk else rng.choice(spec.styles or [""])
        yield (last := Line(start, curve.end, style, rng.choice(spec.labels or [""]), curve))
