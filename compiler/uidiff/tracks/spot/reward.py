"""Scoring one answer from a truth in JSON, for harnesses and trainers that have no build at hand."""

import json

from uidiff.evaluate.answers import Answer
from uidiff.evaluate.scoring import ScoreContext, Submission
from uidiff.publish.exports.context import Grade
from uidiff.store.records import Record
from uidiff.tracks.spot.prompts import OPEN, STRUCTURED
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
    """What a `Scorer` pays for a structured answer. It never raises."""
    try:
        item, scorer = json.loads(truth), SpotScorer(EXACT)
        record = Record(item, item["edits"], {})
        return scorer.reward(
            record, scorer.score(record, [Submission.of(Answer(id="", prediction=text))], ScoreContext())
        )
    except Exception:  # one odd sample must not end hours of training
        return 0.0
