"""Tasks for a user's own sites, and pages that stand for a whole site."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.files import Folder
from uidiff.core.hashing import canonical_json, digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Frozen, Labels, Page, WorkerContext
from uidiff.tracks.site.generate.draft import Draft
from uidiff.tracks.site.generate.webpage import device_workflows
from uidiff.tracks.site.spec import OwnTask
from uidiff.tracks.site.tables import RESOURCES, START

_OUTLINE = "outline"
_BLANK = b"<!DOCTYPE html>\n"

MAX_FILES, MAX_BYTES = 5_000, 256 * 2**20
_SERVE = Path(__file__).with_name("serve.sh")
_IGNORED = frozenset({".git", ".env", ".venv", "node_modules", "__pycache__", ".DS_Store"})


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


@dataclass(frozen=True)
class OwnSiteRef:
    name: str
    folder: str
    domain: str
    licence = None
    content_key = None

    @property
    def source(self) -> str:
        return f"task:{self.name}"

    @property
    def labels(self) -> Labels:
        return Labels(self.source, self.domain, "und")

    def check(self) -> list[str]:
        """The paths of its files, or InputError."""
        root, key = Path(self.folder), f"tasks.{self.name}.solution"
        if not root.is_dir():
            raise InputError(f"{key}: {root} is not a folder. Give the folder that holds the working site.")
        if not any((root / name).is_file() for name in (START, "index.html")):
            raise InputError(f"{key}: {root} has neither start.sh nor index.html. Add one of them.")
        paths = [path for path in Folder(root) if _IGNORED.isdisjoint(path.split("/"))]
        if len(paths) > MAX_FILES or sum((root / path).stat().st_size for path in paths) > MAX_BYTES:
            limit = f"{MAX_FILES:,} files or {MAX_BYTES // 2**20} MiB"
            raise InputError(f"{key}: {root} holds over {limit}. Leave only what the site needs to run.")
        return paths

    def prepare(self, worker: WorkerContext, viewport: Viewport) -> Page:
        folder = Folder(Path(self.folder))
        blobs = {path: worker.blobs.put(folder[path], "bin") for path in self.check()}
        return bundle(worker, self.source, self.labels, None, blobs, blobs.values())


def own_draft(worker: WorkerContext, page: Page, name: str, task: OwnTask, devices: Mapping[str, str]) -> Draft:
    files = {path: worker.blobs.get(blob) for path, blob in outline_of(worker, page).items()}
    resources = {path.removeprefix(RESOURCES): files.pop(path) for path in list(files) if path.startswith(RESOURCES)}
    is_static = START not in files
    # bash takes a carriage return for part of a word.
    files[START] = files.get(START, _SERVE.read_bytes()).removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    brief = task.brief.strip()
    description = brief.partition("\n")[0].lstrip("# ") or name
    workflows = task.workflows or device_workflows(devices)
    labels = task.level, task.category, task.subcategory, "own"
    return Draft(*labels, description, brief and f"{brief}\n", resources, files, workflows, is_static, task.network)
