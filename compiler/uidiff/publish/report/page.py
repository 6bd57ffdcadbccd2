"""Writes a report's folder: its page, tables and plots, a sample of misses, and a page for each item."""

import base64
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from uidiff.core.errors import InputError
from uidiff.core.files import write_atomically, write_files
from uidiff.core.hashing import digest
from uidiff.evaluate.statistics.comparison import Comparison, judge_of
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import Verdict
from uidiff.publish.folders import GeneratedFolder, files_in
from uidiff.publish.report.charts import rendered
from uidiff.publish.report.sections import Section
from uidiff.publish.report.tables import as_csv, as_latex, cell_text, printable
from uidiff.store.build import Build
from uidiff.store.records import SAFE_ID

_RECORD = "report.json"
PAGE, VIEWER, GALLERY = "index.html", "misses", "answers"


def _listed(folder: Path) -> set[str]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return {_RECORD, *record["files"]} if "unlike_settings" in record else set()  # others write report.json too
    except (OSError, ValueError, KeyError, TypeError):
        return set()


_REPORT = GeneratedFolder("a report", _listed)
require_replaceable = _REPORT.require_replaceable


@contextmanager
def report_folder(to: Path, build: Build, figures: Mapping[str, object]) -> Iterator[Path]:
    with _REPORT.replacing(to, build) as draft:
        yield draft
        record = json.dumps({**figures, "files": sorted(files_in(draft))}, indent=1, default=str)
        (draft / _RECORD).write_text(record + "\n", encoding="utf-8")


@dataclass(frozen=True)
class ItemResult:
    """One run's work on one item."""

    score: Score
    points: float | None
    verdicts: Sequence[Verdict]

    @property
    def failures(self) -> list[str]:
        return sorted({each.failure.replace("_", " ") for each in self.verdicts if each.failure})


def _results_by_item(scores: Sequence[Score]) -> dict[str, list[ItemResult | None]]:
    """An entry for each run, in order."""
    by_run = [dict(_item_results(score)) for score in scores]
    return {id: [found.get(id) for found in by_run] for id in sorted({id for found in by_run for id in found})}


def _write_gallery(folder: Path, environment: Environment, by_item: dict[str, list[ItemResult | None]]) -> None:
    template = environment.get_template("item.html")
    for id, entries in by_item.items():
        if not SAFE_ID.fullmatch(id):  # builds get passed around, and an id must not be a path
            raise InputError(f"{id!r} is not an item's id. Run `uidiff verify --digests`.")
        runs = [each for each in entries if each]
        for run in runs:
            names = {name for verdict in run.verdicts for name in verdict.pictures.values()}
            if store := run.score.judged.pictures:
                write_files(folder / GALLERY / "pictures", {name: store.get(name) for name in names})
        page = template.render(item=runs[0].score.benchmark.items[id], units=runs[0].score.benchmark.units, runs=runs)
        write_atomically(folder / GALLERY / f"{id}.html", page.encode(errors="backslashreplace"))


def _item_results(score: Score) -> Iterator[tuple[str, ItemResult]]:
    metric, verdicts = score.benchmark.scheme.score, defaultdict(list)
    for verdict in score.judged.verdicts:
        verdicts[verdict.item_id].append(verdict)
    for id, own in verdicts.items():
        points = None
        if keys := score.covered(metric, dict.fromkeys(each.key for each in own)):
            sample = score.sample(metric, keys)
            points = 100 * sample.mean / sample.bounds[1]  # out of what this one item can earn
        yield id, ItemResult(score, points, own)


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


def write_report(
    folder: Path,
    comparison: Comparison,
    sections: Sequence[Section],
    misses: Sequence[Misses],
    progress: Callable[[int, int], None],
) -> None:
    plots = {}
    for done, section in enumerate(sections, 1):
        for table in (*section.tables, *section.folded):
            if table.rows:
                _write(folder / "tables" / f"{table.name}.csv", as_csv(table))
                _write(folder / "tables" / f"{table.name}.tex", as_latex(table))
        if section.plot:
            files = rendered(section.plot)
            plots[section.name] = base64.b64encode(files["svg"]).decode()
            for extension, content in files.items():
                _write(folder / "plots" / f"{section.name}.{extension}", content)
        progress(done, len(sections))

    environment = Environment(
        loader=PackageLoader("uidiff.publish.report", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"cell_text": cell_text, "printable": printable, "outcome": outcome}
    environment.tests["run"] = lambda cell: isinstance(cell, Score)
    scores = [score for scores in comparison.by_judge for score in scores]
    has_units = comparison.benchmark.scheme.units is not None
    answered = _results_by_item([score for _, score in comparison.ranked]) if has_units else {}
    _write_gallery(folder, environment, answered)
    page = environment.get_template("page.html").render(
        comparison=comparison,
        benchmark=comparison.benchmark,
        sites=len(set(comparison.benchmark.site_of.values())),
        judges=judge_of(*scores),
        sections=sections,
        plots=plots,
        deviations=_deviations(scores),
        misses=misses,
        answered=answered,
        viewer=f"{VIEWER}/{PAGE}",
    )
    _write(folder / PAGE, page)


def _deviations(scores: Sequence[Score]) -> dict[str, list[str]]:
    """Each deviation with the runs that it applies to, or with none if that is all of them."""
    runs: dict[str, dict[str, None]] = defaultdict(dict)
    for score in scores:
        for deviation in score.judged.deviations:
            runs[deviation][score.name] = None
    everyone = {score.name for score in scores}
    return {deviation: [] if names.keys() == everyone else list(names) for deviation, names in runs.items()}


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
