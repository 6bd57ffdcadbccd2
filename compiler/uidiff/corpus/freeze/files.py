"""Everything that one page is given: asked for once, held to the limits, and remembered."""

from collections import defaultdict
from collections.abc import Mapping

from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import digest, digest_bytes
from uidiff.corpus.freeze.budget import Budget
from uidiff.corpus.freeze.limits import Limits, check_size
from uidiff.corpus.resources import Fetcher, Refusal, Resource
from uidiff.corpus.tailwind.cdn import Release, offline_release

_EXAMPLES = 3
_LONGEST_EXAMPLE = 120
_HINTS = {
    "missing": "Add the file to the source, or mend its address.",
    "remote": "Save a copy beside the page, and point the page at that.",
}


def fingerprint(answer: Resource | Refusal) -> str:
    if isinstance(answer, Refusal):
        return digest(answer.reason, answer.hint)
    return digest(answer.url, answer.status, answer.content_type, digest_bytes(answer.body))


def unchanged(fingerprints: Mapping[str, str], fetcher: Fetcher) -> bool:
    return all(fingerprint(fetcher.fetch(url)) == known for url, known in fingerprints.items())


class Files:
    def __init__(self, fetcher: Fetcher, budget: Budget, limits: Limits) -> None:
        self.fingerprints: dict[str, str] = {}
        """Of each answer that the fetcher gave, in order."""
        self.tailwind: Release | None = None
        self._fetcher = fetcher
        self._budget = budget
        self._limits = limits
        self._answers: dict[str, Resource | Refusal] = {}
        self._lacking: defaultdict[Refusal, set[str]] = defaultdict(set)
        self._bytes = 0
        self._spares = 0

    def add(self, resource: Resource) -> None:
        self._answers[resource.url.partition("#")[0]] = resource

    def asked_for(self, url: str) -> bool:
        return url.partition("#")[0] in self._answers

    def need(self, url: str) -> Resource | Refusal:
        """A file that the live page asked for."""
        answer = self._answer(url)
        if isinstance(answer, Refusal):
            self.report(url, answer)
            return answer
        if answer.status >= 400:
            self.report(url, Refusal("missing", f"The server answered {answer.status}."))
        check_size(len(answer.body), self._limits.asset_bytes, "asset too large", url)
        check_size(self._bytes, self._limits.total_bytes, "assets too large", "the sum of the page's files")
        return answer

    def want(self, url: str) -> Resource | None:
        """A file that the frozen page refers to, which the live page may have done without."""
        if not self.asked_for(url):
            self._spares += 1
            if self._spares > self._limits.spare_assets or self._bytes > self._limits.total_bytes:
                self.report(url, Refusal("left out", "The page refers to too many files that this width does not use."))
                return None
        answer = self._answer(url)
        if isinstance(answer, Refusal) or answer.status >= 400 or len(answer.body) > self._limits.asset_bytes:
            return None
        return answer

    def report(self, url: str, refusal: Refusal) -> None:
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
            if len(self._answers) - self._spares > self._limits.requests:
                raise PageSkipped("too many requests", f"the page asked for over {self._limits.requests} files")
            with self._budget.paused():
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
