"""Finds out how much of a quota some pages can fill, by filling it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from uidiff.engine.compiling import Progress
from uidiff.engine.contracts import Cell, Job, Maker
from uidiff.engine.ledger import Tally
from uidiff.engine.rehearsal import DryLedger, Rehearsal, finished
from uidiff.engine.work import Outcome
from uidiff.spec.models import Spec

PATIENCE = 40
"""A cell is given up after this many usable pages fail it in a row, so that a huge folder is never read through."""


class Survey(NamedTuple):
    tallies: dict[str, Tally]
    opened: int
    skipped: dict[str, str]
    """Pages, each with its reason."""


class _Impatient(DryLedger):
    def __init__(self, spec: Spec, cells: Sequence[Cell]) -> None:
        super().__init__(spec, cells)
        self.opened: set[str] = set()
        self._failures: dict[str, set[str]] = defaultdict(set)

    def enter(self, job: Job, outcome: Outcome, *, borrowed: bool) -> bool:
        failures = self._failures[job.cell]
        self.opened.add(job.ref.source)
        if is_placed := super().enter(job, outcome, borrowed=borrowed):
            failures.clear()
        elif job.ref.source not in self.skipped:
            failures.add(job.ref.source)
        if len(failures) >= PATIENCE:
            for part in self.tallies[job.cell].parts.values():
                part.given_up = True
        return is_placed


def survey(spec: Spec, maker: Maker, workers: int, progress: Progress) -> Survey:
    """If every cell is filled, a compile of the spec makes the same choices, and finds them all in the cache."""
    rehearsal = Rehearsal(spec, maker, workers)
    ledger = _Impatient(spec, maker.cells)
    wanted = sum(cell.quota for cell in maker.cells)
    with rehearsal.browsers() as browse:
        rehearsal.select(
            ledger,
            lambda job: finished(outcome) if (outcome := rehearsal.cached(job)) else browse(job),
            lambda: progress(len(ledger.spent), wanted),
        )
    return Survey(ledger.tallies, len(ledger.opened), ledger.skipped)
