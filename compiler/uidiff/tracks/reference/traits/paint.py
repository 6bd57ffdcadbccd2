"""The text, buttons and cards on a page's first two screens, identified by how they are painted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from uidiff.browser.live import Visit
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.pixels.image import decode, to_rgb
from uidiff.tracks.reference.checks.page import DESKTOP, MEASURED_HEIGHT
from uidiff.tracks.reference.checks.page import SCRIPTS as CHECK_SCRIPTS

SCRIPTS = (*CHECK_SCRIPTS, *map(Path(__file__).with_name, ("paint.js", "interaction.js")))
_LEGIBLE_CONTRAST, _LEGIBLE_PX = 40, 9
_TINT, _LINE, _SOLID = 4, 12, 60
"""Levels by which a fill, a border or shadow, and a solid fill stand out."""
NARROWEST_CARD = 150

Rgb = NDArray[np.uint8]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> float:
        return self.x + self.width / 2

    @property
    def middle_y(self) -> float:
        return self.y + self.height / 2

    @property
    def has_card_size(self) -> bool:
        return NARROWEST_CARD <= self.width <= 0.97 * DESKTOP.width and self.height >= 70

    @classmethod
    def round(cls, rects: Sequence["Rect"]) -> "Rect":
        left, top = min(each.x for each in rects), min(each.y for each in rects)
        return cls(left, top, max(each.right for each in rects) - left, max(each.bottom for each in rects) - top)


@dataclass(frozen=True)
class TextRun:
    number: int
    text: str
    size: float
    lines: Sequence[Rect]
    is_centred: bool
    """In its own box."""

    @cached_property
    def rect(self) -> Rect:
        return Rect.round(self.lines)


@dataclass(frozen=True)
class Surface:
    """A box that stands out from what is behind it, and has legible text on it."""

    number: int
    rect: Rect
    runs: Sequence[TextRun]
    radius: float
    is_solid: bool
    edge: str
    """flat, outlined or shadowed."""

    @cached_property
    def text_rect(self) -> Rect:
        return Rect.round([run.rect for run in self.runs])

    @property
    def is_button(self) -> bool:
        """One short line, in the middle of a small box."""
        rect, words = self.rect, self.text_rect
        is_short = sum(len(run.text) for run in self.runs) <= 32 and words.height < 2.2 * self.runs[0].size + 24
        is_centred = (
            abs(words.middle - rect.middle) <= 18 and abs(2 * (words.y - rect.y) + words.height - rect.height) < 9
        )
        is_sized = 28 <= rect.height <= 80 and 1.2 * rect.height <= rect.width <= 1400
        return is_sized and is_short and is_centred and (self.is_solid or self.edge != "flat")

    @property
    def is_side_bar(self) -> bool:
        rect = self.rect
        is_at_edge = rect.x <= 32 and rect.y <= 120
        return is_at_edge and 140 <= rect.width <= 440 and rect.height >= 0.8 * DESKTOP.height and len(self.runs) >= 3

    @property
    def is_card(self) -> bool:
        is_band = self.rect.right >= DESKTOP.width - 2 or self.rect.x <= 2
        return self.rect.has_card_size and len(self.runs) >= 2 and not (is_band or self.is_side_bar or self.is_button)


class PaintedPage:
    """Measures a page that has just loaded at 1920x1080, and leaves it unchanged."""

    def __init__(self, visit: Visit, snapshot: Snapshot | None = None) -> None:
        """`snapshot` is of the two screens, and the last that was taken."""
        self.visit = visit
        snapshot = snapshot or take_snapshot(visit, most=MEASURED_HEIGHT)
        self.shown: Rgb = to_rgb(snapshot.pixels)
        legible = [n for word, places in snapshot.sources.items() if word.contrast >= _LEGIBLE_CONTRAST for n in places]
        found = self.call("painted", MEASURED_HEIGHT, legible)
        runs = (
            TextRun(n, run["text"], run["size"], [Rect(*line) for line in run["lines"]], run["centred"])
            for n, run in enumerate(found["runs"])
        )
        self.runs = [run for run in runs if run.size >= _LEGIBLE_PX]
        by_number = {run.number: run for run in self.runs}
        self.surfaces = [each for box in found["boxes"] if (each := _surface(box, by_number, self.shown))]
        self.buttons = [each for each in self.surfaces if each.is_button]
        self.cards = [each for each in self.surfaces if each.is_card]
        images = (Rect(box.x, box.y, box.width, box.height) for box in snapshot.pictures)
        self.tiles = [each for each in images if each.has_card_size and not self.is_on_card(each)]
        """Images that a reader may mistake for cards."""
        self.side_bar = next((each for each in self.surfaces if each.is_side_bar), None)
        self.bare = to_rgb(decode(visit.capture())) if self.call("hidePictures") else self.shown
        """Colours are read from this, so that a pasted image earns nothing."""
        self.call("showPictures")

    def is_on_card(self, rect: Rect) -> bool:
        cards = (card.rect for card in self.cards)
        return any(card.x <= rect.middle <= card.right and card.y <= rect.middle_y <= card.bottom for card in cards)

    def call(self, function: str, *arguments: object) -> Any:
        self.visit.install(*SCRIPTS)
        return self.visit.call(function, *arguments)


def _surface(box: Mapping[str, Any], runs: Mapping[int, TextRun], pixels: Rgb) -> Surface | None:
    rect, own = Rect(*box["edges"]), [runs[n] for n in box["runs"] if n in runs]
    if not own:
        return None

    def colour_at(*points: tuple[float, float]) -> NDArray[np.float64]:
        given = np.array(points).astype(int)
        places = np.clip(given, 0, (pixels.shape[1] - 1, pixels.shape[0] - 1))
        if (on_page := (places == given).all(axis=1)).any():
            places = places[on_page]
        return np.asarray(np.median(pixels[places[:, 1], places[:, 0]], axis=0))

    level = rect.y + min(rect.height, DESKTOP.height) / 2
    behind = colour_at((rect.middle, rect.y - 3), (rect.x - 4, level), (rect.right + 4, level))
    inside = colour_at((rect.middle, rect.y + 4), (rect.x + 5, level), (rect.right - 6, level))

    def strength(rgba: Sequence[float], over: NDArray[np.float64]) -> float:
        return float(np.abs(np.array(rgba[:3]) - over).max() * rgba[3])

    fill = float(np.abs(inside - behind).max()) if box["filled"] else 0
    shadows = [each["reach"] for each in box["shadows"] if strength(each["colour"], behind) >= _LINE]
    is_outlined = bool(box["border"]) and strength(box["border"], inside) >= _LINE
    edge = "shadowed" if max(shadows, default=0) >= 4 else "outlined" if is_outlined or shadows else "flat"
    found = Surface(box["index"], rect, own, min(box["radius"], rect.height / 2), fill >= _SOLID, edge)
    is_ruled_off = found.is_side_bar and bool(box["divider"]) and strength(box["divider"], inside) >= _LINE
    return found if fill >= _TINT or edge != "flat" or is_ruled_off else None
