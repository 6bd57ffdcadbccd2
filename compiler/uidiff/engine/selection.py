"""Fills the quotas, and says why a cell is short.

The result is that of one plain loop: take the tickets in their seeded order, pass over those whose cell is full, and
enter the outcome of the rest. Workers only run ahead of that loop, so neither their number nor their timing shows.

An excluded item holds its place until every other item is chosen, and a further round then fills it. So leaving one
out cannot move another, as it could if its substitute took a page that a later item needs.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field

from uidiff.core.hashing import Seed
from uidiff.corpus.listing import Listing
from uidiff.engine.contracts import Job
from uidiff.engine.selection_state import EXCLUDED, Part, SelectionState, Tally
from uidiff.engine.tickets import Group, Ticket, endless_tickets, finite_tickets, rendezvous
from uidiff.engine.work import Outcome
from uidiff.spec.models import EditSpec, Spec
from uidiff.store.manifest import CellRecord

_WINDOW_PER_WORKER = 64
_RAREST = 1e-5
"""Built-in pages are not searched for a group that has a smaller share of them."""

_SKIPPED = "pages skipped"
_MOST_NAMED = 3


@dataclass
class _Slot:
    job: Job
    future: Future[Outcome] | None = None

    @property
    def running(self) -> bool:
        return self.future is not None and not self.future.done()

    @property
    def failed(self) -> bool:
        if self.future is None or not self.future.done() or self.future.exception():  # raised only if it is needed
            return False
        attempt = self.future.result().attempt
        return not (attempt and attempt.rows)


@dataclass
class Selection:
    selected: SelectionState
    listing: Listing
    seed: Seed
    per_page: int
    patience: int
    submit: Callable[[Job], Future[Outcome]]
    workers: int
    on_progress: Callable[[], None]
    _foreseen: dict[str, Group] = field(default_factory=dict, init=False)

    def run(self) -> None:
        self._round()
        while self.selected.release():
            self._round()
        self.selected.finish()

    def _round(self) -> None:
        supplied = {group for group in {group for group, _ in self.selected.parts()} if self._is_endless(group)}
        self._pause(lambda _: False)
        self._fill(self._home_jobs(finite_tickets(self.listing, self.per_page, self.seed)))
        self._pause(lambda group: group in supplied)
        for tally in sorted(self.selected.tallies.values(), key=_scarcity):
            if tally.wanted:
                self._fill(self._borrowed_jobs(tally), borrowing=tally)
        self._pause(lambda group: group not in supplied)
        self._fill(self._home_jobs(endless_tickets(self.listing, self.per_page)), endless=True)
        self._pause(lambda _: False)

    def _is_endless(self, group: Group) -> bool:
        if self.listing.endless is None:
            return False
        return group == Group() or self.selected.division.chance_of(group, self.listing.subjects) >= _RAREST

    def _pause(self, is_paused: Callable[[Group], bool]) -> None:
        for group, part in self.selected.parts():
            part.paused = is_paused(group)

    def _open_parts(self, job: Job) -> list[Part]:
        """The parts of its cell that the job may yet fill, by what is known of its page."""
        selected, division = self.selected, self.selected.division
        group = selected.groups.get(job.ref.source) or self._foreseen.get(job.ref.source)
        if group is None:
            group = division.group_of(self.listing.predict_labels(job.ref)) if division.divides else Group()
            self._foreseen[job.ref.source] = group  # a waiting job is asked about again and again
        return selected.tallies[job.cell].open_parts(group)

    def _home_jobs(self, tickets: Iterable[Ticket]) -> Iterator[Job]:
        cells = [tally.cell for tally in self.selected.tallies.values()]
        for ref, number in tickets:
            if homes := [cell for cell in cells if self.listing.serves(ref, cell.name)]:
                yield Job(ref, number, rendezvous(homes, self.seed, "home", ref.source, number).name)

    def _borrowed_jobs(self, tally: Tally) -> Iterator[Job]:
        for ref, number in finite_tickets(self.listing, self.per_page, self.seed, "borrow", tally.cell.name):
            if self.listing.serves(ref, tally.cell.name):
                yield Job(ref, number, tally.cell.name)

    def _fill(self, jobs: Iterator[Job], *, endless: bool = False, borrowing: Tally | None = None) -> None:
        selected = self.selected
        tallies = [borrowing] if borrowing else list(selected.tallies.values())
        if endless and (built_in := self.listing.endless):
            tallies = [tally for tally in tallies if self.listing.serves(built_in(0), tally.cell.name)]

        def is_unneeded(job: Job) -> bool:
            """Once true it stays true, so asking early changes nothing."""
            source, ticket = job.ref.source, (job.ref.source, job.ticket)
            is_done = ticket in selected.spent or ticket in selected.withdrawn or (*ticket, job.cell) in selected.tried
            hopeless = source in selected.skipped or (borrowing is not None and (source, job.cell) in selected.failed)
            return is_done or hopeless or not selected.tallies[job.cell].wanted or not self._open_parts(job)

        window: deque[_Slot] = deque()
        while any(tally.wanted for tally in tallies):
            if not (window and window[0].future and window[0].future.done()):  # or a warm build would mostly scan
                self._run_ahead(window, jobs, tallies, is_unneeded)
                if borrowing:
                    self._use_idle_workers(window, jobs, borrowing, is_unneeded)
            if not window:
                break
            head = window[0]
            if is_unneeded(head.job):
                window.popleft()
                continue
            head.future = head.future or self.submit(head.job)
            if not head.future.done():
                wait([head.future, *(s.future for s in window if s.future and s.running)], return_when=FIRST_COMPLETED)
                continue
            window.popleft()
            parts = self._open_parts(head.job)
            is_placed = selected.enter(head.job, head.future.result(), borrowed=borrowing is not None)
            for part in parts if endless else ():
                part.failures_in_a_row = 0 if is_placed else part.failures_in_a_row + 1
                part.given_up = part.failures_in_a_row >= self.patience
            self.on_progress()
        for slot in window:
            if slot.future:
                slot.future.cancel()

    def _run_ahead(
        self, window: deque[_Slot], jobs: Iterator[Job], tallies: list[Tally], is_unneeded: Callable[[Job], bool]
    ) -> None:
        """Start the jobs that will be needed even if all earlier ones succeed, while workers have room."""
        claims: Counter[Part] = Counter()
        unmet = sum(tally.wanted for tally in tallies)
        room = self.workers + 1 - sum(slot.running for slot in window)
        waiting = deque(window)
        while unmet and (room > 0 or not window):
            if waiting:
                slot = waiting.popleft()
            elif len(window) < _WINDOW_PER_WORKER * self.workers and (job := next(jobs, None)):
                if is_unneeded(job):
                    continue
                window.append(slot := _Slot(job))
            else:
                break
            part = next((part for part in self._open_parts(slot.job) if claims[part] < part.wanted), None)
            if part is None or is_unneeded(slot.job):
                continue
            if slot.future is None:
                slot.future = self.submit(slot.job)
                room -= 1
            if not slot.failed:
                claims[part] += 1
                unmet -= 1

    def _use_idle_workers(
        self, window: deque[_Slot], jobs: Iterator[Job], tally: Tally, is_unneeded: Callable[[Job], bool]
    ) -> None:
        """Most borrowed tickets fail, so start as many as the cell's pass rate calls for. No page is fetched for it."""
        running, rate = sum(slot.running for slot in window), _scarcity(tally)[0]
        passed = sum(bool(slot.future and slot.future.done() and not slot.failed) for slot in window)
        room = min(self.workers, int((tally.wanted - passed) / rate)) - running
        waiting = deque(window)
        while running and room > 0:
            if not waiting:
                if len(window) >= _WINDOW_PER_WORKER * self.workers or not (job := next(jobs, None)):
                    break
                if is_unneeded(job):
                    continue
                window.append(_Slot(job))
                waiting.append(window[-1])
            slot = waiting.popleft()
            if slot.future is None and slot.job.ref.source in self.selected.groups and not is_unneeded(slot.job):
                slot.future = self.submit(slot.job)
                room -= 1


def _scarcity(tally: Tally) -> tuple[float, str]:
    """The share of its own tickets that passed, smoothed for cells that had few."""
    return (tally.items + tally.rejects[EXCLUDED] + 1) / (tally.tickets + 2), tally.cell.name


def more_pages(spec: Spec, pages: str = "pages", quota: str = "the quota") -> str:
    """The remedy for too few pages. Not every track lets a page give several items."""
    return f"add {pages}{', raise quota.per_page' * hasattr(spec.quota, 'per_page')} or lower {quota}"


def cell_record(tally: Tally, selected: SelectionState, spec: Spec) -> CellRecord:
    cause, advice = _diagnose(tally, selected, spec) if tally.items < tally.cell.quota else (None, None)
    if cause and selected.division.divides and not cause.startswith(_SKIPPED):
        cause, advice = _diagnose_parts(tally, selected, spec, cause, advice)
    return CellRecord(
        name=tally.cell.name,
        quota=tally.cell.quota,
        items=tally.items,
        borrowed=tally.borrowed,
        tickets=tally.tickets,
        rejects=dict(tally.rejects.most_common()),
        starved_by=cause,
        advice=advice,
    )


def _diagnose_parts(
    tally: Tally, selected: SelectionState, spec: Spec, cause: str, advice: str | None
) -> tuple[str, str]:
    short = {group: part for group, part in tally.parts.items() if part.items < part.quota}
    named = "; ".join(map(str, list(short)[:_MOST_NAMED])) + ("; ..." if len(short) > _MOST_NAMED else "")
    if cause != "too few pages" and any(2 * part.items < part.tickets for part in short.values()):
        return f"{cause} ({named})", f"{advice}; or lower that share"
    if any(2 * part.items < part.tickets for part in short.values()) and tally.rejects:
        return f"{tally.rejects.most_common(1)[0][0]} ({named})", "read this cell's rejects, or lower that share"
    advice = more_pages(spec, "such pages", "that share")
    if selected.division.splits:
        advice += "; a split takes whole sites, and in a folder a site is a sub-folder"
    return f"too few pages ({named})", advice


def _diagnose(tally: Tally, selected: SelectionState, spec: Spec) -> tuple[str, str]:
    if not tally.rejects and selected.skipped and not selected.spent:
        reason = Counter(selected.skipped.values()).most_common(1)[0][0]
        return (
            f"{_SKIPPED}: {reason}",
            "read `reason` in the pages table, then fix the pages or the corpus settings",
        )
    if not tally.rejects or 2 * tally.items >= tally.tickets:
        return "too few pages", more_pages(spec)
    gate = tally.rejects.most_common(1)[0][0]
    if not isinstance(spec, EditSpec) or "operator" not in tally.cell.labels:
        return gate, f"read this cell's rows in the rejects table, then fix the spec, or {more_pages(spec)}"
    operator = f"define.{tally.cell.labels['operator']}"
    advice = {
        "eligible": f"add pages with such elements, widen {operator}.where or its tier, or drop the operator",
        "ensure": f"add pages, raise search.candidates, or review {operator}.ensure",
        "tier": f"add pages, or widen this tier of {operator}",
        "applied": f"check that the values of {operator} suit its property",
        "distinct": "add pages: these have no more different pairs to give",
    }
    if gate in spec.gates:
        return gate, f"add pages, raise search.candidates, make this tier of {operator} fit, or review gates.{gate}"
    return gate, advice.get(gate, more_pages(spec))
