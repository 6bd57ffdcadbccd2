"""The `files` export: each turn's task folder, and its target."""

from uidiff.core.files import Files
from uidiff.evaluate.agents.contracts import BRIEF
from uidiff.evaluate.tasks import TaskOptions
from uidiff.publish.exports.shipment import Formats, Shipment, item_folders
from uidiff.store.records import Record
from uidiff.tracks.turns.reading import Turn
from uidiff.tracks.turns.spec import TurnSpec
from uidiff.tracks.turns.working import TurnTasks


def _files(shipment: Shipment, record: Record) -> Files:
    """Without labels there is only the first turn, since each later one starts from the answer to the one before."""
    assert isinstance(shipment.spec, TurnSpec)
    blobs = shipment.build.blobs
    tasks = TurnTasks(shipment.spec, blobs, TaskOptions(render=False))
    files: dict[str, bytes] = {}
    for number in range(1, record.item["turns"] + 1 if shipment.labelled else 2):
        turn = Turn(blobs, record, number)
        task = tasks.from_start(turn)
        folders = {"task": {**task.files, BRIEF: task.brief.encode()}}
        if shipment.labelled:
            folders["target"] = dict(turn.target.files)
            files[f"turn-{number}/target.png"] = turn.target.drawing.png
        files |= {f"turn-{number}/{role}/{name}": data for role, held in folders.items() for name, data in held.items()}
    return files


FORMATS: Formats = {"files": item_folders(_files)}
