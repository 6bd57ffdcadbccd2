"""The resources of one page, each fetched once, within limits on number, size and time."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from uidiff.browser.chromium import BrowserFault, Chromium
from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest, digest_bytes
from uidiff.corpus.page import Fetcher, Refusal, Resource
from uidiff.corpus.tailwind.cdn import Release, offline_release

MEGABYTE = 1_000_000

_EXAMPLES = 3
_LONGEST_EXAMPLE = 120
_HINTS = {
    "missing": "Add the file to the source, or fix its address.",
    "remote": "Save a copy beside the page, and point the page at that.",
}
_BLOCKED = Refusal("blocked by the page", "Its Content Security Policy forbids this file.")
_NOT_CSS = Refusal("not CSS", "It was saved or served as another kind of file.")


@dataclass(frozen=True)
class FreezeLimits:
    seconds: float = 45
    """The browser's time for the live page, and again for the frozen one. Waiting for the fetcher is not counted."""
    document_bytes: int = 20 * MEGABYTE
    elements: int = 60_000
    requests: int = 2_000
    asset_bytes: int = 40 * MEGABYTE
    total_bytes: int = 200 * MEGABYTE
    spare_assets: int = 600
    """Files that only other widths or states use. Any more are left out, and the page is kept."""


def check_size(size: int, limit: int, reason: str, what: str) -> None:
    if size > limit:
        raise PageSkipped(reason, f"{what} is over the limit of {limit / MEGABYTE:g} MB")


class TimeBudget:
    def __init__(self, chromium: Chromium, seconds: float) -> None:
        self._chromium = chromium
        self._seconds = self._left = seconds
        self._deadline = ExitStack()
        self._since: float | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            with self._deadline:
                self._resume()
                yield
        except BrowserFault as fault:
            if fault.reason != "timed out" and self._left > 0:
                raise
            raise BrowserFault("timed out", f"the page kept the browser busy for over {self._seconds:g} s") from fault
        finally:
            self._since = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        if self._since is None:
            yield
            return
        self._left -= time.monotonic() - self._since
        self._since = None
        self._deadline.close()
        try:
            yield
        finally:
            self._resume()

    def _resume(self) -> None:
        self._deadline.enter_context(self._chromium.deadline(max(self._left, 0)))
        self._since = time.monotonic()


def describe(url: str, refusal: Refusal) -> str:
    hint = refusal.hint or _HINTS.get(refusal.reason, "")
    return f"{unquote(url)[: 2 * _LONGEST_EXAMPLE]} did not load ({refusal.reason}): {hint.rstrip('.')}"


def fingerprint(answer: Resource | Refusal) -> str:
    if isinstance(answer, Refusal):
        return digest(answer.reason, answer.hint)
    return digest(answer.url, answer.status, answer.content_type, answer.policy, digest_bytes(answer.body))


def unchanged(fingerprints: Mapping[str, str], fetcher: Fetcher) -> bool:
    return all(fingerprint(fetcher.fetch(url)) == known for url, known in fingerprints.items())


class PageResources:
    def __init__(self, document: Resource, fetcher: Fetcher, budget: TimeBudget, limits: FreezeLimits) -> None:
        self.document, self.budget, self.limits = document, budget, limits
        self.fingerprints: dict[str, str] = {}
        """Of each answer that the fetcher gave, in order."""
        self.tailwind: Release | None = None
        self.is_recording_blocks = True
        self._fetcher = fetcher
        self._answers: dict[str, Resource | Refusal] = {document.url.partition("#")[0]: document}
        self._lacking: defaultdict[Refusal, set[str]] = defaultdict(set)
        self._own_lacking: dict[tuple[str, str], Refusal] = {}
        self._blocked: set[str] = set()
        self._host = urlsplit(document.url).hostname
        self._bytes = 0
        self._spares = 0

    def block(self, url: str, kind: str) -> None:
        if self.is_recording_blocks:
            self._blocked.add(url.partition("#")[0])
            self.report(url, _BLOCKED, kind)

    def is_blocked(self, url: str) -> bool:
        return url.partition("#")[0] in self._blocked

    def lacking(self, *kinds: str) -> list[tuple[str, Refusal]]:
        """The page's own files of these kinds that it did not get."""
        return [(url, refusal) for (kind, url), refusal in sorted(self._own_lacking.items()) if kind in kinds]

    def asked_for(self, url: str) -> bool:
        return url.partition("#")[0] in self._answers

    def need(self, url: str, kind: str) -> Resource | Refusal:
        """A file that the live page asked for. `kind` is the browser's word for its use, such as `Stylesheet`."""
        answer = self._answer(url)
        if isinstance(answer, Refusal):
            self.report(url, answer, kind, is_own=answer.reason == "missing")  # a source answers for its own hosts
            return answer
        if answer.status >= 400:
            self.report(url, Refusal("missing", f"The server answered {answer.status}."), kind)
        elif kind == "Stylesheet" and answer.body[:200].lstrip().lower().startswith((b"<!doctype", b"<html")):
            self.report(url, _NOT_CSS, kind)
        check_size(len(answer.body), self.limits.asset_bytes, "asset too large", url)
        check_size(self._bytes, self.limits.total_bytes, "assets too large", "the sum of the page's files")
        return answer

    def want(self, url: str) -> Resource | None:
        """A file that the frozen page refers to, which the live page may have done without."""
        if not self.asked_for(url):
            self._spares += 1
            if self._spares > self.limits.spare_assets or self._bytes > self.limits.total_bytes:
                self.report(url, Refusal("left out", "The page refers to too many files that this width does not use."))
                return None
        answer = self._answer(url)
        if isinstance(answer, Refusal) or answer.status >= 400 or len(answer.body) > self.limits.asset_bytes:
            return None
        return answer

    def report(self, url: str, refusal: Refusal, kind: str = "", *, is_own: bool = False) -> None:
        if is_own or urlsplit(url).hostname == self._host:
            self._own_lacking[kind, url] = refusal
        self._lacking[refusal].add(url[:_LONGEST_EXAMPLE])

    def notes(self) -> tuple[str, ...]:
        notes = []
        for refusal, urls in self._lacking.items():
            more = f" and {len(urls) - _EXAMPLES} more" if len(urls) > _EXAMPLES else ""
            hint = refusal.hint or _HINTS.get(refusal.reason, "")
            notes.append(f"{refusal.reason}: {', '.join(sorted(urls)[:_EXAMPLES])}{more}. {hint}".strip())
        return tuple(sorted(notes))

    def _answer(self, url: str) -> Resource | Refusal:
        url = url.partition("#")[0]
        if url not in self._answers:
            if len(self._answers) - self._spares > self.limits.requests:
                raise PageSkipped("too many requests", f"the page asked for over {self.limits.requests} files")
            with self.budget.paused():
                self._answers[url] = answer = self._fetch(url)
            if isinstance(answer, Resource):
                self._bytes += len(answer.body)
                self._answers.setdefault(answer.url, answer)  # the browser will follow the redirect
        return self._answers[url]

    def _fetch(self, url: str) -> Resource | Refusal:
        if not url.startswith(("http://", "https://")):
            return Refusal("not a web address", "Only http and https addresses are loaded.")
        if release := offline_release(url):
            if self.tailwind is None or release.play_plugins is not None:
                self.tailwind = release
            return release.resource
        answer = self._fetcher.fetch(url)
        self.fingerprints[url] = fingerprint(answer)
        return answer
