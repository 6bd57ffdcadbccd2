"""Every file of a viewer, by name. The server and the static form have the same."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError, UidiffError
from uidiff.core.hashing import digest_bytes
from uidiff.publish.folders import GeneratedFolder
from uidiff.publish.viewer.columns import Extra, Items
from uidiff.publish.viewer.contract import ItemView, Question
from uidiff.publish.viewer.tasks import BITMAPS, ShownRun, TaskSource, Turn, run_columns, shown_turn
from uidiff.store.blobs import NAME
from uidiff.store.build import Build, blob_at
from uidiff.store.records import Record, records

_REJECTS = """
    SELECT cell, gate, sum(times)::BIGINT, list(detail ORDER BY times DESC, detail)[:3]
    FROM (SELECT cell, gate, detail, count(*) AS times FROM rejects GROUP BY ALL)
    GROUP BY ALL ORDER BY 3 DESC, 1, 2
"""
_PAGES = """
    SELECT status, split_part(coalesce(reason, ''), ':', 1), count(*) FROM pages GROUP BY ALL ORDER BY 3 DESC, 1, 2
"""

STATIC = Path(__file__).with_name("static")
_BLIND_FILES = ("base.css", "blind.css", "base.js", "stage.js", "blind.js")
_RECORDS_PER_FILE = 100

_LISTING = "files.txt"
_HEADING = "# Written by `uidiff view`, which replaces this folder only while it holds nothing else."


def quota_summary(build: Build) -> dict[str, Any]:
    manifest = build.manifest

    def rows(table: str, query: str, *names: str) -> list[dict[str, Any]]:
        if table not in manifest.tables or not manifest.tables[table].rows:
            return []
        return [dict(zip(names, row, strict=True)) for row in build.stream(query)[1]]

    return {
        "cells": [cell.model_dump() for cell in manifest.cells],
        "gates": manifest.spec.get("gates") or {},
        "rejects": rows("rejects", _REJECTS, "cell", "gate", "count", "examples"),
        "pages": rows("pages", _PAGES, "status", "reason", "count"),
    }


class ViewerFiles:
    def __init__(
        self,
        build: Build,
        view: ItemView,
        *,
        only: Iterable[str] | None = None,
        extra: Extra | None = None,
        filters: Extra | None = None,
        blind: bool = False,
        tasks: Mapping[tuple[str, ...], TaskSource] | None = None,
        runs: Sequence[ShownRun] = (),
    ) -> None:
        """With `blind`, the site holds the question and its images, and no label in any file.

        `tasks` has each form in which a task was given, by the names of the runs that got it.
        """
        if blind and not view.question:
            raise InputError(f"The {build.manifest.track} track has no blind mode. Leave out --blind.")
        self.build, self._view = build, view
        self._tasks, self._runs = tasks or {}, runs
        filters = {**run_columns([run.score for run in runs]), **(filters or {})}
        self._items = Items(build, view.hidden, only, extra or {}, filters)
        self.files: dict[str, Callable[[], bytes]] = {}
        """Pages, scripts and data, each made when it is asked for."""
        self.images: dict[str, str] = {}
        """The blob behind each image's name."""
        self._images_of: dict[str, dict[str, str]] = defaultdict(dict)
        self._add_images(view.question if blind else None)
        if view.question:
            self.files["index.html" if blind else "blind.html"] = (STATIC / "blind.html").read_bytes
            self.files |= {f"app/{name}": (STATIC / name).read_bytes for name in _BLIND_FILES}
            self._add_data("blind", partial(self._blind, view.question))
        if not blind:
            self._add_viewer()

    def _add_images(self, question: Question | None) -> None:
        """Names say nothing of content, or an unchanged pair's would match; nor of ids, which an import may label."""
        shown = set(self._items.ids)
        for id, role, path in self._view.images(self.build):
            if id not in shown or (question and role not in question.images):
                continue
            if not (path.endswith(BITMAPS) and NAME.fullmatch(blob_at(path))):
                raise InputError(f"{path!r} is not a stored image. Run `uidiff verify --digests` on the build.")
            name = f"images/{_opaque_name(id)}-{role}{Path(path).suffix}"
            self.images[name], self._images_of[id][role] = path, name

    def _add_viewer(self) -> None:
        self.files["index.html"] = (STATIC / "index.html").read_bytes
        self.files |= {f"app/{path.name}": path.read_bytes for path in STATIC.iterdir() if path.suffix != ".html"}
        self.files |= {"app/track.js": self._view.script.read_bytes, "app/track.css": self._view.style.read_bytes}
        self._add_data("build", self._overview)
        self._add_data("quota", partial(quota_summary, self.build))
        for index, name in enumerate(self._items.names):
            self._add_data(f"column-{index}", partial(self._items.column, name))
        for index, start in enumerate(range(0, len(self._items.ids), _RECORDS_PER_FILE)):
            self._add_data(f"records-{index}", partial(self._records, start))
        for row, id in enumerate(self._items.ids if self._tasks else ()):
            self._add_data(f"task-{row}", partial(self._task, id))
        for run in self._runs:
            self.files.update(run.images(self._items.ids))

    @cached_property
    def _stored(self) -> dict[str, Record]:
        shown = set(self._items.ids)
        return {record.item["id"]: record for record in records(self.build) if record.item["id"] in shown}

    def _task(self, id: str) -> dict[str, Any]:
        images = {Path(self.images[name]).stem: name for name in self._images_of.get(id, {}).values()}
        tasks: list[dict[str, Any]] = []
        given: dict[str, Sequence[Turn]] = {}
        turns: Sequence[Turn] = ()
        for names, source in self._tasks.items():
            try:
                turns = source(self._stored[id])
            except UidiffError as error:  # the rest of the item is still worth seeing
                tasks.append({"runs": names, "problem": str(error)})
            else:
                tasks.append({"runs": names, "turns": [shown_turn(turn, images) for turn in turns]})
                given |= dict.fromkeys(names, turns)
        return {"tasks": tasks, "answers": [run.answer(id, given.get(run.score.name, turns)) for run in self._runs]}

    def _add_data(self, name: str, make: Callable[[], object]) -> None:
        """Data comes as scripts, since a page opened from a folder may not fetch."""

        def script() -> bytes:
            content = json.dumps(make(), separators=(",", ":"), allow_nan=False)
            return f'viewer.receive("{name}", {json.dumps(content)});\n'.encode()

        self.files[f"data/{name}.js"] = script

    def _overview(self) -> dict[str, Any]:
        manifest, names = self.build.manifest, self._items.names
        return {
            **manifest.model_dump(include={"name", "track", "hash", "items", "complete"}),
            "ids": self._items.ids,
            "columns": names,
            "facets": [name for name in self._view.facets if name in names],
            "extra": [*self._items.extra_names, *(f"{run.score.name}: verdict" for run in self._runs)],
            "tasks": bool(self._tasks),
            "runs": bool(self._runs),
            "recordsPerFile": _RECORDS_PER_FILE,
            "excluded": manifest.spec.get("exclude") or [],
            "blind": self._view.question is not None,
        }

    def _records(self, start: int) -> list[dict[str, Any]]:
        ids = self._items.ids[start : start + _RECORDS_PER_FILE]
        details = self._view.details(self.build, ids)
        return [
            {**self._items.record(row), "images": self._images_of.get(id, {}), "details": details.get(id)}
            for row, id in enumerate(ids, start)
        ]

    def _blind(self, question: Question) -> dict[str, Any]:
        ids = sorted(self._items.ids, key=_opaque_name)
        return {
            **self.build.manifest.model_dump(include={"name", "hash"}),
            "question": question.text if isinstance(question.text, str) else question.text(self.build),
            "captions": list(question.images.values()),
            "stockAnswers": list(question.stock_answers.items()),
            "items": [[id, *(self._images_of[id].get(role) for role in question.images)] for id in ids],
        }


def _opaque_name(id: str) -> str:
    return digest_bytes(f"viewer:{id}".encode())[:20]


def write_site(site: ViewerFiles, to: Path, progress: Callable[[int, int], None]) -> None:
    names = [*site.files, *site.images]
    with GeneratedFolder("a viewer", _listed).replacing(to, site.build) as draft:
        for folder in {(draft / name).parent for name in names}:
            folder.mkdir(exist_ok=True)
        for done, name in enumerate(names, 1):
            if name in site.files:
                (draft / name).write_bytes(site.files[name]())
            else:
                _link_or_copy(site.build, site.images[name], draft / name)
            progress(done, len(names))
        (draft / _LISTING).write_text("\n".join([_HEADING, *sorted(names), ""]), encoding="utf-8")


def _link_or_copy(build: Build, path: str, target: Path) -> None:
    source = build.path / path
    if not source.is_symlink():  # a link could lead anywhere, so its content must pass the digest
        with suppress(OSError):
            os.link(source, target)
            return
    target.write_bytes(build.read(path))


def _listed(folder: Path) -> set[str]:
    listing = folder / _LISTING
    lines = listing.read_text(encoding="utf-8", errors="replace").splitlines() if listing.is_file() else []
    return {_LISTING, *lines} if lines[:1] == [_HEADING] else set()
