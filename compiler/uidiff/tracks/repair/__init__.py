"""MT-Web2Code, micro: turns of small defects to fix."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns import TurnTrack

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.scoring import ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.store.build import Build


class RepairTrack(TurnTrack[RepairSpec]):
    name = "repair"
    spec_model = RepairSpec
    base_spec = "mt-web2code-micro"
    task_options = ("mode",)

    def generator(self, spec: RepairSpec) -> ItemGenerator:
        from uidiff.tracks.repair.generate.damage import RepairGenerator

        return RepairGenerator(spec)

    def verifier(self, spec: RepairSpec) -> ItemVerifier:
        from uidiff.tracks.repair.verify import RepairVerifier

        return RepairVerifier(spec)

    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        from uidiff.tracks.repair.score import RepairScorer

        spec = self.spec_of(build)
        harm = spec.tolerance if spec.unfixed_cost and spec.edits_stylesheet else None
        return RepairScorer(spec.scoring, build.blobs, judge, spec.unfixed_cost, spec.require_fix, harm)

    def metrics(self, build: Build) -> MetricSet:
        from uidiff.tracks.repair.score import metrics

        return metrics(build)

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.evaluate.agents.contracts import INDEPENDENT
        from uidiff.evaluate.scoring import JudgeConfig
        from uidiff.tracks.repair.shortcuts import audit_shortcuts

        yield from super().audits(build, progress)
        scorer = self.scorer(build, JudgeConfig(self.judges[0], {"mode": INDEPENDENT}))
        yield audit_shortcuts(self.spec_of(build), build, scorer, progress)

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        from uidiff.tracks.repair.score import deviations

        return deviations(build, judge)

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        from uidiff.tracks.repair.report import sections

        return sections(subject)
