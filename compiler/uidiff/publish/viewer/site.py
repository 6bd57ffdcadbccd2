"""Every file of a viewer, by name. The server and the static form hand out these, and nothing else."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_bytes
from uidiff.publish.viewer.columns import Extra, Items
from uidiff.publish.viewer.contract import ItemView, Question
from uidiff.publish.viewer.quota import quota_summary
from uidiff.store.blobs import NAME
from uidiff.store.build import Build, blob_at

STATIC = Path(__file__).with_name("static")
_BLIND_FILES = ("base.css", "blind.css", "base.js", "stage.js", "blind.js")
_RECORDS_PER_FILE = 100
# Never SVG or HTML, which could run a stored page's script on the viewer's origin.
_BITMAP = re.compile(r"\.(png|jpe?g|webp|gif)$")


class Site:
    def __init__(
        self,
        build: Build,
        view: ItemView,
        *,
        only: Iterable[str] | None = None,
        extra: Extra | None = None,
        blind: bool = False,
    ) -> None:
        """With `blind`, the site holds the question and its images, and no label in any file."""
        if blind and not view.question:
            raise InputError(f"The {build.manifest.track} track has no blind mode. Leave out --blind.")
        self.build, self._view = build, view
        self._items = Items(build, view.hidden, only, extra or {})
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
            suffix = _BITMAP.search(path)
            if not (suffix and NAME.fullmatch(blob_at(path))):
                raise InputError(f"{path!r} is not a stored image. Run `uidiff verify --digests` on the build.")
            name = f"images/{_disguise(id)}-{role}{suffix[0]}"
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
            "extra": self._items.extra_names,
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
        ids = sorted(self._items.ids, key=_disguise)
        return {
            **self.build.manifest.model_dump(include={"name", "hash"}),
            "question": question.text,
            "captions": list(question.images.values()),
            "stockAnswers": list(question.stock_answers.items()),
            "items": [[id, *(self._images_of[id].get(role) for role in question.images)] for id in ids],
        }


def _disguise(id: str) -> str:
    return digest_bytes(f"viewer:{id}".encode())[:20]
