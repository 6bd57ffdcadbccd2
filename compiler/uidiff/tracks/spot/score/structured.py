"""Exact scoring of answers that give property, direction and box as JSON. It needs no model, so it can be a reward."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from uidiff.models.replies import json_objects, lower_keys, split_reasoning
from uidiff.tracks.spot.prompts import PROPERTIES, Edit, direction_name, property_name, right_readings
from uidiff.tracks.spot.score.boxes import Box, Convention, area, overlap
from uidiff.tracks.spot.truth import Finding, Truth, needs_all

NO_CHANGES = '{"changes": []}'
LEAST_OVERLAP = 0.3
LEAST_OVERLAP_IF_HUGE = 0.9
"""For a box that covers more than a third of the image, since that overlaps large elements wherever they are."""
MOST_SURROUNDINGS = 8
"""With `box_slack`, a box that holds the element may have this many times its area."""
SPARE_CLAIMS = 1
"""How many more changes an answer may claim than the pair has."""
SHIFTS = ("position", "spacing", "justify", "width", "height", "size", "layout")
"""What other content may be said to do when an edit moves it."""
MOST_SHIFTS_LIKE_CAUSE = 3
"""More claims than this with the edit's own property are a search for it."""
BOX_KEYS = ("box", "bbox", "bbox_2d", "box_2d")
"""Qwen and Gemini are trained on the last two."""
PIXELS = Convention()

_OF_TWO = ("duplicated", "swapped")
"""Their box is round two elements, and one round either will do."""
_FARTHEST = 1e9
_FENCE = re.compile(r"\A```\w*|```\Z")


class Claim(NamedTuple):
    property: str
    direction: str
    box: Box | None


def judge(truth: Truth, text: str, shown: tuple[int, int] | None = None, boxes: Convention = PIXELS) -> Finding:
    """`shown` is the size of the images as they were sent, if they were resized. It never raises."""
    return _judge(truth, text, shown, boxes).under(truth)


def _judge(truth: Truth, text: str, shown: tuple[int, int] | None, boxes: Convention) -> Finding:
    edits, size = truth["edits"], (truth["width"], truth["height"])
    nothing = (False,) * len(edits)
    if (listed := listed_changes(text)) is None:
        return Finding(nothing, 0, 'The answer holds no JSON object with a list of "changes".', readable=False)
    claims = list(dict.fromkeys(_in_pixels(_claim(each), boxes, shown or size, size) for each in listed))
    if truth.get("reworded"):  # it is true that the words differ, and neither asked for nor invented
        claims = [claim for claim in claims if claim.property != "text"]
    if slack := truth.get("box_slack"):
        claims = list(dict.fromkeys(_placed(claim, edits, size, slack) for claim in claims))
    if not claims:
        return Finding(nothing, 0, "It reports no change.")
    if not edits:
        return Finding(nothing, len(claims), "It reports a change, and there is none.")
    if not (claims := _without_side_effects(claims, edits, size)):
        return Finding(nothing, 0, "It reports only what moved as a result.")
    if len(claims) > len(edits) + SPARE_CLAIMS:
        return Finding(nothing, len(claims), f"It lists {len(claims)} guesses, where the pair has {len(edits)}.")

    faults = [[_fault(claim, edit, size) for claim in claims] for edit in edits]
    hits = _paired(faults)
    strays = [claim for index, claim in enumerate(claims) if index not in hits.values()]
    found, reasons = [], []
    for index, own in enumerate(faults):
        is_hedged = index in hits and any(_hedges(stray, claims[hits[index]]) for stray in strays)
        found.append(index in hits and not is_hedged)
        if is_hedged:
            reasons.append("It makes two guesses about the same element.")
        else:
            misses = [fault for fault in own if fault] or [(0, "One claim cannot stand for two changes.")]
            reasons.append("Property, direction and box are right." if index in hits else max(misses)[1])
    if needs_all(truth):
        missed = [f"Change {at + 1}: {reason}" for at, reason in enumerate(reasons) if not found[at]]
        reasons = [f"It finds {sum(found)} of {len(found)}, and has {len(strays)} other claims.", *missed]
    return Finding(tuple(found), len(strays), " ".join(dict.fromkeys(reasons)))


def oracle_answer(truth: Truth) -> str:
    changes = []
    for edit in truth["edits"]:
        name, direction = right_readings(edit)[0]
        if PROPERTIES.get(name, "").startswith("darker"):
            direction = {"more": "darker", "less": "lighter"}.get(direction or "")
        changes.append({"property": name, "direction": direction, "box": _box_of(edit)})
    return json.dumps({"changes": changes})


def listed_changes(text: object) -> list[Any] | None:
    """From the last valid answer outside the reasoning. A bare list counts only if it is the whole reply."""
    if not isinstance(text, str):
        return None
    text = split_reasoning(text)[0]
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads(_FENCE.sub("", text)), list):
            return whole if all(isinstance(each, dict) for each in whole) else None
    lists = [each["changes"] for each in json_objects(text) if isinstance(each.get("changes"), list)]
    return lists[-1] if lists else None


def boxes_and_targets(truth: Truth, text: str) -> Iterator[tuple[Box, Box]]:
    """Each box as the answer gives it, with each edit's box as fractions of the image."""
    claims, width, height = (
        list(dict.fromkeys(map(_claim, listed_changes(text) or ()))),
        truth["width"],
        truth["height"],
    )
    if any(_box_of(edit, "moved_") for edit in truth["edits"]):
        claims = [claim for claim in claims if claim.property not in SHIFTS] or claims
    for claim in claims if len(claims) <= len(truth["edits"]) + SPARE_CLAIMS else ():
        for left, top, right, bottom in filter(None, map(_box_of, truth["edits"])):
            if claim.box:
                yield claim.box, (left / width, top / height, right / width, bottom / height)


def _in_pixels(claim: Claim, boxes: Convention, shown: tuple[int, int], size: tuple[int, int]) -> Claim:
    if claim.box is None:
        return claim
    fractions = boxes.to_fractions(np.array(claim.box), np.array(shown))
    return claim._replace(box=tuple((fractions * np.tile(size, 2)).round(6).tolist()))


def _claim(value: object) -> Claim:
    fields = lower_keys(value) if isinstance(value, dict) else {}
    name, direction = (word if isinstance(word := fields.get(key), str) else "" for key in ("property", "direction"))
    box = None
    with suppress(TypeError, ValueError, ArithmeticError):
        if isinstance(corners := next((fields[key] for key in BOX_KEYS if key in fields), None), list):
            left, top, right, bottom = map(float, corners)
            if -_FARTHEST < left < right < _FARTHEST and -_FARTHEST < top < bottom < _FARTHEST:
                box = (left, top, right, bottom)
    return Claim(property_name(name), direction_name(direction), box)


def _placed(claim: Claim, edits: list[dict[str, Any]], size: tuple[int, int], slack: int) -> Claim:
    """The claim with its edit's own box, if it points to that element.

    Nobody can see where a text's element ends, so the box may be round its words alone, or round its button. And a line
    on a whole page is so thin that a box a few pixels too low would miss it.
    """
    if (box := claim.box) is None:
        return claim
    boxed = [(edit, target) for edit in edits if (target := _box_of(edit))]
    for edit, target in sorted(boxed, key=lambda each: -float(overlap(box, each[1]))):
        way = np.subtract(target, box).reshape(2, 2).mean(axis=0).clip(-slack, slack)
        moved = tuple((box + np.tile(way, 2)).tolist())
        is_around = area(box) <= MOST_SURROUNDINGS * area(target) and not _is_huge(box, size)
        points = _fits(moved, edit, size) or _is_mostly_in(box, target) or (is_around and _is_mostly_in(target, box))
        if points and not _fault(placed := claim._replace(box=target), edit, size):
            return placed
    return claim


def _is_mostly_in(box: Box, whole: Box) -> bool:
    shared = (max(box[0], whole[0]), max(box[1], whole[1]), min(box[2], whole[2]), min(box[3], whole[3]))
    return bool(2 * area(shared) > area(box))


def _without_side_effects(claims: list[Claim], edits: list[dict[str, Any]], size: tuple[int, int]) -> list[Claim]:
    """Leave out what moved as a result of an edit, and a second entry for the other of two elements."""
    for edit in edits:
        hits = [claim for claim in claims if not _fault(claim, edit, size)]
        spare = hits[1:2] if edit.get("effect") in _OF_TWO else []
        own = {name for name, _ in right_readings(edit)}
        shifts = [claim for claim in claims if _is_shift(claim, edit) and all(_fault(claim, e, size) for e in edits)]
        if own.isdisjoint(SHIFTS):
            spare += shifts
        elif sum(claim.property in own for claim in shifts) <= MOST_SHIFTS_LIKE_CAUSE:
            spare += [claim for claim in shifts if not _fits(claim.box, edit, size)]  # that would be a second guess
        left_out = set(spare)
        claims = [claim for claim in claims if claim not in left_out]
    return claims


def _is_shift(claim: Claim, edit: Edit) -> bool:
    moved, cause = _box_of(edit, "moved_"), _box_of(edit)
    if claim.property not in SHIFTS or not (moved or edit.get("effect") == "swapped"):
        return False
    # What takes the place of a deleted element lies in the cause's box.
    return claim.box is None or any(box and overlap(claim.box, box) > 0 for box in (moved, cause))


def _fits(box: Box | None, edit: Edit, size: tuple[int, int]) -> bool:
    if box is None or (whole := _box_of(edit)) is None:
        return False
    left, top, right, bottom = whole
    targets = [whole]
    if edit.get("effect") in _OF_TWO:
        across, down = (left + right) / 2, (top + bottom) / 2
        targets += [(left, top, across, bottom), (across, top, right, bottom)]
        targets += [(left, top, right, down), (left, down, right, bottom)]
    least = LEAST_OVERLAP_IF_HUGE if _is_huge(box, size) else LEAST_OVERLAP
    return any(overlap(box, target) >= least for target in targets)


def _is_huge(box: Box, size: tuple[int, int]) -> bool:
    return bool(3 * area(box) > size[0] * size[1])


def _fault(claim: Claim, edit: Edit, size: tuple[int, int]) -> tuple[int, str] | None:
    """What is wrong with a claim as an account of an edit, after a number that is higher for a nearer miss."""
    if _box_of(edit):
        if claim.box is None:
            return 0, "It gives no box as [left, top, right, bottom]."
        if not _fits(claim.box, edit, size):
            is_huge = _is_huge(claim.box, size)
            return 1, "Its box covers much of the screen." if is_huge else "Its box does not fit the changed element."
    readings = right_readings(edit)
    directions = [direction for name, direction in readings if name == claim.property]
    if not directions:
        return 2, f"The property is wrong: it is {readings[0][0]}."
    if None not in directions and claim.direction not in directions:
        return 3, f"The direction is wrong: it is {directions[0]}."
    return None


def _paired(faults: list[list[tuple[int, str] | None]]) -> dict[int, int]:
    """The claim for each edit that has one. No claim serves twice, and as many edits are served as can be."""
    edit_of: dict[int, int] = {}

    def place(edit: int, tried: set[int]) -> bool:
        for claim, fault in enumerate(faults[edit]):
            if fault is None and claim not in tried:
                tried.add(claim)
                if claim not in edit_of or place(edit_of[claim], tried):
                    edit_of[claim] = edit
                    return True
        return False

    for edit in range(len(faults)):
        place(edit, set())
    return {edit: claim for claim, edit in edit_of.items()}


def _hedges(stray: Claim, hit: Claim) -> bool:
    if stray[:2] == hit[:2]:
        return False
    return stray.box is None or hit.box is None or bool(overlap(stray.box, hit.box) > 0)


def _box_of(edit: Edit, prefix: str = "") -> Box | None:
    x, y, width, height = (edit.get(prefix + name) for name in ("x", "y", "width", "height"))
    return None if x is None or y is None or not width or not height else (x, y, x + width, y + height)
