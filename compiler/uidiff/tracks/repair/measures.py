"""The `repair` track's figures, and how they are broken down."""

from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
from uidiff.store.build import Build
from uidiff.store.tables import Row
from uidiff.tracks.turns.scoring.measures import column, is_turn, turn_scheme, turn_unit

FIXED = Metric("fixed", "Fixed", "The share of defects mended, each judged on its own.", lambda u: not is_turn(u))


def defect_unit(edit: Row) -> str:
    return f"{turn_unit(edit['turn'])}/defect-{edit['seq']}"


def scheme(build: Build) -> MetricSet:
    units = [
        {name: edit[name] for name in ("item_id", "turn", "operator", "dimension")}
        | {"unit": defect_unit(edit), "title": f"Turn {edit['turn']}, {edit['operator']}: {edit['sentence']}"}
        for edit in build.rows("edits")
    ]
    groupings = [Grouping(name, FIXED, column(name)) for name in ("dimension", "operator")]
    return turn_scheme(build, [FIXED], groupings, units)
