"""What was found on a page, as the columns of an item and its edits."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uidiff.edits.model import Shot
from uidiff.edits.search import Combined, Found
from uidiff.pixels.difference import Difference, compare
from uidiff.store.tables import Row
from uidiff.tracks.spot.tables import NO_DIFF

DIRECTIONS = {1: "more", -1: "less", 0: None}


@dataclass(frozen=True)
class Pair:
    before: Shot
    after: Shot
    after_html: str | None
    """None if it is the page itself."""
    columns: dict[str, Any]
    edits: list[dict[str, Any]]


def unchanged_pair(before: Shot, after: Shot, after_html: str | None) -> Pair:
    columns = {"task_type": NO_DIFF, "description": "Nothing has changed.", "code_differs": after_html is not None}
    return Pair(before, after, after_html, columns | difference_columns(Difference(0, 0, 0.0)), [])


def changed_pair(combined: Combined, labels: Mapping[str, Mapping[str, str]]) -> Pair:
    """`labels` are each recipe's family, operator and difficulty."""
    edits = [{**labels[name], "seq": seq, **_edit_columns(found)} for seq, (name, found) in enumerate(combined.edits)]
    founds = [found for _, found in combined.edits]
    difference = founds[0].difference
    if len(founds) > 1:
        difference = compare(combined.before.pixels, combined.after.pixels, *(found.measured.box for found in founds))
    columns = {"task_type": "visual_diff", "description": " ".join(found.description for found in founds)}
    columns_of_all = {"code_differs": True, **shared_labels(edits), **difference_columns(difference)}
    return Pair(combined.before, combined.after, combined.after_html, columns | columns_of_all, edits)


def shared_labels(edits: Sequence[Row]) -> dict[str, str | None]:
    values = {label: {edit[label] for edit in edits} for label in ("family", "operator", "difficulty")}
    return {label: found.pop() if len(found) == 1 else None for label, found in values.items()}


def difference_columns(difference: Difference) -> dict[str, float]:
    return {"inside_px": difference.inside, "outside_px": difference.outside, "delta_e": difference.delta_e}


def _edit_columns(found: Found) -> dict[str, Any]:
    candidate, measured, facts = found.candidate, found.measured, found.candidate.target.facts
    return {
        **measured.box._asdict(),
        "turn": 0,
        "mechanism": found.edit.mechanism,
        "selector": found.edit.selector,
        "property": found.edit.property or "text",
        "old_value": measured.old,
        "new_value": measured.new,
        "target_text": facts["target.text"],
        "target_kind": facts["target.kind"],
        "target_region": facts["target.region"],
        "form": candidate.way.name,
        "direction": DIRECTIONS[candidate.change.direction],
        "amount": candidate.amount(measured),
        "changed_px": found.difference.inside,
        "sentence": found.description,
        "written": json.dumps(found.edit.arguments, ensure_ascii=False),
    }
