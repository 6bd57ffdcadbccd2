"""Draws a frozen page to learn what it shows."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from uidiff.browser.tab import Tab
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.curate.duplicates import visual
from uidiff.corpus.page import Frozen, WorkerContext

_SCRIPT = Path(__file__).with_name("survey.js")
_DEADLINE = 60


class TextBlock(NamedTuple):
    """The visible text of one box, such as a paragraph or a cell."""

    text: str
    size: float
    """Its largest font size."""
    on_screen: bool
    is_link: bool
    """All of it is in a link or a button."""


@dataclass(frozen=True)
class PageContent:
    title: str
    declared_language: str
    direction: str
    width: int
    height: int
    blocks: tuple[TextBlock, ...]
    words: int
    elements: int
    images: int
    links: int
    fields: int
    shapes: int
    """Pictures, fields and painted boxes on the first screen, apart from its backdrop."""
    picture_share: float
    """How much of the first screen its largest picture covers."""
    styled_share: float
    """The share of its elements that differ from the browser's default style."""

    @property
    def text(self) -> str:
        return " ".join(block.text for block in self.blocks)


def read_content(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> PageContent:
    key = digest(worker.environment, frozen.html, viewport)
    found: Any = worker.cache.get("survey", key)
    if found is None:
        with worker.renderer.chromium.deadline(_DEADLINE):
            tab = _show(frozen, worker, viewport)
            tab.install(_SCRIPT)
            found = tab.call("survey")
        worker.cache.put("survey", key, found)
    return PageContent(**found | {"blocks": tuple(TextBlock(**block) for block in found["blocks"])})


def first_screen(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> bytes:
    """As PNG."""
    with worker.renderer.chromium.deadline(_DEADLINE):
        return _show(frozen, worker, viewport).capture()


def look(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> str:
    """The perceptual hash of the first screen."""
    key = digest(worker.environment, frozen.html, viewport)
    found = worker.cache.get("look", key)
    if found is None:
        found = visual(first_screen(frozen, worker, viewport))
        worker.cache.put("look", key, found)
    return str(found)


def _show(frozen: Frozen, worker: WorkerContext, viewport: Viewport) -> Tab:
    return worker.renderer.show(worker.blobs.get(frozen.html).decode(), viewport, reuse=frozen.vector_only)
