"""Makes a build from a published set, and reads the JSON, Parquet and images that such sets hold."""

import io
import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import pyarrow as pa
import pyarrow.parquet as pq
from PIL import Image
from pydantic import TypeAdapter, ValidationError

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest_file
from uidiff.core.text import read_text
from uidiff.engine.contracts import Progress
from uidiff.engine.selection_state import PAGES, REJECTS
from uidiff.pixels.image import Pixels, decode
from uidiff.store.blobs import Blobs
from uidiff.store.build import BLOBS, Build
from uidiff.store.manifest import FORMAT, HASH_SCHEME, CellRecord, Imported, Manifest, write_manifest
from uidiff.store.publishing import BuildWriter, draft_beside, publish, replaceable_build
from uidiff.store.tables import Row, Table, content_hash

_LARGEST = 16 * 2**20
Value = TypeVar("Value")

_MOST_PIXELS = 64_000_000
_SHARD = re.compile(r"(?P<split>\w+)-(?P<number>\d{5})-of-(?P<count>\d{5})(-\w+)?")
_LFS_POINTER = b"version https://git-lfs"


@dataclass(frozen=True)
class PublishedSet:
    """A set whose files have been found and whose columns have been checked."""

    format: str
    files: Sequence[Path]
    items: int
    tables: Sequence[Table]
    """Besides `pages` and `rejects`."""
    rows: Callable[[Blobs], Iterable[Mapping[str, Sequence[Row]]]]
    """For each item, its rows by table. It stores the images, and blob columns hold their names."""
    spec: Callable[[], dict[str, Any]]
    """Asked for after the last row."""


def _digests(files: Sequence[Path]) -> dict[str, str]:
    """By path below the folder that holds them all, since several may have one name."""
    root = os.path.commonpath([file.absolute().parent for file in files])
    return {file.absolute().relative_to(root).as_posix(): digest_file(file) for file in files}


def import_build(
    published: PublishedSet, out: Path, licence: str | None, progress: Progress, warn: Callable[[str], None]
) -> Build:
    previous = replaceable_build(out)
    if previous and not previous.imported:
        raise InputError(f"{out} is a compiled build, which an import does not replace. Choose another --out.")
    cells = Counter[str]()
    with draft_beside(out) as draft:
        blobs = Blobs(draft / BLOBS)
        writer = BuildWriter(draft, [*published.tables, PAGES, REJECTS], blobs, lambda items: items)
        for done, rows in enumerate(published.rows(blobs), 1):
            (item,) = rows["items"]
            page = {"id": item["page_id"], "source": f"{published.format}:{item['id']}", "licence": licence}
            page |= {column: item.get(column) for column in ("site_id", "domain", "language")}
            for table, own in {**rows, PAGES.name: [page | {"status": "used", "notes": [], "assets": []}]}.items():
                for row in own:
                    writer.add(table, row)
            cells[item["cell"]] += 1
            progress(done, published.items)
        tables, spec = writer.finish(), published.spec()
        manifest = Manifest(
            format=FORMAT,
            name=spec["name"],
            track=spec["track"],
            hash=content_hash(draft, spec["track"], tables),
            hash_scheme=HASH_SCHEME,
            items=cells.total(),
            complete=True,
            limit=None,
            cells=[
                CellRecord(name=name, quota=count, items=count, borrowed=0, tickets=0, rejects={})
                for name, count in sorted(cells.items())
            ],
            skipped_pages={},
            faults=0,
            tables=tables,
            environment={"uidiff": version("uidiff")},
            spec=spec,
            imported=Imported(format=published.format, files=_digests(published.files)),
        )
        write_manifest(draft, manifest)
        return Build(publish(draft, out, complete=True, warn=warn))


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def read_json(kind: type[Value], path: Path) -> Value:
    return parse_json(kind, read_text(path, _LARGEST), f"{path} cannot be read")


def parse_json(kind: type[Value], text: str, problem: str) -> Value:
    """`problem` begins the message of an error."""
    try:
        return cast(Value, _adapter(kind).validate_json(text))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top"
        raise InputError(f"{problem} at {where}: {first['msg']}. Correct it.") from None


@contextmanager
def open_image(content: bytes, path: Path) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(content)) as image:
            yield image
    except (OSError, ValueError, Image.DecompressionBombError):
        raise InputError(f"{path} is not an image. If it is a Git LFS pointer, run: git lfs pull") from None


def as_png(image: Image.Image, content: bytes) -> bytes:
    """`content` is the image's file, which is kept if it is a PNG."""
    if image.format == "PNG":
        return content
    image.convert("RGB").save(converted := io.BytesIO(), "PNG")
    return converted.getvalue()


class BadRow(ValueError):
    """What is wrong with one row. The reader's caller adds where it is."""


class ParquetRow(NamedTuple):
    file: Path
    number: int
    values: dict[str, Any]

    @property
    def split(self) -> str:
        match = _SHARD.fullmatch(self.file.stem)
        return match["split"] if match else "test"


def shards_at(path: Path) -> list[Path]:
    """A file, or every Parquet file under a folder, apart from hidden ones."""
    if not path.exists():
        raise InputError(f"There is no {path}. Give a Parquet file, or a folder of them.")
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() == ".parquet"
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if not files:
        raise InputError(f"{path} holds no .parquet file. Give the folder that the set was downloaded to.")
    shards = [match for file in files if (match := _SHARD.fullmatch(file.stem))]
    present = {(match["split"], int(match["number"])) for match in shards}
    for split, count in ((match["split"], int(match["count"])) for match in shards):
        if (found := sum(name == split for name, _ in present)) < count:
            raise InputError(f"{path} has {found} of the {count} shards of `{split}`. Download the rest.")
    return files


def schema_of(file: Path) -> tuple[pa.Schema, int]:
    """With the number of rows."""
    with _opened(file) as parquet:
        return parquet.schema_arrow, parquet.metadata.num_rows


def parquet_rows(file: Path, columns: Collection[str]) -> Iterator[ParquetRow]:
    with _opened(file) as parquet:
        batches = parquet.iter_batches(8, columns=list(columns))
        for number, values in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
            yield ParquetRow(file, number, values)


def read_image_cell(cell: object, column: str) -> tuple[bytes, Pixels]:
    """A PNG and its pixels, from bare bytes or from the struct that `datasets` writes."""
    data = cell.get("bytes") if isinstance(cell, dict) else cell
    if not isinstance(data, bytes) or not data:
        raise BadRow(f"{column} holds no image, or only the path of one. Use a copy with its images embedded")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            data = as_png(image, data)
        return data, decode(data)
    except Image.DecompressionBombError:
        raise BadRow(f"{column} has more than {_MOST_PIXELS:,} pixels. Leave the row out") from None
    except (OSError, SyntaxError, ValueError):
        raise BadRow(f"{column} is not a whole PNG, JPEG or WebP image. Download the file again") from None


@contextmanager
def _opened(file: Path) -> Iterator[pq.ParquetFile]:
    with file.open("rb") as stream:
        if stream.read(len(_LFS_POINTER)) == _LFS_POINTER:
            raise InputError(f"{file} is only a Git LFS pointer. Run `git lfs pull`, or download the file itself.")
        try:
            # With a buffer, a huge row group is read a page at a time.
            with pq.ParquetFile(stream, buffer_size=2**20, pre_buffer=False) as parquet:
                yield parquet
        except (pa.ArrowException, OSError):
            raise InputError(f"{file} is not a whole Parquet file. Download it again, or give another.") from None
