"""What Inspect, lmms-eval and VLMEvalKit saved, as the JSON Lines that `uidiff score` reads."""

import csv
import io
import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import write_atomically
from uidiff.core.text import read_json_lines, read_text
from uidiff.evaluate.answers import Answer
from uidiff.publish.exports import harnesses

_LARGEST = 512 * 2**20
_FULL_CELL = 32_767


def import_replies(harness: str, path: Path, out: Path) -> list[Answer]:
    if out.exists():
        raise InputError(f"{out} is there already. Give --out the name of a new file, such as answers.jsonl.")
    if not path.is_file():
        raise InputError(f"{path} is not a file. Give the one in which {harness} saved the model's replies.")
    if not (answers := list(HARNESSES[harness](path))):
        raise InputError(f"{path} holds no predictions. Give the file in which {harness} saved the model's replies.")
    rows = ({"id": each.id, "prediction": each.prediction} | each.model_dump(exclude_defaults=True) for each in answers)
    write_atomically(out, "".join(json.dumps(row) + "\n" for row in rows).encode())
    return answers


def _from_vlmevalkit(path: Path) -> Iterator[Answer]:
    for row in _table(path):
        if not any(str(cell or "").strip() for cell in row.values()):
            continue
        item = str(row.get("item") or "").strip()
        if not item.startswith(harnesses.KIT_ID_PREFIX) or "prediction" not in row:
            raise InputError(
                f"{path} has a row with no `item` or no `prediction`. Give the file that VLMEvalKit wrote for a "
                "uidiff export, with its columns as they were."
            )
        id, reply = item.removeprefix(harnesses.KIT_ID_PREFIX), row["prediction"]
        text = "" if reply is None or str(reply) == "nan" else str(reply)  # pandas writes NaN for a gap
        if harnesses.KIT_FAILED in text:
            yield Answer(id=id, error=text)
        else:
            is_cut = path.suffix.lower() == ".xlsx" and len(text) >= _FULL_CELL
            yield Answer(id=id, prediction=text, finish_reason="length" if is_cut else None)


def _table(path: Path) -> Iterable[Mapping[Any, Any]]:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        return _named(_sheet(path))
    if suffix in (".json", ".jsonl"):
        return _objects(path)
    if suffix not in (".tsv", ".csv"):
        raise InputError(f"{path} is not .xlsx, .tsv, .csv or .json. Give the file of predictions that the kit wrote.")
    text = read_text(path, _LARGEST)
    csv.field_size_limit(_LARGEST)
    # Only the separator that the file uses can split a line into these names.
    for separator in "\t,;|":
        if rows := _named(csv.reader(io.StringIO(text, newline=""), delimiter=separator)):
            return rows
    return []


def _named(rows: Iterable[Iterable[Any]]) -> list[dict[str, Any]]:
    """The rows below the header, which is the first row to name `prediction`."""
    rows = iter(rows)
    for row in rows:
        if "prediction" in (header := [str(cell).strip().lower() for cell in row]):
            return [dict.fromkeys(header) | dict(zip(header, each, strict=False)) for each in rows]
    return []


def _sheet(path: Path) -> list[tuple[Any, ...]]:
    import openpyxl

    try:
        with path.open("rb") as file:
            return list(openpyxl.load_workbook(file, read_only=True).worksheets[0].iter_rows(values_only=True))
    except (BadZipFile, KeyError, SyntaxError):
        raise InputError(f"{path} is not a whole workbook. Let the kit finish, or set PRED_FORMAT=tsv.") from None


def _objects(path: Path) -> list[dict[str, Any]]:
    """From a JSON array, or JSON Lines."""
    text = read_json_lines(path, _LARGEST).lstrip("\ufeff")
    lines = [text] if text.lstrip().startswith("[") else io.StringIO(text, newline=None)
    values, torn = [], []
    for number, line in enumerate(lines, 1):
        try:
            value = json.loads(line.strip() or "[]")
            values += value if isinstance(value, list) else [value]
        except (ValueError, RecursionError):
            torn.append(number)
    if len(torn) > len(values) or not all(isinstance(value, dict) for value in values):
        raise InputError(f"{path} is not JSON with an object for each reply. Give the file as the harness wrote it.")
    for number in torn:
        logging.getLogger(__name__).warning("%s: line %d is not whole JSON, so its item has no answer.", path, number)
    return values


def _from_lmms_eval(path: Path) -> Iterator[Answer]:
    for sample in _objects(path):
        answered, reply = sample.get(harnesses.LMMS_ANSWERED), sample.get("filtered_resps")
        if not isinstance(answered, dict) or "id" not in answered or "filtered_resps" not in sample:
            raise InputError(
                f"{path} is not lmms-eval's log of samples for a uidiff task. "
                "Run it with --log_samples, and give the file with _samples_ in its name."
            )
        while isinstance(reply, list):
            reply = reply[0] if reply else None
        id, text = str(answered["id"]), reply if isinstance(reply, str) else ""
        if text == "None" and not answered.get("score"):  # the log has each reply as a string, even a null
            text = ""
        counts = sample.get("token_counts")
        first = counts[0] if isinstance(counts, list) and counts else None
        is_cut = isinstance(first, dict) and first.get("output_tokens") == harnesses.LMMS_MAX_TOKENS
        if text.lstrip().startswith(harnesses.LMMS_FAILED):
            yield Answer(id=id, error=text)
        else:
            yield Answer(id=id, prediction=text, finish_reason="length" if is_cut else None)


def _from_inspect(path: Path) -> Iterator[Answer]:
    if find_spec("inspect_ai") is None:
        raise MachineError("Reading Inspect's logs needs Inspect. In uidiff's folder, run: pip install '.[inspect]'")
    from inspect_ai.log import read_eval_log, read_eval_log_samples

    from uidiff.publish.exports.inspect_task import answer_of

    try:
        model = read_eval_log(str(path), header_only=True).eval.model
        for sample in read_eval_log_samples(str(path), all_samples_required=False):
            if sample.epoch > 1:
                raise InputError(f"{path} has several epochs, and a score takes one answer an item. Use --epochs 1.")
            yield answer_of(sample.id, sample.output, model, sample.error.message if sample.error else None)
    except (ValueError, KeyError, RuntimeError, BadZipFile):
        raise InputError(f"{path} is not a log that Inspect can read. Give the .eval file from its logs.") from None


HARNESSES: Mapping[str, Callable[[Path], Iterator[Answer]]] = {
    "inspect": _from_inspect,
    "lmms-eval": _from_lmms_eval,
    "vlmevalkit": _from_vlmevalkit,
}
