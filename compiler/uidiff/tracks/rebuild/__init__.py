"""MT-Web2Code, macro: turns that each put back a removed region."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns import TurnTrack

if TYPE_CHECKING:
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.scoring import ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.store.build import Build


class RebuildTrack(TurnTrack[RebuildSpec]):
    name = "rebuild"
    spec_model = RebuildSpec
    base_spec = "mt-web2code-macro"
    takes_model_judge = True
    task_options = ("mode", "captions")

    def generator(self, spec: RebuildSpec) -> ItemGenerator:
        from uidiff.tracks.rebuild.generate import RebuildGenerator

        return RebuildGenerator(spec)

    def verifier(self, spec: RebuildSpec) -> ItemVerifier:
        from uidiff.tracks.rebuild.verify import RebuildVerifier

        return RebuildVerifier(spec)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.rebuild.score import scorer

        return scorer(self.spec_of(build), build.blobs, judge)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.rebuild.score import metric_set

        return metric_set(build, self.spec_of(build).scoring)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.rebuild.score import deviations

        return deviations(build, judge)

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        from uidiff.tracks.rebuild.report import sections

        return sections(subject)
