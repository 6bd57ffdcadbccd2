"""How a live page gets its files. The browser reaches nothing itself: every request is put to a `Fetcher`."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Resource:
    url: str
    """Where it was found, after redirects."""
    body: bytes
    content_type: str
    """As a server would send it, with a charset only if one was declared. Empty if nothing says what it is."""
    status: int = 200
    policy: str = ""
    """The Content Security Policy that came with it."""


@dataclass(frozen=True)
class Refusal:
    """Why a file was not to be had."""

    reason: str
    """A few fixed words: `missing`, `remote`, `outside the source`, `private address`, `robots.txt`, `too large`."""
    hint: str = ""


class Fetcher(Protocol):
    def fetch(self, url: str) -> Resource | Refusal:
        """Answer a GET for an absolute URL, in bounded time, and in the same way whenever it is asked."""
