"""The `reference` track in a report and in the viewer."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from uidiff.publish.report.sections import ReportContext, Section, breakdown
from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build
from uidiff.store.records import SOLUTION
from uidiff.tracks.reference.item import CASES, FRAMES, KEYPOINTS, REFS

_STYLES = {"number_of_references": "lines", "depth": "lines", "kind": "heat map"}
_ABOUT = {
    "aspect": "Keypoints by the aspect of a reference that they are about. An unresolved one counts as 0.",
    "directive": "Keypoints by what the request says to do with the reference. Avoiding one is far the easiest.",
    "depth": "Whether a thing is there, whether it is right, and whether it is exact.",
    "number_of_references": "Whole tasks. More references mean more to keep apart.",
    "language": "Whole tasks, by the language of the request.",
    "kind": "Whole tasks, by the kind of page that was asked for. Each kind has few, so see the table's intervals.",
}

_HIDDEN_COLUMNS = ("item_id", "steps", "html", "assets", "signature", "costume")


def sections(subject: ReportContext) -> Iterator[Section]:
    for grouping in subject.scores[0].benchmark.scheme.groupings:
        about = _ABOUT.get(grouping.name, f"Whole tasks, by the setting `{grouping.name}`.")
        yield breakdown(subject.scores, grouping, about, style=_STYLES.get(grouping.name, "points"))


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
            details[row["item_id"]][name].append({key: each for key, each in row.items() if key not in _HIDDEN_COLUMNS})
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
