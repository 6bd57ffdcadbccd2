"""The words of a structured answer: properties, named by how they look, and directions."""

import re
from collections.abc import Mapping
from typing import Any

Edit = Mapping[str, Any]

PROPERTIES = {
    "font-weight": "more (bolder) or less",
    "font-size": "more (larger) or less",
    "letter-spacing": "more or less",
    "line-height": "more or less",
    "text": "null; the wording itself differs",
    "text-color": "darker or lighter",
    "background-color": "darker or lighter",
    "gradient": "darker or lighter",
    "opacity": "more (more solid) or less (more faded)",
    "position": "left, right, up or down",
    "spacing": "more or less margin or padding",
    "justify": "null; the items of a row are distributed in another way",
    "border-width": "more (thicker) or less",
    "border-color": "darker or lighter",
    "border-style": "null",
    "border-radius": "more (rounder) or less",
}
"""Each with the directions that it takes, as the prompt tells them."""

_NAMES = {"color": "text-color", "background-image": "gradient", "justify-content": "justify"}
_ALIASES = {"font-color": "text-color", "background": "background-color", "rounded": "border-radius"}
# For edits that name only their operator, as imported ones may.
_BY_OPERATOR = {"color": ("text-color", "background-color"), "border": ("border-width", "border-color", "border-style")}
_DIRECTIONS = {
    **dict.fromkeys(("increase", "increased", "larger", "bigger", "bolder", "thicker", "wider", "rounder"), "more"),
    **dict.fromkeys(("decrease", "decreased", "smaller", "thinner", "narrower", "sharper"), "less"),
    "darker": "more",
    "lighter": "less",
}
_MOVES = {("across", "more"): "right", ("across", "less"): "left", ("down", "more"): "down", ("down", "less"): "up"}
_MARGINS = {"margin-left": "across", "margin-top": "down"}


def property_name(word: str) -> str:
    """One name for a CSS property and for our own word, however it is spelt."""
    word = re.sub(r"[\s_]+", "-", word.strip().lower()).replace("colour", "color")
    if re.fullmatch(r"(margin|padding)(-[a-z-]+)?|(row-|column-)?gap", word):
        return "spacing"
    return _NAMES.get(word) or _ALIASES.get(word) or word


def direction_name(word: str) -> str:
    word = word.strip().lower()
    return _DIRECTIONS.get(word, word)


def names_of(operator: str | None, property: str | None) -> tuple[str, ...]:
    if operator == "position":
        return ("position",)
    if property:
        return (property_name(property),)
    return _BY_OPERATOR.get(operator or "") or (property_name(operator or "unknown"),)


def right_readings(edit: Edit) -> list[tuple[str, str | None]]:
    """Each property and direction that describes an edit, the best first. With no direction, any will do."""
    direction, names = edit.get("direction"), names_of(edit.get("operator"), edit.get("property"))
    if names == ("position",):
        return [("position", _MOVES.get((edit.get("form") or "", direction or "")))]
    readings = [(name, direction) for name in names]
    # While its neighbours stay put, an element with another margin looks just like one that has moved.
    if move := _MOVES.get((_MARGINS.get(edit.get("property") or "", ""), direction or "")):
        readings.append(("position", move))
    return readings
