"""Runs a live page, stops its animations, and copies it."""

import json
import math
from collections.abc import Callable
from typing import Any

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.corpus.freeze import css
from uidiff.corpus.freeze.assets import Assets, Referrer
from uidiff.corpus.freeze.images import STILL_CSS, data_url, read_data_url, resting_value, without_animation
from uidiff.corpus.freeze.live import LiveTab
from uidiff.corpus.freeze.resources import PageResources, check_size, describe
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.tailwind import TailwindError, TailwindStopped

# Four seconds in all, which is before most carousels turn. Requests are answered between the steps.
_STEPS_MS = (0, 50, 150, 300, 500, 500, 500, 1000, 1000)
_PLACEHOLDER = 20  # letters, as in "Loading"
_FEW_LETTERS = 80
_LONGEST_REDIRECT_SECONDS = 30  # a later refresh is a session's timeout


class PageCopier:
    def __init__(self, tab: LiveTab, worker: WorkerContext, files: PageResources) -> None:
        self.assets = Assets(worker, files, tab.read_blob)
        self.tailwind_config: str | None = None
        self._tab = tab
        self._worker = worker
        self._files = files
        self._limits = files.limits
        self._compiled_for: object = None

    def run(self) -> None:
        tab = self._tab
        tab.open()
        self._check()
        self._compile_tailwind()
        for step in _STEPS_MS:
            tab.advance(step)
        self._check()
        self._compile_tailwind()

    def rest(self) -> None:
        """Stop all animation, and change nothing else."""
        tab = self._tab
        tab.call("loadLazyContent")
        tab.settle()
        tab.call("finishAnimations")
        tab.in_page("everywhere('stop')")
        tab.call("restSvgAnimations", [resting_value(*each) for each in tab.call("svgAnimations")])
        embedded = {url: read_data_url(url) or tab.read_blob(url) for url in tab.call("embeddedImages")}
        moving = {
            url: still for url, image in embedded.items() if image and (still := without_animation(image)) is not image
        }
        tab.call("replaceImages", {url: data_url(image) for url, image in moving.items()})
        tab.call("rest")
        tab.settle()
        tab.call("settleAll", False)

    def flatten(self) -> None:
        """Make the changes that can alter how edges are smoothed, as by turning a canvas into an image."""
        self._files.is_recording_blocks = False  # what follows is not the page's doing
        self._tab.call("flatten", STILL_CSS, bool(self._files.document.policy))
        self._tab.settle()
        self._tab.call("settleAll", True)

    def fault(self) -> tuple[str, str] | None:
        """Why the page is not what its visitors see, if it is not."""
        idle = self._tab.call("idleSheets")
        for url, refusal in self._files.lacking("Stylesheet"):
            if url not in idle:
                return "missing file", f"its stylesheet {describe(url, refusal)}"
        content = self._tab.call("content")
        letters = math.inf if content["images"] else content["letters"]
        if (content["empty"] or letters < _PLACEHOLDER) and (lacking := self._files.lacking("Script", "Fetch", "XHR")):
            return "missing file", f"its view is empty, and {describe(*lacking[0])}"
        if not self._tab.has_route or (content["empty"] and letters < _FEW_LETTERS):
            cause = f"its scripts leave {content['empty']} empty" if self._tab.has_route else "its router has no view"
            return "empty view", " ".join([f"{cause} at {self._tab.page.url[:200]}.", *self._files.notes()])
        return None

    def copy(self) -> str:
        """The page as HTML. This changes the live page, so capture its pixels first."""
        self._tab.in_page("everywhere('record')")
        self._tab.note_top_layer()
        self._tab.call("still")
        sheets = {url: self._files.want(url) for url in self._tab.call("changedLinks")}
        self._tab.call("setLinkedTexts", {url: css.decode(each, "utf-8")[0] for url, each in sheets.items() if each})
        sprites = {url: self._files.want(url) for url in self._tab.call("spriteUrls") if self._files.asked_for(url)}
        texts = {
            url: without_animation(sprite).body.decode(errors="replace") for url, sprite in sprites.items() if sprite
        }
        self._tab.call("inlineSprites", texts)
        self._tab.call("normalise")
        return self._copy_document(0)

    def _copy_document(self, index: int) -> str:
        found = self._tab.call("copy", index)
        fillers: dict[str, Callable[[Any, Referrer], str | None]] = {
            "css": self.assets.rewrite,
            "stylesheet": self.assets.stylesheet,
            "srcset": lambda found, origin: self.assets.srcset(found["srcset"], found["shown"], origin),
            "image": lambda url, _: self.assets.image(url),
            "frame": lambda inner, _: self.assets.put(self._copy_document(inner).encode(), "html"),
        }
        values = [
            fillers[slot["kind"]](slot["value"], Referrer(slot["base"], found["encoding"], found["quirks"]))
            for slot in found["slots"]
        ]
        html: str = self._tab.call("fill", index, values)
        check_size(len(html), self._limits.document_bytes, "too large", "the document that its scripts built")
        return html

    def _check(self) -> None:
        if (count := self._tab.call("countElements")) > self._limits.elements:
            raise PageSkipped("too many elements", f"it has {count}, and the limit is {self._limits.elements}")
        if error := self._tab.call("xmlError"):
            raise PageSkipped("not loaded", f"it is not well-formed XML: {error.strip()[:200]}")
        for refresh in self._tab.call("refreshes"):
            elsewhere = refresh["url"].partition("#")[0] != self._files.document.url.partition("#")[0]
            if elsewhere and refresh["delay"] <= _LONGEST_REDIRECT_SECONDS:
                raise PageSkipped("redirect", f"a refresh sends the visitor to {refresh['url'][:200]}")

    def _compile_tailwind(self) -> None:
        """Do what the Play script of Tailwind 3 would have done."""
        release = self._files.tailwind
        if release is None or release.play_plugins is None:
            return
        config = self._tab.tailwind_config() | {"plugins": list(release.play_plugins)}
        found = self._tab.call("tailwindInput")
        if self._compiled_for == (config, found):
            return
        self._compiled_for = (config, found)
        settings = {key: value for key, value in config.items() if value}
        self.tailwind_config = json.dumps(settings) if settings else None
        try:
            with self._files.budget.paused():
                sheet = self._worker.tailwind.stylesheet(found["classes"], config, found["css"])
        except TailwindStopped as error:
            raise BrowserFault("timed out", str(error)) from error
        except TailwindError as error:
            raise PageSkipped("Tailwind failed", str(error).partition("\n")[0][:200]) from error
        self._tab.call("setTailwind", sheet)
        self._tab.settle()
