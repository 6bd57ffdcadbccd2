"""How a score's tasks, agent and judge differ from Vision2Web's."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from uidiff.browser.installation import chromium_version, require_chromium
from uidiff.evaluate.agents.contracts import of_run
from uidiff.evaluate.sandbox.config import NONE
from uidiff.evaluate.scoring import MEASURED
from uidiff.store.build import Build
from uidiff.tracks.site.tables import LEVELS

_TASKS = (100, 66, 27)


def deviations(build: Build, settings: Mapping[str, Any], judge: str, judge_prompt: str | None) -> list[str]:
    agent = of_run(settings, "one of four coding agents, in a container")
    return [*_tasks(build), *agent, *_starting(settings), *_judging(judge, judge_prompt), *_browser(build, judge)]


def _tasks(build: Build) -> Iterator[str]:
    if not build.manifest.imported:
        yield "Tasks: compiled, each from a solution that passes its own checks. The paper's come from real sites."
        yield "Workflows: a node whose prerequisite did not pass is blocked. The published evaluator tries every case."
    counts = Counter(item["level"] for item in build.rows("items"))
    if tuple(counts[level] for level in LEVELS) != _TASKS:
        ours = ", ".join(f"{counts[level]:,} {level}" for level in LEVELS)
        yield f"Tasks: {ours}. The paper has {_TASKS[0]}, {_TASKS[1]} and {_TASKS[2]}."


def _browser(build: Build, judge: str) -> Iterator[str]:
    built = build.manifest.environment.get("chromium")
    if built and judge != "recorded" and built != (here := chromium_version(require_chromium())):
        yield f"Browser: {here}, but the prototypes were rendered by {built}. `uidiff verify` says if pixels differ."


def _starting(settings: Mapping[str, Any]) -> Iterator[str]:
    if settings.get("sandbox") == NONE:
        yield "Sandbox: none, so the agent or its start.sh could have read the solutions and the checks."


def _judging(judge: str, template: str | None) -> Iterator[str]:
    if judge == "recorded":
        yield "Judge: the verdicts that came with the answers. Only a result that is exactly Pass, in any case, passes."
    elif judge == MEASURED:
        yield "Judge: exact steps and measurements, with no model. The paper's are a GUI agent and a vision model."
    else:
        yield f"Judge: {judge}, with {'the spec' if template is None else 'the user'}'s instructions, not the paper's."
        yield "Cases that have exact steps run with no model. A page that is blank or only a picture gets 0 unasked."
    if judge != "recorded":
        yield "Browser: it reaches only the answer's own site, so a script, style or font from a CDN does not load."
    yield "A task with no answer counts 0. The published evaluator leaves it out."
