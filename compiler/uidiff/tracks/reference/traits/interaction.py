"""The traits of interaction. Each acts on the page, and leaves it as a frame would show it."""

from collections.abc import Mapping
from typing import Any

from uidiff.core.viewport import Viewport
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.traits.appearance import Observation, menu_of
from uidiff.tracks.reference.traits.paint import PaintedPage, Rect, Surface, TextRun

_MOST_HOVERED = _MOST_CLICKED = 3
_LOW_WINDOW = Viewport(DESKTOP.width, 240)


def main_buttons(paint: PaintedPage) -> list[Surface]:
    """The most prominent first."""

    def prominence(button: Surface) -> tuple[bool, bool, float]:
        rect = button.rect
        return rect.bottom < DESKTOP.height, button.is_solid, rect.height * min(rect.width, 200)

    return sorted(paint.buttons, key=prominence, reverse=True)


def menu_on_scroll(paint: PaintedPage) -> Observation | None:
    if not (menu := menu_of(paint)):
        return None
    first = min(menu, key=lambda run: run.rect.y)
    is_long = paint.call("scrollDown", DESKTOP.height) > first.rect.bottom + 40
    if not is_long:  # a short page shows what its menu does only in a lower window
        paint.visit.resize(_LOW_WINDOW)
        paint.call("scrollDown", DESKTOP.height)
    stays = paint.call("isInWindow", first.number)
    if not is_long:
        paint.visit.resize(DESKTOP)
    paint.call("scrollDown", 0)
    return Observation("menu_on_scroll", "stays" if stays else "leaves", is_long)


def hover(paint: PaintedPage) -> tuple[Observation, Surface] | None:
    """The pointer stays on the first main button that responds."""
    buttons = main_buttons(paint)[:_MOST_HOVERED]
    for button in buttons:
        point = paint.call("middleOf", "boxes", button.number)
        paint.visit.park_mouse()
        before = paint.call("appearance", button.number)
        paint.visit.page.mouse.move(*point)
        if (effect := _effect(before, paint.call("appearance", button.number))) != "none":
            return Observation("hover", effect), button
    # No frame can show that nothing happens, so no task asks for it.
    return (Observation("hover", "none", 0), buttons[0]) if buttons else None


def opening(paint: PaintedPage, button: Surface | None, words: str | None = None) -> Observation | None:
    """Clicks the control with these words, or else `button`."""
    if words is None:
        return _opened_by(paint, "boxes", button.number) if button else None
    tries = (_opened_by(paint, "runs", run.number) for run in _named(paint, words.casefold())[:_MOST_CLICKED])
    return next(filter(None, tries), None)


def _named(paint: PaintedPage, words: str) -> list[TextRun]:
    """Those on buttons first, since a menu link or a heading may have the same words."""
    on_buttons = {run.number for button in paint.buttons for run in button.runs}
    named = [run for run in paint.runs if words in run.text.casefold() and len(run.text.strip()) < len(words) + 5]
    return sorted(named, key=lambda run: (run.number not in on_buttons, run.text.casefold().strip(" ?？") != words))


def _opened_by(paint: PaintedPage, among: str, number: int) -> Observation | None:
    if not (point := paint.call("middleOf", among, number)):
        return None
    paint.call("beforeClick")
    paint.visit.page.mouse.click(*point)
    edges = paint.call("opened")
    return Observation("opening", place) if edges and (place := place_of(Rect(*edges))) else None


def _effect(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """The strongest of several."""
    if after["width"] >= 1.025 * before["width"]:
        return "grow"
    if before["middle"][1] - after["middle"][1] >= 1.5:
        return "lift"
    if after["glow"] - before["glow"] >= 0.8:
        return "glow"
    change = max(abs(old - new) for old, new in zip(before["fill"], after["fill"], strict=True))
    return "recolour" if change >= 16 or before["wash"] != after["wash"] else "none"


def place_of(panel: Rect) -> str | None:
    width, height = DESKTOP
    if panel.height >= 0.8 * height and min(panel.x, width - panel.right) <= 40:
        return "drawer"
    if abs(panel.middle - width / 2) <= 0.1 * width and abs(panel.middle_y - height / 2) <= 0.28 * height:
        return "dialog"
    return "toast" if min(panel.y, height - panel.bottom) <= 140 and panel.height <= 0.35 * height else None
