"""DiffSpot's record of a change, as a row of `edits` like a compiled one. What is uncertain stays null."""

import json
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from uidiff.edits.describe import opening
from uidiff.edits.rewording import changed_words
from uidiff.edits.values import colour, format_number, quantity
from uidiff.pixels.difference import Box
from uidiff.pixels.image import to_lab
from uidiff.publish.imports.sets import BadRow
from uidiff.spec.expr.conditions import NUMBER
from uidiff.spec.operators import Form, Wording
from uidiff.tracks.spot.formats.diffspot import is_shade
from uidiff.tracks.spot.prompts import PROPERTIES, names_of
from uidiff.tracks.spot.spec import SpotSpec

_KINDS = {
    noun: kind
    for kind, nouns in {
        "box": "box area section container card panel div block form article sidebar table element",
        "bar": "bar navigation nav header footer banner",
        "group": "group list row menu",
        "text": "text label span line item cell caption",
        "heading": "heading title headline subheading h1 h2 h3 h4 h5 h6",
        "picture": "picture image img photo logo video",
        "field": "field input textarea dropdown select",
        "icon": "icon svg",
        "shape": "shape divider separator",
        **{kind: kind for kind in ("paragraph", "link", "button", "badge", "checkbox", "tile")},
    }.items()
    for noun in nouns.split()
}
_EXPORTED = re.compile(rf"({'|'.join(set(_KINDS.values()))}|element)(?: '(.+)')?", re.DOTALL)
_NEAR = "in|inside|within|under|below|above|near|next to|beside|after|before|following|at|on"
# Page text may hold quotation marks, so a quote ends only where the wording around it resumes.
_QUOTE = re.compile(
    rf"""(?<!\S)["“'‘](.+?)["”'’](?=$|,? (?:{_NEAR})\b|,? \(| (?:\w+ )?(?:{"|".join(_KINDS)})\b)""", re.S
)
_MOVES = {"right": ("across", 1), "left": ("across", -1), "down": ("down", 1), "up": ("down", -1)}
_SIDES = {"top": "t", "right": "r", "bottom": "b", "left": "l", "inline": "x horizontal", "block": "y vertical"}
_MORE = "more|increas|larger|bigger|bolder|heavier|thicker|wider|looser|rounder|rounded|darker|opaque|greater|taller"
_LESS = "decreas|reduc|smaller|thinner|lighter|narrower|tighter|sharper|squar|transparent|fade|faint|shorter|compact"


def mutations_of(cell: object) -> list[dict[str, Any]]:
    """From a list of JSON strings, or from one string that holds the list."""
    try:
        listed = json.loads(cell or "[]") if isinstance(cell, str) else cell or []
        mutations = [json.loads(each) if isinstance(each, str) else each for each in listed]  # type: ignore[union-attr]
    except (ValueError, TypeError, RecursionError):
        raise BadRow("mutation_dicts_json is not a list of JSON objects. Fix the row") from None
    if not all(isinstance(each, dict) and isinstance(each.get("type"), str) and each["type"] for each in mutations):
        raise BadRow("a record in mutation_dicts_json has no `type`. Fix the row")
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


def is_exported(mutation: Mapping[str, Any]) -> bool:
    """Whether uidiff wrote it. Its box is then the element's, and its property, values and sentence stand."""
    return bool(_EXPORTED.fullmatch(_text(mutation, "element")))


def edit_of(mutation: Mapping[str, Any], box: Box | None, size: tuple[int, int], spec: SpotSpec) -> dict[str, Any]:
    """`spec` gives the operators' tables and wording. The sentence is empty if the record has too little for one."""
    operator, exported = mutation["type"], _EXPORTED.fullmatch(_text(mutation, "element"))
    element, named, said, old, new, template = (
        _text(mutation, key) for key in ("element", "property", "direction", "old_value", "new_value", "template")
    )
    kind, text, setting = (*exported.groups(), "") if exported else _element(element)
    forms = spec.define[operator].resolved_forms() if operator in spec.define else {}
    property = named if exported or not forms else _property(operator, forms, f"{named} {new}".lower())
    name = names_of(operator, property)[0]
    # The template repeats the direction, but its page text may hold any word.
    told = f"{said} {re.sub(re.escape(element), '', template, flags=re.IGNORECASE)}".lower()
    form = next((key for key, each in forms.items() if each.property == property), None)
    sign, predicate = 0, ""
    if operator == "text":
        property, form, text = "text", None, text or old
        lost, gained = changed_words(old, new)
        predicate = f"has '{gained}' in place of '{lost}'" if gained else f"has lost the text '{lost}'"
        predicate = predicate if lost else ""
    elif name == "position":
        way = re.search(rf"\b({'|'.join(_MOVES)})(?:wards?)?\b", told)
        form, sign = _MOVES[way[1]] if way else (None, 0)
        if way and not exported and (amount := re.search(rf"({NUMBER}) ?px", told)):
            old, new = "none", (forms[str(form)].read or "").format(format_number(sign * abs(float(amount[1]))))
    elif operator == "gradient" and re.search("direction|angle", named):
        form, (was, now) = "direction", (_heading(each) for each in (old, new))
        if was and now:
            old, new = (f"linear-gradient(to {each})" for each in (was, now))
            predicate = f"has a gradient that runs to the {now}, where it ran to the {was}"
    else:
        if not exported:
            old, new = (_value(each, property, spec) for each in (old, new))
        if not PROPERTIES.get(name, "").startswith("null"):
            sign = _direction(is_shade(name), said.lower(), old, new, told)
        if name == "justify" and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in element):
            form = "right_to_left"

    edit = {"operator": operator, "property": property, "form": form, "old_value": old, "new_value": new}
    edit |= {"direction": {1: "more", -1: "less"}.get(sign), "target_kind": kind, "target_text": text}
    edit |= {"target_region": box and _region(box, *size), "sentence": template}
    if forms and property and element and not exported and name != "text":
        predicate = predicate or _predicate(forms.get(form or "", Form()).says, property, sign, old, new)
    if predicate and element and not exported:
        place = f" at the {edit['target_region']}".replace("at the middle centre", "in the centre") if box else ""
        subject = opening(forms.get(form or "", Form()).says, _subject(kind or "element", text, setting))
        edit["sentence"] = f"{subject}{place} {predicate}."
    return {key: value or None for key, value in edit.items()} | (box._asdict() if box else {})


def _text(mutation: Mapping[str, Any], key: str) -> str:
    return "" if mutation.get(key) is None else str(mutation[key]).encode(errors="replace").decode()


def _element(words: str) -> tuple[str | None, str, str]:
    """Its kind, its own text and its setting, from `the text "X" in the "Y" section` and the like."""
    quote = _QUOTE.search(words := words.strip())
    masked = words[: quote.start()] + "_" * len(quote[0]) + words[quote.end() :] if quote else words
    near = re.search(rf",? \(?({_NEAR}) ", masked)
    end = near.start() if near else len(words)
    nouns = [word for word in re.finditer(r"[a-z][a-z\d]+", masked[:end]) if word[0] in _KINDS]
    if quote and quote.start() < end:
        text = re.sub(r"\s*(\.\.\.|…)$", "", quote[1])
    else:  # as in "the Solutions button"
        text = words[: nouns[-1].start() if nouns else 0].partition(" ")[2].strip()
        text = "" if text.islower() else text
    # "The area with the X link" is an area, and "the navigation link" a link.
    head = [word for word in nouns if not re.search(r" (with|containing|of) ", masked[: word.start()])]
    return _KINDS[head[-1][0]] if head else None, text, words[end:].strip(", ")


def _subject(kind: str, text: str | None, setting: str) -> str:
    """The setting is named only for an element with no text, since a judge may take its words for the element's."""
    kind = "image" if kind == "picture" else kind
    if not text:
        return (kind + " " + _QUOTE.sub(r'"\1"', setting)).strip()
    if kind in ("box", "bar", "group"):
        return f'{kind} that holds "{text}"'
    return f'text "{text}"' if kind == "text" else f'"{text}" {kind}'


def _property(operator: str, forms: Mapping[str, Form], words: str) -> str | None:
    """The CSS property, from DiffSpot's name for it and then from the new value."""
    if len(properties := {form.property for form in forms.values()}) == 1:
        return properties.pop()
    if operator == "spacing":
        if not (found := re.search(r"(margin|padding|gap|space)|\b([mp])([trblxy]?)-\d", words)):
            return None
        base, said = found[1] or {"m": "margin", "p": "padding"}[found[2]], {*re.split(r"\W", words), found[3]}
        side = next((side for side, others in _SIDES.items() if said & {side, *others.split()}), "")
        if base in ("gap", "space"):
            return {"inline": "column-gap", "block": "row-gap"}.get(side, "gap")
        return f"{base}-{side}".rstrip("-")
    if operator == "border":
        signs = {"border-color": r"colou?r|shade|-\d\d+\b", "border-style": "style|solid|dashed|dotted|double"}
        signs["border-width"] = r"width|thick|\d"
    else:
        signs = {"background-color": r"background|\bbg\b", "border-color": "border", "color": r"text|font|^colou?r "}
    return next((name for name, sign in signs.items() if re.search(sign, words)), None)


def _value(value: str, property: str | None, spec: SpotSpec) -> str:
    """CSS for a Tailwind class or its ending, such as `text-sm` or `gray-400`."""
    tables = {"border-radius": "radius", "justify-content": "justify"}
    name = "palette" if is_shade(names_of(None, property)[0]) else tables.get(property or "")
    table = spec.tables.get(name or (property or "").replace("-", "_"), {})
    parts = value.strip().split("-")
    if property == "opacity" and (share := re.fullmatch(r"(?:opacity-)?(\d+)(?:%|(?<=\d\d))", value)):
        return format_number(int(share[1]) / 100)
    if re.fullmatch(r"(border|rounded)(-[trblxy]{1,2})?", value):
        parts = ["DEFAULT"]
    known = {**table, "white": "white", "black": "black"} | ({"full": "9999px"} if name == "radius" else {})
    endings = ("-".join(parts[at:]) for at in range(len(parts)))
    value = next((known[ending] for ending in endings if ending in known), value)
    if (shade := colour(value)) and shade.alpha == 1:
        return "rgb({}, {}, {})".format(*shade.rgb)
    if step := re.fullmatch(r"(-?)(?:[mp][trblxy]?|(?:gap|space)(?:-[xy])?)-(\d+(?:\.\d+)?)", value):
        return f"{step[1]}{format_number(4 * float(step[2]))}px"
    return f"{format_number(16 * size.number)}px" if (size := quantity(value)) and size.unit == "rem" else value


def _heading(value: str) -> str:
    """From `bottom-left` or `bg-gradient-to-bl`."""
    words = re.split(r"\W+", value.lower())
    letters = words[-1] if len(words[-1]) <= 2 else ""
    return " ".join(side for side in ("top", "bottom", "left", "right") if side in words or side[0] in letters)


def _direction(is_colour: bool, said: str, old: str, new: str, told: str) -> int:
    """1 for more or darker, by the record's word for it, else by its values, else by its sentence."""
    if is_colour:  # "increase" does not say whether a colour went darker
        shades = [shade.rgb for shade in map(colour, (old, new)) if shade]
        step = float(to_lab(shades)[0][0] - to_lab(shades)[1][0]) if len(shades) == 2 else 0
        by_words = [("darker" in words) - ("lighter" in words) for words in (said, told)]
    else:
        was, now = quantity(old), quantity(new)
        step = now.number - was.number if was and now and (was.unit == now.unit or not was.number * now.number) else 0
        by_words = [_sign_of(words) for words in (said, told)]
    return by_words[0] or (step > 0) - (step < 0) or by_words[1]


def _sign_of(words: str) -> int:
    words = re.split(r"\(| from ", words)[0]  # values follow, such as `rounded-lg`
    is_less = bool(re.search(rf"\b({_LESS})", words))
    if re.search(r"\bless\b", words):
        return 1 if is_less else -1
    return -1 if is_less else int(bool(re.search(rf"\b({_MORE})", words)))


def _predicate(says: Wording | None, property: str, sign: int, old: str, new: str) -> str:
    if says and "{new}" in says.more and old and new:
        old, new = (says.steps.get(each.rpartition("-")[2], each) for each in (old, new))
        return says.more.format(old=old, new=new)
    base, _, side = property.partition("-")
    if not sign:
        return f"has its {property.replace('-', ' ').replace('background image', 'gradient')} changed"
    if says:
        return says.more if sign > 0 else says.less or says.more
    if is_shade(names_of(None, property)[0]):
        return f"has a {'darker' if sign > 0 else 'lighter'} border"
    where = {"top": "above it", "bottom": "below it", "left": "on its left", "right": "on its right"}.get(side)
    space = "space between its items" if "gap" in property else f"space {where}" if where else base
    return f"has {'more' if sign > 0 else 'less'} {space}"


def _region(box: Box, width: int, height: int) -> str:
    row = ("top", "middle", "bottom")[int(3 * (box.y + box.height / 2) / height)]
    column = ("left", "centre", "right")[int(3 * (box.x + box.width / 2) / width)]
    return f"{row} {column}"
