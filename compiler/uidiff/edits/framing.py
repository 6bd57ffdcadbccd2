"""Samples the view in which one item shows its page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from uidiff.core.hashing import Seed, fraction_for, rng_for
from uidiff.core.viewport import View, Viewport
from uidiff.corpus.page import Frozen, WorkerContext
from uidiff.spec.models import LONGEST_SIDE, Capture


@dataclass(frozen=True)
class Framing:
    """What is settled before the page is loaded."""

    viewport: Viewport
    dark: bool
    depth: float
    """How far a scrolled view lies down the page, from 0 to 1."""
    capture: Capture

    @classmethod
    def sample(cls, viewports: Sequence[str], capture: Capture, seed: Seed, *ticket: str | int) -> "Framing":
        viewport = Viewport.parse(rng_for(seed, "viewport", *ticket).choice(viewports))
        scheme = capture.color_scheme
        dark = fraction_for(seed, "dark", *ticket) < 0.5 if scheme == "either" else scheme == "dark"
        return cls(viewport, dark, fraction_for(seed, "scroll", *ticket), capture)

    def definition(self) -> object:
        return [str(self.viewport), self.dark, self.depth, self.capture.model_dump(exclude={"color_scheme"})]

    def view_of(self, worker: WorkerContext, frozen: Frozen) -> View:
        """Call this inside the renderer's deadline."""
        capture, height = self.capture, self.viewport.height
        view = View(
            self.viewport, _single_precision(capture.scale), self.dark, 0, height if capture.area == "page" else None
        )
        if capture.area == "top":
            return view
        tab = worker.renderer.show(worker.blobs.get(frozen.html).decode(), view, reuse=frozen.vector_only)
        length = tab.call("pageHeight")
        if capture.area == "page":
            return view._replace(page_height=min(length, capture.max_height, int(LONGEST_SIDE / capture.scale)))
        reached = tab.call("aim", round(self.depth * (length - height)), height)  # a page may snap to its sections
        return view._replace(scroll_y=round(reached))


def view_columns(view: View) -> dict[str, Any]:
    width, height = view.image_size
    scale = float(str(np.float32(view.scale)))  # as the spec wrote it
    columns = {"viewport": str(view.viewport), "scale": scale, "color_scheme": "dark" if view.dark else "light"}
    return columns | {"scroll_y": view.scroll_y, "full_page": bool(view.page_height), "width": width, "height": height}


def stored_view(item: Mapping[str, Any]) -> View:
    """The inverse of `view_columns`."""
    page_height = round(item["height"] / item["scale"]) if item["full_page"] else None
    dark = item["color_scheme"] == "dark"
    return View(Viewport.parse(item["viewport"]), _single_precision(item["scale"]), dark, item["scroll_y"], page_height)


def _single_precision(scale: float) -> float:
    """Chromium keeps a scale in single precision, so 405 px at 1.3 are a little under 526.5 and round down."""
    return float(np.float32(scale))
