"""Where pages run with their scripts: answers, solutions and working references. They reach only their own site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import ConsoleMessage, Dialog, Page, Request
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import Chromium
from uidiff.browser.gateway import ORIGIN, Gateway, Site
from uidiff.browser.tab import Tab
from uidiff.core.viewport import View, Viewport
from uidiff.spec.capture import LONGEST_SIDE

_SCRIPT = Path(__file__).with_suffix(".js")
_OWN_HOSTS = ("localhost", "127.0.0.1")
_MOST_NOTED = 200
_NO_FALSE_RESIZE = 'addEventListener("resize", (event) => innerWidth === 1 && event.stopImmediatePropagation(), true)'
"""To capture a whole page, Chromium shrinks the window to one pixel for a moment. A page must not fold its menus."""


class Visit(Tab):
    """A tab in a fresh profile. `install` and `call` work in a world apart from the page's own scripts."""

    def __init__(self, page: Page, viewport: Viewport) -> None:
        super().__init__(page)
        self.errors: list[str] = []
        """Uncaught exceptions."""
        self.console: list[str] = []
        """Errors in the console."""
        self.external: list[str] = []
        """Addresses elsewhere that the page asked for, in vain."""
        self.dialogs: list[str] = []
        """What `alert`, `confirm` and `prompt` said. Each is accepted, as by someone who means what they do."""
        self.accepts_dialogs, self.last_dialog, self.accepted_last = True, "", False
        """Whether the next is accepted after all; the kind of the last, and its answer."""
        self._document, self._world = "", 0
        self._set_metrics(viewport)
        page.add_init_script(_NO_FALSE_RESIZE)
        page.on("pageerror", lambda error: _note(self.errors, error.message))
        page.on("console", self._on_console)
        page.on("dialog", self._on_dialog)
        page.context.on("request", self._on_request)

    def open(self, path: str = "") -> int:
        """Load a page of the site, and return its HTTP status."""
        response = self.page.goto(urljoin(f"{ORIGIN}/", path))
        return response.status if response else 200

    def resize(self, viewport: Viewport) -> None:
        self.page.set_viewport_size({"width": viewport.width, "height": viewport.height})
        self._set_metrics(viewport)

    def rest(self, *, whole_page: bool = True) -> None:
        """Wait for fonts and pictures, and end animations."""
        self.install(_SCRIPT)
        self.call("rest", whole_page)

    def settle(self) -> None:
        """Bring a page that has just loaded to the same pixels on every load."""
        self.park_mouse()
        self.rest()
        self.call("relayout")  # tables and fields keep sizes from before their fonts came, and that varies by load
        self.rest()

    def height(self) -> int:
        return int(self.call("pageHeight"))

    def picture(self, *, whole_page: bool = True, most: int = LONGEST_SIDE) -> bytes:
        """As PNG, at rest: the page from its top, cut off at `most` pixels, or the window as it is scrolled."""
        self.rest(whole_page=whole_page)
        self.call("hideCaret")
        self.aim(View(self.viewport, page_height=min(self.height(), most) if whole_page else None))
        return self.capture()

    def install(self, *scripts: Path) -> None:
        frame = self.session.send("Page.getFrameTree")["frameTree"]["frame"]
        if frame["loaderId"] != self._document:
            world = self.session.send("Page.createIsolatedWorld", {"frameId": frame["id"], "worldName": "uidiff"})
            self._document, self._world = frame["loaderId"], world["executionContextId"]
            self._installed.clear()
        super().install(*scripts)

    def _evaluate(self, expression: str, **options: object) -> Any:
        return super()._evaluate(expression, contextId=self._world, **options)

    def _set_metrics(self, viewport: Viewport) -> None:
        """A capture heeds only the metrics that were set through its own session."""
        self.viewport = viewport
        metrics = viewport._asdict() | {"deviceScaleFactor": 1, "mobile": False}
        self.session.send("Emulation.setDeviceMetricsOverride", metrics)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            _note(self.console, message.text)

    def _on_dialog(self, dialog: Dialog) -> None:
        _note(self.dialogs, dialog.message)
        self.last_dialog, self.accepted_last = dialog.type, self.accepts_dialogs
        with suppress(PlaywrightError):
            if self.accepts_dialogs or dialog.type == "beforeunload":
                dialog.accept(dialog.default_value)
            else:
                dialog.dismiss()

    def _on_request(self, request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in _OWN_HOSTS:
            _note(self.external, request.url)


def _note(notes: list[str], text: str) -> None:
    if len(notes) < _MOST_NOTED:
        notes.append(text[:1_000])


class Live:
    """It has a browser of its own, which starts when it is first used."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def chromium(self) -> Chromium:
        rules = "".join(f"MAP {host} 127.0.0.1:{self._gateway.server_port}, " for host in _OWN_HOSTS)
        return Chromium([f"--host-resolver-rules={rules}MAP * ~NOTFOUND", "--disable-smooth-scrolling"])

    @contextmanager
    def visit(self, site: Site, viewport: Viewport, *, seconds: float = 30, **options: Any) -> Iterator[Visit]:
        """A blank tab, for `open`. One site is served at a time, and `options` are those of a Playwright context.

        If the block outlasts `seconds`, the page crashes, or a Playwright error leaves the block, that comes out as
        `BrowserFault`, and the next visit gets a new browser. Playwright's calls have no time-out of their own.
        """
        with self._gateway.serving(site) as token, self.chromium.deadline(seconds):
            headers = {"User-Agent": self.chromium.user_agent + token}
            context = self.chromium.new_context(viewport, extra_http_headers=headers, **options)
            try:
                yield Visit(context.new_page(), viewport)
            finally:
                with suppress(PlaywrightError):  # its browser may be dead
                    context.close()

    def close(self) -> None:
        if "chromium" in vars(self):
            self.chromium.close()
        if "_gateway" in vars(self):
            vars(self).pop("_gateway").close()
            vars(self).pop("chromium", None)

    @cached_property
    def _gateway(self) -> Gateway:
        return Gateway(lambda address: self.chromium.has_socket(address))
