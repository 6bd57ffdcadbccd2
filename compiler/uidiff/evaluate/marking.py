"""From the folders that were handed in to verdicts, in workers that each hold a browser."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from uidiff.browser.control import retried
from uidiff.core.folders import Files, Folder, digest_files
from uidiff.core.hashing import digest
from uidiff.corpus.page import Workshop
from uidiff.engine.pool import LocalPool, kept_ahead
from uidiff.evaluate.confinement import Confinement
from uidiff.evaluate.judges import Referee
from uidiff.evaluate.verdicts import UNJUDGED, Failure, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.cache import Cache
from uidiff.store.records import Record

MEASURED = "measured"
_MAY_PASS = (Failure.BROKEN, Failure.JUDGE_FAILED)
"""A busy machine or a server can cause these, so they are never cached."""


@dataclass(frozen=True)
class Handed:
    """What was handed in for one turn: a folder or a single page, unless there is a `failure`."""

    turn: int
    path: Path | None = None
    failure: Failure | None = None
    reason: str = ""

    @property
    def files(self) -> Files:
        if self.path is None:
            return {}
        if self.path.is_dir():
            return Folder(self.path)
        page = Folder(self.path.parent).get(self.path.name)
        return {} if page is None else {"index.html": page}


@dataclass(frozen=True)
class Found:
    """What a track's `answers.find(build, path, warn)` makes of answers that are not a run."""

    paths: Mapping[tuple[str, int], Path]
    """By item and turn."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    recorded: Sequence[Verdict] | None = None
    """Another evaluator's verdicts on every unit, if they came with the answers. They stand unless a judge is named."""


@dataclass(frozen=True)
class Judging:
    settings: Mapping[str, Any]
    """The run's."""
    template: str | None = None
    """A model judge's instructions, in place of the spec's."""
    confinement: Confinement = field(default_factory=Confinement)


class Marker(Protocol):
    """A track's `judging.MARKER(spec, blobs, judging)`, where `blobs` are the build's. It is pickled."""

    def mark(
        self, workshop: Workshop, record: Record, handed: Sequence[Handed], referee: Referee | None
    ) -> Iterable[Verdict]:
        """A verdict for each of the item's units, whatever was handed in, with pictures in `workshop.blobs`.

        `handed` has every turn. Without a referee the judge is `measured`. The time-outs and blocked requests that
        `workshop.live` notes go to the next verdict that is yielded.
        """


@dataclass(frozen=True)
class Script:
    """One repeat of one item, to be marked."""

    record: Record
    repeat: int
    handed: Sequence[Handed]

    @cached_property
    def answer_digest(self) -> str:
        def content(each: Handed) -> list[object]:
            return [each.path is not None and each.path.is_dir(), digest_files(each.files)]

        return digest([[each.turn, each.failure, each.reason, content(each)] for each in self.handed])[:20]


@dataclass
class Examiner:
    """The workers' function."""

    marker: Marker
    endpoint: Endpoint | None
    key: str | None
    """A digest of all else that decides a verdict. With None, nothing cached is used."""
    _referee: Referee | None = None

    def __call__(self, workshop: Workshop, script: Script) -> list[Verdict]:
        if self.endpoint and not self._referee:
            self._referee = Referee(Chat(self.endpoint, in_worker=True))
        verdicts = retried(workshop.live, lambda: list(self._marked(workshop, script)), _is_perfect)
        may_pass = any(each.failure in _MAY_PASS or each.facts.get(UNJUDGED) for each in verdicts)
        if self.key and not (may_pass or workshop.live.faults):
            pictures = [blob for each in verdicts for blob in each.pictures.values()]
            workshop.cache.put("marks", self._key(script), list(map(asdict, verdicts)), pictures)
        return verdicts

    def cached(self, cache: Cache, script: Script) -> list[Verdict] | None:
        stored = self.key and cache.get("marks", self._key(script))
        return list(map(Verdict.from_json, stored)) if stored else None

    def _marked(self, workshop: Workshop, script: Script) -> Iterator[Verdict]:
        live, seen = workshop.live, 0
        for verdict in self.marker.mark(workshop, script.record, script.handed, self._referee):
            timeout = next((each for each in live.faults[seen:] if each.is_timeout), None)
            seen, blocked = len(live.faults), sorted(set(live.blocked))
            live.blocked.clear()
            yield replace(verdict.after_timeout(timeout.reason) if timeout else verdict, blocked=blocked)

    def _key(self, script: Script) -> str:
        return digest(self.key, script.record.item["id"], script.answer_digest)


def _is_perfect(verdicts: Sequence[Verdict]) -> bool:
    return all(each.score >= 1 for each in verdicts)


def marks_on(
    scripts: Iterable[Script], examiner: Examiner, cache: Cache, environment: str, workers: int
) -> Iterator[list[Verdict]]:
    """The verdicts on each script, in order."""
    with LocalPool[Script, list[Verdict]](examiner, workers, cache.root, environment, lost=[]) as pool:
        started = ((each, examiner.cached(cache, each) or pool.submit(each)) for each in scripts)
        for script, work in kept_ahead(started, workers):
            verdicts = work if isinstance(work, list) else work.result() or pool.submit(_lost(script)).result()
            yield [replace(each, repeat=script.repeat, answer=script.answer_digest) for each in verdicts]


def _lost(script: Script) -> Script:
    reason = "The worker died on every try, as when a page takes all the memory."
    return replace(script, handed=[Handed(each.turn, None, Failure.BROKEN, reason) for each in script.handed])
