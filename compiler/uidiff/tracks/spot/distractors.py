"""Differences that a model must ignore. They go into the second screenshot, in the same way whatever the label."""

import io
import math
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from uidiff.core.viewport import View
from uidiff.edits.editor import Editor
from uidiff.edits.model import Screenshot
from uidiff.pixels.image import Pixels, to_rgb
from uidiff.store.tables import Row

_SCRIPT = Path(__file__).with_name("distractors.js")
_MARGIN_COLOUR = (128, 128, 128)

Texts = list[tuple[str, list[list[float]]]]
"""Each text of a page, with the left, top, right and bottom of each of its lines, in CSS pixels."""


class Placement(NamedTuple):
    """Where the page lies in the second image, which keeps the size of the first. None of the page is cut off."""

    after_scale: float = 1.0
    after_x: int = 0
    after_y: int = 0

    @classmethod
    def sample(cls, shrink: float, offset: int, size: tuple[int, int], rng: Random) -> "Placement":
        """Each is at least half of what is allowed, so that it is never next to nothing."""
        x, y = (min(rng.randint(math.ceil(offset / 2), offset), side // 4) for side in size)
        scale = min(1 - shrink * rng.uniform(0.5, 1), 1 - x / size[0], 1 - y / size[1])
        return cls(math.floor(1000 * scale) / 1000, x, y)

    @classmethod
    def of(cls, item: Row) -> "Placement":
        return cls(*(item[name] for name in cls._fields)) if item.get("after_scale") else cls()

    def apply(self, shot: Screenshot) -> Screenshot:
        if self == Placement():
            return shot
        page = Image.fromarray(to_rgb(shot.pixels))
        image = Image.new("RGB", page.size, _MARGIN_COLOUR)
        image.paste(page.resize(self._scaled(page.size), Image.Resampling.LANCZOS), (self.after_x, self.after_y))
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
        return Screenshot(png.getvalue())

    def undo(self, image: Image.Image) -> Image.Image:
        width, height = self._scaled(image.size)
        page = (self.after_x, self.after_y, self.after_x + width, self.after_y + height)
        return image.crop(page).resize(image.size, Image.Resampling.LANCZOS)

    def _scaled(self, size: tuple[int, int]) -> tuple[int, int]:
        return round(size[0] * self.after_scale), round(size[1] * self.after_scale)


def texts_of(editor: Editor) -> Texts:
    editor.tab.install(_SCRIPT)
    return [(text, lines) for text, lines in editor.tab.call("texts")]


def reworded(editor: Editor, share: float, rng: Random) -> str:
    """The loaded page's HTML with other words. The page must be loaded again afterwards.

    It is not told of the edits: if their texts kept their words, that would point to them.
    """
    editor.tab.install(_SCRIPT)
    return str(editor.tab.call("reworded", share, rng.getrandbits(32)))


def check_rewording(view: View, plain: tuple[Texts, Pixels], other: tuple[Texts, Pixels]) -> tuple[int, str | None]:
    """How many texts differ between two loads, and what is wrong if that is not all that differs."""
    if len(plain[0]) != len(other[0]):
        return 0, "the other words add or remove a text"
    changed = plain[1] != other[1]
    if not changed.any():
        return 0, "no text in view took other words of the same width"
    differing = [old[1] + new[1] for old, new in zip(plain[0], other[0], strict=True) if old[0] != new[0]]
    for line in (line for lines in differing for line in lines):
        left, top, right, bottom = (max(0, round(side * view.scale)) for side in line)
        changed[top:bottom, left:right] = False
    stray = int(np.count_nonzero(changed))
    return len(differing), f"the other words change {stray:,} pixels outside their own lines" if stray else None
