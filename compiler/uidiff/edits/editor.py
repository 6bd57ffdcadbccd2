"""The Python side of the in-page scripts: survey a page, and measure and write edits, as CSS or Tailwind classes.

A swap is used only if it gives the element exactly the computed style that the inline override gives. So it changes one
property even where a class sets two: `text-lg` becomes `text-2xl [line-height:28px]`.
"""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from uidiff.browser.tab import SEEING, SERIALISER, Tab
from uidiff.core.errors import InputError
from uidiff.core.viewport import View
from uidiff.corpus.tailwind import Tailwind
from uidiff.edits.kinds import BARE
from uidiff.edits.model import Edit, Measurement, Target, Targets, style_name
from uidiff.edits.recipe import Candidate, CompiledForm
from uidiff.pixels.difference import Box
from uidiff.spec.diagnostics import quoted
from uidiff.spec.expr import Condition
from uidiff.spec.expr.conditions import MATCHES, first_number
from uidiff.spec.names import EDIT

_OWN = Path(__file__).with_name("scripts")
_NAMES = ("paint", "glyphs", "facts", "survey", "measure", "write", "outright")
SCRIPTS = [*SEEING, *(_OWN / f"{name}.js" for name in _NAMES)]

_VARIANTS = r"^((?:[\w-]+:)*)"
_MAX_HELD = 3


class Survey:
    """What to ask a page about its targets, for some forms and gates, and how to read the reply."""

    def __init__(
        self,
        forms: Sequence[CompiledForm],
        gates: Iterable[Condition],
        wrappers: bool = True,
        others: Sequence[CompiledForm] = (),
    ) -> None:
        """The request also covers `others`, so that one reply serves them too. What is read of it stays the same."""
        conditions = [*gates, *_conditions_of(forms)]
        self._properties = _properties_of(forms, conditions)
        self._selectors = sorted({selector for condition in conditions for selector in condition.selectors})
        self._with_text = any(form.kind == "text" for form in forms)
        every = [*others, *forms]
        tabled = (form for form in every if form.kind in ("step", "swap"))
        self.request: dict[str, Any] = {
            "properties": _properties_of(every, [*conditions, *_conditions_of(others)]),
            "tables": sorted({(form.spec.property or "", tuple(form.table.values())) for form in tabled}),
            "selectors": self._selectors,
            "withText": any(form.kind == "text" for form in every),
            "wrappers": wrappers,
            "withStraddles": any("target.straddles" in condition.names for condition in conditions),
        }

    def read(self, found: Mapping[str, Any]) -> Targets:
        if bad := ", ".join(map(quoted, found.get("badSelectors", ()))):
            raise InputError(f"Chromium does not accept the selector {bad}. Check `matches` in the spec.")
        if unknown := ", ".join(found["unknown"]):
            raise InputError(f"Chromium knows no CSS property {unknown}. Check `property`, `css` and `style.*`.")
        places = {style_name(name): self.request["properties"].index(name) for name in self._properties}
        targets = [
            Target(
                each["selector"],
                {f"target.{name}": value for name, value in each["facts"].items()}
                | {name: each["style"][place] for name, place in places.items()}
                | {MATCHES + selector: fits for selector, fits in zip(self._selectors, each["matches"], strict=True)}
                | {"screen.missing_glyphs": found["missingGlyphs"]},
                each["text"] if self._with_text else None,
                each["isWrapper"],
            )
            for each in found["targets"]
        ]
        computed = {
            (property, value): text
            for (property, values), texts in zip(self.request["tables"], found["computed"], strict=True)
            for value, text in zip(values, texts, strict=True)
        }
        return Targets(targets, found["rootFontSize"], computed)


def _conditions_of(forms: Sequence[CompiledForm]) -> list[Condition]:
    return [each for form in forms for each in (form.where, *form.checks.values())]


def _properties_of(forms: Sequence[CompiledForm], conditions: Sequence[Condition]) -> list[str]:
    named = {name for condition in conditions for name in condition.names if name.startswith("style.")}
    return sorted(
        {"font-size"}
        | {name for form in forms for name in form.spec.css or ()}
        | {form.spec.property for form in forms if form.spec.property}
        | {name.removeprefix("style.").replace("_", "-") for name in named}
    )


class Editor:
    def __init__(self, tab: Tab, view: View) -> None:
        self.tab = tab
        self._view = view
        tab.install(SERIALISER, *SCRIPTS)

    def survey(self, forms: Sequence[CompiledForm], gates: Iterable[Condition], wrappers: bool = True) -> Targets:
        """List the targets, with the styles that these forms and gates look at. The other calls need this first."""
        survey = Survey(forms, gates, wrappers)
        return survey.read(self.tab.call("survey", survey.request))

    def try_edits(self, edits: Sequence[Edit]) -> list[Measurement]:
        """Measure edits up to the first that seems worth a capture, and leave the page as it was."""
        return [self._measurement(each) for each in self.tab.call("tryEdits", [edit.for_page() for edit in edits])]

    def apply(self, edit: Edit) -> Measurement:
        return self._measurement(self.tab.call("applyEdit", edit.for_page()))

    def measure_on(self, edit: Edit, others: Sequence[str] = ()) -> list[Measurement]:
        """On its target and then on `others`. The edit stays in the page, and needs `settleEdit` before a capture."""
        return list(map(self._measurement, self.tab.call("measureOn", edit.for_page(), [edit.selector, *others])))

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
            "edit.moved": outcome["displaces"],
            "edit.old_number": first_number(old),
            "edit.new_number": first_number(new),
            "target.matches": outcome["matches"],
            "box.width": box.width,
            "box.height": box.height,
            "box.share": box.width * box.height / (width * height),
        }
        other = outcome.get("other"), outcome.get("otherText")
        return Measurement(old, new, outcome["fault"], facts, box, tuple(outcome["shown"]), *other)


def as_class_swap(candidate: Candidate, editor: Editor, tailwind: Tailwind) -> Edit | None:
    """None if no class of the element sets the property, or if no swap gives the right style."""
    utility, override = candidate.form.spec.tailwind, candidate.plain_edit
    if utility is None or candidate.form.spec.is_outright():
        return None
    stems = "|".join(map(re.escape, (utility.prefix, *utility.replaces)))
    steps = "|".join("" if name == BARE else f"-{re.escape(name)}" for name in candidate.form.table) or "-.+"
    certain = rf"{_VARIANTS}-?{re.escape(utility.prefix)}(?:{steps})$"
    likely = rf"{_VARIANTS}-?(?:{stems})(?:-.+)?$"
    for old in editor.tab.call("classesThatSet", override.selector, override.property, certain, likely):
        variants = old[: old.rfind(":", 0, old.find("[") if "[" in old else None) + 1]
        for ending in candidate.change.class_values:
            new = variants + "-".join(filter(None, (utility.prefix, ending)))
            if swap := _completed(override, old, new, variants, editor, tailwind):
                return swap
    return None


def _completed(override: Edit, old: str, new: str, variants: str, editor: Editor, tailwind: Tailwind) -> Edit | None:
    """Add the new class's rule if the page lacks it, and classes that hold whatever else the swap would change."""
    added = [new]
    uncompiled: list[str] = []
    for _ in range(3):
        css = tailwind.rules(uncompiled) if uncompiled else ""
        swap = replace(override, mechanism="class", arguments={"remove": old, "add": added, "css": css})
        trial = editor.tab.call("styleDrift", swap.for_page(), override.for_page())
        if not trial["tookEffect"]:
            if uncompiled or trial["inUse"]:  # a new rule for a class in use would restyle other elements
                return None
            uncompiled = [new]
        elif not trial["drift"]:
            return swap
        elif len(added) > 1 or len(trial["drift"]) > _MAX_HELD:
            return None
        else:
            holds = [f"{variants}[{name}:{value.replace(' ', '_')}]" for name, value in trial["drift"].items()]
            added, uncompiled = added + holds, uncompiled + holds
    return None
