"""Grading a repaired page: by SSIM, and by whether each defect is mended."""

from collections.abc import Sequence
from dataclasses import dataclass

from uidiff.browser.live import Visit
from uidiff.evaluate.scoring import JudgeConfig
from uidiff.store.blobs import Blobs
from uidiff.tracks.repair.measures import defect_unit
from uidiff.tracks.repair.mended import mended
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.reading import Turn
from uidiff.tracks.turns.scoring.footprint import Compared, Footprint, inside, outside
from uidiff.tracks.turns.scoring.forgery import forged_words, is_painted_over
from uidiff.tracks.turns.scoring.marking import Case, Marks, TurnScorer
from uidiff.tracks.turns.scoring.renders import Render
from uidiff.tracks.turns.scoring.spec import TurnScoring


@dataclass(frozen=True)
class RepairGrader:
    scoring: TurnScoring

    def parts(self, turn: Turn) -> Sequence[str]:
        return [defect_unit(defect.row) for defect in turn.defects]

    def probe(self, visit: Visit, turn: Turn, right: str | None) -> list[tuple[bool, str]]:
        findings = mended(visit, [defect.details for defect in turn.defects], right)
        return [(each.fixed, each.reason) for each in findings]

    def grade(self, case: Case, answer: Render) -> Marks:
        target = case.target.snapshot
        page = Compared.of(target.pixels, answer.snapshot.pixels, self.scoring)
        forged = forged_words(target, answer.snapshot, page, self.scoring)
        for box in forged:
            page.loss[box.window] = 1
        footprint = Footprint.of(target.pixels, case.start.snapshot.pixels, self.scoring)
        kept = outside(page, footprint, self.scoring)
        if is_painted_over(answer.snapshot, page, forged):
            return Marks(0.0, kept, "A picture of the page's text is painted over it.", is_void=True)
        findings = answer.probed[str(case.turn.number)]
        parts = {unit: (float(fixed), why) for unit, (fixed, why) in zip(self.parts(case.turn), findings, strict=True)}
        restored = inside(page, footprint, self.scoring)
        count = f"{sum(fixed for fixed, _ in findings)} of {len(findings)} defects fixed"
        return Marks(restored, kept, f"Inside {100 * restored:.1f}, outside {100 * kept:.1f}; {count}.", parts=parts)


def scorer(spec: RepairSpec, blobs: Blobs, judging: JudgeConfig) -> TurnScorer:
    return TurnScorer(spec.scoring, blobs, judging, RepairGrader(spec.scoring))
