"""Vision2Web: a page, a front end or a full-stack site, from prototypes and a brief."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from uidiff.tracks.base import QuotaParts, Track, Warn
from uidiff.tracks.site.spec import SiteSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.starter import Starter
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.scoring import AnswerFiles, ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import TaskOptions
    from uidiff.publish.exports.context import Exporters
    from uidiff.publish.imports.sets import PublishedSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


class SiteTrack(Track[SiteSpec]):
    name = "site"
    spec_model = SiteSpec
    base_spec = "vision2web"
    judges = ("measured",)
    takes_folders = True
    takes_model_judge = True
    time_limit = 7_200
    published_set = "vision2web"

    def generator(self, spec: SiteSpec) -> ItemGenerator:
        from uidiff.tracks.site.generate.generator import SiteGenerator

        return SiteGenerator(spec)

    def verifier(self, spec: SiteSpec) -> ItemVerifier:
        from uidiff.tracks.site.verify import SiteVerifier

        return SiteVerifier(spec)

    def starter(self, base: SiteSpec | None, items: int | None) -> Starter:
        from uidiff.tracks.site.starter import SiteStarter

        assert base
        return SiteStarter.sized(base.quota, items or 6)

    def quota_parts(self, spec: SiteSpec) -> QuotaParts:
        levels = {"webpage": spec.quota.webpage, "frontend": spec.quota.frontend, "website": spec.quota.website}
        no_floor = dict.fromkeys(type(spec.at_least).model_fields, 0)  # it was counted for the old quota
        return QuotaParts("level", levels, lambda counts: {"quota": counts, "at_least": no_floor}, count_alike=True)

    def tasks(self, build: Build, options: TaskOptions) -> AgentTasks:
        from uidiff.tracks.site.tasks import SiteTasks

        return SiteTasks(self.spec_of(build), build.blobs, options)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.site.score.scorer import SiteScorer

        return SiteScorer(self.spec_of(build), build.blobs, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.site.score.metrics import metric_set

        return metric_set(build)

    def item_view(self) -> ItemView:
        from uidiff.tracks.site.report import VIEW

        return VIEW

    def exporters(self) -> Exporters:
        from uidiff.tracks.site.formats.exports import EXPORTERS

        return EXPORTERS

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.site.verify import audit

        return audit(build, progress)

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        from uidiff.tracks.site.score.answers import find

        return find(build, path, warn)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.site.score.metrics import deviations

        return list(deviations(build, judge.settings, judge.name, judge.template))

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        from uidiff.tracks.site.report import sections

        return sections(subject)

    def read_published_set(self, path: Path, spec: SiteSpec, warn: Warn) -> PublishedSet:
        from uidiff.tracks.site.formats.imports import read

        return read(path, spec, warn)
