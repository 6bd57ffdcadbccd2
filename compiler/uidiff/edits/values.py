"""Numbers and colours in CSS values, and darker and lighter steps along a palette."""

import re
import warnings
from colorsys import rgb_to_hsv
from functools import cache
from typing import NamedTuple

import numpy as np
from tinycss2.color3 import parse_color

from uidiff.pixels.image import to_lab
from uidiff.spec.expr.conditions import NUMBER

UNSET = ("normal", "none", "auto")
_QUANTITY = re.compile(rf"({NUMBER})([a-z%]*)")
COLOUR = re.compile(r"rgba?\([^()]*\)")

Rgb = tuple[int, int, int]
# In CIELAB units. Further from the table than this, a step would change the hue more than the shade.
_FURTHEST_SNAP = 20
_FURTHEST_HUE = 12  # degrees; navy lies near violet in CIELAB, but not to the eye
# Snapping can use up part of a step; at least this much lightness must be left of each.
_MIN_LIGHTNESS = 1.5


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


def format_number(number: float) -> str:
    return f"{number + 0.0:.4f}".rstrip("0").rstrip(".")


@cache
def colour(value: str) -> Colour | None:
    parsed = parse_color(value)
    if parsed is None or isinstance(parsed, str):
        return None
    red, green, blue = (round(255 * channel) for channel in parsed[:3])
    return Colour((red, green, blue), parsed.alpha)


class Palette:
    def __init__(self, table: tuple[tuple[str, str], ...]) -> None:
        parsed = {name: found.rgb for name, value in table if (found := colour(value))}
        self._names, self._colours = list(parsed), list(parsed.values())
        self._lab = to_lab(self._colours) if parsed else np.empty((0, 3))

    def move(self, start: Rgb, shades: int) -> tuple[str, str, Rgb] | None:
        """The nearest step's name, then the name and colour of the one `shades` darker (lighter, if negative)."""
        if not self._names:
            return None
        lab = _lab_of(start)
        distances = np.linalg.norm(self._lab - lab, axis=1)
        nearest = int(distances.argmin())
        end = nearest + shades
        if distances[nearest] > _FURTHEST_SNAP or not 0 <= end < len(self._names):
            return None
        if _hue_gap(start, self._colours[nearest]) > _FURTHEST_HUE:
            return None
        same_hue = self._names[end].rpartition("-")[0] == self._names[nearest].rpartition("-")[0]
        if not same_hue or (lab[0] - self._lab[end][0]) / shades < _MIN_LIGHTNESS:
            return None
        return self._names[nearest], self._names[end], self._colours[end]


palette_of = cache(Palette)


@cache
def darkened(start: Rgb, amount: float) -> tuple[float, float, Rgb] | None:
    """The L* before and after, and the colour, with its hue and chroma kept. None if a screen cannot show it."""
    from skimage.color import lab2rgb  # slow to import

    lightness, *tint = _lab_of(start)
    wanted = np.array([lightness - amount, *tint])
    with warnings.catch_warnings(action="ignore"):  # of clipping, which is measured below
        red, green, blue = (round(255 * channel) for channel in lab2rgb(wanted))
    miss = np.array(_lab_of((red, green, blue))) - wanted
    # Clipping and rounding to 8 bits must leave the amount as stated, and far larger than any change of tint.
    if abs(miss[0]) > max(0.15, 0.05 * abs(amount)) or np.hypot(*miss[1:]) > max(0.5, 0.25 * abs(amount)):
        return None
    return lightness, lightness - amount, (red, green, blue)


def _hue_gap(first: Rgb, second: Rgb) -> float:
    """In degrees. Greys have no hue to speak of."""
    if all(max(rgb) - min(rgb) < 40 for rgb in (first, second)):
        return 0
    turn = abs(rgb_to_hsv(*first)[0] - rgb_to_hsv(*second)[0])
    return 360 * min(turn, 1 - turn)


@cache
def _lab_of(rgb: Rgb) -> tuple[float, ...]:
    return tuple(to_lab([rgb])[0])
