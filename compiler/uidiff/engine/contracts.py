"""What the engine asks of a track."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Page, PageRef, WorkerContext
from uidiff.store.tables import Row, Table

Progress = Callable[[int, int], None]
"""Told how many of how many are done."""


@dataclass(frozen=True)
class Cell:
    """One part of a quota."""

    name: str
    quota: int
    weight: float = 1
    """Its share of the tickets. It must not depend on the quota, or changing one would move every item."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Columns of its rows in `rejects`."""
    chances: int = 1
    """It borrows no more from a page that has failed it this often in a row. One will do if tickets are alike."""
    place: int | None = None
    """Where it starts in the round of domains that get an odd item. By default, its place among the cells."""
    group: str = ""
    """A sample that is too small for every cell takes from the groups in turn."""


@dataclass(frozen=True)
class Job:
    """One of a page's tickets, tried for one cell."""

    ref: PageRef
    ticket: int
    cell: str


@dataclass(frozen=True)
class Attempt:
    """What came of a job. It is JSON, so that it can be cached."""

    rejects: Sequence[Mapping[str, Any]]
    """Failed candidates, each with at least `gate` and `detail`."""
    rows: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    """The item, as rows by table. Empty if there is none."""
    blobs: Sequence[str] = ()
    input_digest: str = ""
    """A digest of what a model is shown. No two items of a build share one."""


class Rejected(Exception):
    """A candidate failed a gate. A generator catches it and returns its `attempt`."""

    def __init__(self, gate: str, detail: str) -> None:
        super().__init__(gate, detail)
        self.gate, self.detail = gate, detail

    @property
    def attempt(self) -> Attempt:
        return Attempt([{"gate": self.gate, "detail": self.detail}])


class ItemGenerator(Protocol):
    """Turns pages into items for one spec. It is pickled to reach the workers. Extend it to get the defaults."""

    @property
    def tables(self) -> Sequence[Table]:
        """Its own tables, `items` among them."""

    @property
    def cells(self) -> Sequence[Cell]: ...

    @property
    def tickets_per_page(self) -> int:
        """The most items that one page may give."""
        return 1

    def listed(self, listing: Listing) -> Listing:
        """What tickets are sampled from. A track whose items have several pages, or none, gives refs of its own."""
        return listing

    def definition(self, job: Job) -> str:
        """A digest of every part of the spec that decides this job's attempt, and of no other part."""

    def attempt(self, worker: WorkerContext, page: Page, job: Job) -> Attempt:
        """A pure function of the page and `definition`."""

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        """Last touches to a batch of chosen items. They are not cached, so changing them renders nothing again."""
        return items
