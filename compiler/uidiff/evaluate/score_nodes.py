"""Scoring on Ray's nodes, which share no disk with the driver. Importing this module needs Ray."""

import io
import tarfile
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from uidiff.corpus.page import WorkerContext
from uidiff.engine.cluster import Actors
from uidiff.evaluate.reply_edits import PAGE
from uidiff.evaluate.sandbox.copying import TooLarge, copy_folder, scratch_folder
from uidiff.evaluate.scoring import ScoreJob, Submission
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.store.build import Build, blob_at
from uidiff.store.cache import Cache
from uidiff.store.subset import files_of


class _Sent(NamedTuple):
    job: ScoreJob
    """Its paths are those in the archive."""
    archive: bytes
    """A tar file, since a site's installed packages need their links and modes."""


class _Returned(NamedTuple):
    verdicts: list[Verdict]
    had_fault: bool


@dataclass(frozen=True)
class NodeWorker:
    work: Callable[[WorkerContext, ScoreJob], list[Verdict]]

    def __call__(self, worker: WorkerContext, sent: _Sent) -> _Returned:
        with scratch_folder() as scratch, tarfile.open(fileobj=io.BytesIO(sent.archive)) as archive:
            archive.extraction_filter = lambda member, path: member  # it was made from a copy that followed no link
            archive.extractall(scratch)
            placed = [replace(each, path=each.path and scratch / each.path) for each in sent.job.submissions]
            return _Returned(self.work(worker, replace(sent.job, submissions=placed)), bool(worker.live.faults))


class NodePool:
    def __init__(
        self, actors: Actors, build: Build, cache: Cache, keep: Callable[[Cache, ScoreJob, Sequence[Verdict]], None]
    ) -> None:
        """Verdicts and their images are kept in `cache`, as a local worker's are."""
        self.size, self._actors, self._build, self._cache, self._keep = actors.size, actors, build, cache, keep

    def submit(self, job: ScoreJob) -> Future[list[Verdict]]:
        return self._actors.threads.submit(self._run, job)

    def _run(self, job: ScoreJob) -> list[Verdict]:
        with scratch_folder() as scratch, tarfile.open(fileobj=(content := io.BytesIO()), mode="w") as archive:
            copies = [_copied(each, scratch) for each in job.submissions]
            for path in scratch.iterdir():
                archive.add(path, path.name)
        sent = _Sent(replace(job, submissions=copies), content.getvalue())
        needs = sorted(map(blob_at, files_of(self._build, job.record)))
        returned: _Returned = self._actors.run(sent, self._build.blobs, needs, self._cache.blobs, _images)
        if not returned.had_fault:
            self._keep(self._cache, job, returned.verdicts)
        return returned.verdicts


def _copied(answer: Submission, scratch: Path) -> Submission:
    if answer.path is None:
        return answer
    name = str(answer.turn)
    if not answer.path.is_dir():
        if (page := answer.files.get(PAGE)) is not None:
            (scratch / name).write_bytes(page)
        return replace(answer, path=Path(name))
    try:
        copy_folder(answer.path, scratch / name)
    except TooLarge as error:
        return Submission(answer.turn, None, Failure.BROKEN, f"The folder holds {error}.")
    return replace(answer, path=Path(name))


def _images(returned: _Returned) -> set[str]:
    return {blob for each in returned.verdicts for blob in each.pictures.values()}
