"""Scores a reply with `rules`, `exact` or a model as judge."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.evaluate.judges import JudgeFailed, ModelJudge
from uidiff.evaluate.scoring import JudgeConfig, ReplyScorer, ScoreContext
from uidiff.evaluate.templates import render
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.models.chat import user_message
from uidiff.models.replies import json_objects
from uidiff.store.build import Build
from uidiff.store.records import Record, records
from uidiff.tracks.spot.prompts import JUDGE, STRUCTURED, conditions, template_of
from uidiff.tracks.spot.score import structured
from uidiff.tracks.spot.score.boxes import Convention, Guess, infer
from uidiff.tracks.spot.tasks import shown_size
from uidiff.tracks.spot.truth import Finding, Truth, truth_of

_LABELS = ("correct", "partial", "missed")
_FACTS: tuple[str, ...] = (
    "sentence",
    "operator",
    "property",
    "old_value",
    "new_value",
    "target_kind",
    "target_text",
    "target_region",
)
_FACTS += ("effect", "state", "other_text")

RULES, EXACT = "rules", "exact"


def _judge_with_model(model_judge: ModelJudge, instructions: str, truth: Truth, text: str) -> Finding:
    """As in DiffSpot. The answer is sent as one JSON string, which nothing in it can close."""
    changes = [{name: edit[name] for name in _FACTS if edit.get(name) is not None} for edit in truth["edits"]]
    case = json.dumps({"true_changes": changes, "answer": text}, ensure_ascii=False, indent=1)
    messages = [{"role": "system", "content": instructions}, user_message(case)]
    return model_judge.ask(messages, lambda reply: _finding(reply, len(changes), text)).under(truth)


def _finding(reply: str, changes: int, answer: str) -> Finding:
    planted = json_objects(answer)  # a judge that quotes a verdict from the answer has not given it
    for verdict in reversed(json_objects(reply)):
        marks, invented = _labels(verdict.get("marks")), verdict.get("invented")
        if marks is not None and len(marks) == changes and isinstance(invented, list) and verdict not in planted:
            reason = f"{', '.join(marks)}: " * bool(marks) + str(verdict.get("reason") or "")
            reason = reason.removesuffix(": ").encode(errors="replace").decode()
            answered = verdict.get("answered") is not False
            return Finding(tuple(mark == "correct" for mark in marks), len(invented), reason, answered)
    raise JudgeFailed(f'The judge gave no JSON with "marks" for each change and a list of "invented": {reply[:200]!a}')


def _labels(value: Any) -> list[str] | None:
    marks = [str(each).strip().lower() for each in value] if isinstance(value, list) else None
    return marks if marks is not None and all(mark in _LABELS for mark in marks) else None


def default_judge(settings: Mapping[str, Any], texts: Sequence[str]) -> str:
    """An answer file does not name its mode, so there most of the answers must be structured ones."""
    if "mode" in settings:
        return EXACT if settings["mode"] == STRUCTURED else RULES
    return EXACT if 2 * sum(map(_is_structured, texts)) > len(texts) else RULES


@dataclass(frozen=True)
class SpotScorer(ReplyScorer):
    judge: str
    image_size: int | None = None
    boxes: Convention = structured.PIXELS
    instructions: str = ""
    """For a model as judge."""
    inferred: Mapping[str, Any] = field(default_factory=dict)

    def score_reply(self, record: Record, reply: str, context: ScoreContext) -> Verdict:
        truth = truth_of(record)
        finding = self._finding(truth, reply, context.model_judge)
        if not finding.readable:
            return Verdict(truth["id"], 0.0, Failure.UNREADABLE, finding.reason)
        facts = {"changes": len(truth["edits"]), "found": sum(finding.found), "invented": finding.invented}
        return Verdict(truth["id"], float(finding.right), None, finding.reason, facts=facts)

    def reward(self, record: Record, verdicts: Sequence[Verdict]) -> float:
        """The share of the changes that were found, or 0 if the answer claims anything more.

        The score forgives a spare claim. A policy would learn to spend it on a guess, so the reward does not.
        """
        (verdict,) = verdicts
        # An imported edit may have no box, and then any box would do.
        is_checked = self.judge != EXACT or all(edit.get("width") for edit in record.edits)
        if verdict.failure or verdict.facts["invented"] or not is_checked:
            return 0.0
        return verdict.facts["found"] / len(record.edits) if record.edits else verdict.score

    def _finding(self, truth: Truth, reply: str, model: ModelJudge | None) -> Finding:
        if model:
            return _judge_with_model(model, self.instructions, truth, reply)
        if self.judge == EXACT:
            sent = shown_size(truth["width"], truth["height"], self.image_size)
            return structured.judge(truth, reply, sent, self.boxes)
        from uidiff.tracks.spot import rules  # its word lists take a moment to load

        return rules.judge(truth, reply)


def scorer(build: Build, judge: JudgeConfig) -> SpotScorer:
    if judge.name == RULES:
        return SpotScorer(RULES)
    if judge.name != EXACT:
        template = template_of(build.manifest.spec, JUDGE) if judge.template is None else judge.template
        instructions = [render(JUDGE, template), conditions(build.manifest.spec, JUDGE)]
        return SpotScorer(judge.name, instructions="\n".join(filter(None, instructions)))
    size, given = judge.settings.get("image_size"), judge.settings.get("boxes")
    boxes = infer(list(_guesses(build, judge.replies, size))) if given is None else Convention.parse(given)
    return SpotScorer(EXACT, size, boxes, inferred={"boxes": str(boxes)})


def _guesses(build: Build, replies: Mapping[str, str], image_size: int | None) -> Iterator[Guess]:
    for number, truth in enumerate(map(truth_of, records(build) if replies else ())):
        sent = shown_size(truth["width"], truth["height"], image_size)
        for box, target in structured.boxes_and_targets(truth, replies.get(truth["id"], "")):
            yield Guess(number, box, target, sent)


def _is_structured(text: str) -> bool:
    changes = structured.listed_changes(text)
    return changes is not None and all(
        isinstance(each, dict) and each.keys() & set(structured.BOX_KEYS) for each in changes
    )
