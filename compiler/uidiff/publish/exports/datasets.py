"""The `hf` and `croissant` exports, and Parquet as Hugging Face `datasets` writes it."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from more_itertools import map_reduce

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_file
from uidiff.publish.exports.context import ExportContext, as_json
from uidiff.publish.exports.prompts import prompts
from uidiff.store.records import Record
from uidiff.store.tables import Row

IMAGE = pa.struct({"bytes": pa.binary(), "path": pa.string()})
TYPES = {"text": pa.string(), "integer": pa.int64(), "number": pa.float64(), "flag": pa.bool_(), "image": IMAGE}
TYPES |= {"texts": pa.list_(pa.string())}

# The Hub's viewer refuses large row groups.
ROWS_PER_GROUP = 100
BYTES_PER_GROUP = 50_000_000
BYTES_PER_SHARD = 500_000_000

_PARQUET = "application/x-parquet"
_CROISSANT_TYPES = {"text": "sc:Text", "integer": "sc:Integer", "number": "sc:Float", "flag": "sc:Boolean"}
_CROISSANT_TYPES |= {"image": "sc:ImageObject"}
_TERMS = (
    "citeAs column extract field fileProperty fileObject fileSet format includes isLiveDataset jsonPath key md5 "
    "parentField path recordSet references regex repeated replace samplingRate separator source subField transform "
    "equivalentProperty"
)
_JSON_LD = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
} | {term: f"cr:{term}" for term in _TERMS.split()}


def write_hf(context: ExportContext, folder: Path, *, as_split: str | None = None) -> str:
    if not context.exporters.chat:
        return _write_tasks(context, folder)

    def rows() -> Iterator[tuple[str, Row]]:
        for record in context.records():
            yield as_split or record.item["split"], plain_row(context, record) | image_cells(context, record.item)

    columns = {name: TYPES[kind] for name, kind in _columns(context).items()}
    write_shards(context, folder, columns, rows())
    return context.render("use-hf.md", columns=columns)


def _write_tasks(context: ExportContext, folder: Path) -> str:
    """A row for each turn. `labels` is the item as `item.json` has it."""

    def rows() -> Iterator[tuple[str, Row]]:
        for prompt in prompts(context):
            labels = context.labels(prompt.record)
            row = {"turn": prompt.turn, "images": list(map(image_cell, prompt.images)), "prompt": prompt.text}
            row |= {"files": [{"path": path, "content": content} for path, content in sorted(prompt.files.items())]}
            row |= {"labels": json.dumps(labels, ensure_ascii=False)}
            yield labels["split"], {name: (labels | row).get(name) for name in columns}

    text, file = TYPES["text"], pa.struct({"path": pa.string(), "content": pa.binary()})
    columns = {"id": text, "turn": TYPES["integer"], "images": pa.list_(IMAGE), "prompt": text, "files": pa.list_(file)}
    columns |= dict.fromkeys(["site_id", "licence", "labels"] if context.labelled else [], text)
    columns |= dict.fromkeys(context.canary, text)
    write_shards(context, folder, columns, rows())
    return context.render("use-hf-tasks.md", columns=columns)


def _columns(context: ExportContext) -> dict[str, str]:
    columns = {"id": "text"} | dict.fromkeys(context.chat.images, "image") | {"prompt": "text"}
    if context.labelled:
        columns |= {**context.chat.labels, "site_id": "text", "licence": "text", "truth": "text"}
        columns |= {} if context.public else {"source": "text"}
    return columns | dict.fromkeys(context.canary, "text")


def plain_row(context: ExportContext, record: Record) -> dict[str, Any]:
    """Every column but the images."""
    values = {**record.page, **record.item, "prompt": context.prompt(record.item), **context.canary}
    values |= {"truth": context.chat.truth(record)} if context.labelled else {}
    return {name: values.get(name) for name, kind in _columns(context).items() if kind != "image"}


def image_cells(context: ExportContext, item: Row) -> dict[str, Row]:
    return {name: image_cell(png) for name, png in context.images(item).items()}


def image_cell(image: bytes) -> Row:
    return {"bytes": image, "path": None}


def write_croissant(context: ExportContext, folder: Path) -> str:
    """The `hf` files, described in MLCommons Croissant 1.0."""
    usage, shards = write_hf(context, folder), shards_in(folder)
    # `items` is everything. A split has a record set of its own only where there are several.
    patterns = {"items": "data/*.parquet"}
    patterns |= {f"{split}_items": f"data/{split}-*.parquet" for split in shards if len(shards) > 1}
    files = [
        _node("cr:FileObject", path, contentUrl=path, encodingFormat=_PARQUET, sha256=digest_file(folder / path))
        for paths in shards.values()
        for path in paths
    ]
    sets = [
        _node("cr:FileSet", f"{name}_files", includes=pattern, encodingFormat=_PARQUET)
        for name, pattern in patterns.items()
    ]
    description = {
        "@context": _JSON_LD,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": context.build.manifest.name,
        "description": " ".join((context.exporters.summary, f"Build {context.build.hash}.", *context.canary.values())),
        "version": "1.0.0",
        "datePublished": datetime.now(UTC).date().isoformat(),
        "license": [licence or "unknown" for licence in context.licences],
        "distribution": files + sets,
        "recordSet": [_record_set(name, _columns(context)) for name in patterns],
    }
    (folder / "croissant.json").write_bytes(as_json(description))
    context.warn("Croissant also asks for `url` and `creator`. Add yours to croissant.json before you publish it.")
    return context.render("use-croissant.md") + usage


def _record_set(name: str, columns: dict[str, str]) -> dict[str, Any]:
    fields = []
    for column, kind in columns.items():
        origin = {"fileSet": {"@id": f"{name}_files"}, "extract": {"column": column}}
        origin |= {"transform": {"jsonPath": "bytes"}} if kind == "image" else {}
        fields.append(
            _node("cr:Field", f"{name}/{column}", dataType=_CROISSANT_TYPES[kind], source=origin) | {"name": column}
        )
    return _node("cr:RecordSet", name, key={"@id": f"{name}/id"}, field=fields)


def _node(kind: str, name: str, **properties: object) -> dict[str, Any]:
    return {"@type": kind, "@id": name, "name": name, **properties}


def write_shards(
    context: ExportContext, folder: Path, columns: Mapping[str, pa.DataType], rows: Iterable[tuple[str, Row]]
) -> None:
    """Write each row to its split, under `data/`."""
    features = {name: _feature(kind) for name, kind in columns.items()}
    schema = pa.schema(
        columns, metadata={"huggingface": json.dumps({"info": {"features": features}}), **context.canary}
    )
    splits: dict[str, _SplitWriter] = {}
    (folder / "data").mkdir()
    with ExitStack() as stack:
        for split, row in rows:
            if split not in splits:
                name = re.sub(r"\W", "_", split, flags=re.ASCII)  # all that `datasets` allows
                if any(name == other.name for other in splits.values()):
                    raise InputError(f"Two splits would both be named {name}. Export each with --split.")
                splits[split] = _SplitWriter(folder / "data", name, schema)
                stack.callback(splits[split].close)
            splits[split].add(row)
        for writer in splits.values():
            writer.finish()


def shards_in(folder: Path) -> dict[str, list[str]]:
    """Each split's files, as paths within `folder`."""
    names = sorted(path.name for path in folder.glob("data/*.parquet"))
    return dict(map_reduce(names, lambda name: name.partition("-")[0], "data/{}".format))


class _SplitWriter:
    def __init__(self, folder: Path, name: str, schema: pa.Schema) -> None:
        self.name = name
        self._folder, self._schema = folder, schema
        self._writer: pq.ParquetWriter | None = None
        self._shards: list[Path] = []
        self._pending: list[pa.RecordBatch] = []

    def add(self, row: Row) -> None:
        self._pending.append(pa.RecordBatch.from_pylist([row], self._schema))
        if len(self._pending) == ROWS_PER_GROUP or sum(batch.nbytes for batch in self._pending) >= BYTES_PER_GROUP:
            self._flush()

    def finish(self) -> None:
        self._flush()
        self.close()
        for number, shard in enumerate(self._shards):
            shard.rename(self._folder / f"{self.name}-{number:05}-of-{len(self._shards):05}.parquet")

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    def _flush(self) -> None:
        if not self._pending:
            return
        if self._writer is None:
            self._shards.append(self._folder / f"{self.name}-{len(self._shards)}")
            self._writer = pq.ParquetWriter(self._shards[-1], self._schema, use_dictionary=False, write_page_index=True)
        self._writer.write_table(pa.Table.from_batches(self._pending))
        self._pending = []
        if self._shards[-1].stat().st_size >= BYTES_PER_SHARD:
            self.close()


def _feature(kind: pa.DataType) -> Any:
    if kind == IMAGE:
        return {"_type": "Image"}
    if pa.types.is_list(kind):
        return [_feature(kind.value_type)]  # the one spelling that every version of `datasets` reads as a list
    if pa.types.is_struct(kind):
        return {field.name: _feature(field.type) for field in kind}
    return {"_type": "Value", "dtype": "float64" if kind == pa.float64() else str(kind)}
