"""How a page is photographed, apart from the window's size."""

from typing import Literal

from pydantic import Field

from uidiff.spec.base import Model

LONGEST_SIDE = 16_000
"""In image pixels. Chromium draws no larger surface."""


class Capture(Model):
    scale: float = Field(default=1, ge=1, le=4)
    """Image pixels for each CSS pixel: 2 or 3 for a phone."""
    color_scheme: Literal["light", "dark", "either"] = "light"
    """What the page is told that its reader prefers. With `either`, each item is drawn in one of the two."""
    area: Literal["top", "scrolled", "page"] = "top"
    """The first screen; a screen at a seeded distance down the page; or the whole page."""
    max_height: int = Field(default=6_000, ge=100, le=LONGEST_SIDE)
    """With `area: page`, a longer page is cut off here, in CSS pixels."""
