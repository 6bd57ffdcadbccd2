"""A task as it is stored and scored, and its tables."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from uidiff.spec.steps import Step
from uidiff.store.records import Record
from uidiff.store.tables import ITEM_COLUMNS, Row, Table, columns
from uidiff.tracks.reference.spec import Directive
from uidiff.tracks.reference.traits.catalogue import Aspect

ASPECTS: tuple[str, ...] = get_args(Aspect)
DIRECTIVES: tuple[str, ...] = get_args(Directive)
Depth = Literal["existence", "correctness", "precision"]
CAPS: Mapping[str, int] = {"existence": 2, "correctness": 2, "precision": 3}
"""The highest grade at each depth."""
OWN_FORM = "uidiff_form"
"""The parameter with which an exported check keeps the form that it has on compiled tasks."""


@dataclass(frozen=True)
class Reference:
    label: str
    """A to E."""
    handle: str
    """What the request calls it."""
    owns: Sequence[str] = ()
    avoids: Sequence[str] = ()
    """Aspects."""
    signature: Mapping[str, Any] | None = None
    """Of its palette."""
    page_id: str | None = None
    source: str | None = None
    licence: str | None = None


@dataclass(frozen=True)
class Frame:
    path: str
    label: str
    kind: str
    """top, scrolled, narrow, hovered, clicked or typed."""
    scroll_y: int = 0
    note: str = ""


@dataclass(frozen=True)
class Keypoint:
    id: int | str
    question: str
    depth: Depth
    aspect: str | None = None
    directive: str | None = None
    reference: str | None = None
    """The label of the one that it is about."""
    kind: str | None = None
    """attribution_positive, attribution_negative, avoidance or spec."""
    following: str | None = None
    """The group in which it counts towards R, as ASPECT/LABEL; or several, with spaces between."""
    importance: str = "high"
    """Only `zero` has an effect: such a keypoint is not scored."""
    probe: str | None = None
    """One of the 16 programmatic checks."""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    measure: Mapping[str, Any] | None = None
    """How `measured` grades a keypoint that has no probe."""
    basis: str | None = None
    """What a right page shows, for a model that judges it."""

    @property
    def is_scored(self) -> bool:
        return self.importance != "zero"

    @property
    def has_details(self) -> bool:
        return isinstance(self.measure, Mapping) and "details" in self.measure

    @property
    def groups(self) -> list[str]:
        return (self.following or "").split()


@dataclass(frozen=True)
class Case:
    outcome: str
    case_index: int
    endpoint: str
    sentence: str
    steps: Sequence[Step] | None = None
    """Without them, a model has to plan the scenario."""

    @property
    def key(self) -> tuple[str, int]:
        return self.outcome, self.case_index


@dataclass(frozen=True)
class Task:
    request: str
    references: Sequence[Reference]
    frames: Sequence[Frame]
    keypoints: Sequence[Keypoint]
    cases: Sequence[Case]
    is_imported: bool = False

    def rows(self, item_id: str) -> dict[str, list[Row]]:
        """For every table but `items`, which has the request."""
        parts: dict[str, Sequence[Any]] = {REFS.name: self.references, FRAMES.name: self.frames}
        parts |= {KEYPOINTS.name: self.keypoints, CASES.name: self.cases}
        return {
            table: [{"item_id": item_id, "position": n, **_stored(part)} for n, part in enumerate(listed)]
            for table, listed in parts.items()
        }

    @classmethod
    def of(cls, record: Record) -> "Task":
        def read(table: Table) -> list[dict[str, Any]]:
            return list(map(_read, record.rows[table.name]))

        return cls(
            record.item["request"],
            [Reference(**row) for row in read(REFS)],
            [Frame(**row) for row in read(FRAMES)],
            [Keypoint(**row) for row in read(KEYPOINTS)],
            [Case(**row) for row in read(CASES)],
            record.item["sample_id"] is not None,
        )


_AS_JSON = ("signature", "parameters", "measure", "steps")


def _stored(part: Any) -> dict[str, Any]:
    row = asdict(part)
    if row.get("steps") is not None:
        row["steps"] = [step.model_dump(mode="json", exclude_defaults=True) for step in part.steps]
    if "id" in row:  # the published files tell 1 from "1"
        row |= {"id": str(part.id), "id_is_number": isinstance(part.id, int)}
    return row | {key: json.dumps(row[key], ensure_ascii=False) for key in _AS_JSON if row.get(key) is not None}


def _read(stored: Row) -> dict[str, Any]:
    row = {key: value for key, value in stored.items() if key not in ("item_id", "position")}
    row |= {key: json.loads(row[key]) for key in _AS_JSON if row.get(key) is not None}
    if row.get("steps") is not None:
        row["steps"] = list(map(Step.model_validate, row["steps"]))
    if row.pop("id_is_number", False):
        row["id"] = int(row["id"])
    return row


def _table(name: str, own: Mapping[str, str]) -> Table:
    return Table(name, {"item_id": "text", "position": "integer", **own}, ("item_id", "position"), hashed=True)


SETTINGS = columns("text", "named_by hints") | columns("number", "closeness tolerance coupling")
SETTINGS |= columns("integer", "features walk_length")
"""Those of a task's difficulty. A user's own task has none, and the first four need generated designs."""
ITEMS = Table(
    "items",
    ITEM_COLUMNS | columns("text", "kind request") | columns("integer", "n_references sample_id") | SETTINGS,
    order=("id",),
    hashed=True,
)
REFS = _table(
    "refs",
    columns("text", "label handle")
    | columns("texts", "owns avoids")
    | columns("text", "signature page_id source licence"),
)
FRAMES = _table("frames", columns("text", "path label kind") | {"scroll_y": "integer", "note": "text"})
KEYPOINTS = _table(
    "keypoints",
    columns("text", "id question depth aspect directive reference kind following importance probe parameters measure")
    | {"id_is_number": "flag", "basis": "text"},
)
CASES = _table("cases", {"outcome": "text", "case_index": "integer"} | columns("text", "endpoint sentence steps"))
TABLES = (ITEMS, REFS, FRAMES, KEYPOINTS, CASES)

# Only compiled tasks have these. With them, the frames and the solution can be rendered again.
RECORDINGS = Table(
    "recordings",
    columns("text", "item_id label costume traits") | {"html": "blob", "assets": "blobs"},
    order=("item_id", "label"),
    hashed=True,
)
DESIGNS = Table("designs", columns("text", "item_id content look directions"), order=("item_id",), hashed=True)
PREVIEW = "preview"
"""A folder in `files`, with the solution's first screen as `solution.png`."""
