"""Runs, their answers and their verdicts as tables that join with a build's items."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from uidiff.evaluate.answers import TOKENS, Answer
from uidiff.evaluate.verdicts import Judged, Verdict
from uidiff.models.replies import split_reasoning


@dataclass(frozen=True)
class Entry:
    name: str
    path: Path
    judged: Judged
    answers: Sequence[Answer]
    other_verdicts: Sequence[tuple[str, Verdict]]
    """Each after its judge's name."""


def tables(entries: Sequence[Entry], facts: Sequence[str]) -> dict[str, pa.Table]:
    return {"runs": _runs(entries), "answers": _answers(entries), "verdicts": _verdicts(entries, facts)}


def _runs(entries: Sequence[Entry]) -> pa.Table:
    rows = [
        {
            **entry.judged.usage,
            **{name: entry.judged.settings.get(name) for name in ("model", "agent", "baseline", "mode", "selection")},
            "run": entry.name,
            "path": str(entry.path),
            "items": len({verdict.item_id for verdict in entry.judged.verdicts}),
            "settings": json.dumps(entry.judged.settings),
            "labels": list(entry.judged.labels.items()),
        }
        for entry in entries
    ]
    columns = _texts("run path model agent baseline mode selection settings") | {
        "labels": pa.map_(pa.string(), pa.string())
    }
    return _table(rows, columns | dict.fromkeys(("items", *TOKENS), pa.int64()) | {"cost": pa.float64()})


def _answers(entries: Sequence[Entry]) -> pa.Table:
    rows = [
        {
            **answer.model_dump(),
            "run": entry.name,
            "item_id": answer.id,
            "answer": answer.text,
            "raw": answer.prediction,
            "reasoning": answer.reasoning or split_reasoning(answer.prediction)[1],
        }
        for entry in entries
        for answer in sorted(entry.answers, key=lambda each: (each.id, each.repeat, each.turn))
    ]
    texts = _texts("run item_id answer reasoning raw finish_reason error")
    return _table(rows, texts | dict.fromkeys((*TOKENS, "repeat", "turn"), pa.int64()) | {"seconds": pa.float64()})


def _verdicts(entries: Sequence[Entry], declared: Sequence[str]) -> pa.Table:
    verdicts = [
        (entry.name, judge, verdict)
        for entry in entries
        for judge, verdict in (*((entry.judged.judge, each) for each in entry.judged.verdicts), *entry.other_verdicts)
    ]
    rows = [{**vars(verdict), **verdict.facts, "run": run, "judge": judge} for run, judge, verdict in verdicts]
    facts = dict.fromkeys([*declared, *(name for *_, verdict in verdicts for name in verdict.facts)], pa.float64())
    columns = _texts("run judge item_id") | {"score": pa.float64()} | _texts("failure reason") | facts
    return _table(rows, columns | _texts("unit") | {"repeat": pa.int64()})


def _texts(names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names.split(), pa.string())


def _table(rows: Sequence[Mapping[str, object]], columns: Mapping[str, pa.DataType]) -> pa.Table:
    return pa.Table.from_pylist(rows, pa.schema(columns))
