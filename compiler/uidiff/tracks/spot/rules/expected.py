"""What a right answer says of one edit, from its columns and, where they are empty or unknown, its sentence."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from uidiff.edits.rewording import changed_words
from uidiff.tracks.spot.rules.claims import Claim
from uidiff.tracks.spot.rules.mentions import Mention
from uidiff.tracks.spot.rules.outline import plain
from uidiff.tracks.spot.rules.reading import read
from uidiff.tracks.spot.rules.target import Target
from uidiff.tracks.spot.rules.tokens import Known, tokens_of
from uidiff.tracks.spot.rules.vocabulary import Sense, lexicon, stem, table, words_of
from uidiff.tracks.spot.truth import Truth

Edit = Mapping[str, Any]
OWN = "own"
"""The aspect of a property that the tables lack."""
_SWITCHES = ("case", "slant", "underline", "shadow")
_OFF = ("none", "normal")
_PLACE_IN_SENTENCE = re.compile(r".* (?:at|in|across) the (?:top|middle|bottom|centre)(?: left| right| centre)?")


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


def known_from(truth: Truth) -> Known:
    known = Known()
    for edit in truth["edits"]:
        texts = [edit.get("target_text")]
        if edit.get("property") == "text":
            texts += [edit.get("old_value"), edit.get("new_value")]
        sentence = edit.get("sentence") or ""
        if edit.get("target_kind"):  # our own sentences, whose quotes may hold quotation marks
            texts += re.findall(
                r" '(.+?)'(?= (?:at|in|across|to|that|above|below|[a-z]+ (?:at|in|across)) |\.$)", sentence
            )
        known.texts += [plain(text).strip() for text in dict.fromkeys(texts) if text and words_of(text)]
        if not _listed_aspects(edit):
            known.terms |= _own_terms(edit)
    return known


def expected_of(edit: Edit, truth: Truth, known: Known) -> Expected:
    reports = read(edit.get("sentence") or "", known).reports
    told = tuple(claim for report in reports for claim in report.claims)
    listed = _listed_aspects(edit)
    fitting = ((aspect, claim) for claim in told for aspect in claim.readings if not listed or aspect in listed)
    # Of several claims, one with a direction is the more exact.
    aspect, claim = max(fitting, key=lambda pair: pair[1].readings[pair[0]] != 0, default=("", Claim({})))
    aspect = aspect or _by_values(edit) or next(iter(listed), OWN)
    direction = claim.readings.get(aspect, 0)
    if aspect in _SWITCHES and edit.get("new_value") and (switched := _switched(edit)):
        direction = switched
    direction = direction or {"more": 1, "less": -1}.get(edit.get("direction") or "", 0)
    before, after = edit.get("old_value") or claim.before, edit.get("new_value") or claim.after
    if aspect == "align" and edit.get("new_value"):
        before, after = (_arrangement(value, edit) for value in (before, after))
    element = reports[0].element if reports else Mention()
    return Expected(_target(edit, truth, element, aspect), aspect, direction, before, after, told)


def _listed_aspects(edit: Edit) -> list[str]:
    effects = table("effects")
    if edit.get("property"):
        listed: str = effects["properties"].get(edit["property"], "")
    else:
        listed = effects["operators"].get((edit.get("operator") or "").removeprefix("mutate_"), "")
    return listed.split()


def _switched(edit: Edit) -> int:
    """1 for a style that was turned on, and -1 for one turned off."""
    old, new = (edit.get(name) in _OFF for name in ("old_value", "new_value"))
    return -1 if edit["new_value"] == "lowercase" else old - new


def _by_values(edit: Edit) -> str:
    """Tell a transform's axis, if its sentence has not."""
    if edit.get("property") != "transform":
        return ""
    shift = re.fullmatch(r"matrix\(1, 0, 0, 1, (\S+), (\S+)\)", edit.get("new_value") or "")
    return "rotation" if not shift else "y" if shift[1] == "0" else "x"


def _own_terms(edit: Edit) -> dict[str, Sense]:
    """The words of an unknown property's name and of its sentence's predicate become words for it."""
    name = f"{edit.get('property') or ''} {edit.get('operator') or ''}".replace("_", " ")
    predicate = _PLACE_IN_SENTENCE.sub("", plain(edit.get("sentence") or ""), count=1)
    said = [token.text.casefold() for token in tokens_of(predicate, Known()) if token.senses.keys() == {"word"}]
    terms = {stem(word): Sense("topic", OWN) for word in words_of(name) if (word,) not in lexicon().phrases}
    return {stem(word): Sense("state", OWN, 1) for word in said if len(word) > 3} | terms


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
    return Target(own, element.landmarks, kind, box, truth["language"], frozenset(element.relations), aspect == "align")
