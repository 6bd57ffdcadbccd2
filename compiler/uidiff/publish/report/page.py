"""Writes a report's page, and its tables and plots as files."""

import base64
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.differences import judge_of
from uidiff.evaluate.statistics.scores import Score
from uidiff.publish.report.charts import rendered
from uidiff.publish.report.gallery import answered_by_item, write_gallery
from uidiff.publish.report.misses import Misses, outcome
from uidiff.publish.report.sections import Section
from uidiff.publish.report.tables import as_csv, as_latex, cell_text, printable

PAGE, VIEWER = "index.html", "misses"


def write_report(
    folder: Path,
    comparison: Comparison,
    sections: Sequence[Section],
    misses: Sequence[Misses],
    progress: Callable[[int, int], None],
) -> None:
    pictures = {}
    for done, section in enumerate(sections, 1):
        for table in (*section.tables, *section.folded):
            if table.rows:
                _write(folder / "tables" / f"{table.name}.csv", as_csv(table))
                _write(folder / "tables" / f"{table.name}.tex", as_latex(table))
        if section.plot:
            files = rendered(section.plot)
            pictures[section.name] = base64.b64encode(files["svg"]).decode()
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
    answered = answered_by_item([score for _, score in comparison.ranked]) if has_units else {}
    write_gallery(folder, environment, answered)
    page = environment.get_template("page.html").render(
        comparison=comparison,
        benchmark=comparison.benchmark,
        sites=len(set(comparison.benchmark.site_of.values())),
        judges=judge_of(*scores),
        sections=sections,
        pictures=pictures,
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
