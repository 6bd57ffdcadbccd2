"""Pages in which just some of a turn's defects are mended."""

from collections.abc import Iterator, Sequence

from more_itertools import powerset

from uidiff.browser.live import Visit
from uidiff.corpus.page import WorkerContext
from uidiff.tracks.repair.search import install
from uidiff.tracks.turns.bench import without_stamps
from uidiff.tracks.turns.drawing import opened
from uidiff.tracks.turns.reading import Turn, stamped_files
from uidiff.tracks.turns.tables import PAGE


def each_subset(visit: Visit, turn: Turn) -> Iterator[Sequence[bool]]:
    """Puts the turn's start, open with its fingerprints, into each state in turn, and says which defects are mended."""
    install(visit)
    visit.call("readClasses")
    undoings = [defect.details["undo"] for defect in turn.defects]
    for subset in powerset(range(len(undoings))):
        visit.call("withOnly", [undoings[at] for at in subset])
        yield [at in subset for at in range(len(undoings))]


def subset_folders(worker: WorkerContext, turn: Turn) -> list[tuple[Sequence[bool], dict[str, bytes]]]:
    """Each subset as a folder that an agent might hand in."""
    with opened(worker, stamped_files(turn.start), turn.setting) as visit:
        return [(chosen, as_folder(visit, turn)) for chosen in each_subset(visit, turn)]


def as_folder(visit: Visit, turn: Turn) -> dict[str, bytes]:
    return {**turn.start.files, PAGE: without_stamps(visit.call("serialise")).encode()}
