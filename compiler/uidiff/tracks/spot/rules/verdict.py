"""Holds what an answer reports against the edits of its pair."""

import re

from uidiff.tracks.spot.truth import Finding, Truth

_NO_CHANGE = re.compile(r"\bno (?:\w+ ){0,2}(?:change|difference)|\bidentical\b|\bthe same\b|\bnothing\b", re.I)


def judge(truth: Truth, text: str) -> Finding:
    found = tuple(bool(edit["sentence"]) and edit["sentence"] in text for edit in truth["edits"])
    if any(found):
        return Finding(found, 0, "gives the edit's own sentence")
    if _NO_CHANGE.search(text):
        return Finding(found, 0, "reports no change")
    return Finding(found, int(bool(text.strip())), "reports something else", readable=bool(text.strip()))
