"""Writes a report's folder: its pages, tables and plots."""

import base64
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from uidiff.core.hashing import digest
from uidiff.evaluate.statistics.comparison import judge_of
from uidiff.evaluate.statistics.ranks import Standing
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import Verdict
from uidiff.publish.folders import GeneratedFolder, files_in
from uidiff.publish.report.charts import rendered
from uidiff.publish.report.overview import Overview
from uidiff.publish.report.results import BuildResults
from uidiff.publish.report.sections import Section
from uidiff.publish.report.tables import as_csv, as_latex, cell_text, printable
from uidiff.publish.viewer.tasks import item_points, outcome
from uidiff.store.build import Build

_RECORD = "report.json"
PAGE = "index.html"
MISSES, ANSWERS = "misses", "answers"
"""The folder of a viewer with a sample of misses, and of one with every item."""


def _listed(folder: Path) -> set[str]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        is_ours = "unlike_settings" in record or "standings" in record  # others write report.json too
        return {_RECORD, *record["files"]} if is_ours else set()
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
class Misses:
    score: Score
    total: int
    shown: Sequence[Verdict]


def misses_of(score: Score, most: int) -> Misses:
    """Taken in order of a hash of the id, so that the sample is fair and runs tend to share it."""
    missed = [verdict for verdict in score.verdicts.values() if verdict.score < 1]
    return Misses(score, len(missed), sorted(missed, key=lambda verdict: digest(verdict.item_id))[:most])


def write_report(
    folder: Path,
    results: BuildResults,
    sections: Sequence[Section],
    misses: Sequence[Misses],
    progress: Callable[[int, int], None],
) -> None:
    comparison, benchmark = results.comparison, results.comparison.benchmark
    scores = [score for scores in comparison.by_judge for score in scores]
    has_index = results.viewer and benchmark.scheme.units is not None
    _write_page(
        folder,
        "page.html",
        sections,
        progress,
        results=results,
        comparison=comparison,
        benchmark=benchmark,
        notes=comparison.notes,
        link=results.link,
        sites=len(set(benchmark.site_of.values())),
        judges=judge_of(*scores),
        deviations=_deviations(scores),
        misses=misses,
        answered=sorted({id for score in scores for id in score.item_ids}) if has_index else [],
        viewer=results.viewer or f"{MISSES}/{PAGE}",
    )


def write_overview(folder: Path, overview: Overview, progress: Callable[[int, int], None]) -> None:
    context = {"overview": overview, "notes": overview.left_out, "link": overview.link}
    _write_page(folder, "overview.html", overview.sections(), progress, **context)


def _write_page(
    folder: Path, template: str, sections: Sequence[Section], progress: Callable[[int, int], None], **context: object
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
    environment.filters |= {"cell_text": cell_text, "printable": printable, "outcome": outcome, "points": item_points}
    environment.tests["run"] = lambda cell: isinstance(cell, Score)
    environment.tests["standing"] = lambda cell: isinstance(cell, Standing)
    _write(folder / PAGE, environment.get_template(template).render(sections=sections, plots=plots, **context))


def _deviations(scores: Sequence[Score]) -> dict[str, list[str]]:
    """Each deviation with the runs that it applies to, or with none if that is all of them."""
    runs: dict[str, dict[str, None]] = defaultdict(dict)
    for score in scores:
        for deviation in score.judged.deviations:
            runs[deviation][score.name] = None
    everyone = {score.name for score in scores}
    return {deviation: [] if names.keys() == everyone else list(names) for deviation, names in runs.items()}


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
