"""Writing a change as a swap of Tailwind classes.

A swap is used only if it gives the element exactly the computed style that the inline override gives. So it changes one
property even where a class sets two: `text-lg` becomes `text-2xl [line-height:28px]`.
"""

import re
from dataclasses import replace

from uidiff.corpus.tailwind import Tailwind
from uidiff.edits.editor import Editor
from uidiff.edits.kinds import BARE
from uidiff.edits.model import Edit
from uidiff.edits.recipe import Candidate

_VARIANTS = r"^((?:[\w-]+:)*)"
_MOST_HELD = 3


def as_class_swap(candidate: Candidate, editor: Editor, tailwind: Tailwind) -> Edit | None:
    """None if no class of the element sets the property, or if no swap gives the right style."""
    utility, override = candidate.way.form.tailwind, candidate.plain_edit
    if utility is None:
        return None
    stems = "|".join(map(re.escape, (utility.prefix, *utility.replaces)))
    steps = "|".join("" if name == BARE else f"-{re.escape(name)}" for name in candidate.way.table) or "-.+"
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
        elif len(added) > 1 or len(trial["drift"]) > _MOST_HELD:
            return None
        else:
            holds = [f"{variants}[{name}:{value.replace(' ', '_')}]" for name, value in trial["drift"].items()]
            added, uncompiled = added + holds, uncompiled + holds
    return None
