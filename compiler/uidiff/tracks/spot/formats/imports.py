"""Reads DiffSpot's published Parquet, or a `diffspot` export."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from more_itertools import chunked

from uidiff.core.errors import InputError
from uidiff.pixels.difference import Box, compare
from uidiff.pixels.image import Pixels, pixel_digest
from uidiff.publish.imports.sets import (
    BadRow,
    ParquetRow,
    PublishedSet,
    parquet_rows,
    read_image_cell,
    schema_of,
    shards_at,
)
from uidiff.store.blobs import Blobs
from uidiff.store.records import SAFE_ID
from uidiff.store.tables import Row, Table
from uidiff.tracks.spot.formats.diffspot import AS_READ, BOX, COLUMNS, IMAGES
from uidiff.tracks.spot.formats.mutations import box_within, edit_of, is_exported, mutations_of
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import EDITS, ITEMS, NO_DIFF

_REQUIRED = ("id", *IMAGES, "task_type", "difficulty", "mutation_dicts_json")
_LABELS = ("family", "operator", "difficulty")
_OTHER = "other"
_NUMBERS = ("integer", "number")


def read_diffspot(path: Path, shipped: SpotSpec, warn: Callable[[str], None]) -> PublishedSet:
    """`shipped` gives the operators' families and the prompts."""
    files = shards_at(path)
    schemas, counts = zip(*map(schema_of, files), strict=True)
    kinds = [_columns(file, schema) for file, schema in zip(files, schemas, strict=True)]
    for file, own in zip(files, kinds, strict=True):
        if own != kinds[0]:
            raise InputError(f"{file} and {files[0]} have different columns. Give a folder that holds one set.")
    if not sum(counts):
        raise InputError(f"{path} has no rows. Give the published file, or a `diffspot` export.")
    reader = _Reader(files, list(kinds[0]), shipped, warn)
    tables = [ITEMS, EDITS, Table(AS_READ, kinds[0], order=("id",))]
    return PublishedSet("diffspot", files, sum(counts), tables, reader.rows, reader.spec)


def _columns(file: Path, schema: pa.Schema) -> dict[str, str]:
    """Every plain column is kept, documented or not, so that an export gives it back."""
    if missing := [name for name in _REQUIRED if name not in schema.names]:
        held_out = missing == list(_REQUIRED[3:])
        remedy = "A set without its labels cannot be scored." if held_out else "Give the published Parquet file."
        raise InputError(f"{file} is not in DiffSpot's format: it has no column {', '.join(missing)}. {remedy}")
    kinds = {field.name: _kind(field.type) for field in schema if field.name not in IMAGES} | {"id": "text"}
    fitting = {"text": ("text",), "texts": ("texts", "text"), **dict.fromkeys(_NUMBERS, _NUMBERS)}
    for name, kind in kinds.items():
        if name in COLUMNS and kind not in fitting[COLUMNS[name]] and not pa.types.is_null(schema.field(name).type):
            raise InputError(f"In {file}, the column {name} holds {schema.field(name).type}. Give the published file.")
    return {name: kind or COLUMNS[name] for name, kind in kinds.items() if kind or name in COLUMNS}


def _kind(of: pa.DataType) -> str | None:
    types = pa.types
    if types.is_dictionary(of):
        return _kind(of.value_type)
    if types.is_list(of) or types.is_large_list(of):
        return "texts" if _kind(of.value_type) == "text" or types.is_null(of.value_type) else None
    if types.is_string(of) or types.is_large_string(of) or types.is_string_view(of):
        return "text"
    tests = {"integer": types.is_integer, "number": types.is_floating, "flag": types.is_boolean}
    return next((kind for kind, test in tests.items() if test(of)), None)


class _Reader:
    def __init__(self, files: Sequence[Path], kept: list[str], shipped: SpotSpec, warn: Callable[[str], None]) -> None:
        self._files, self._kept, self._shipped, self._warn = files, kept, shipped, warn
        self._families = {name: family for family, names in shipped.operators.items() for name in names}
        self._cells = Counter[tuple[str, str]]()
        self._unchanged = 0

    def rows(self, blobs: Blobs) -> Iterator[Mapping[str, Sequence[Row]]]:
        lines = chain.from_iterable(parquet_rows(file, [*self._kept, *IMAGES]) for file in self._files)
        seen, oddities = set[str](), Counter[str]()
        with ThreadPoolExecutor(4) as pool:  # decoding lets go of the interpreter
            for batch in chunked(lines, 16):
                for line, rows in zip(batch, pool.map(partial(self._located, blobs), batch), strict=True):
                    (item,), edits = rows[ITEMS.name], rows[EDITS.name]
                    if item["id"] in seen:
                        raise InputError(
                            f"{line.file}, row {line.number}: the id {item['id']} is repeated. Give one copy."
                        )
                    seen.add(item["id"])
                    self._cells.update((edit["operator"], edit["difficulty"]) for edit in edits)
                    self._unchanged += not edits
                    if bool(edits) == (item["before_pixels"] == item["after_pixels"]):
                        oddities["changed have the same pixels" if edits else "unchanged differ in some pixels"] += 1
                    yield rows
        for oddity, count in oddities.items():
            self._warn(f"Pairs that the file calls {oddity}: {count:,}. Their labels are kept.")

    def spec(self) -> dict[str, Any]:
        """The shipped spec, with what the set turned out to hold."""
        spec = self._shipped.model_dump(mode="json")
        operators: dict[str, list[str]] = {}
        found = {operator for operator, _ in self._cells}
        for name in [*(each for each in self._families if each in found), *sorted(found - set(self._families))]:
            operators.setdefault(self._families.get(name, _OTHER), []).append(name)
        found = {tier for _, tier in self._cells if tier}
        tiers = [*(tier for tier in spec["tiers"] if tier in found), *sorted(found - set(spec["tiers"]))]
        spec |= {"operators": operators or spec["operators"], "tiers": tiers or spec["tiers"], "gates": {}}
        spec |= {"corpus": {"sources": [{"parquet": file.name} for file in self._files], "dedupe": []}}
        spec |= {"quota": {"per_cell": max(self._cells.values(), default=0), "no_diff": self._unchanged}}
        return spec

    def _located(self, blobs: Blobs, line: ParquetRow) -> Mapping[str, Sequence[Row]]:
        try:
            return self._pair(blobs, line)
        except BadRow as problem:
            raise InputError(f"{line.file}, row {line.number}: {problem}.") from None

    def _pair(self, blobs: Blobs, line: ParquetRow) -> Mapping[str, Sequence[Row]]:
        row = line.values
        id, task_type, mutations = str(row["id"]), row["task_type"], mutations_of(row["mutation_dicts_json"])
        if row["id"] is None or not SAFE_ID.fullmatch(id):
            raise BadRow(f"the id {row['id']!r} cannot name a file. Use letters, digits, `_`, `.` and `-`")
        if task_type != ("visual_diff" if mutations else NO_DIFF):
            raise BadRow(f"its task_type is {task_type!r}, and it has {len(mutations)} mutations. Fix the row")
        (old_png, before), (new_png, after) = (read_image_cell(row[column], column) for column in IMAGES)
        height, width = before.shape
        comparable = before.shape == after.shape
        box = box_within([row.get(column) for column in BOX], width, height) if mutations else None
        if mutations and comparable and not (box and all(map(is_exported, mutations))):
            # A published box is usually that of a container, such as the whole header.
            box = _changed_area(before, after, box) or _changed_area(before, after, None) or box

        description = row.get("ground_truth_diff") or ("Something changed." if mutations else "Nothing changed.")
        edits = []
        for seq, mutation in enumerate(mutations):
            own_box = box_within(mutation.get("box"), width, height) or box
            tier = mutation.get("difficulty") or row["difficulty"]
            edit = {"item_id": id, "turn": 0, "seq": seq, "difficulty": str(tier or "unknown")}
            edit |= {"family": self._families.get(mutation["type"], _OTHER)}
            edit |= edit_of(mutation, own_box, (width, height), self._shipped)
            edits.append(edit | {"sentence": edit["sentence"] or description})
        labels = {name: values.pop() for name in _LABELS if len(values := {edit[name] for edit in edits}) == 1}
        cell = f"{edits[0]['operator']}/{edits[0]['difficulty']}" if edits else NO_DIFF

        # The file names no site, but pairs from one page have the same first image.
        site = pixel_digest(before)
        item: dict[str, Any] = {"id": id, "split": line.split, "page_id": id, "site_id": site[:16], "cell": cell}
        item |= labels | {"task_type": task_type, "description": description, "domain": row.get("domain") or _OTHER}
        item |= {"viewport": f"{width}x{height}", "width": width, "height": height}
        item |= {"before_image": blobs.put(old_png, "png"), "after_image": blobs.put(new_png, "png")}
        item |= {"before_pixels": site, "after_pixels": pixel_digest(after)}
        if comparable:  # the file's own figures are fractions, and are for its own box
            difference = compare(before, after, box or Box(0, 0, 0, 0))
            item |= {"inside_px": difference.inside, "outside_px": difference.outside, "delta_e": difference.delta_e}
        return {ITEMS.name: [item], EDITS.name: edits, AS_READ: [{name: row[name] for name in self._kept} | {"id": id}]}


def _changed_area(before: Pixels, after: Pixels, within: Box | None) -> Box | None:
    within = within or Box(0, 0, *before.shape[::-1])
    rows, columns = np.nonzero(before[within.window] != after[within.window])
    if not rows.size:
        return None
    left, top = within.x + int(columns.min()), within.y + int(rows.min())
    return Box(left, top, int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
