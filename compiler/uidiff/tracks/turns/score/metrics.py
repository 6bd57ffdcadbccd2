"""The metrics that `repair` and `rebuild` share, and how both differ from MT-Web2Code."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from uidiff.evaluate.agents.contracts import CHAINED, of_run
from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.evaluate.verdicts import OF_AGENTS
from uidiff.store.build import Build
from uidiff.store.tables import Row
from uidiff.tracks.turns.page import RenderConfig
from uidiff.tracks.turns.spec import TurnScoring

FLOOR = "floor"
"""The fact that says what `nothing` scores on the same turn, in the same mode."""

_TURNS, _REPEATS = 5, 3


def turn_unit(turn: int) -> str:
    return f"turn-{turn}"


def total_at(width: int) -> str:
    return f"total_{width}"


def is_turn(unit: Row) -> bool:
    return bool(unit["unit"] == turn_unit(unit["turn"]))


def of_fact(name: str, title: str, about: str) -> Metric:
    return Metric(name, title, about, is_turn, lambda verdict: verdict.facts.get(name, 0.0), facts=(name,))


def column(name: str) -> Callable[[Row], str]:
    return lambda unit: str(unit[name] or "unknown")


TOTAL = Metric("total", "Total", "The weighted sum of inside and outside, as a mean over turns.", is_turn)
GAP = Metric(
    "gap",
    "Gap closed",
    "The share of the way from an untouched page to the right one. Below 0, the page was made worse.",
    is_turn,
    floor=lambda verdict: verdict.facts[FLOOR],
    facts=(FLOOR,),
)
INSIDE = of_fact("inside", "Inside", "How well what was damaged is fixed.")
OUTSIDE = of_fact("outside", "Outside", "How well the rest of the page is kept.")


def turn_metrics(
    build: Build, parts: Sequence[Metric], groupings: Sequence[Grouping] = (), units: Sequence[Row] = ()
) -> MetricSet:
    """With the track's own measures, groupings and units."""
    items = list(build.rows("items"))
    turns = [
        {"item_id": item["id"], "unit": turn_unit(turn), "turn": turn, "title": f"Turn {turn}"}
        for item in items
        for turn in range(1, item["turns"] + 1)
    ]
    order = [str(turn) for turn in range(1, max((item["turns"] for item in items), default=0) + 1)]
    shared = [Grouping("turn", TOTAL, column("turn"), order), Grouping("domain", TOTAL, column("domain"))]
    notes = [
        f"The model {name} helped to build this set, which may bias its own score and those of related models."
        for name in sorted({name for item in items for name in item["helped_by"] or ()})
    ]
    # Where the main viewport varies by item, it has no column of its own.
    shown = [{each.width for each in RenderConfig.of(item).scored} for item in items]
    widths = sorted(set.intersection(*shown), reverse=True) if shown and len(shown[0]) > 1 else []
    by_width = [of_fact(total_at(width), f"At {width} px", "The total in that viewport.") for width in widths]
    every = [GAP, INSIDE, OUTSIDE, *by_width, *parts]
    return MetricSet(TOTAL, every, [*shared, *groupings], [*turns, *units], "turns", OF_AGENTS, notes, GAP)


def turn_deviations(build: Build, settings: Mapping[str, Any], papers_tasks: int, usual: TurnScoring) -> Iterator[str]:
    spec = build.manifest.spec
    yield "Tasks: compiled by uidiff, with its own pages, thresholds and instructions. The paper's are not published."
    if (build.manifest.items, spec["turns"]) != (papers_tasks, _TURNS):
        ours = f"{build.manifest.items:,}, with {spec['turns']} turns each"
        yield f"Tasks: {ours}. The paper has {papers_tasks}, with {_TURNS}."
    if extra := spec.get("held_out_viewports") or spec.get("extra_viewports"):
        yield f"Viewports: each turn is also scored in {', '.join(extra)}. The paper has one."
    yield from of_run(settings, "not published")
    if settings.get("mode", CHAINED) != CHAINED:
        yield f"Mode: {settings['mode']}. The paper's main figures are {CHAINED}."
    if "baseline" not in settings and (repeats := settings.get("repeats", 1)) != _REPEATS:
        yield f"Repeats: {repeats}. The paper averages {_REPEATS}."
    own = type(usual).model_validate(spec.get("scoring", {}))
    if changed := [name for name, value in own if value != getattr(usual, name)]:
        yield f"Scoring: the spec changes {', '.join(changed)}."
