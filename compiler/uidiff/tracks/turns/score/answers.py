"""Answers that are not a run: `<id>/turn-<n>/index.html`, or `<id>/turn-<n>.html`."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.evaluate.agents.contracts import CHAINED, INDEPENDENT
from uidiff.evaluate.scoring import AnswerFiles
from uidiff.store.build import Build
from uidiff.tracks.turns.tables import PAGE

SETTINGS = "settings.json"
_TURN = re.compile(r"turn[-_ ]?0*(\d{1,4})(\.html?)?", re.IGNORECASE)


def find(build: Build, path: Path, warn: Callable[[str], None]) -> AnswerFiles:
    items = {item["id"].lower(): item for item in build.rows("items")}
    layout = f"{next(iter(items), 'ID')}/turn-1/{PAGE}"
    if not path.is_dir():
        raise InputError(f"{path} is a file. Give a folder that holds each turn's answer, as in {layout}.")
    found: dict[tuple[str, int], Path] = {}
    unknown = []
    for entry in sorted(path.glob("*/*")):
        if not (named := _TURN.fullmatch(entry.name)) or entry.is_dir() == bool(named[2]):
            continue
        item, turn = items.get(entry.parent.name.lower()), int(named[1])
        if item is None or not 1 <= turn <= item["turns"]:
            unknown.append(entry.relative_to(path))
        elif (other := found.setdefault((item["id"], turn), entry)) != entry:
            raise InputError(f"{other} and {entry} both answer turn {turn} of {item['id']}. Remove one of them.")
    if not found:
        raise InputError(f"{path} has no answer to any task of this build. Name them as in {layout}.")
    if unknown:
        warn(f"{len(unknown):,} answers in {path} belong to no turn, such as {unknown[0]}. They are not scored.")
    return AnswerFiles(found, _settings(path / SETTINGS, warn))


def _settings(path: Path, warn: Callable[[str], None]) -> dict[str, object]:
    """The mode decides what an untouched page would have been, and so `gap`."""
    example = f'{{"mode": "{INDEPENDENT}"}}'
    if not path.is_file():
        warn(f"The answers are taken to be {CHAINED}. If they are not, write {example} in {path}.")
        return {"mode": CHAINED}
    try:
        mode = json.loads(path.read_bytes())["mode"].strip().lower()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        mode = None
    if mode not in (CHAINED, INDEPENDENT):
        raise InputError(f"{path} names no mode. Write {example} in it, or the same with {CHAINED}.")
    return {"mode": mode}
