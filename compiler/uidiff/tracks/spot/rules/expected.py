"""What a right answer says of one edit, from its columns and, where they are empty or unknown, its sentence."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from uidiff.edits.rewording import changed_words
from uidiff.tracks.spot.rules.claims import OWN, Claim, aspects_of, sign
from uidiff.tracks.spot.rules.reading import read
from uidiff.tracks.spot.rules.reports import Mention
from uidiff.tracks.spot.rules.target import Target
from uidiff.tracks.spot.rules.tokens import Known, outline, plain, tokens_of
from uidiff.tracks.spot.rules.vocabulary import family_of, signed, stem, table, words_of
from uidiff.tracks.spot.truth import Truth

Edit = Mapping[str, Any]
_SWITCHES = ("case", "slant", "underline", "strike", "shadow")
_MEASURED = ("weight", "font_size", "tracking", "leading", "word_gap", "opacity", "corners", "border_width")
_MATRIX = re.compile(r"matrix\((\S+), 0, 0, \S+, (\S+), \S+\)")
_OFF = ("none", "normal")
_SHIFT_TAIL = ", and other content has moved as a result"
_OUR_SENTENCE = re.compile(
    r"The (?:text of the )?"
    r"(?P<subject>(?:[a-z ]+?|.*?['\"](?: [a-z]+)?) (?:at|in|across) the (?:top|middle|bottom|centre)"
    r"(?: left| right| centre)?(?: \((?:the \w+ of|\d+ by) [^()]*\))?) (?P<predicate>.+)\.",
    re.S,
)


@dataclass(frozen=True)
class Expected:
    target: Target
    aspect: str
    direction: int
    before: str
    after: str
    """The values: styles by the word lists' names for them, and anything else as the edit gives it."""
    told: tuple[Claim, ...]
    """What the edit's own sentence claims, none of which can be invented."""
    wording: str
    """How its sentence ends, if a spec put that in words which the lists do not tie to its property."""
    effect: str = ""
    """What a person sees, if effects.yaml lists it."""
    looks: Mapping[str, dict[str, int]] = field(default_factory=dict)
    """The signed aspects that the effect `is`, that `counts` for it, and that are `beside` it."""
    alias: Target | None = None
    """The element that it swapped places with, or itself by its label or alt text."""
    moves: bool = False
    """Whether other content moved."""
    moves_edge: bool = False
    """Whether it did so at the bottom of the screen, where things then come and go."""


def prepared(truth: Truth) -> Truth:
    """Each sentence tells only the cause, and a field with other words is a text like any other."""
    edits = [edit | {"sentence": (edit.get("sentence") or "").replace(_SHIFT_TAIL, "")} for edit in truth["edits"]]
    for edit in edits:
        if edit.get("effect") in ("placeholder", "value") and edit.get("new_value"):
            edit |= {"effect": None, "property": "text"}
        elif edit.get("effect") not in table("effects")["effects"]:
            edit["effect"] = None
    return {**truth, "edits": edits}


def known_from(truth: Truth) -> Known:
    effects = {edit["effect"] for edit in truth["edits"] if edit["effect"]}
    effects |= {"shift" for edit in truth["edits"] if edit.get("moved_width")}
    known = Known(effects=tuple(sorted(effects)))
    for edit in truth["edits"]:
        texts = [edit.get("target_text"), edit.get("other_text")]
        if edit.get("property") == "text":
            texts += [edit.get("old_value"), edit.get("new_value")]
        if edit.get("target_kind"):  # our own sentences, whose quotes may hold quotation marks
            texts += re.findall(
                r" ['\"](.+?)['\"](?= (?:at|in|across|to|that|above|below|[a-z]+ (?:at|in|across)) |\.$)",
                edit.get("sentence") or "",
            )
        known.texts += [plain(text).strip() for text in dict.fromkeys(texts) if text and words_of(text)]
    for edit in truth["edits"]:
        if wording := _own_wording(edit, known.texts):
            known.wordings.append(wording)
        if wording or not (edit["effect"] or _listed_aspects(edit)):
            name = f"{edit.get('property') or ''} {edit.get('operator') or ''}".replace("_", " ")
            tokens = tokens_of(f"{name} {wording}", Known(known.texts))
            known.terms |= {stem(token.text) for token in tokens if token.has("word") and len(token.text) > 3}
    return known


def expected_of(edit: Edit, truth: Truth, known: Known) -> Expected:
    sentence = edit.get("sentence") or ""
    ours = _OUR_SENTENCE.fullmatch(sentence)
    reports = read(f"The {ours['subject']} has changed." if ours else sentence, Known(known.texts, known.terms)).reports
    wording = _own_wording(edit, known.texts)
    told = [claim for report in reports for claim in report.claims]
    if ours:
        is_of_text = sentence.startswith(("The text of the ", 'The text "')) and ours["predicate"].startswith("is ")
        told = _told(ours["predicate"], Known(known.texts), "button's text" if is_of_text else "button")
        told += _told(wording, Known(known.texts, known.terms)) if wording else []
    listed = _listed_aspects(edit)
    fitting = [
        (aspect, claim) for claim in told for aspect in claim.readings if aspect in listed or not (listed or ours)
    ]
    # Of several claims, one with a direction is the more exact.
    aspect, claim = max(fitting, key=lambda pair: pair[1].readings[pair[0]] != 0, default=("", Claim({})))
    aspect = aspect or (
        listed[0] if listed and edit.get("property") != "transform" else next(iter(_by_values(edit)), OWN)
    )
    before, after = edit.get("old_value") or claim.before, edit.get("new_value") or claim.after
    if aspect == "align" and edit.get("new_value"):
        before, after = (_arrangement(value, edit) for value in (before, after))
    target = _target(edit, truth, reports[0].element if reports else Mention(), aspect)
    expected = Expected(target, aspect, _direction(edit, aspect, claim), before, after, tuple(told), wording)
    moved_to = (edit.get("moved_y") or 0) + (edit.get("moved_height") or 0)
    return replace(_with_effect(expected, edit), moves_edge=moved_to > 0.9 * (truth["height"] or 0))


def _with_effect(expected: Expected, edit: Edit) -> Expected:
    target, other = expected.target, edit.get("other_text")
    if effect := edit["effect"] or "":
        target = replace(target, family="arrangement" if effect in ("swapped", "duplicated") else "place")
        if not table("effects")["effects"][effect].get("by_property"):
            expected = replace(expected, aspect=effect, told=expected.told if expected.wording else ())
    alias = replace(target, texts=[plain(other)], landmarks={}) if other else None
    moves = bool(edit.get("moved_width"))
    return replace(expected, target=target, effect=effect, looks=_looks(edit), alias=alias, moves=moves)


def _looks(edit: Edit) -> dict[str, dict[str, int]]:
    listed, turn = table("effects")["effects"].get(edit["effect"], {}), -1 if edit.get("new_value") == "false" else 1
    return {
        role: {aspect: turn * way for aspect, way in signed(listed.get(role, "")).items()}
        for role in ("is", "counts", "beside")
    }


def _told(predicate: str, known: Known, subject: str = "button") -> list[Claim]:
    return [claim for report in read(f"The {subject} now {predicate}", known).reports for claim in report.claims]


def _own_wording(edit: Edit, texts: list[str]) -> str:
    """Empty if the sentence plainly claims a change of the edit's property, and no more."""
    if not (ours := _OUR_SENTENCE.fullmatch(edit.get("sentence") or "")):
        return ""
    known = Known(texts, effects=(edit["effect"],) if edit["effect"] else ())
    claims = [claim for report in read(ours[0], known).reports for claim in report.claims]
    if any(aspect in claim.readings for claim in claims for aspect in _looks(edit)["is"]):
        return ""
    listed = list(_by_values(edit)) or table("effects")["properties"].get(edit.get("property"), "").split()

    def is_plain(claim: Claim) -> bool:
        aspect = next((each for each in claim.readings if each in listed), "")
        is_exact = claim.before or claim.after or not claim.inferred
        return bool(aspect and is_exact) and claim.readings[aspect] * _direction(edit, aspect, claim) >= 0

    if (claims and all(map(is_plain, claims))) or ours["predicate"].startswith("has lost the text "):
        return ""
    return " ".join(line.text for line in outline(ours["predicate"] + ".")).removesuffix(".")


def _direction(edit: Edit, aspect: str, claim: Claim) -> int:
    """By the values if they tell, since a spec's tables may run either way and its sentences may say anything."""
    old, new = (edit.get(name) or "" for name in ("old_value", "new_value"))
    if aspect in _SWITCHES and new and (switched := -1 if new == "lowercase" else (old in _OFF) - (new in _OFF)):
        return switched
    numbers = [re.fullmatch(r"(-?[\d.]+)(?:px)?", value) for value in (old, new)]
    if aspect in _MEASURED and numbers[0] and numbers[1]:
        return sign(float(numbers[1][1]) - float(numbers[0][1]))
    colours = [re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", value) for value in (old, new)]
    if not edit.get("direction") and edit.get("mechanism") == "css" and colours[0] and colours[1]:
        return sign(sum(map(int, colours[0].groups())) - sum(map(int, colours[1].groups())))
    column = {"more": 1, "less": -1}.get(edit.get("direction") or "", 0) * _by_values(edit).get(aspect, 1)
    said = claim.readings.get(aspect, 0)
    return (column or said) if claim.inferred and aspect == "shadow" else (said or column)


def _listed_aspects(edit: Edit) -> list[str]:
    effects = table("effects")
    if aspects := _by_values(edit):
        return list(aspects)
    if not (name := edit.get("property")):
        return str(effects["operators"].get((edit.get("operator") or "").removeprefix("mutate_"), "")).split()
    if name in effects["properties"]:
        return str(effects["properties"][name]).split()
    # "outline-width" is read as an answer would be.
    topics = (topic for token in tokens_of(name, Known()) for topic in (token.name("topic") or "").split())
    return list(aspects_of("change", frozenset(topics)))


def _by_values(edit: Edit) -> dict[str, int]:
    """The aspect of a property such as `filter`, which may do many things."""
    values = f"{edit.get('old_value')} {edit.get('new_value')}"
    if edit.get("property") == "background-image" and edit.get("form") == "direction":
        return {"flow": 0}
    if edit.get("property") == "transform" and (matrix := _MATRIX.fullmatch(edit.get("new_value") or "")):
        return {"size" if matrix[1] != "1" else "y" if matrix[2] == "0" else "x": 1}
    found = (aspect for name, aspect in table("effects")["values"].items() if name in values)
    return signed(next(found, "")) if edit.get("property") != "text" else {}


def _arrangement(keyword: str, edit: Edit) -> str:
    name: str = table("effects")["keywords"].get(keyword, "")
    start, end = ("right", "left") if edit.get("form") == "right_to_left" else ("left", "right")
    return {"start": start, "end": end}.get(name, name)


def _target(edit: Edit, truth: Truth, element: Mention, aspect: str) -> Target:
    texts = [edit.get("target_text"), *element.names]
    if edit.get("property") == "text":
        old, new = edit.get("old_value") or "", edit.get("new_value") or ""
        parts = changed_words(old, new)
        texts = [*(text for text in texts if text not in parts), old, new]
    box = None
    if all(edit.get(name) is not None for name in ("x", "y", "width", "height")) and truth["width"] and truth["height"]:
        left, top = edit["x"] / truth["width"], edit["y"] / truth["height"]
        box = (left, top, left + edit["width"] / truth["width"], top + edit["height"] / truth["height"])
    kind = edit.get("target_kind") or next((each for each in reversed(element.kinds) if each != "text"), None)
    own = [plain(text) for text in dict.fromkeys(texts) if text]
    family = "arrangement" if aspect == "align" else family_of(aspect)
    return Target(own, element.landmarks, kind, box, truth["language"], family)
