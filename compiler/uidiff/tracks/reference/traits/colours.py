"""The traits that are read from pixels, and the distance between two colours."""

import colorsys
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ImageColor

from uidiff.pixels.image import delta_e, to_lab
from uidiff.tracks.reference.checks.subject import DESKTOP
from uidiff.tracks.reference.traits.forms import Seen
from uidiff.tracks.reference.traits.paint import Rgb, Surface

_TINTED, _STRONG, _BRIGHT = 48, 64, 96
"""How many levels the channels of such a colour span."""
_STEP, _HUE_BINS, _FEWEST_STRONG = 4, 36, 40


def colours(pixels: Rgb, cards: Sequence[Surface]) -> Iterator[Seen]:
    sample = pixels[::_STEP, ::_STEP].astype(np.int32)
    red, green, blue = np.moveaxis(sample, 2, 0)
    span = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    is_strong = span >= _STRONG
    is_open = np.ones(is_strong.shape, bool)
    for card in cards:
        left, top, right, bottom = (
            max(int(n // _STEP), 0) for n in (*card.rect[:2], card.rect.right, card.rect.bottom)
        )
        is_open[top:bottom, left:right] = False
    if (is_open & ~is_strong).any():
        ground, share = _commonest(sample[is_open & ~is_strong])
        yield Seen("ground", as_hex(ground), float(share * (is_open & ~is_strong).sum() / is_open.sum()))
    for least in (_BRIGHT, _STRONG):  # a bright button is the accent, sooner than a deep band behind it
        if (span >= least).sum() >= _FEWEST_STRONG:
            yield _accent(sample[span >= least])
            break
    yield Seen("lightness", round(float(np.median(to_lab(sample[::4, ::4])[..., 0]))))
    first = span[: DESKTOP.height // _STEP]
    arguable = float(((first >= _TINTED) & (first < _BRIGHT)).mean())
    yield Seen("vividness", round(float((first >= _STRONG).mean()), 3), arguable < 0.06)


def distance(trait: str, first: str, second: str) -> float:
    """Accents are compared by hue, since one accent comes in many shades."""
    if trait == "accent":
        return abs((hue_of(first) - hue_of(second) + 180) % 360 - 180)
    return float(delta_e([ImageColor.getrgb(first)], [ImageColor.getrgb(second)])[0])


def hue_of(colour: str) -> float:
    return 360 * colorsys.rgb_to_hsv(*ImageColor.getrgb(colour)[:3])[0]


def of_hue(hue: float, saturation: float = 0.78, value: float | None = None) -> str:
    value = value or (0.62 if 55 < hue % 360 < 195 else 0.82)  # greens glare at the same value
    return as_hex([255 * channel for channel in colorsys.hsv_to_rgb(hue % 360 / 360, saturation, value)])


def as_hex(rgb: ArrayLike) -> str:
    return "#" + "".join(f"{round(channel):02x}" for channel in np.asarray(rgb).tolist())


def _commonest(sample: NDArray[np.int32]) -> tuple[NDArray[np.int32], float]:
    """The commonest colour, and the share of the sample that is close to it."""
    bins = (sample >> 3) @ np.array([1024, 32, 1])
    alike = sample[bins == np.bincount(bins).argmax()]
    colour = np.median(alike[:: len(alike) // 500 + 1], axis=0).astype(np.int32)
    return colour, float((np.abs(sample[::7] - colour).max(axis=1) <= 12).mean())


def _accent(strong: NDArray[np.int32]) -> Seen:
    red, green, blue = strong.T
    hues = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    bins = (hues * _HUE_BINS / 360).astype(int) % _HUE_BINS
    counts = np.bincount(bins, minlength=_HUE_BINS)
    peak = int((2 * counts + np.roll(counts, 1) + np.roll(counts, -1)).argmax())
    away = np.abs((bins - peak + _HUE_BINS // 2) % _HUE_BINS - _HUE_BINS // 2)
    return Seen("accent", as_hex(_commonest(strong[away <= 1])[0]), float((away <= 2).mean()))
