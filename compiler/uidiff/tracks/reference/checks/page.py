"""An answer's page in the browser, and its palette signature."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from uidiff.browser.live import LiveBrowser, Visit
from uidiff.browser.tab import SEEING
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.evaluate.steps.driver import open_when_ready, take_control
from uidiff.pixels.image import Pixels, decode
from uidiff.tracks.reference.item import Task

_SHRUNK, _BINS, _GREY = (192, 2304), 12, 0.12
Signature = Mapping[str, Any]
DESKTOP, MOBILE = Viewport(1920, 1080), Viewport(390, 844)
MEASURED_WIDTHS = (
    DESKTOP, Viewport(1280, 720), Viewport(1024, 768), Viewport(768, 1024), Viewport(414, 896), MOBILE,
    Viewport(375, 667),
)  # fmt: skip
MEASURED_HEIGHT = 2 * DESKTOP.height
"""How far down the frames of a reference reach."""
SCRIPTS = (*SEEING, *map(Path(__file__).with_name, ("facts.js", "fixtures.js", "published.js")))
_SECONDS, _LATE_MILLISECONDS, LEAST_LETTERS = 90, 1_500, 10

Facts = Mapping[str, Any]


@lru_cache(maxsize=32)  # a task's references are read again for each of its answers
def _shrunk(frame: bytes) -> Image.Image:
    pixels = decode(frame)
    small = Image.frombytes("RGB", pixels.shape[::-1], pixels.tobytes(), "raw", "RGBX").convert("HSV")
    small.thumbnail(_SHRUNK)  # after the conversion, as in RefCraft: the other order gives other hues
    return small


def signature(frames: Sequence[bytes]) -> dict[str, Any]:
    """From screenshots: for an answer, those of its top, middle and bottom."""
    hues, values, saturations, greys = np.zeros(_BINS), [], [], []
    for frame in frames:
        hue, saturation, value = (np.asarray(_shrunk(frame), np.float32) / 255).reshape(-1, 3).T
        hues += np.bincount((hue * _BINS).astype(int).clip(max=_BINS - 1), saturation * value, _BINS)
        values.append(np.median(value))
        saturations.append(saturation.mean())
        greys.append((saturation < _GREY).mean())
    means = {
        name: round(float(np.mean(each)), 4) for name, each in (("v", values), ("s", saturations), ("gray", greys))
    }
    return {"hue": [round(float(each), 4) for each in hues / (hues.sum() or 1)], **means, "n_frames": len(frames)}


def with_fresh_signatures(task: Task, frames: Mapping[str, bytes]) -> Task:
    """An answer's palette is comparable only with one that was read the same way, which a stored build's may not be."""
    if task.is_imported or not any(each.probe and each.probe.endswith("_ref") for each in task.keypoints):
        return task
    still = [each for each in task.frames if each.kind in ("top", "scrolled")]
    references = [
        replace(each, signature=signature([frames[frame.path] for frame in still if frame.label == each.label]))
        for each in task.references
    ]
    return replace(task, references=references)


def distance(first: Signature, second: Signature) -> float:
    """From 0 to 1. As in the published formula, a page with no hue at all is 0.35 from itself."""
    shared = sum(map(min, first["hue"], second["hue"]))
    value, saturation = abs(first["v"] - second["v"]) / 0.35, abs(first["s"] - second["s"]) / 0.30
    return round(float(0.50 * min(1, value) + 0.35 * max(0, 1 - shared) + 0.15 * min(1, saturation)), 4)


def call(visit: Visit, function: str, *arguments: object) -> Any:
    visit.install(*SCRIPTS)
    return visit.call(function, *arguments)


def load(visit: Visit) -> None:
    open_when_ready(visit, _LATE_MILLISECONDS)


def three_screens(visit: Visit) -> Iterator[bytes]:
    """The top, middle and bottom, from which a palette is read."""
    for share in (0, 0.5, 1) if visit.height() > DESKTOP.height else (0,):
        call(visit, "scrollToShare", share)
        yield visit.screenshot(whole_page=False)


def first_screen(png: bytes) -> Pixels:
    return decode(png)[: DESKTOP.height]


def _has_text(snapshot: Snapshot) -> bool:
    return sum(len(word.text) for word in snapshot.words) >= LEAST_LETTERS


class AnswerPage:
    """The page is one file, so nothing beside it is served."""

    def __init__(self, live: LiveBrowser, html: bytes, then: Callable[[Visit, Snapshot], None] | None = None) -> None:
        """Raises PageSkipped if the page cannot be rendered. If it shows text, `then` may use its first load."""
        self.html = html
        self._live, self._site = live, {"index.html": html}
        self.fault: PageSkipped | None = None
        """What stopped `then`."""
        is_read = False
        try:
            with self.opened() as visit:
                self._facts: dict[Viewport, Facts] = {DESKTOP: call(visit, "facts")}
                self.errors, self.external = list(visit.errors), set(visit.external)
                top = take_snapshot(visit, whole_page=bool(then), most=MEASURED_HEIGHT)
                self.screenshot = top.png
                """Its first screen, or for `then` its first two."""
                self.shows_text = _has_text(top) or _has_text(take_snapshot(visit))
                is_read = True
                if then and self.shows_text:
                    then(visit, top if _has_text(top) else take_snapshot(visit, most=MEASURED_HEIGHT))
        except PageSkipped as fault:
            if not is_read:
                raise
            self.fault = fault

    @contextmanager
    def opened(
        self, viewport: Viewport = DESKTOP, *, for_steps: bool = False, whole_page: bool = True
    ) -> Iterator[Visit]:
        """A fresh load. With `whole_page`, it has been scrolled past whatever fades in."""
        with self._live.visit(self._site, viewport, seconds=_SECONDS) as visit:
            if for_steps:
                take_control(visit)
                visit.open()
            else:
                load(visit)
            visit.rest(whole_page=whole_page)
            yield visit

    def facts(self, viewport: Viewport = DESKTOP) -> Facts:
        if viewport not in self._facts:
            with self.opened(viewport) as visit:
                self._facts[viewport] = call(visit, "facts")
        return self._facts[viewport]

    @cached_property
    def signature(self) -> Signature:
        """Without bitmaps that fill a window, or a pasted reference would have its palette."""
        with self.opened() as visit:
            call(visit, "hideBackdrops")
            return signature(list(three_screens(visit)))
