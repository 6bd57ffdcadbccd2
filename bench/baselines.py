"""What uidiff is measured against. Both run in uidiff's own workers, with its browser."""

from dataclasses import dataclass
from functools import cache

from playwright.sync_api import Page

from uidiff.browser.tab import Tab
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View, Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.edits.editor import Editor
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import Gates, check_edit, difference_facts
from uidiff.pixels.difference import compare
from uidiff.pixels.image import decode
from uidiff.tracks.spot.spec import SpotSpec

MOST_TRIES = 150
"""The plain loop gives an item up after this many, which only flatters it."""


@dataclass(frozen=True)
class Floor:
    """For one item: one page load and two of the fastest captures, decoded and compared."""

    viewport: Viewport

    def __call__(self, worker: WorkerContext, page: tuple[str, bool]) -> bool:
        html, vector_only = page
        tab = worker.renderer.show(worker.blobs.get(html).decode(), self.viewport, reuse=vector_only)
        return bool((decode(tab.capture()) == decode(tab.capture())).all())


@dataclass(frozen=True)
class PlainLoop:
    """For one item: pick a page and an eligible element at random, and take two screenshots, until a pair passes."""

    spec: SpotSpec
    pages: list[str]

    def __call__(self, worker: WorkerContext, item: tuple[int, str | None, str | None]) -> int:
        """Returns the number of tries."""
        number, operator, tier = item
        spec, viewport, rng = self.spec, Viewport.parse(self.spec.viewports[0]), rng_for(0, "plain", number)
        page = _page(worker, viewport)
        gates = Gates({name: gate for name, gate in spec.gates.items() if name != "alone"})
        for tries in range(1, MOST_TRIES):
            url = (worker.blobs.root / rng.choice(self.pages)).as_uri()
            page.goto(url)
            if operator is None or tier is None:
                before = decode(page.screenshot())
                page.goto(url)
                if (before == decode(page.screenshot())).all():
                    return tries
                continue
            recipe = Recipe(spec.define[operator], tier, spec.tables)
            editor = Editor(Tab(page), View(viewport))
            eligible = list(recipe.candidates(editor.survey(recipe.forms, gates.all.values()), rng))
            editor.tab.session.detach()
            if not eligible:
                continue
            candidate, before = rng.choice(eligible), decode(page.screenshot())
            page.goto(url)
            editor = Editor(Tab(page), View(viewport))
            editor.survey(recipe.forms, ())
            measured = editor.apply(candidate.plain_edit)
            editor.tab.session.detach()
            difference = compare(before, decode(page.screenshot()), measured.box)
            if check_edit(candidate, measured, gates, difference_facts(difference)) is None:
                return tries
        return MOST_TRIES


@cache
def _page(worker: WorkerContext, viewport: Viewport) -> Page:
    return worker.renderer.chromium.new_context(viewport).new_page()
