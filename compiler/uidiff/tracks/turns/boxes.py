"""Locates an element, or the gap that it left, on another version of its page, and outlines it in red."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from uidiff.pixels.difference import Box
from uidiff.pixels.image import Pixels
from uidiff.tracks.turns.item import Anchors
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.page import Node, Outline, RenderedPage

THINNEST = 16
"""A gap that has closed up gets a box this thick."""
Found = Mapping[str, Node]
"""Elements of the other page by fingerprint: `Outline.stamped`, or what `match` gives."""

RED, _WHITE = np.uint32(0xFF0000FF), np.uint32(0xFFFFFFFF)
_MARGIN, _LINE, _DOT = 3, 3, 3
_DIGITS = (0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717)
"""Five rows of three dots each."""


def siblings(outline: Outline, node: Node) -> tuple[list[Node], list[Node]]:
    """The visible ones before it and after it, nearest first. Only those in one flow can anchor each other."""
    if node.parent is None or not node.in_flow:
        return [], []
    others = [each for each in outline.children(outline.nodes[node.parent]) if each.shown and each.in_flow]
    before = [each for each in reversed(others) if each.index < node.index]
    return before, [each for each in others if each.index > node.index]


def anchors_of(outline: Outline, node: Node) -> Anchors:
    nearest = (list(outline.ancestors(node)), *siblings(outline, node))
    return Anchors(*(nodes[0].fingerprint if nodes else None for nodes in nearest))


def locate(fingerprint: str, stored: Outline, own: Outline, found: Found | None = None) -> Box:
    """The element's box on `own`, or else the gap at its anchors. `stored` is a state that has the element."""
    found = match(stored, own) if found is None else found
    if (other := found.get(fingerprint)) and other.shown:
        return other.box
    node = stored.stamped[fingerprint]
    sides = [
        next(((distance, each, _shown(each, found)) for distance, each in enumerate(side) if _shown(each, found)), None)
        for side in siblings(stored, node)
    ]
    if near := sorted((side for side in sides if side), key=lambda side: side[0]):
        _, anchor, now = near[0]
        facing = near[1][2] if len(near) == 2 and near[1][0] == 0 else None
        assert now
        return gap_beside(node.box, anchor.box, now.box, facing.box if facing else None)
    for ancestor in stored.ancestors(node):
        if ancestor.fingerprint and (holder := found.get(ancestor.fingerprint)):
            top = holder.box.y + min(node.box.y - ancestor.box.y, holder.box.height)
            left = holder.box.x + min(node.box.x - ancestor.box.x, holder.box.width)
            height = min(node.box.height, holder.box.y + holder.box.height - top)
            return Box(left, top, node.box.width, max(height, THINNEST))
    return node.box


def between(fingerprint: str, stored: Outline, own: Outline, found: Found | None = None) -> list[Node]:
    """What stands in the element's place on `own`: the outermost visible elements between its anchors.

    Whatever is matched to another part of the page is left out. The list is empty if the gap is still there.
    """
    found = match(stored, own) if found is None else found
    node = stored.stamped[fingerprint]
    inside = {each.fingerprint for each in stored.subtree(node)}
    others = {key: other for key, other in found.items() if key not in inside}
    holder = next((others[key] for each in stored.ancestors(node) if (key := each.fingerprint or "") in others), None)
    before, after = (
        next(filter(None, (_shown(each, others) for each in side)), None) for side in siblings(stored, node)
    )
    if holder is None:
        return []
    first = own.subtree(before)[-1].index + 1 if before else holder.index + 1
    end = after.index if after else own.subtree(holder)[-1].index + 1
    claimed = set(others.values())
    standing: list[Node] = []
    while first < end:
        held = own.subtree(own.nodes[first])
        is_new = held[0].shown and claimed.isdisjoint(held)
        standing += held[:1] if is_new else []
        first += len(held) if is_new or held[0] in claimed else 1
    return standing


def clipped(box: Box, width: int, height: int) -> Box:
    """The part within an image. A box that lies outside it is moved to its edge."""
    left, top = (
        min(max(box.x, 0), width - min(box.width, THINNEST)),
        min(max(box.y, 0), height - min(box.height, THINNEST)),
    )
    right, bottom = min(box.x + box.width, width), min(box.y + box.height, height)
    return Box(left, top, max(right - left, min(box.width, THINNEST)), max(bottom - top, min(box.height, THINNEST)))


def _shown(node: Node, found: Found) -> Node | None:
    other = found.get(node.fingerprint or "")
    return other if other and other.shown else None


def gap_beside(box: Box, anchor: Box, now: Box, facing: Box | None) -> Box:
    """Along the anchor's edge on the element's side, reaching to the other anchor if that lies beyond the edge."""
    down = min(box.y + box.height, anchor.y + anchor.height) - max(box.y, anchor.y)
    across = min(box.x + box.width, anchor.x + anchor.width) - max(box.x, anchor.x)
    if down > max(across, 0) or (down > 2 and across <= 2):
        return _transposed(
            _gap_above_or_below(_transposed(box), _transposed(anchor), _transposed(now), facing and _transposed(facing))
        )
    return _gap_above_or_below(box, anchor, now, facing)


def _gap_above_or_below(box: Box, anchor: Box, now: Box, facing: Box | None) -> Box:
    if 2 * box.y + box.height >= 2 * anchor.y + anchor.height:
        top = now.y + now.height
        bottom = facing.y if facing and facing.y >= top - 1 else top + THINNEST
    else:
        bottom = now.y
        top = facing.y + facing.height if facing and facing.y + facing.height <= bottom + 1 else bottom - THINNEST
    short = max(THINNEST - (bottom - top), 0)
    is_level = box.x < anchor.x + anchor.width and anchor.x < box.x + box.width
    left = box.x + now.x - anchor.x if is_level else box.x
    return Box(left, top - short // 2, box.width, bottom - top + short)


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


@dataclass(frozen=True)
class Placement:
    """A damaged element, measured by its fingerprint after all of its step's damage."""

    box: Box
    target_box: Box
    anchors: Anchors
    text: str
    area: int

    @classmethod
    def of(cls, fingerprint: str, start: RenderedPage, target: RenderedPage) -> "Placement":
        having = target.outline if fingerprint in target.outline.stamped else start.outline
        boxes = [
            clipped(locate(fingerprint, having, side.outline, side.outline.stamped), side.pixels.shape[1], side.height)
            for side in (start, target)
        ]
        nodes: list[Node | None] = [side.outline.stamped.get(fingerprint) for side in (start, target)]
        area = max(box.width * box.height for box, node in zip(boxes, nodes, strict=True) if node)
        node = having.stamped[fingerprint]
        return cls(boxes[0], boxes[1], anchors_of(having, node), having.text(node)[:200], area)

    @property
    def columns(self) -> dict[str, object]:
        """Of `edits`."""
        targets = {f"target_{name}": value for name, value in self.target_box._asdict().items()}
        anchors = {f"anchor_{name}": value for name, value in self.anchors._asdict().items()}
        return {**self.box._asdict(), **targets, **anchors}


def boxes_of(fingerprints: Sequence[str], page: RenderedPage) -> list[Box]:
    return [clipped(page.outline.stamped[each].box, page.pixels.shape[1], page.height) for each in fingerprints]


def with_red_boxes(pixels: Pixels, groups: Sequence[Sequence[Box]]) -> Pixels:
    """Each line runs outside its box, so that it hides nothing of the element. Several groups are numbered.

    It uses only array operations, so that no library's version can move a pixel.
    """
    outlined = pixels.copy()
    boxes = [box for group in groups for box in group]
    numbers = [number for number, group in enumerate(groups, 1) for _ in group]
    height, width = pixels.shape
    reach = _MARGIN + _LINE
    corners = [(max(box.x - reach, 0), max(box.y - reach, 0)) for box in boxes]
    frames = [
        outlined[top : box.y + box.height + reach, left : box.x + box.width + reach]
        for box, (left, top) in zip(boxes, corners, strict=True)
    ]
    for edge in (edge for frame in frames for edge in _edges(frame, _LINE + 2)):
        red, green, blue = (edge >> shift & 255 for shift in (0, 8, 16))
        edge[(red > 150) & (green < 100) & (blue < 150)] = _WHITE  # a red background needs a white border
    for edge in (edge for frame in frames for edge in _edges(frame, _LINE)):
        edge[:] = RED
    placed: list[Box] = []
    for number, box, (left, top) in zip(numbers, boxes, corners, strict=True) if len(groups) > 1 else ():
        label = _label(number)
        tall, wide = label.shape
        right, bottom = box.x + box.width + reach, box.y + box.height + reach
        spots = [(left, top - tall), (left - wide, top), (right, top), (left, bottom), (right - wide, top - tall)]
        options = [Box(min(max(x, 0), width - wide), min(max(y, 0), height - tall), wide, tall) for x, y in spots]
        placed.append(min(options, key=lambda spot: sum(map(spot.overlaps, [*placed, *placed, *boxes]))))
        outlined[placed[-1].window] = label
    return outlined


def _edges(frame: Pixels, thickness: int) -> tuple[Pixels, ...]:
    return frame[:thickness], frame[-thickness:], frame[:, :thickness], frame[:, -thickness:]


def _label(number: int) -> Pixels:
    dots = [
        [[_DIGITS[int(digit)] >> 14 - 3 * row - column & 1 for column in range(3)] + [0] for digit in str(number)]
        for row in range(5)
    ]
    glyphs = np.pad(np.array(dots).reshape(5, -1), ((1, 1), (1, 0)))
    return np.where(glyphs.repeat(_DOT, 0).repeat(_DOT, 1), _WHITE, RED).astype(np.uint32)
