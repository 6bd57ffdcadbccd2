"""A task, read back from a build."""

from uidiff.store.blobs import Blobs
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.site.resources import RESOURCES
from uidiff.tracks.site.tables import GIVEN, SOLUTION


def solution_of(blobs: Blobs, record: Record) -> dict[str, bytes]:
    """With the resources. It is empty for a task that came without one."""
    solution, given = (stored_folder(blobs, record, folder) for folder in (SOLUTION, GIVEN))
    return solution and solution | {path: content for path, content in given.items() if path.startswith(RESOURCES)}
