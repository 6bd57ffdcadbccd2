"""Grading a page block by block."""

from collections.abc import Sequence
from statistics import fmean, median_low
from typing import NamedTuple

import numpy as np

from uidiff.evaluate.measured.appearance import nearness
from uidiff.evaluate.measured.flaws import count_flaws, flaws_of
from uidiff.evaluate.measured.regions import Pair, Region, WordPool, blocks_of, holds, name_of
from uidiff.evaluate.measured.similarity import RegionMatch, merit_of, reason_for, region_grade, similarity_of
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.spec.models import Measuring

_USUAL = Measuring()
_EDGE_WORDS = 3
_ROUNDING_PX = 1


class Graded(NamedTuple):
    name: str
    score: float
    """0, 0.25, 0.5, 0.75 or 1."""
    reason: str
    similarity: float | None = None
    """From 0 to 1, with no steps. None if it was not measured."""


def grade_components(golden: Snapshot, answer: Snapshot, rules: Measuring = _USUAL) -> list[Graded]:
    """One grade for each of the golden page's blocks, which the answer has no say in."""
    blocks = blocks_of(golden, rules)
    names = [name_of(block, number) for number, block in enumerate(blocks, 1)]
    if golden == answer:
        return [Graded(name, 1.0, "The same.", 1.0) for name in names]
    matches = match_blocks(blocks, answer, rules)
    flaws = [flaws_of(match, rules) for match in matches] if rules.flaw_cost else []
    count = count_flaws(flaws) if flaws else 0
    graded = []
    for number, (name, match) in enumerate(zip(names, matches, strict=True)):
        similarity = similarity_of(match, rules)
        similarity["spacing"] *= (1 + float(nearness(_room_error(match, matches, rules), rules.layout_px / 2))) / 2
        grade = region_grade(match, merit_of(similarity), rules)
        fine = (1.0 if grade == 1 else merit_of(similarity)) * _place_on_page(match) * (1 - rules.flaw_cost) ** count
        reason = reason_for(match, similarity, grade, rules)
        if count:
            reason += f" The page has {count:.1f} flaws.{flaws[number].places()}"
        graded.append(Graded(name, grade, reason, fine))
    return graded


def match_blocks(blocks: Sequence[Region], answer: Snapshot, rules: Measuring) -> list[RegionMatch]:
    """The blocks that are most plainly there take their words first, so a footer cannot pass for a lost header."""
    pool = WordPool(answer.words, rules)
    if blocks and np.array_equal(blocks[0].page.pixels, answer.pixels):
        taken = {index: (0, pool.take(block.text, 0, rules.reach)) for index, block in enumerate(blocks)}
    else:
        taken = {}
        for index in sorted(range(len(blocks)), key=lambda index: -pool.locate(blocks[index].text).support):
            drop = pool.locate(blocks[index].text).drop
            taken[index] = drop, pool.take(blocks[index].text, drop, rules.reach)
    for index, block in enumerate(blocks):
        pool.take([word for word in block.words if word.in_picture], taken[index][0], rules.reach)
    spare = [word for word in pool.left if not word.in_picture]
    matches = []
    for index, block in enumerate(blocks):
        drop, pairs = taken[index]
        top, bottom = _drops(pairs) or (0, 0)
        box = block.box._replace(y=block.box.y + top, height=max(block.box.height + bottom - top, 1))
        extra = [word for word in spare if holds(box, word.box)]
        matches.append(RegionMatch(block, Region.of(answer, box), pairs, extra, (0, drop)))
    return matches


def _drops(pairs: Sequence[Pair]) -> tuple[int, int] | None:
    """How much lower the first words lie in the answer, and the last."""
    drops = [theirs.box.y - ours.box.y for ours, theirs in pairs]
    return (median_low(drops[:_EDGE_WORDS]), median_low(drops[-_EDGE_WORDS:])) if drops else None


def _place_on_page(match: RegionMatch) -> float:
    """Grades forgive a block any move up or down, and a page any added length. Similarity must keep falling."""
    height = match.golden.page.box.height
    move = fmean([abs(theirs.box.y - ours.box.y) for ours, theirs in match.pairs] or [0])
    growth = match.answer.page.box.height - height
    return 1 / (1 + sum(max(each - _ROUNDING_PX, 0) for each in (move, growth)) / (2 * height))


def _room_error(match: RegionMatch, matches: Sequence[RegionMatch], rules: Measuring) -> int:
    """By how much the room between a block and the next one down, or an end of the page, is wrong."""
    if not (drops := _drops(match.pairs)):
        return 0
    box, height = match.golden.box, match.golden.page.box.height
    column = [each for each in matches if each.golden.box.overlaps(box._replace(y=0, height=height))]
    above = 0 if any(each.golden.box.y < box.y for each in column) else abs(drops[0])
    below = min((each for each in column if each.golden.box.y > box.y), key=lambda e: e.golden.box.y, default=None)
    if below is None:  # a short page is as tall as the window, so only growth tells
        return above + max(match.answer.page.box.height - height - max(drops[1], 0), 0)
    theirs = _drops(below.pairs) if below.found >= rules.least_found else None
    return above + abs(theirs[0] - drops[1]) if theirs else above
