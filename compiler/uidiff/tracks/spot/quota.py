"""How many pairs of each sort a spec asks for."""

from pydantic import Field

from uidiff.spec.base import Model


class Quota(Model):
    per_cell: int = Field(default=100, ge=0, le=10_000_000)
    """Changed pairs for each operator and tier."""
    no_diff: int = Field(default=0, ge=0, le=10_000_000)
    """Unchanged pairs."""
    per_page: int = Field(default=1, ge=1, le=1_000)
    """The most items that one page may give."""
