"""An answer's page, and what has been read off it so far."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from uidiff.browser.live import LiveBrowser, Visit
from uidiff.browser.tab import SEEING
from uidiff.core.viewport import Viewport
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.evaluate.steps.driver import open_when_ready, take_control
from uidiff.tracks.reference.checks.palette import Signature, signature

DESKTOP, MOBILE = Viewport(1920, 1080), Viewport(390, 844)
MEASURED_WIDTHS = (
    DESKTOP, Viewport(1280, 720), Viewport(1024, 768), Viewport(768, 1024), Viewport(414, 896), MOBILE,
    Viewport(375, 667),
)  # fmt: skip
SCRIPTS = (*SEEING, *map(Path(__file__).with_name, ("facts.js", "fixtures.js", "published.js")))
_SECONDS, _LATE_MILLISECONDS, LEAST_LETTERS = 90, 1_500, 10

Facts = Mapping[str, Any]


def call(visit: Visit, function: str, *arguments: object) -> Any:
    visit.install(*SCRIPTS)
    return visit.call(function, *arguments)


def load(visit: Visit) -> None:
    open_when_ready(visit, _LATE_MILLISECONDS)


def three_screens(visit: Visit) -> Iterator[bytes]:
    """The top, middle and bottom, from which a palette is read."""
    for share in (0, 0.5, 1) if visit.height() > DESKTOP.height else (0,):
        call(visit, "scrollToShare", share)
        yield visit.picture(whole_page=False)


def _has_text(snapshot: Snapshot) -> bool:
    return sum(len(word.text) for word in snapshot.words) >= LEAST_LETTERS


class Subject:
    """The page is one file, so nothing beside it is served."""

    def __init__(self, live: LiveBrowser, html: bytes) -> None:
        """Raises PageSkipped if the page cannot be drawn."""
        self.html = html
        self._live, self._site = live, {"index.html": html}
        with self.opened() as visit:
            self._facts: dict[Viewport, Facts] = {DESKTOP: call(visit, "facts")}
            self.errors, self.external = list(visit.errors), set(visit.external)
            first = take_snapshot(visit, whole_page=False)
            self.picture = first.png
            """Its first screen."""
            self.shows_text = _has_text(first) or _has_text(take_snapshot(visit))
        self._signature: Signature | None = None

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

    @property
    def signature(self) -> Signature:
        """Without bitmaps that fill a window, or a pasted reference would have its palette."""
        if self._signature is None:
            with self.opened() as visit:
                call(visit, "hideBackdrops")
                self._signature = signature(list(three_screens(visit)))
        return self._signature
