"""Lists of URLs and rankings of sites, whatever their separator, with or without a title and a header."""

import csv
import heapq
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.hashing import Seed, fraction_for
from uidiff.core.text import read_text
from uidiff.corpus.crawl import limits
from uidiff.corpus.crawl.addresses import BadUrl, authority_of, parse_url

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
_URL_NAMES = ("url", "urls", "pageurl", "uri", "loc", "address", "link", "links", "href", "origin", "website", "page")
_SITE_NAMES = ("origin", "domain", "site", "host", "website", "url")
_RANK_NAMES = ("globalrank", "rank", "ranking", "position")
_SITE = re.compile(r"(https?://)?([^\s/:@,;|\"]+\.[^\s/:@,;|\"]+|localhost|\[[\da-f:]+\])(:\d{1,5})?/?", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}([,.'’\s]\d{2,3})*[,.'’\s]\d{3}")
_WHOLE = re.compile(r"\+?(\d{1,15}([.,]0{1,9})?|\d([.,]\d+)?[eE]\+?\d{1,2})")


class CsvFile:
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
                    raise self.error(number, "it has more cells than the header", "put quotes around a cell's text")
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


def read_url_list(path: Path) -> list[str]:
    table = CsvFile(path, _URL_NAMES)
    column = table.column(_URL_NAMES)
    urls = []
    for line, cells in table.rows():
        if column is None:
            column = next((index for index, each in enumerate(cells) if "://" in each), 0)
        text = cell(cells, column)
        if not text:
            raise table.error(line, "the URL is missing", "fill it in or remove the row")
        try:
            urls.append(str(parse_url(text)))
        except BadUrl as error:
            raise table.error(line, f"not a usable URL: {error}", "fix or remove the row") from None
        if len(text.split()) > 1:
            raise table.error(line, "the URL holds a space", "write it as %20, or give a table a header that says url")
    return urls


def top_sites(path: Path, top: int, seed: Seed) -> list[str]:
    """Origins, or bare domains. The Chrome UX Report ranks in bands, so the seed orders sites of equal rank."""
    table = CsvFile(path, _SITE_NAMES)
    site_column, rank_column = table.column(_SITE_NAMES), table.column(_RANK_NAMES)
    if table.header and rank_column is None and sum(map(bool, table.header)) > 1:
        raise InputError(f"{path} has no column of ranks; head one with rank or GlobalRank")
    best: dict[str, tuple[int, int]] = {}
    for line, cells in table.rows():
        if site_column is None:
            rank_column = next((index for index, each in enumerate(cells) if _rank(each) is not None), None)
            site_column = next((i for i, each in enumerate(cells) if i != rank_column and _SITE.fullmatch(each)), 0)
        site = cell(cells, site_column)
        if not _SITE.fullmatch(site):
            raise table.error(line, "the site is missing or not valid", "write example.org or https://example.org")
        rank = line if rank_column is None else _rank(cell(cells, rank_column))
        if rank is None:
            raise table.error(line, f"the rank of {site} is not a whole number", "fix or remove the row")
        site = site.lower().removesuffix("/")
        if site not in best or rank < best[site][0]:
            best[site] = rank, line
    cut_off = max(heapq.nsmallest(top, (rank for rank, _ in best.values())), default=0)
    order = sorted(
        (rank, fraction_for(seed, "site", site), site) for site, (rank, _) in best.items() if rank <= cut_off
    )
    return [_checked(site, table, best[site][1]) for *_, site in order[:top]]


def _rank(text: str) -> int | None:
    if text.isdecimal() and len(text) < 20:
        return int(text)
    if _WHOLE.fullmatch(text) and not _GROUPED.fullmatch(text):
        return round(float(text.replace(",", ".")))
    whole = re.sub(r"[.,]00?$", "", text)
    return int(re.sub(r"\D", "", whole)) if len(whole) < 20 and _GROUPED.fullmatch(whole) else None


def _checked(site: str, table: CsvFile, line: int) -> str:
    """Parsing in full is slow, so it is left for the few rows that are chosen."""
    try:
        return str(parse_url(site)) if "://" in site else authority_of(parse_url(f"https://{site}"))
    except BadUrl as error:
        raise table.error(line, f"not a usable site: {error}", "fix or remove the row") from None
