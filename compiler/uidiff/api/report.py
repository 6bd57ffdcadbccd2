"""Scores, comparisons and reports."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from more_itertools import collapse

from uidiff.api import pairing
from uidiff.api.arguments import Reporter, Warn, as_build, as_path, silent, warn_in_python
from uidiff.api.registry import spec_of, track_of
from uidiff.api.scoring import judged
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.scores import Benchmark, Score
from uidiff.models.embedding import require_embeddings
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build

if TYPE_CHECKING:
    from uidiff.publish.report.results import BuildResults

Several = str | Sequence[str] | None
_MISSES = 50


def score(build: Location | Build, answers: Location, *, to: Location | None = None, **judging: Any) -> Score:
    """Score a run or an answer file. Failures do not raise: they are in the result.

    `judging` takes `judge`, `judge_base_url`, `judge_prompt`, `judge_options`, `progress` and `warn`;
    `workers`, `executor`, `address`, `cache`, `sandbox` and `network`, for answers that are folders; and `where`
    and `answered_only`, which narrow the score and mark it as a subset's. A track whose paper has result
    files of its own writes them to the folder `to`, or else among the answers.
    """
    opened = as_build(build)
    track = track_of(opened)
    write = track.result_writer(None if to is None else as_path(to))  # it refuses now, not after the work
    if to is not None and not write:
        raise InputError(f"The {track.name} track writes no result files. Leave out --to, or use `uidiff report`.")
    result = Score(_benchmark(opened), judged(opened, answers, **judging))
    is_narrowed = judging.get("where") or judging.get("answered_only")  # it must not take the place of the whole
    if write and (to is not None or not is_narrowed):
        folder, warn = as_path(to or answers), judging.get("warn", warn_in_python)
        try:
            write(opened, result.judged, folder)
        except InputError as error:
            warn(f"The result files were not written. {error}")
        except OSError as error:
            warn(f"The result files could not be written to {folder} ({error.strerror}). Give another folder as --to.")
    return result


def compare(build: Location | Build, *runs: Location | Sequence[Location], **judging: Any) -> Comparison:
    """Compare runs with each other, and judges too if `judge` is a list. The rest is as for `score`.

    `judge_base_url` is one address for every model among the judges, or a list with one for each.
    """
    paths = run_paths(runs)
    if len(paths) < 2 and len(_listed(judging.get("judge"))) < 2:
        raise InputError("There is nothing to compare. Give two runs or more, or --judge twice.")
    return comparison_of(as_build(build), paths, **judging)


def report(
    build: Location | Build | Sequence[Location | Build],
    *runs: Location | Build | Sequence[Location],
    to: Location,
    group_by: Several = None,
    embedding: str | None = None,
    misses: int | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
    **judging: Any,
) -> Path:
    """Write a report into the folder `to`, and return the path of its page. Judges are given as for `compare`.

    Give one build or several, and then their runs. With several, each run is paired with its build by hash, each build
    gets those of the judges that its track takes, and the page has a table of models by builds.
    `group_by` names the labels that group the leaderboard, and `embedding` an image model to plot recall against.
    `misses` limits the viewer to so many of each run's wrong replies: 50 by default, or no limit with several builds.
    With 0, the report shows no item.
    """
    # Plotting takes a while to import, and scores do without it.
    from uidiff.publish.report import page
    from uidiff.publish.report.charts import plot_style
    from uidiff.publish.report.overview import Overview
    from uidiff.publish.report.results import BuildResults

    if not (given_paths := list(collapse([build, runs], base_type=(PathLike, Build)))):
        raise InputError("No build is given. Give a folder that `uidiff compile` wrote, and then its runs.")
    first, *rest = given_paths
    is_build = [isinstance(each, Build) or pairing.is_build(as_path(each)) for each in rest]
    builds = [as_build(each) for each in (first, *compress(rest, is_build))]
    paths = run_paths([each for each, taken in zip(rest, is_build, strict=True) if not taken])
    folder, keys, is_single = as_path(to), _listed(group_by), len(builds) == 1
    if misses is not None and misses < 0:
        raise InputError(f"--misses is {misses}. Give a number from 0 up.")
    if embedding is not None:
        require_embeddings()
    for each in builds:
        page.require_replaceable(folder, each)
    by_build, options, titles = {builds[0]: paths}, [judging], [""]
    if not is_single:
        by_build = pairing.paired(builds, paths)
        titles = pairing.titles(list(by_build))
        options = pairing.judging_for(list(by_build), _listed(judging.get("judge")), judging)
    results = []
    for (opened, own), given, title in zip(by_build.items(), options, titles, strict=True):
        comparison = comparison_of(opened, own, progress=progress, warn=warn, **given)
        results.append(BuildResults(opened, comparison, dict(zip(comparison.scores, own, strict=True)), title))
    _require_labels([score for each in results for score in each.paths], keys)
    overview = None
    if not is_single:
        models = pairing.model_names([list(each.paths) for each in results], warn)
        idle = [each.manifest.name for each in builds if each not in by_build]
        overview = Overview([replace(each, models=models) for each in results], idle, keys)

    whole = overview or results[0].comparison
    most = _MISSES if misses is None and is_single else misses
    with plot_style(), page.report_folder(folder, builds[0], whole.as_dict()) as draft:
        for part in overview.builds if overview else results:
            _write_build(draft / part.title, part, keys, embedding, most, progress)
        if overview:
            page.write_overview(draft, overview, partial(progress, "Plotting"))
    for note in whole.notes:
        warn(note)
    return folder / page.PAGE


def _write_build(
    folder: Path,
    results: "BuildResults",
    group_by: Sequence[str],
    embedding: str | None,
    misses: int | None,
    progress: Reporter,
) -> None:
    from uidiff.api.view import view
    from uidiff.publish.report import page, sections

    build, comparison, track = results.build, results.comparison, track_of(results.build)
    scores = [score for _, score in comparison.ranked]
    listed = 0 if track.takes_folders else _MISSES if misses is None else misses  # folders get an index instead
    samples = [sample for score in scores if (sample := page.misses_of(score, listed)).shown]
    ids, name = {verdict.item_id for sample in samples for verdict in sample.shown}, page.MISSES
    if misses is None or (misses and track.takes_folders):
        ids, name = {id for score in scores for id in score.item_ids}, page.ANSWERS
        results.viewer = f"{name}/{page.PAGE}"
    parts = [sections.leaderboard(comparison, group_by)]
    if plotted := [score for score in scores if score.status != "failed"]:
        parts += track.report_sections(
            sections.ReportContext(build, plotted, embedding, partial(spec_of, build), progress)
        )
    parts += sections.comparisons(comparison)
    page.write_report(folder, results, parts, samples, partial(progress, f"Plotting {results.title}".strip()))
    if ids:
        runs = {score: results.paths[score] for score in scores}
        view(build, runs=runs, to=folder / name, only=sorted(ids), filters=results.filters, progress=progress)


def _benchmark(build: Build) -> Benchmark:
    return Benchmark(build, track_of(build).metrics(build))


def comparison_of(
    build: Build,
    paths: Sequence[Path],
    *,
    where: str | None = None,
    answered_only: bool = False,
    judge: Several = None,
    judge_base_url: Several = None,
    judge_prompt: Location | None = None,
    judge_options: Mapping[str, Any] | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
    **scoring: Any,
) -> Comparison:
    judges: list[str | None] = [*_listed(judge)] or [None]
    if repeated := [name for name, count in Counter(judges).items() if count > 1]:
        raise InputError(f"--judge {repeated[0]} is given twice. Give each judge once.")
    own = track_of(build).judges
    # With no model among the judges, each gets the options, and so refuses them.
    models = [name for name in judges if name and name.lower() not in own] or judges
    urls: list[str | None] = [*_listed(judge_base_url)] or [None]
    if len(urls) not in (1, len(models)):
        raise InputError("Give --judge-base-url once for all judges that are models, or once for each, in their order.")
    options = {
        name: {"judge_base_url": url, "judge_prompt": judge_prompt, "judge_options": judge_options}
        for name, url in zip(models, urls * len(models), strict=False)
    }
    benchmark, names = _benchmark(build), _names(paths)
    # A person's file is set beside models' runs. With no file among them, the runs refuse `answered_only`.
    partly_answered = ([path for path in paths if not path.is_dir()] or paths) if answered_only else ()

    def scored(path: Path, name: str, judge: str | None) -> Score:
        more: dict[str, Any] = {"where": where, "answered_only": path in partly_answered, **options.get(judge, {})}
        result = judged(build, path, judge=judge, progress=progress, warn=warn, **more, **scoring)
        return Score(benchmark, replace(result, name=name))

    return Comparison([[scored(*run, judge) for run in zip(paths, names, strict=True)] for judge in judges])


def _names(paths: Sequence[Path]) -> list[str]:
    """A folder's name or a file's stem, with as much more of the path as it takes to tell runs apart."""

    def spellings(path: Path) -> list[str]:
        tails = ["/".join(path.parts[-depth:]) for depth in range(1, len(path.parts))]
        return [path.name if path.is_dir() else path.stem, *tails]

    names, seen = [], Counter[Path]()
    for path in paths:
        taken = {spelling for other in paths if other != path for spelling in spellings(other)}
        name = next((each for each in spellings(path) if each not in taken), str(path))
        seen[path] += 1
        names.append(name if seen[path] == 1 else f"{name} ({seen[path]})")
    return names


def run_paths(runs: Sequence[Location | Sequence[Location]]) -> list[Path]:
    """Every path is checked here, before a judge is paid to read the first."""
    paths = [as_path(each) for run in runs for each in ([run] if isinstance(run, str | PathLike) else run)]
    if not paths:
        raise InputError("No run is given. Give a folder that `uidiff run` wrote, or a file of answers.")
    if missing := [path for path in paths if not path.exists()]:
        raise InputError(f"There is no {missing[0]}. Give a folder that `uidiff run` wrote, or a file of answers.")
    return paths


def _listed(values: Several) -> list[str]:
    return [values] if isinstance(values, str) else list(values or ())


def _require_labels(scores: Sequence[Score], keys: Sequence[str]) -> None:
    known = sorted({key for score in scores for key in score.judged.labels})
    if unknown := [key for key in keys if key not in known]:
        remedy = suggest(unknown[0], known) if known else "give labels with `uidiff run --label KEY=VALUE`"
        raise InputError(f"No run has the label {quoted(unknown[0])} of --group-by; {remedy}")
