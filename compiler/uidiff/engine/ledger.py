"""The record of a selection: which outcomes became items, and what became of every page and cell."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.corpus.curate.duplicates import Duplicates
from uidiff.corpus.page import Page, page_id
from uidiff.engine.contracts import Attempt, Cell, Job
from uidiff.engine.work import Outcome
from uidiff.store.tables import Row, Table

PAGES = Table(
    "pages",
    {"id": "text", "source": "text", "licence": "text", "status": "text", "reason": "text"}
    | {"site_id": "text", "domain": "text", "language": "text", "tailwind": "text", "tailwind_config": "text"}
    | {"vector_only": "flag", "notes": "texts", "html": "blob", "assets": "blobs"},
    order=("source", "id"),
)
REJECTS = Table("rejects", dict.fromkeys(("page_id", "cell", "operator", "difficulty", "gate", "detail"), "text"))


@dataclass
class Tally:
    cell: Cell
    items: int = 0
    borrowed: int = 0
    tickets: int = 0
    failures_in_a_row: int = 0
    rejects: Counter[str] = field(default_factory=Counter)
    given_up: bool = False

    @property
    def wanted(self) -> int:
        return 0 if self.given_up else self.cell.quota - self.items


class Ledger:
    """Outcomes must be entered in the selection's own order. Rows go to `write` as soon as they are final."""

    def __init__(self, cells: Sequence[Cell], dedupe: Iterable[str], write: Callable[[str, Row], None]) -> None:
        self.tallies = {cell.name: Tally(cell) for cell in cells}
        self.spent: set[tuple[str, int]] = set()
        """Tickets that became items."""
        self.failed: set[tuple[str, str]] = set()
        """Pages, each with a cell that it could not serve."""
        self.skipped: dict[str, str] = {}
        """Pages, each with its reason."""
        self.faults = 0
        self._write = write
        self._duplicates = Duplicates(dedupe)
        self._likenesses: set[str] = set()
        self._used: set[str] = set()
        self._unused: dict[str, dict[str, Any]] = {}

    def enter(self, job: Job, outcome: Outcome, *, borrowed: bool) -> None:
        tally, page, skipped = self.tallies[job.cell], outcome.page, outcome.skipped
        tally.tickets += 1
        tally.failures_in_a_row += 1
        self.faults += isinstance(skipped, BrowserFault)
        if page and not skipped and (twin := self._duplicates.admit(page)):
            skipped = PageSkipped("duplicate", twin)
        if skipped:
            self._skip(job, page, skipped)
            return
        assert page and outcome.attempt
        if self._take(job, page, outcome.attempt):
            tally.items += 1
            tally.borrowed += borrowed
            tally.failures_in_a_row = 0
            self.spent.add((job.ref.source, job.ticket))
        else:
            self.failed.add((job.ref.source, job.cell))
            if job.ref.source not in self._used:
                self._unused[job.ref.source] = _page_row(page, "unused", "it served no cell that it was tried for")

    def finish(self) -> None:
        for row in self._unused.values():
            self._write(PAGES.name, row)

    def _take(self, job: Job, page: Page, attempt: Attempt) -> bool:
        for reject in attempt.rejects:
            self._reject(job, page.id, reject)
        if not attempt.rows:
            return False
        if attempt.likeness in self._likenesses:
            self._reject(job, page.id, {"gate": "distinct", "detail": "an earlier item has the same images"})
            return False
        self._likenesses.add(attempt.likeness)
        for table, rows in attempt.rows.items():
            for row in rows:
                self._write(table, row)
        if job.ref.source not in self._used:
            self._used.add(job.ref.source)
            self._unused.pop(job.ref.source, None)
            self._write(PAGES.name, _page_row(page, "used") | {"html": page.frozen.html, "assets": page.frozen.assets})
        return True

    def _skip(self, job: Job, page: Page | None, skipped: PageSkipped) -> None:
        source = job.ref.source
        if source in self._used:  # it has given an item, so only this ticket is lost
            self._reject(job, page.id if page else page_id(source), {"gate": skipped.reason, "detail": skipped.detail})
            return
        self.skipped[source] = skipped.reason
        self._unused.pop(source, None)
        row = _page_row(page, "skipped") if page else {"licence": job.ref.licence, "status": "skipped"}
        self._write(PAGES.name, row | {"id": page_id(source), "source": source, "reason": str(skipped)})

    def _reject(self, job: Job, page: str, reject: Mapping[str, Any]) -> None:
        tally = self.tallies[job.cell]
        tally.rejects[reject["gate"]] += 1
        self._write(REJECTS.name, {"page_id": page, "cell": job.cell, **tally.cell.labels, **reject})


def _page_row(page: Page, status: str, reason: str | None = None) -> dict[str, Any]:
    frozen = page.frozen
    return (
        {"id": page.id, "source": page.source, "licence": page.licence, "status": status, "reason": reason}
        | {"site_id": page.site_id, "domain": page.domain, "language": page.language, "notes": frozen.notes}
        | {"tailwind": frozen.tailwind, "tailwind_config": frozen.tailwind_config, "vector_only": frozen.vector_only}
    )
