"""Pages in a column of Parquet files, one to a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError, PageSkipped
from uidiff.corpus.curate.curation import CurationRules
from uidiff.corpus.page import Fetcher
from uidiff.corpus.sources.fetcher import serve_document
from uidiff.corpus.sources.local import LocalPage, existing, printable
from uidiff.corpus.sources.trees import MAX_FILE_BYTES, TOO_LARGE, FolderTree
from uidiff.spec.diagnostics import quoted, suggest

_USUAL_COLUMNS = ("html", "text")
_TEXT_TYPES = ("string", "large_string", "string_view", "binary", "large_binary", "binary_view")
_BATCH_ROWS = 64


@dataclass(frozen=True, slots=True)
class _ParquetCell:
    file: Path
    column: str
    group: int
    offset: int

    def serve(self) -> tuple[str, Fetcher]:
        html = self._read()
        if not html or html.isspace():
            raise PageSkipped("blank", "the row holds no HTML")
        if len(html) > MAX_FILE_BYTES:
            raise PageSkipped(TOO_LARGE.reason, TOO_LARGE.hint)
        return serve_document(html)

    def _read(self) -> Any:
        """Streams one column of one row group as far as the row, so memory stays small however large the file."""
        import pyarrow as pa

        wanted, within = divmod(self.offset, _BATCH_ROWS)
        try:
            with _open(self.file) as file:
                batches = file.iter_batches(_BATCH_ROWS, [self.group], [self.column], use_threads=False)
                return next(batch for number, batch in enumerate(batches) if number == wanted)[0][within].as_py()
        except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
            raise PageSkipped("unreadable", f"{error}; get a whole copy of the Parquet file") from None


def list_parquet(location: str, column: str | None, rules: CurationRules) -> Iterator[LocalPage]:
    """Rows count from 0. Each is a site of its own, since nothing says that two belong together."""
    is_empty = True
    for prefix, path in _files(existing(location, "a Parquet file")):
        with _open(path) as file:
            name, metadata = _column(path, file.schema_arrow, column), file.metadata
        sizes = [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]
        rows = (_ParquetCell(path, name, group, offset) for group, size in enumerate(sizes) for offset in range(size))
        for number, row in enumerate(rows):
            is_empty, source = False, f"{prefix}row:{number}"
            yield LocalPage(source, rules, source, row)
    if is_empty:
        raise InputError(f"{location} holds no Parquet rows; give a Parquet file with a page of HTML in each row")


def _files(path: Path) -> list[tuple[str, Path]]:
    if not path.is_dir():
        return [("", path)]
    names = sorted(name for name in FolderTree(path).paths() if name.lower().endswith(".parquet"))
    return [(f"{printable(name)}/", path / name) for name in names]


def _open(path: Path) -> Any:
    import pyarrow as pa  # slow to import, and most corpora have no Parquet
    import pyarrow.parquet as pq

    try:
        return pq.ParquetFile(path, buffer_size=2**20, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path} cannot be read as Parquet ({error}); get a whole copy of the file") from None


def _column(path: Path, schema: Any, asked: str | None) -> str:
    # A dictionary's values have the type that counts; a list's do not.
    types = {field.name: field.type.value_type if hasattr(field.type, "index_type") else field.type for field in schema}
    texts = [name for name, kind in types.items() if str(kind) in _TEXT_TYPES]
    for wanted in [asked] if asked else _USUAL_COLUMNS:
        if wanted in texts:
            return wanted
        if namesakes := [name for name in texts if name.lower() == wanted.lower()]:
            return str(namesakes[0])
    if asked is None and len(texts) == 1:
        return str(texts[0])
    lacking = quoted(asked) if asked else " or ".join(map(quoted, _USUAL_COLUMNS))
    remedy = f"set column beside parquet: {suggest(asked or '', texts)}" if texts else "give a file that has one"
    raise InputError(f"{path} has no column of text named {lacking}; {remedy}")
