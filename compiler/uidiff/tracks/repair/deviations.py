"""How a score's tasks, agent and arithmetic differ from those of MT-Web2Code's micro track."""

from collections.abc import Mapping
from typing import Any

from uidiff.store.build import Build
from uidiff.tracks.turns.scoring.deviations import of_turns
from uidiff.tracks.turns.scoring.spec import TurnScoring

_TASKS = 49


def deviations(build: Build, settings: Mapping[str, Any], judge: str, judge_prompt: str | None) -> list[str]:
    return [
        *of_turns(build, settings, _TASKS, TurnScoring()),
        "SSIM: by colour channel, after rows are lined up. The paper gives no window, alignment or colour penalty.",
        "A page that is painted over with a picture earns nothing. The paper has no such rule.",
    ]
