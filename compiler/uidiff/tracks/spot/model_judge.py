"""A model as judge, as in DiffSpot: each change is correct, partial or missed, and invented ones are listed."""

import json
from typing import Any

from uidiff.evaluate.judges import JudgeFailed, ModelJudge
from uidiff.models.chat import user_message
from uidiff.models.replies import json_objects
from uidiff.tracks.spot.truth import Finding, Truth

_MARKS = ("correct", "partial", "missed")
_FACTS = ("sentence", "operator", "property", "old_value", "new_value", "target_kind", "target_text", "target_region")


def judge(model_judge: ModelJudge, instructions: str, truth: Truth, text: str) -> Finding:
    """The instructions are the system's message. The answer is one JSON string, which nothing in it can close."""
    changes = [{name: edit[name] for name in _FACTS if edit.get(name) is not None} for edit in truth["edits"]]
    case = json.dumps({"true_changes": changes, "answer": text}, ensure_ascii=False, indent=1)
    messages = [{"role": "system", "content": instructions}, user_message(case)]
    return model_judge.ask(messages, lambda reply: _finding(reply, len(changes), text))


def _finding(reply: str, changes: int, answer: str) -> Finding:
    planted = json_objects(answer)  # a judge that quotes a verdict from the answer has not given it
    for verdict in reversed(json_objects(reply)):
        marks, invented = _marks(verdict.get("marks")), verdict.get("invented")
        if marks is not None and len(marks) == changes and isinstance(invented, list) and verdict not in planted:
            reason = f"{', '.join(marks)}: " * bool(marks) + str(verdict.get("reason") or "")
            reason = reason.removesuffix(": ").encode(errors="replace").decode()
            answered = verdict.get("answered") is not False
            return Finding(tuple(mark == "correct" for mark in marks), len(invented), reason, answered)
    raise JudgeFailed(f'The judge gave no JSON with "marks" for each change and a list of "invented": {reply[:200]!a}')


def _marks(value: Any) -> list[str] | None:
    marks = [str(each).strip().lower() for each in value] if isinstance(value, list) else None
    return marks if marks is not None and all(mark in _MARKS for mark in marks) else None
