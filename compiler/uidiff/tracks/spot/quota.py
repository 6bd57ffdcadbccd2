"""How many pairs of each sort a spec asks for."""

from typing import Annotated

from pydantic import Field

from uidiff.spec.models import SharedQuota

_Count = Annotated[int, Field(ge=0, le=10_000_000)]


class Quota(SharedQuota):
    """How many pairs to make."""

    per_cell: _Count = 100
    """Changed pairs for each operator and tier."""
    cells: dict[str, _Count] = Field(default={}, examples=[{"color/hard": 200, "gradient": 20}])
    """Exceptions to `per_cell`: for OPERATOR/TIER, or for each tier of an OPERATOR."""
    no_diff: _Count = 0
    """Unchanged pairs."""
    per_page: int = Field(default=1, ge=1, le=1_000)
    """The most items that one page may give."""

    def of_cell(self, operator: str, tier: str) -> int:
        return self.cells.get(f"{operator}/{tier}", self.cells.get(operator, self.per_cell))
