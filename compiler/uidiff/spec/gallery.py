"""The text of docs/gallery.md. scripts/draw_gallery.py draws its pictures."""

import re
from collections.abc import Iterator, Mapping

from uidiff.spec.models import EditSpec
from uidiff.spec.operators import Operator
from uidiff.spec.reference import markdown_table

PICTURES = "images/gallery"
SENTENCES = f"{PICTURES}/sentences.json"
"""Beside the page: the sentence of each operator's picture."""

_OPENING = """\
<!-- Written by scripts/write_schemas.py from the operators. `make gallery` draws the pictures again. -->

# Operator gallery

Each picture is cut from a compiled pair of the easiest tier, with before on the left and after on the right. Under it
is the pair's own sentence, which places the element on the whole screen. [operators.md](operators.md) tells how to
write an operator.
"""


def gallery(base: EditSpec, extended: EditSpec, sentences: Mapping[str, str]) -> str:
    """`extended` has all the operators of `base`, and more."""
    parts = [_OPENING]
    for title, is_shipped in ((f"In `{base.name}`", True), (f"Added by `{extended.name}`", False)):
        parts.append(f"## {title}\n")
        for family, names in extended.operators.items():
            for name in (name for name in names if (name in base.define) == is_shipped):
                operator = extended.define[name]
                parts += [f"### `{name}`\n", f"{operator.about} Family: {family}.\n"]
                if name in sentences:
                    parts += [f"![{name}, before and after]({PICTURES}/{name}.webp)\n", _quoted(sentences[name])]
                head = ("Form", "Property", "Unit", *extended.tiers)
                parts.append(markdown_table(head, _rows(operator, extended.tiers)))
    return "\n".join(parts)


def _quoted(sentence: str) -> str:
    return "> " + re.sub(r"([\\`*_<\[&$])", r"\\\1", sentence) + "\n"


def _rows(operator: Operator, tiers: tuple[str, ...]) -> Iterator[list[str]]:
    for name, form in operator.resolved_forms().items():
        sizes = [f"`{form.tiers[tier]}`" if tier in form.tiers else "" for tier in tiers]
        yield [name, f"`{form.property}`" if form.property else "the text", form.amount_unit() or "a condition", *sizes]
