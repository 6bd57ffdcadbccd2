"""RefCraft: a page from a request and visual references."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.tracks.base import Track, Warn
from uidiff.tracks.reference.spec import ReferenceSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.scoring import AnswerFiles, ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import TaskOptions
    from uidiff.evaluate.verdicts import Judged
    from uidiff.publish.imports.building import Reading
    from uidiff.publish.report.sections import Section, Subject
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


class ReferenceTrack(Track[ReferenceSpec]):
    name = "reference"
    spec_model = ReferenceSpec
    judges = ("measured",)
    takes_folders = True
    takes_model_judge = True
    task_options = ("references",)
    time_limit = 7_200
    published_set = "refcraft"

    def generator(self, spec: ReferenceSpec) -> ItemGenerator:
        from uidiff.tracks.reference.maker import ReferenceGenerator

        return ReferenceGenerator(spec)

    def verifier(self, spec: ReferenceSpec) -> ItemVerifier:
        from uidiff.tracks.reference.checker import ReferenceVerifier

        return ReferenceVerifier(spec)

    def tasks(self, build: Build, options: TaskOptions) -> AgentTasks:
        from uidiff.tracks.reference.working import ReferenceTasks

        return ReferenceTasks(self.spec_of(build), build.blobs, options)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.reference.judging import ReferenceScorer

        return ReferenceScorer(self.spec_of(build), build.blobs, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.reference.measures import scheme

        return scheme(build)

    def item_view(self) -> ItemView:
        from uidiff.tracks.reference.view import VIEW

        return VIEW

    def exporters(self) -> Any:
        from uidiff.tracks.reference.exports import FORMATS

        return FORMATS

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.reference.audit import audit

        return audit(build, progress)

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        from uidiff.tracks.reference.answers import find

        return find(build, path, warn)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.reference.deviations import deviations

        return deviations(build, judge.settings, judge.name, judge.template)

    def report_sections(self, subject: Subject) -> Iterable[Section]:
        from uidiff.tracks.reference.plots import sections

        return sections(subject)

    def result_writer(self, folder: Path | None) -> Callable[[Build, Judged, Path], None]:
        from uidiff.tracks.reference.results import require_replaceable, write

        if folder:
            require_replaceable(folder)
        return write

    def read_published_set(self, path: Path, spec: ReferenceSpec, warn: Warn) -> Reading:
        from uidiff.tracks.reference.imports import read

        return read(path, spec, warn)
