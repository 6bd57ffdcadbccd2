"""Works out a defect's criteria from two appearances: the page without it, and the page with it alone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from uidiff.tracks.repair.criteria import (
    Appearance,
    Criteria,
    CriteriaCheck,
    Distance,
    Edge,
    Rect,
    Traits,
    around,
    moved,
)
from uidiff.tracks.repair.spec import Tolerance

_MOST_PATCHES = 8
_TEXT_TRAITS = ("colour", "size", "weight", "slant", "decoration")
_BOX_TRAITS = ("fill", "border", "drawing")
Pairs = list[tuple[Edge, Edge]]


class Parts(NamedTuple):
    """An element's places in the appearance of the page without the defect."""

    words: Sequence[int]
    patches: Sequence[int]
    outer: int | None
    """The nearest patch that encloses it."""
    next: int
    """The first word in an element that follows it."""


def derive(right: Appearance, wrong: Appearance, parts: Parts, kind: str, tolerance: Tolerance) -> Criteria | None:
    """`kind` is `style`, `text`, `delete` or `duplicate`. None if nothing that can be read tells the two apart."""
    if not right.words or not (parts.words or parts.patches):
        return None
    plain = _frame(right, parts, kind, tolerance)
    if kind == "text":
        criteria = plain
    elif kind == "style":
        criteria = _restyled(plain, right, wrong) or replace(plain, spacing=_displaced(plain, right, wrong, kind))
    else:
        criteria = replace(plain, spacing=_displaced(plain, right, wrong, kind))
    tells_apart = CriteriaCheck(criteria, right).fault() is None and CriteriaCheck(criteria, wrong).fault() is not None
    return criteria if tells_apart else None


def _frame(right: Appearance, parts: Parts, kind: str, tolerance: Tolerance) -> Criteria:
    """That its words and patches are there. What is put back must look right too."""
    words = [right.words[place] for place in parts.words]
    patches = [right.patches[place] for place in parts.patches[:_MOST_PATCHES]]
    extent = around([each.rect for each in words] + [each.rect for each in patches])
    if kind != "delete":  # only the element's own box, or the one thing that it holds
        patches = [patch for patch in patches[:1] if not words or (kind == "style" and _holds(patch.rect, extent))]
    anchor = (
        parts.words[0] if words else min(range(len(right.words)), key=lambda at: _gap(right.words[at].rect, extent))
    )
    x, y = right.words[anchor].rect[:2]
    text_traits, box_traits = (_TEXT_TRAITS, _BOX_TRAITS) if kind == "delete" else ((), ())
    listed: list[tuple[Rect, Traits | None]] = [
        (moved(each.rect, -x, -y), _some(each.traits, box_traits)) for each in patches
    ]
    if parts.outer is not None:
        listed.append((moved(right.patches[parts.outer].rect, -x, -y), None))
    return Criteria(
        text=right.text,
        start=parts.words[0] if words else parts.next,
        stop=parts.words[-1] + 1 if words else parts.next,
        anchor=anchor,
        origin=(x, y),
        extent=moved(extent, -x, -y),
        pictures=right.images_over(extent),
        pixels=tolerance.pixels,
        levels=tolerance.levels,
        is_closed=kind != "style",
        lettering=[_text_traits(word.traits, word.rect, text_traits) for word in words],
        patches=listed,
    )


def _restyled(plain: Criteria, right: Appearance, wrong: Appearance) -> Criteria | None:
    """If the defect changes how words or a box look, that alone is judged, and not what it pushes aside."""
    before, after = CriteriaCheck(plain, right), CriteriaCheck(plain, wrong)
    words = [(right.words[place], after.word(place)) for place in range(plain.start, plain.stop)]
    names = sorted(
        {name for old, new in words if new for name in after.differences(old.traits, new.traits)} - {"legible"}
    )
    if names:
        return replace(plain, lettering=[_text_traits(old.traits, old.rect, names) for old, _ in words])
    if plain.patches and plain.patches[0][1] is not None and (old := before.patches[0]) and (new := after.patches[0]):
        # A round box's radius follows its size.
        is_resized = any(abs(one - other) > 0.5 for one, other in zip(old.rect, new.rect, strict=True))
        names = [name for name in after.differences(old.traits, new.traits) if not (name == "radius" and is_resized)]
        if names:
            return replace(plain, patches=[(plain.patches[0][0], _some(old.traits, names))])
    return None


def _displaced(plain: Criteria, right: Appearance, wrong: Appearance, kind: str) -> list[list[Distance]]:
    """The distances that the defect changes: within the element, and from it to what lies before or after it."""
    before, after = CriteriaCheck(plain, right), CriteriaCheck(plain, wrong)

    def changed(groups: Iterator[Pairs]) -> list[list[Distance]]:
        kept = [
            [
                (start, end, old)
                for start, end in pairs
                if (old := before.distance(start, end)) is not None
                and ((new := after.distance(start, end)) is None or abs(new - old) >= 2 * plain.pixels)
            ]
            for pairs in groups
        ]
        return [group for group in kept if group]

    if kind == "duplicate":  # a copy that is only made invisible leaves a hole
        return changed(_across(plain))
    within = changed(_within(plain))
    before_it = changed(_outward(plain, is_after=False))
    if kind == "style":
        # A box's edges pin an axis down. Words alone do not, since lines break alike over a range of widths.
        pinned = {start[2] % 2 for group in within for start, end, _ in group if "patch" in (start[0], end[0])}
        before_it = [group for group in before_it if group[0][0][2] % 2 not in pinned]
    return within + before_it or changed(_outward(plain, is_after=True))


def _within(plain: Criteria) -> Iterator[Pairs]:
    has_words = plain.start < plain.stop
    for axis in (0, 1):
        first, last = ("word", plain.start, axis), ("word", plain.stop - 1, axis + 2)
        if plain.stop - plain.start > 1:
            yield [(first, ("word", plain.stop - 1, axis))]
        for number, (_, traits) in enumerate(plain.patches):
            if traits is not None:
                yield [(("patch", number, axis), ("patch", number, axis + 2))]
                if has_words:
                    yield [(("patch", number, axis), first)]
                    yield [(last, ("patch", number, axis + 2))]


def _outward(plain: Criteria, *, is_after: bool) -> Iterator[Pairs]:
    """For each axis, from the neighbouring word, the enclosing patch and the page's edge."""
    for axis in (0, 1):
        side = axis + 2 * is_after
        if plain.start == plain.stop:
            yield [(("word", plain.anchor, axis), ("patch", 0, side))]
            continue
        own = ("word", plain.stop - 1 if is_after else plain.start, side)
        edges = [("word", plain.stop if is_after else plain.start - 1, axis), *_outer(plain, side)]
        yield [(edge, own) for edge in edges + [("page", 0, side)] * (side == 0)]


def _across(plain: Criteria) -> Iterator[Pairs]:
    """Over the element, from what lies before it to what lies after."""
    for axis in (0, 1):
        starts = [("word", plain.start - 1, axis), *_outer(plain, axis)]
        ends = [("word", plain.stop, axis), *_outer(plain, axis + 2)]
        yield [(start, end) for start in starts for end in ends]


def _outer(plain: Criteria, side: int) -> list[Edge]:
    return [("patch", number, side) for number, (_, traits) in enumerate(plain.patches) if traits is None]


def _text_traits(traits: Traits, rect: Rect, names: Sequence[str]) -> Traits:
    width = {"width": round(rect[2] - rect[0], 2)} if "weight" in names else {}
    return {**({"legible": True} if traits["legible"] else {}), **_some(traits, names), **width}


def _some(traits: Traits, names: Sequence[str]) -> Traits:
    return {name: traits[name] for name in names}


def _holds(outer: Rect, inner: Rect) -> bool:
    return all(outer[at] - 3 <= inner[at] and inner[at + 2] <= outer[at + 2] + 3 for at in (0, 1))


def _gap(one: Rect, other: Rect) -> float:
    across, down = (max(one[at] - other[at + 2], other[at] - one[at + 2], 0) for at in (0, 1))
    return math.hypot(across, 2 * down)
