"""A tab that draws only when it is photographed.

An ordinary tab draws a frame after every edit that is tried and undone, which costs a third of the browser's time.
"""

import base64
from contextlib import suppress

from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import BrowserFault, Chromium
from uidiff.browser.tab import Tab
from uidiff.core.viewport import View

_FRAMES = 20
_AWAY_FROM_THE_POINTER = {"left": 100, "top": 100}  # which rests at (0, 0)


class OnDemandTab(Tab):
    def capture(self) -> bytes:
        request = {"screenshot": {"format": "png", "optimizeForSpeed": True}}
        for _ in range(_FRAMES):  # a new document's first frames can come without a picture
            if png := self.session.send("HeadlessExperimental.beginFrame", request).get("screenshotData"):
                return base64.b64decode(png)
        raise BrowserFault("not drawn", "the browser gave no picture of the page")

    def park_mouse(self) -> None:
        """Input waits for a frame, so it would wait for ever. The window is out of the pointer's way instead."""


def open_tab(chromium: Chromium, view: View) -> Tab:
    """In a new context. Only the headless shell can draw on demand, and not on macOS; the pixels are the same."""
    viewport = view.viewport
    context = chromium.new_context(viewport, color_scheme="dark" if view.dark else "light")
    ordinary = Tab(context.new_page())
    if not view.is_window_sized:  # a frame drawn on demand is the window's own size
        # A capture heeds only the metrics that were set through its own session.
        metrics = viewport._asdict() | {"deviceScaleFactor": view.scale, "mobile": False}
        ordinary.session.send("Emulation.setDeviceMetricsOverride", metrics)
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
