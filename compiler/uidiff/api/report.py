"""Scores, comparisons and reports."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, silent, warn_in_python
from uidiff.api.registry import spec_of, track_of
from uidiff.api.scoring import judged
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.scores import Benchmark, Score
from uidiff.models.embedding import require_embeddings
from uidiff.publish.report.page import misses_of, report_folder, require_replaceable, viewer_columns
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build

Several = str | Sequence[str] | None


def score(build: Location | Build, answers: Location, *, to: Location | None = None, **judging: Any) -> Score:
    """Score a run or an answer file. Failures do not raise: they are in the result.

    `judging` takes `judge`, `judge_base_url`, `judge_prompt`, `judge_options`, `progress` and `warn`;
    `workers`, `cache`, `sandbox` and `network`, for answers that are folders; and `where` and
    `answered_only`, which narrow the score and mark it as a subset's. A track whose paper has result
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
    paths = _paths(runs)
    if len(paths) < 2 and len(_listed(judging.get("judge"))) < 2:
        raise InputError("There is nothing to compare. Give two runs or more, or --judge twice.")
    return _comparison(as_build(build), paths, **judging)


def report(
    build: Location | Build,
    *runs: Location | Sequence[Location],
    to: Location,
    group_by: Several = None,
    embedding: str | None = None,
    misses: int = 50,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
    **judging: Any,
) -> Path:
    """Write a report into the folder `to`, and return the path of its page. Judges are given as for `compare`.

    `group_by` names the labels that group the leaderboard, `embedding` an image model to plot recall against, and
    `misses` is how many of each run's misses to list.
    """
    # Plotting takes a while to import, and scores do without it.
    from uidiff.api.view import view
    from uidiff.publish.report import sections
    from uidiff.publish.report.charts import plot_style
    from uidiff.publish.report.page import PAGE, VIEWER, write_report

    opened, folder, keys = as_build(build), as_path(to), _listed(group_by)
    if misses < 0:
        raise InputError(f"--misses is {misses}. Give a number from 0 up.")
    if embedding is not None:
        require_embeddings()
    require_replaceable(folder, opened)
    comparison = _comparison(opened, _paths(runs), progress=progress, warn=warn, **judging)
    _require_labels(comparison, keys)
    scores = [score for _, score in comparison.ranked]
    most = 0 if track_of(opened).takes_folders else misses  # those tracks show every answer instead
    samples = [sample for score in scores if (sample := misses_of(score, most)).shown]
    subject = sections.ReportContext(opened, scores, embedding, partial(spec_of, opened), progress)

    with plot_style(), report_folder(folder, opened, comparison.as_dict()) as draft:
        own = track_of(opened).report_sections(subject)
        parts = [sections.leaderboard(comparison, keys), *own, *sections.comparisons(comparison)]
        write_report(draft, comparison, parts, samples, partial(progress, "Plotting"))
        if ids := sorted({verdict.item_id for sample in samples for verdict in sample.shown}):
            view(opened, to=draft / VIEWER, only=ids, extra=viewer_columns(scores, ids), progress=progress)
    for note in comparison.notes:
        warn(note)
    return folder / PAGE


def _benchmark(build: Build) -> Benchmark:
    return Benchmark(build, track_of(build).metrics(build))


def _comparison(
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


def _paths(runs: Sequence[Location | Sequence[Location]]) -> list[Path]:
    """Every path is checked here, before a judge is paid to read the first."""
    paths = [as_path(each) for run in runs for each in ([run] if isinstance(run, str | PathLike) else run)]
    if not paths:
        raise InputError("No run is given. Give a folder that `uidiff run` wrote, or a file of answers.")
    if missing := [path for path in paths if not path.exists()]:
        raise InputError(f"There is no {missing[0]}. Give a folder that `uidiff run` wrote, or a file of answers.")
    return paths


def _listed(values: Several) -> list[str]:
    return [values] if isinstance(values, str) else list(values or ())


def _require_labels(comparison: Comparison, keys: Sequence[str]) -> None:
    known = sorted({key for score in comparison.scores for key in score.judged.labels})
    if unknown := [key for key in keys if key not in known]:
        remedy = suggest(unknown[0], known) if known else "give labels with `uidiff run --label KEY=VALUE`"
        raise InputError(f"No run has the label {quoted(unknown[0])} of --group-by; {remedy}")
