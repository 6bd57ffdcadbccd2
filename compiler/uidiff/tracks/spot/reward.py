"""Scoring one answer from a truth in JSON, for harnesses and trainers that have no build at hand."""

import json

from uidiff.evaluate.answers import Answer
from uidiff.evaluate.scoring import ScoreContext, Submission
from uidiff.publish.exports.context import Grade
from uidiff.store.records import Record
from uidiff.tracks.spot.prompts import OPEN, STRUCTURED
from uidiff.tracks.spot.score import structured
from uidiff.tracks.spot.score.scorer import EXACT, RULES, SpotScorer

JUDGES = {OPEN: RULES, STRUCTURED: EXACT}


def grade(truth: str, answer: Answer, mode: str) -> Grade:
    """By the very path that `uidiff score` takes."""
    item = json.loads(truth)
    (verdict,) = SpotScorer(JUDGES[mode]).score(
        Record(item, item["edits"], {}), [Submission.of(answer)], ScoreContext()
    )
    return Grade(verdict.score, "recall" if item["edits"] else "specificity", verdict.reason, verdict.failure)


def reward(truth: str, text: str) -> float:
    """The share of the changes that a structured answer finds, or 0 if it claims anything more.

    The score forgives one spare claim. A policy would learn to spend it on a guess, so the reward does not.
    """
    try:
        answer = Answer(id="", prediction=text)
        pair = json.loads(truth)
        finding = structured.judge(pair, answer.text)
        # An imported edit may have no box, and then any box would do.
        found = [hit and bool(edit.get("width")) for hit, edit in zip(finding.found, pair["edits"], strict=True)]
    except Exception:  # one odd sample must not end hours of training
        return 0.0
    if answer.failure or not finding.right or finding.invented:
        return 0.0
    return sum(found) / len(found) if found else 1.0
