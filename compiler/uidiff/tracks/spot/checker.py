"""Checks a stored pair against its pixels, and against fresh loads of its two pages."""

from collections.abc import Callable, Iterator, Mapping

from PIL import UnidentifiedImageError

from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Workshop
from uidiff.edits.editor import Editor
from uidiff.edits.gates import Gates, difference_facts
from uidiff.edits.model import Change
from uidiff.edits.recipe import Candidate, Recipe
from uidiff.edits.search import check_edit
from uidiff.edits.shot import Shot
from uidiff.pixels.difference import compare
from uidiff.store.build import blob_at
from uidiff.store.records import Record
from uidiff.store.tables import Row
from uidiff.tracks.spot.maker import DEADLINE, DIRECTIONS
from uidiff.tracks.spot.spec import SpotSpec
from uidiff.tracks.spot.tables import NO_DIFF

_SIDES = ("before", "after")


class SpotChecker:
    def __init__(self, spec: SpotSpec) -> None:
        self.spec = spec

    def check_stored(self, workshop: Workshop, record: Record) -> list[str]:
        item, problems = record.item, []
        for side in _SIDES:
            try:
                if Shot(workshop.blobs.get(blob_at(item[f"{side}_image"]))).digest != item[f"{side}_pixels"]:
                    problems.append(f"the {side} image does not have the pixels that the hash covers")
            except UnidentifiedImageError:
                problems.append(f"the {side} image is not an image")
        unchanged = item["task_type"] == NO_DIFF
        if len(record.edits) != (0 if unchanged else 1):
            problems.append(f"it is {item['task_type']}, but has {len(record.edits)} edits")
        elif unchanged and item["before_pixels"] != item["after_pixels"]:
            problems.append("it is no_diff, but its images differ")
        return problems

    def check_rendered(self, workshop: Workshop, record: Record) -> list[str]:
        with workshop.stage.chromium.deadline(DEADLINE):
            return list(self._rendering_problems(workshop, record))

    def _rendering_problems(self, workshop: Workshop, record: Record) -> Iterator[str]:
        item, shots = record.item, {}
        viewport = Viewport.parse(item["viewport"])

        def load(side: str) -> Editor:
            html = workshop.blobs.get(blob_at(item[f"{side}_html"])).decode()
            tab = workshop.stage.show(html, viewport, reuse=record.page["vector_only"])
            shots[side] = Shot(tab.capture())
            return Editor(tab, viewport)

        if record.edits:
            yield from self._edit_problems(item, record.edits[0], load, shots)
        else:
            for side in _SIDES:
                load(side)
        for side, shot in shots.items():
            if shot.digest != item[f"{side}_pixels"]:
                yield f"a fresh load of the {side} page does not give the stored image"

    def _edit_problems(
        self, item: Row, edit: Row, load: Callable[[str], Editor], shots: Mapping[str, Shot]
    ) -> Iterator[str]:
        spec, gates = self.spec, Gates(self.spec.gates)
        known = edit["operator"] in spec.define
        ways = Recipe(spec.define[edit["operator"]], edit["difficulty"], spec.tables).ways if known else []
        way = next((way for way in ways if way.name == edit["form"]), None)
        if way is None or (way.form.property or "text") != edit["property"]:
            yield f"the spec has no {edit['operator']} edit of {edit['property']} in tier {edit['difficulty']}"
            return
        if not way.amounts.low <= edit["amount"] <= way.amounts.high:
            yield f"an amount of {edit['amount']:g} is not in tier {edit['difficulty']}"
        editor = load("before")
        targets = editor.survey([way], gates.all.values()).targets
        target = next((target for target in targets if target.selector == edit["selector"]), None)
        if target is None or not way.where(target.facts):
            yield f"its selector finds no element that {edit['operator']} may change"
            return
        state = editor.state_before(edit["selector"], way.form.property)
        measured = load("after").measure_after(edit["selector"], way.form.property, state)
        difference = compare(shots["before"].pixels, shots["after"].pixels, measured.box)
        yield from _mismatches(
            edit,
            {"old_value": measured.old, "new_value": measured.new, **measured.box._asdict()}
            | {f"target_{name}": target.facts[f"target.{name}"] for name in ("text", "kind", "region")},
        )
        yield from _mismatches(
            item,
            {"inside_px": difference.inside, "outside_px": difference.outside}
            | {label: edit[label] for label in ("family", "operator", "difficulty")},
        )
        direction = next(sign for sign, word in DIRECTIONS.items() if word == edit["direction"])
        candidate = Candidate(way, target, Change(edit["new_value"], direction, edit["amount"]))
        if failure := check_edit(candidate, measured, gates, difference_facts(difference)):
            yield f"it fails {failure.gate}: {failure.detail}"


def _mismatches(stored: Row, found: Row) -> Iterator[str]:
    for column, value in found.items():
        if stored[column] != value:
            yield f"{column} is stored as {stored[column]!r}, but is {value!r}"


CHECKER = SpotChecker
