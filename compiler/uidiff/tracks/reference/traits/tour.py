"""One pass through a page's states and widths. It reads the fine traits of references and answers alike."""

import base64
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.driver import StepFailed, take_control
from uidiff.evaluate.steps.runner import run_steps
from uidiff.pixels.image import decode, to_lab, to_rgb
from uidiff.spec.models import LONGEST_SIDE
from uidiff.spec.steps import Step
from uidiff.tracks.reference.checks.page import DESKTOP, MOBILE, call
from uidiff.tracks.reference.traits.appearance import Observation
from uidiff.tracks.reference.traits.interaction import place_of
from uidiff.tracks.reference.traits.paint import Rect, Rgb
from uidiff.tracks.reference.traits.parts import Parts, Texts, at_rest, commonest, is_underlined, over, when_narrow

DEVICES = {"tablet": Viewport(1024, 1366), "phone": MOBILE}
HIDDEN_AT_FIRST = ("answer", "error", "help_")
"""The beginnings of the names of parts that show only after an action."""
_BAD_ADDRESS = "robin@"
_DIMMEST_PAGE = 120

Take = Callable[[str, str, Rect, tuple[float, float] | None], None]
"""Takes a frame: its kind, its note, its area of the page, and where the pointer is, if that matters."""


def capture(visit: Visit, area: Rect) -> bytes:
    """An area of the page, as PNG."""
    clip = dict(zip(("x", "y", "width", "height"), map(round, area), strict=True)) | {"scale": 1}
    reply = visit.session.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True, "clip": clip})
    return base64.b64decode(reply["data"])


def _grown(rect: Rect, across: float, down: float) -> Rect:
    left, top = max(rect.x - across, 0), max(rect.y - down, 0)
    return Rect(round(left), round(top), min(rect.right + across, DESKTOP.width) - left, rect.bottom + down - top)


@dataclass(frozen=True)
class Tour:
    """The page has just loaded in the desktop window, with its timers held for steps."""

    visit: Visit
    texts: Texts
    take: Take = lambda *_: None

    def observations(self) -> Iterator[Observation]:
        self._do(do="wait", value=1_500)
        self.visit.park_mouse()
        self.visit.rest()
        rest = self._parts()
        self.visit.call("hidePictures")  # so that a pasted screenshot lends no colour
        pixels = self._pixels(Rect(0, 0, DESKTOP.width, min(rest.height, LONGEST_SIDE)))
        self.visit.call("showPictures")
        rest.drop_unpainted(pixels)
        yield from (Observation(f"{name}_part", "shown") for name in rest)
        yield from at_rest(rest, pixels)
        self._take_sections(rest)
        yield from self._narrow(rest)
        for stop in (self._button, self._card, self._scrolling, self._questions, self._form, self._panel):
            yield from stop(rest, pixels)

    def _do(self, **step: object) -> bool:
        return run_steps(self.visit, [Step.model_validate(step)], {}).passed

    def _settle(self) -> None:
        """Lets the page react to input that no step sent. It hears of scrolling only in its next frame."""
        driver = take_control(self.visit)
        with suppress(StepFailed):  # what it shows afterwards is read all the same
            driver.call("stir", True)
            driver.call("wait", 0)

    def _scroll_to(self, top: float) -> float:
        scrolled: float = self.visit.call("scrollDown", top)
        self._settle()
        return scrolled

    def _parts(self, *only: str) -> Parts:
        return Parts(self.visit, self.texts, only)

    def _pixels(self, area: Rect) -> Rgb:
        return to_rgb(decode(capture(self.visit, area)))

    def _point_at(self, rect: Rect) -> tuple[float, float]:
        """Brings it to the middle of the window, and moves the pointer there. Gives the place on the page."""
        scrolled = self._scroll_to(max(rect.middle_y - DESKTOP.height * 0.6, 0))
        self.visit.page.mouse.move(rect.middle, rect.middle_y - scrolled)
        self._settle()
        return rect.right - 16, rect.bottom - 12

    def _take_sections(self, rest: Parts) -> None:
        """They overlap, so that every gap lies whole in one of them."""
        if grid := rest.together("subheading", "card5"):
            bottom = grid.rect.bottom
            spans = ((0, grid.rect.y + 160), (grid.rect.y - 160, bottom + 100), (bottom - 100, rest.height))
            for kind, (top, end) in zip(("top", "scrolled", "scrolled"), spans, strict=True):
                note = f"The page at rest in a window 1920 px wide, from {round(top)} px to {round(end)} px down."
                self.take(kind, note, Rect(0, top, DESKTOP.width, end - top), None)

    def _narrow(self, rest: Parts) -> Iterator[Observation]:
        for device, window in DEVICES.items():
            self._do(do="resize", value=str(window))
            parts = self._parts()
            for name in parts.keys() - rest.keys():
                del parts[name]
            yield from when_narrow(parts, device)
            yield Observation(f"{device}_overflow", call(self.visit, "overflow"))
            if cards := parts.cards:
                area = Rect(0, 0, window.width, cards[0].bottom + 120)
                self.take("narrow", f"The top of the page in a window {window.width} px wide.", area, None)
        self._do(do="resize", value=str(DESKTOP))

    def _button(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if not (before := rest.together("primary")):
            return
        pointer = self._point_at(before.rect)
        if after := self._parts("primary").together("primary"):
            self.take("hovered", "The pointer is on the main button.", _grown(before.rect, 260, 90), pointer)
            yield from _moved("button_hover", before.rect, after.rect)
            x, y, width, height = map(round, before.rect)
            old, behind = commonest(pixels[y : y + height, x : x + width]), pixels[y + height // 2, max(x - 30, 0)]
            new = commonest(self._pixels(after.rect))
            change = float(np.diff(to_lab([old, new])[:, 0])[0])
            shade = "same" if abs(change) < 3 else "lighter" if change > 0 else "darker"
            yield Observation("button_hover_shade", "hollow" if np.abs(new - behind).max() < 24 else shade)

    def _card(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if not ((card := rest.get("card1")) and (title := rest.get("card1_title"))):
            return
        # Its corner, where nothing has a hover effect of its own.
        pointer = self._point_at(Rect(card.rect.right - 30, card.rect.y + 24, 16, 16))
        now = self._parts("card1_title")
        if (after := now.get("card1")) and (new := now.get("card1_title")):
            self.take("hovered", "The pointer is on the second card.", _grown(card.rect, 240, 60), pointer)
            yield from _moved("card_hover", card.rect, after.rect)
            area = _grown(new.rect, 0, 12)
            is_lined = is_underlined(self._pixels(area), new, 9, area[:2])
            is_recoloured = np.abs(np.subtract(new.colour[:3], title.colour[:3])).max() >= 16
            yield Observation(
                "card_hover_title", "underlined" if is_lined else "recoloured" if is_recoloured else "same"
            )
        self.visit.park_mouse()

    def _scrolling(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if "link0" not in rest:
            return
        seen = []
        self._scroll_to(0)
        for way, stops in {"down to 900 px": (450, 900), "back up to 700 px": (800, 700)}.items():
            for top in stops:  # a script may tell the direction from two positions
                self._scroll_to(top)
            now = self._parts("link0")
            seen.append("link0" in now and now["link0"].rect.middle_y > now.scrolled)
            self.take(
                "scrolled",
                f"The top of the window, after scrolling {way}.",
                Rect(0, now.scrolled, DESKTOP.width, 260),
                None,
            )
        yield Observation("header_scrolling", "stays" if all(seen) else "returns" if seen[1] else "leaves")

    def _questions(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if "question0" not in rest:
            return
        yield Observation("questions_start", "first open" if "answer0" in rest else "all closed")
        for n, ordinal in ((1, "second"), (2, "third")):
            if not (question := self._parts("question", "answer").get(f"question{n}")):
                return
            self._point_at(question.lines[0])
            self.visit.page.mouse.down()
            self.visit.page.mouse.up()
            self._settle()
            now = self._parts("question", "answer")
            if f"answer{n}" not in now:
                return
            if listed := now.together("questions", "question0", "question2", f"answer{n}"):
                self.take("clicked", f"After a click on the {ordinal} question.", _grown(listed.rect, 60, 50), None)
        yield Observation("questions_opening", "several" if "answer1" in now else "one")

    def _form(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if (
            not (form := self._parts("label", "submit", "error")).keys() >= {"label", "field", "submit"}
            or "label" not in rest
        ):
            return
        field, area = (
            form["field"],
            _grown(Rect.round([form[each].outer.rect for each in ("field", "submit")]), 60, 110),
        )
        self._point_at(field.rect)
        self.visit.page.mouse.down()
        self.visit.page.mouse.up()
        self.visit.park_mouse()
        self._settle()
        self.visit.call("hideCaret")
        self.take("clicked", "After a click in the field.", area, None)
        if box := self._parts("label", "submit", "error").get("field", field).box:
            yield Observation("focus_look", "glow" if box["shadow"] == "soft" else "ring" if box["ring"] else "line")
            yield Observation("focus_reach", box["ring"])
        stages: dict[str, tuple[str, dict[str, object]]] = {
            "typing": (
                f"After typing “{_BAD_ADDRESS}”.",
                {"do": "fill", "label": self.texts["label"], "value": _BAD_ADDRESS},
            ),
            "leaving": ("After leaving the field with Tab.", {"do": "press", "value": "Tab"}),
            "submitting": ("After a click on the form's button.", {"do": "click", "name": self.texts["submit"]}),
        }
        first = "the start" if "error" in form else None
        for stage, (note, step) in stages.items():
            self._do(**step)
            self.visit.park_mouse()
            self._settle()
            now = self._parts("label", "submit", "error")
            first = first or (stage if "error" in now else None)
            self.take("typed", note, area, None)
        if first and (error := now.get("error")) and (field := now.get("field", field)).box:
            yield Observation("error_timing", first)
            yield Observation("error_place", "above" if error.rect.y < field.rect.y else "below")
            yield Observation("error_colour", over(error.colour, commonest(self._pixels(error.rect))))

    def _panel(self, rest: Parts, pixels: Rgb) -> Iterator[Observation]:
        if not (button := rest.together("help")):
            return
        self._scroll_to(0)
        self.visit.call("beforeClick")
        self.visit.page.mouse.click(button.rect.middle, button.rect.middle_y)
        self.visit.park_mouse()
        self._settle()
        if "help_text" not in self._parts("help_text") or not (edges := self.visit.call("opened")):
            return
        panel, window = Rect(*edges), Rect(0, 0, *DESKTOP)
        self.take("clicked", f"The window after a click on “{self.texts['help']}”.", window, None)
        side = "" if abs(panel.middle - window.middle) < 200 else " on the left" if panel.x < 200 else " on the right"
        yield Observation("panel_place", f"{place_of(panel) or 'popover'}{side}")
        yield Observation("panel_width", round(panel.width))
        x, y = 24 if panel.x > 200 else DESKTOP.width - 24, DESKTOP.height // 2
        old, new = int(pixels[min(y, len(pixels) - 1), x].max()), int(self._pixels(Rect(x, y, 2, 2))[0, 0].max())
        yield Observation("panel_dimming", round(1 - new / max(old, 1), 2), old >= _DIMMEST_PAGE)
        self.visit.page.mouse.click(x, y)
        self._settle()
        self.take("clicked", "After a further click, at the pointer.", window, (x, y))
        yield Observation("panel_outside", "stays" if "help_text" in self._parts("help_text") else "closes")


def _moved(name: str, before: Rect, after: Rect) -> Iterator[Observation]:
    yield Observation(f"{name}_lift", round(before.middle_y - after.middle_y, 1))
    yield Observation(f"{name}_growth", round(after.width / before.width, 3))
