"""Checks a frozen page against the live page's pixels, exactly."""

import numpy as np
from PIL import Image

from uidiff.browser.stage import Stage
from uidiff.browser.tab import SERIALISER, Tab
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.pixels.image import Pixels, decode, to_rgb

_CAPTURES = 5
_ROUND_TRIPS = 3
_BLOCK = 8  # pixels a side
_SMOOTHING = 16  # levels by which it can move the mean of a block


class Differs(PageSkipped):
    """Rendering noise can cause this, so it is worth freezing the page again."""


def steady_pixels(tab: Tab) -> Pixels:
    """The screen, once two captures in a row agree."""
    last = tab.capture()
    for _ in range(_CAPTURES):
        last, before = tab.capture(), last
        if last == before:
            return decode(last)
    raise Differs("never still", "the screen keeps changing after its animations were stopped")


def show_stable(stage: Stage, html: str, viewport: Viewport) -> tuple[str, Tab]:
    """Show a page, in the spelling that parsing and serialising leave as it is."""
    for _ in range(_ROUND_TRIPS):
        tab = stage.show(html, viewport)
        tab.install(SERIALISER)
        html, shown = tab.call("serialise"), html
        if html == shown:
            return html, tab
    raise PageSkipped("unstable markup", "the document changes each time it is saved and opened")


def require_same(live: Pixels, tab: Tab) -> None:
    if np.array_equal(live, decode(tab.capture())):
        return
    _refuse(live != steady_pixels(tab))


def require_same_but_smoothing(untouched: Pixels, flattened: Pixels) -> None:
    means = [np.asarray(Image.fromarray(to_rgb(each)).reduce(_BLOCK), dtype=int) for each in (untouched, flattened)]
    far = np.abs(means[0] - means[1]).max(axis=2) > _SMOOTHING
    _refuse((untouched != flattened) & far.repeat(_BLOCK, 0).repeat(_BLOCK, 1)[: len(untouched), : untouched.shape[1]])


def _refuse(differing: np.ndarray) -> None:
    rows, columns = np.nonzero(differing)
    if rows.size:
        box = f"x {columns.min()}-{columns.max()}, y {rows.min()}-{rows.max()}"
        raise Differs("differs when frozen", f"{rows.size} pixels differ from the live page, within {box}")
