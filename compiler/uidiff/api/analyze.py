"""Item analysis, and the spec that renews a benchmark from it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, require_positive, silent, warn_in_python
from uidiff.api.registry import spec_models, track_of
from uidiff.api.report import comparison_of, run_paths
from uidiff.api.specs import check
from uidiff.core.errors import InputError
from uidiff.core.files import write_atomically
from uidiff.core.paths import Location
from uidiff.evaluate.statistics.analysis import FINDINGS, Analysis, ItemFigures
from uidiff.evaluate.statistics.responses import FEWEST_TO_CORRELATE
from uidiff.evaluate.statistics.scores import Score
from uidiff.spec.base import Access
from uidiff.spec.layers import shipped_specs
from uidiff.spec.writing import as_yaml
from uidiff.store.build import Build

_DIFFERENCES = (1, 2, 5, 10)


class ItemAnalysis(Analysis):
    def __init__(self, build: Build, paths: dict[Score, Path], differences: Sequence[float]) -> None:
        super().__init__(list(paths), differences)
        self._build, self._paths = build, paths

    @property
    def listed(self) -> list[ItemFigures]:
        return [each for finding in FINDINGS for each in self.found(finding)]

    def view(self, **options: Any) -> Path | None:
        """Show the listed items in the viewer, with the best run's answer first. It takes `view`'s options."""
        from uidiff.api.view import view

        listed = self.listed
        extra: dict[str, dict[str, object]] = {
            "finding": {each.id: str(each.finding).replace("_", " ") for each in listed},
            "item difficulty": {each.id: each.difficulty and round(each.difficulty, 1) for each in listed},
            "discrimination": {each.id: each.discrimination and round(each.discrimination, 2) for each in listed},
        }
        runs = {score: self._paths[score] for score in sorted(self.scores, key=lambda it: -(it.leading.value or 0))}
        return view(self._build, runs=runs, only=[each.id for each in listed], extra=extra, **options)


def analyze(
    build: Location | Build,
    *runs: Location | Sequence[Location],
    differences: Sequence[float] = (),
    spec_out: Location | None = None,
    items: int | None = None,
    judge: str | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
    **judging: Any,
) -> ItemAnalysis:
    """Find each item's and cell's difficulty and discrimination. The runs are judged as for `score`.

    `differences` are those, in points, for which to give the size of set that detects them. `spec_out` is a new file
    for a spec with a random seed, whose quota of `items` is shifted toward the cells that separate the runs.
    """
    opened, paths = as_build(build), list(dict.fromkeys(run_paths(runs)))
    file = None if spec_out is None else as_path(spec_out)
    if wrong := [each for each in differences if not 0.01 <= each <= 100]:
        raise InputError(f"--difference is {wrong[0]:g}. Give it in points, from 0.01 to 100.")
    require_positive("--items", items)
    if items is not None and not file:
        raise InputError("--items is the size of a new spec. Add --spec-out FILE, or leave it out.")
    if file and file.exists():
        raise InputError(f"{file} exists, and would be lost. Give a new file as --spec-out.")
    if file and opened.manifest.imported:
        raise InputError("This build was imported, so no spec can make another like it. Leave out --spec-out.")
    scores = comparison_of(opened, paths, judge=judge, progress=progress, warn=warn, **judging).scores
    analysis = ItemAnalysis(opened, dict(zip(scores, paths, strict=True)), differences or _DIFFERENCES)
    if file:
        write_atomically(file, renewed_spec(opened, analysis, items, warn).encode())
    return analysis


def renewed_spec(build: Build, analysis: Analysis, items: int | None, warn: Warn) -> str:
    track, manifest = track_of(build), build.manifest
    spec = track.spec_of(build)
    parts = track.quota_parts(spec)
    # Pages that ran out once will do so again, so such a cell only keeps its share.
    short = {cell.name for cell in analysis.benchmark.short_cells}
    quota = analysis.shifted(parts.column, parts.counts, {*parts.fixed, *short}, items, count_alike=parts.count_alike)
    analysis.new_quota = quota
    if quota is None:
        raise InputError(
            f"These runs do not show which cells separate models, which takes {FEWEST_TO_CORRELATE} or more that "
            "differ in score. Add runs, or leave out --spec-out."
        )
    written, withheld = spec.model_dump(mode="json"), set[str]()
    for key, changes in parts.keys(quota.counts).items():
        written[key] |= changes
    written |= {"name": f"{manifest.name.removesuffix('-next')[:95]}-next", "seed": "random", "exclude": []}
    wanted = track.spec_model.model_validate(_without_access(written, withheld))
    if withheld:
        warn(f"A manifest does not get to choose {', '.join(sorted(withheld))}. Add them to the new spec yourself.")
    is_shipped = manifest.name in shipped_specs() and check(shipped_specs()[manifest.name]).spec.track == track.name
    heading = (
        f"# The spec of {json.dumps(manifest.name)} ({manifest.hash[:12]}), with a new seed, and with its quota\n"
        f"# shifted by `uidiff analyze` toward what separates {len(analysis.scores)} runs.\n"
    )
    return heading + as_yaml(wanted, manifest.name if is_shipped else track.base_spec, spec_models())


def _without_access(value: Any, withheld: set[str]) -> Any:
    """Anyone may have written a manifest, and a spec's file is trusted with keys, log-ins and private hosts."""
    if isinstance(value, list):
        return [_without_access(each, withheld) for each in value]
    if not isinstance(value, dict):
        return value
    withheld.update(key for key, usual in Access()._asdict().items() if value.get(key) not in (None, [], usual))
    return {key: _without_access(each, withheld) for key, each in value.items() if key not in Access._fields}
