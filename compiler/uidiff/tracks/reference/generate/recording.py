"""Records a reference: screenshots at rest, scrolled, hovered and clicked, and its traits, all in one load."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.core.files import Files
from uidiff.core.hashing import digest, rng_for
from uidiff.corpus.page import Page, WorkerContext
from uidiff.evaluate.steps.driver import take_control
from uidiff.pixels.image import decode, pixel_digest
from uidiff.tracks.reference.checks.page import DESKTOP, Signature, signature
from uidiff.tracks.reference.traits import interaction
from uidiff.tracks.reference.traits.appearance import Observation, at_rest, colours
from uidiff.tracks.reference.traits.catalogue import Readings
from uidiff.tracks.reference.traits.paint import SCRIPTS, PaintedPage, Rect
from uidiff.tracks.reference.traits.parts import Texts
from uidiff.tracks.reference.traits.scales import Scales
from uidiff.tracks.reference.traits.tour import Tour, capture

Theme = Mapping[str, Any]
"""What theme.js takes, or a generated design's `look` and `texts`. No keypoint is derived from it: the page is measured
afterwards, like any other."""

_CHOICES: Mapping[str, Sequence[object]] = {
    "dark": (False, False, False, True, True),
    "tint": (None, 25, 75, 95, 150, 195, 250, 300, 350),
    "side_bar": (None, None, None, None, "plain", "brand"),
    "width": (960, 960, 1280, 1280, 1760),
    "centred": (False, True),
    "face": ("Noto Serif", "Fraunces", "Bitter", "Inter", "Montserrat", "Outfit", "Geist Mono"),
    "weight": (300, 400, 800, 900),
    "size": (30, 36, 60, 72),
    "capitals": (False, False, False, True),
    "button_radius": (0, 9, 999),
    "outline": (False, False, True),
    "card_radius": (0, 2, 18, 26),
    "card_edge": ("flat", "outlined", "shadowed"),
    "card_padding": (12, 32),
    "hover": ("lift", "grow", "glow", "recolour"),
    "sticky": (False, True),
    "opening": ("dialog", "drawer", "toast"),
}

_THEME, _POINTER = (Path(__file__).with_name(name) for name in ("theme.js", "pointer.js"))
_SECONDS, _LEAST_SCROLL = 180, 100


def theme_for(page: Page) -> Theme:
    """It follows from the page alone, so its frames serve every task that uses the page."""
    rng = rng_for(0, "costume", page.id)
    return {name: rng.choice(options) for name, options in _CHOICES.items()}


class FrameInfo(NamedTuple):
    kind: str
    scroll_y: int
    note: str
    pixels: str
    """Their digest."""


@dataclass(frozen=True)
class RecordedPage:
    page: Page
    theme: Theme | None
    shots: Sequence[FrameInfo]
    blobs: Sequence[str]
    """One for each shot."""
    traits: Readings
    """Those that it shows clearly."""
    signature: Signature | None


class Recording(NamedTuple):
    """It is JSON, so that it can be cached."""

    shots: list[FrameInfo]
    observed: list[Observation]
    in_first_frame: list[Observation]
    """The colours of the first frame, images included. A reference has a colour trait only if the two agree."""
    signature: Signature | None

    def traits(self, scales: Scales) -> Readings:
        """Those that it shows clearly."""
        if self.signature is None:  # a generated design
            return {trait: reading for trait, reading, share in self.observed if share}
        return scales.clear(self.observed, self.in_first_frame)


def recorded_page(worker: WorkerContext, scales: Scales, page: Page, theme: Theme | None) -> RecordedPage:
    """From the cache, if any task has used the page. Raises PageSkipped."""
    key = digest(worker.environment, page.frozen.html, theme)
    if (known := worker.cache.get("recordings", key)) is None:
        recording, pngs = record(worker, page.frozen.html, page.frozen.assets, theme)
        known = {**recording._asdict(), "blobs": [worker.blobs.put(png, "png") for png in pngs]}
        worker.cache.put("recordings", key, known, known["blobs"])
    traits = Recording(*(known[name] for name in Recording._fields)).traits(scales)
    return RecordedPage(
        page, theme, [FrameInfo(*each) for each in known["shots"]], known["blobs"], traits, known["signature"]
    )


def record(
    worker: WorkerContext, html: str, assets: Iterable[str], theme: Theme | None
) -> tuple[Recording, list[bytes]]:
    """`html` and `assets` name the blobs of a frozen page."""
    site = {name: worker.blobs.get(name) for name in (html, *assets)}
    if theme and "texts" in theme:
        return _record_design(worker, site, html, theme["texts"])
    scheme = "dark" if theme and theme["dark"] else "light"
    with worker.live.visit(site, DESKTOP, seconds=_SECONDS, color_scheme=scheme) as visit:
        visit.open(html)
        visit.park_mouse()
        visit.install(*SCRIPTS, _THEME, _POINTER)
        if theme:
            visit.call("applyTheme", theme)
        paint, shots, pngs = PaintedPage(visit), list[FrameInfo](), list[bytes]()

        def take(kind: str, note: str) -> None:
            pngs.append(visit.screenshot(whole_page=False))
            shots.append(FrameInfo(kind, round(paint.call("scrolled")), note, pixel_digest(decode(pngs[-1]))))

        observed = [each for each in _observe(paint, take) if each and each.trait != "text"]
    first = list(colours(paint.shown[: DESKTOP.height], paint.cards))
    still = [png for shot, png in zip(shots, pngs, strict=True) if shot.kind in ("top", "scrolled")]
    return Recording(shots, observed, first, signature(still)), pngs


def _record_design(worker: WorkerContext, site: Files, html: str, texts: Texts) -> tuple[Recording, list[bytes]]:
    shots, pngs = list[FrameInfo](), list[bytes]()
    with worker.live.visit(site, DESKTOP, seconds=_SECONDS) as visit:
        take_control(visit)
        visit.open(html)
        visit.install(_POINTER)

        def take(kind: str, note: str, area: Rect, pointer: tuple[float, float] | None) -> None:
            if pointer:
                visit.call("showPointer", pointer[0], pointer[1] - visit.call("scrolled"))
            pngs.append(capture(visit, area))
            shots.append(FrameInfo(kind, round(area.y), note, pixel_digest(decode(pngs[-1]))))
            if pointer:
                visit.call("hidePointer")

        observed = list(Tour(visit, texts, take).observations())
    return Recording(shots, observed, [], None), pngs


def _observe(paint: PaintedPage, take: Callable[[str, str], None]) -> Iterator[Observation | None]:
    """A frame is taken only where the page responds."""
    yield from at_rest(paint)
    take("top", "The first screen.")
    if (distance := paint.call("scrollDown", DESKTOP.height)) >= _LEAST_SCROLL:
        take("scrolled", f"Scrolled down by {round(distance)} px.")
    paint.call("scrollDown", 0)
    yield interaction.menu_on_scroll(paint)
    if (hovered := interaction.hover(paint)) is None:
        return
    effect, button = hovered
    yield effect
    words = " ".join(run.text for run in button.runs)
    if effect.reading != "none":
        x, y = paint.call("middleOf", "boxes", button.number)
        paint.call("showPointer", x + button.rect.width / 4, y + 6)
        take("hovered", f"The pointer is on the button “{words}”.")
        paint.call("hidePointer")
    if opened := interaction.opening(paint, button):
        paint.visit.park_mouse()
        take("clicked", f"After a click on “{words}”.")
        yield opened
