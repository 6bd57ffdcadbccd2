"""The checks as RefCraft defines them, for its own tasks. What is not here is the same in both forms."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from PIL import Image

from uidiff.core.viewport import Viewport
from uidiff.tracks.reference.checks.page import (
    DESKTOP,
    MEASURED_WIDTHS,
    MOBILE,
    AnswerPage,
    Facts,
    Signature,
    call,
    signature,
    three_screens,
)
from uidiff.tracks.reference.checks.probes import (
    MOST_CONTROLS,
    Blocked,
    Decision,
    Probes,
    contrast,
    known_fixture,
    listed_viewports,
    viewport_of,
)
from uidiff.tracks.reference.item import OWN_FORM, Keypoint, Task

_EMPTY_WORDS = re.compile("no |none|nothing|empty|not found|暂无|尚无|没有|空空|无数据|无结果|未找到", re.IGNORECASE)
_ADDRESS = re.compile(rb"https?:(?!//www\.w3\.org/)")


@dataclass(frozen=True)
class PublishedProbes(Probes):
    checks: Sequence[Mapping[str, Any]] = ()
    """The parameters of all the task's checks. The page is measured at each width that any of them names."""
    _known: dict[Viewport, Facts] = field(default_factory=dict)

    def self_contained(self, max_external: int = 0) -> Decision:
        if len(self.answer.external) <= max_external and _ADDRESS.search(self.answer.html):
            self._clicks(None, enough=MOST_CONTROLS)  # what a click asks for counts too
        return super().self_contained(max_external)

    def no_overflow_with_data(
        self, fixture: str = "long_string_80ch", viewports: Sequence[Any] = (), tol: float = 8, row: str = ""
    ) -> Decision:
        added = max(each["added"] for each in self._with_fixture(fixture, viewports))
        return added <= tol, f"{fixture} adds {added} px of sideways scrolling, and {tol:g} are allowed."

    def empty_state_present(self, fixture: str = "zero_rows", row: str = "") -> Decision:
        for each in self._with_fixture(fixture, ()):
            if said := [text for text in each["after"] if text not in each["before"] or _EMPTY_WORDS.search(text)]:
                return True, f"With no rows it says: {said[0][:80]}"
        return False, "With no rows it says nothing new."

    def palette_follows_ref(self, ref: str, others: Sequence[str] = (), margin: float = 0.10) -> Decision:
        known = [each for each in others if each in self.signatures and each != ref]
        return super().palette_follows_ref(ref, known, margin)

    def dom_changes_on_click(
        self, selector: str | None = None, min_changed: int = 1, min_ratio: float | None = None
    ) -> Decision:
        changed, count = self._clicks(selector, min_changed if min_ratio is None else MOST_CONTROLS)
        passed = count > 0 and (changed >= min_changed if min_ratio is None else changed / count >= min_ratio)
        return passed, f"{changed} of {count} controls change the page."

    def no_horizontal_overflow(self, viewports: Sequence[Any] = (), tol: float = 2) -> Decision:
        windows = self._windows(viewports) or self._measured
        overflow, width = max((self._facts(each)["overflow"], each.width) for each in windows)
        return overflow <= tol, f"At most it scrolls {overflow} px sideways, at {width} px."

    def contrast_ratio(self, min: float = 4.5, scope: str = "body_text", viewport: Any = None) -> Decision:
        texts, letters = self._facts(viewport)["texts"], Counter[int]()
        long = [text for text in texts if len(text["text"]) >= 8]
        for text in long:
            letters[round(text["size"])] += len(text["text"])
        plain = [text for text in long if not text["on_image"]]
        if not plain or 2 * sum(text["on_image"] for text in texts) > len(texts):
            raise Blocked("The page has no text of 8 characters or more, or most texts lie on images.")
        body = [text for text in plain if scope == "body_text" and round(text["size"]) == letters.most_common(1)[0][0]]
        worst, *_ = sorted(round(contrast(text["colour"], text["background"]), 2) for text in body or plain)
        return worst >= min, f"The worst contrast is {worst:.2f}, and {min:g} is needed."

    def tap_target_min(self, min_px: float = 44, viewport: Any = None) -> Decision:
        return super().tap_target_min(min_px, viewport or self._measured[0])

    @cached_property
    def _measured(self) -> list[Viewport]:
        """From the narrowest."""
        named = [each.get(key) or () for each in self.checks for key in ("viewport", "viewports")]
        return sorted({DESKTOP, MOBILE}.union(*map(self._windows, named)))

    def _window(self, viewport: Any) -> Viewport:
        """A named width is used exactly."""
        if isinstance(viewport, int):
            return Viewport(min(max(viewport, 100), 9_999), dict(MEASURED_WIDTHS).get(viewport, 720))
        return viewport if isinstance(viewport, Viewport) else viewport_of(viewport)

    def _windows(self, named: Any) -> list[Viewport]:
        return list(map(self._window, listed_viewports(named)))

    def _facts(self, viewport: Any = None) -> Facts:
        if (window := self._window(viewport)) not in self._known:
            with self.answer.opened(window, whole_page=False) as visit:
                self._known[window] = call(visit, "publishedFacts")
        return self._known[window]

    @cached_property
    def _signature(self) -> Signature:
        """From JPEG screenshots, with every image shown."""
        with self.answer.opened(whole_page=False) as visit:
            call(visit, "publishedFacts")
            return signature(list(map(_as_jpeg, three_screens(visit))))

    def _median(self, values: Sequence[float]) -> float:
        return sorted(values)[round((len(values) - 1) / 2)]

    def _colours(self, facts: Facts, scope: str) -> list[tuple[Sequence[int], float]]:
        boxes = [box for box in facts["boxes"] if box["area"] >= 16]
        if key := {"primary_bg": "fill", "body_text": "ink"}.get(scope):
            return [(box[key], box["area"]) for box in boxes if box[key]]
        return [(box["accent"], 1) for box in boxes if box["accent"] and max(box["accent"]) - min(box["accent"]) > 18]

    def _with_fixture(self, name: str, viewports: Sequence[Any]) -> list[Facts]:
        """Fixtures are tried only at the widest and the narrowest width, each on a fresh load."""
        wanted, results = self._windows(viewports), []
        for window in (DESKTOP, self._measured[0]):
            if not wanted or window in wanted:
                with self.answer.opened(window, whole_page=False) as visit:
                    results.append(call(visit, "publishedFixture", known_fixture(name)))
        if not any(results):
            raise Blocked("The page has no repeated list at the widths where fixtures are tried.")
        return list(filter(None, results))

    def _clicks(self, selector: str | None, enough: int) -> tuple[int, int]:
        """How many of the first controls change the page, each on a fresh load, and how many there are."""
        changed, count, number = 0, 1, 0
        while number < count and changed < max(enough, 1):
            with self.answer.opened(whole_page=False) as visit:
                before = call(visit, "publishedState")
                if (found := call(visit, "publishedClick", selector, number)) is None:
                    raise Blocked(f"The check's selector does not parse: {selector}")
                count, number = min(found, MOST_CONTROLS), number + 1
                if count:
                    visit.page.wait_for_timeout(700)
                    changed += call(visit, "publishedState") != before
                self.answer.external.update(visit.external)
        return changed, count


def probes_for(answer: AnswerPage, task: Task, keypoints: Sequence[Keypoint]) -> Iterator[tuple[Keypoint, Probes]]:
    """Each keypoint that has a check, with the form of the checks that applies to it."""
    signatures = {each.label: each.signature for each in task.references if each.signature}
    own = Probes(answer, signatures)
    published = PublishedProbes(answer, signatures, [each.parameters for each in keypoints])
    for each in keypoints:
        if each.probe:
            yield each, published if task.is_imported and OWN_FORM not in each.parameters else own


def _as_jpeg(png: bytes) -> bytes:
    with Image.open(io.BytesIO(png)) as image:
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=80)
    return jpeg.getvalue()
