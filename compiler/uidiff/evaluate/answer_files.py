"""Answers that other programs wrote: JSON Lines with `id` and `prediction`."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from uidiff.core.errors import InputError
from uidiff.core.text import read_json_lines
from uidiff.evaluate.answers import TOKENS, Answer, latest
from uidiff.models.replies import lower_keys
from uidiff.spec.diagnostics import quoted

_LARGEST = 512 * 2**20
_MOST_BAD_LINES = 200
_VALUE = re.compile(r"[^\s,\ufeff\x1a]")  # files that were joined have byte order marks inside
_NEXT_RECORD = re.compile(r'[\r\n]|\{"id"|\Z')  # a writer that resumes may not end the torn line first
_SHAPE = (
    'Give JSON Lines, such as {"id": "...", "prediction": "..."} on each line, or a folder that `uidiff run` wrote.'
)


def read_answer_file(
    path: Path, ids: Collection[str], warn: Callable[[str], None]
) -> tuple[dict[str, Answer], dict[str, Any]]:
    """The answers to those ids, and the settings that the file names."""
    rows = _rows(path, warn)
    answers = [_answer(row, ids) for row in rows]
    unknown = list(dict.fromkeys(each.id for each in answers if each.id not in ids))
    known = [each for each in answers if each.id in ids]
    if not known:
        raise InputError(
            f"No id in {path} is in this build ({_some(unknown)}). Give the build that these answers were made for."
        )
    if unknown:
        warn(f"{path}: ids that are not in this build were ignored: {_some(unknown)}.")
    if repeated := [id for id, count in Counter(each.id for each in known if each.error is None).items() if count > 1]:
        warn(f"{path}: where an id is repeated, its last answer counts: {_some(repeated)}.")
    settings = {}
    for name in ("model", "prompt_version"):
        if values := sorted({row[name] for row in rows if isinstance(row.get(name), str)}):
            settings[name] = " + ".join(values)
        if len(values) > 1:
            warn(f"{path} mixes answers with more than one {name}: {_some(values)}.")
    return latest(known), settings


def _rows(path: Path, warn: Callable[[str], None]) -> list[dict[str, Any]]:
    text = read_json_lines(path, _LARGEST)
    rows, bad = [], []
    for position, value in _values(text):
        for each in value if isinstance(value, list) else [value]:
            row = lower_keys(each) if isinstance(each, dict) else {}
            if isinstance(row.get("id"), str | int) and row.keys() & {"prediction", "error", "finish_reason"}:
                rows.append(row)
            else:
                bad.append(position)
        if len(bad) > _MOST_BAD_LINES:
            break
    lines = [len(re.findall(r"\r\n?|\n", text[:position])) + 1 for position in bad[:3]]
    if not rows or len(bad) > _MOST_BAD_LINES:
        problem = f"line {lines[0]} is not a JSON object with `id` and `prediction`" if bad else "it is empty"
        raise InputError(f"{path} cannot be read as answers: {problem}. {_SHAPE}")
    if bad:
        where = ", ".join(map(str, dict.fromkeys(lines))) + (" and on" if len(bad) > len(lines) else "")
        warn(f"{path}: skipped {len(bad)} that are not JSON objects with `id` and `prediction`, at line {where}.")
    return rows


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value with its position, however they are laid out; None for a line that holds none."""
    decoder, position = json.JSONDecoder(strict=False), 0
    while start := _VALUE.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            value, position = None, next(_NEXT_RECORD.finditer(text, start.end())).start()
        yield start.start(), value


def _answer(row: dict[str, Any], ids: Collection[str]) -> Answer:
    id, prediction = str(row["id"]).strip(), row.get("prediction")
    if prediction is None or prediction != prediction:  # pandas writes NaN for a gap
        prediction = ""
    elif not isinstance(prediction, str):
        prediction = json.dumps(prediction, ensure_ascii=False)
    error, finish_reason = row.get("error"), row.get("finish_reason")
    counts = row["usage"] if isinstance(row.get("usage"), dict) else row
    return Answer(
        id=id.lower() if id not in ids and id.lower() in ids else id,
        prediction=prediction,
        finish_reason=finish_reason.lower() if isinstance(finish_reason, str) else None,
        error=str(error) if error and error == error and not (finish_reason and prediction.strip()) else None,
        **{name: counts[name] for name in TOKENS if type(counts.get(name)) is int},
    )


def _some(values: Sequence[str]) -> str:
    more = f" and {len(values) - 3:,} more" if len(values) > 3 else ""
    return ", ".join(map(quoted, values[:3])) + more
