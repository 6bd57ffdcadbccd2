"""The judges of a pair."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.scoring import JudgeConfig, ReplyScorer, ScoreContext
from uidiff.evaluate.templates import render
from uidiff.evaluate.verdicts import Failure, Verdict
from uidiff.store.build import Build
from uidiff.store.records import Record, records
from uidiff.tracks.spot import model_judge, structured
from uidiff.tracks.spot.asking import shown_size
from uidiff.tracks.spot.boxes import Convention, Guess, infer
from uidiff.tracks.spot.prompts import JUDGE, STRUCTURED, template_of
from uidiff.tracks.spot.truth import Finding, Truth, truth_of

RULES, EXACT = "rules", "exact"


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

    def _finding(self, truth: Truth, reply: str, model: ModelJudge | None) -> Finding:
        if model:
            return model_judge.judge(model, self.instructions, truth, reply)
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
        return SpotScorer(judge.name, instructions=render(JUDGE, template))
    size, given = judge.settings.get("image_size"), judge.settings.get("boxes")
    boxes = infer(list(_guesses(build, judge.replies, size))) if given is None else Convention.parse(given)
    return SpotScorer(EXACT, size, boxes, inferred={"boxes": str(boxes)})


def _guesses(build: Build, replies: Mapping[str, str], image_size: int | None) -> Iterator[Guess]:
    for number, truth in enumerate(map(truth_of, records(build))):
        sent = shown_size(truth["width"], truth["height"], image_size)
        for box, target in structured.boxes_and_targets(truth, replies.get(truth["id"], "")):
            yield Guess(number, box, target, sent)


def _is_structured(text: str) -> bool:
    changes = structured.listed_changes(text)
    return changes is not None and all(
        isinstance(each, dict) and each.keys() & set(structured.BOX_KEYS) for each in changes
    )
