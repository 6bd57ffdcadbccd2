"""The `site` track's metrics, and how they deviate from Vision2Web's."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from uidiff.browser.installation import chromium_version, require_chromium
from uidiff.evaluate.agents.contracts import of_run
from uidiff.evaluate.sandbox.config import NONE
from uidiff.evaluate.scoring import MEASURED
from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.evaluate.verdicts import GRADE, OF_AGENTS, SIMILARITY
from uidiff.store.build import Build
from uidiff.store.records import records
from uidiff.store.tables import Row
from uidiff.tracks.site.score.units import DEPLOYMENT, units_of
from uidiff.tracks.site.tables import DIFFICULTY, LEVELS
from uidiff.tracks.site.workflows import FUNCTIONAL, VISUAL

_DEVICES = ("desktop", "tablet", "mobile")

_TASKS = (100, 66, 27)


def _shares(units: Sequence[Row]) -> list[float]:
    """The levels that are present count alike. So do a level's two pools: its tasks' prototypes, and their cases."""
    sizes = Counter((unit["level"], unit["kind"]) for unit in units)
    pools = Counter(level for level, _ in sizes)
    return [1 / (len(pools) * pools[unit["level"]] * sizes[unit["level"], unit["kind"]]) for unit in units]


def _is_scored(unit: Row) -> bool:
    return bool(unit["kind"] != DEPLOYMENT)


def _pooled(name: str, kind: str, title: str, about: str) -> Metric:
    return Metric(name, title, about, lambda unit: unit["kind"] == kind)


def _level(number: int, name: str) -> Metric:
    about = f"{'VS' if name == 'webpage' else 'The mean of VS and FS'} over the {name} tasks."
    title = f"{name.capitalize()} (L{number})"
    return Metric(name, title, about, lambda unit: _is_scored(unit) and unit["level"] == name, shares=_shares)


OVERALL = Metric("overall", "Overall", "The mean of the levels being scored.", _is_scored, shares=_shares)
VS = _pooled("visual", VISUAL, "Visual (VS)", "The mean grade of a prototype's components, over all prototypes.")
FS = _pooled("functional", FUNCTIONAL, "Functional (FS)", "The share of all scored test cases that passed.")
DEPLOYED = _pooled("deployed", DEPLOYMENT, "Deployed", "The share of tasks whose start.sh gave a site.")
VISUAL_SIMILARITY = replace(
    _pooled(SIMILARITY, VISUAL, "Similarity", "The mean measured similarity, with no steps, over all prototypes."),
    value=lambda verdict: verdict.facts[SIMILARITY],
    facts=(SIMILARITY,),
    optional=True,
)
_LEVELS = tuple(_level(number, name) for number, name in enumerate(LEVELS, 1))
_LEVEL = Metric("level", "Score", "VS for pages, and otherwise the mean of VS and FS.", _is_scored, shares=_shares)
_WITHIN = replace(_LEVEL, about="The mean of the levels that the group has.")
_OF_PAGES = replace(VS, title="Webpage VS", covers=lambda unit: unit["kind"] == VISUAL and unit["level"] == "webpage")
_BY_SIMILARITY = "Overall and the levels count each prototype's similarity in place of its grade (scoring.score_by)."


def scores_by_similarity(build: Build) -> bool:
    return bool(build.manifest.spec.get("scoring", {}).get("score_by") == SIMILARITY)


def metric_set(build: Build) -> MetricSet:
    units = list(_units(build))
    level, category = _column("level"), _column("category")
    vs, of_pages, notes = VS, _OF_PAGES, list(_notes(units))
    if scores_by_similarity(build):
        vs = replace(VS, value=lambda verdict: verdict.facts.get(GRADE, 0.0), facts=(GRADE,))
        of_pages = replace(VISUAL_SIMILARITY, title="Webpage similarity", covers=_OF_PAGES.covers)
        notes.append(_BY_SIMILARITY)
    pooled = (vs, VISUAL_SIMILARITY, FS, DEPLOYED)
    groupings = [
        Grouping("level", _LEVEL, level, LEVELS),
        *(_MetricGrouping(f"{each.name}_by_level", each, level, LEVELS) for each in pooled),
        Grouping("device", of_pages, _column("device"), _DEVICES),
        Grouping("category", _WITHIN, category),
        *(_MetricGrouping(f"{each.name}_by_category", each, category) for each in (vs, FS, DEPLOYED)),
        Grouping("function", FS, _column("function")),
    ]
    items = list(build.rows("items"))
    varied = [name for name in DIFFICULTY if len({item.get(name) for item in items} - {None}) > 1]
    of_models = replace(FS, covers=lambda unit: FS.covers(unit) and unit.get("features") is not None)
    groupings += [Grouping(name, of_models, _column(name)) for name in varied]
    kept = [each for each in groupings if any(map(each.measure.covers, units))]
    return MetricSet(OVERALL, [*pooled, *_LEVELS], kept, units, "prototypes and cases", OF_AGENTS, notes)


class _MetricGrouping(Grouping):
    """One of several by the same column. Its name has its metric's in front."""

    @property
    def title(self) -> str:
        return f"{self.measure.title} by {self.name.rpartition('_')[2]}"


def _units(build: Build) -> Iterator[Row]:
    for record in records(build):
        of_item = {"item_id": record.item["id"], "level": record.item["level"], "features": record.item.get("features")}
        for unit in units_of(record):
            labels = {column: unit.node and unit.node[column] for column in ("device", "function")}
            yield of_item | labels | {"unit": unit.name, "kind": unit.kind, "title": unit.title}


def _notes(units: Sequence[Row]) -> Iterator[str]:
    pools = {(unit["level"], unit["kind"]) for unit in units}
    if absent := [level for level in LEVELS if (level, DEPLOYMENT) not in pools]:
        yield (
            f"The build has no {' or '.join(absent)} tasks. Overall is the mean of the levels that it has, "
            "so do not set it beside a mean of all three."
        )
    for level in LEVELS[1:]:
        for kind, noun in ((VISUAL, "prototypes"), (FUNCTIONAL, "scored cases")):
            if level not in absent and (level, kind) not in pools:
                yield f"The {level} tasks have no {noun}, so the level is its other half alone."


def _column(name: str) -> Callable[[Row], str]:
    return lambda unit: "unknown" if unit[name] in (None, "") else str(unit[name])


def deviations(build: Build, settings: Mapping[str, Any], judge: str, judge_prompt: str | None) -> Iterator[str]:
    if not build.manifest.imported:
        yield "Tasks: compiled, each from a solution that passes its own checks. The paper's come from real sites."
        yield "Workflows: a node whose prerequisite did not pass is blocked. The published evaluator tries every case."
    counts = Counter(item["level"] for item in build.rows("items"))
    if tuple(counts[level] for level in LEVELS) != _TASKS:
        ours = ", ".join(f"{counts[level]:,} {level}" for level in LEVELS)
        yield f"Tasks: {ours}. The paper has {_TASKS[0]}, {_TASKS[1]} and {_TASKS[2]}."
    if scores_by_similarity(build):
        yield f"Scoring: {_BY_SIMILARITY}"
    yield from of_run(settings, "one of four coding agents, in a container")
    if settings.get("sandbox") == NONE:
        yield "Sandbox: none, so the agent or its start.sh could have read the solutions and the checks."
    yield from _judge_deviations(judge, judge_prompt)
    built = build.manifest.environment.get("chromium")
    if built and judge != "recorded" and built != (here := chromium_version(require_chromium())):
        yield f"Browser: {here}, but the prototypes were rendered by {built}. `uidiff verify` says if pixels differ."


def _judge_deviations(judge: str, template: str | None) -> Iterator[str]:
    if judge == "recorded":
        yield "Judge: the verdicts that came with the answers. Only a result that is exactly Pass, in any case, passes."
    elif judge == MEASURED:
        yield "Judge: exact steps and measurements, with no model. The paper's are a GUI agent and a vision model."
    else:
        yield f"Judge: {judge}, with {'the spec' if template is None else 'the user'}'s instructions, not the paper's."
        yield "Cases that have exact steps run with no model. A blank or image-only page gets 0 without a call."
    if judge != "recorded":
        yield "Browser: it reaches only the answer's own site, so a script, style or font from a CDN does not load."
    yield "A task with no answer counts 0. The published evaluator leaves it out."
