"""What a judge of one pair is given, and what it gives back."""

from dataclasses import dataclass
from typing import Any, TypedDict

from uidiff.store.records import Record


class Truth(TypedDict):
    """Plain JSON, so that an export can carry it in one column."""

    id: str
    language: str | None
    width: int
    height: int
    edits: list[dict[str, Any]]
    """Rows of `edits`. An unchanged pair has none."""


@dataclass(frozen=True)
class Finding:
    found: tuple[bool, ...]
    """For each edit, whether the answer has it right."""
    invented: int
    """Changes that the answer claims, and the pair does not have."""
    reason: str
    readable: bool = True
    """False if the text is no answer at all, which is not the same as a wrong one."""

    @property
    def right(self) -> bool:
        """As in DiffSpot: a changed pair needs one change found, and an unchanged pair none invented."""
        return self.readable and (any(self.found) if self.found else not self.invented)


def truth_of(record: Record) -> Truth:
    item = record.item
    edits = [
        {name: value for name, value in edit.items() if name not in ("item_id", "written")} for edit in record.edits
    ]
    return Truth(id=item["id"], language=item["language"], width=item["width"], height=item["height"], edits=edits)
