"""Two screenshots that differ in one property, or in nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.tracks.base import QuotaParts, Track, Warn
from uidiff.tracks.spot.spec import SpotSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.starter import Starter
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.scoring import ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import ChatTasks, TaskOptions
    from uidiff.publish.exports.context import Exporters
    from uidiff.publish.imports.sets import PublishedSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


class SpotTrack(Track[SpotSpec]):
    name = "spot"
    spec_model = SpotSpec
    base_spec = "diffspot"
    judges = ("rules", "exact")
    takes_model_judge = True
    task_options = ("mode",)
    published_set = "diffspot"

    def generator(self, spec: SpotSpec) -> ItemGenerator:
        from uidiff.tracks.spot.generate import SpotGenerator

        return SpotGenerator(spec)

    def verifier(self, spec: SpotSpec) -> ItemVerifier:
        from uidiff.tracks.spot.verify import SpotVerifier

        return SpotVerifier(spec)

    def starter(self, base: SpotSpec | None, items: int | None) -> Starter:
        from uidiff.tracks.spot.starter import SpotStarter

        assert base
        return SpotStarter(base.operators, len(base.tiers)).sized(items or 88)

    def quota_parts(self, spec: SpotSpec) -> QuotaParts:
        from uidiff.tracks.spot.generate import SpotCells
        from uidiff.tracks.spot.tables import NO_DIFF

        def keys(counts: Mapping[str, int]) -> dict[str, dict[str, object]]:
            cells = {name: count for name, count in counts.items() if name != NO_DIFF}
            return {"quota": {"cells": cells, "no_diff": counts[NO_DIFF]}}

        # With fewer unchanged pairs, claiming a change would pay.
        return QuotaParts("cell", {cell.name: cell.quota for cell in SpotCells(spec).all}, keys, [NO_DIFF])

    def tasks(self, build: Build, options: TaskOptions) -> ChatTasks:
        from uidiff.tracks.spot.tasks import SpotTasks

        return SpotTasks(build, options)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.spot.score.scorer import scorer

        return scorer(build, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.spot.score.metrics import metrics

        return metrics(build)

    def item_view(self) -> ItemView:
        from uidiff.tracks.spot.view import VIEW

        return VIEW

    def exporters(self) -> Exporters:
        from uidiff.tracks.spot.formats.exports import EXPORTERS

        return EXPORTERS

    def default_judge(self, settings: Mapping[str, Any], replies: Sequence[str]) -> str:
        from uidiff.tracks.spot.score.scorer import default_judge

        return default_judge(settings, replies)

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.spot.audit import audit

        return audit(build, progress)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.spot.score.metrics import deviations

        return deviations(build, judge)

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        from uidiff.tracks.spot.report.sections import sections

        return sections(subject)

    def read_published_set(self, path: Path, spec: SpotSpec, warn: Warn) -> PublishedSet:
        from uidiff.tracks.spot.formats.imports import read_diffspot

        return read_diffspot(path, spec, warn)
