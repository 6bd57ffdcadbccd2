"""The checks themselves. Each takes its parameters by their published names, and raises Blocked without evidence."""

import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from PIL import ImageColor

from uidiff.browser.chromium import BrowserFault
from uidiff.browser.live import Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.pixels.image import to_lab
from uidiff.tracks.reference.checks.page import (
    DESKTOP,
    MEASURED_WIDTHS,
    MOBILE,
    AnswerPage,
    Facts,
    Signature,
    call,
    distance,
)

PASS, FAIL, BLOCKED = "pass", "fail", "blocked"
_FIXTURES = ("zero_rows", "many_rows_300", "long_string_80ch", "cjk_emoji")
_EMPTY_WORDS = re.compile(
    r"\b(no (\w+ ){0,2}(results?|items?|data|matches|entries|records|found|yet)"
    r"|nothing (here|found|yet|to show|matches)|is empty)\b|暂无|没有找到|无结果|空空如也|为空",
    re.IGNORECASE,
)
MOST_CONTROLS, _NEAR_WIDTH_PX, _TOP_COLOURS, _LEAST_CHROMA = 6, 64, 8, 30

Decision = tuple[bool, str]


class Blocked(Exception):
    """There is no evidence either way."""


class ProbeResult(NamedTuple):
    status: str
    why: str
    is_transient: bool = False
    """The browser hung or crashed, as it may on a busy machine."""


@dataclass(frozen=True)
class Probes:
    answer: AnswerPage
    signatures: Mapping[str, Signature]
    """Of the references, by label."""

    def self_contained(self, max_external: int = 0) -> Decision:
        asked = sorted(self.answer.external)
        return len(asked) <= max_external, f"It asks for {len(asked)} outside addresses. {' '.join(asked[:2])}"

    def no_js_errors(self, max_allowed: int = 0) -> Decision:
        errors = self.answer.errors
        return len(errors) <= max_allowed, f"It throws {len(errors)} uncaught errors. {' '.join(errors[:1])}"

    def no_overflow_with_data(
        self, fixture: str = "long_string_80ch", viewports: Sequence[Any] = (), tol: float = 8, row: str = ""
    ) -> Decision:
        with self.answer.opened() as visit:
            before = _overflows(visit, viewports)
            visit.resize(DESKTOP)
            if not call(visit, "applyFixture", known_fixture(fixture), row):
                raise Blocked("The page has no repeated list.")
            added = max(new - before[width] for width, new in _overflows(visit, viewports).items())
        return added <= tol, f"{fixture} adds {added} px of sideways scrolling, and {tol:g} are allowed."

    def palette_follows_ref(self, ref: str, others: Sequence[str] = (), margin: float = 0.10) -> Decision:
        own = self._distance(ref)
        if not others:
            return own <= 0.5, f"Its palette is {own} from {ref}'s, and 0.5 is allowed."
        nearest = min(map(self._distance, others))
        return own + margin < nearest, f"Its palette is {own} from {ref}'s, and {nearest} from the nearest other."

    def palette_delta_e(self, target: str, tol: float = 15, scope: str = "accent", viewport: Any = None) -> Decision:
        weights: dict[tuple[int, ...], float] = defaultdict(float)
        for colour, weight in self._colours(self._facts(viewport), scope):
            weights[tuple(colour)] += weight
        if not weights:
            raise Blocked(f"The page has no {scope} colour.")
        top = sorted(weights, key=weights.__getitem__, reverse=True)[:_TOP_COLOURS]
        gap = float(np.linalg.norm(to_lab(top) - to_lab([ImageColor.getrgb(target)[:3]]), axis=-1).min())
        return gap <= tol, f"The nearest {scope} colour is {gap:.1f} from {target}, and {tol:g} is allowed."

    def palette_unlike_ref(self, ref: str, min_dist: float = 0.5) -> Decision:
        own = self._distance(ref)
        return own >= min_dist, f"Its palette is {own} from {ref}'s, and {min_dist:g} is needed."

    def min_font_size(self, min_px: float = 14, viewport: Any = None) -> Decision:
        sizes = [text["size"] for text in self._facts(viewport)["texts"] if len(text["text"]) >= 8]
        if not sizes:
            raise Blocked("The page has no text of 8 characters or more.")
        size = self._median(sizes)
        return size >= min_px, f"The median text is {size:g} px, and {min_px:g} are needed."

    def dom_changes_on_click(
        self, selector: str | None = None, min_changed: int = 1, min_ratio: float | None = None
    ) -> Decision:
        count, changed = MOST_CONTROLS, 0
        for number in range(MOST_CONTROLS):
            with self.answer.opened() as visit:
                count = min(call(visit, "countClickable", selector), MOST_CONTROLS)
                if point := call(visit, "watchClick", selector, number):
                    visit.page.mouse.click(*point)
                    changed += call(visit, "clickChangedPage")
            if count and changed >= max(min_changed, (min_ratio or 0) * count):
                return True, f"{changed} of the first {number + 1} controls change the page."
            if number + 1 >= count:
                break
        return False, f"{changed} of {count} controls change the page."

    def no_horizontal_overflow(self, viewports: Sequence[Any] = (), tol: float = 2) -> Decision:
        with self.answer.opened() as visit:
            overflows = _overflows(visit, viewports)
        width = max(overflows, key=overflows.__getitem__)
        return overflows[width] <= tol, f"At most it scrolls {overflows[width]} px sideways, at {width} px."

    def contrast_ratio(self, min: float = 4.5, scope: str = "body_text", viewport: Any = None) -> Decision:
        texts, letters = self._facts(viewport)["texts"], Counter[float]()
        for text in texts:
            letters[text["size"]] += len(text["text"])
        if not texts or 2 * sum(len(text["text"]) for text in texts if text["on_image"]) > letters.total():
            raise Blocked("The page has no text, or most of it lies on images.")
        sizes = {"body_text": [letters.most_common(1)[0][0]], "any_text": list(letters)}[scope]
        plain = [text for text in texts if text["size"] in sizes and not text["on_image"]]
        if not (ratios := sorted(contrast(text["colour"], text["background"]) for text in plain)):
            raise Blocked("All the body text lies on images.")
        return ratios[0] >= min, f"The worst contrast is {ratios[0]:.2f}, and {min:g} is needed."

    def tap_target_min(self, min_px: float = 44, viewport: Any = None) -> Decision:
        if not (sides := self._facts(viewport or MEASURED_WIDTHS[-1])["controls"]):
            raise Blocked("The page has no controls.")
        side = self._median(sides)
        return side >= min_px, f"The median control is {side:.0f} px, and {min_px:g} are needed."

    def no_hover_only_affordance(self, max_allowed: int = 0, viewport: Any = None) -> Decision:
        count = self._facts(viewport)["hover_only"]
        return count <= max_allowed, f"{count} elements show only under the pointer."

    def empty_state_present(self, fixture: str = "zero_rows", row: str = "") -> Decision:
        with self.answer.opened() as visit:
            before = set(call(visit, "shownWords"))
            has_list = call(visit, "applyFixture", known_fixture(fixture), row)
            after = call(visit, "shownWords")
        standing = [] if row else list(filter(_EMPTY_WORDS.search, after))
        if said := [text for text in after if has_list and text not in before] or standing:
            return True, f"With no rows it says: {said[0][:80]}"
        if not has_list:
            raise Blocked("The page has no repeated list.")
        return False, "With no rows it says nothing new."

    def token_consistency(
        self,
        max_font_families: int = 3,
        max_font_sizes: int = 12,
        max_radius: int = 4,
        max_shadow: int = 4,
        viewport: Any = None,
    ) -> Decision:
        facts = self._facts(viewport)
        limits = (
            ("font families", facts.get("fonts", facts["texts"]), "family", max_font_families),
            ("font sizes", facts.get("fonts", facts["texts"]), "size", max_font_sizes),
            ("radii", facts["boxes"], "radius", max_radius),
            ("shadows", facts["boxes"], "shadow", max_shadow),
        )
        counts = [(name, len({each[key] for each in found} - {None}), most) for name, found, key, most in limits]
        said = ", ".join(f"{count} {name} of {most}" for name, count, most in counts)
        return all(count <= most for _, count, most in counts), f"It uses {said}."

    def content_fits_fold(self, viewport: Any = None, tol: float = 1.15) -> Decision:
        screens = self._facts(viewport)["height"] / self._window(viewport).height
        return screens <= tol, f"It is {screens:.2f} screens long, and {tol:g} are allowed."

    def anchors_resolve(self, scope: str = "page", min_links: int = 2, max_broken: int = 0) -> Decision:
        is_anywhere = {"page": True, "nav": False}[scope]
        links = [link for link in self._facts()["anchors"] if is_anywhere or link["in_nav"]]
        broken = sum(not link["resolves"] for link in links)
        return len(links) >= min_links and broken <= max_broken, f"{broken} of {len(links)} # links lead nowhere."

    def _distance(self, label: str) -> float:
        if label not in self.signatures:
            raise Blocked(f"Reference {label} has no palette on record.")
        return distance(self._signature, self.signatures[label])

    @property
    def _signature(self) -> Signature:
        return self.answer.signature

    def _window(self, viewport: Any) -> Viewport:
        return viewport_of(viewport)

    def _facts(self, viewport: Any = None) -> Facts:
        return self.answer.facts(self._window(viewport))

    def _median(self, values: Sequence[float]) -> float:
        return median(values)

    def _colours(self, facts: Facts, scope: str) -> list[tuple[Sequence[int], float]]:
        """Each use of a colour, with its weight."""
        fills = [(box["fill"], box["area"]) for box in facts["boxes"] if box["fill"]]
        text_colours = [(text["colour"], len(text["text"])) for text in facts["texts"]]
        strokes = [(box["border"], 4 * box["area"] ** 0.5) for box in facts["boxes"] if box["border"]]
        painted = [*fills, *strokes, *((colour, 100 * letters) for colour, letters in text_colours)]
        accents = [each for each in painted if max(each[0]) - min(each[0]) >= _LEAST_CHROMA]
        return {"accent": accents, "primary_bg": fills, "body_text": text_colours}[scope]


PROBES: Mapping[str, Callable[..., Decision]] = {
    name: probe for name, probe in vars(Probes).items() if inspect.isfunction(probe) and not name.startswith("_")
}


def parameters_of(probe: str) -> list[str]:
    return list(inspect.signature(PROBES[probe]).parameters)[1:] if probe in PROBES else []


def run_probe(probes: Probes, name: str, parameters: Mapping[str, Any]) -> ProbeResult:
    if name not in PROBES:
        return ProbeResult(BLOCKED, f"There is no check named {name}.")
    given = {key: value for key, value in parameters.items() if key in parameters_of(name) and value is not None}
    try:
        passed, why = getattr(probes, name)(**given)
    except (Blocked, PageSkipped) as blocked:
        return ProbeResult(BLOCKED, str(blocked), is_transient=isinstance(blocked, BrowserFault))
    except (TypeError, ValueError, LookupError) as error:
        return ProbeResult(BLOCKED, f"The check's parameters are wrong ({type(error).__name__}: {error}).")
    return ProbeResult(PASS if passed else FAIL, why.strip())


def viewport_of(named: Any) -> Viewport:
    """A name, a width, WIDTHxHEIGHT or a pair. A measured width that is near enough is used instead."""
    if named is None:
        return DESKTOP
    if isinstance(named, str) and named.lower() in ("desktop", "mobile"):
        return DESKTOP if named.lower() == "desktop" else MOBILE
    width = int(re.findall(r"\d+", str(named["width"] if isinstance(named, Mapping) else named))[0])
    nearest = min(MEASURED_WIDTHS, key=lambda each: abs(each.width - width))
    return nearest if abs(nearest.width - width) <= _NEAR_WIDTH_PX else Viewport(min(max(width, 100), 9_999), 720)


def listed_viewports(named: Any) -> Sequence[Any]:
    return named if isinstance(named, list | tuple) else [named]


def _overflows(visit: Visit, named: Sequence[Any]) -> dict[int, int]:
    """How far the page scrolls sideways, by width."""
    overflows = {}
    for each in list(map(viewport_of, listed_viewports(named))) or MEASURED_WIDTHS:
        visit.resize(each)
        visit.rest()  # a layout may animate to its new width
        overflows[each.width] = call(visit, "overflow")
    return overflows


def known_fixture(name: str) -> str:
    if name not in _FIXTURES:
        raise Blocked(f"There is no fixture named {name}.")
    return name


def contrast(first: Sequence[int], second: Sequence[int]) -> float:
    channels = np.array([first, second]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ (0.2126, 0.7152, 0.0722))
    return float((lighter + 0.05) / (darker + 0.05))
