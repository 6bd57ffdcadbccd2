"""Where a rebuilt region lies in the answer, and the two pages without it."""

from dataclasses import replace

import numpy as np

from uidiff.evaluate.measured.components import copies_of
from uidiff.evaluate.measured.regions import Region, blocks_of, common, holds
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.pixels.image import encode
from uidiff.pixels.similarity import align
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.places import between, locate
from uidiff.tracks.turns.scoring.marking import Case
from uidiff.tracks.turns.scoring.renders import Render
from uidiff.tracks.turns.scoring.spec import RegionScoring


def golden_box(case: Case) -> Box:
    (defect,) = case.turn.defects
    return common(case.turn.target.drawing.outline.stamped[defect.fingerprint].box, case.target.snapshot.box)


def rebuilt_box(case: Case, answer: Render, scoring: RegionScoring) -> Box | None:
    """The markup is asked only where the pixels do not settle it, and the text where the markup does not."""
    box = _by_pixels(case, answer) or _by_anchors(case, answer) or _by_text(case, answer, scoring)
    box = box and common(box, answer.snapshot.box)
    return box if box and min(box.width, box.height) >= scoring.least_side else None


def is_band(region: Region) -> bool:
    """Whether no text stands beside it, so that the page closes up where its rows are taken out."""
    rows = region.page.box._replace(y=region.box.y, height=region.box.height)
    return len(Region.of(region.page, rows).words) == len(region.words)


def without(page: Snapshot, box: Box | None, *, closed_up: bool, fill: int) -> Snapshot:
    """The page with the box's rows cut out, or else with the box painted over."""
    if box is None:
        return page
    if closed_up and box.height < page.box.height:
        box, rise = page.box._replace(y=box.y, height=box.height), box.height
        pixels = np.delete(page.pixels, box.window[0], axis=0)
    else:
        pixels, rise = page.pixels.copy(), 0
        pixels[box.window] = fill
    whole = page.box._replace(height=len(pixels))

    def moved(each: Box) -> Box:
        return common(each._replace(y=each.y - rise) if each.y > box.y else each, whole)

    words = [word._replace(box=moved(word.box)) for word in page.words if not holds(box, word.box)]
    pictures = [moved(each) for each in page.pictures if not holds(box, each)]
    return Snapshot(encode(pixels), words, [each for each in pictures if each.height])


def _by_pixels(case: Case, answer: Render) -> Box | None:
    """The very same pixels, in their place among the page's rows."""
    box, target, drawn = golden_box(case), case.target.snapshot.pixels, answer.snapshot.pixels
    found = box._replace(y=int(align(target, drawn).rows[box.y + box.height // 2]) - box.height // 2)
    return found if found.y >= 0 and np.array_equal(target[box.window], drawn[found.window]) else None


def _by_anchors(case: Case, answer: Render) -> Box | None:
    (defect,), stored, golden = case.turn.defects, case.turn.target.drawing.outline, golden_box(case)
    own = match(stored, answer.outline)
    if not (boxes := [node.box for node in between(defect.fingerprint, stored, answer.outline, own)]):
        return None
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    if left >= golden.x and right <= golden.x + golden.width:
        left, right = golden.x, golden.x + golden.width
    # Measured from the anchors, the crop is the same whether the room round the region is margin or padding.
    for anchor in (each for each in (defect.anchors.before, defect.anchors.after) if each and each in own):
        ours, theirs = stored.stamped[anchor].box, own[anchor].box
        if ours.y + ours.height <= golden.y + 1:
            top = min(top, golden.y + theirs.y + theirs.height - ours.y - ours.height)
        elif ours.y >= golden.y + golden.height - 1:
            bottom = max(bottom, golden.y + golden.height + theirs.y - ours.y)
    return Box(left, top, right - left, bottom - top)


def _by_text(case: Case, answer: Render, scoring: RegionScoring) -> Box | None:
    """For a region that looks to be in its place, but was written into a neighbour."""
    golden, rules = Region.of(case.target.snapshot, golden_box(case)), scoring.measured
    others = [word for word in golden.page.words if not holds(golden.box, word.box)]
    rest = [replace(block, page=golden.page) for block in blocks_of(Snapshot(golden.page.png, others, ()), rules)]
    copy = copies_of([*rest, golden], answer.snapshot, rules)[-1]
    if not golden.text or copy.found < scoring.pasted_text:
        return None
    gap = locate(case.turn.defects[0].fingerprint, case.turn.target.drawing.outline, answer.outline)
    box = copy.answer.box
    return box if box.y - rules.block_gap <= gap.y + gap.height // 2 <= box.y + box.height + rules.block_gap else None
