"""A grade for each component of a prototype, by measurement or by a vision model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from uidiff.evaluate.judges import JudgeFailed, ModelJudge, ask_json
from uidiff.evaluate.measured.components import Graded, grade_components
from uidiff.evaluate.measured.regions import blocks_of
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.tracks.site.spec import Scoring

_GRADES = (0, 0.25, 0.5, 0.75, 1)
_MOST_COMPONENTS = 100


@dataclass(frozen=True)
class Grader:
    rules: Scoring
    model_judge: ModelJudge | None
    instructions: str

    def graded(self, prototype: bytes, golden: Snapshot | None, answer: Snapshot) -> list[Graded] | None:
        """`golden` is None for a prototype that is only a picture, which needs a model. May raise JudgeFailed."""
        least = self.rules.least_words if golden is None else min(self.rules.least_words, len(golden.words))
        if len(answer.words) < least:
            return [Graded("The page", 0, "It shows next to no real text: it is blank, or only a picture.")]
        measured = grade_components(golden, answer, self.rules.measured) if golden else None
        # In a screenshot, a model cannot tell a page from a picture of one.
        if self.model_judge is None or (measured and not any(each.score for each in measured)):
            return measured
        parts: list[str | bytes] = ["The prototype:", prototype, "The page that was built:", answer.png]
        names = [each.name for each in measured or ()]
        if golden and names:
            parts.append("\n".join(["Grade exactly these components, in this order:", *self._listed(golden, names)]))
        return ask_json(self.model_judge, self.instructions, parts, partial(_read, names))

    def _listed(self, golden: Snapshot, names: Sequence[str]) -> list[str]:
        page = golden.box
        return [
            f"{number}. {name} ({box.y / page.height:.0%} to {(box.y + box.height) / page.height:.0%} down the "
            f"prototype, {box.x / page.width:.0%} to {(box.x + box.width) / page.width:.0%} across)"
            for number, (name, block) in enumerate(zip(names, blocks_of(golden, self.rules.measured), strict=True), 1)
            for box in [block.box]
        ]


def _read(names: Sequence[str], reply: dict[str, Any]) -> list[Graded]:
    listed = reply["components"]
    if not 0 < len(listed) <= _MOST_COMPONENTS or (names and len(listed) != len(names)):
        raise JudgeFailed(f"Give a grade for each of the {len(names)} components." if names else "List the components.")
    if any(isinstance(each["score"], bool) or float(each["score"]) not in _GRADES for each in listed):
        raise JudgeFailed("A score must be 0, 0.25, 0.5, 0.75 or 1.")
    return [
        Graded(names[n] if names else str(each["name"]), float(each["score"]), str(each.get("reason", "")))
        for n, each in enumerate(listed)
    ]


def described(grades: Sequence[Graded]) -> str:
    return "\n".join(f"{each.score:g} for {each.name}: {each.reason}" for each in grades)
