"""Verdicts as they are kept with a run: a file for each judge."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.verdicts import Failure, Judged, Verdict

FOLDER = "verdicts"


def keep(run: Path, judged: Judged) -> None:
    rows = ({"judge": judged.judge, **asdict(verdict)} for verdict in judged.verdicts)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    write_atomically(run / FOLDER / _file_name(judged.judge), lines.encode())


def kept(run: Path, answers: Mapping[str, Answer]) -> Iterator[tuple[str, Verdict]]:
    """Judges and their verdicts, without those on items that have been answered since."""
    for path in sorted((run / FOLDER).glob("*.jsonl")):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, LookupError, TypeError):  # scoring again writes a damaged file anew
                row = json.loads(line)
                judge, failure = row.pop("judge"), row.pop("failure")
                verdict = Verdict(**row, failure=Failure(failure) if failure else None)
                answer = answers.get(verdict.item_id)
                was_unanswered = verdict.failure in (Failure.MISSING, Failure.REQUEST_FAILED)
                if was_unanswered == (answer is None or answer.error is not None):
                    yield judge, verdict


def _file_name(judge: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]+", "-", judge.lower())[:80]
    return f"{plain}.jsonl" if plain == judge else f"{plain}.{digest(judge)[:8]}.jsonl"
