"""The traits of a page at rest: layout, typography, components and colours."""

import colorsys
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ImageColor

from uidiff.pixels.image import delta_e, to_lab
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.traits.catalogue import Reading
from uidiff.tracks.reference.traits.paint import NARROWEST_CARD, PaintedPage, Rect, Rgb, Surface, TextRun

_LATIN, _HAN = re.compile("[A-Za-z]"), re.compile("[\u4e00-\u9fff]")
_MENU_ZONE, _BAND, _LEAST_HEADING_PX = 220, 60, 22
_HAN_STROKES = 1.1
"""At one weight, Chinese strokes are this much thinner than Latin stems."""

_TINTED, _STRONG, _BRIGHT = 48, 64, 96
"""How many levels the channels of such a colour span."""
_STEP, _HUE_BINS, _FEWEST_STRONG = 4, 36, 40


class Observation(NamedTuple):
    trait: str
    reading: Reading
    share: float = 1
    """How much of the page agrees. It decides whether a reference shows the trait clearly."""


def at_rest(paint: PaintedPage) -> list[Observation]:
    text = Observation("text", " ".join(run.text for run in paint.runs))
    return [*layout(paint), *_typography(paint), *components(paint), text, *colours(paint.bare, paint.cards)]


def menu_of(paint: PaintedPage) -> list[TextRun]:
    """The words in a side bar, or else the longest row of short labels near the top."""
    if paint.side_bar:
        return list(paint.side_bar.runs)
    near_top = [run for run in paint.runs if run.rect.y < _MENU_ZONE and len(run.text) <= 30]
    rows = ([each for each in near_top if abs(each.rect.middle_y - run.rect.middle_y) <= 10] for run in near_top)
    row = max(rows, key=len, default=[])
    return row if len(row) >= 3 else []


def layout(paint: PaintedPage) -> Iterator[Observation]:
    if menu_of(paint):
        # A column of links beside the content looks like a side menu, though it is no bar.
        yield Observation("navigation", "side" if paint.side_bar else "top", not _has_side_column(paint))
    edge = paint.side_bar.rect.right if paint.side_bar else 0
    if heading := _heading(paint):
        lines = defaultdict(list)
        for line in (line for run in heading for line in run.lines):
            lines[round(line.bottom)].append(line)
        offsets = [(edge + DESKTOP.width) / 2 - Rect.round(parts).middle for parts in lines.values()]
        offset = max(offsets, key=abs)
        if offset > -50:  # one on the right is in neither class
            starts_far_left = min(run.rect.x for run in heading) - edge < 0.3 * (DESKTOP.width - edge)
            # One that is centred in a left column could be called either.
            is_left = starts_far_left and not heading[0].is_centred
            yield Observation("heading_offset", round(abs(offset)), abs(offset) < 50 or is_left)
    if widths := _band_widths(paint, edge, heading[0].rect.y if heading else _MENU_ZONE):
        yield Observation("content_width", round(widths[len(widths) * 4 // 5]))
    across = _rows(card.rect for card in paint.cards)
    if (most := max(across, default=0)) >= 2:
        # A reader may count a row of images, or of texts with no boxes, as cards too.
        rivals = [*across, *_rows(paint.tiles), *_unboxed_rows(paint, edge)]
        yield Observation("columns", most, most <= 4 and all(n == most for n in rivals))


def _typography(paint: PaintedPage) -> Iterator[Observation]:
    if not (heading := _heading(paint)):
        return
    main, text = max(heading, key=lambda run: len(run.text)), "".join(run.text for run in heading)
    is_latin = len(_LATIN.findall(text)) > 2 * len(_HAN.findall(text))
    yield Observation("heading_size", round(main.size, 1))
    glyph = paint.call("letterforms", main.number, "T" if is_latin else "丨")
    if is_latin or _HAN.search(text):
        yield Observation("heading_stroke", round(glyph["stem"] * (1 if is_latin else _HAN_STROKES), 3))
    if is_latin:
        yield Observation(
            "heading_face", "mono" if glyph["even"] else "serif" if glyph["foot"] > glyph["stem"] + 0.04 else "sans"
        )
        yield Observation("heading_case", "capitals" if text.isupper() else "mixed")


def components(paint: PaintedPage) -> Iterator[Observation]:
    if buttons := paint.buttons:
        yield _typical("button_roundness", [round(2 * each.radius / each.rect.height, 2) for each in buttons], 0.15)
        areas = [min(each.rect.width, 200) * each.rect.height for each in buttons]
        solid = sum(area for area, each in zip(areas, buttons, strict=True) if each.is_solid)
        yield Observation("button_fill", round(solid / sum(areas), 2))
    if cards := paint.cards:
        tiles = sum(_rows(paint.tiles))  # they pass for cards, and say nothing for these
        yield _typical("card_radius", [round(card.radius) for card in cards], 2, tiles)
        ((edge, count),) = Counter(card.edge for card in cards).most_common(1)
        yield Observation("card_edge", edge, count / (len(cards) + tiles))
        gaps = [(card.text_rect, card.rect) for card in cards]
        room = [min(text.x - card.x, card.right - text.right, card.bottom - text.bottom + 3) for text, card in gaps]
        yield _typical("card_padding", [round(each) for each in room], 5, tiles)


def _typical(trait: str, values: Sequence[float], spread: float, doubtful: int = 0) -> Observation:
    middle = median_low(values)
    return Observation(trait, middle, sum(abs(value - middle) <= spread for value in values) / (len(values) + doubtful))


def _rows(rects: Iterable[Rect]) -> list[int]:
    """The length of each row of equal boxes."""
    across = Counter((round(rect.y / 8), round(rect.width / 8)) for rect in rects)
    return [length for length in across.values() if length >= 2]


def _unboxed_rows(paint: PaintedPage, left: float) -> Iterator[int]:
    """The length of each row of three or more like texts that stand as far apart as cards, and on none."""
    rows = defaultdict(list)
    for run in paint.runs:
        if run.rect.y >= _MENU_ZONE and run.rect.x >= left and not paint.is_on_card(run.rect):
            rows[round(run.rect.y), run.size].append(run.rect.middle if run.is_centred else run.rect.x)
    for places in rows.values():
        if len(places) >= 3 and all(b - a >= NARROWEST_CARD for a, b in pairwise(sorted(places))):
            yield len(places)


def _heading(paint: PaintedPage) -> list[TextRun]:
    """The largest words on the first screen, with the runs that continue them. A large figure is no heading."""
    first = [run for run in paint.runs if run.rect.y < DESKTOP.height - run.size]
    large = (run for run in first if run.size >= _LEAST_HEADING_PX)
    worded = [run for run in large if len(_HAN.findall(run.text)) + sum(map(str.isalpha, run.text)) >= 4]
    if not worded:
        return []
    lead = max(worded, key=lambda run: (run.size, -run.rect.y))
    heading = [lead]
    for run in first:
        rect = Rect.round([each.rect for each in heading])
        reach = run.size / 2
        touches = run.rect.y <= rect.bottom + reach and run.rect.bottom >= rect.y - reach
        if run is not lead and run.size == lead.size and touches and run.rect.x <= rect.right + 2 * reach:
            heading.append(run)
    return heading


def _band_widths(paint: PaintedPage, left: float, top: float) -> list[float]:
    """How far the content spans in each strip of the page from `top` down, in ascending order."""
    bands = defaultdict(list)
    for rect in [*(run.rect for run in paint.runs), *(card.rect for card in paint.cards)]:
        if rect.x >= left and rect.bottom > top:
            for band in range(int(max(rect.y, top) // _BAND), int(min(rect.bottom, len(paint.shown)) // _BAND) + 1):
                bands[band].append(rect)
    return sorted(Rect.round(rects).width for rects in bands.values())


def _has_side_column(paint: PaintedPage) -> bool:
    if paint.side_bar or not (heading := _heading(paint)):
        return False
    short = (run for run in paint.runs if len(run.text) <= 24 and run.rect.y < DESKTOP.height)
    beside = Counter(round(run.rect.x / 4) for run in short if run.rect.right < heading[0].rect.x - 20)
    return max(beside.values(), default=0) >= 5


def colours(pixels: Rgb, cards: Sequence[Surface]) -> Iterator[Observation]:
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
        background, share = _most_common(sample[is_open & ~is_strong])
        yield Observation("ground", as_hex(background), float(share * (is_open & ~is_strong).sum() / is_open.sum()))
    for least in (_BRIGHT, _STRONG):  # a bright button is the accent, rather than a dark band behind it
        if (span >= least).sum() >= _FEWEST_STRONG:
            yield _accent(sample[span >= least])
            break
    yield Observation("lightness", round(float(np.median(to_lab(sample[::4, ::4])[..., 0]))))
    first = span[: DESKTOP.height // _STEP]
    arguable = float(((first >= _TINTED) & (first < _BRIGHT)).mean())
    yield Observation("vividness", round(float((first >= _STRONG).mean()), 3), arguable < 0.06)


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


def _most_common(sample: NDArray[np.int32]) -> tuple[NDArray[np.int32], float]:
    """The commonest colour, and the share of the sample that is close to it."""
    bins = (sample >> 3) @ np.array([1024, 32, 1])
    alike = sample[bins == np.bincount(bins).argmax()]
    colour = np.median(alike[:: len(alike) // 500 + 1], axis=0).astype(np.int32)
    return colour, float((np.abs(sample[::7] - colour).max(axis=1) <= 12).mean())


def _accent(strong: NDArray[np.int32]) -> Observation:
    red, green, blue = strong.T
    hues = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    bins = (hues * _HUE_BINS / 360).astype(int) % _HUE_BINS
    counts = np.bincount(bins, minlength=_HUE_BINS)
    peak = int((2 * counts + np.roll(counts, 1) + np.roll(counts, -1)).argmax())
    away = np.abs((bins - peak + _HUE_BINS // 2) % _HUE_BINS - _HUE_BINS // 2)
    return Observation("accent", as_hex(_most_common(strong[away <= 1])[0]), float((away <= 2).mean()))
