"""Fetches a page and its files. Each hop of each request is pinned, and the rules are applied again on replay."""

import time
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

import httpx

from uidiff.core.errors import MachineError
from uidiff.core.paths import pins_home
from uidiff.corpus.crawl import limits, wire
from uidiff.corpus.crawl.addresses import BadUrl, host_of, is_allowed, parse_url, same_site
from uidiff.corpus.crawl.login import LogIn
from uidiff.corpus.crawl.pins import Pin
from uidiff.corpus.crawl.robots import AGENT, TOO_MANY_REDIRECTS, Robots
from uidiff.corpus.crawl.turns import Turns
from uidiff.corpus.resources import Refusal, Resource
from uidiff.spec.crawl import Crawl


@dataclass
class _Errand:
    """One fetch, over all of its redirects."""

    seconds_left: float
    is_page: bool = False
    is_robots: bool = False


class CrawlFetcher:
    """A `Fetcher` for one page. It holds no connection, so it needs no closing, and threads may share it.

    A first fetch may wait for its turn at the host, and a pinned one never does: a caller's deadline must leave out
    the time spent in `fetch`, or a rebuild could keep a page that the first build skipped.
    """

    def __init__(self, page_url: str, settings: Crawl) -> None:
        self._page_url = page_url
        self._settings = settings
        self._home = pins_home() / "crawl"
        audience = f"log-in-{Path(settings.storage_state).name}" if settings.storage_state else "public"
        self._pins = self._home / settings.snapshot / audience
        self._robots: dict[httpx.URL, Robots] = {}

    def fetch(self, url: str) -> Resource | Refusal:
        """An HTTP error is a `Resource` with that status. Raises `InputError` for a damaged pin or a bad log-in."""
        try:
            start = parse_url(url)
            is_page = start == parse_url(self._page_url)
        except BadUrl as error:
            return Refusal("not a web address", str(error))
        return self._follow(start, _Errand(self._settings.timeout, is_page=is_page))

    def robots(self, url: httpx.URL) -> Robots:
        """The rules of the URL's origin."""
        place = url.copy_with(raw_path=b"/robots.txt")
        if place not in self._robots:
            self._robots[place] = Robots.read(self._follow(place, _Errand(self._settings.timeout, is_robots=True)))
        return self._robots[place]

    def _follow(self, url: httpx.URL, errand: _Errand) -> Resource | Refusal:
        for _ in range(limits.REDIRECTS + 1):
            if not errand.is_robots and (refusal := self.robots(url).refusal(url)):
                return refusal
            reply = self._pinned(url, errand)
            if isinstance(reply, Refusal):
                return reply
            if not reply.location:
                return Resource(str(url), reply.body, reply.content_type, reply.status, reply.policy)
            try:
                url = parse_url(reply.location, base=url)
            except BadUrl as error:
                return Refusal("not a web address", f"{url} redirects to an address that cannot be used: {error}")
        return Refusal(TOO_MANY_REDIRECTS, f"the limit is {limits.REDIRECTS}; the site may want a cookie or a log-in")

    def _pinned(self, url: httpx.URL, errand: _Errand) -> wire.Reply | Refusal:
        first_party = self._first_party(url, errand)
        # Both are in the key: allowing a host ends its refusal, and its pins stay shut to specs that do not allow it.
        circumstances = [is_allowed(url, self._settings.allow_hosts), first_party]
        pin = Pin(self._pins, str(url), circumstances, self._settings.retry)
        try:
            if answer := pin.read():
                return answer
            turns = Turns(self._home / ".turns", host_of(url))
            with turns.lock:
                if answer := pin.read():  # another worker was first
                    return answer
                with turns.after_pause(max(1 / self._settings.rate, 0 if errand.is_robots else self.robots(url).delay)):
                    answer = self._request(url, errand, first_party)
                pin.write(answer)
                return answer
        except OSError as error:
            raise MachineError(
                f"cannot keep crawled pages in {self._home} ({error.strerror}); set UIDIFF_PINS to a folder with room "
                "that you can write to"
            ) from None

    def _request(self, url: httpx.URL, errand: _Errand, first_party: bool | None) -> wire.Reply | Refusal:
        contact = f"; +{self._settings.contact}" if self._settings.contact else ""
        headers = {"User-Agent": f"Mozilla/5.0 (compatible; {AGENT}/{version('uidiff')}{contact})"}
        if self._log_in and first_party is not None and (cookies := self._log_in.header(url, first_party)):
            headers["Cookie"] = cookies
        started = time.monotonic()
        reply = wire.get(url, headers, errand.seconds_left, may_be_private=is_allowed(url, self._settings.allow_hosts))
        errand.seconds_left -= time.monotonic() - started
        return self._log_in.mask(url, reply) if self._log_in and isinstance(reply, wire.Reply) else reply

    def _first_party(self, url: httpx.URL, errand: _Errand) -> bool | None:
        """None if the request carries no cookies at all."""
        if not self._settings.storage_state or errand.is_robots:
            return None
        return errand.is_page or same_site(url, self._landing)

    @cached_property
    def _landing(self) -> httpx.URL:
        page = self.fetch(self._page_url)
        return parse_url(page.url if isinstance(page, Resource) else self._page_url)

    @cached_property
    def _log_in(self) -> LogIn | None:
        """Read only for a live request, so a rebuild does without the file."""
        return LogIn(Path(file)) if (file := self._settings.permitted_log_in()) else None
