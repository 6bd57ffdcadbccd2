"""How a score's tasks, agent and judge differ from RefCraft's."""

from collections.abc import Iterator, Mapping
from typing import Any

from uidiff.evaluate.agents.contracts import of_run
from uidiff.evaluate.scoring import MEASURED
from uidiff.store.build import Build

_TASKS = 300


def deviations(build: Build, settings: Mapping[str, Any], judge: str, judge_prompt: str | None) -> list[str]:
    return [*_tasks(build), *of_run(settings, "OpenCode"), *_asking(settings), *_judging(judge, judge_prompt)]


def _tasks(build: Build) -> Iterator[str]:
    if not build.manifest.imported:
        yield "Tasks: compiled, with keypoints from measurements. The paper's are written for real reference pages."
        yield "Checks: they go by what the page paints. The paper's go by its markup."
    if build.manifest.items != _TASKS:
        yield f"Tasks: {build.manifest.items:,}. The paper has {_TASKS}."


def _asking(settings: Mapping[str, Any]) -> Iterator[str]:
    if settings.get("references") is False:
        yield "References: withheld from the agent."


def _judging(judge: str, template: str | None) -> Iterator[str]:
    if judge == MEASURED:
        yield "Judge: measurements of the page, with no model. The paper's is a vision model."
    else:
        yield f"Judge: {judge}, with {'the spec' if template is None else 'the user'}'s instructions, not the paper's."
    yield "Checks: a page with next to no text gets 0 in all of them."
    yield "Missing and unresolved evidence counts as 0 in the score. The paper gives only the range for such a run."
