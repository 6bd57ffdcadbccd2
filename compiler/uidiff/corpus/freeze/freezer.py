"""Freezes a page, and checks the copy against the live page's pixels, exactly."""

import dataclasses
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from PIL import Image
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import BrowserFault, Chromium
from uidiff.browser.static import StaticRenderer
from uidiff.browser.tab import SERIALISER, ScriptError, Tab
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.freeze.copier import PageCopier
from uidiff.corpus.freeze.live import LiveTab
from uidiff.corpus.freeze.resources import FreezeLimits, PageResources, TimeBudget, check_size, fingerprint, unchanged
from uidiff.corpus.page import Fetcher, Frozen, Refusal, Resource, WorkerContext
from uidiff.corpus.tailwind.cdn import compiled_version
from uidiff.pixels.image import Pixels, decode, to_rgb

_CAPTURES = 5
_ROUND_TRIPS = 3
_BLOCK = 8  # pixels a side
_SMOOTHING = 16  # levels by which it can move the mean of a block

_ATTEMPTS = 3
_NAVIGATION_MS = 500
"""A navigation can be reported just after the error that it caused."""
_DEFAULT_LIMITS = FreezeLimits()
_DOCUMENT_TYPES = ("text/html", "application/xhtml+xml")
_DECLARES_ENCODING = re.compile(rb"<meta[^>]+charset|<\?xml[^>]+encoding", re.IGNORECASE)


class _PixelMismatch(PageSkipped):
    """Rendering noise can cause this, so it is worth freezing the page again."""


def freeze(
    url: str, fetcher: Fetcher, worker: WorkerContext, viewport: Viewport, limits: FreezeLimits = _DEFAULT_LIMITS
) -> Frozen:
    """Store a static copy of a page that has the live page's pixels, or raise `PageSkipped`.

    Do not call this inside `chromium.deadline`: it keeps its own, which leaves out the fetcher's time.
    """
    document = _document(url, fetcher, limits)
    key = digest(url, fingerprint(document), viewport, worker.environment, dataclasses.astuple(limits)[1:])
    entry = worker.cache.get("frozen", key)
    if entry is None or not unchanged(entry["used"], fetcher):
        entry = _outcome(document, fetcher, worker, viewport, limits)
        blobs = [entry["frozen"]["html"], *entry["frozen"]["assets"]] if "frozen" in entry else []
        worker.cache.put("frozen", key, entry, blobs)
    if "skipped" in entry:
        raise PageSkipped(*entry["skipped"])
    return Frozen.from_json(entry["frozen"])


def _document(url: str, fetcher: Fetcher, limits: FreezeLimits) -> Resource:
    document = fetcher.fetch(url)
    if isinstance(document, Refusal):
        raise PageSkipped(document.reason, document.hint)
    if document.status >= 400:
        raise PageSkipped("error page", f"the server answered {document.status}")
    if not document.content_type.lower().startswith(_DOCUMENT_TYPES):
        raise PageSkipped("not HTML", f"it is {document.content_type or 'of no stated type'}")
    check_size(len(document.body), limits.document_bytes, "too large", "the document")
    # A browser tries UTF-8 on an unlabelled file from a disk, but not on one from a server.
    unlabelled = "charset" not in document.content_type.lower() and not _DECLARES_ENCODING.search(document.body)
    if unlabelled and "\ufffd" not in document.body.decode(errors="replace"):
        return dataclasses.replace(document, content_type=f"{document.content_type};charset=utf-8")
    return document


def _outcome(
    document: Resource, fetcher: Fetcher, worker: WorkerContext, viewport: Viewport, limits: FreezeLimits
) -> dict[str, Any]:
    """A cache entry: the frozen page or the skip, with the fetcher's answers that led to it."""
    for number in range(_ATTEMPTS):
        files = PageResources(document, fetcher, TimeBudget(worker.renderer.chromium, limits.seconds), limits)
        try:
            frozen = _attempt(files, worker, viewport, is_retry=number > 0)
            return {"frozen": dataclasses.asdict(frozen), "used": files.fingerprints}
        except BrowserFault:
            raise
        except PlaywrightError as error:
            raise BrowserFault("not copied", error.message.partition("\n")[0][:200]) from error
        except PageSkipped as skip:
            skipped = [skip.reason, skip.detail]
            if not isinstance(skip, _PixelMismatch):
                break
    return {"skipped": skipped, "used": files.fingerprints}


def _attempt(files: PageResources, worker: WorkerContext, viewport: Viewport, *, is_retry: bool) -> Frozen:
    chromium = worker.renderer.chromium
    with files.budget.running(), _live_tab(chromium, viewport, files) as live_tab:
        copier = PageCopier(live_tab, worker, files)
        copier.run()
        copier.rest()
        untouched, fault = _stable_pixels(live_tab), copier.fault()
        if (untouched == untouched[0, 0]).all():
            raise PageSkipped("blank", " ".join(["The screen is one flat colour.", *files.notes()]))
        copier.flatten()
        if is_retry:
            live_tab.forget_decoded_images()
        live = _stable_pixels(live_tab)
        _require_same_but_smoothing(untouched, live)
        html = copier.copy()
    with chromium.deadline(files.limits.seconds):
        html, tab = _show_stable(worker.renderer, html, viewport)
        if not np.array_equal(live, decode(tab.capture())):
            _reject(live != _stable_pixels(tab))
    return Frozen(
        html=worker.blobs.put(html.encode(), "html"),
        assets=tuple(sorted(copier.assets.names)),
        tailwind=files.tailwind.version if files.tailwind else compiled_version(copier.assets.stylesheets),
        tailwind_config=copier.tailwind_config,
        vector_only=copier.assets.vector_only,
        notes=files.notes(),
        fault=fault,
    )


@contextmanager
def _live_tab(chromium: Chromium, viewport: Viewport, files: PageResources) -> Iterator[LiveTab]:
    tab = LiveTab(chromium, viewport, files)
    try:
        yield tab
    except (ScriptError, RecursionError) as error:
        tab.check_stayed()
        raise PageSkipped("not copied", str(error.args[-1]).partition("\n")[0][:200]) from error
    except PlaywrightError:
        with suppress(PlaywrightError):
            tab.page.wait_for_timeout(_NAVIGATION_MS)
        tab.check_stayed()  # a navigation removes uidiff's scripts
        raise
    finally:
        tab.close()


def _stable_pixels(tab: Tab) -> Pixels:
    """The screen, once two captures in a row agree."""
    last = tab.capture()
    for _ in range(_CAPTURES):
        last, before = tab.capture(), last
        if last == before:
            return decode(last)
    raise _PixelMismatch("never still", "the screen keeps changing after its animations were stopped")


def _show_stable(renderer: StaticRenderer, html: str, viewport: Viewport) -> tuple[str, Tab]:
    """Show a page, in a form that parsing and serialising leave unchanged."""
    for _ in range(_ROUND_TRIPS):
        tab = renderer.show(html, viewport)
        tab.install(SERIALISER)
        html, shown = tab.call("serialise"), html
        if html == shown:
            return html, tab
    raise PageSkipped("unstable markup", "the document changes each time it is saved and opened")


def _require_same_but_smoothing(untouched: Pixels, flattened: Pixels) -> None:
    means = [np.asarray(Image.fromarray(to_rgb(each)).reduce(_BLOCK), dtype=int) for each in (untouched, flattened)]
    far = np.abs(means[0] - means[1]).max(axis=2) > _SMOOTHING
    _reject((untouched != flattened) & far.repeat(_BLOCK, 0).repeat(_BLOCK, 1)[: len(untouched), : untouched.shape[1]])


def _reject(differing: np.ndarray) -> None:
    rows, columns = np.nonzero(differing)
    if rows.size:
        box = f"x {columns.min()}-{columns.max()}, y {rows.min()}-{rows.max()}"
        raise _PixelMismatch("differs when frozen", f"{rows.size} pixels differ from the live page, within {box}")
