"""Forecasts a compile.

The real selection is run. A ticket's outcome comes from the cache, or from a browser until its cell has been sampled.
After that, tickets are taken to pass as often as the cell's known ones did.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass, field, replace
from statistics import fmean
from typing import Any

from uidiff.engine.compiling import finished
from uidiff.engine.contracts import Cell, ItemGenerator, Job, Progress
from uidiff.engine.dry_run import DryRun, DrySelectionState, Timed
from uidiff.engine.selection import cell_record, more_pages
from uidiff.engine.selection_state import Tally
from uidiff.engine.tickets import Group, limited
from uidiff.engine.work import Outcome
from uidiff.spec.models import Spec

MOST_SIMULATED = 10_000
"""With built-in pages, a larger build is forecast from this many of its items."""
_TRIES_PER_ITEM = 10
_FEWEST_TIMINGS = 4
_NOTABLE_RISK = 0.1
_TIGHT_SHARE = 0.75
_UNKNOWN = Outcome()


@dataclass(frozen=True)
class CellPlan:
    name: str
    quota: int
    cached: int
    """Its items that were in the cache before this plan."""
    tried: int
    """Tickets whose outcome is known, from the cache or the sample."""
    passed: int
    expected: int
    outlook: str
    """`will starve`, `may starve`, or empty."""
    warning: str | None


@dataclass(frozen=True)
class CompilePlan:
    cells: list[CellPlan]
    pages: int
    """How many the user's own sources list."""
    room: int
    """The most items that those could give."""
    endless: bool
    skipped: dict[str, int]
    quota: int
    rehearsed: int
    """How much of the quota was followed ticket by ticket."""
    cached: int
    sampled: int
    expected: int
    exact: bool
    """Every ticket's outcome is known, so `expected` is no estimate."""
    seconds: float
    """For the work that is left, on this machine as busy as it is now."""
    workers: int
    warnings: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class _Evidence:
    tried: int = 0
    passed: int = 0
    cached: int = 0
    guessed: int = 0
    """Tickets whose outcome was not known."""
    credit: float = 0.5
    """The part of an item that those have earned so far."""
    seconds: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.passed / self.tried if self.tried else 0


class _Forecast(DrySelectionState):
    def __init__(self, dry_run: DryRun, cells: Sequence[Cell], sample: int) -> None:
        super().__init__(dry_run.spec, cells)
        self._dry_run, self._sample = dry_run, sample
        self.evidence: dict[str, _Evidence] = defaultdict(_Evidence)
        self.trying: list[float] = []
        self.opening: list[float] = []
        self.sampled = 0
        self.starting = 0.0
        self.looking_up = 0.0
        self.opened: set[str] = set()
        self.unopened: set[str] = set()

    def is_sampled(self, cell: str) -> bool:
        known = self.evidence[cell]
        return known.passed >= self._sample or known.tried >= self._sample * _TRIES_PER_ITEM

    def submit(self, job: Job, browse: Callable[[Job], Future[Outcome]]) -> Future[Outcome]:
        start = time.monotonic()
        if outcome := self._dry_run.cached(job):
            self.looking_up += time.monotonic() - start
            return finished(outcome)
        if self.is_sampled(job.cell) and len(self.trying) >= _FEWEST_TIMINGS:
            return finished(_UNKNOWN)
        return browse(job)

    def enter(self, job: Job, outcome: Outcome, *, borrowed: bool) -> bool:
        tally, known = self.tallies[job.cell], self.evidence[job.cell]
        is_unopened = not (job.ref.content_key or job.ref.source in self.opened or self._dry_run.frozen(job))
        if outcome is _UNKNOWN:
            self.unopened.update([job.ref.source] * is_unopened)
            return self._guess(job, tally, known)
        items, tickets = tally.items, tally.tickets
        is_placed = super().enter(job, outcome, borrowed=borrowed)
        known.tried += tally.tickets - tickets
        known.passed += is_placed
        if not isinstance(outcome, Timed):
            known.cached += tally.items - items
            return is_placed
        self.sampled += tally.items - items
        self.opened.add(job.ref.source)
        if outcome.is_first:
            self.starting = outcome.opening + outcome.trying
        else:
            known.seconds.append(outcome.trying)
            self.trying.append(outcome.trying)
            self.opening += [outcome.opening] * is_unopened
        return is_placed

    def _guess(self, job: Job, tally: Tally, known: _Evidence) -> bool:
        """A page whose domain or language is not known yet is taken to be one that the cell wants."""
        source = job.ref.source
        known.guessed += 1
        known.credit += known.rate
        self.tried.add((source, job.ticket, job.cell))
        self._count_chance(job, passed=known.credit >= 1)
        if known.credit < 1:
            return False
        known.credit -= 1
        group = self.groups.get(source, Group())
        if self.division.divides and source not in self.groups:
            group = self.division.group_of(self._dry_run.listing.predict_labels(job.ref))
        tally.open_parts(group)[0].items += 1
        self.spent.add((source, job.ticket))
        return True

    def seconds_left(self, scale: float, workers: int) -> float:
        """Work past the simulated part is taken to be uncached."""
        usual = fmean(self.trying or [0])
        work = len(self.unopened - self.opened) * fmean(self.opening or [0])
        for known in self.evidence.values():
            tickets = known.guessed + (scale - 1) * (known.guessed + known.tried)
            work += tickets * fmean([*known.seconds, usual])
        return self.looking_up + (work / workers + self.starting if work else 0)


def make_plan(
    spec: Spec, generator: ItemGenerator, limit: int | None, sample: int, workers: int, progress: Progress
) -> CompilePlan:
    dry_run = DryRun(spec, generator, workers)
    listing = dry_run.listing
    cells = [*generator.cells] if limit is None else limited(generator.cells, limit, spec.seed)
    quota = sum(cell.quota for cell in cells)
    followed = limited(cells, MOST_SIMULATED, spec.seed) if listing.endless and quota > MOST_SIMULATED else cells
    rehearsed = sum(cell.quota for cell in followed)
    forecast = _Forecast(dry_run, followed, sample)
    waiting = {cell.name for cell in followed if cell.quota}
    total = len(waiting)

    def report() -> None:
        if done := {name for name in waiting if forecast.is_sampled(name) or not forecast.tallies[name].wanted}:
            waiting.difference_update(done)
            progress(total - len(waiting), total)

    with dry_run.browsers() as browse:
        progress(0, total)
        dry_run.select(forecast, lambda job: forecast.submit(job, browse), report)
    if waiting:
        progress(total, total)

    own = len(listing.finite) - listing.generated
    room = (own - sum(ref.source in forecast.skipped for ref in listing.finite)) * generator.tickets_per_page
    exact = rehearsed == quota and not any(known.guessed for known in forecast.evidence.values())
    is_crowded = not listing.endless and quota > room
    plans = [_cell_plan(cell, forecast, spec, bool(listing.endless), exact, is_crowded) for cell in cells if cell.quota]
    warnings = [plan.warning for plan in plans if plan.warning]
    remedy = more_pages(spec, quota="the quotas")
    if is_crowded:
        warnings.insert(0, f"the quotas ask for {quota:,} items, but the pages can give {room:,} at most; {remedy}")
    elif not listing.endless and not exact and quota > _TIGHT_SHARE * room:
        warnings.append(
            f"the quotas take {quota / room:.0%} of the pages' room, so a few bad pages would starve a cell"
        )
    return CompilePlan(
        cells=plans,
        pages=own,
        room=room,
        endless=listing.endless is not None,
        skipped=dict(Counter(forecast.skipped.values()).most_common()),
        quota=quota,
        rehearsed=rehearsed,
        cached=sum(plan.cached for plan in plans),
        sampled=forecast.sampled,
        expected=sum(plan.expected for plan in plans),
        exact=exact,
        seconds=forecast.seconds_left(quota / rehearsed, workers),
        workers=workers,
        warnings=warnings,
    )


def _cell_plan(cell: Cell, forecast: _Forecast, spec: Spec, endless: bool, exact: bool, is_crowded: bool) -> CellPlan:
    tally, known = forecast.tallies[cell.name], forecast.evidence[cell.name]
    is_short = tally.items < tally.cell.quota
    expected = tally.items if is_short else cell.quota
    evidence = f"{known.passed:,} of {known.tried:,} tickets passed"
    outlook, warning = "", None
    if is_short:
        outlook = "will starve" if exact or is_crowded or (endless and not known.guessed) else "may starve"
        if not is_crowded or (known.tried and known.rate < 0.2):  # otherwise one warning speaks for all the cells
            tickets = known.tried + known.guessed  # so that the diagnosis sees the cell's true pass rate
            record = cell_record(replace(tally, tickets=tickets), forecast, spec)
            warning = f"{cell.name} {outlook} ({record.starved_by}): {evidence}; {record.advice}"
    elif endless:
        # Each item that is still to be found is one more chance of `patience` failures in a row.
        risk = 1 - (1 - (1 - known.rate) ** spec.search.patience) ** (cell.quota - known.passed)
        if known.tried and risk > _NOTABLE_RISK:
            outlook = "may starve"
            rules = "its operator or gates" if "operator" in cell.labels else "the rules that reject them"
            warning = f"{cell.name} {outlook}: only {evidence}; raise search.patience, or loosen {rules}"
    return CellPlan(cell.name, cell.quota, known.cached, known.tried, known.passed, expected, outlook, warning)
