"""The `repair` or `rebuild` spec that `uidiff init` writes."""

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from uidiff.engine.starter import Starter

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity

_MOST_PER_PAGE = 4


@dataclass(frozen=True)
class TurnStarter(Starter):
    tasks: int
    turns: int
    per_page: int = 1

    def settings(self) -> list[str]:
        return [
            f"turns: {self.turns}  # in each task",
            "quota:",
            f"  tasks: {self.tasks}",
            f"  per_page: {self.per_page}  # the most tasks that one page may give",
            "",
            "# Remove a `# ` to try one of these.",
            "# viewports: [390x844]",
            "# max_height: 6000",
        ]

    def for_pages(self, pages: int) -> Self:
        per_page = min(math.ceil(2 * self.tasks / pages), _MOST_PER_PAGE)  # half of the tickets may fail
        return replace(self, tasks=min(self.tasks, pages * per_page), per_page=per_page)

    def lowered(self, found: "Capacity") -> Self:
        """Pages that gave no task at all may still have enough to damage for fewer turns."""
        if found.items:
            return replace(self, tasks=found.items)
        return replace(self, turns=max(1, self.turns // 2))
