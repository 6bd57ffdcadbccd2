"""For a report over several builds: which run belongs to which build, and which runs are of one model."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from more_itertools import map_reduce

from uidiff.api.arguments import Warn
from uidiff.api.registry import track_of, tracks
from uidiff.api.scoring import RECORDED, answer_set
from uidiff.core.errors import InputError
from uidiff.evaluate.runs import ANSWERS, RECORD, Run
from uidiff.evaluate.statistics.scores import Score
from uidiff.store.build import Build
from uidiff.store.manifest import FILE
from uidiff.store.tables import table_path

_OF_FOLDERS, _OF_REPLIES = ("workers", "cache", "sandbox", "network", "executor", "address"), ("boxes",)
_OF_MODELS = ("judge_base_url", "judge_prompt", "judge_options")


def is_build(path: Path) -> bool:
    return (path / FILE).is_file() and table_path(path, "items").is_file()


def paired(builds: Sequence[Build], runs: Sequence[Path]) -> dict[Build, list[Path]]:
    """A build with no run is left out."""
    by_hash: dict[str, Build] = {}
    for build in builds:
        if (first := by_hash.setdefault(build.hash, build)) is not build:
            raise InputError(f"{first.path} and {build.path} have the same hash, and so the same runs. Give only one.")
    found: dict[Build, list[Path]] = {build: [] for build in builds}
    for path in dict.fromkeys(runs):
        if (path / RECORD).is_file() and (path / ANSWERS).is_file():
            record = Run(path).record
            if record.build_hash not in by_hash:
                raise InputError(
                    f"{path} was run on {record.build_name} with hash {record.build_hash[:12]}, which is none of these "
                    "builds. Add that build, or leave out the run."
                )
            found[by_hash[record.build_hash]].append(path)
        elif len(answered := [build for build in builds if _answers(path, build)]) == 1:
            found[answered[0]].append(path)
        else:
            which = " and ".join(str(build.path) for build in answered) or "none of these builds"
            raise InputError(
                f"{path} names no build, and has answers to {which}. Leave it out, or report it with its build alone."
            )
    return {build: paths for build, paths in found.items() if paths}


def _answers(path: Path, build: Build) -> bool:
    with suppress(InputError):
        found = answer_set(build, path, lambda _: None)
        return bool(found.answers or found.recorded)
    return False


def titles(builds: Sequence[Build]) -> list[str]:
    """Each can be the name of a folder, beside the report's own."""
    names = [re.sub(r"[^A-Za-z0-9_-]+", "-", build.manifest.name)[:60] for build in builds]
    counts = Counter(name.lower() for name in (*names, "plots", "tables"))
    return [
        name if counts[name.lower()] == 1 else f"{name}-{build.hash[:8]}"
        for name, build in zip(names, builds, strict=True)
    ]


def judging_for(builds: Sequence[Build], judges: Sequence[str], options: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Each build gets the judges and options that its track takes, and otherwise its default judge."""
    built_in = {RECORDED, *(name for track in tracks().values() for name in track.judges)}
    models, chosen = [name for name in judges if name.lower() not in built_in], []
    for track in map(track_of, builds):
        own = [name for name in judges if (track.takes_model_judge if name in models else name.lower() in track.judges)]
        unused = {*(_OF_REPLIES if track.takes_folders else _OF_FOLDERS)}
        unused.update(_OF_MODELS if models and not track.takes_model_judge else ())
        chosen.append({key: value for key, value in options.items() if key not in unused} | {"judge": own})
    if idle := [name for name in judges if not any(name in each["judge"] for each in chosen)]:
        raise InputError(f"None of these builds can be judged by {idle[0]}. Leave out that --judge.")
    return chosen


def model_names(by_build: Sequence[Sequence[Score]], warn: Warn) -> dict[Score, str]:
    """Runs on different builds share a name if they are of one model. Runs on one build never do."""
    names = {score: _model(score) for scores in by_build for score in scores}

    def tell_apart(detail: Callable[[Score], str]) -> list[str]:
        clashes = [
            name
            for scores in by_build
            for name, details in _details(scores, names, detail).items()
            if len(set(details)) > 1
        ]
        for score, name in names.items():
            if name in clashes and detail(score):
                names[score] = f"{name} ({detail(score)})"
        return clashes

    tell_apart(lambda score: ", ".join(f"{key}: {value}" for key, value in sorted(score.judged.labels.items())))
    for name in dict.fromkeys(tell_apart(lambda score: score.name)):
        warn(f"{name} has several runs on one build, so each has a row. Name their rows with `run --label model=NAME`.")
    for name, scores in map_reduce(names, names.__getitem__).items():
        labels = {pair for score in scores for pair in score.judged.labels.items()}
        if unlike := sorted(key for key, count in Counter(key for key, _ in labels).items() if count > 1):
            warn(
                f"The row {name} joins runs whose labels differ in {', '.join(unlike)}. "
                "To part them, name their rows with `run --label model=NAME`."
            )
    return names


def _details(
    scores: Sequence[Score], names: Mapping[Score, str], detail: Callable[[Score], str]
) -> dict[str, list[str]]:
    found = defaultdict(list)
    for score in scores:
        found[names[score]].append(detail(score))
    return found


def _model(score: Score) -> str:
    settings = score.judged.settings
    who = " with ".join(str(settings[key]) for key in ("baseline", "agent", "model") if settings.get(key))
    name = score.judged.labels.get("model") or who or score.name
    return f"{name} (no {', no '.join(score.withheld)})" if score.withheld else name
