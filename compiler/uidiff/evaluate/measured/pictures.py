"""Pairing pictures by their pixels, and telling a picture of the page from the page."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uidiff.evaluate.measured.looks import covered, nearness, picture_likeness, thumbnail
from uidiff.evaluate.measured.regions import Region, area, common
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.spec.measuring import Measuring

_MOST_TRIED = 8


class Seen(NamedTuple):
    golden: Box
    answer: Box
    likeness: float


def seen_in(region: Region, golden: Region, shift: tuple[int, int], rules: Measuring) -> list[Seen]:
    """Each golden picture is looked for in the region's nearest, and in its own place whatever paints that."""
    answer = region.page
    there = [each for each in answer.pictures if each.overlaps(region.box)]
    seen: list[Seen] = []
    for picture in golden.pictures:
        place = picture._replace(x=picture.x + shift[0], y=picture.y + shift[1])
        taken = {each.answer for each in seen}
        near = [each for each in there if abs(each.y - place.y) <= rules.reach and each not in taken]
        near.sort(key=lambda each: sum(abs(ours - theirs) for ours, theirs in zip(each, place, strict=True)))
        ours = thumbnail(golden.page.pixels[picture.window])
        best = Seen(picture, place, 0.0)
        for box in [place] * (common(place, answer.box) == place) + near[:_MOST_TRIED]:
            likeness = picture_likeness(ours, thumbnail(answer.pixels[box.window]))
            if likeness >= rules.same_picture:
                likeness *= (1 + _size_likeness(picture, box, rules)) / 2
                best = max(best, Seen(picture, box, likeness), key=lambda each: each.likeness)
            if best.likeness == 1:
                break
        if best.likeness:
            seen.append(best)
    return seen


def foreign_share(golden: Region, answer: Region, rules: Measuring) -> float:
    """The share of the answer's region under pictures that the golden page does not have."""
    if not area(answer.box):
        return 0.0
    own = [each for each in golden.page.pictures if each.overlaps(golden.box)]
    there = [each for each in answer.page.pictures if each.overlaps(answer.box)]
    foreign = [each for each in there if not _is_among(answer.page, each, golden.page, own, rules)]
    return float(covered(answer, foreign).mean())


def shows_as_picture(golden: Region, answer: Region, rules: Measuring) -> bool:
    """Whether one of the answer's pictures is the golden region itself, and that is not mostly a picture already."""
    if covered(golden, golden.page.pictures).mean() > 0.5:
        return False
    return any(_is_among(answer.page, each, golden.page, [golden.box], rules) for each in answer.pictures)


def _is_among(answer: Snapshot, picture: Box, golden: Snapshot, own: Sequence[Box], rules: Measuring) -> bool:
    theirs = thumbnail(answer.pixels[picture.window])
    sized = (each for each in own if _size_likeness(each, picture, rules) >= 0.5)
    return any(picture_likeness(thumbnail(golden.pixels[e.window]), theirs) >= rules.same_picture for e in sized)


def _size_likeness(first: Box, second: Box, rules: Measuring) -> float:
    return float(nearness(np.log(np.divide(first[2:], second[2:])), rules.size_error).min())
