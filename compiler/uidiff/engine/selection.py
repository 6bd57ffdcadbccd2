"""Fills the quotas.

The result is that of one plain loop: take the tickets in their seeded order, pass over those whose cell is full, and
enter the outcome of the rest. Workers only run ahead of that loop, so neither their number nor their timing shows.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from uidiff.corpus.listing import Listing
from uidiff.engine.contracts import Job
from uidiff.engine.ledger import Ledger, Tally
from uidiff.engine.tickets import Ticket, endless_tickets, finite_tickets, rendezvous
from uidiff.engine.work import Outcome

_WINDOW_PER_WORKER = 64


@dataclass
class _Slot:
    job: Job
    future: Future[Outcome] | None = None

    @property
    def running(self) -> bool:
        return self.future is not None and not self.future.done()

    @property
    def failed(self) -> bool:
        if self.future is None or not self.future.done():
            return False
        attempt = self.future.result().attempt
        return not (attempt and attempt.rows)


@dataclass
class Selection:
    ledger: Ledger
    listing: Listing
    seed: int
    per_page: int
    patience: int
    submit: Callable[[Job], Future[Outcome]]
    workers: int
    on_progress: Callable[[], None]

    def run(self) -> None:
        self._fill(self._home_jobs(finite_tickets(self.listing, self.per_page, self.seed)))
        if self.listing.endless:
            self._fill(self._home_jobs(endless_tickets(self.listing, self.per_page)), endless=True)
        else:
            for tally in sorted(self.ledger.tallies.values(), key=_scarcity):
                if tally.wanted:
                    self._fill(self._borrowed_jobs(tally), borrowing=tally)
        self.ledger.finish()

    def _home_jobs(self, tickets: Iterable[Ticket]) -> Iterator[Job]:
        cells = [tally.cell for tally in self.ledger.tallies.values()]
        for ref, number in tickets:
            yield Job(ref, number, rendezvous(cells, self.seed, "home", ref.source, number).name)

    def _borrowed_jobs(self, tally: Tally) -> Iterator[Job]:
        for ref, number in finite_tickets(self.listing, self.per_page, self.seed, "borrow", tally.cell.name):
            if (ref.source, number) not in self.ledger.spent:
                yield Job(ref, number, tally.cell.name)

    def _fill(self, jobs: Iterator[Job], *, endless: bool = False, borrowing: Tally | None = None) -> None:
        ledger = self.ledger
        tallies = [borrowing] if borrowing else list(ledger.tallies.values())
        for tally in tallies:
            tally.failures_in_a_row = 0

        def is_moot(job: Job) -> bool:
            """Once true it stays true, so asking early changes nothing."""
            source = job.ref.source
            hopeless = source in ledger.skipped or (borrowing is not None and (source, job.cell) in ledger.failed)
            return hopeless or not ledger.tallies[job.cell].wanted

        window: deque[_Slot] = deque()
        while any(tally.wanted for tally in tallies):
            self._run_ahead(window, jobs, tallies, is_moot)
            if not window:
                break
            head = window[0]
            if is_moot(head.job):
                window.popleft()
                continue
            head.future = head.future or self.submit(head.job)
            if not head.future.done():
                wait([head.future, *(s.future for s in window if s.future and s.running)], return_when=FIRST_COMPLETED)
                continue
            window.popleft()
            ledger.enter(head.job, head.future.result(), borrowed=borrowing is not None)
            tally = ledger.tallies[head.job.cell]
            tally.given_up = endless and tally.failures_in_a_row >= self.patience
            self.on_progress()
        for slot in window:
            if slot.future:
                slot.future.cancel()

    def _run_ahead(
        self, window: deque[_Slot], jobs: Iterator[Job], tallies: list[Tally], is_moot: Callable[[Job], bool]
    ) -> None:
        """Start the jobs that will be needed even if all earlier ones succeed, while workers have room."""
        needs = Counter({tally.cell.name: tally.wanted for tally in tallies})
        unmet = needs.total()
        room = self.workers + 1 - sum(slot.running for slot in window)
        waiting = deque(window)
        while unmet and (room > 0 or not window):
            if waiting:
                slot = waiting.popleft()
            elif len(window) < _WINDOW_PER_WORKER * self.workers and (job := next(jobs, None)):
                if is_moot(job):
                    continue
                window.append(slot := _Slot(job))
            else:
                break
            if not needs[slot.job.cell] or is_moot(slot.job):
                continue
            if slot.future is None:
                slot.future = self.submit(slot.job)
                room -= 1
            if not slot.failed:
                needs[slot.job.cell] -= 1
                unmet -= 1


def _scarcity(tally: Tally) -> tuple[float, str]:
    """The share of its own tickets that passed, smoothed for cells that had few."""
    return (tally.items + 1) / (tally.tickets + 2), tally.cell.name
