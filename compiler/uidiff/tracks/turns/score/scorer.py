"""Renders an item's answers and gives a verdict on each turn. The track scores each page."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, Overlay, digest_files
from uidiff.core.hashing import digest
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
from uidiff.tracks.turns.page import Outline, Setting, opened
from uidiff.tracks.turns.score.metrics import FLOOR, turn_unit
from uidiff.tracks.turns.spec import TurnScoring
from uidiff.tracks.turns.tables import CROP, PAGE, SCREENSHOT, state_folder

Probe = Callable[[Visit, Turn, str | None], Any]
"""What a track must ask of the open page, as JSON. An answer comes with the digest of the target's pixels."""


@dataclass(frozen=True)
class Render:
    snapshot: Snapshot
    outline: Outline
    probed: dict[str, Any]
    """By the turn's number."""


class Renders:
    """Those of one item."""

    def __init__(self, worker: WorkerContext, blobs: Blobs, record: Record, scoring: TurnScoring, probe: Probe) -> None:
        self._worker, self._record, self._scoring, self._probe = worker, record, scoring, probe
        self.turns = [Turn(blobs, record, number) for number in range(1, record.item["turns"] + 1)]
        self._folders = [stored_folder(blobs, record, state_folder(n)) for n in range(len(self.turns) + 1)]
        self._states: dict[int, Render] = {}

    def folder(self, state: int) -> Files:
        return self._folders[state]

    def of_state(self, state: int) -> Render:
        if state not in self._states:
            self._states[state] = self._cached(state)
        return self._states[state]

    def of_answer(self, folder: Files, turn: Turn) -> Render:
        """It raises PageSkipped if the page is missing, broken or endless."""
        for state in self._states:  # only those already drawn, which were probed for this turn
            own = self._folders[state]
            if turn in self._asked_of(state) and all(folder.get(name) == content for name, content in own.items()):
                return self._states[state]
        return self._drawn(folder, [turn], self.of_state(len(self.turns) - turn.number).snapshot)

    def _asked_of(self, state: int) -> Sequence[Turn]:
        """A state is one turn's target and the next one's start. The first start is a chained `nothing` throughout."""
        done = len(self.turns) - state
        return self.turns[done - 1 : done + 1] if done else self.turns

    def _cached(self, state: int) -> Render:
        cache, folder, turns = self._worker.cache, self._folders[state], self._asked_of(state)
        asked = [[turn.number, [defect.row["details"] for defect in turn.defects]] for turn in turns]
        key = digest(self._worker.environment, digest_files(folder), Setting.of(self._record.item), asked)
        if stored := cache.get("renders", key):
            snapshot = Snapshot.from_json(stored["snapshot"], cache.blobs.get(stored["png"]))
            return Render(snapshot, Outline.from_json(stored["outline"].encode()), stored["probed"])
        render = self._drawn(folder, turns, None)
        if self._worker.live.faults:  # an image or font may be missing from it
            return render
        png = cache.blobs.put(render.snapshot.png, "png")
        texts = {"snapshot": render.snapshot.to_json(), "outline": render.outline.to_json().decode()}
        cache.put("renders", key, {"png": png, "probed": render.probed, **texts}, [png])
        return render

    def _drawn(self, folder: Files, turns: Sequence[Turn], target: Snapshot | None) -> Render:
        """With a target it is an answer, and without one a state."""
        with opened(self._worker, folder, Setting.of(self._record.item), seconds=self._scoring.seconds) as visit:
            if target and (height := visit.height()) > (tallest := max(self._scoring.max_height, target.box.height)):
                raise PageSkipped("endless", f"the page is {height:,} pixels tall, and the limit is {tallest:,}")
            snapshot, outline = take_snapshot(visit), Outline.of(visit)
            right = pixel_digest(target.pixels) if target else None
            return Render(snapshot, outline, {str(turn.number): self._probe(visit, turn, right) for turn in turns})


@dataclass(frozen=True)
class Marks:
    inside: float = 0.0
    outside: float = 0.0
    reason: str = ""
    facts: Mapping[str, float] = field(default_factory=dict)
    parts: Mapping[str, tuple[float, str]] = field(default_factory=dict)
    """A score and a reason for the turn's further units. One that is left out gets 0."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    is_void: bool = False
    """Only a blank or a picture was made. That can never earn more than the page that no turn has touched."""
    is_untried: bool = False
    """Nothing was made. That can never earn more than this turn's start, but it keeps what earlier turns mended."""


@dataclass(frozen=True)
class Case:
    """What a page is graded against in one turn."""

    turn: Turn
    start: Render
    """The stored start, whatever page the agent was given."""
    target: Render
    model_judge: ModelJudge | None


@dataclass(frozen=True)
class TurnScorer(ItemScorer):
    scoring: TurnScoring
    blobs: Blobs
    judging: JudgeConfig

    @abstractmethod
    def score_page(self, case: Case, answer: Render) -> Marks: ...

    def parts(self, turn: Turn) -> Sequence[str]:
        """The turn's further units."""
        return ()

    def probe(self, visit: Visit, turn: Turn, right: str | None) -> Any:
        """What `score_page` must know of the open page besides its snapshot and outline, as JSON."""
        return None

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        worker, model_judge = context.worker, context.model_judge
        renders = Renders(worker, self.blobs, record, self.scoring, self.probe)
        for turn, answer in zip(renders.turns, submissions, strict=True):
            marks, failure = self._marks(renders, turn, answer, model_judge)
            verdict = partial(Verdict, record.item["id"], failure=failure)
            pictures = self._shown(turn, answer) | dict(marks.pictures)
            yield verdict(
                self._total(marks),
                reason=marks.reason,
                facts={"inside": marks.inside, "outside": marks.outside, FLOOR: 0.0, **marks.facts},
                unit=turn_unit(turn.number),
                pictures={caption: worker.blobs.put(png, "png") for caption, png in pictures.items()},
            )
            for unit in self.parts(turn):
                score, reason = marks.parts.get(unit, (0.0, marks.reason))
                yield verdict(score, reason=reason, unit=unit)

    @property
    def _is_chained(self) -> bool:
        return bool(self.judging.settings.get("mode", CHAINED) == CHAINED)

    def _total(self, marks: Marks) -> float:
        return round(self.scoring.inside * marks.inside + (1 - self.scoring.inside) * marks.outside, 12)

    def _marks(
        self, renders: Renders, turn: Turn, answer: Submission, model_judge: ModelJudge | None
    ) -> tuple[Marks, Failure | None]:
        start = len(renders.turns) + 1 - turn.number
        try:
            case = Case(turn, renders.of_state(start), renders.of_state(start - 1), model_judge)
            untouched = renders.of_state(len(renders.turns) if self._is_chained else start)
        except PageSkipped as error:
            return Marks(reason=f"The build's own page could not be drawn: {error}"), Failure.JUDGE_FAILED
        floor = self.score_page(case, untouched)
        marks, failure, pictures = Marks(reason=answer.reason), answer.failure, {}
        seen = renders.turns[: turn.number] if self._is_chained else [turn]
        try:
            drawn = None if failure else renders.of_answer(_folder(answer, renders.folder(start), seen), turn)
        except PageSkipped as error:
            drawn, marks, failure = None, Marks(reason=f"The page cannot be drawn: {error}"), Failure.BROKEN
        if drawn:
            marks = floor if drawn is untouched else self._graded(case, drawn, floor)
            pictures = {"The answer": drawn.snapshot.png}
        facts = {**marks.facts, FLOOR: self._total(floor)} | ({UNJUDGED: 1.0} if UNJUDGED in floor.facts else {})
        pictures |= {"The target": case.target.snapshot.png, **marks.pictures}
        return replace(marks, facts=facts, pictures=pictures), failure

    def _graded(self, case: Case, answer: Render, floor: Marks) -> Marks:
        wanted = min(letters(case.target.snapshot.words), letters(case.start.snapshot.words))
        if letters(answer.snapshot.words) < self.scoring.least_text * wanted:
            return Marks(reason="The page paints next to no text: it is blank, or a picture.")
        marks = self.score_page(case, answer)
        if marks.is_untried and self._is_chained:
            floor = self.score_page(case, case.start)
        if (marks.is_void or marks.is_untried) and marks.outside > floor.outside:
            reason = f"{marks.reason} Outside is held to the untouched page's {100 * floor.outside:.1f}."
            return replace(marks, outside=floor.outside, reason=reason)
        return marks

    def _shown(self, turn: Turn, answer: Submission) -> dict[str, bytes]:
        """A later turn of a chain was shown the agent's own page, which only its folder still has."""
        shown = {"What was shown": turn.given[SCREENSHOT]}
        if self._is_chained and turn.number > 1:
            own = answer.files.get(SCREENSHOT, b"")
            is_png = own.startswith(b"\x89PNG")
            shown = {"What was shown": own} if is_png else {"The boxes, on the stored start": turn.given[SCREENSHOT]}
        return shown | ({"The region to rebuild": turn.given[CROP]} if CROP in turn.given else {})


def _folder(answer: Submission, start: Files, seen: Sequence[Turn]) -> Files:
    """A page that comes alone is given the turn's stylesheets, and the assets of the turns that the agent saw."""
    if answer.path and not answer.path.is_dir():
        given = {name: content for turn in seen for name, content in turn.given.items()}
        return Overlay({**start, **given}, {PAGE: answer.files.get(PAGE)})
    return answer.files
