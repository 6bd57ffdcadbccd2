"""Where frozen pages are drawn: no scripts, no network, and nothing left over from the page before."""

from contextlib import suppress
from typing import Self

from playwright.sync_api import Browser
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import Chromium
from uidiff.browser.server import AssetServer
from uidiff.browser.tab import Tab
from uidiff.core.viewport import Viewport
from uidiff.store.blobs import Blobs

_DOCUMENTS_PER_TAB = 250  # keeps memory level


class Stage:
    def __init__(self, blobs: Blobs) -> None:
        self._server = AssetServer(blobs)
        host = self._server.host
        self.chromium = Chromium([f"--host-resolver-rules=MAP {host} {host}, MAP * ~NOTFOUND"])
        self._tab: Tab | None = None
        self._reusable_for: tuple[Browser, Viewport] | None = None
        self._documents = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def show(self, html: str, viewport: Viewport, *, reuse: bool = False) -> Tab:
        """Load a frozen page, in place of the last one. Call this inside `chromium.deadline`.

        Each page gets a new context, since a shared image cache can move a bitmap's pixels by a level or two.
        Pages without bitmaps or web fonts may `reuse` one tab, which is several times quicker.
        """
        setting = (self.chromium.browser, viewport)
        if self._tab and reuse and self._reusable_for == setting and self._documents < _DOCUMENTS_PER_TAB:
            self._documents += 1
            self._tab.call("load", html)
            return self._tab
        self._discard_tab()
        page = self.chromium.new_context(viewport).new_page()
        page.goto(self._server.blank_url)
        self._tab = Tab(page)
        self._tab.call("load", html)
        self._tab.park_mouse()
        self._reusable_for, self._documents = setting if reuse else None, 1
        return self._tab

    def close(self) -> None:
        self.chromium.close()
        self._server.close()

    def _discard_tab(self) -> None:
        if self._tab:
            with suppress(PlaywrightError):  # its browser may be dead
                self._tab.page.context.close()
        self._tab = self._reusable_for = None
