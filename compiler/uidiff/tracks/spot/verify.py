"""Checks a stored pair against its pixels, and against fresh loads of its two pages."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from uidiff.browser.tab import STATE
from uidiff.core.viewport import View
from uidiff.corpus.page import WorkerContext
from uidiff.edits.editor import Editor
from uidiff.edits.framing import stored_view
from uidiff.edits.model import Change, Edit, Screenshot
from uidiff.edits.recipe import Candidate
from uidiff.edits.search import Gates, Impact, add_up, check_edit
from uidiff.pixels.difference import Box, compare
from uidiff.spec.expr import parse_range
from uidiff.store.build import blob_at
from uidiff.store.records import Record
from uidiff.store.tables import Row
from uidiff.tracks.spot.distractors import Placement, check_rewording, texts_of
from uidiff.tracks.spot.generate import (
    DEADLINE,
    DIRECTIONS,
    difference_columns,
    recipe_of,
    shared_labels,
    side_effect_columns,
)
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import NO_DIFF

_SIDES = ("before", "after")
_TEXT = re.compile(r"(?<=>)[^<]+")


class SpotVerifier:
    def __init__(self, spec: SpotSpec) -> None:
        self.spec = spec

    def check_stored(self, worker: WorkerContext, record: Record) -> list[str]:
        item, problems = record.item, []
        for side in _SIDES:
            try:
                if Screenshot(worker.blobs.get(blob_at(item[f"{side}_image"]))).digest != item[f"{side}_pixels"]:
                    problems.append(f"the {side} image does not have the pixels that the hash covers")
            except OSError:
                problems.append(f"the {side} image is not an image")
        if item["before_html"] is None:  # imported: the labels are another's, and unchanged pairs may show noise
            return problems
        unchanged = item["task_type"] == NO_DIFF
        fewest, most = (0, 0) if unchanged else parse_range(self.spec.changes)
        if not fewest <= len(record.edits) <= most:
            problems.append(f"it is {item['task_type']}, but has {len(record.edits)} edits")
        elif unchanged and item["before_pixels"] != item["after_pixels"] and not self.spec.ignore.names():
            problems.append("it is no_diff, but its images differ")
        if "changes" in item:  # an older build has fewer columns
            asked = self.spec.scoring.model_dump(include={"require", "box_slack"})
            asked |= {"changes": len(record.edits), "ignored": ", ".join(self.spec.ignore.names()) or None}
            problems += _mismatches(item, asked)
        return problems

    def check_rendered(self, worker: WorkerContext, record: Record) -> list[str]:
        with worker.renderer.chromium.deadline(DEADLINE * max(1, len(record.edits))):
            return list(_Rendering(self.spec, worker, record).problems())


class _Rendering:
    """Fresh loads of one pair's pages."""

    def __init__(self, spec: SpotSpec, worker: WorkerContext, record: Record) -> None:
        self._spec, self._worker, self._record = spec, worker, record
        self._gates = Gates(spec.gates)
        self._view: View = stored_view(record.item)
        self._html = {side: worker.blobs.get(blob_at(record.item[f"{side}_html"])).decode() for side in _SIDES}
        self._shots: dict[str, Screenshot] = {}
        """By HTML."""
        self._apart: list[Screenshot] = []

    def problems(self) -> Iterator[str]:
        item, edits = self._record.item, self._record.edits
        boxes = [Box(*(edit[name] for name in Box._fields)) for edit in edits]
        code_differs, stored = self._html["before"] != self._html["after"], self._html["after"]
        if self._spec.ignore.text:  # the edits are checked on the page without its other words
            self._html["after"] = self._open(self._html["before"]).html_with([_written(edit) for edit in edits])
        for edit in edits:
            yield from self._edit_problems(edit)
        shots = []
        for html in self._html.values():
            if not edits or html not in self._shots:  # an unchanged pair must hold over two loads
                self._load(html)
            shots.append(self._shots[html])
        before, after = shots
        if self._spec.ignore.text:
            yield from self._rewording_problems(stored, after)
        shown = Placement.of(item).apply(self._shots[stored] if self._spec.ignore.text else after)
        for side, shot in zip(_SIDES, (before, shown), strict=True):
            if shot.digest != item[f"{side}_pixels"]:
                yield f"a fresh load of the {side} page does not give the stored image"
        height, width = before.pixels.shape
        yield from _mismatches(item, {"width": width, "height": height, "code_differs": code_differs})
        for side, html in self._html.items():
            # An edit may take away the element that was in the state.
            if (state := _state_in(html)) != item.get("state") and (state or side == "before" or not edits):
                yield f"state is stored as {item.get('state')!r}, but is {state!r} in the {side} page"
        if not edits:
            if before.digest != after.digest and self._spec.ignore.names():
                yield "it is no_diff, but its pages differ in more than what is ignored"
            return
        yield from _mismatches(edits[0], {"state": item.get("state")})
        difference = compare(before.pixels, after.pixels, *boxes)
        yield from _mismatches(item, difference_columns(difference) | shared_labels(edits))
        if any(first.overlaps(second) for first, second in combinations(boxes, 2)):
            yield "two of its boxes overlap"
        if len(edits) > 1 and not add_up(before.pixels, [shot.pixels for shot in self._apart], after.pixels):
            yield "its edits do not give together what they give apart"

    def _rewording_problems(self, html: str, plain: Screenshot) -> Iterator[str]:
        old, new = texts_of(self._open(self._html["after"])), texts_of(self._load(html))
        count, fault = check_rewording(self._view, (old, plain.pixels), (new, self._shots[html].pixels))
        yield from [fault] if fault else _mismatches(self._record.item, {"reworded": count})
        may_be_restated = self._spec.code_differs and not self._record.edits
        if not may_be_restated and _TEXT.sub("", html) != _TEXT.sub("", self._html["after"]):
            yield "its after page differs in more than its edits and its wording"

    def _open(self, html: str) -> Editor:
        return Editor(self._worker.renderer.show(html, self._view, reuse=self._record.page["vector_only"]), self._view)

    def _load(self, html: str) -> Editor:
        editor = self._open(html)
        self._shots[html] = Screenshot(editor.tab.capture())
        return editor

    def _edit_problems(self, edit: Row) -> Iterator[str]:
        spec, gates = self._spec, self._gates
        known = edit["operator"] in spec.define
        ways = recipe_of(spec, edit["operator"], edit["difficulty"]).forms if known else []
        way = next((way for way in ways if way.name == edit["form"]), None)
        if way is None or way.spec.property_name() != edit["property"]:
            yield f"the spec has no {edit['operator']} edit of {edit['property']} in tier {edit['difficulty']}"
            return
        if way.spec.has_amounts() and not way.amounts.low <= edit["amount"] <= way.amounts.high:
            yield f"an amount of {edit['amount']:g} is not in tier {edit['difficulty']}"
        editor = (self._open if self._html["before"] in self._shots else self._load)(self._html["before"])
        targets = editor.survey([way], gates.all.values()).targets
        target = next((target for target in targets if target.selector == edit["selector"]), None)
        if target is None or not way.where(target.facts):
            yield f"its selector finds no element that {edit['operator']} may change"
            return
        written = replace(_written(edit), property=way.spec.property)
        is_alone = len(self._record.edits) == 1  # otherwise each was gated alone
        if way.spec.is_outright():
            if written.mechanism != (way.spec.element or way.kind):
                yield f"{edit['operator']} makes no {written.mechanism} edit"
                return
            measured, html = editor.apply(written), editor.html()
            if is_alone and html != self._html["after"]:
                yield "its edit does not give the after page"
            self._load(html)
        else:
            prior = editor.state_before(edit["selector"], way.spec.property)
            html = self._html["after"] if is_alone else editor.html_with([written])
            measured = self._load(html).measure_after(edit["selector"], way.spec.property, prior)
        self._apart.append(self._shots[html])
        direction = next(sign for sign, word in DIRECTIONS.items() if word == edit["direction"])
        amount = edit["amount"] if way.spec.has_amounts() else 0
        candidate = Candidate(way, target, Change(edit["new_value"], direction, amount))
        impact = Impact.of(candidate, measured, self._shots[self._html["before"]], self._shots[html], gates)
        yield from _mismatches(
            edit,
            {"old_value": measured.old, "new_value": measured.new, "changed_px": impact.difference.inside}
            | {"effect": way.effect, **measured.box._asdict(), **side_effect_columns(measured, impact.moved)}
            | {f"target_{name}": target.facts[f"target.{name}"] for name in ("text", "kind", "region")}
            | ({} if measured.fault else {"amount": candidate.amount(measured)}),
        )
        if failure := check_edit(candidate, measured, gates, impact.facts):
            yield f"it fails {failure.gate}: {failure.detail}"


def _written(edit: Row) -> Edit:
    return Edit(edit["selector"], edit["property"], edit["mechanism"], json.loads(edit["written"]))


def _state_in(html: str) -> str | None:
    found = re.search(rf'<[^<>]* {STATE}="(hover|focus)"', html)
    return found[1] if found else None


def _mismatches(stored: Row, found: Row) -> Iterator[str]:
    for column, value in found.items():
        if stored.get(column) != value:  # an older build has fewer columns
            yield f"{column} is stored as {stored.get(column)!r}, but is {value!r}"
