"""A vision model's grades for a rebuilt region, and for the rest of the page."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from uidiff.evaluate.judges import JudgeFailed, ModelJudge, ask_json
from uidiff.evaluate.measured.regions import Region
from uidiff.evaluate.measured.similarity import DIMENSIONS
from uidiff.models.replies import lower_keys
from uidiff.pixels.image import encode

_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
Grades = tuple[dict[str, float], str]
"""By name, and the judge's reason."""


def grade_region(model_judge: ModelJudge, instructions: str, golden: Region, answer: Region) -> Grades:
    parts: list[str | bytes] = ["The original region:", encode(golden.pixels), "The copy:", encode(answer.pixels)]
    return ask_json(model_judge, instructions, parts, lambda reply: _read(reply, DIMENSIONS))


def grade_rest(model_judge: ModelJudge, instructions: str, blocks: Sequence[Region], answer: bytes) -> Grades:
    """The blocks are ours, so the judge cannot move the denominator."""
    listed = {
        str(number): {"box": block.box._asdict(), "begins": " ".join(word.text for word in block.words[:8])}
        for number, block in enumerate(blocks, 1)
    }
    parts: list[str | bytes] = [f"The original page's blocks: {json.dumps(listed, ensure_ascii=False)}"]
    parts += ["The original page:", blocks[0].page.png, "The edited page:", answer]
    return ask_json(model_judge, instructions, parts, lambda reply: _read(reply, list(listed)))


def _read(reply: Mapping[str, Any], names: Sequence[str]) -> Grades:
    given = lower_keys(reply["grades"]) if isinstance(reply.get("grades"), dict) else reply
    given = {name.replace("colour", "color"): value for name, value in given.items()}
    for name in names:
        if type(given.get(name)) not in (int, float) or given[name] not in _QUARTERS:
            raise JudgeFailed(f"The judge's grade for {name!r} is missing, or not one of 0, 0.25, 0.5, 0.75 and 1.")
    return {name: float(given[name]) for name in names}, str(reply.get("reason") or "")[:1_000]
