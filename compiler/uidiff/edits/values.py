"""Reading numbers and colours out of CSS values."""

import re
from functools import cache
from typing import NamedTuple

from tinycss2.color3 import parse_color

from uidiff.spec.expr.functions import NUMBER as NUMBER
from uidiff.spec.expr.functions import first_number as first_number

UNSET = ("normal", "none", "auto")
_QUANTITY = re.compile(rf"({NUMBER})([a-z%]*)")
COLOUR = re.compile(r"rgba?\([^()]*\)")


class Quantity(NamedTuple):
    number: float
    unit: str


class Colour(NamedTuple):
    rgb: tuple[int, int, int]
    alpha: float


@cache
def quantity(value: str) -> Quantity | None:
    """A lone number with its unit, or None for any other value."""
    found = _QUANTITY.fullmatch(value.strip().lower())
    return Quantity(float(found[1]), found[2]) if found else None


def spell(number: float) -> str:
    return f"{number + 0.0:.4f}".rstrip("0").rstrip(".")


@cache
def colour(value: str) -> Colour | None:
    parsed = parse_color(value)
    if parsed is None or isinstance(parsed, str):
        return None
    red, green, blue = (round(255 * channel) for channel in parsed[:3])
    return Colour((red, green, blue), parsed.alpha)
