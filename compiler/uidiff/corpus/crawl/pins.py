"""Crawl pins: recorded responses, which are never pruned.

A request has a chain of records, one for each try. Records are only ever added, and a failure notes the `retry`
setting that it was made under, so each value of that setting always gets the same answer.
"""

import json
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import canonical_json, digest, digest_bytes
from uidiff.core.paths import pins_home
from uidiff.corpus.crawl.http import Response
from uidiff.corpus.page import Refusal
from uidiff.spec.corpus import Crawl
from uidiff.store.blobs import Blobs, DamagedBlob


class DamagedPin(InputError):
    """Fetching again could change the build, so the user decides."""


def pins_folder(settings: Crawl) -> Path:
    """A log-in goes by its file's name, so that its pins replay elsewhere and without the file."""
    audience = f"log-in-{Path(settings.storage_state).name}" if settings.storage_state else "public"
    return pins_home() / "crawl" / settings.snapshot / audience


def claim(folder: Path, host: str, log_in: Path) -> None:
    """Refuses another account's pins. A file that was saved again keeps its path, and a moved one its content."""
    markers = folder / "log-ins" / digest(host)[:32]
    own = {markers / digest(str(log_in.resolve())), markers / digest_bytes(log_in.read_bytes())}
    known = set(markers.glob("[0-9a-f]*"))
    if known and known.isdisjoint(own):
        raise InputError(
            f"Pages of {host} were pinned with another log-in called {log_in.name}, which may be another account's. "
            f"Rename {log_in} to crawl with it, or delete {markers} if it is the same account."
        )
    with suppress(OSError):  # read-only pins still replay
        for marker in own - known:
            write_atomically(marker, b"")


class Pin:
    """The recorded responses to one request."""

    def __init__(self, folder: Path, url: str, context: object, retry: int) -> None:
        self._folder = folder
        self._url = url
        self._key = digest(url, context)
        self._retry = retry
        self._blobs = Blobs(folder / "bodies")

    def read(self) -> Response | Refusal | None:
        path, record = self._find()
        if record is None:
            return None
        if "refusal" in record:
            return Refusal(**record["refusal"])
        try:
            return Response(**{**record["reply"], "body": self._blobs.get(record["reply"]["body"])})
        except DamagedBlob as error:
            raise self._damaged(path, f"its body {error}") from None

    def write(self, answer: Response | Refusal) -> None:
        """Call it with the host's lock held, after `read` found nothing under that lock: the first writer wins."""
        record: dict[str, object] = {"url": self._url, "retry": self._retry}
        if isinstance(answer, Refusal):
            record["refusal"] = asdict(answer)
        else:
            record["reply"] = {**asdict(answer), "body": self._blobs.put(answer.body, "bin")}
        path, _ = self._find()
        write_atomically(path, canonical_json({"digest": digest(path.name, record), "record": record}))

    def _find(self) -> tuple[Path, Any]:
        """The record that answers, or the free place at the end of the chain."""
        attempts = count()
        while True:
            path = self._folder / "requests" / self._key[:2] / f"{self._key}.{next(attempts)}.json"
            record = self._load(path)
            if record is None or record["retry"] >= self._retry or not _failed(record):
                return path, record

    def _load(self, path: Path) -> Any:
        try:
            stored = json.loads(path.read_bytes())
            if stored["digest"] == digest(path.name, stored["record"]):
                return stored["record"]
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError):
            pass
        raise self._damaged(path, "its record does not match its digest")

    def _damaged(self, path: Path, cause: str) -> DamagedPin:
        return DamagedPin(
            f"the pinned copy of {self._url} is damaged: {cause}. Restore {self._folder} from a backup, or delete "
            f"{path} to fetch it again, which may change the build"
        )


def _failed(record: Any) -> bool:
    return "refusal" in record or record["reply"]["status"] >= 400
