"""The `spot` spec that `uidiff init` writes, and how its quotas are fitted to the user's pages."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median_high
from typing import TYPE_CHECKING, Self

from more_itertools import map_reduce

from uidiff.core.errors import InputError
from uidiff.engine.starter import Starter

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity

_UNCHANGED_SHARE = 500 / 4_400
_TICKETS_PER_ITEM = 2
"""Spare tickets let a scarce cell borrow from the pages that suit it."""
_COMFORTABLE_PER_PAGE = 8
_MOST_PER_PAGE = 1_000


@dataclass(frozen=True)
class SpotStarter(Starter):
    operators: Mapping[str, Sequence[str]]
    tiers: int
    per_cell: int = 0
    no_diff: int = 0
    per_page: int = 1
    cells: Mapping[str, int] = field(default_factory=dict)
    """Cells that the pages cannot fill to `per_cell`, each with its own quota."""

    def settings(self) -> list[str]:
        return [
            "# Each family with its operators. `uidiff operators` lists them all.",
            "operators:",
            *(f"  {family}: [{', '.join(names)}]" for family, names in self.operators.items()),
            *(f"  # Left out: {operator}, since {why}." for operator, why in self.left_out.items()),
            "",
            "quota:",
            f"  per_cell: {self.per_cell}  # changed pairs for each operator at each tier: easy, medium and hard",
            f"  no_diff: {self.no_diff}  # unchanged pairs",
            f"  per_page: {self.per_page}  # the most items that one page may give",
            *["  cells:  # these pages have no more to give"] * bool(self.cells),
            *(f"    {cell}: {quota}" for cell, quota in self.cells.items()),
            "",
            "# Remove a `# ` to try one of these.",
            "# viewports: [390x844]",
            "# gates: {wide_enough: target.width >= 40}",
        ]

    def sized(self, items: int) -> Self:
        per_cell = max(1, round(items * (1 - _UNCHANGED_SHARE) / self._cell_count))
        return replace(self, per_cell=per_cell, no_diff=_unchanged_for(per_cell * self._cell_count), cells={})

    def for_pages(self, pages: int) -> Self:
        """Few pages first get smaller quotas, and then give more items each."""
        smaller = self.sized(pages * _COMFORTABLE_PER_PAGE // _TICKETS_PER_ITEM)
        is_crowded = pages * _COMFORTABLE_PER_PAGE < self._tickets and smaller.per_cell < self.per_cell
        starter = smaller if is_crowded else self
        return replace(starter, per_page=min(max(math.ceil(starter._tickets / pages), self.per_page), _MOST_PER_PAGE))

    def lowered(self, found: "Capacity") -> Self:
        """Leaves out the operators that made nothing, and lowers the quotas to what the others reached."""
        is_cramped = found.usable * self.per_page < self._tickets * 3 // 4
        if is_cramped and (roomier := self.for_pages(found.usable)) != self:
            return roomier
        edits = [tally for tally in found.tallies.values() if "operator" in tally.cell.labels]
        left_out = dict(self.left_out)
        for operator, tallies in map_reduce(edits, lambda tally: tally.cell.labels["operator"]).items():
            if not any(tally.items for tally in tallies):
                gates = sum((tally.rejects for tally in tallies), Counter[str]()).most_common(1)
                gate = gates[0][0] if gates else "eligible"
                why = "no page that was tried has an element for it"
                left_out[operator] = why if gate == "eligible" else f"no edit passed, and most failed `{gate}`"
        kept = {family: [name for name in names if name not in left_out] for family, names in self.operators.items()}
        if not any(kept.values()):
            raise InputError(f"No operator can be used on the pages in {self.folder}. Add richer pages.")
        reached = {tally.cell.name: tally.items for tally in edits if tally.cell.labels["operator"] not in left_out}
        per_cell = max(1, median_high(reached.values()))
        cells = {name: items for name, items in reached.items() if items < per_cell}
        no_diff = min(self.no_diff, _unchanged_for(sum(min(items, per_cell) for items in reached.values())))
        if left_out == self.left_out:  # otherwise unchanged pairs get other decoys, and so a fresh chance
            no_diff = min([no_diff, *(each.items for each in found.tallies.values() if each not in edits)])
        operators = {family: names for family, names in kept.items() if names}
        return replace(self, operators=operators, per_cell=per_cell, cells=cells, no_diff=no_diff, left_out=left_out)

    @property
    def _cell_count(self) -> int:
        return sum(map(len, self.operators.values())) * self.tiers

    @property
    def _tickets(self) -> int:
        items = self.per_cell * (self._cell_count - len(self.cells)) + sum(self.cells.values()) + self.no_diff
        return items * _TICKETS_PER_ITEM


def _unchanged_for(changed: int) -> int:
    return max(1, round(changed * _UNCHANGED_SHARE / (1 - _UNCHANGED_SHARE)))
