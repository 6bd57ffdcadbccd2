"""The items that a viewer shows, as columns to filter by and as records to read."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any

from uidiff.core.errors import InputError
from uidiff.store.build import Build

Extra = Mapping[str, Mapping[str, object]]
"""Further columns: for each name, the values by item id."""
Columns = dict[str, Sequence[Any]]
_OF_ANY_EDIT = ("family", "operator", "difficulty")  # null in an item whose edits differ, which then matches each


class Items:
    def __init__(
        self, build: Build, hidden: Sequence[str], only: Iterable[str] | None, extra: Extra, filters: Extra
    ) -> None:
        """A record shows the `extra` columns, but not the `filters`."""
        self.extra_names = list(extra)
        extra = {**extra, **filters}
        items = _read(build, "items", hidden)
        row_of = {id: row for row, id in enumerate(items["id"])}
        self.ids = list(row_of if only is None else dict.fromkeys(only))
        if unknown := [id for id in self.ids if id not in row_of]:
            raise InputError(f"{build.path} has no item {unknown[0]!r}. Give ids from its `items` table.")
        rows = [row_of[id] for id in self.ids]
        self._items: Columns = {name: [values[row] for row in rows] for name, values in items.items()}
        self._edits = _read(build, "edits")
        self._edits_of = defaultdict(list)
        for row, id in enumerate(self._edits.pop("item_id", ())):
            self._edits_of[id].append(row)
        self._pages = _read(build, "pages")
        self._page_of = {id: row for row, id in enumerate(self._pages.get("id", ()))}
        self._extra: Columns = {name: [values.get(id) for id in self.ids] for name, values in extra.items()}
        self.names = [*self._items, *(f"edits.{name}" for name in self._edits)]
        if "source" in self._pages and "page_id" in self._items:
            self.names.append("pages.source")
        if taken := [name for name in extra if name in self.names]:
            raise InputError(f"The build has a column named {taken[0]!r}. Give the extra column another name.")
        self.names += extra

    def column(self, name: str) -> dict[str, Any]:
        """Its distinct values in order, and each item's place among them: a list of places where it has several."""
        cells = self._cells(name)
        distinct: set[Any] = set()
        for cell in cells:
            distinct.update(cell if isinstance(cell, list) else [cell])
        distinct.discard(None)
        numeric = bool(distinct) and all(isinstance(value, int | float) for value in distinct)
        values = [*sorted(distinct, key=None if numeric else str), None]
        place = {value: index for index, value in enumerate(values)}
        codes = [[place[each] for each in cell] if isinstance(cell, list) else place[cell] for cell in cells]
        return {"numeric": numeric, "values": values, "codes": codes}

    def record(self, row: int) -> dict[str, Any]:
        page = self._page_row(row)
        return {
            "item": _row(self._items, row),
            "edits": [_row(self._edits, edit) for edit in self._edits_of.get(self.ids[row], ())],
            "page": {} if page is None else _row(self._pages, page),
            "extra": [[name, _plain(self._extra[name][row])] for name in self.extra_names],
        }

    def _page_row(self, row: int) -> int | None:
        return self._page_of.get(self._items["page_id"][row]) if "page_id" in self._items else None

    def _cells(self, name: str) -> list[Any]:
        if name in _OF_ANY_EDIT and name in self._items and name in self._edits:
            return [own or self._of_edits(id, name) for id, own in zip(self.ids, self._items[name], strict=True)]
        if name in self._items or name in self._extra:
            return [_cell(value) for value in (self._items | self._extra)[name]]
        if name == "pages.source":
            pages = map(self._page_row, range(len(self.ids)))
            return [None if page is None else self._pages["source"][page] for page in pages]
        return [self._of_edits(id, name.removeprefix("edits.")) for id in self.ids]

    def _of_edits(self, id: str, name: str) -> Any:
        return _cell([self._edits[name][edit] for edit in self._edits_of.get(id, ())])


def _read(build: Build, table: str, hidden: Sequence[str] = ()) -> Columns:
    if table not in build.manifest.tables:
        return {}
    left_out = {*hidden, *build.manifest.tables[table].blobs}
    names, rows = build.stream(f"SELECT * FROM {table}")
    columns = list(zip(*rows, strict=True)) or [()] * len(names)
    return {name: values for name, values in zip(names, columns, strict=True) if name not in left_out}


def _row(columns: Columns, row: int) -> dict[str, Any]:
    return {name: _plain(values[row]) for name, values in columns.items()}


def _plain(value: object) -> Any:
    """What JSON can hold."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    return str(value)


def _cell(value: object) -> Any:
    """One value to filter by, or a list of several. Flags become words, since True and 1 are one key to Python."""
    if value is None or isinstance(value, str):
        return value or None
    if isinstance(value, list | tuple):
        several = list(dict.fromkeys(_cell(str(each) if isinstance(each, list | tuple) else each) for each in value))
        return several if len(several) > 1 else next(iter(several), None)
    if isinstance(value, bool):
        return "true" if value else "false"
    return _plain(value)
