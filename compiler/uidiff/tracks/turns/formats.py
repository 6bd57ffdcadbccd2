"""The `files` export: each turn's task folder, and its target."""

from uidiff.core.files import Files
from uidiff.evaluate.agents.contracts import BRIEF
from uidiff.evaluate.tasks import TaskOptions
from uidiff.publish.exports.context import ExportContext, Exporters
from uidiff.store.records import Record
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.spec import TurnSpec
from uidiff.tracks.turns.tasks import TurnTasks


def _files(context: ExportContext, record: Record) -> Files:
    """Without labels there is only the first turn, since each later one starts from the answer to the one before."""
    assert isinstance(context.spec, TurnSpec)
    blobs = context.build.blobs
    tasks = TurnTasks(context.spec, blobs, TaskOptions(render=False))
    files: dict[str, bytes] = {}
    for number in range(1, record.item["turns"] + 1 if context.labelled else 2):
        turn = Turn(blobs, record, number)
        task = tasks.from_start(turn)
        folders = {"task": {**task.files, BRIEF: task.brief.encode()}}
        if not context.public:
            folders["target"] = dict(turn.target.files)
        if context.labelled:
            files[f"turn-{number}/target.png"] = turn.target.rendered.png
        files |= {f"turn-{number}/{role}/{name}": data for role, held in folders.items() for name, data in held.items()}
    return files


EXPORTERS = Exporters(
    summary="Web pages to fix over several turns. An agent works in a folder, with its brief in `TASK.md`.",
    files=_files,
    private=("details",),  # it has the source that undoes an edit
    public_spec=(
        *("turns", "max_height", "extra_viewports", "balance", "difficulty"),
        *(
            "defects",
            "witnesses",
            "tolerance",
            "show_target",
            "placeholders",
            "told",
            "unfixed_cost",
            "require_fix",
            "regions",
        ),
    ),
    held_out_notes="Only the first turn's page is here, since each later one is the answer to the turn before.",
)
