"""What a judge of one pair is given, and what it gives back."""

from dataclasses import dataclass, replace
from typing import Any, NotRequired, TypedDict

from uidiff.store.records import Record


class Truth(TypedDict):
    """Plain JSON, so that an export can carry it in one column."""

    id: str
    language: str | None
    width: int
    height: int
    edits: list[dict[str, Any]]
    """Rows of `edits`. An unchanged pair has none."""
    require: NotRequired[str]
    box_slack: NotRequired[int]
    reworded: NotRequired[int]
    """These three are columns of `items`, and are left out where they are as in DiffSpot."""


@dataclass(frozen=True)
class Finding:
    found: tuple[bool, ...]
    """For each edit, whether the answer has it right."""
    invented: int
    """Changes that the answer claims, and the pair does not have."""
    reason: str
    readable: bool = True
    """False if the text is no answer at all, which is not the same as a wrong one."""
    needs_all: bool = False

    def under(self, truth: Truth) -> "Finding":
        """With the pair's own rule for a right answer."""
        return replace(self, needs_all=needs_all(truth))

    @property
    def right(self) -> bool:
        """By default as in DiffSpot: a changed pair needs one change found, and an unchanged pair none invented."""
        if self.found and not self.needs_all:
            return self.readable and any(self.found)
        return self.readable and all(self.found) and not self.invented


def needs_all(truth: Truth) -> bool:
    return truth.get("require") == "all"


def truth_of(record: Record) -> Truth:
    item = record.item
    edits = [
        {name: value for name, value in edit.items() if name not in ("item_id", "written")} for edit in record.edits
    ]
    truth = Truth(id=item["id"], language=item["language"], width=item["width"], height=item["height"], edits=edits)
    for name in ("require", "box_slack", "reworded"):
        if item.get(name) not in (None, 0, "one"):
            truth[name] = item[name]
    return truth
