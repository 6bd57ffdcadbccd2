"""The `reference` track's figures, and how they are broken down."""

from collections.abc import Callable, Iterator

from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.evaluate.verdicts import OF_AGENTS
from uidiff.store.build import Build
from uidiff.store.records import records
from uidiff.store.tables import Row
from uidiff.tracks.reference.task import ASPECTS, CAPS, DIRECTIVES, Case, Keypoint, Task


def keypoint_unit(keypoint: Keypoint) -> str:
    return f"keypoint/{keypoint.id!r}".replace("'", '"')


def case_unit(case: Case) -> str:
    return f"case/{case.outcome}/{case.case_index}"


def _is_task(unit: Row) -> bool:
    return not unit["unit"]


def _component(name: str, title: str, about: str, covers: Callable[[Row], bool] = _is_task) -> Metric:
    return Metric(name, title, about, covers, lambda verdict: verdict.facts[name], facts=(name,))


def _keypoints_with(column: str) -> Metric:
    about = "A keypoint's grade, as a share of its highest."
    return Metric("grade", "Keypoint grade", about, lambda unit: bool(unit.get(column)))


OVERALL = Metric("overall", "Overall", "For each task the least of B, C and R; then the mean over tasks.", _is_task)
PARTS = (
    _component("keypoints", "Keypoints (B)", "The mean grade of a task's keypoints, weighted by depth."),
    _component("core", "Core (C)", "The share of cases passed, in the task's weakest core outcome."),
    _component(
        "following",
        "Following (R)",
        "The mean over a task's reference groups, in the tasks that have any.",
        lambda unit: bool(unit.get("has_groups")),
    ),
)


def scheme(build: Build) -> MetricSet:
    units = list(_units(build))
    by_keypoint = (("aspect", ASPECTS), ("directive", (*DIRECTIVES, "avoid")), ("depth", tuple(CAPS)))
    groupings = [
        Grouping(name, _keypoints_with(name), _column(name), order)
        for name, order in by_keypoint
        if any(unit.get(name) for unit in units)
    ]
    groupings.append(Grouping("number_of_references", OVERALL, _column("n_references")))
    groupings += [
        Grouping(name, OVERALL, _column(name))
        for name in ("language", "kind")
        if len({item[name] for item in build.rows("items")}) > 1
    ]
    return MetricSet(OVERALL, PARTS, groupings, units, "tasks", OF_AGENTS)


def _units(build: Build) -> Iterator[Row]:
    for record in records(build):
        task, of_item = Task.of(record), {"item_id": record.item["id"]}
        scored = [each for each in task.keypoints if each.is_scored]
        yield of_item | {"unit": "", "has_groups": any(each.groups for each in scored)}
        for case in task.cases:
            yield of_item | {"unit": case_unit(case), "title": f"Core: {case.sentence}"}
        for each in scored:
            directive = "avoid" if each.kind == "avoidance" else each.directive
            labels = {"title": each.question, "aspect": each.aspect, "directive": directive, "depth": each.depth}
            yield {**of_item, "unit": keypoint_unit(each), **labels}


def _column(name: str) -> Callable[[Row], str]:
    return lambda unit: str(unit[name] or "unknown")
