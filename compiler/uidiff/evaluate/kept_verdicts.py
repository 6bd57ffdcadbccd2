"""Verdicts as they are kept with a run: a file for each judge."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.verdicts import Failure, Judged, Verdict

FOLDER = "verdicts"
_NOT_YET = "This judge has not read the answer. Score the run again."


def keep(run: Path, judged: Judged) -> None:
    rows = ({"judge": judged.judge, **asdict(verdict)} for verdict in judged.verdicts)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    write_atomically(run / FOLDER / _file_name(judged.judge), lines.encode())


def kept(run: Path, answers: Mapping[str, Answer], fresh: Judged) -> Iterator[tuple[str, Verdict]]:
    """Every other judge's verdict on each of `fresh`'s items, so that their means have the same denominator."""
    by_judge = defaultdict[str, dict[str, Verdict]](dict)
    for judge, verdict in _still_valid(run, answers):
        by_judge[judge][verdict.item_id] = verdict
    by_judge.pop(fresh.judge, None)
    for judge, verdicts in by_judge.items():
        for each in fresh.verdicts:
            id = each.item_id
            if id not in answers or answers[id].failure:  # no judge is asked about these
                yield judge, each
            else:
                yield judge, verdicts.get(id) or Verdict(id, 0.0, Failure.JUDGE_FAILED, _NOT_YET, each.answer)


def _still_valid(run: Path, answers: Mapping[str, Answer]) -> Iterator[tuple[str, Verdict]]:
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
