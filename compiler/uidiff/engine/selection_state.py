"""The record of a selection: which outcomes became items, and what became of every page and cell."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.browser.chromium import BrowserFault
from uidiff.core.errors import PageSkipped
from uidiff.corpus.curate.duplicates import Duplicates
from uidiff.corpus.page import Page, page_id
from uidiff.engine.contracts import Attempt, Cell, Job
from uidiff.engine.tickets import Division, Group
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
EXCLUDED = "excluded"
"""The `gate` in `rejects` of an item that the spec leaves out. Its `detail` is the item's id."""


@dataclass(eq=False)
class Part:
    """One group's share of a cell. A cell that the spec does not divide has a single part."""

    quota: int
    items: int = 0
    held: int = 0
    """Places that excluded items keep until the round ends."""
    tickets: int = 0
    failures_in_a_row: int = 0
    given_up: bool = False
    paused: bool = False

    @property
    def wanted(self) -> int:
        return 0 if self.given_up or self.paused else self.quota - self.items - self.held


@dataclass
class Tally:
    cell: Cell
    parts: Mapping[Group, Part]
    borrowed: int = 0
    tickets: int = 0
    rejects: Counter[str] = field(default_factory=Counter)

    @property
    def items(self) -> int:
        return sum(part.items for part in self.parts.values())

    @property
    def wanted(self) -> int:
        return sum(part.wanted for part in self.parts.values())

    def open_parts(self, group: Group) -> list[Part]:
        """Those that want an item, and that a page of `group` may belong to."""
        if None not in group:
            return [part] if (part := self.parts.get(group)) and part.wanted else []
        return [part for key, part in self.parts.items() if part.wanted and group.may_be(key)]


class SelectionState:
    """Outcomes must be entered in the selection's own order. Rows go to `write` as soon as they are final."""

    def __init__(
        self,
        cells: Sequence[Cell],
        dedupe: Iterable[str],
        write: Callable[[str, Row], None],
        division: Division | None = None,
        exclude: Iterable[str] = (),
    ) -> None:
        self.division = division or Division()
        self.tallies = {
            cell.name: Tally(
                cell, {group: Part(n) for group, n in self.division.quotas(cell.quota, cell.place or turn).items()}
            )
            for turn, cell in enumerate(cells)
        }
        self.spent: set[tuple[str, int]] = set()
        """Tickets that became items."""
        self.withdrawn: set[tuple[str, int]] = set()
        """Tickets whose items are excluded."""
        self.tried: set[tuple[str, int, str]] = set()
        """Tickets, each with a cell that it was tried for."""
        self.failed: set[tuple[str, str]] = set()
        """Pages, each with a cell that it could not serve."""
        self.skipped: dict[str, str] = {}
        """Pages, each with its reason."""
        self.groups: dict[str, Group] = {}
        """Pages that have been opened, each with its group."""
        self.faults = 0
        self._write = write
        self._duplicates = Duplicates(dedupe)
        self._input_digests: set[str] = set()
        self._failures_in_a_row: Counter[tuple[str, str]] = Counter()
        self._used: set[str] = set()
        self._unused: dict[str, dict[str, Any]] = {}
        self._exclude = dict.fromkeys((item.strip().lower() for item in exclude), False)

    @property
    def unmatched(self) -> list[str]:
        """The ids to exclude that no item has had."""
        return [item for item, is_met in self._exclude.items() if not is_met]

    def parts(self) -> Iterator[tuple[Group, Part]]:
        for tally in self.tallies.values():
            yield from tally.parts.items()

    def enter(self, job: Job, outcome: Outcome, *, borrowed: bool) -> bool:
        """Whether the outcome took a place in its cell."""
        tally, page, skipped, source = self.tallies[job.cell], outcome.page, outcome.skipped, job.ref.source
        self.faults += isinstance(skipped, BrowserFault)
        if page and not skipped:
            self.groups[source] = self.division.group_of(page.labels)
            if not tally.open_parts(self.groups[source]):
                self._leave(job, page, f"its cell had no room for {self.groups[source]}")
                return False
            if twin := self._duplicates.admit(page):
                skipped = PageSkipped("duplicate", twin)
        tally.tickets += 1
        self.tried.add((source, job.ticket, job.cell))
        if skipped:
            self._skip(job, page, skipped)
            return False
        assert page and outcome.attempt
        part = tally.parts[self.groups[source]]
        part.tickets += 1
        passed = self._passes(job, page, outcome.attempt)
        self._count_chance(job, passed=passed)
        if not passed:
            self._leave(job, page, "it served no cell that it was tried for")
            return False
        if self._exclude and (item := outcome.attempt.rows["items"][0]["id"].lower()) in self._exclude:
            self._exclude[item] = True
            part.held += 1
            self.withdrawn.add((source, job.ticket))
            self._reject(job, page.id, {"gate": EXCLUDED, "detail": item})
            self._leave(job, page, "its item is excluded")
        else:
            part.items += 1
            tally.borrowed += borrowed
            self.spent.add((source, job.ticket))
            self._take(job, page, outcome.attempt)
        return True

    def release(self) -> bool:
        """Open the places that excluded items have held. Whether there were any."""
        held = [part for _, part in self.parts() if part.held]
        for part in held:
            part.held = 0
        return bool(held)

    def finish(self) -> None:
        for row in self._unused.values():
            self._write(PAGES.name, row)

    def _count_chance(self, job: Job, *, passed: bool) -> None:
        key = (job.ref.source, job.cell)
        if passed:
            del self._failures_in_a_row[key]
            return
        self._failures_in_a_row[key] += 1
        if self._failures_in_a_row[key] >= self.tallies[job.cell].cell.chances:
            self.failed.add(key)

    def _passes(self, job: Job, page: Page, attempt: Attempt) -> bool:
        for reject in attempt.rejects:
            self._reject(job, page.id, reject)
        if not attempt.rows:
            return False
        if attempt.input_digest in self._input_digests:
            self._reject(job, page.id, {"gate": "distinct", "detail": "an earlier item has the same images"})
            return False
        self._input_digests.add(attempt.input_digest)
        return True

    def _take(self, job: Job, page: Page, attempt: Attempt) -> None:
        split = self.groups[job.ref.source].split
        for table, rows in attempt.rows.items():
            for row in rows:
                self._write(table, {**row, "split": split} if split and table == "items" else row)
        if job.ref.source not in self._used:
            self._used.add(job.ref.source)
            self._unused.pop(job.ref.source, None)
            self._write(PAGES.name, _page_row(page, "used") | {"html": page.frozen.html, "assets": page.frozen.assets})

    def _leave(self, job: Job, page: Page, reason: str) -> None:
        if job.ref.source not in self._used:
            self._unused[job.ref.source] = _page_row(page, "unused", reason)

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
