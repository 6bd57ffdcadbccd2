"""What `verify` checks in both tracks."""

from collections.abc import Iterator

from uidiff.corpus.page import WorkerContext
from uidiff.corpus.work_folder import trimmed
from uidiff.engine.verifying import file_problems
from uidiff.pixels.image import decode, pixel_digest
from uidiff.store.records import FILES, Record
from uidiff.tracks.turns.bench import without_stamps
from uidiff.tracks.turns.contracts import State
from uidiff.tracks.turns.drawing import Setting, draw
from uidiff.tracks.turns.marks import with_red_boxes
from uidiff.tracks.turns.outline import Outline
from uidiff.tracks.turns.posing import Place
from uidiff.tracks.turns.reading import Turn, stored_state
from uidiff.tracks.turns.spec import TurnSpec
from uidiff.tracks.turns.tables import CROP, PAGE, SCORER, SCREENSHOT, TURNS, turn_folder


class TurnVerifier:
    def __init__(self, spec: TurnSpec) -> None:
        self.spec = spec

    def turn_problems(self, worker: WorkerContext, turn: Turn) -> list[str]:
        """A track's own gates. The stored states are known by now to be as they are drawn."""
        raise NotImplementedError

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        blobs = {(row["folder"], row["path"]): row["blob"] for row in record.rows[FILES.name]}
        problems = file_problems(worker.blobs, record)
        if record.item["golden_image"] != blobs.get((SCORER, "0.png")):
            problems.append("golden_image is not the picture that the build's hash covers")
        for row in record.rows[TURNS.name]:
            left, folder = record.item["turns"] - row["turn"], turn_folder(row["turn"])
            files = {"start_image": (SCORER, f"{left + 1}.png"), "target_image": (SCORER, f"{left}.png")}
            files |= {"screenshot": (folder, SCREENSHOT), "crop": (folder, CROP)}
            problems += [
                f"turn {row['turn']}: {column} is not the picture that the build's hash covers"
                for column, file in files.items()
                if row[column] != blobs.get(file)
            ]
        return problems

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        setting, turns = Setting.of(record.item), record.item["turns"]
        problems = [
            f"state {number}: {problem}"
            for number in range(turns + 1)
            for problem in self._state_problems(worker, stored_state(worker.blobs, record, number), setting)
        ]
        for number in () if problems else range(1, turns + 1):
            turn = Turn(worker.blobs, record, number)
            problems += [
                f"turn {number}: {each}" for each in list(_posing_problems(turn)) or self.turn_problems(worker, turn)
            ]
        return problems

    def _state_problems(self, worker: WorkerContext, state: State, setting: Setting) -> Iterator[str]:
        fresh, stored = draw(worker, state.files, setting), state.drawing
        if fresh.digest != stored.digest:
            yield "a fresh load gives other pixels than the stored ones"
        if _shape(fresh.outline) != _shape(stored.outline):
            yield "a fresh load gives other elements or boxes than the stored ones"
        if fresh.height > self.spec.max_height:
            yield f"it is longer than {self.spec.max_height} px"
        if without_stamps(state.stamped).encode() != state.files[PAGE]:
            yield "the agent's page is not the scorer's page without its fingerprints"
        if len(stored.outline.stamped) != len(stored.outline.nodes):
            yield "an element has no fingerprint of its own"
        if trimmed(worker, state.files, setting.tailwind, setting.tailwind_config) != state.files:
            yield "it has a rule or a file that it does not use, or lacks a rule that it does"


def _shape(outline: Outline) -> list[object]:
    return [(node.parent, node.tag, node.text, node.box) for node in outline.nodes]


def _posing_problems(turn: Turn) -> Iterator[str]:
    start, target = turn.start.drawing, turn.target.drawing
    if start.digest == target.digest:
        yield "its start looks like its target"
    for defect in turn.defects:
        if not any(defect.fingerprint in side.outline.stamped for side in (start, target)):
            yield f"no element has the fingerprint of box {defect.row['seq']}"
        elif not Place.of(defect.fingerprint, start, target).columns.items() <= defect.row.items():
            yield f"box {defect.row['seq']} or its anchors are not where the element is"
    marked = with_red_boxes(start.pixels, [defect.box for defect in turn.defects])
    if pixel_digest(marked) != pixel_digest(decode(turn.given[SCREENSHOT])):
        yield "its screenshot is not its start with its red boxes"
