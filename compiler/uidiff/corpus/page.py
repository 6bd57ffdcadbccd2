"""A page before and after it is frozen, how it gets its files, and the tools of a worker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import lxml.html
from lxml.etree import LxmlError

from uidiff.browser.live import LiveBrowser
from uidiff.browser.static import StaticRenderer
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.tailwind import Tailwind
from uidiff.store.cache import Cache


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
    """Why a file could not be fetched."""

    reason: str
    """A few fixed words: `missing`, `remote`, `outside the source`, `private address`, `robots.txt`, `too large`."""
    hint: str = ""


class Fetcher(Protocol):
    def fetch(self, url: str) -> Resource | Refusal:
        """Answer a GET for an absolute URL, in bounded time, and in the same way whenever it is asked."""


@dataclass(frozen=True)
class Frozen:
    """A static, self-contained document. It refers to each asset as `../<blob name>`, and so do its stylesheets."""

    html: str
    """The blob that holds it, as UTF-8."""
    assets: tuple[str, ...]
    """Every other blob that it needs, sorted."""
    tailwind: str | None = None
    """The version of Tailwind that styles it, as far as known: `3.4.19`, `2` or `unknown`. None without Tailwind."""
    tailwind_config: str | None = None
    """Its own Tailwind settings, as JSON."""
    vector_only: bool = False
    """It has no bitmaps and no web fonts, so it may be rendered in a reused tab."""
    notes: tuple[str, ...] = ()
    """What was refused or missing, each with a hint."""
    fault: tuple[str, str] | None = None
    """A reason and a detail, if the page is broken: it lacks its own stylesheet, or its scripts show no view."""

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Frozen":
        return cls(**{**value, **{key: tuple(each) for key, each in value.items() if isinstance(each, list)}})


class Labels(NamedTuple):
    """What quotas and splits go by. None is for what cannot be known until the page is opened."""

    site_id: str | None = None
    domain: str | None = None
    language: str | None = None


@dataclass(frozen=True)
class Page:
    source: str
    """A URL, or a path within the source."""
    frozen: Frozen
    site_id: str
    domain: str
    language: str
    licence: str | None
    fingerprints: Mapping[str, str] = field(default_factory=dict)
    """For each way of finding duplicates."""

    @property
    def id(self) -> str:
        return page_id(self.source, self.frozen.html)

    @property
    def labels(self) -> Labels:
        return Labels(self.site_id, self.domain, self.language)

    @property
    def blobs(self) -> tuple[str, ...]:
        return (self.frozen.html, *self.frozen.assets)

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Page":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        return cls(**{**value, "frozen": Frozen.from_json(value["frozen"])})


def page_id(source: str, html: str | None = None) -> str:
    """The document's blob name covers its assets too, since it refers to them by digest."""
    return digest("page", source, html)[:16]


def parse_html(html: str | bytes) -> lxml.html.HtmlElement:
    """Without comments. Bytes are read as UTF-8, and a document that cannot be parsed is empty."""
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        return lxml.html.document_fromstring(html.encode(errors="replace") if isinstance(html, str) else html, parser)
    except LxmlError:
        return lxml.html.Element("html")


class WorkerContext:
    """One worker's tools. Each starts when it is first used."""

    def __init__(self, cache: Cache, environment: str) -> None:
        self.cache = cache
        self.blobs = cache.blobs
        self.environment = environment
        """A digest of the browser, the fonts and uidiff's own code, for cache keys."""
        self.renderer = StaticRenderer(cache.blobs)
        self.live = LiveBrowser()
        self.tailwind = Tailwind()

    def cached(self, kind: str, inputs: object, compute: Callable[[], object]) -> Any:
        """The JSON value that `compute` gives for these inputs in this environment."""
        key = digest(self.environment, inputs)
        if (value := self.cache.get(kind, key)) is None:
            self.cache.put(kind, key, value := compute())
        return value

    def close(self) -> None:
        self.renderer.close()
        self.live.close()
        self.tailwind.close()


class PageRef(Protocol):
    """A page that a source has listed, but nobody has loaded. It is small, and is pickled to reach a worker."""

    @property
    def source(self) -> str:
        """Unique in the corpus, and the same wherever the source is kept. Selection hashes it."""

    @property
    def licence(self) -> str | None: ...

    @property
    def content_key(self) -> str | None:
        """A digest of all that decides the page, if that is known without opening it. It saves a call to `prepare`."""

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        """Fetch, freeze and curate the page into `worker.blobs`, or raise `PageSkipped`.

        It gives the same answer every time, and caches its own slow steps.
        """
