"""Parquet as Hugging Face `datasets` writes it: embedded images, declared features, small row groups."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from uidiff.core.errors import InputError
from uidiff.store.tables import Row

IMAGE = pa.struct({"bytes": pa.binary(), "path": pa.string()})
TYPES = {"text": pa.string(), "integer": pa.int64(), "number": pa.float64(), "flag": pa.bool_(), "image": IMAGE}
TYPES |= {"texts": pa.list_(pa.string())}

# The Hub's viewer refuses large row groups.
ROWS_PER_GROUP = 100
BYTES_PER_GROUP = 50_000_000
BYTES_PER_SHARD = 500_000_000


def image_cell(png: bytes) -> Row:
    return {"bytes": png, "path": None}


def write_shards(
    folder: Path, columns: Mapping[str, pa.DataType], rows: Iterable[tuple[str, Row]], canary: str | None
) -> dict[str, list[str]]:
    """Write each row to its split. Returns each split's files, as paths within `folder`."""
    features = {name: _feature(kind) for name, kind in columns.items()}
    metadata = {"huggingface": json.dumps({"info": {"features": features}})} | ({"canary": canary} if canary else {})
    schema, splits = pa.schema(columns, metadata=metadata), dict[str, _Split]()
    (folder / "data").mkdir()
    with ExitStack() as stack:
        for split, row in rows:
            if split not in splits:
                name = re.sub(r"\W", "_", split, flags=re.ASCII)  # all that `datasets` allows
                if any(name == other.name for other in splits.values()):
                    raise InputError(f"Two splits would both be named {name}. Export each with --split.")
                splits[split] = _Split(folder / "data", name, schema)
                stack.callback(splits[split].close)
            splits[split].add(row)
        return {split.name: [f"data/{name}" for name in split.finish()] for _, split in sorted(splits.items())}


class _Split:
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

    def finish(self) -> list[str]:
        self._flush()
        self.close()
        names = [f"{self.name}-{number:05}-of-{len(self._shards):05}.parquet" for number in range(len(self._shards))]
        for shard, name in zip(self._shards, names, strict=True):
            shard.rename(self._folder / name)
        return names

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
