"""The `spot` track's figures, and how they are broken down."""

from collections.abc import Callable

from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.store.build import Build
from uidiff.store.tables import Row
from uidiff.tracks.spot.tables import NO_DIFF


def _unchanged(item: Row) -> bool:
    return bool(item["task_type"] == NO_DIFF)


def _changed(item: Row) -> bool:
    return not _unchanged(item)


ACCURACY = Metric("accuracy", "Accuracy", "Right answers, of all pairs.")
RECALL = Metric("recall", "Recall", "Changed pairs in which a change was found.", _changed, facts=("changes", "found"))
SPECIFICITY = Metric("specificity", "Specificity", "Unchanged pairs in which no change was invented.", _unchanged)
INVENTED = Metric(
    "invented_on_changed",
    "Invented or failed",
    "Changed pairs whose answer invents a change, or failed. Lower is better.",
    _changed,
    lambda verdict: verdict.facts["invented"] > 0,
    lower_is_better=True,
    facts=("invented",),
)
CHANGES_FOUND = Metric(
    "changes_found",
    "Changes found",
    "The share of a pair's changes that were found, averaged over changed pairs.",
    _changed,
    lambda verdict: verdict.facts["found"] / max(verdict.facts["changes"], 1),
)


def scheme(build: Build) -> MetricSet:
    spec, items = build.manifest.spec, list(build.rows("items"))
    families = spec.get("operators") or {}
    edited = [edit["item_id"] for edit in build.rows("edits")]
    several = len(set(edited)) < len(edited)
    # An edit's column is null where a pair's edits differ in it, or where an imported set did not record it.
    mixed = "mixed" if several else "unknown"
    columns = (
        ("tier", "difficulty", mixed, spec.get("tiers") or ()),
        ("operator", "operator", mixed, [name for names in families.values() for name in names]),
        ("family", "family", mixed, list(families)),
        ("domain", "domain", "unknown", ()),
        ("language", "language", "unknown", ()),
    )
    groupings = [
        Grouping(name, RECALL, _column(column, otherwise), order)
        for name, column, otherwise, order in columns
        if any(item.get(column) for item in items if _changed(item))
    ]
    groupings += [
        Grouping(column, RECALL, _column(column, "unknown"))
        for column in ("viewport", "color_scheme", "split")
        if len({item.get(column) for item in items if _changed(item)}) > 1
    ]
    if any(item.get("code_differs") for item in items if _unchanged(item)):
        groupings.append(Grouping("code", SPECIFICITY, lambda item: "differs" if item["code_differs"] else "same"))
    return MetricSet(ACCURACY, [RECALL, SPECIFICITY, INVENTED, *([CHANGES_FOUND] if several else [])], groupings)


def _column(name: str, otherwise: str) -> Callable[[Row], str]:
    return lambda item: item.get(name) or otherwise
