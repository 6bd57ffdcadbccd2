"""How a score's tasks, agent and judge differ from those of MT-Web2Code's macro track."""

from collections.abc import Mapping
from typing import Any

from uidiff.evaluate.scoring import MEASURED
from uidiff.store.build import Build
from uidiff.tracks.turns.scoring.deviations import of_turns
from uidiff.tracks.turns.scoring.spec import RegionScoring

_TASKS = 53


def deviations(build: Build, settings: Mapping[str, Any], judge: str, judge_prompt: str | None) -> list[str]:
    whose = "the spec's" if judge_prompt is None else "the user's"
    who = "measurements of the page, with no model" if judge == MEASURED else f"{judge}, with {whose} instructions"
    return [
        *of_turns(build, settings, _TASKS, RegionScoring()),
        *(["Captions: given with each region."] if settings.get("captions") else []),
        f"Judge: {who}. The paper's is Kimi-K2.6, whose instructions are not published.",
        "A pasted picture of the region earns nothing, and an exact copy full marks, without a judge being asked.",
    ]
