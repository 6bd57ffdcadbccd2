"""The `diffspot` export: the columns of DiffSpot's published file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from uidiff.publish.exports.context import ExportContext
from uidiff.publish.exports.datasets import TYPES, image_cells, write_shards
from uidiff.store.records import Record
from uidiff.store.tables import Row, table_path
from uidiff.tracks.spot.prompts import OPEN, PROPERTIES, prompt_text, right_readings
from uidiff.tracks.spot.tables import NO_DIFF

IMAGES = ("image_before", "image_after")
BOX = ("target_bbox_x", "target_bbox_y", "target_bbox_w", "target_bbox_h")
COLUMNS = (
    {"id": "text"}
    | dict.fromkeys(IMAGES, "image")
    | dict.fromkeys(("user_query", "ground_truth_diff"), "text")
    | dict.fromkeys(("mutations_text", "mutation_types", "mutation_dicts_json"), "texts")
    | dict.fromkeys(("task_type", "difficulty", "domain"), "text")
    | dict.fromkeys(("pixel_diff", "target_diff", "outside_diff"), "number")
    | dict.fromkeys(BOX, "integer")
)
AS_READ = "diffspot"
"""The table in which an imported build keeps its rows as they came."""
_TIERS = ("easy", "medium", "hard")
"""With `no_diff`, the only difficulties that DiffSpot's loader takes."""


def write(context: ExportContext, folder: Path) -> str:
    build = context.build
    columns = {name: TYPES[kind] for name, kind in COLUMNS.items()}
    as_read = None
    if not context.labelled:
        columns = {name: columns[name] for name in ("id", *IMAGES)}
    elif AS_READ in build.manifest.tables:
        schema = pq.read_schema(table_path(build.path, AS_READ))
        columns = {name: columns[name] for name in ("id", *IMAGES)} | dict(zip(schema.names, schema.types, strict=True))
        if context.public:  # further columns could hold anything, such as HTML
            columns = {name: kind for name, kind in columns.items() if name in COLUMNS}
        as_read = build.rows(AS_READ)  # in order of id, as the items are

    def rows() -> Iterator[tuple[str, Row]]:
        for record in context.records():
            id = record.item["id"]
            if as_read:
                labels = next(row for row in as_read if row["id"] == id)
            else:
                labels = _labels(record, context) if context.labelled else {}
            yield record.item["split"], {**labels, **image_cells(context, record.item), "id": id}

    write_shards(context, folder, columns, rows())
    return context.render("use-hf.md", columns=columns)


def is_shade(property: str) -> bool:
    return PROPERTIES.get(property, "").startswith("darker")


def published_split(edits: Sequence[Row], spec: Mapping[str, Any]) -> str:
    """The easiest edit's tier, since one change found is enough. Other tiers go by their third of the spec's list."""
    tiers = list(map(str, spec.get("tiers") or ()))

    def rank(tier: str) -> int:
        if tier in _TIERS:
            return _TIERS.index(tier)
        return int(3 * (tiers.index(tier) + 0.5) / len(tiers)) if tier in tiers else 1

    return _TIERS[min(rank(edit["difficulty"]) for edit in edits)] if edits else NO_DIFF


def _labels(record: Record, context: ExportContext) -> dict[str, Any]:
    item, edits = record.item, record.edits
    split = published_split(edits, context.build.manifest.spec)
    pixels = item["width"] * item["height"]
    box = (-1, -1, -1, -1)
    if edits:
        left, top = (min(edit[side] for edit in edits) for side in ("x", "y"))
        right, bottom = (max(edit[a] + edit[b] for edit in edits) for a, b in (("x", "width"), ("y", "height")))
        box = (left, top, right - left, bottom - top)
    inside, outside = item["inside_px"] or 0, item["outside_px"] or 0
    return {
        "task_type": item["task_type"],
        "difficulty": split,
        "user_query": prompt_text(context.spec, OPEN, item),
        "mutations_text": [edit["sentence"] for edit in edits],
        "domain": item["domain"],
        "ground_truth_diff": item["description"],
        "mutation_dicts_json": [
            json.dumps(_mutation(edit, len(edits) > 1, split), ensure_ascii=False) for edit in edits
        ],
        "mutation_types": [f"mutate_{edit['operator']}" for edit in edits],
        "pixel_diff": (inside + outside) / pixels,
        "target_diff": inside / pixels,
        "outside_diff": outside / pixels,
    } | dict(zip(BOX, box, strict=True))


def _mutation(edit: Row, one_of_several: bool, split: str) -> dict[str, Any]:
    name, direction = right_readings(edit)[0]
    if is_shade(name):
        direction = {"more": "darker", "less": "lighter"}.get(direction or "")
    element = (edit["target_kind"] or "element") + (f" '{edit['target_text']}'" if edit["target_text"] else "")
    mutation = {
        "type": edit["operator"],
        "element": element,
        "property": edit["property"],
        "direction": direction or "",
    }
    mutation |= {"old_value": edit["old_value"], "new_value": edit["new_value"], "template": edit["sentence"]}
    if one_of_several or edit["difficulty"] != split:  # the row has room for one box and one tier
        mutation |= {"difficulty": edit["difficulty"], "box": [edit[side] for side in ("x", "y", "width", "height")]}
    return mutation
