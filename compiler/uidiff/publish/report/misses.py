"""A sample of each run's misses, for the page and the viewer."""

from collections.abc import Sequence
from dataclasses import dataclass

from uidiff.core.hashing import digest
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import Verdict


@dataclass(frozen=True)
class Misses:
    score: Score
    total: int
    shown: Sequence[Verdict]


def misses_of(score: Score, most: int) -> Misses:
    """Taken in order of a hash of the id, so that the sample is fair and runs tend to share it."""
    missed = [verdict for verdict in score.verdicts.values() if verdict.score < 1]
    return Misses(score, len(missed), sorted(missed, key=lambda verdict: digest(verdict.item_id))[:most])


def outcome(verdict: Verdict) -> str:
    if verdict.failure:
        return verdict.failure.replace("_", " ")
    return {0.0: "miss", 1.0: "right"}.get(verdict.score) or f"{100 * verdict.score:.0f} of 100"


def viewer_columns(scores: Sequence[Score], ids: Sequence[str]) -> dict[str, dict[str, str]]:
    """What every run made of these items."""
    columns = {}
    for score in scores:
        verdicts = [score.verdicts[key] for key in ids if key in score.verdicts]
        columns[f"{score.name}: verdict"] = {each.item_id: outcome(each) for each in verdicts}
        columns[f"{score.name}: answer"] = {each.item_id: each.answer for each in verdicts}
        columns[f"{score.name}: reason"] = {each.item_id: each.reason for each in verdicts}
    return columns
