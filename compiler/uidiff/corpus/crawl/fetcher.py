"""Fetches a page and its files, within robots.txt and rate limits. Every response is pinned."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

import httpx
from filelock import FileLock
from protego import Protego

from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest
from uidiff.core.paths import pins_home
from uidiff.corpus.crawl import http, limits
from uidiff.corpus.crawl.addresses import BadUrl, authority_of, host_of, is_allowed, parse_url, same_site
from uidiff.corpus.crawl.http import TRY_AGAIN
from uidiff.corpus.crawl.login import Login
from uidiff.corpus.crawl.pins import Pin, pins_folder
from uidiff.corpus.page import Refusal, Resource
from uidiff.spec.corpus import Crawl

AGENT = "uidiff"
TOO_MANY_REDIRECTS = "too many redirects"


class RateLimiter:
    """One request at a time to a host, across threads and processes. The system frees `lock` if its holder dies."""

    def __init__(self, folder: Path, host: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._last = folder / digest(host.rstrip("."))[:32]
        self.lock = FileLock(self._last.with_suffix(".lock"))

    @contextmanager
    def after_pause(self, seconds: float) -> Iterator[None]:
        """Wait until that long after the last request to the host. The caller holds `lock`."""
        try:
            elapsed = time.time() - float(self._last.read_bytes())
        except (FileNotFoundError, ValueError):
            elapsed = seconds
        time.sleep(min(seconds, max(0.0, seconds - elapsed)))  # the clock may have been put back
        try:
            yield
        finally:
            write_atomically(self._last, repr(time.time()).encode())


@dataclass(frozen=True)
class Robots:
    rules: Protego
    found_at: str | None = None
    """After redirects, which show where a site has moved to."""
    closed: Refusal | None = None
    """Why nothing at all may be fetched."""

    @classmethod
    def read(cls, answer: Resource | Refusal) -> "Robots":
        none = Protego.parse("")
        if isinstance(answer, Refusal):
            return cls(none, closed=None if answer.reason == TOO_MANY_REDIRECTS else answer)
        if answer.status >= 500 or answer.status == 429:
            hint = f"{answer.url} gave HTTP {answer.status}, which forbids the whole site; {TRY_AGAIN}"
            return cls(none, closed=Refusal("robots.txt", hint))
        if answer.status >= 300:
            return cls(none, answer.url)
        body = answer.body
        if len(body) > limits.ROBOTS_BYTES:
            body = body[: limits.ROBOTS_BYTES].rpartition(b"\n")[0]
        return cls(Protego.parse(body.decode("utf-8-sig", "replace")), answer.url)

    @property
    def delay(self) -> float:
        return self.rules.crawl_delay(AGENT) or 0.0

    def refusal(self, url: httpx.URL) -> Refusal | None:
        if self.closed:
            return self.closed
        if not self.rules.can_fetch(str(url), AGENT):
            return Refusal("robots.txt", f"{authority_of(url)} disallows it; its owner can allow the agent {AGENT}")
        if self.delay > limits.CRAWL_DELAY_SECONDS:
            return Refusal(
                "crawl delay",
                f"{authority_of(url)} asks for {self.delay:g} s between requests, and the limit is "
                f"{limits.CRAWL_DELAY_SECONDS} s; its owner can set a shorter one for the agent {AGENT}",
            )
        return None


@dataclass
class _Fetch:
    """One fetch, over all of its redirects."""

    seconds_left: float
    is_page: bool = False
    is_robots: bool = False


class CrawlFetcher:
    """A `Fetcher` for one page. It holds no connection, so it needs no closing, and threads may share it.

    A first fetch may wait for the host's rate limit, and a pinned one never does: a caller's deadline must leave out
    the time spent in `fetch`, or a rebuild could keep a page that the first build skipped.
    """

    def __init__(self, page_url: str, settings: Crawl) -> None:
        self._page_url = page_url
        self._settings = settings
        self._home = pins_home() / "crawl"
        self._pins = pins_folder(settings)
        self._robots: dict[httpx.URL, Robots] = {}

    def fetch(self, url: str) -> Resource | Refusal:
        """An HTTP error is a `Resource` with that status. Raises `InputError` for a damaged pin or a bad login."""
        try:
            start = parse_url(url)
            is_page = start == parse_url(self._page_url)
        except BadUrl as error:
            return Refusal("not a web address", str(error))
        return self._follow(start, _Fetch(self._settings.timeout, is_page=is_page))

    def robots(self, url: httpx.URL) -> Robots:
        """The rules of the URL's origin."""
        place = url.copy_with(raw_path=b"/robots.txt")
        if place not in self._robots:
            self._robots[place] = Robots.read(self._follow(place, _Fetch(self._settings.timeout, is_robots=True)))
        return self._robots[place]

    def _follow(self, url: httpx.URL, state: _Fetch) -> Resource | Refusal:
        for _ in range(limits.REDIRECTS + 1):
            if not state.is_robots and (refusal := self.robots(url).refusal(url)):
                return refusal
            response = self._pinned(url, state)
            if isinstance(response, Refusal):
                return response
            if not response.location:
                return Resource(str(url), response.body, response.content_type, response.status, response.policy)
            try:
                url = parse_url(response.location, base=url)
            except BadUrl as error:
                return Refusal("not a web address", f"{url} redirects to an address that cannot be used: {error}")
        return Refusal(TOO_MANY_REDIRECTS, f"the limit is {limits.REDIRECTS}; the site may want a cookie or a log-in")

    def _pinned(self, url: httpx.URL, state: _Fetch) -> http.Response | Refusal:
        first_party = self._first_party(url, state)
        # Both are in the key: allowing a host ends its refusal, and specs that do not allow it cannot read its pins.
        context = [is_allowed(url, self._settings.allow_hosts), first_party]
        pin = Pin(self._pins, str(url), context, self._settings.retry)
        try:
            if answer := pin.read():
                return answer
            limiter = RateLimiter(self._home / ".turns", host_of(url))
            with limiter.lock:
                if answer := pin.read():  # another worker was first
                    return answer
                with limiter.after_pause(
                    max(1 / self._settings.rate, 0 if state.is_robots else self.robots(url).delay)
                ):
                    answer = self._request(url, state, first_party)
                pin.write(answer)
                return answer
        except OSError as error:
            raise MachineError(
                f"cannot keep crawled pages in {self._home} ({error.strerror}); set UIDIFF_PINS to a folder with room "
                "that you can write to"
            ) from None

    def _request(self, url: httpx.URL, state: _Fetch, first_party: bool | None) -> http.Response | Refusal:
        contact = f"; +{self._settings.contact}" if self._settings.contact else ""
        headers = {"User-Agent": f"Mozilla/5.0 (compatible; {AGENT}/{version('uidiff')}{contact})"}
        if self._login and first_party is not None and (cookies := self._login.header(url, first_party)):
            headers["Cookie"] = cookies
        started = time.monotonic()
        is_listed = is_allowed(url, self._settings.allow_hosts)
        is_permitted = is_listed and is_allowed(url, self._settings.permitted_hosts())
        response = http.get(url, headers, state.seconds_left, may_be_private=is_permitted)
        if is_listed and isinstance(response, Refusal) and response.reason == http.PRIVATE:  # which must not be pinned
            raise InputError(
                f"This manifest crawls {authority_of(url)}, a private address whose pages are not pinned here. "
                f"If you trust the manifest, give --allow-host {authority_of(url)}."
            )
        state.seconds_left -= time.monotonic() - started
        return self._login.mask(url, response) if self._login and isinstance(response, http.Response) else response

    def _first_party(self, url: httpx.URL, state: _Fetch) -> bool | None:
        """None if the request carries no cookies at all."""
        if not self._settings.storage_state or state.is_robots:
            return None
        return state.is_page or same_site(url, self._final_url)

    @cached_property
    def _final_url(self) -> httpx.URL:
        page = self.fetch(self._page_url)
        return parse_url(page.url if isinstance(page, Resource) else self._page_url)

    @cached_property
    def _login(self) -> Login | None:
        """Read only for a live request, so a rebuild does without the file."""
        return Login(Path(file)) if (file := self._settings.permitted_log_in()) else None
