"""RefCraft: a page from a request and visual references."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from uidiff.tracks.base import QuotaParts, Track, Warn
from uidiff.tracks.reference.spec import ReferenceSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.starter import Starter
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.scoring import AnswerFiles, ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import TaskOptions
    from uidiff.evaluate.verdicts import Judged
    from uidiff.publish.exports.context import Exporters
    from uidiff.publish.imports.sets import PublishedSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


class ReferenceTrack(Track[ReferenceSpec]):
    name = "reference"
    spec_model = ReferenceSpec
    base_spec = "refcraft"
    judges = ("measured",)
    takes_folders = True
    takes_model_judge = True
    task_options = ("references",)
    time_limit = 7_200
    published_set = "refcraft"

    def generator(self, spec: ReferenceSpec) -> ItemGenerator:
        from uidiff.tracks.reference.generate.generator import ReferenceGenerator

        return ReferenceGenerator(spec)

    def verifier(self, spec: ReferenceSpec) -> ItemVerifier:
        from uidiff.tracks.reference.verify import ReferenceVerifier

        return ReferenceVerifier(spec)

    def starter(self, base: ReferenceSpec | None, items: int | None) -> Starter:
        from uidiff.tracks.reference.starter import ReferenceStarter

        assert base
        kinds = base.kinds[: items or 6]
        return ReferenceStarter(kinds, per_cell=round((items or 6) / len(kinds)))

    def quota_parts(self, spec: ReferenceSpec) -> QuotaParts:
        return QuotaParts("cell", spec.cell_quotas, lambda counts: {"quota": {"cells": counts}})

    def tasks(self, build: Build, options: TaskOptions) -> AgentTasks:
        from uidiff.tracks.reference.tasks import ReferenceTasks

        return ReferenceTasks(self.spec_of(build), build.blobs, options)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.reference.score.scorer import ReferenceScorer

        return ReferenceScorer(self.spec_of(build), build.blobs, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.reference.score.metrics import scheme

        return scheme(build)

    def item_view(self) -> ItemView:
        from uidiff.tracks.reference.report import VIEW

        return VIEW

    def exporters(self) -> Exporters:
        from uidiff.tracks.reference.formats.exports import EXPORTERS

        return EXPORTERS

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.reference.verify import audit

        return audit(build, progress)

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        from uidiff.tracks.reference.score.scorer import find_answers

        return find_answers(build, path, warn)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.reference.score.scorer import deviations

        return list(deviations(build, judge))

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        from uidiff.tracks.reference.report import sections

        return sections(subject)

    def result_writer(self, folder: Path | None) -> Callable[[Build, Judged, Path], None]:
        from uidiff.tracks.reference.formats.results import require_replaceable, write

        if folder:
            require_replaceable(folder)
        return write

    def read_published_set(self, path: Path, spec: ReferenceSpec, warn: Warn) -> PublishedSet:
        from uidiff.tracks.reference.formats.imports import read

        return read(path, spec, warn)
