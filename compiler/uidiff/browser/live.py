"""A browser that runs pages with their scripts, such as answers and references. They reach only their own site."""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import ConsoleMessage, Dialog, Page
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.chromium import BrowserFault, Chromium
from uidiff.browser.gateway import ORIGIN, Gateway, Hosted
from uidiff.browser.tab import ScriptError, Tab, source_of
from uidiff.core.viewport import View, Viewport
from uidiff.spec.models import LONGEST_SIDE

_SCRIPT = Path(__file__).with_suffix(".js")
_OWN_HOSTS = ("localhost", "127.0.0.1")
_MAX_NOTED = 200
_FEATURES = _SCRIPT.with_name("features.js")
_MOUSE = "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
_WHOLE_PAGE = f"--blink-settings=mainFrameClipsContent=false,{_MOUSE}"
"""Without it, a capture of the whole page shrinks the window for a moment: menus fold, and animations start again.

It replaces Playwright's flag of that name, so it must also say that there is a mouse.
"""
_VISITOR = {
    "service_workers": "allow",
    "permissions": ["clipboard-read", "clipboard-write", "notifications", "geolocation"],
    "geolocation": {"latitude": 51.48, "longitude": 0},
}
_EMPTY_CLIPBOARD = """addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", ""); event.preventDefault() }); document.execCommand("copy")"""
"""Profiles share it."""
_MARK, _NO_WORLD = f'"{secrets.token_hex(16)}"', "Cannot find context"
"""A new process may give the number of uidiff's world to another, so the world is marked."""
_SECONDS_TO_LEAVE = 3
PATIENCE = 20.0
"""Seconds for a request. It may be a long poll, so the page then continues without it."""


class Fault(NamedTuple):
    """A timeout or crash, with the limit that held."""

    reason: str
    seconds: float

    @property
    def is_timeout(self) -> bool:
        return self.reason.startswith("timed out")


class Visit(Tab):
    """A tab in a fresh profile. `install` and `call` work in a world apart from the page's own scripts."""

    clips_page = False

    def __init__(self, page: Page, viewport: Viewport) -> None:
        super().__init__(page)
        self.errors: list[str] = []
        """Uncaught exceptions."""
        self.console: list[str] = []
        """Errors in the console."""
        self.external: list[str] = []
        """Addresses elsewhere that the page requested, all of them blocked."""
        self.dialogs: list[str] = []
        """What `alert`, `confirm` and `prompt` said. Each is accepted by default."""
        self.accepts_dialogs, self.last_dialog, self.accepted_last = True, "", False
        """Whether the next is accepted after all; the kind of the last, and its answer."""
        self.timeout: Fault | None = None
        """The last wait that was given up."""
        self.patience = PATIENCE
        self.frame_id = self.session.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self._world, self._paints_less = 0, False
        self.viewport = viewport
        self.set_metrics(viewport)
        self.session.send("Runtime.evaluate", {"expression": _EMPTY_CLIPBOARD, "userGesture": True})
        page.add_init_script(source_of(_FEATURES))
        page.on("pageerror", lambda error: _note(self.errors, error.message))
        page.on("console", self._on_console)
        page.on("dialog", self._on_dialog)
        page.on("websocket", lambda socket: self._on_request(socket.url))
        page.context.on("request", lambda request: self._on_request(request.url))

    def open(self, path: str = "") -> int:
        """Load a page of the site, and return its HTTP status."""
        self._deferred.clear()
        response = self.page.goto(urljoin(f"{ORIGIN}/", path))
        if response:  # a new document
            self._world, self._installed = 0, []
        return response.status if response else 200

    def resize(self, viewport: Viewport) -> None:
        self.page.set_viewport_size({"width": viewport.width, "height": viewport.height})
        self.viewport = viewport
        self.set_metrics(viewport)
        if self._paints_less:
            self.paint_less()

    def paint_less(self) -> None:
        """Between captures, rasterise only a corner of the window. Layout, input and the captures are unchanged."""
        self._paints_less = True
        self.session.send("Emulation.setVisibleSize", {"width": 64, "height": 64})

    def rest(self, *, whole_page: bool = True) -> None:
        """Wait for fonts and images, and end animations."""
        self.install(_SCRIPT)
        if not self.call("rest", whole_page, 1000 * self.patience):
            self.give_up("an image or font")

    def give_up(self, what: str, seconds: float | None = None) -> None:
        seconds = seconds or self.patience
        self.timeout = Fault(f"timed out: {what} did not come within {seconds:g} s", seconds)

    def settle(self) -> None:
        """Bring a page that has just loaded to the same pixels on every load."""
        self.park_mouse()
        self.rest()
        self.defer("relayout")  # tables and fields keep sizes from before their fonts came, and that varies by load
        self.rest()

    def height(self) -> int:
        return int(self.call("pageHeight"))

    def screenshot(self, *, whole_page: bool = True, most: int = LONGEST_SIDE) -> bytes:
        """As PNG, at rest: the page from its top, cut off at `most` pixels, or the window as it is scrolled."""
        self.rest(whole_page=whole_page)
        self.defer("hideCaret")
        height = self.height()
        self.aim(View(self.viewport, page_height=min(height, most) if whole_page else None))
        return self.capture()

    def clear_storage(self) -> None:
        self.page.context.clear_cookies()
        self.session.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": "all"})

    def start_afresh(self, viewport: Viewport) -> bool:
        """Make it as blank as a new tab, but for its cached files. Says whether that could be done."""
        if self.dialogs or self.timeout or len(self.page.context.pages) > 1 or not self.page.url.startswith(ORIGIN):
            return False
        self.park_mouse()
        # Left in this way, the blank document has the page's origin, and so its session.
        with self.page.expect_navigation(url="about:blank", wait_until="commit"):
            self.session.send("Runtime.evaluate", {"expression": "location.replace('about:blank')"})
        clear = f"sessionStorage.clear(); name = ''; {_EMPTY_CLIPBOARD}"
        reply = self.session.send("Runtime.evaluate", {"expression": clear, "userGesture": True})
        self.clear_storage()
        self.session.send("Page.resetNavigationHistory")
        self.page.emulate_media(media="null", color_scheme="light")
        if viewport != self.viewport:
            self.resize(viewport)
        self.errors, self.console, self.external, self.accepts_dialogs, self._clipped = [], [], [], True, None
        return not (self.dialogs or "exceptionDetails" in reply)

    def _evaluate(self, expression: str, **options: object) -> Any:
        """A new document gets a new world, with the scripts that the last one had."""
        guarded = f"if (globalThis.uidiffMark !== {_MARK}) throw Error('{_NO_WORLD}');\n{expression}"
        if self._world:
            try:
                return super()._evaluate(guarded, contextId=self._world, **options)
            except (PlaywrightError, ScriptError) as error:
                if _NO_WORLD not in str(error):
                    raise
        made = self.session.send("Page.createIsolatedWorld", {"frameId": self.frame_id, "worldName": "uidiff"})
        self._world = made["executionContextId"]
        super()._evaluate(f"{source_of(*self._installed)};\nglobalThis.uidiffMark = {_MARK}", contextId=self._world)
        return super()._evaluate(guarded, contextId=self._world, **options)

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

    def _on_request(self, url: str) -> None:
        address = urlsplit(url)
        if address.scheme in ("http", "https", "ws", "wss") and address.hostname not in _OWN_HOSTS:
            _note(self.external, url)


def _note(notes: list[str], text: str) -> None:
    if len(notes) < _MAX_NOTED:
        notes.append(text[:1_000])


class LiveBrowser(AbstractContextManager["LiveBrowser"]):
    """It has a browser of its own, which starts when it is first used."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.blocked: list[str] = []
        """Of all visits, until their reader empties them."""
        self._kept: list[Visit] | None = None

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def chromium(self) -> Chromium:
        rules = "".join(f"MAP {host} 127.0.0.1:{self._gateway.server_port}, " for host in _OWN_HOSTS)
        return Chromium([f"--host-resolver-rules={rules}MAP * ~NOTFOUND", "--disable-smooth-scrolling", _WHOLE_PAGE])

    @contextmanager
    def deadline(self, seconds: float) -> Iterator[None]:
        """The browser's, with its faults noted."""
        try:
            with self.chromium.deadline(seconds):
                yield
        except BrowserFault as fault:
            self.faults.append(Fault(str(fault), seconds))
            raise

    @contextmanager
    def visit(self, site: Hosted, viewport: Viewport, *, seconds: float = 30, **options: Any) -> Iterator[Visit]:
        """A blank tab, for `open`. One site is served at a time, and `options` are those of a Playwright context.

        If the block outlasts `seconds`, the page crashes, or a Playwright error leaves the block, that comes out as
        `BrowserFault`, and the next visit gets a new browser. Playwright's calls have no timeout of their own.
        """
        visit = self._cleared_tab(viewport)
        with self._gateway.serving(site) as token, self.deadline(seconds):
            headers = {"User-Agent": self.chromium.user_agent + token}
            if visit:
                visit.page.context.set_extra_http_headers(headers)
            else:
                context = self.chromium.new_context(viewport, extra_http_headers=headers, **_VISITOR | options)
                visit = Visit(context.new_page(), viewport)
            try:
                yield visit
                if self._kept is not None:
                    self._kept.append(visit)
            finally:
                self.faults += [visit.timeout] if visit.timeout else []
                for address in visit.external:
                    _note(self.blocked, address)
                if visit not in (self._kept or ()):
                    visit.close()

    @contextmanager
    def one_tab(self) -> Iterator[None]:
        """For visits to one answer, with no `options`. They take turns in a tab, which halves the cost of a load."""
        self._kept = []
        try:
            yield
        finally:
            kept, self._kept = self._kept, None
            for visit in kept:
                self._discard(visit)

    def _cleared_tab(self, viewport: Viewport) -> Visit | None:
        if not self._kept:
            return None
        visit = self._kept.pop()
        # A page that will not leave costs only the tab, since the next visit is not to blame.
        with suppress(BrowserFault), self.chromium.deadline(_SECONDS_TO_LEAVE):
            if visit.start_afresh(viewport):
                return visit
        self._discard(visit)
        return None

    def _discard(self, visit: Visit) -> None:
        if not visit.page.is_closed():
            with suppress(BrowserFault), self.chromium.deadline(PATIENCE):
                visit.close()

    def close(self) -> None:
        if "chromium" in vars(self):
            self.chromium.close()
        if "_gateway" in vars(self):
            vars(self).pop("_gateway").close()
            vars(self).pop("chromium", None)

    @cached_property
    def _gateway(self) -> Gateway:
        return Gateway(lambda address: self.chromium.has_socket(address))
