"""Draws a folder. The compiler, the `render` command and the scorer all do so here, and so get the same pixels."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from uidiff.browser.live import Fault, Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, Overlay
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.tailwind import TailwindStopped
from uidiff.corpus.work_folder import with_tailwind
from uidiff.edits.model import Shot
from uidiff.evaluate.agents.contracts import BRIEF
from uidiff.evaluate.steps.driver import open_when_ready
from uidiff.store.tables import Row
from uidiff.tracks.turns.outline import OUTLINE_SCRIPT, Outline
from uidiff.tracks.turns.tables import CROP, PAGE, SCREENSHOT

DEADLINE = 60
"""Seconds for a page that may never end."""
_SCRIPTED = re.compile(rb"<script|\sonload\s*=", re.IGNORECASE)


class Setting(NamedTuple):
    """How all pages of one item are drawn."""

    viewport: Viewport
    tailwind: str | None
    tailwind_config: str | None

    @classmethod
    def of(cls, item: Row) -> "Setting":
        return cls(Viewport.parse(item["viewport"]), item["tailwind"], item["tailwind_config"])


class Drawing(Shot):
    """The whole page, with its elements."""

    def __init__(self, png: bytes, outline: Outline) -> None:
        super().__init__(png)
        self.outline = outline

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @classmethod
    def of(cls, visit: Visit) -> "Drawing":
        return cls(visit.picture(), Outline.of(visit))


def page_files(folder: Files) -> Files:
    """A work folder without the brief and its pictures, which are no part of the page."""
    return Overlay(folder, dict.fromkeys((BRIEF, SCREENSHOT, CROP)))


def as_served(worker: WorkerContext, folder: Files, setting: Setting) -> Files:
    if PAGE not in folder:
        raise PageSkipped("no page", f"the folder has no {PAGE}")
    try:
        return with_tailwind(worker, page_files(folder), setting.tailwind, setting.tailwind_config)
    except PageSkipped as error:
        if isinstance(error.__cause__, TailwindStopped):
            worker.live.faults.append(Fault(str(error), DEADLINE))
        raise


def load(visit: Visit, *, is_scripted: bool = False) -> None:
    if is_scripted:  # its timers may bring content in
        open_when_ready(visit, path=PAGE)
    else:
        visit.open(PAGE)
    visit.settle()
    visit.install(OUTLINE_SCRIPT)


@contextmanager
def opened(worker: WorkerContext, folder: Files, setting: Setting, *, seconds: float = DEADLINE) -> Iterator[Visit]:
    """The page, loaded and at rest. A missing, broken or endless one raises PageSkipped. Do not nest these."""
    with worker.live.visit(served := as_served(worker, folder, setting), setting.viewport, seconds=seconds) as visit:
        load(visit, is_scripted=bool(_SCRIPTED.search(served[PAGE])))
        yield visit


def draw(worker: WorkerContext, folder: Files, setting: Setting, *, seconds: float = DEADLINE) -> Drawing:
    with opened(worker, folder, setting, seconds=seconds) as visit:
        return Drawing.of(visit)
