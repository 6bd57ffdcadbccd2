"""Starting a new spec."""

import math
import os
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median_high
from typing import TYPE_CHECKING, NamedTuple

from more_itertools import map_reduce

from uidiff.api.arguments import Reporter, as_path, require_positive, silent, user_path
from uidiff.api.specs import Location, check
from uidiff.core.errors import InputError
from uidiff.spec.diagnostics import quoted
from uidiff.spec.layers import shipped_specs
from uidiff.spec.models import EditSpec
from uidiff.spec.starter import PARENT, Starter

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity


_UNCHANGED_SHARE = 500 / 4_400
_TICKETS_PER_ITEM = 2
"""Spare tickets let a scarce cell borrow from the pages that suit it."""
_COMFORTABLE_PER_PAGE = 8
_MOST_PER_PAGE = 1_000


class Started(NamedTuple):
    path: Path
    starter: Starter


def init(
    name: Location,
    *,
    pages: Location | None = None,
    items: int = 88,
    workers: int | None = None,
    progress: Reporter = silent,
) -> Started:
    """Write `NAME.yaml`, a variant of `diffspot` with about `items` items, unless the file exists.

    With `pages`, its quotas are ones that those pages have just filled, so its first compile comes from the cache.
    """
    path = _new_file(name)
    require_positive("--items", items)
    parent = check(shipped_specs()[PARENT]).spec
    assert isinstance(parent, EditSpec)
    cells = sum(map(len, parent.operators.values())) * len(parent.tiers)
    starter = _sized(Starter(parent.operators, 0, 0), items, cells)
    if pages is not None:
        folder = as_path(pages)
        written = str(folder) if user_path(pages).is_absolute() else os.path.relpath(folder, path.parent)
        starter = replace(_fitted(starter, folder, cells, workers, progress), folder=re.sub("^~", "./~", written))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(starter.text(path.stem))
    return Started(path, starter)


def _new_file(name: Location) -> Path:
    given = user_path(name)
    stem = given.stem if given.suffix.lower() in (".yaml", ".yml") else given.name
    if not re.fullmatch(r"\w[\w.-]{0,99}", stem):
        remedy = "Use up to 100 letters, digits, _, . and -, as in word-gaps."
        raise InputError(f"{quoted(stem)} cannot name a benchmark. {remedy}")
    file = given if stem != given.name else given.with_name(f"{stem}.yaml")
    if os.path.lexists(file):
        raise InputError(f"{file} exists already, and init never overwrites. Choose another name, or move it away.")
    return file.resolve()


def _sized(starter: Starter, items: int, cells: int) -> Starter:
    per_cell = max(1, round(items * (1 - _UNCHANGED_SHARE) / cells))
    return replace(starter, per_cell=per_cell, no_diff=_unchanged_for(per_cell * cells))


def _unchanged_for(changed: int) -> int:
    return max(1, round(changed * _UNCHANGED_SHARE / (1 - _UNCHANGED_SHARE)))


def _fitted(starter: Starter, folder: Path, cells: int, workers: int | None, progress: Reporter) -> Starter:
    """Fill the quotas, and ask for less until that succeeds. Each round finds most of its work in the cache."""
    # Only a survey needs the browser's modules, which are slow to import.
    from uidiff.api.builds import generator_for
    from uidiff.corpus.listing import list_pages
    from uidiff.engine.dry_run import capacity
    from uidiff.engine.pool import worker_count

    size, parent = worker_count(workers), shipped_specs()[PARENT]
    listed = len(list_pages(check(parent, pages=folder).spec.corpus, 0).finite)
    starter = _with_room(starter, listed, cells)
    for number in count(1):
        spec = check(parent, overrides=starter.overrides(), pages=folder).spec
        assert isinstance(spec, EditSpec)
        found = capacity(spec, generator_for(spec), size, partial(progress, f"Surveying, round {number}"))
        skips = ", ".join(f"{pages:,} {why}" for why, pages in Counter(found.skipped.values()).most_common())
        if len(found.skipped) == listed:
            raise InputError(f"None of the pages in {folder} can be used: {skips}. Give pages that show a styled site.")
        if all(tally.items == tally.cell.quota for tally in found.tallies.values()):
            break
        usable = listed - len(found.skipped)
        is_cramped = usable * starter.per_page < _wanted(starter, cells) * _TICKETS_PER_ITEM * 3 // 4
        if is_cramped and (roomier := _with_room(starter, usable, cells)) != starter:
            starter = roomier
            continue
        starter = _lowered(starter, found)
        cells = sum(map(len, starter.operators.values())) * len(spec.tiers)
        if not cells:
            raise InputError(f"No operator can be used on the pages in {folder}. Add richer pages.")
    summary = f"Opened {found.opened:,} of {listed:,} pages" + (f", and skipped {skips}." if skips else ".")
    return replace(starter, survey=f"{summary} They filled these quotas: {_wanted(starter, cells):,} items.")


def _wanted(starter: Starter, cells: int) -> int:
    return starter.per_cell * (cells - len(starter.cells)) + sum(starter.cells.values()) + starter.no_diff


def _with_room(starter: Starter, pages: int, cells: int) -> Starter:
    """Few pages first get smaller quotas, and then give more items each."""
    comfortable = pages * _COMFORTABLE_PER_PAGE // _TICKETS_PER_ITEM
    if comfortable < _wanted(starter, cells):
        smaller = _sized(starter, comfortable, cells)
        starter = replace(smaller, cells={}) if smaller.per_cell < starter.per_cell else starter
    per_page = math.ceil(_wanted(starter, cells) * _TICKETS_PER_ITEM / pages)
    return replace(starter, per_page=min(max(per_page, starter.per_page), _MOST_PER_PAGE))


def _lowered(starter: Starter, found: "Capacity") -> Starter:
    """Leaves out the operators that made nothing, and lowers the quotas to what the others reached."""
    edits = [tally for tally in found.tallies.values() if "operator" in tally.cell.labels]
    left_out = dict(starter.left_out)
    for operator, tallies in map_reduce(edits, lambda tally: tally.cell.labels["operator"]).items():
        if not any(tally.items for tally in tallies):
            gates = sum((tally.rejects for tally in tallies), Counter[str]()).most_common(1)
            gate = gates[0][0] if gates else "eligible"
            why = "no page that was tried has an element for it"
            left_out[operator] = why if gate == "eligible" else f"no edit passed, and most failed `{gate}`"
    kept = {family: [name for name in names if name not in left_out] for family, names in starter.operators.items()}
    reached = {tally.cell.name: tally.items for tally in edits if tally.cell.labels["operator"] not in left_out}
    per_cell = max(1, median_high(reached.values() or [0]))
    cells = {name: items for name, items in reached.items() if items < per_cell}
    no_diff = min(starter.no_diff, _unchanged_for(sum(min(items, per_cell) for items in reached.values())))
    if left_out == starter.left_out:  # otherwise unchanged pairs get other decoys, and so a fresh chance
        no_diff = min(no_diff, *(each.items for each in found.tallies.values() if "operator" not in each.cell.labels))
    operators = {family: names for family, names in kept.items() if names}
    return replace(starter, operators=operators, per_cell=per_cell, cells=cells, no_diff=no_diff, left_out=left_out)
