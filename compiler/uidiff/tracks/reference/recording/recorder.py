"""Photographs a page at rest, scrolled, hovered and clicked, and reads its traits, all in one load."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.core.hashing import digest
from uidiff.corpus.page import Page, WorkerContext
from uidiff.pixels.image import decode, pixel_digest
from uidiff.tracks.reference.checks.palette import signature
from uidiff.tracks.reference.checks.subject import DESKTOP
from uidiff.tracks.reference.recording.costumes import Costume
from uidiff.tracks.reference.traits import responses
from uidiff.tracks.reference.traits.colours import colours
from uidiff.tracks.reference.traits.forms import Seen
from uidiff.tracks.reference.traits.grading import at_rest
from uidiff.tracks.reference.traits.paint import SCRIPTS, Paint

_COSTUME, _POINTER = (Path(__file__).with_name(name) for name in ("costume.js", "pointer.js"))
_SECONDS, _LEAST_SCROLL = 180, 100


class Shot(NamedTuple):
    kind: str
    scroll_y: int
    note: str
    pixels: str
    """Their digest."""


@dataclass(frozen=True)
class Recording:
    shots: Sequence[Shot]
    seen: Sequence[Seen]
    at_first_sight: Sequence[Seen]
    """The colours of the first frame, pictures and all. A reference has a colour trait only if the two agree."""
    signature: Mapping[str, Any]

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Recording":
        seen, first = ([Seen(*each) for each in value[key]] for key in ("seen", "at_first_sight"))
        return cls([Shot(*each) for each in value["shots"]], seen, first, value["signature"])


@dataclass(frozen=True)
class Recorded:
    page: Page
    costume: Costume | None
    recording: Recording
    frames: Sequence[str]
    """A blob for each shot."""


def recorded(worker: WorkerContext, page: Page, costume: Costume | None) -> Recorded:
    """From the cache, if any task has used the page. Raises PageSkipped."""
    key = digest(worker.environment, page.frozen.html, costume)
    if (known := worker.cache.get("recordings", key)) is None:
        recording, pngs = record(worker, page.frozen.html, page.frozen.assets, costume)
        known = {"recording": asdict(recording), "frames": [worker.blobs.put(png, "png") for png in pngs]}
        worker.cache.put("recordings", key, known, known["frames"])
    return Recorded(page, costume, Recording.from_json(known["recording"]), known["frames"])


def record(
    worker: WorkerContext, html: str, assets: Iterable[str], costume: Costume | None
) -> tuple[Recording, list[bytes]]:
    """`html` and `assets` name the blobs of a frozen page."""
    site = {name: worker.blobs.get(name) for name in (html, *assets)}
    scheme = "dark" if costume and costume["dark"] else "light"
    with worker.live.visit(site, DESKTOP, seconds=_SECONDS, color_scheme=scheme) as visit:
        visit.open(html)
        visit.park_mouse()
        visit.install(*SCRIPTS, _COSTUME, _POINTER)
        if costume:
            visit.call("dress", costume)
        camera = _Camera(Paint(visit))
        seen = camera.go_through()
    first = list(colours(camera.paint.shown[: DESKTOP.height], camera.paint.cards))
    still = [png for shot, png in zip(camera.shots, camera.pngs, strict=True) if shot.kind in ("top", "scrolled")]
    return Recording(
        camera.shots, [each for each in seen if each.trait != "text"], first, signature(still)
    ), camera.pngs


class _Camera:
    def __init__(self, paint: Paint) -> None:
        self.paint = paint
        self.shots: list[Shot] = []
        self.pngs: list[bytes] = []

    def go_through(self) -> list[Seen]:
        """A frame is taken only where the page responds."""
        paint = self.paint
        seen = at_rest(paint)
        self._take("top", "The first screen.")
        if (distance := paint.call("scrollDown", DESKTOP.height)) >= _LEAST_SCROLL:
            self._take("scrolled", f"Scrolled down by {round(distance)} px.")
        paint.call("scrollDown", 0)
        seen += filter(None, [responses.menu_on_scroll(paint)])
        if (hovered := responses.hover(paint)) is None:
            return seen
        effect, button = hovered
        words = " ".join(run.text for run in button.runs)
        if effect.reading != "none":
            x, y = paint.call("middleOf", "boxes", button.number)
            paint.call("showPointer", x + button.rect.width / 4, y + 6)
            self._take("hovered", f"The pointer is on the button “{words}”.")
            paint.call("hidePointer")
        if opened := responses.opening(paint, button):
            paint.visit.park_mouse()
            self._take("clicked", f"After a click on “{words}”.")
        return [*seen, *filter(None, [effect, opened])]

    def _take(self, kind: str, note: str) -> None:
        png = self.paint.visit.picture(whole_page=False)
        self.shots.append(Shot(kind, round(self.paint.call("scrolled")), note, pixel_digest(decode(png))))
        self.pngs.append(png)
