"""The kinds of edit that operators are written in. Each lists the changes that a tier allows on one element."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from uidiff.edits.model import Change, Target, Targets, style_name
from uidiff.edits.rewording import delete_text, substitute_text
from uidiff.edits.values import (
    COLOUR,
    UNSET,
    Colour,
    Rgb,
    colour,
    darkened,
    format_number,
    palette_of,
    quantity,
)
from uidiff.spec.expr import Range
from uidiff.spec.expr.conditions import NUMBER
from uidiff.spec.operators import FLAGS, RESTING, Form

# Tailwind's name for the step that a bare class such as `rounded` stands for.
BARE = "DEFAULT"


@dataclass(frozen=True)
class Request:
    """One element, and the change that is wanted of it."""

    form: Form
    table: Mapping[str, str]
    amounts: Range
    """The tier's, from `low` to `high`."""
    survey: Targets
    target: Target
    direction: int
    """1 for more, -1 for less."""
    rng: Random

    @property
    def current(self) -> str:
        """The property's computed value or, for a change of text, the text."""
        return self.target.style(self.form.property) if self.form.property else self.target.text or ""

    def whole_amounts(self) -> list[int]:
        amounts = list(range(math.ceil(self.amounts.low), math.floor(self.amounts.high) + 1))
        self.rng.shuffle(amounts)
        return amounts


def step(request: Request) -> Iterator[Change]:
    names = list(request.table)
    start = _current_step(request)
    if start is None:
        return
    for amount in request.whole_amounts():
        end = names.index(start) + request.direction * amount
        if 0 <= end < len(names):  # a step past the end is ineligible, never clamped
            yield _to_step(request, start, names[end], request.direction, amount)
            return


def swap(request: Request) -> Iterator[Change]:
    if (start := _current_step(request)) is not None:
        others = [name for name in request.table if name != start]
        for name in request.rng.sample(others, len(others)):
            yield _to_step(request, start, name, 0, 0)


def offset(request: Request) -> Iterator[Change]:
    if request.form.offset == "lightness":
        yield from _lightness_offset(request)
    elif (start := _current_number(request)) is not None:
        for amount in _sampled_amounts(request):
            end = round(start + request.direction * amount, 4)
            if _is_within(request.form, end) and (written := _written(end, request)):
                value = (request.form.write or "{}").replace("{}", written)
                yield Change(
                    value, request.direction, amount, format_number(start), format_number(end), (f"[{written}]",)
                )
                return


def shade(request: Request) -> Iterator[Change]:
    if (found := _current_colour(request)) is None:
        return
    place, old = found
    palette = palette_of(tuple(request.table.items()))
    for amount in request.whole_amounts():
        if moved := palette.move(old.rgb, request.direction * amount):
            start, end, rgb = moved
            value, written = _recoloured(place, rgb, old.alpha)
            named = end if old.alpha == 1 else f"{end}/{round(100 * old.alpha)}"
            yield Change(value, request.direction, amount, start, end, (named, f"[{written}]"))
            return


def text(request: Request) -> Iterator[Change]:
    old = request.target.text
    if old is None:
        return
    lengths = request.whole_amounts()
    if request.form.text == "delete":
        made = delete_text(old, lengths, request.rng)
    else:
        donors = [target.text for target in request.survey.targets if target.text]
        made = substitute_text(old, lengths, donors, request.rng)
    if made:
        yield Change(made[0], amount=made[1])


def element(request: Request) -> Iterator[Change]:
    yield Change("", arguments={"pick": request.rng.randrange(1_000)} if request.form.element == "replace" else {})


def attributes(request: Request) -> Iterator[Change]:
    given = (request.form.attributes or {}).items()
    yield Change("", arguments={"values": {name: value == "true" if name in FLAGS else value for name, value in given}})


def css(request: Request) -> Iterator[Change]:
    values = {
        name: request.target.facts.get(style_name(name, RESTING)) if value == RESTING else value
        for name, value in (request.form.css or {}).items()
    }
    if all(values.values()):  # only a target that is in a state has resting values
        yield Change("", arguments={"values": values})


Kinds = Mapping[str, Callable[[Request], Iterator[Change]]]
KINDS: Kinds = {kind.__name__: kind for kind in (step, swap, offset, shade, text, element, attributes, css)}
ORDERED = ("step", "offset", "shade", "plugin", "borrow")


def _sampled_amounts(request: Request) -> tuple[float, float]:
    """One from the tier's range, then the least, which may fit where that one does not."""
    low, high = request.amounts
    sampled = round(request.rng.uniform(low, high), 2 if request.form.offset in ("em", "number") else 0)
    return min(high, max(low, sampled)), low


def _is_within(form: Form, value: float) -> bool:
    return (form.min is None or value >= form.min) and (form.max is None or value <= form.max)


def _written(number: float, request: Request) -> str | None:
    unit = request.form.offset
    if unit == "percent":
        present = quantity(_bare_value(request))
        return format_number(present.number * number / 100) + present.unit if present and number > 0 else None
    if (unit, request.form.property) == ("em", "font-size"):  # where CSS's own em is the parent's size
        return format_number(number * _font_size(request.target)) + "px"
    return format_number(number) + ("" if unit == "number" else str(unit))


def _lightness_offset(request: Request) -> Iterator[Change]:
    """As with a shade, more is darker."""
    found = _current_colour(request)
    # A see-through colour would show only part of the amount.
    if found is None or found[1].alpha < 1:
        return
    place, old = found
    for amount in _sampled_amounts(request):
        moved = darkened(old.rgb, request.direction * amount)
        if moved and _is_within(request.form, moved[1]):
            start, end, rgb = moved
            value, written = _recoloured(place, rgb, 1)
            yield Change(value, request.direction, amount, f"{start:.0f}", f"{end:.0f}", (f"[{written}]",))
            return


def _current_colour(request: Request) -> tuple[re.Match[str], Colour] | None:
    """The colour to change, and its place in the computed value."""
    current = request.current
    found = list(COLOUR.finditer(current))
    if not found or (request.form.stop is None and found[0][0] != current):
        return None
    if request.form.stop and (current.count("gradient(") != 1 or "url(" in current):
        return None
    place = found[-1 if request.form.stop == "last" else 0]
    old = colour(place[0])
    # A faint colour takes most of its look from what is behind it, and a fade to nothing may not show at all.
    if old is None or any(stop is None or stop.alpha < 0.5 for stop in (colour(each[0]) for each in found)):
        return None
    return place, old


def _recoloured(place: re.Match[str], rgb: Rgb, alpha: float) -> tuple[str, str]:
    """The whole value with the new colour in it, and that colour alone."""
    written = (
        "#{:02x}{:02x}{:02x}".format(*rgb) if alpha == 1 else "rgba({},{},{},{})".format(*rgb, format_number(alpha))
    )
    return place.string[: place.start()] + written + place.string[place.end() :], written


def _to_step(request: Request, start: str, end: str, direction: int, amount: int) -> Change:
    value = request.table[end]
    class_values = ("" if end == BARE else end, f"[{value.replace(' ', '_')}]")
    return Change(value, direction, amount, start, end, class_values)


def _current_step(request: Request) -> str | None:
    """The step that the element is on. A number between two steps snaps to the nearest."""
    current, property = request.current, request.form.property or ""
    if current in UNSET and request.form.unset:
        return request.form.unset
    scale = {name: _as_computed(value, request) for name, value in request.table.items()}
    here = _as_computed(current, request)
    numbers = {name: number for name, number in scale.items() if number is not None}
    if here is None or len(numbers) < 2:
        computed = request.survey.computed
        return next((name for name, value in request.table.items() if computed[property, value] == current), None)
    nearest = min(numbers, key=lambda name: abs(numbers[name] - here))
    # Far past an end, or deep in a gap such as that from 24px to 9999px, "one step" would be a leap.
    gap = min(abs(number - numbers[nearest]) for name, number in numbers.items() if name != nearest)
    reach = gap if min(numbers.values()) <= here <= max(numbers.values()) else gap / 2
    return nearest if abs(numbers[nearest] - here) <= reach else None


def _as_computed(value: str, request: Request) -> float | None:
    """A lone number in the unit that the browser computes it in."""
    property = request.form.property
    if value in ("normal", "none"):
        return None if property == "line-height" else 0.0  # a normal line height depends on the font
    if (found := quantity(value)) is None:
        return None
    font_size = _font_size(request.target)
    factors = {"px": 1, "deg": 1, "turn": 360, "pt": 4 / 3, "em": font_size, "rem": request.survey.root_font_size}
    factors[""] = font_size if property == "line-height" else 1
    if property == "opacity":
        factors["%"] = 0.01
    return found.number * factors[found.unit] if found.unit in factors else None


def _bare_value(request: Request) -> str:
    """The computed value, less what `write` puts around the amount."""
    current = request.current
    if current not in UNSET and (pattern := request.form.read or request.form.write):
        found = re.fullmatch(re.escape(pattern).replace(r"\{\}", f"({NUMBER}[a-z]*)"), current)
        return found[1] if found else ""
    return current


def _current_number(request: Request) -> float | None:
    """The element's value in the offset's own unit."""
    number = _as_computed(_bare_value(request), request)
    if request.form.offset == "percent":
        return 100.0 if number and number > 0 else None
    per_em = request.form.offset == "em" or (request.form.offset, request.form.property) == ("number", "line-height")
    if number is None or not per_em:
        return number
    return number / size if (size := _font_size(request.target)) else None


def _font_size(target: Target) -> float:
    return float(target.style("font-size").removesuffix("px"))
