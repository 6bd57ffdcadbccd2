"""A `Page` that stands for more than one document, or for none."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from uidiff.core.hashing import canonical_json, digest
from uidiff.corpus.page import Frozen, Labels, Page, WorkerContext

_OUTLINE = "outline"
_BLANK = b"<!DOCTYPE html>\n"


def bundle(
    worker: WorkerContext,
    source: str,
    labels: Labels,
    licence: str | None,
    outline: Mapping[str, Any],
    blobs: Iterable[str] = (),
) -> Page:
    """All that an attempt needs goes into blobs, since another machine may make it."""
    stored = worker.blobs.put(canonical_json(outline), "json")
    html = worker.blobs.put(_BLANK + f"<!-- ../{stored} -->\n".encode(), "html")
    prints = {"structure": digest(source), "visual": digest(source), _OUTLINE: stored}
    frozen = Frozen(html, tuple(sorted({stored, *blobs})))
    return Page(
        source, frozen, labels.site_id or source, labels.domain or "other", labels.language or "und", licence, prints
    )


def outline_of(worker: WorkerContext, page: Page) -> Any:
    return json.loads(worker.blobs.get(page.fingerprints[_OUTLINE]))
