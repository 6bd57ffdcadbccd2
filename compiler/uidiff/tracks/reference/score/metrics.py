"""B, C and R in exact fractions, and the metrics. Each is an interval, since unresolved evidence could be 0 or 1."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.evaluate.verdicts import OF_AGENTS
from uidiff.store.build import Build
from uidiff.store.records import records
from uidiff.store.tables import Row
from uidiff.tracks.reference.item import ASPECTS, CAPS, DIRECTIVES, SETTINGS, Case, Keypoint, Task

_WEIGHTS = {"existence": Fraction(1, 2), "correctness": Fraction(1), "precision": Fraction(3, 2)}


class Bound(NamedTuple):
    lower: Fraction
    upper: Fraction

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper


_UNRESOLVED = Bound(Fraction(0), Fraction(1))


class Components(NamedTuple):
    keypoints: Bound
    """B."""
    core: Bound
    """C."""
    following: Bound | None
    """R. None for a task with no reference groups."""

    @property
    def task(self) -> Bound:
        return _least(each for each in self if each is not None)


def _share(grade: int | None, highest: int = 1) -> Bound:
    return _UNRESOLVED if grade is None else Bound(Fraction(grade, highest), Fraction(grade, highest))


def mean(bounds: Iterable[Bound], weights: Sequence[Fraction] | None = None) -> Bound:
    listed = list(bounds)
    weights = weights or [Fraction(1)] * len(listed)
    lower, upper = (
        sum((weight * each[end] for weight, each in zip(weights, listed, strict=True)), Fraction(0)) for end in (0, 1)
    )
    return Bound(lower / sum(weights), upper / sum(weights))


def _least(bounds: Iterable[Bound]) -> Bound:
    lowers, uppers = zip(*bounds, strict=True)
    return Bound(min(lowers), min(uppers))


def components(grades: Iterable[tuple[Keypoint, int | None]], passes: Iterable[tuple[Case, int | None]]) -> Components:
    """None is unresolved. With no keypoints, or no cases, that component is unresolved too."""
    items = [(each, _share(grade, CAPS[each.depth])) for each, grade in grades if each.is_scored]
    groups, outcomes = defaultdict(list), defaultdict(list)
    for keypoint, bound in items:
        for group in keypoint.groups:
            groups[group].append(bound)
    for case, passed in passes:
        outcomes[case.outcome].append(_share(passed))
    return Components(
        mean((bound for _, bound in items), [_WEIGHTS[each.depth] for each, _ in items]) if items else _UNRESOLVED,
        _least(map(mean, outcomes.values())) if outcomes else _UNRESOLVED,
        mean(map(mean, groups.values())) if groups else None,
    )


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
        for name in ("language", "kind", *SETTINGS)
        if len({item.get(name) for item in build.rows("items")}) > 1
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
    return lambda unit: "unknown" if unit[name] is None else str(unit[name])
