"""Several edits in one page.

Each is found and gated alone, so its record is true of the unedited page. Together they must then give exactly the
pixels that they give apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from uidiff.edits.gates import Failure
from uidiff.edits.recipe import Recipe
from uidiff.edits.search import EditSearch, Found
from uidiff.edits.shot import Shot
from uidiff.pixels.image import Pixels

_SPARE_RECIPES = 4


@dataclass(frozen=True)
class Combined:
    edits: list[tuple[str, Found]]
    """Each with the name of its recipe."""
    after: Shot
    after_html: str

    @property
    def before(self) -> Shot:
        return self.edits[0][1].before


class Combiner:
    """Use it inside the stage's deadline. `failures` has each failure with the name of its recipe."""

    def __init__(self, search: EditSearch) -> None:
        self.failures: list[tuple[str, Failure]] = []
        self._search = search

    def find(self, recipes: Sequence[tuple[str, Recipe]], count: int, rng: Random) -> Combined | None:
        """The first recipe must give an edit. The others are tried in order until there are `count`."""
        edits: list[tuple[str, Found]] = []
        first = recipes[0][0]
        for name, recipe in recipes[: count + _SPARE_RECIPES]:
            found = self._search.find(recipe, rng, [each.measured.box for _, each in edits])
            self.failures += [(name, failure) for failure in self._search.failures]
            self._search.failures.clear()
            if found:
                edits.append((name, found))
            if not edits:
                return None
            if len(edits) == count:
                return self._together(edits)
        self.failures.append((first, Failure("changes", f"the page took only {len(edits)} of {count} edits")))
        return None

    def _together(self, edits: list[tuple[str, Found]]) -> Combined | None:
        name, first = edits[0]
        if len(edits) == 1:
            return Combined(edits, first.after, first.after_html)
        html = self._search.load().html_with([found.edit for _, found in edits])
        after = Shot(self._search.load(html).tab.capture())
        if add_up(first.before.pixels, [found.after.pixels for _, found in edits], after.pixels):
            return Combined(edits, after, html)
        self.failures.append((name, Failure("together", "the edits do not give together what they give apart")))
        return None


def add_up(before: Pixels, apart: Sequence[Pixels], together: Pixels) -> bool:
    """Whether `together` has every edit's own changes and no others, and no two edits change one pixel."""
    expected = before.copy()
    for alone in apart:
        changed = alone != before
        if (expected[changed] != before[changed]).any():
            return False
        expected[changed] = alone[changed]
    return bool(np.array_equal(expected, together))
