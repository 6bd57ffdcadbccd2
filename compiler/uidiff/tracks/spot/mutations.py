"""DiffSpot's record of a change, as a row of `edits`. What is uncertain stays null, which judges take as unknown."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from uidiff.pixels.difference import Box
from uidiff.publish.imports.parquet import BadRow
from uidiff.tracks.spot.diffspot import is_shade
from uidiff.tracks.spot.vocabulary import PROPERTIES, direction_name, names_of, property_name

_QUOTED = re.compile(r"(?P<kind>.*?)\s*(?<!\w)['\"“‘](?P<text>.+)['\"”’](?!\w)", re.DOTALL)
_MOVES = {"right": ("across", "more"), "left": ("across", "less"), "down": ("down", "more"), "up": ("down", "less")}


def mutations_of(cell: object) -> list[dict[str, Any]]:
    """From a list of JSON strings, or from one string that holds the list."""
    try:
        listed = json.loads(cell or "[]") if isinstance(cell, str) else cell or []
        mutations = [json.loads(each) if isinstance(each, str) else each for each in listed]  # type: ignore[union-attr]
    except (ValueError, TypeError, RecursionError):
        raise BadRow("mutation_dicts_json is not a list of JSON objects. Mend the row") from None
    if not all(isinstance(each, dict) and isinstance(each.get("type"), str) and each["type"] for each in mutations):
        raise BadRow("a record in mutation_dicts_json has no `type`. Mend the row")
    return mutations


def box_within(values: object, width: int, height: int) -> Box | None:
    """The part of x, y, width and height that lies in the image. -1 stands for no box."""
    if not isinstance(values, Sequence) or len(values) != 4:
        return None
    if not all(isinstance(each, int | float) and math.isfinite(each) for each in values) or min(values[2:]) <= 0:
        return None
    x, y, across, down = values
    left, top = max(0, math.floor(x)), max(0, math.floor(y))
    right, bottom = min(width, math.ceil(x + across)), min(height, math.ceil(y + down))
    return Box(left, top, right - left, bottom - top) if left < right and top < bottom else None


def edit_of(mutation: Mapping[str, Any], box: Box | None, width: int, height: int, sentence: str) -> dict[str, Any]:
    operator, element = mutation["type"], _text(mutation.get("element"))
    property = _property(operator, _text(mutation.get("property")))
    quoted = _QUOTED.match(element or "")
    edit = {"operator": operator, "property": property, "sentence": _text(mutation.get("template")) or sentence}
    edit |= {name: _text(mutation.get(name)) for name in ("old_value", "new_value")}
    edit |= (
        {"target_kind": quoted["kind"] or None, "target_text": quoted["text"]} if quoted else {"target_kind": element}
    )
    edit |= _direction(names_of(operator, property)[0], (_text(mutation.get("direction")) or "").strip().lower())
    return edit | ({**box._asdict(), "target_region": _region(box, width, height)} if box else {})


def _text(value: object) -> str | None:
    return None if value is None or value == "" else str(value).encode(errors="replace").decode()


def _property(operator: str, named: str | None) -> str | None:
    """Only a name that an answer could give. Without one, a judge goes by the operator."""
    if operator == "text":
        return "text"
    is_ours = names_of(operator, None)[0] in PROPERTIES
    if named is None or not is_ours or property_name(named) in PROPERTIES or named == "transform":
        return named
    return None


def _direction(name: str, word: str) -> dict[str, str | None]:
    if name == "position":
        form, direction = _MOVES.get(word, (None, None))
        return {"form": form, "direction": direction}
    # "Increase" does not say whether a colour went darker.
    is_clear = word in ("darker", "lighter") if is_shade(name) else not PROPERTIES.get(name, "").startswith("null")
    return {"direction": direction_name(word) if is_clear and direction_name(word) in ("more", "less") else None}


def _region(box: Box, width: int, height: int) -> str:
    row = ("top", "middle", "bottom")[int(3 * (box.y + box.height / 2) / height)]
    column = ("left", "centre", "right")[int(3 * (box.x + box.width / 2) / width)]
    return f"{row} {column}"
