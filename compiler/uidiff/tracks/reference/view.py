"""A task in the viewer."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build
from uidiff.tracks.reference.task import CASES, FRAMES, KEYPOINTS, REFS, SOLUTION

_UNSHOWN = ("item_id", "steps", "html", "assets", "signature", "costume")


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    for id, path, blob in build.stream("SELECT item_id, path, blob FROM files WHERE pixels IS NOT NULL")[1]:
        yield id, Path(path).stem, blob


def _details(build: Build, ids: Sequence[str]) -> dict[str, Any]:
    names = [table.name for table in (REFS, FRAMES, KEYPOINTS, CASES)]
    names += ["recordings"] * ("recordings" in build.manifest.tables)
    details: dict[str, Any] = {id: {name: [] for name in names} for id in ids}
    among = "item_id IN (SELECT unnest(?))"
    for name in names:
        found = build.sql(f"SELECT * FROM {name} WHERE {among} ORDER BY 1, 2", [list(ids)])
        for values in found.fetchall():
            row = dict(zip(found.columns, values, strict=True))
            details[row["item_id"]][name].append({key: each for key, each in row.items() if key not in _UNSHOWN})
    solutions = build.sql(f"SELECT item_id, blob FROM files WHERE folder = '{SOLUTION}' AND {among}", [list(ids)])
    for id, blob in solutions.fetchall():
        details[id]["solution"] = build.read(blob).decode(errors="replace")
    return details


VIEW = ItemView(
    script=Path(__file__).with_suffix(".js"),
    style=Path(__file__).with_suffix(".css"),
    images=_images,
    facets=("kind", "language", "n_references", "split"),
    details=_details,
)
