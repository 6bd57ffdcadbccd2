"""What a site's robots.txt asks of this crawler, after RFC 9309."""

from dataclasses import dataclass

import httpx
from protego import Protego

from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import authority_of
from uidiff.corpus.crawl.wire import TRY_AGAIN
from uidiff.corpus.resources import Refusal, Resource

AGENT = "uidiff"
TOO_MANY_REDIRECTS = "too many redirects"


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
