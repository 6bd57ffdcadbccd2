"""The prompts for a model and its judge, and the vocabulary of a structured answer. The templates are in the spec."""

import re
from collections.abc import Mapping
from typing import Any

from uidiff.core.errors import InputError
from uidiff.evaluate import templates
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.spec.models import Spec
from uidiff.spec.operators import EFFECTS, Form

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
_EFFECT_NAMES = {
    **dict.fromkeys(("removed", "deleted", "hidden", "missing-element"), "missing"),
    **dict.fromkeys(("swap", "reordered"), "swapped"),
    **dict.fromkeys(("truncated", "cut-off"), "clipped"),
    "duplicate": "duplicated",
    "broken": "broken-image",
    "typeface": "font-family",
    "overlapping": "overlap",
}
# What else an effect looks just like.
_ALIKE: dict[str, list[tuple[str, str | None]]] = {
    "broken-image": [("missing", None)],
    "stacking": [("overlap", None), ("clipped", None)],
    "placeholder": [("text", None)],
    "value": [("text", None)],
    "focus-ring": [("border-width", "less")],
}
_MOVES = {("across", "more"): "right", ("across", "less"): "left", ("down", "more"): "down", ("down", "less"): "up"}
_MARGINS = {"margin-left": "across", "margin-top": "down"}
OPEN, STRUCTURED, JUDGE = "open", "structured", "judge"
CONDITIONS = "conditions"
MODES = (OPEN, STRUCTURED)

AnySpec = Spec | Mapping[str, Any]
"""A loaded spec, or a manifest's."""


def property_name(word: str) -> str:
    """One name for a CSS property and for our own word, however it is spelt."""
    word = re.sub(r"[\s_]+", "-", word.strip().lower()).replace("colour", "color")
    if re.fullmatch(r"(margin|padding)(-[a-z-]+)?|(row-|column-)?gap", word):
        return "spacing"
    return _NAMES.get(word) or _ALIASES.get(word) or _EFFECT_NAMES.get(word) or word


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
    if not (effect := edit.get("effect")):
        return _by_property(edit)
    readings = [(property_name(effect), None), *_ALIKE.get(effect, ())]
    if effect == "disabled":
        readings.append(("opacity", "more" if edit.get("new_value") == "false" else "less"))
    if effect == "overlap" and (move := _MOVES.get((edit.get("form") or "", edit.get("direction") or ""))):
        readings.append(("position", move))
    return readings if edit.get("property") == "element" else readings + _by_property(edit)


def _is_move(property: str | None, form: str | None) -> bool:
    """As in the operator `position`, whatever this one is called."""
    return property == "transform" and (form, "more") in _MOVES


def _by_property(edit: Edit) -> list[tuple[str, str | None]]:
    direction, names = edit.get("direction"), names_of(edit.get("operator"), edit.get("property"))
    if names == ("position",):
        return [("position", _MOVES.get((edit.get("form") or "", direction or "")))]
    readings = [(name, direction) for name in names]
    if _is_move(edit.get("property"), edit.get("form")):
        readings.insert(0, ("position", _MOVES.get((edit["form"], direction or ""))))
    # While its neighbours stay put, an element with another margin looks just like one that has moved.
    move = _MOVES.get((_MARGINS.get(edit.get("property") or "", ""), direction or ""))
    if move and not edit.get("moved_width"):
        readings.append(("position", move))
    return readings


def prompt_text(spec: AnySpec, mode: str, item: Mapping[str, Any], template: str | None = None) -> str:
    """The text that follows the two images. Of the item, only the images' size is read."""
    template = template_of(spec, known_mode(mode)) if template is None else template
    text = templates.render(mode, template, width=item["width"], height=item["height"], properties=_properties(spec))
    return "\n".join(filter(None, [text, conditions(spec, mode)]))


def conditions(spec: AnySpec, reader: str) -> str:
    """What is ignored and what is required, for a mode or the judge. It follows any prompt, the user's own too."""
    ignore = [name for name, value in _as_mapping(_part(spec, "ignore")).items() if value]
    if not (ignore or _needs_all(spec)):
        return ""
    variables = {"reader": reader, "ignore": ignore, "require_all": _needs_all(spec), "properties": _properties(spec)}
    return templates.render(CONDITIONS, template_of(spec, CONDITIONS), **variables)


def default_mode(spec: AnySpec) -> str:
    return str(_as_mapping(_part(spec, "scoring")).get("mode", OPEN))


def _needs_all(spec: AnySpec) -> bool:
    return _as_mapping(_part(spec, "scoring")).get("require") == "all"


def known_mode(mode: str) -> str:
    if mode not in MODES:
        raise InputError(f"There is no mode {quoted(mode)}; {suggest(mode, MODES)}")
    return mode


def template_of(spec: AnySpec, name: str) -> str:
    return str(_part(spec, "prompts").get(name, shipped_prompts()[name]))


def shipped_prompts() -> Mapping[str, str]:
    return templates.shipped_prompts("diffspot")


def _properties(spec: AnySpec) -> dict[str, str]:
    """Ours, and those of the spec's own operators. The list is the same for every item.

    Where every change is required it has only those that occur, since a look-alike's name would cost the whole pair.
    """
    listed = {name for names in _part(spec, "operators").values() for name in names}
    properties = {} if _needs_all(spec) else dict(PROPERTIES)
    for name, operator in _part(spec, "define").items():
        if _needs_all(spec) and name not in listed:
            continue
        shared = _as_mapping(operator)
        state = (shared.get("capture") or _as_mapping(_part(spec, "capture"))).get("state")
        for form_name, own in (shared.get("forms") or {"main": {}}).items():
            form = {**shared, **{key: value for key, value in own.items() if value is not None}}
            model = Form.model_construct(**form)
            tiers = own.get("tiers") or shared.get("tiers")
            if _needs_all(spec) and tiers and tiers.keys().isdisjoint(_part(spec, "tiers")):
                continue
            if effect := model.effect_name(state):
                properties.setdefault(property_name(effect), "null" + f"; {EFFECTS.get(effect)}" * (effect in EFFECTS))
            elif model.css:
                properties.setdefault(property_name(model.property_name()), "null")
            elif _is_move(form.get("property"), form_name):
                properties.setdefault("position", PROPERTIES["position"])
            else:
                (own_name, *_) = names_of(name, "text" if form.get("text") else form.get("property"))
                properties.setdefault(own_name, _directions(form))
    return {name: words for name, words in PROPERTIES.items() if name in properties} | {
        name: words for name, words in properties.items() if name not in PROPERTIES
    }


def _as_mapping(part: Any) -> Mapping[str, Any]:
    return part if isinstance(part, Mapping) else dict(part.model_dump())


def _directions(form: Mapping[str, Any]) -> str:
    if form.get("swap"):
        return "null"
    if form.get("shade") or form.get("offset") == "lightness":
        return "darker or lighter"
    says = form.get("says") or {}  # without its wording, nobody could tell which way "more" turns a rotation
    return " or ".join(
        f"{way} (it {says[way]})" if says.get(way) and "{" not in says[way] else way for way in ("more", "less")
    )


def _part(spec: AnySpec, name: str) -> Mapping[str, Any]:
    return (spec.get(name) if isinstance(spec, Mapping) else getattr(spec, name)) or {}
