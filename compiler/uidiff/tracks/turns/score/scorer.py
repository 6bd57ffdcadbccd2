"""Renders an item's answers and gives a verdict on each turn. The track scores each page."""

from abc import abstractmethod
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from statistics import fmean
from typing import Any, ClassVar

import numpy as np

from uidiff.browser.live import Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, Overlay, digest_files
from uidiff.core.hashing import digest
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.agents.contracts import CHAINED
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.measured.regions import letters
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.pixels.image import pixel_digest
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import Outline, RenderConfig, opened
from uidiff.tracks.turns.score.metrics import FLOOR, total_at, turn_unit
from uidiff.tracks.turns.spec import TurnScoring
from uidiff.tracks.turns.tables import CROP, PAGE, SCREENSHOT, state_folder

Probe = Callable[[Visit, Turn, str | None], Any]
"""What a track must ask of the open page, as JSON. An answer with the target's pixels has their digest."""


@dataclass(frozen=True)
class PageCapture:
    snapshot: Snapshot
    outline: Outline
    probed: dict[str, Any]
    """By the turn's number."""
    key: str = ""
    """In the cache, if it is one of the build's own states and came whole."""


class PageCaptures:
    """The captures of one item in one viewport. The build's own states are rendered once on each machine."""

    def __init__(
        self, worker: WorkerContext, blobs: Blobs, record: Record, scoring: TurnScoring, probe: Probe, window: Viewport
    ) -> None:
        self.worker, self._scoring, self._probe = worker, scoring, probe
        self.config = RenderConfig.of(record.item).at(window)
        self.turns = [Turn(blobs, record, number, window) for number in range(1, record.item["turns"] + 1)]
        self._folders = [stored_folder(blobs, record, state_folder(n)) for n in range(len(self.turns) + 1)]
        self._states: dict[int, PageCapture] = {}

    def folder(self, state: int) -> Files:
        return self._folders[state]

    def of_state(self, state: int) -> PageCapture:
        if state not in self._states:
            self._states[state] = self._cached(state)
        return self._states[state]

    def of_answer(self, folder: Files, turn: Turn) -> PageCapture:
        """It raises PageSkipped if the page is missing, broken or endless."""
        for state in self._states:  # only those already rendered, which were probed for this turn
            own = self._folders[state]
            if turn in self._turns_using(state) and all(folder.get(name) == content for name, content in own.items()):
                return self._states[state]
        return self._render(folder, [turn], self.of_state(len(self.turns) - turn.number).snapshot)

    def _turns_using(self, state: int) -> Sequence[Turn]:
        """A state is one turn's target and the next one's start. The first start is a chained `nothing` throughout."""
        done = len(self.turns) - state
        return self.turns[done - 1 : done + 1] if done else self.turns

    def _cached(self, state: int) -> PageCapture:
        cache, folder, turns = self.worker.cache, self._folders[state], self._turns_using(state)
        asked = [[turn.number, [defect.row["details"] for defect in turn.defects]] for turn in turns]
        key = digest(self.worker.environment, digest_files(folder), self.config, asked)
        if stored := cache.get("renders", key):
            snapshot = Snapshot.from_json(stored["snapshot"], cache.blobs.get(stored["png"]))
            return PageCapture(snapshot, Outline.from_json(stored["outline"].encode()), stored["probed"], key)
        render = self._render(folder, turns, None)
        if self.worker.live.faults:  # an image or font may be missing from it
            return render
        png = cache.blobs.put(render.snapshot.png, "png")
        texts = {"snapshot": render.snapshot.to_json(), "outline": render.outline.to_json().decode()}
        cache.put("renders", key, {"png": png, "probed": render.probed, **texts}, [png])
        return replace(render, key=key)

    def _render(self, folder: Files, turns: Sequence[Turn], target: Snapshot | None) -> PageCapture:
        """With a target it is an answer, and without one a state."""
        with opened(self.worker, folder, self.config, seconds=self._scoring.seconds) as visit:
            if target and (height := visit.height()) > (tallest := max(self._scoring.max_height, target.box.height)):
                raise PageSkipped("endless", f"the page is {height:,} pixels tall, and the limit is {tallest:,}")
            snapshot, outline = take_snapshot(visit), Outline.of(visit)
            # A probe would take another screenshot to learn that they differ.
            right = pixel_digest(target.pixels) if target and np.array_equal(target.pixels, snapshot.pixels) else None
            return PageCapture(snapshot, outline, {str(turn.number): self._probe(visit, turn, right) for turn in turns})


@dataclass(frozen=True)
class PageScore:
    inside: float = 0.0
    outside: float = 0.0
    reason: str = ""
    facts: Mapping[str, float] = field(default_factory=dict)
    parts: Mapping[str, tuple[float, str]] = field(default_factory=dict)
    """A score and a reason for the turn's further units. One that is left out gets 0."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    is_void: bool = False
    """The answer is blank or an image. That can never earn more than the page that no turn has touched."""
    is_untried: bool = False
    """Nothing was made. That can never earn more than this turn's start, but it keeps what earlier turns fixed."""
    figures: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """Inside and outside by each of the scorer's `figures`. One that is left out gets 0."""
    floor: "PageScore | None" = None
    """The untouched page's."""


@dataclass(frozen=True)
class TurnCase:
    """What a page is scored against in one turn."""

    turn: Turn
    start: PageCapture
    """The stored start, whatever page the agent was given."""
    target: PageCapture
    model_judge: ModelJudge | None


@dataclass(frozen=True)
class TurnScorer(ItemScorer):
    scoring: TurnScoring
    blobs: Blobs
    judging: JudgeConfig
    figures: ClassVar[Sequence[str]] = ()
    """Ways to score a page that are reported side by side. The total by each is a fact."""

    @abstractmethod
    def score_page(self, case: TurnCase, answer: PageCapture) -> PageScore: ...

    def parts(self, turn: Turn) -> Sequence[str]:
        """The turn's further units."""
        return ()

    def probe(self, visit: Visit, turn: Turn, right: str | None) -> Any:
        """What `score_page` must know of the open page besides its snapshot and outline, as JSON."""
        return None

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        worker, model_judge = context.worker, context.model_judge
        viewports = RenderConfig.of(record.item).scored
        views = [PageCaptures(worker, self.blobs, record, self.scoring, self.probe, each) for each in viewports]
        for answer in submissions:
            turn = views[0].turns[answer.turn - 1]
            scored = [self._score_turn(view, view.turns[turn.number - 1], answer, model_judge) for view in views]
            result, failure = self._over_viewports(viewports, scored)
            verdict = partial(Verdict, record.item["id"], failure=failure)
            pictures = self._shown(turn, answer) | dict(result.pictures)
            figures = () if failure is Failure.JUDGE_FAILED else self.figures
            totals = {name: self._total(*result.figures.get(name, (0.0, 0.0))) for name in figures}
            yield verdict(
                self._total(result.inside, result.outside),
                reason=result.reason,
                facts={"inside": result.inside, "outside": result.outside, FLOOR: 0.0, **result.facts, **totals},
                unit=turn_unit(turn.number),
                pictures={caption: worker.blobs.put(png, "png") for caption, png in pictures.items()},
            )
            for unit in self.parts(turn):
                score, reason = result.parts.get(unit, (0.0, result.reason))
                yield verdict(score, reason=reason, unit=unit)

    def reward(self, record: Record, verdicts: Sequence[Verdict]) -> float:
        """The gap that the turn closed, up to the share of its parts that are right.

        Hiding a defect can bring the pixels nearer to the target's, and must not pay.
        """
        turn, *parts = verdicts
        score, floor = turn.score, turn.facts[FLOOR]
        gap = (score - floor) / (1 - floor) if floor < 1 else float(score >= 1)
        return min(gap, fmean(each.score for each in parts)) if parts else gap

    @property
    def _is_chained(self) -> bool:
        return bool(self.judging.settings.get("mode", CHAINED) == CHAINED)

    def _total(self, inside: float, outside: float) -> float:
        return round(self.scoring.inside * inside + (1 - self.scoring.inside) * outside, 12)

    def _over_viewports(
        self, viewports: Sequence[Viewport], scored: Sequence[tuple[PageScore, Failure | None]]
    ) -> tuple[PageScore, Failure | None]:
        """Every figure is the mean. A page that fails in one viewport fails the turn."""
        if len(scored) == 1:
            return scored[0]
        by_width = {viewport.width: result for viewport, (result, _) in zip(viewports, scored, strict=True)}
        results = list(by_width.values())
        facts = _means([each.facts for each in results])
        if failed := next((each for each in scored if each[1]), None):
            return replace(failed[0], facts={FLOOR: facts.get(FLOOR, 0.0)}), failed[1]
        facts |= {UNJUDGED: 1.0} if UNJUDGED in facts else {}
        facts |= {total_at(width): self._total(each.inside, each.outside) for width, each in by_width.items()}
        inside, outside = (
            _means([{k: v[side] for k, v in each.figures.items()} for each in results]) for side in (0, 1)
        )
        parts = _means([{unit: score for unit, (score, _) in each.parts.items()} for each in results])
        return PageScore(
            fmean(each.inside for each in results),
            fmean(each.outside for each in results),
            " ".join(f"At {width} px: {each.reason}" for width, each in by_width.items()),
            facts,
            {unit: (score, min(e.parts.get(unit, (0, e.reason)) for e in results)[1]) for unit, score in parts.items()},
            {f"{name} at {width} px": png for width, each in by_width.items() for name, png in each.pictures.items()},
            figures={name: (inside[name], outside[name]) for name in inside},
        ), None

    def _score_turn(
        self, captures: PageCaptures, turn: Turn, answer: Submission, model_judge: ModelJudge | None
    ) -> tuple[PageScore, Failure | None]:
        start = len(captures.turns) + 1 - turn.number
        try:
            case = TurnCase(turn, captures.of_state(start), captures.of_state(start - 1), model_judge)
            untouched = captures.of_state(len(captures.turns) if self._is_chained else start)
        except PageSkipped as error:
            return PageScore(reason=f"The build's own page could not be rendered: {error}"), Failure.JUDGE_FAILED
        floor = self._floor(captures.worker, case, untouched)
        result, failure, pictures = PageScore(reason=answer.reason), answer.failure, {}
        seen = captures.turns[: turn.number] if self._is_chained else [turn]
        try:
            capture = None if failure else captures.of_answer(_folder(answer, captures.folder(start), seen), turn)
        except PageSkipped as error:
            capture, result, failure = None, PageScore(reason=f"The page cannot be rendered: {error}"), Failure.BROKEN
        if capture:
            result = floor if capture is untouched else self._score_answer(case, capture, floor)
            pictures = {"The answer": capture.snapshot.png}
        facts = {**result.facts, FLOOR: self._total(floor.inside, floor.outside)}
        facts |= {UNJUDGED: 1.0} if UNJUDGED in floor.facts else {}
        pictures |= {"The target": case.target.snapshot.png, **result.pictures}
        return replace(result, facts=facts, pictures=pictures, floor=floor), failure

    def _floor(self, worker: WorkerContext, case: TurnCase, untouched: PageCapture) -> PageScore:
        """It does not depend on the answer, so it is cached. A model judge's replies have pins of their own."""
        states = [each.key for each in (case.start, case.target, untouched)]
        if case.model_judge or not all(states):
            return self.score_page(case, untouched)

        def as_json() -> dict[str, Any]:
            found = self.score_page(case, untouched)
            return asdict(found) | {"pictures": {name: b64encode(png).decode() for name, png in found.pictures.items()}}

        rules = repr({name: value for name, value in vars(self).items() if name not in ("blobs", "judging")})
        stored = worker.cached("floors", [states, case.turn.row, case.turn.record.edits, rules], as_json)
        pairs = {name: {key: tuple(pair) for key, pair in stored[name].items()} for name in ("parts", "figures")}
        pictures = {name: b64decode(png) for name, png in stored["pictures"].items()}
        return PageScore(**{**stored, **pairs, "pictures": pictures})

    def _score_answer(self, case: TurnCase, answer: PageCapture, floor: PageScore) -> PageScore:
        wanted = min(letters(case.target.snapshot.words), letters(case.start.snapshot.words))
        if letters(answer.snapshot.words) < self.scoring.least_text * wanted:
            return PageScore(reason="The page paints next to no text: it is blank, or an image.")
        result = self.score_page(case, answer)
        if result.is_untried and self._is_chained:
            floor = self.score_page(case, case.start)
        held = {
            name: (inside, outside if inside else min(outside, floor.figures[name][1]))
            for name, (inside, outside) in result.figures.items()
        }
        result = replace(result, figures=held)
        if (result.is_void or result.is_untried) and result.outside > floor.outside:
            reason = f"{result.reason} Outside is held to the untouched page's {100 * floor.outside:.1f}."
            return replace(result, outside=floor.outside, reason=reason)
        return result

    def _shown(self, turn: Turn, answer: Submission) -> dict[str, bytes]:
        """A later turn of a chain was shown the agent's own page, which only its folder still has."""
        shown = {"What was shown": turn.given[SCREENSHOT]}
        if self._is_chained and turn.number > 1:
            own = answer.files.get(SCREENSHOT, b"")
            is_png = own.startswith(b"\x89PNG")
            shown = {"What was shown": own} if is_png else {"The boxes, on the stored start": turn.given[SCREENSHOT]}
        return shown | ({"The region to rebuild": turn.given[CROP]} if CROP in turn.given else {})


def _means(tables: Sequence[Mapping[str, float]]) -> dict[str, float]:
    """What a table lacks counts as 0."""
    return {name: fmean(each.get(name, 0.0) for each in tables) for table in tables for name in table}


def _folder(answer: Submission, start: Files, seen: Sequence[Turn]) -> Files:
    """A page that comes alone is given the turn's stylesheets, and the assets of the turns that the agent saw."""
    if answer.path and not answer.path.is_dir():
        given = {name: content for turn in seen for name, content in turn.given.items()}
        return Overlay({**start, **given}, {PAGE: answer.files.get(PAGE)})
    return answer.files
