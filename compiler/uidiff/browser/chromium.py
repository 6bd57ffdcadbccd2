"""One browser process: started on demand, held to deadlines from outside, and started again after a crash."""

import asyncio
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import psutil
from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright
from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.installation import SETTING, fontconfig_file, require_chromium
from uidiff.core.errors import MachineError, PageSkipped
from uidiff.core.viewport import Viewport

_FLAGS = (
    # The same pixels every time.
    *("--disable-gpu", "--disable-partial-raster", "--disable-skia-runtime-opts", "--font-render-hinting=none"),
    *("--disable-lcd-text", "--force-color-profile=srgb", "--disable-checker-imaging"),
    # With several threads, which size of a bitmap is decoded first is a race, and the others are scaled from it.
    "--num-raster-threads=1",
    "--run-all-compositor-stages-before-draw",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)
NO_NAMES = "--host-resolver-rules=MAP * ~NOTFOUND"
_SECONDS_TO_FAIL = 3


class BrowserFault(PageSkipped):
    """A timeout or a crash. A busy machine can cause one too, so the work deserves another try."""


class Chromium(AbstractContextManager["Chromium"]):
    def __init__(self, flags: Sequence[str] = (NO_NAMES,)) -> None:
        """`flags` say what the browser may reach. By default that is no host at all, not even loopback."""
        self._flags = [*_FLAGS, *flags]
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None
        self._process: psutil.Process | None = None
        self.user_agent = ""  # known once the browser has started
        # Pages are untrusted, so Chromium's sandbox is on wherever it can run. It cannot for root.
        self._sandbox = os.geteuid() != 0

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def browser(self) -> Browser:
        if self._browser is None:
            self._browser = self._launch()
            session = self._browser.new_browser_cdp_session()
            self.user_agent = session.send("Browser.getVersion")["userAgent"]
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            self._process = psutil.Process(next(each["id"] for each in processes if each["type"] == "browser"))
        return self._browser

    def new_context(self, viewport: Viewport, **options: Any) -> BrowserContext:
        """A fresh profile with a fixed locale and time zone. Only `deadline` limits its time."""
        context = self.browser.new_context(
            viewport={"width": viewport.width, "height": viewport.height},
            locale="en-US",
            timezone_id="UTC",
            service_workers=options.pop("service_workers", "block"),
            accept_downloads=False,
            **options,
        )
        context.set_default_timeout(0)
        # A DevTools call to a crashed page is never answered. With the browser gone too, it fails at once.
        context.on("page", lambda page: page.on("crash", lambda _: self.kill()))
        return context

    @contextmanager
    def deadline(self, seconds: float) -> Iterator[None]:
        """Kill the browser if the block outlasts `seconds`. Timeouts and crashes come out as `BrowserFault`."""
        browser, expired = self.browser, threading.Event()
        calls = _PendingCalls()

        def expire() -> None:
            expired.set()
            self.kill()
            calls.abandon_soon()

        def on_death(_: Browser) -> None:
            calls.abandon_soon()

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        browser.on("disconnected", on_death)
        try:
            yield
        except (PlaywrightError, asyncio.CancelledError) as error:
            message = error.message if isinstance(error, PlaywrightError) else "crashed"
            crashed = not browser.is_connected() or any(word in message for word in ("crashed", "been closed"))
            calls.release()
            self.stop()
            if not (crashed or expired.is_set()):
                raise BrowserFault("browser error", message.partition("\n")[0][:200]) from error
            if expired.is_set():
                raise BrowserFault("timed out", f"the page kept the browser busy for over {seconds:g} s") from error
            raise BrowserFault("crashed", "the browser died while it had the page open") from error
        finally:
            timer.cancel()
            calls.release()
            browser.remove_listener("disconnected", on_death)
            if expired.is_set():
                self.stop()

    def has_socket(self, address: tuple[str, int]) -> bool:
        """Whether one of the browser's processes is connected from `address`. Safe to call from any thread."""
        if process := self._process:
            with suppress(psutil.Error):
                for each in [*process.children(recursive=True), process] * 2:  # a changing table can be misread
                    with suppress(psutil.Error):
                        if any(connection.laddr == address for connection in each.net_connections("tcp4")):
                            return True
        return False

    def kill(self) -> None:
        """End the browser's processes. Safe to call from any thread."""
        if process := self._process:
            with suppress(psutil.Error):
                for each in [process, *process.children(recursive=True)]:
                    with suppress(psutil.Error):
                        each.kill()

    def stop(self) -> None:
        """End the browser. The next use starts a new one."""
        self.kill()  # a polite close can wait for ever on a page's script
        if self._browser is not None:
            with suppress(PlaywrightError):
                self._browser.close()
        self._browser = self._process = None

    def close(self) -> None:
        self.stop()
        if self._playwright is not None:
            self._playwright = None
            _driver.release()

    def _launch(self) -> Browser:
        executable = require_chromium()
        self._playwright = self._playwright or _driver.acquire()
        environment = os.environ | {"FONTCONFIG_FILE": str(fontconfig_file()), "LC_ALL": "C.UTF-8", "LANGUAGE": "en_US"}
        try:
            return self._playwright.chromium.launch(
                executable_path=executable,
                args=self._flags,
                env=dict(environment),
                chromium_sandbox=self._sandbox,
                handle_sigint=False,
            )
        except PlaywrightError as error:
            if self._sandbox and "sandbox" in error.message.lower():
                self._sandbox = False
                return self._launch()
            cause = error.message.splitlines()[0]
            raise MachineError(f"{executable} did not start: {cause}. Fix it, or set {SETTING} to another.") from error


class _PendingCalls:
    """Playwright never answers some calls, `new_page` among them, if the browser dies midway."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()  # Playwright's own
        self._older = asyncio.all_tasks(self._loop)
        self._released = False

    def abandon_soon(self) -> None:
        """Cancel the calls that are still waiting a moment from now. Safe to call from any thread."""
        self._loop.call_soon_threadsafe(self._loop.call_later, _SECONDS_TO_FAIL, self._cancel)

    def release(self) -> None:
        self._released = True

    def _cancel(self) -> None:
        if not self._released:
            for task in asyncio.all_tasks(self._loop) - self._older:
                task.cancel()


class _Driver(threading.local):
    """Playwright allows one driver in a thread, so browsers share it."""

    users = 0
    playwright: Playwright

    def acquire(self) -> Playwright:
        if not self.users:
            self.playwright = sync_playwright().start()
        self.users += 1
        return self.playwright

    def release(self) -> None:
        self.users -= 1
        if not self.users:
            self.playwright.stop()


_driver = _Driver()
