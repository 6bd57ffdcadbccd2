"""Verdicts as they are kept with a run: a file for each judge."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from uidiff.core.files import write_atomically
from uidiff.core.hashing import digest
from uidiff.evaluate.verdicts import Failure, Judged, Verdict

FOLDER, PICTURES = "verdicts", "pictures"
_OF_JUDGES = (Failure.UNREADABLE, Failure.JUDGE_FAILED, Failure.UNRESOLVED)
_NOT_YET = "This judge has not read the answer. Score the run again."


def keep(run: Path, judged: Judged) -> None:
    rows = ({"judge": judged.judge, **asdict(verdict)} for verdict in judged.verdicts)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    write_atomically(run / FOLDER / _file_name(judged.judge), lines.encode())
    for name in {name for verdict in judged.verdicts for name in verdict.pictures.values()}:
        if judged.pictures and not (copy := run / FOLDER / PICTURES / name).exists():
            write_atomically(copy, judged.pictures.get(name))


def kept(run: Path, fresh: Judged) -> Iterator[tuple[str, Verdict]]:
    """Every other judge's verdict on each of `fresh`'s units, so that their means have the same denominator."""
    by_judge = defaultdict[str, dict[tuple[str, int, str], Verdict]](dict)
    for judge, verdict in _stored(run):
        by_judge[judge][verdict.key, verdict.repeat, verdict.answer] = verdict
    by_judge.pop(fresh.judge, None)
    for judge, verdicts in by_judge.items():
        for each in fresh.verdicts:
            if each.failure and each.failure not in _OF_JUDGES:  # no judge is asked about these
                yield judge, each
            else:
                unread = Verdict(
                    each.item_id, 0.0, Failure.JUDGE_FAILED, _NOT_YET, each.answer, {}, each.unit, each.repeat
                )
                yield judge, verdicts.get((each.key, each.repeat, each.answer), unread)


def by_answer(run: Path, judge: str) -> dict[tuple[str, int, str], list[Verdict]]:
    """One judge's, by item, repeat and the digest of what was handed in."""
    found = defaultdict(list)
    for name, verdict in _stored(run):
        if name == judge:
            found[verdict.item_id, verdict.repeat, verdict.answer].append(verdict)
    return dict(found)


def _stored(run: Path) -> Iterator[tuple[str, Verdict]]:
    for path in sorted((run / FOLDER).glob("*.jsonl")):
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, LookupError, TypeError):  # scoring again writes a damaged file anew
                row = json.loads(line)
                yield row.pop("judge"), Verdict.from_json(row)


def _file_name(judge: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]+", "-", judge.lower())[:80]
    return f"{plain}.jsonl" if plain == judge else f"{plain}.{digest(judge)[:8]}.jsonl"
