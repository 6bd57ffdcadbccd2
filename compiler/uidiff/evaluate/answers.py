"""What came back for one item, in a run or in the JSON Lines that another program wrote."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from uidiff.core.errors import InputError
from uidiff.core.text import read_json_lines
from uidiff.evaluate.verdicts import Failure
from uidiff.models.chat import broke_off, why_cut_off
from uidiff.models.replies import lower_keys, split_reasoning
from uidiff.spec.diagnostics import quoted

TOKENS = ("prompt_tokens", "completion_tokens", "reasoning_tokens", "cached_tokens")


UNTOUCHED = "untouched"
"""The `finish_reason` of a turn in which an agent changed no file."""


class Answer(BaseModel):
    """A line of a run's `answers.jsonl`."""

    model_config = ConfigDict(frozen=True)

    id: str
    split: str | None = None
    """The item's tier or `no_diff`, which DiffSpot's evaluator reads from each line."""
    prediction: str = ""
    """The reply as it came, with any thinking that the server left in it."""
    reasoning: str = ""
    """Thinking that the server sent apart."""
    finish_reason: str | None = None
    error: str | None = None
    """Why there is no reply."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None
    repeat: int = 1
    turn: int = 1
    digest: str = ""
    """Of the folder that an agent left."""
    follows: str = ""
    """In a chained run, a digest of the earlier turns that it continued from."""
    seconds: float | None = None
    temperature_refused: bool = False
    """Whether it was asked for with no temperature, since the model refused 0."""

    @model_validator(mode="before")
    @classmethod
    def _as_the_server_meant(cls, line: Any) -> Any:
        """Saved lines may hold a reply that broke off, or a count of tokens that leaves out the reasoning."""
        if not isinstance(line, dict):
            return line
        ending, completion, reasoning = map(line.get, ("finish_reason", "completion_tokens", "reasoning_tokens"))
        if line.get("error") is None and isinstance(ending, str) and broke_off(ending):
            line = line | {"error": f"The server broke off its reply (finish_reason is {ending})."}
        if isinstance(completion, int) and isinstance(reasoning, int) and reasoning > completion:
            line = line | {"completion_tokens": completion + reasoning}
        return line

    @field_validator("id", "prediction", "reasoning", "finish_reason", "error", mode="before")
    @classmethod
    def _without_lone_surrogates(cls, value: object) -> object:
        """Half an emoji is valid JSON, but cannot be written to any file."""
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    @property
    def text(self) -> str:
        """What a judge reads."""
        return split_reasoning(self.prediction)[0]

    @property
    def failure(self) -> tuple[Failure, str] | None:
        """Why there is nothing to judge, if that is so."""
        if self.error is not None:
            is_own = self.finish_reason in (Failure.AGENT_FAILED, Failure.TIMED_OUT, Failure.CUT_OFF)
            return Failure(str(self.finish_reason)) if is_own else Failure.REQUEST_FAILED, self.error
        if self.digest:
            return None
        if why := why_cut_off(self.finish_reason, self.prediction):
            return Failure.CUT_OFF, why
        return None if self.text else (Failure.EMPTY, "The reply is empty.")


class Prices(BaseModel):
    """For a million tokens, in any one currency."""

    model_config = ConfigDict(frozen=True)

    input: float
    output: float
    cached: float | None = None


def latest(answers: Iterable[Answer]) -> dict[str, Answer]:
    """The last for each id, except that an error never replaces a reply."""
    kept: dict[str, Answer] = {}
    for answer in answers:
        if answer.error is None or answer.id not in kept or kept[answer.id].error is not None:
            kept[answer.id] = answer
    return kept


def usage_of(answers: Iterable[Answer], prices: Prices | None) -> dict[str, float]:
    """An unknown cost is not a cost of 0, so there is none unless the server counted every reply."""
    replies = [each for each in answers if not each.error]
    counted = [each for each in replies if each.prompt_tokens is not None or each.completion_tokens is not None]
    if not counted:
        return {}
    usage: dict[str, float] = {name: sum(getattr(each, name) or 0 for each in counted) for name in TOKENS}
    if prices and len(counted) == len(replies):
        rebate = 0 if prices.cached is None else usage["cached_tokens"] * (prices.input - prices.cached)
        usage["cost"] = (
            usage["prompt_tokens"] * prices.input - rebate + usage["completion_tokens"] * prices.output
        ) / 1e6
    return usage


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
