"""Vision2Web: a page, a front end or a full-stack site, from prototypes and a brief."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.tracks.base import Track, Warn
from uidiff.tracks.site.spec import SiteSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.scoring import AnswerFiles, ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import TaskOptions
    from uidiff.publish.imports.building import Reading
    from uidiff.publish.report.sections import Section, Subject
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


class SiteTrack(Track[SiteSpec]):
    name = "site"
    spec_model = SiteSpec
    judges = ("measured",)
    takes_folders = True
    takes_model_judge = True
    time_limit = 7_200
    published_set = "vision2web"

    def generator(self, spec: SiteSpec) -> ItemGenerator:
        from uidiff.tracks.site.maker import SiteGenerator

        return SiteGenerator(spec)

    def verifier(self, spec: SiteSpec) -> ItemVerifier:
        from uidiff.tracks.site.checker import SiteVerifier

        return SiteVerifier(spec)

    def tasks(self, build: Build, options: TaskOptions) -> AgentTasks:
        from uidiff.tracks.site.working import SiteTasks

        return SiteTasks(self.spec_of(build), build.blobs, options)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.site.judging import SiteScorer

        return SiteScorer(self.spec_of(build), build.blobs, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.site.measures import scheme

        return scheme(build)

    def item_view(self) -> ItemView:
        from uidiff.tracks.site.view import VIEW

        return VIEW

    def exporters(self) -> Any:
        from uidiff.tracks.site.exports import FORMATS

        return FORMATS

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.site.audit import audit

        return audit(build, progress)

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        from uidiff.tracks.site.answers import find

        return find(build, path, warn)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.site.deviations import deviations

        return deviations(build, judge.settings, judge.name, judge.template)

    def report_sections(self, subject: Subject) -> Iterable[Section]:
        from uidiff.tracks.site.plots import sections

        return sections(subject)

    def read_published_set(self, path: Path, spec: SiteSpec, warn: Warn) -> Reading:
        from uidiff.tracks.site.imports import read

        return read(path, spec, warn)
