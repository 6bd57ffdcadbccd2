"""Renders frozen pages: no scripts, no network, and nothing left over from the page before.

An ordinary tab renders a frame after every edit that is tried and undone, which costs a third of the browser's time.
"""

import base64
from contextlib import AbstractContextManager, suppress

from playwright.sync_api import Browser
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import BrowserFault, Chromium
from uidiff.browser.server import AssetServer
from uidiff.browser.tab import STATE, Tab
from uidiff.core.viewport import View, Viewport
from uidiff.store.blobs import Blobs

_FRAMES = 20
_AWAY_FROM_THE_POINTER = {"left": 100, "top": 100}  # which rests at (0, 0)

_MAX_TAB_USES = 250  # a tab is replaced after this many light pages, to keep memory level


class OnDemandTab(Tab):
    def capture(self) -> bytes:
        request = {"screenshot": {"format": "png", "optimizeForSpeed": True}}
        for _ in range(_FRAMES):  # a new document's first frames can come without an image
            if png := self.session.send("HeadlessExperimental.beginFrame", request).get("screenshotData"):
                return base64.b64decode(png)
        raise BrowserFault("not drawn", "the browser gave no screenshot of the page")

    def park_mouse(self) -> None:
        """Input waits for a frame, so it would wait for ever. The window is out of the pointer's way instead."""


def open_tab(chromium: Chromium, view: View) -> Tab:
    """In a new context. Only the headless shell can render on demand, and not on macOS; the pixels are the same."""
    viewport = view.viewport
    context = chromium.new_context(viewport, color_scheme="dark" if view.dark else "light")
    ordinary = Tab(context.new_page())
    if not view.is_window_sized:  # a frame rendered on demand is the window's own size
        ordinary.set_metrics(viewport, view.scale)
        return ordinary
    with suppress(PlaywrightError):
        profile = ordinary.session.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        target = {"url": "about:blank", "browserContextId": profile, "enableBeginFrameControl": True}
        with context.expect_page() as opened:
            ordinary.session.send("Target.createTarget", target | _AWAY_FROM_THE_POINTER | viewport._asdict())
        tab = OnDemandTab(opened.value)
        tab.session.send("HeadlessExperimental.beginFrame")
        ordinary.page.close()
        return tab
    return ordinary


class StaticRenderer(AbstractContextManager["StaticRenderer"]):
    def __init__(self, blobs: Blobs) -> None:
        self._server = AssetServer(blobs)
        host = self._server.host
        self.chromium = Chromium([f"--host-resolver-rules=MAP {host} {host}, MAP * ~NOTFOUND"])
        self._tab: Tab | None = None
        self._setting: tuple[Browser, View] | None = None
        self._reusable = False
        self._uses = 0

    def __exit__(self, *_: object) -> None:
        self.close()

    def show(self, html: str, view: View | Viewport, *, reuse: bool = False) -> Tab:
        """Load a frozen page, in place of the last one. Call this inside `chromium.deadline`.

        Each page gets a new document and new copies of its bitmaps. Pages without bitmaps or web fonts may `reuse` the
        document, which is quicker.
        """
        view = view if isinstance(view, View) else View(view)
        setting = (self.chromium.browser, view._replace(scroll_y=0, page_height=view.page_height and 1))
        if self._setting != setting or self._uses >= _MAX_TAB_USES:
            self.discard_tab()
        is_new = self._tab is None
        tab = self._tab = self._tab or open_tab(self.chromium, view)
        tab.leave_state()
        if is_new or not (reuse and self._reusable):
            tab.navigate(self._server.blank_url)
        self._setting, self._reusable = setting, reuse
        self._uses += 1 if reuse else 10
        needs_a_frame = tab.call("load", html)
        if STATE in html:
            tab.enter_state()
        tab.aim(view)
        if needs_a_frame:
            tab.capture()
        if is_new:
            tab.park_mouse()
        return tab

    def close(self) -> None:
        self.chromium.close()
        self._server.close()

    def discard_tab(self) -> None:
        """The next page gets a new browser context."""
        if self._tab:
            self._tab.close()
        self._tab, self._uses = None, 0
