"""Drawing the pages that a turn's score rests on. The build's own states are drawn once on each machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.errors import PageSkipped
from uidiff.core.files import Files, digest_files
from uidiff.core.hashing import digest
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.measured.snapshot import Snapshot, take_snapshot
from uidiff.pixels.image import pixel_digest
from uidiff.store.blobs import Blobs
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.turns.drawing import Setting, opened
from uidiff.tracks.turns.outline import Outline
from uidiff.tracks.turns.reading import Turn
from uidiff.tracks.turns.scoring.spec import TurnScoring
from uidiff.tracks.turns.tables import state_folder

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
