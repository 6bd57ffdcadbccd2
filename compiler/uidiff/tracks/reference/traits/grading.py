"""Grades for the keypoints that have a `measure`."""

from collections.abc import Sequence
from math import ceil

from uidiff.browser.live import Visit
from uidiff.tracks.reference.checks.subject import load
from uidiff.tracks.reference.task import CAPS, Keypoint
from uidiff.tracks.reference.traits import forms, responses
from uidiff.tracks.reference.traits.catalogue import Measure, Reading
from uidiff.tracks.reference.traits.colours import colours, distance
from uidiff.tracks.reference.traits.paint import Paint


def graded(visit: Visit, keypoints: Sequence[Keypoint]) -> dict[int | str, tuple[int | None, str]]:
    """`visit` has the answer freshly open at 1920x1080."""
    marks: dict[int | str, tuple[int | None, str]] = {}
    asked = []
    for keypoint in keypoints:
        try:
            asked += [(keypoint, Measure.model_validate(keypoint.measure))] if keypoint.measure else []
        except ValueError:  # an imported set may hold anything
            marks[keypoint.id] = (None, "Its measured form is not one that uidiff knows.")
    paint, traits = Paint(visit), {measure.trait for _, measure in asked}
    seen = at_rest(paint)
    if "menu_on_scroll" in traits and (on_scroll := responses.menu_on_scroll(paint)):
        seen.append(on_scroll)
    if "hover" in traits and (hovered := responses.hover(paint)):
        seen.append(hovered[0])
    readings = {each.trait: each.reading for each in seen}
    opened = _openings(paint, list(dict.fromkeys(m.control for _, m in asked if m.trait == "opening")))
    for keypoint, measure in asked:
        reading = opened[measure.control] if measure.trait == "opening" else readings.get(measure.trait)
        marks[keypoint.id] = (grade(measure, reading, CAPS[keypoint.depth]), _reason(measure, reading))
    return marks


def at_rest(paint: Paint) -> list[forms.Seen]:
    parts = (forms.layout, forms.typography, forms.components, forms.words)
    return [*(seen for part in parts for seen in part(paint)), *colours(paint.bare, paint.cards)]


def grade(measure: Measure, reading: Reading | None, highest: int) -> int:
    """A page that does not show the trait gets nothing, even from a keypoint that asks it to differ."""
    if reading is None:
        return 0
    if not (by := miss(measure, reading)):
        return highest
    return max(0, highest - ceil(by / measure.slack)) if measure.slack else 0


def miss(measure: Measure, reading: Reading) -> float:
    """How far the reading lies outside what is asked."""
    if not isinstance(reading, str):
        below = 0 if measure.least is None else measure.least - reading
        return max(0, below, 0 if measure.most is None else reading - measure.most)
    if measure.has is not None:
        return _squeezed(measure.has) not in _squeezed(reading)
    if measure.one_of is not None:
        return reading not in measure.one_of
    too_far = distance(measure.trait, reading, measure.near) - measure.by if measure.near else 0
    too_near = measure.by - distance(measure.trait, reading, measure.far_from) if measure.far_from else 0
    return max(0, too_far, too_near)


def _openings(paint: Paint, controls: Sequence[str | None]) -> dict[str | None, Reading | None]:
    found: dict[str | None, Reading | None] = {}
    for control in controls:
        if found:  # what the last click opened is in the way
            load(paint.visit)
            paint = Paint(paint.visit)
        seen = responses.opening(paint, next(iter(responses.main_buttons(paint)), None), control)
        found[control] = seen and seen.reading
    return found


def _squeezed(text: str) -> str:
    return "".join(text.casefold().replace("’", "'").split())


def _reason(measure: Measure, reading: Reading | None) -> str:
    name = measure.trait.replace("_", " ")
    if reading is None:
        return f"The page paints nothing that shows its {name}."
    if measure.has is not None:
        return f"“{measure.has}” {'cannot' if miss(measure, reading) else 'can'} be read on its first two screens."
    wanted = {
        f"at least {measure.least}": measure.least,
        f"at most {measure.most}": measure.most,
        " or ".join(measure.one_of or ()): measure.one_of,
        f"within {measure.by:g} of {measure.near}": measure.near,
        f"{measure.by:g} or more from {measure.far_from}": measure.far_from,
    }
    asked = " and ".join(text for text, given in wanted.items() if given is not None)
    return f"For {name} it has {reading}; the keypoint asks for {asked}."
