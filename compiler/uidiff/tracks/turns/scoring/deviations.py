"""How a score differs from MT-Web2Code's, as far as both tracks say it alike."""

from collections.abc import Iterator, Mapping
from typing import Any

from uidiff.evaluate.agents.contracts import CHAINED, of_run
from uidiff.store.build import Build
from uidiff.tracks.turns.scoring.spec import TurnScoring

_TURNS, _REPEATS = 5, 3


def of_turns(build: Build, settings: Mapping[str, Any], papers_tasks: int, usual: TurnScoring) -> Iterator[str]:
    spec = build.manifest.spec
    yield "Tasks: compiled by uidiff, with its own pages, thresholds and instructions. The paper's are not published."
    if (build.manifest.items, spec["turns"]) != (papers_tasks, _TURNS):
        ours = f"{build.manifest.items:,}, with {spec['turns']} turns each"
        yield f"Tasks: {ours}. The paper has {papers_tasks}, with {_TURNS}."
    yield from of_run(settings, "not published")
    if settings.get("mode", CHAINED) != CHAINED:
        yield f"Mode: {settings['mode']}. The paper's main figures are {CHAINED}."
    if "baseline" not in settings and (repeats := settings.get("repeats", 1)) != _REPEATS:
        yield f"Repeats: {repeats}. The paper averages {_REPEATS}."
    own = type(usual).model_validate(spec.get("scoring", {}))
    if changed := [name for name, value in own if value != getattr(usual, name)]:
        yield f"Scoring: the spec changes {', '.join(changed)}."
