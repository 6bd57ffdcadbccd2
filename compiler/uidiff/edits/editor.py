"""The Python side of the in-page scripts: survey a loaded page, and measure, apply and undo edits."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from uidiff.browser.tab import SEEING, SERIALISER, Tab
from uidiff.core.errors import InputError
from uidiff.core.viewport import View
from uidiff.edits.model import Edit, Measurement, Survey, Target, style_name
from uidiff.edits.recipe import Way
from uidiff.edits.values import first_number
from uidiff.pixels.difference import Box
from uidiff.spec.expr import Condition
from uidiff.spec.names import EDIT

_OWN = Path(__file__).with_name("scripts")
SCRIPTS = [*SEEING, *(_OWN / f"{name}.js" for name in ("paint", "glyphs", "facts", "survey", "measure", "write"))]


class Editor:
    def __init__(self, tab: Tab, view: View) -> None:
        self.tab = tab
        self._view = view
        tab.install(SERIALISER, *SCRIPTS)

    def survey(self, ways: Sequence[Way], gates: Iterable[Condition]) -> Survey:
        """List the targets, with the styles that these forms and gates look at. The other calls need this first."""
        conditions = [*gates, *(each for way in ways for each in (way.where, *way.checks.values()))]
        named = {name for condition in conditions for name in condition.names if name.startswith("style.")}
        properties = sorted(
            {"font-size"}
            | {way.form.property for way in ways if way.form.property}
            | {name.removeprefix("style.").replace("_", "-") for name in named}
        )
        tables = [(way.form.property or "", list(way.table.values())) for way in ways if way.kind in ("step", "swap")]
        with_text = any(way.kind == "text" for way in ways)
        found = self.tab.call("survey", {"properties": properties, "tables": tables, "withText": with_text})
        if unknown := ", ".join(found["unknown"]):
            raise InputError(f"Chromium knows no CSS property {unknown}. Check `property` and `style.*` in the spec.")
        style_names = list(map(style_name, properties))
        targets = [
            Target(
                each["selector"],
                {f"target.{name}": value for name, value in each["facts"].items()}
                | dict(zip(style_names, each["style"], strict=True))
                | {"screen.missing_glyphs": found["missingGlyphs"]},
                each["text"],
            )
            for each in found["targets"]
        ]
        computed = {
            (property, value): spelling
            for (property, values), spellings in zip(tables, found["computed"], strict=True)
            for value, spelling in zip(values, spellings, strict=True)
        }
        return Survey(targets, found["rootFontSize"], computed)

    def try_edits(self, edits: Sequence[Edit]) -> list[Measurement]:
        """Measure edits up to the first that seems worth a capture, and leave the page as it was."""
        return [self._measurement(each) for each in self.tab.call("tryEdits", [edit.for_page() for edit in edits])]

    def apply(self, edit: Edit) -> Measurement:
        return self._measurement(self.tab.call("applyEdit", edit.for_page()))

    def revert(self) -> None:
        self.tab.call("revert")

    def html(self) -> str:
        return str(self.tab.call("serialiseLoaded"))

    def html_with(self, edits: Sequence[Edit]) -> str:
        """The page is left as it was."""
        return str(self.tab.call("htmlWith", [edit.for_page() for edit in edits]))

    def state_before(self, selector: str, property: str | None) -> object:
        """The target's state, for `measure_after` to set against another document."""
        return self.tab.call("stateBefore", selector, property)

    def measure_after(self, selector: str, property: str | None, before: object) -> Measurement:
        return self._measurement(self.tab.call("measureAfter", selector, property, before))

    def _measurement(self, outcome: Mapping[str, Any]) -> Measurement:
        old, new = outcome["old"], outcome["new"]
        if "box" not in outcome:
            return Measurement(old, new, outcome["fault"])
        left, top, right, bottom = outcome["box"]
        view = self._view
        x, y = math.floor(left * view.scale), math.floor(top * view.scale)
        width, height = view.image_size
        box = Box(x, y, min(width, math.ceil(right * view.scale)) - x, min(height, math.ceil(bottom * view.scale)) - y)
        facts = {name: outcome[key] for name in EDIT if (key := name.removeprefix("edit.")) in outcome} | {
            "edit.old_number": first_number(old),
            "edit.new_number": first_number(new),
            "target.matches": outcome["matches"],
            "box.width": box.width,
            "box.height": box.height,
            "box.share": box.width * box.height / (width * height),
        }
        return Measurement(old, new, outcome["fault"], facts, box, tuple(outcome["shown"]))
