"""Where an element is on another version of its page, or where it would go."""

from collections.abc import Mapping

from uidiff.pixels.difference import Box
from uidiff.tracks.turns.contracts import Anchors
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.outline import Node, Outline

THINNEST = 16
"""A gap that has closed up is marked by a box this thick."""
Found = Mapping[str, Node]
"""Elements of the other page by fingerprint: `Outline.stamped`, or what `match` gives."""


def siblings(outline: Outline, node: Node) -> tuple[list[Node], list[Node]]:
    """The visible ones before it and after it, nearest first. Only those in one flow mark each other's place."""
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
        return _gap(node.box, anchor.box, now.box, facing.box if facing else None)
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
    """The part within a picture. A box that lies outside it is moved to its edge."""
    left, top = (
        min(max(box.x, 0), width - min(box.width, THINNEST)),
        min(max(box.y, 0), height - min(box.height, THINNEST)),
    )
    right, bottom = min(box.x + box.width, width), min(box.y + box.height, height)
    return Box(left, top, max(right - left, min(box.width, THINNEST)), max(bottom - top, min(box.height, THINNEST)))


def _shown(node: Node, found: Found) -> Node | None:
    other = found.get(node.fingerprint or "")
    return other if other and other.shown else None


def _gap(box: Box, anchor: Box, now: Box, facing: Box | None) -> Box:
    """Along the anchor's edge on the element's side, reaching to the other anchor if that lies beyond the edge."""
    down = min(box.y + box.height, anchor.y + anchor.height) - max(box.y, anchor.y)
    across = min(box.x + box.width, anchor.x + anchor.width) - max(box.x, anchor.x)
    if down > max(across, 0) or (down > 2 and across <= 2):
        return _turned(_gap_above_or_below(_turned(box), _turned(anchor), _turned(now), facing and _turned(facing)))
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


def _turned(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
