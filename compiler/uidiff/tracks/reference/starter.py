"""The `reference` spec that `uidiff init` writes."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from uidiff.engine.starter import Starter

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity


@dataclass(frozen=True)
class ReferenceStarter(Starter):
    kinds: Sequence[str]
    per_cell: int
    per_page: int = 4

    def settings(self) -> list[str]:
        return [
            "# The kinds of page to ask for. The spec that this one extends lists them all.",
            *textwrap.wrap(f"kinds: [{', '.join(self.kinds)}]", 110, subsequent_indent="  "),
            "languages: [en]  # of the requests: en, zh or both",
            "quota:",
            f"  per_cell: {self.per_cell}  # tasks for each kind in each language",
            f"  per_page: {self.per_page}  # the most tasks that one page may be the first reference of",
            "",
            "# Remove the `# ` to give every task exactly one reference.",
            "# references: {counts: [1]}",
        ]

    def for_pages(self, pages: int) -> Self:
        tickets = 2 * len(self.kinds) * self.per_cell  # half of them may fail
        return replace(self, per_page=min(max(self.per_page, math.ceil(tickets / pages)), 1_000))

    def lowered(self, found: "Capacity") -> Self:
        made = {kind: found.tallies[f"{kind}/en"].items for kind in self.kinds}
        if not (kinds := [kind for kind in made if made[kind]]):
            return self
        left_out = {kind: "the pages gave no task of this kind" for kind in made if not made[kind]}
        return replace(
            self, kinds=kinds, per_cell=min(map(made.__getitem__, kinds)), left_out={**self.left_out, **left_out}
        )
