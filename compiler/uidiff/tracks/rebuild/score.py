"""Finds the rebuilt region and grades it in six dimensions, then the rest of the page block by block."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from uidiff.evaluate.judges import JudgeFailed, ModelJudge, ask_json
from uidiff.evaluate.measured.appearance import foreign_share, is_pasted_image
from uidiff.evaluate.measured.components import grade_components, match_blocks
from uidiff.evaluate.measured.flaws import count_flaws, flaws_of
from uidiff.evaluate.measured.regions import Region, WordPool, area, blocks_of, common, holds, name_of
from uidiff.evaluate.measured.similarity import (
    DIMENSIONS,
    RegionMatch,
    in_quarters,
    is_same,
    merit_of,
    region_grade,
    similarity_of,
)
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.scoring import MEASURED, JudgeConfig
from uidiff.evaluate.statistics.metrics import MetricSet
from uidiff.evaluate.templates import render, template_of
from uidiff.evaluate.verdicts import FIGURES, GRADE, SIMILARITY, UNJUDGED
from uidiff.models.replies import lower_keys
from uidiff.pixels.difference import Box
from uidiff.pixels.image import encode, encode_fast
from uidiff.pixels.similarity import align
from uidiff.store.blobs import Blobs
from uidiff.store.build import Build
from uidiff.tracks.rebuild.spec import RebuildSpec, RegionScoring
from uidiff.tracks.turns.boxes import between, locate
from uidiff.tracks.turns.matching import match
from uidiff.tracks.turns.score.metrics import of_fact, turn_deviations, turn_metrics
from uidiff.tracks.turns.score.scorer import PageCapture, PageScore, TurnCase, TurnScorer
from uidiff.tracks.turns.score.ssim import AlignedPage, Footprint, outside

_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_Grades = tuple[dict[str, float], str]
"""By name, and the judge's reason."""

_SHIPPED = "mt-web2code-macro"

GRADES = (
    of_fact("layout", "Layout", "Whether the region's parts are where they belong."),
    of_fact("element", "Element", "Whether its boxes, icons and images are all there."),
    of_fact("text", "Text", "Its wording and typography."),
    of_fact("color", "Colour", "The colours of its text and surfaces."),
    of_fact("spacing", "Spacing", "Its distances and sizes."),
    of_fact("overall", "Impression", "How like the golden region it looks as a whole."),
)

_BY_GRADE = of_fact(GRADE, "Grade", "The total by the paper's grades in quarters.")
_BY_SIMILARITY = replace(of_fact(SIMILARITY, "Similarity", "The total by measured similarity."), optional=True)
_MATCHED = of_fact("matched", "Matched", "The share of the region that looks right, with no cost for each flaw.")

_TASKS = 53


def _golden_box(case: TurnCase) -> Box:
    (defect,) = case.turn.defects
    return common(case.turn.target.rendered.outline.stamped[defect.fingerprint].box, case.target.snapshot.box)


def _rebuilt_box(case: TurnCase, answer: PageCapture, scoring: RegionScoring) -> Box | None:
    """The markup is asked only where the pixels do not settle it, and the text where the markup does not."""
    box = _by_pixels(case, answer) or _by_anchors(case, answer) or _by_text(case, answer, scoring)
    box = box and common(box, answer.snapshot.box)
    return box if box and min(box.width, box.height) >= scoring.least_side else None


def _is_band(region: Region) -> bool:
    """Whether no text stands beside it, so that the page closes up where its rows are taken out."""
    rows = region.page.box._replace(y=region.box.y, height=region.box.height)
    return len(Region.of(region.page, rows).words) == len(region.words)


def _without(page: Snapshot, box: Box | None, *, closed_up: bool, fill: int) -> Snapshot:
    """The page with the box's rows cut out, or else with the box painted over."""
    if box is None:
        return page
    if closed_up and box.height < page.box.height:
        box, rise = page.box._replace(y=box.y, height=box.height), box.height
        pixels = np.delete(page.pixels, box.window[0], axis=0)
    else:
        pixels, rise = page.pixels.copy(), 0
        pixels[box.window] = fill
    whole = page.box._replace(height=len(pixels))

    def moved(each: Box) -> Box:
        return common(Box(each.x, each.y - rise, each.width, each.height) if each.y > box.y else each, whole)

    words = [word._replace(box=moved(word.box)) for word in page.words if not holds(box, word.box)]
    pictures = [moved(each) for each in page.pictures if not holds(box, each)]
    return Snapshot(pixels, words, [each for each in pictures if each.height])


def _by_pixels(case: TurnCase, answer: PageCapture) -> Box | None:
    """The very same pixels, in their place among the page's rows."""
    box, target, actual = _golden_box(case), case.target.snapshot.pixels, answer.snapshot.pixels
    found = box._replace(y=int(align(target, actual).rows[box.y + box.height // 2]) - box.height // 2)
    return found if found.y >= 0 and np.array_equal(target[box.window], actual[found.window]) else None


def _by_anchors(case: TurnCase, answer: PageCapture) -> Box | None:
    (defect,), stored, golden = case.turn.defects, case.turn.target.rendered.outline, _golden_box(case)
    own = match(stored, answer.outline)
    if not (boxes := [node.box for node in between(defect.fingerprint, stored, answer.outline, own)]):
        return None
    left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    if left >= golden.x and right <= golden.x + golden.width:
        left, right = golden.x, golden.x + golden.width
    # Measured from the anchors, the crop is the same whether the room round the region is margin or padding.
    for anchor in (each for each in (defect.anchors.before, defect.anchors.after) if each and each in own):
        ours, theirs = stored.stamped[anchor].box, own[anchor].box
        if not area(ours) or not area(theirs):  # hidden in this viewport
            continue
        if ours.y + ours.height <= golden.y + 1:
            top = min(top, golden.y + theirs.y + theirs.height - ours.y - ours.height)
        elif ours.y >= golden.y + golden.height - 1:
            bottom = max(bottom, golden.y + golden.height + theirs.y - ours.y)
    return Box(left, top, right - left, bottom - top)


def _by_text(case: TurnCase, answer: PageCapture, scoring: RegionScoring) -> Box | None:
    """For a region that looks to be in its place, but was written into a neighbour."""
    golden, rules = Region.of(case.target.snapshot, _golden_box(case)), scoring.measured
    others = [word for word in golden.page.words if not holds(golden.box, word.box)]
    rest = [replace(block, page=golden.page) for block in blocks_of(Snapshot(golden.page.image, others, ()), rules)]
    copy = match_blocks([*rest, golden], answer.snapshot, rules)[-1]
    if not golden.text or copy.found < scoring.pasted_text:
        return None
    gap = locate(case.turn.defects[0].fingerprint, case.turn.target.rendered.outline, answer.outline)
    box = copy.answer.box
    return box if box.y - rules.block_gap <= gap.y + gap.height // 2 <= box.y + box.height + rules.block_gap else None


def _grade_region(model_judge: ModelJudge, instructions: str, golden: Region, answer: Region) -> _Grades:
    parts: list[str | bytes] = ["The original region:", encode(golden.pixels), "The copy:", encode(answer.pixels)]
    return ask_json(model_judge, instructions, parts, lambda reply: _read(reply, DIMENSIONS))


def _grade_rest(model_judge: ModelJudge, instructions: str, blocks: Sequence[Region], answer: bytes) -> _Grades:
    """The blocks are ours, so the judge cannot move the denominator."""
    listed = {
        str(number): {"box": block.box._asdict(), "begins": name_of(block, number).partition(": ")[2]}
        for number, block in enumerate(blocks, 1)
    }
    parts: list[str | bytes] = [f"The original page's blocks: {json.dumps(listed, ensure_ascii=False)}"]
    parts += ["The original page:", blocks[0].page.png, "The edited page:", answer]
    return ask_json(model_judge, instructions, parts, lambda reply: _read(reply, list(listed)))


def _read(reply: Mapping[str, Any], names: Sequence[str]) -> _Grades:
    given = lower_keys(reply["grades"]) if isinstance(reply.get("grades"), dict) else reply
    given = {name.replace("colour", "color"): value for name, value in given.items()}
    for name in names:
        if type(given.get(name)) not in (int, float) or given[name] not in _QUARTERS:
            raise JudgeFailed(f"The judge's grade for {name!r} is missing, or not one of 0, 0.25, 0.5, 0.75 and 1.")
    return {name: float(given[name]) for name in names}, str(reply.get("reason") or "")[:1_000]


class _Graded(NamedTuple):
    grades: dict[str, float]
    reason: str
    similarity: float
    is_unjudged: bool = False
    matched: float = 0.0

    @classmethod
    def alike(cls, grade: float, reason: str) -> "_Graded":
        return cls(dict.fromkeys(DIMENSIONS, grade), reason, grade, matched=grade)

    @classmethod
    def by_ssim(cls, ssim: float, error: JudgeFailed, similarity: float) -> "_Graded":
        return cls(dict.fromkeys(DIMENSIONS, ssim), f"SSIM stands in. {error}", similarity, is_unjudged=True)

    @property
    def mean(self) -> float:
        return fmean(self.grades.values())


@dataclass(frozen=True)
class RebuildScorer(TurnScorer):
    scoring: RegionScoring
    region_prompt: str
    rest_prompt: str
    figures = FIGURES

    def score_page(self, case: TurnCase, answer: PageCapture) -> PageScore:
        golden, box = Region.of(case.target.snapshot, _golden_box(case)), _rebuilt_box(case, answer, self.scoring)
        rebuilt = box and Region.of(answer.snapshot, box)
        inner = self._region(golden, rebuilt, case.model_judge) if rebuilt else _Graded.alike(0, "The region is empty.")
        outer = self._rest(golden, answer, rebuilt, case.model_judge)
        figures = {GRADE: (inner.mean, outer.mean), SIMILARITY: (inner.similarity, outer.similarity)}
        inside, rest = figures[self.scoring.score_by]
        facts = {_MATCHED.name: inner.matched} if self.scoring.measured.flaw_cost else {}
        return PageScore(
            inside,
            rest,
            f"Inside {100 * inside:.1f}: {inner.reason} Outside {100 * rest:.1f}: {outer.reason}",
            inner.grades | facts | ({UNJUDGED: 1.0} if inner.is_unjudged or outer.is_unjudged else {}),
            pictures={"The rebuilt region": encode_fast(rebuilt.pixels)} if rebuilt else {},
            is_void=rebuilt is not None and not inside,
            is_untried=rebuilt is None,
            figures=figures,
        )

    def _region(self, golden: Region, rebuilt: Region, model_judge: ModelJudge | None) -> _Graded:
        rules = self.scoring.measured
        aside = 0 if rebuilt.box.overlaps(golden.box._replace(y=rebuilt.box.y)) else rebuilt.box.x - golden.box.x
        stock, drop = WordPool(rebuilt.words, rules), rebuilt.box.y - golden.box.y
        pairs = stock.take(golden.text, drop, rebuilt.box.height + golden.box.height)
        stock.take([word for word in golden.words if word.in_picture], drop, rules.reach)
        copy = RegionMatch(golden, rebuilt, pairs, [word for word in stock.left if not word.in_picture], (aside, drop))
        if reason := self._why_void(copy):
            return _Graded.alike(0, reason)
        if is_same(golden, rebuilt):
            return _Graded.alike(1, "The region is the same.")
        likeness = similarity_of(copy, rules)
        grades = {name: in_quarters(value, rules) for name, value in likeness.items()}
        grades["overall"] = region_grade(copy, likeness["overall"], rules)
        fine = 1.0 if min(grades.values()) == 1 else merit_of(likeness)
        graded = _Graded(grades, f"{', '.join(f'{name} {grade:g}' for name, grade in grades.items())}.", fine)
        try:
            if model_judge:
                graded = _Graded(*_grade_region(model_judge, self.region_prompt, golden, rebuilt), fine)
        except JudgeFailed as error:
            graded = _Graded.by_ssim(self._ssim(golden, rebuilt), error, fine)
        if not rules.flaw_cost:
            return graded
        flaws = flaws_of(copy, rules)
        count = count_flaws([flaws], copy.shift)
        reason = f"{graded.reason} It has {count:.1f} flaws.{flaws.places(*golden.box[:2])}"
        return graded._replace(reason=reason, similarity=fine * (1 - rules.flaw_cost) ** count, matched=flaws.matched)

    def _why_void(self, copy: RegionMatch) -> str | None:
        golden, scoring = copy.golden, self.scoring
        is_short_of_text = not golden.text or copy.found < scoring.pasted_text
        if is_short_of_text and foreign_share(golden, copy.answer, scoring.measured) >= scoring.pasted_area:
            return "The region is a pasted image."
        if not is_same(golden, copy.answer) and is_pasted_image(golden, copy.answer, scoring.measured):
            return "The region holds a pasted image of itself."
        if golden.text and not copy.answer.words:
            return "The region paints no text."
        return "The region is empty." if (copy.answer.pixels == copy.answer.pixels[0, 0]).all() else None

    def _ssim(self, golden: Region, rebuilt: Region) -> float:
        """Over the pixels that are not plain background in both. What one crop has and the other lacks counts as 0."""
        shared = min(golden.box.width, rebuilt.box.width)
        page = AlignedPage.of(golden.pixels[:, :shared], rebuilt.pixels[:, :shared], self.scoring)
        foreground = (page.loss > 0) | (page.target != page.target[0, 0])
        similarity = 1 - float(page.loss[foreground].mean()) if foreground.any() else 1.0
        rows = golden.box.height / (golden.box.height + int(page.unpaired.sum()))
        return similarity * rows * shared / max(golden.box.width, rebuilt.box.width)

    def _rest(
        self, golden: Region, answer: PageCapture, rebuilt: Region | None, model_judge: ModelJudge | None
    ) -> _Graded:
        rules, background = self.scoring.measured, int(golden.page.pixels[golden.box.y, max(golden.box.x - 1, 0)])
        if golden.page == answer.snapshot:
            return _Graded.alike(1, "The rest is the same.")
        closed_up = _is_band(golden) and (not rebuilt or _is_band(rebuilt))
        ours = _without(golden.page, golden.box, closed_up=closed_up, fill=background)
        theirs = _without(answer.snapshot, rebuilt.box if rebuilt else None, closed_up=closed_up, fill=background)
        graded = grade_components(ours, theirs, rules.model_copy(update={"flaw_cost": 0}))  # the cut leaves seams
        fine = fmean(each.similarity or 0.0 for each in graded)
        if model_judge is None or np.array_equal(ours.pixels, theirs.pixels):
            changed = [f"{each.name} ({each.score:g})" for each in graded if each.score < 1]
            reason = f"changed are {'; '.join(changed)}." if changed else "The rest is the same."
            return _Graded({each.name: each.score for each in graded}, reason, fine)
        try:
            grades, reason = _grade_rest(model_judge, self.rest_prompt, blocks_of(ours, rules), theirs.png)
        except JudgeFailed as error:
            kept = outside(
                AlignedPage.of(ours.pixels, theirs.pixels, self.scoring), Footprint.none(ours.pixels), self.scoring
            )
            return _Graded.by_ssim(kept, error, fine)
        # A model cannot tell a block from an image of it.
        granted = {each.name: each.score and grade for each, grade in zip(graded, grades.values(), strict=True)}
        return _Graded(granted, reason, fine)


def scorer(spec: RebuildSpec, blobs: Blobs, judging: JudgeConfig) -> TurnScorer:
    region = render("judge", judging.template or template_of(spec, "judge", _SHIPPED))
    rest = render("judge_outside", template_of(spec, "judge_outside", _SHIPPED))
    return RebuildScorer(spec.scoring, blobs, judging, region, rest)


def metric_set(build: Build, scoring: RegionScoring) -> MetricSet:
    parts = [_MATCHED, *GRADES] if scoring.measured.flaw_cost else GRADES
    if scoring.score_by == GRADE:
        return turn_metrics(build, [_BY_SIMILARITY, *parts])
    metrics = turn_metrics(build, [_BY_SIMILARITY, _BY_GRADE, *parts])
    note = "Total, Gap closed, Inside and Outside are made of similarity in place of grades (scoring.score_by)."
    return replace(metrics, notes=[*metrics.notes, note])


def deviations(build: Build, judge: JudgeConfig) -> list[str]:
    whose = "the spec's" if judge.template is None else "the user's"
    who = (
        "measurements of the page, with no model"
        if judge.name == MEASURED
        else f"{judge.name}, with {whose} instructions"
    )
    return [
        *turn_deviations(build, judge.settings, _TASKS, RegionScoring()),
        *(["Captions: given with each region."] if judge.settings.get("captions") else []),
        f"Judge: {who}. The paper's is Kimi-K2.6, whose instructions are not published.",
        "A pasted image of the region earns nothing, and an exact copy a full score, without a judge being asked.",
    ]
