"""Scores a repaired page by SSIM, and by whether each defect is fixed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, NamedTuple

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.evaluate.scoring import JudgeConfig
from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.evaluate.verdicts import Failure
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.build import Build
from uidiff.store.tables import Row
from uidiff.tracks.repair.criteria import Appearance, Criteria, CriteriaCheck, iou, moved
from uidiff.tracks.repair.readings import LAYOUT, Reading, Readings, harm, in_words
from uidiff.tracks.repair.spec import Tolerance
from uidiff.tracks.turns.item import StoredDefect, Turn
from uidiff.tracks.turns.score.metrics import FLOOR, column, is_turn, turn_deviations, turn_metrics, turn_unit
from uidiff.tracks.turns.score.scorer import PageCapture, PageScore, TurnCase, TurnScorer
from uidiff.tracks.turns.score.ssim import AlignedPage, Footprint, forged_words, inside, is_painted_over, outside
from uidiff.tracks.turns.spec import TurnScoring

FIXED = Metric("fixed", "Fixed", "The share of defects fixed, each judged on its own.", lambda u: not is_turn(u))

_TASKS = 49
_HARM = "harm"


class FixResult(NamedTuple):
    fixed: bool
    reason: str


def check_fixes(
    visit: Visit, defects: Sequence[Mapping[str, Any]], target: str | None = None, appearance: Appearance | None = None
) -> list[FixResult]:
    """`visit` is the answer, open and at rest, and `defects` are the `details` of the turn's rows in `edits`.

    `target` is the digest of the right pixels. With those, real and uncovered words in their place are enough.
    """
    shown, results = appearance or Appearance.of(visit, with_details=any("readings" in each for each in defects)), []
    is_identical = cache(lambda: target is not None and pixel_digest(decode(visit.screenshot())) == target)
    readings = cache(partial(Readings, shown))
    for details in defects:
        if "readings" in details:
            text, own = details["text"], (Reading(*each) for each in details["readings"])
            wrong = next(readings(text).wrong(own, Tolerance(**details["tolerance"])), None)
            fault = in_words(wrong, text) if wrong and not is_identical() else None
        else:
            each = (Criteria(**one) for one in (details["criteria"], *details.get("alike_criteria", ())))
            fault = next(filter(None, (_fault(visit, one, shown, is_identical) for one in each)), None)
        results.append(FixResult(not fault, fault or "fixed"))
    return results


def _fault(visit: Visit, criteria: Criteria, appearance: Appearance, is_identical: Callable[[], bool]) -> str | None:
    check = CriteriaCheck(criteria, appearance)
    fault = check.fault()
    places = [] if fault else [check.places[place] for place in range(criteria.start, criteria.stop)]
    if fault and (found := _in_place(criteria, appearance)) is not None and is_identical():
        fault, places = None, found
    if not fault and places and visit.call("anyCovered", sorted({places[0], places[len(places) // 2], places[-1]})):
        return "something is painted over it"
    return fault


def judged_in(turn: Turn) -> list[StoredDefect]:
    """The defects that are judged in the viewport of `turn.config`."""
    main = turn.record.item["viewport"]
    return [each for each in turn.defects if each.details.get("viewport", main) == str(turn.config.viewport)]


def _in_place(criteria: Criteria, appearance: Appearance) -> list[int] | None:
    """The element's words, found by where they lie in the target, whatever their order in the document."""
    extent = moved(criteria.extent, *criteria.origin)
    wanted = criteria.text.split(" ")[criteria.start : criteria.stop]
    there = [at for at, word in enumerate(appearance.words) if word.text in wanted and iou(word.rect, extent)]
    is_whole = set(wanted) == {appearance.words[at].text for at in there}
    return there if is_whole and appearance.images_over(extent) <= criteria.pictures else None


def _defect_unit(edit: Row) -> str:
    return f"{turn_unit(edit['turn'])}/defect-{edit['seq']}"


def metrics(build: Build) -> MetricSet:
    units = [
        {name: edit[name] for name in ("item_id", "turn", "operator", "dimension")}
        | {"unit": _defect_unit(edit), "title": f"Turn {edit['turn']}, {edit['operator']}: {edit['sentence']}"}
        for edit in build.rows("edits")
    ]
    groupings = [Grouping(name, FIXED, column(name)) for name in ("dimension", "operator")]
    return turn_metrics(build, [FIXED], groupings, units)


@dataclass(frozen=True)
class RepairScorer(TurnScorer):
    unfixed_cost: float = 0
    require_fix: bool = False
    harm_tolerance: Tolerance | None = None
    """Given if harm to what was right costs as a defect does."""

    def parts(self, turn: Turn) -> Sequence[str]:
        return [_defect_unit(defect.row) for defect in turn.defects]

    def probe(self, visit: Visit, turn: Turn, right: str | None) -> dict[str, Any]:
        defects = [defect.details for defect in judged_in(turn)]
        has_readings = "readings" in turn.defects[0].details
        appearance = Appearance.of(visit, with_details=has_readings)
        seen = appearance.seen if has_readings and not right else None
        return {"fixes": check_fixes(visit, defects, right, appearance), "seen": seen}

    def score_page(self, case: TurnCase, answer: PageCapture) -> PageScore:
        target = case.target.snapshot
        page = AlignedPage.of(target.pixels, answer.snapshot.pixels, self.scoring)
        forged = forged_words(target, answer.snapshot, page, self.scoring)
        for box in forged:
            page.loss[box.window] = 1
        footprint = Footprint.of(target.pixels, case.start.snapshot.pixels, self.scoring)
        kept = outside(page, footprint, self.scoring)
        if is_painted_over(answer.snapshot, page, forged):
            return PageScore(0.0, kept, "An image of the page's text is painted over it.", is_void=True)
        results = answer.probed[str(case.turn.number)]["fixes"]
        units = [_defect_unit(defect.row) for defect in judged_in(case.turn)]
        parts = {unit: (float(fixed), why) for unit, (fixed, why) in zip(units, results, strict=True)}
        restored = inside(page, footprint, self.scoring)
        count = f"{sum(fixed for fixed, _ in results)} of {len(results)} defects fixed"
        harms = self._harms(case, answer)
        reason = f"Inside {100 * restored:.1f}, outside {100 * kept:.1f}; {count}."
        reason += "".join(f" Harm: {each}." for each in harms.values())
        return PageScore(restored, kept, reason, {f"{_HARM}_{kind}": 1.0 for kind in harms}, parts)

    def _harms(self, case: TurnCase, answer: PageCapture) -> dict[str, str]:
        probed = [each.probed[str(case.turn.number)] for each in (case.target, case.start, answer)]
        target, start, own = (each["seen"] for each in probed)
        if not (self.harm_tolerance and own) or own in (target, start):
            return {}
        return harm(Appearance(target), Appearance(start), Appearance(own), self.harm_tolerance)

    def _over_viewports(
        self, viewports: Sequence[Viewport], scored: Sequence[tuple[PageScore, Failure | None]]
    ) -> tuple[PageScore, Failure | None]:
        """A defect is judged in one viewport, and costs in all of them if it is left."""
        floors = [each.floor for each, _ in scored if each.floor]
        if len(floors) < len(scored):
            return super()._over_viewports(viewports, scored)
        count = sum(len(each.parts) for each in floors)

        def faults(results: Sequence[PageScore]) -> tuple[float, set[str]]:
            left = count - sum(fixed for each in results for fixed, _ in each.parts.values())
            kinds = {name for each in results for name in each.facts if name.startswith(_HARM)}
            # It may be a defect that moves what the start had right.
            return left, kinds - {f"{_HARM}_{LAYOUT}"} if left else kinds

        unfixed, harms = faults([each for each, _ in scored])
        # In a chain, the untouched page has harm too: the defects of earlier turns.
        share, floor_share = (
            (1 - self.unfixed_cost) ** (left + len(kinds)) for left, kinds in ((unfixed, harms), faults(floors))
        )
        is_held = self.require_fix and not any(fixed for each, _ in scored for fixed, _ in each.parts.values())
        costed = []
        for (each, failure), floor in zip(scored, floors, strict=True):
            facts = {name: value for name, value in each.facts.items() if not name.startswith(_HARM)}
            facts |= {FLOOR: self._total(floor_share * floor.inside, floor.outside)}
            facts |= {_HARM: len(harms)} if self.harm_tolerance else {}
            restored = min(each.inside, floor.inside) if is_held else each.inside
            costed.append((replace(each, inside=share * restored, facts=facts), failure))
        result, failure = super()._over_viewports(viewports, costed)
        if failure:
            return result, failure
        causes = f"The defects that are left{' and the harm' if harms else ''}" if unfixed else "The kinds of harm"
        note = f" {causes} cost {100 - 100 * share:.0f}% of inside." if share < 1 else ""
        note += " With none fixed, inside is at most the untouched page's." if is_held else ""
        parts = {unit: part for each, _ in scored for unit, part in each.parts.items()}
        return replace(result, parts=parts, reason=result.reason + note), None


def deviations(build: Build, judge: JudgeConfig) -> list[str]:
    by_setting = {
        "show_target": "Agents are shown an image of the target. The paper's are not.",
        "unfixed_cost": "Each defect that is left costs a share of inside. The paper has no such cost.",
        "require_fix": "A page that fixes no defect gains nothing. The paper has no such rule.",
    }
    return [
        *turn_deviations(build, judge.settings, _TASKS, TurnScoring()),
        *(text for setting, text in by_setting.items() if build.manifest.spec.get(setting)),
        "SSIM: by colour channel, after rows are lined up. The paper gives no window, alignment or colour penalty.",
        "A page that is painted over with an image earns nothing. The paper has no such rule.",
    ]
