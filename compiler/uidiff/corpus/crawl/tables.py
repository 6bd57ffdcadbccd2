"""The rows of a list, whatever its separator, and with or without a title and a header."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.texts import read_text

_SEPARATORS = "\t,;|"
_WHOLE_LINE = "\x1f"
_SAMPLE_LINES = 200
_PADDING = " \t\r\n\xa0\u200b\ufeff\x1a"
# An empty row, a Markdown fence or a comment. "#" may also head a column, or start a spreadsheet's error value.
_NO_ROW = re.compile(rf'[{_PADDING}{_SEPARATORS}"]*$|\s*(```|#(?![{_SEPARATORS}]|N/A|[A-Z/0]+[!?]))')
# Loose, so that a mistyped first row is reported, and not taken for a title.
_LIKE_AN_ADDRESS = re.compile(
    r"\w+:/\S.*|[^\s,;|]*[.:]\w+/\S*|[\w.-]+\.(?!(csv|txt|tsv|xlsx)$)[^\W\d]{2,}(:\d+)?|\d+(\.\d+){3}(:\d+)?"
)


class Table:
    def __init__(self, path: Path, address_names: Collection[str]) -> None:
        """A header is a row with one of `address_names`, above the first row that holds an address."""
        self.path = path
        self.header: list[str] | None = None
        """In lower case, with only letters and digits."""
        self._text = read_text(path, limits.LIST_BYTES)
        self._header_as_written: list[str] = []
        self._first_line = 1
        self._separator = _WHOLE_LINE
        sample = list(islice(self._filled_lines(), _SAMPLE_LINES))
        for index, (number, line) in enumerate(sample):
            splits = {each: _split(line, each) for each in _WHOLE_LINE + _SEPARATORS}
            named = [each for each, cells in splits.items() if any(_name(cell) in address_names for cell in cells)]
            if any(_LIKE_AN_ADDRESS.fullmatch(cell) for cells in splits.values() for cell in cells):
                if self.header is None:
                    self._first_line = number
                    self._separator = self._separator_of([line for _, line in sample[index:]])
                break
            if named:
                self._separator = max(named, key=lambda each: len(splits[each]))
                self._header_as_written = splits[self._separator]
                self.header = list(map(_name, self._header_as_written))
                self._first_line = number + 1

    def column(self, names: Collection[str]) -> int | None:
        """The column with the earliest of these names."""
        header = self.header or []
        return next((header.index(name) for name in names if name in header), None)

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row with its line. Empty rows, comments and repeats of the header are left out."""
        lines = (
            line if number >= self._first_line and not _NO_ROW.match(line) else "\n"
            for number, line in enumerate(io.StringIO(self._text, newline=None), 1)
        )
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True)
        number = 1
        try:
            for row in reader:
                cells = [cell.strip(_PADDING) for cell in row]
                if reader.line_num > number and any(_swallowed_row(cell) for cell in cells):
                    raise self.error(number, "a quote is never closed", "close or remove it")
                if self.header and any(cells[len(self.header) :]):
                    raise self.error(number, "it has more cells than the header", "put quotes round a cell's text")
                if any(cells) and cells != self._header_as_written:
                    yield number, cells
                number = reader.line_num + 1
        except csv.Error:
            raise self.error(number, "a cell is too long", "look for a quote that is never closed") from None

    def error(self, line: int, cause: str, remedy: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {cause}; {remedy}")

    def _filled_lines(self) -> Iterator[tuple[int, str]]:
        lines = enumerate(io.StringIO(self._text, newline=None), 1)
        return ((number, line) for number, line in lines if not _NO_ROW.match(line))

    def _separator_of(self, lines: list[str]) -> str:
        """URLs may hold commas and semicolons, so a plain list's lines are split only where a URL cannot start."""
        is_table = not {".csv", ".tsv"}.isdisjoint(map(str.lower, self.path.suffixes))
        for separator in _SEPARATORS:
            rows = [_split(line, separator) for line in lines]
            splits_most = sum(len(row) > 1 for row in rows) > len(rows) / 2
            if splits_most and (is_table or separator == "\t" or "://" not in rows[0][0] or lines[0][0] == '"'):
                return separator
        return _WHOLE_LINE


def cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _swallowed_row(text: str) -> bool:
    return bool(re.search(r"\n(\d+[\t,;|])?https?://", text))


def _split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[: limits.URL_LENGTH]], delimiter=separator, skipinitialspace=True))
    return [each.strip(_PADDING) for each in cells]


def _name(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
