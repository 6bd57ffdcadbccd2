"""Where each run stands on one build: whether it has a full result, and which ranks the data leave open."""

from dataclasses import dataclass
from typing import Any

from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.estimates import Estimate
from uidiff.evaluate.statistics.scores import Score

_ALPHA = 0.05


@dataclass(frozen=True)
class Standing:
    score: Score | None = None
    """None if there is no run."""
    ranks: tuple[int, int] | None = None
    """The best and the worst that paired tests allow. Only a finished run on the same items as the others has any."""

    @property
    def status(self) -> str:
        return self.score.status if self.score else "not run"

    @property
    def estimate(self) -> Estimate:
        """A run with nothing but failures has no figure, rather than 0."""
        return self.score.leading if self.score and self.status != "failed" else Estimate()

    @property
    def rank_text(self) -> str:
        return "–".join(map(str, dict.fromkeys(self.ranks or ())))

    @property
    def note(self) -> str:
        """What must stand beside the figure."""
        if not (score := self.score):
            return ""
        counted = f"{score.failed:,} of {len(score.scored):,} failed"
        failed = {"failed": score.failures_text, "partial": f"partial: {counted}"}.get(self.status, counted)
        unjudged = score.unjudged and f"partial: the judge failed on {score.unjudged:,} of {len(score.scored):,}"
        notes = (score.subset and f"subset: {score.subset}", score.failed and failed, unjudged)
        return "; ".join(each for each in (*notes, score.unsandboxed and "no sandbox") if isinstance(each, str))

    def as_dict(self) -> dict[str, Any]:
        run = {"run": self.score.name, "judge": self.score.judge, "failed": self.score.failed} if self.score else {}
        return {"status": self.status, **run, **self.estimate.as_dict(), "ranks": self.ranks and list(self.ranks)}


def standings_of(comparison: Comparison) -> dict[Score, Standing]:
    """A run is behind each rival that beats it in `compare`, by Holm's p-value, and may be ahead of all others."""
    rivals = {score for rank, score in comparison.ranked if rank}
    wins = [
        (each.first, each.second) if (each.estimate.value or 0) > 0 else (each.second, each.first)
        for each in comparison.differences
        if each.measure is comparison.benchmark.scheme.leading and {each.first, each.second} <= rivals
        if each.p_holm is not None and each.p_holm < _ALPHA
    ]

    def ranks(score: Score) -> tuple[int, int]:
        return 1 + sum(loser is score for _, loser in wins), len(rivals) - sum(winner is score for winner, _ in wins)

    return {score: Standing(score, ranks(score) if score in rivals else None) for _, score in comparison.ranked}
