"""The cells of a `spot` quota, and the edit that each job is to try."""

from collections.abc import Mapping

from uidiff.engine.contracts import Cell, Job
from uidiff.engine.tickets import rendezvous
from uidiff.spec.expr import parse_range
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import NO_DIFF

_NO_DIFF_WEIGHT = 5
_CHANCES_IF_TICKETS_VARY = 8


class SpotCells:
    def __init__(self, spec: SpotSpec) -> None:
        self._seed = spec.seed
        chances = _CHANCES_IF_TICKETS_VARY if _tickets_vary(spec) else 1
        self.edits: Mapping[str, Cell] = {
            f"{name}/{tier}": Cell(
                f"{name}/{tier}",
                spec.quota.of_cell(name, tier),
                labels={"family": family, "operator": name, "difficulty": tier},
                chances=chances,
            )
            for family, operators in spec.operators.items()
            for name in operators
            for tier in spec.tiers
        }
        """One for each operator and tier."""
        self.all = [*self.edits.values(), Cell(NO_DIFF, spec.quota.no_diff, _NO_DIFF_WEIGHT, chances=chances)]

    def is_unchanged(self, job: Job) -> bool:
        return job.cell == NO_DIFF

    def edit_for(self, job: Job) -> Cell:
        """An unchanged pair's page must be able to serve a decoy cell, or leftover pages would give the label away."""
        if not self.is_unchanged(job):
            return self.edits[job.cell]
        return rendezvous(list(self.edits.values()), self._seed, "decoy", job.ref.source, job.ticket)


def _tickets_vary(spec: SpotSpec) -> bool:
    """Whether a page's next ticket may show another view, or ask for other edits, than the one that failed."""
    views_vary = len(spec.viewports) > 1 or spec.capture.area == "scrolled" or spec.capture.color_scheme == "either"
    return views_vary or parse_range(spec.changes)[1] > 1
