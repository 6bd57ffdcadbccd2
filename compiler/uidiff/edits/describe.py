"""The sentence that lets a person find the element, and says which way it changed."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from uidiff.core.viewport import View
from uidiff.edits.model import Measurement
from uidiff.edits.recipe import Candidate
from uidiff.edits.rewording import changed_words
from uidiff.edits.values import quantity
from uidiff.spec.operators import FLAGS, Wording

Landmark = Mapping[str, Any]
"""From scripts/survey.js: an element's rectangle, its first and last text, and the nearest text if it has none."""

_LONGEST_QUOTE = 40
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PLACES = {
    "middle centre": "in the centre",
    "middle left": "at the middle left",
    "middle right": "at the middle right",
}
_OF_EFFECT = {
    "missing": "is missing",
    "duplicated": "appears twice",
    "broken-image": "is broken and no longer loads",
    "stacking": "is now partly hidden behind another element",
    "focus-ring": "has lost its focus ring",
    "hover-style": "has lost its hover style",
}
_SIDES = {"to the left of": "to its left", "to the right of": "to its right", "above": "above it", "below": "below it"}


def describe(
    candidate: Candidate, measured: Measurement, landmarks: Sequence[Landmark], view: View, has_moved: bool = False
) -> str:
    """`landmarks` holds the target's, then those of the others of its kind in its part of the screen."""
    facts, (own, *rivals) = candidate.target.facts, landmarks
    kind = (candidate.form.spec.is_outright() and own["role"]) or facts["target.kind"]
    subject = _subject(kind, own)
    twins = [rival for rival in rivals if _subject(kind, rival) == subject]
    place = _place(facts["target.region"], own["rect"], view)
    which = f" ({_which(own['rect'], [twin['rect'] for twin in twins], view.scale)})" if twins else ""
    says = candidate.form.spec.says
    if says is None and candidate.form.spec.is_outright():
        predicate = _outright_predicate(candidate, measured, own)
    else:
        predicate = _predicate(says or _default_wording(candidate), candidate, measured)
    result = ", and other content has moved as a result" if has_moved else ""
    return f"{opening(says, subject)} {place}{which} {predicate}{result}."


def opening(says: Wording | None, subject: str) -> str:
    """`The "Home" link` or `The text of the "Home" link`, but never `The text of the text`."""
    part = says and says.part
    return f"The {part} of the {subject}" if part and not subject.startswith(f"{part} ") else f"The {subject}"


def _subject(kind: str, landmark: Landmark) -> str:
    first, last, neighbour = landmark["first"], landmark["last"], landmark["neighbour"]
    kind = "image" if kind == "picture" else kind
    if first is None:
        if kind in ("button", "field", "bar", "group"):  # which tells it from those with words
            kind = f"wordless {kind}"
        return (
            f"{kind} {_relation(landmark['rect'], neighbour['rect'])} {_quote(neighbour['text'])}"
            if neighbour
            else kind
        )
    if kind == "group":
        return (
            f"group of items from {_quote(first)} to {_quote(last)}" if last else f"group of items with {_quote(first)}"
        )
    if kind in ("box", "bar"):
        return f"{kind} that holds {_quote(first)}"
    if len(first) > _LONGEST_QUOTE or last:
        return f"{kind} that begins {_quote(first)}"
    return f"text {_quote(first)}" if kind == "text" else f"{_quote(first)} {kind}"


def _quote(text: str) -> str:
    if len(text) <= _LONGEST_QUOTE:
        return f'"{text}"'
    head = text[:_LONGEST_QUOTE]
    head = head.rpartition(" ")[0] if " " in head[_LONGEST_QUOTE // 2 :] else head
    return f'"{head}…"'


def _relation(rect: Sequence[float], other: Sequence[float]) -> str:
    gaps = {
        "to the left of": other[0] - rect[2],
        "to the right of": rect[0] - other[2],
        "above": other[1] - rect[3],
        "below": rect[1] - other[3],
    }
    relation = max(gaps, key=lambda name: gaps[name])
    return relation if gaps[relation] > -4 else "that overlaps"


def _place(region: str, rect: Sequence[float], view: View) -> str:
    if rect[2] - rect[0] > 0.7 * view.viewport.width:
        return f"across the {region.split()[0]}"
    return _PLACES.get(region, f"at the {region}")


def _which(rect: Sequence[float], twins: Sequence[Sequence[float]], scale: float) -> str:
    """Tell an element from others that the same words describe: by order where they line up, else by measure."""
    everything = [rect, *twins]
    for axis, origin in ((0, "left"), (1, "top")):
        ordered = sorted(everything, key=lambda each: each[axis])
        in_line = all(a[axis + 2] <= b[axis] + 1 for a, b in pairwise(ordered))
        if in_line and len(ordered) <= len(_ORDINALS):
            return f"the {_ORDINALS[ordered.index(rect)]} of {len(ordered)} there, from the {origin}"
    left, top, right, bottom = (round(edge * scale) for edge in rect)
    return f"{right - left} by {bottom - top} px, {left} px from the left and {top} px from the top"


def _predicate(says: Wording, candidate: Candidate, measured: Measurement) -> str:
    change = candidate.change
    if candidate.form.kind == "text":
        old, new = changed_words(*measured.shown)
        template, old, new = says.more if new else says.less or says.more, f'"{old}"', f'"{new}"'
    else:
        template = says.less or says.more if change.direction < 0 else says.more
        steps = (
            (measured.old, measured.new) if candidate.form.spec.is_outright() else (change.old_step, change.new_step)
        )
        old, new = (says.steps.get(step, step) for step in steps)
    return re.sub(r"\{(old|new)\}", lambda slot: old if slot[1] == "old" else new, template)


def _outright_predicate(candidate: Candidate, measured: Measurement, own: Landmark) -> str:
    form, kind = candidate.form.spec, candidate.target.facts["target.kind"]
    name, old, new = form.property_name(), measured.old, measured.new
    effect = form.natural_effect() or candidate.form.effect
    if effect in _OF_EFFECT:
        return _OF_EFFECT[effect]
    if other := measured.other:
        partner = _subject(other["role"] or other["kind"], other)
        if other["first"] is None or partner == _subject(own["role"] or kind, own):
            noun = {"picture": "image", "group": "group of items"}.get(other["kind"], other["kind"])
            partner = f"{noun} {_SIDES.get(_relation(other['rect'], own['rect']), 'beside it')}"
        return f"has swapped places with the {partner}"
    if effect == "replaced":
        return f"has been replaced by a different {'icon' if kind == 'icon' else 'image'}"
    if len(settings := form.attributes or form.css or {}) > 1:
        return f"has its {' and '.join(each.replace('-', ' ') for each in settings)} changed"
    if form.css:
        return f"has its {name.replace('-', ' ').replace('color', 'colour')} changed from {old} to {new}"
    if name in FLAGS:
        return f"is {'now' if new == 'true' else 'no longer'} {name}"
    if not new:
        return f"has lost its {name} text"
    return f"has the {name} {_quote(new)}" + (f" in place of {_quote(old)}" if old else "")


def _default_wording(candidate: Candidate) -> Wording:
    form = candidate.form
    name = (form.spec.property or "").replace("-", " ").replace("color", "colour")
    if form.kind == "text":
        return Wording(more="has {new} in place of {old}", less="has lost the text {old}")
    if form.kind == "shade":
        return Wording(more=f"has a darker {name}", less=f"has a lighter {name}")
    if form.kind == "offset" or (form.kind == "step" and all(map(quantity, form.table.values()))):
        return Wording(more=f"has greater {name}", less=f"has smaller {name}")
    return Wording(more=f"has its {name} changed from {{old}} to {{new}}")
