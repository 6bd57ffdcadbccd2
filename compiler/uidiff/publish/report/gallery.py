"""A page for each item, with every run's pictures and reasons. Tracks whose answers are drawn have these."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment

from uidiff.core.errors import InputError
from uidiff.core.files import write_atomically
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import Verdict
from uidiff.store.records import SAFE_ID

GALLERY = "answers"


@dataclass(frozen=True)
class Answered:
    """One run's work on one item."""

    score: Score
    points: float | None
    verdicts: Sequence[Verdict]

    @property
    def failures(self) -> list[str]:
        return sorted({each.failure.replace("_", " ") for each in self.verdicts if each.failure})


def answered_by_item(scores: Sequence[Score]) -> dict[str, list[Answered | None]]:
    """An entry for each run, in order."""
    by_run = [dict(_answered(score)) for score in scores]
    return {id: [found.get(id) for found in by_run] for id in sorted({id for found in by_run for id in found})}


def write_gallery(folder: Path, environment: Environment, by_item: dict[str, list[Answered | None]]) -> None:
    template = environment.get_template("item.html")
    for id, entries in by_item.items():
        if not SAFE_ID.fullmatch(id):  # builds get passed around, and an id must not be a path
            raise InputError(f"{id!r} is not an item's id. Run `uidiff verify --digests`.")
        runs = [each for each in entries if each]
        for run in runs:
            for name in {name for verdict in run.verdicts for name in verdict.pictures.values()}:
                if (source := run.score.judged.pictures) and not (
                    copy := folder / GALLERY / "pictures" / name
                ).exists():
                    write_atomically(copy, source.get(name))
        page = template.render(item=runs[0].score.benchmark.items[id], units=runs[0].score.benchmark.units, runs=runs)
        write_atomically(folder / GALLERY / f"{id}.html", page.encode(errors="backslashreplace"))


def _answered(score: Score) -> Iterator[tuple[str, Answered]]:
    measure, verdicts = score.benchmark.scheme.score, defaultdict(list)
    for verdict in score.judged.verdicts:
        verdicts[verdict.item_id].append(verdict)
    for id, own in verdicts.items():
        points = None
        if keys := score.covered(measure, dict.fromkeys(each.key for each in own)):
            sample = score.sample(measure, keys)
            points = 100 * sample.mean / sample.bounds[1]  # out of what this one item can earn
        yield id, Answered(score, points, own)
