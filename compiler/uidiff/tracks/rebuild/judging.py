"""Grading a rebuilt region in six dimensions, and the rest of the page block by block."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np

from uidiff.browser.live import Visit
from uidiff.evaluate.judges import JudgeFailed, ModelJudge
from uidiff.evaluate.measured.appearance import foreign_share, shows_as_picture
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.matching import Stock
from uidiff.evaluate.measured.regions import Region, blocks_of
from uidiff.evaluate.measured.similarity import DIMENSIONS, Copy, as_a_whole, in_quarters, is_same, likeness_of
from uidiff.evaluate.scoring import JudgeConfig
from uidiff.evaluate.templates import render, template_of
from uidiff.evaluate.verdicts import UNJUDGED
from uidiff.pixels.image import encode
from uidiff.store.blobs import Blobs
from uidiff.tracks.rebuild.crops import golden_box, is_band, rebuilt_box, without
from uidiff.tracks.rebuild.model_judge import grade_region, grade_rest
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns.reading import Turn
from uidiff.tracks.turns.scoring.footprint import Compared, Footprint, outside
from uidiff.tracks.turns.scoring.marking import Case, Marks, TurnScorer
from uidiff.tracks.turns.scoring.renders import Render
from uidiff.tracks.turns.scoring.spec import RegionScoring

_SHIPPED = "mt-web2code-macro"


class _Graded(NamedTuple):
    grades: dict[str, float]
    reason: str
    is_unjudged: bool = False

    @classmethod
    def alike(cls, grade: float, reason: str, *, is_unjudged: bool = False) -> "_Graded":
        return cls(dict.fromkeys(DIMENSIONS, grade), reason, is_unjudged)

    @property
    def mean(self) -> float:
        return fmean(self.grades.values())


@dataclass(frozen=True)
class RebuildGrader:
    scoring: RegionScoring
    region_prompt: str
    rest_prompt: str

    def parts(self, turn: Turn) -> Sequence[str]:
        return ()

    def probe(self, visit: Visit, turn: Turn, right: str | None) -> None:
        """The snapshot and the outline tell all."""

    def grade(self, case: Case, answer: Render) -> Marks:
        golden, box = Region.of(case.target.snapshot, golden_box(case)), rebuilt_box(case, answer, self.scoring)
        rebuilt = box and Region.of(answer.snapshot, box)
        inner = self._region(golden, rebuilt, case.model_judge) if rebuilt else _Graded.alike(0, "The region is empty.")
        outer = self._rest(golden, answer, rebuilt, case.model_judge)
        return Marks(
            inner.mean,
            outer.mean,
            f"Inside {100 * inner.mean:.1f}: {inner.reason} Outside {100 * outer.mean:.1f}: {outer.reason}",
            inner.grades | ({UNJUDGED: 1.0} if inner.is_unjudged or outer.is_unjudged else {}),
            pictures={"The rebuilt region": encode(rebuilt.pixels)} if rebuilt else {},
            is_void=rebuilt is not None and not inner.mean,
            is_untried=rebuilt is None,
        )

    def _region(self, golden: Region, rebuilt: Region, model_judge: ModelJudge | None) -> _Graded:
        rules = self.scoring.measured
        aside = 0 if rebuilt.box.overlaps(golden.box._replace(y=rebuilt.box.y)) else rebuilt.box.x - golden.box.x
        stock, drop = Stock(rebuilt.words, rules), rebuilt.box.y - golden.box.y
        pairs = stock.take(golden.text, drop, rebuilt.box.height + golden.box.height)
        stock.take([word for word in golden.words if word.in_picture], drop, rules.reach)
        copy = Copy(golden, rebuilt, pairs, [word for word in stock.left if not word.in_picture], (aside, drop))
        if flaw := self._why_void(copy):
            return _Graded.alike(0, flaw)
        if is_same(golden, rebuilt):
            return _Graded.alike(1, "The region is the same.")
        if model_judge is None:
            likeness = likeness_of(copy, rules)
            grades = {name: in_quarters(value, rules) for name, value in likeness.items()}
            grades["overall"] = as_a_whole(copy, likeness["overall"], rules)
            return _Graded(grades, f"{', '.join(f'{name} {grade:g}' for name, grade in grades.items())}.")
        try:
            return _Graded(*grade_region(model_judge, self.region_prompt, golden, rebuilt))
        except JudgeFailed as error:
            return _Graded.alike(self._ssim(golden, rebuilt), f"SSIM stands in. {error}", is_unjudged=True)

    def _why_void(self, copy: Copy) -> str | None:
        golden, scoring = copy.golden, self.scoring
        is_short_of_text = not golden.text or copy.found < scoring.pasted_text
        if is_short_of_text and foreign_share(golden, copy.answer, scoring.measured) >= scoring.pasted_area:
            return "The region is a pasted picture."
        if not is_same(golden, copy.answer) and shows_as_picture(golden, copy.answer, scoring.measured):
            return "The region holds a pasted picture of itself."
        if golden.text and not copy.answer.words:
            return "The region paints no text."
        return "The region is empty." if (copy.answer.pixels == copy.answer.pixels[0, 0]).all() else None

    def _ssim(self, golden: Region, rebuilt: Region) -> float:
        """Over the pixels that are not bare ground in both. What one crop has and the other lacks counts as 0."""
        shared = min(golden.box.width, rebuilt.box.width)
        page = Compared.of(golden.pixels[:, :shared], rebuilt.pixels[:, :shared], self.scoring)
        drawn = (page.loss > 0) | (page.target != page.target[0, 0])
        similarity = 1 - float(page.loss[drawn].mean()) if drawn.any() else 1.0
        rows = golden.box.height / (golden.box.height + int(page.unpaired.sum()))
        return similarity * rows * shared / max(golden.box.width, rebuilt.box.width)

    def _rest(self, golden: Region, answer: Render, rebuilt: Region | None, model_judge: ModelJudge | None) -> _Graded:
        rules, ground = self.scoring.measured, int(golden.page.pixels[golden.box.y, max(golden.box.x - 1, 0)])
        if golden.page == answer.snapshot:
            return _Graded.alike(1, "The rest is the same.")
        closed_up = is_band(golden) and (not rebuilt or is_band(rebuilt))
        ours = without(golden.page, golden.box, closed_up=closed_up, fill=ground)
        theirs = without(answer.snapshot, rebuilt.box if rebuilt else None, closed_up=closed_up, fill=ground)
        graded = grade_components(ours, theirs, rules)
        if model_judge is None or np.array_equal(ours.pixels, theirs.pixels):
            flawed = [f"{each.name} ({each.score:g})" for each in graded if each.score < 1]
            reason = f"changed are {'; '.join(flawed)}." if flawed else "The rest is the same."
            return _Graded({each.name: each.score for each in graded}, reason)
        try:
            grades, reason = grade_rest(model_judge, self.rest_prompt, blocks_of(ours, rules), theirs.png)
        except JudgeFailed as error:
            kept = outside(
                Compared.of(ours.pixels, theirs.pixels, self.scoring), Footprint.none(ours.pixels), self.scoring
            )
            return _Graded.alike(kept, f"SSIM stands in. {error}", is_unjudged=True)
        # A model cannot tell a block from a picture of it.
        return _Graded(
            {each.name: each.score and grade for each, grade in zip(graded, grades.values(), strict=True)}, reason
        )


def scorer(spec: RebuildSpec, blobs: Blobs, judging: JudgeConfig) -> TurnScorer:
    region = render("judge", judging.template or template_of(spec, "judge", _SHIPPED))
    rest = render("judge_outside", template_of(spec, "judge_outside", _SHIPPED))
    return TurnScorer(spec.scoring, blobs, judging, RebuildGrader(spec.scoring, region, rest))
