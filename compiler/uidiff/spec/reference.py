"""The generated parts of the manual: every key of a spec, the names in expressions, and the gallery."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from uidiff.spec.changes import without_nulls
from uidiff.spec.corpus import PAGE
from uidiff.spec.expr import Scope
from uidiff.spec.expr.conditions import FUNCTIONS
from uidiff.spec.models import EditSpec, Spec
from uidiff.spec.names import GATES
from uidiff.spec.operators import Operator
from uidiff.spec.schema import EXTENDS, Schema

_REFERENCE_OPENING = """\
<!-- Written by scripts/write_schemas.py from the spec's models. Change those, then run `make schemas`. -->

# Spec reference

Every key that a spec may hold. [Specs and operators](specs.md) explains inheritance, values and operators.
`NAME` stands for a name of your own, and `[]` for each entry of a list.
A spec that extends another inherits its required keys.
"""
_TYPES = {"string": "text", "integer": "whole number", "number": "number", "boolean": "true or false"}
_BOUNDS = {"minimum": "from", "exclusiveMinimum": "over", "maximum": "up to", "exclusiveMaximum": "under"}
GALLERY_SPECS = ("diffspot", "extended", "regressions")
IMAGES = "images/gallery"
SENTENCES = f"{IMAGES}/sentences.json"
"""Beside the page: the sentence of each operator's image."""

_OPENING = """\
<!-- Written by scripts/write_schemas.py from the operators. `make gallery` renders the images again. -->

# Operator gallery

Each image is cut from a compiled pair of the easiest tier, with before on the left and after on the right. Under it
is the pair's own sentence, which places the element on the whole screen. The manual explains how to
[write an operator](specs.md#operators).
"""


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join(
        "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in line) + " |\n" for line in lines
    )


def spec_reference(models: Mapping[str, type[Spec]]) -> str:
    """The text of docs/spec-reference.md. `models` maps each track's name to its model."""
    shared = Spec.model_json_schema()
    shared["properties"] = {"extends": EXTENDS, **shared["properties"]}
    shared["properties"]["track"]["enum"] = list(models)
    anchors = Counter[str]()
    parts = [_REFERENCE_OPENING, *_Sections(shared, anchors).under("Every track")]
    for track, model in models.items():
        own = model.model_json_schema()
        added = {key: part for key, part in own["properties"].items() if part != shared["properties"].get(key)}
        own["properties"] = {key: part for key, part in added.items() if key != "track"}
        parts += _Sections(own, anchors).under(f"The `{track}` track")
    functions = [(f"`{each.example}`", each.result.name.lower()) for each in FUNCTIONS.values()]
    parts += ["## Expressions\n", "### Functions\n", markdown_table(("Example", "Gives"), functions)]
    parts += ["### Names for operators and gates\n", _names_table(GATES)]
    parts += ["### Names for `corpus.keep`\n", _names_table(PAGE)]
    return "\n".join(parts)


def _names_table(scope: Scope) -> str:
    rows = [(f"`{key}`", name.type.name.lower(), name.doc) for key, name in scope.items()]
    return markdown_table(("Name", "Type", "Meaning"), rows)


class _Sections:
    """A table for a model's keys, then one for each model within it, named by the first path that leads there."""

    def __init__(self, root: Schema, anchors: Counter[str]) -> None:
        self._root = root
        self._earlier_anchors = anchors
        self._paths: dict[str, str] = {}
        self._waiting: list[str] = []

    def under(self, title: str) -> Iterator[str]:
        yield f"## {title}\n"
        yield from self._tables(self._root, "", {})
        self._earlier_anchors.update(map(_anchor, self._paths.values()))

    def _tables(self, model: Schema, path: str, parent: Mapping[str, Schema]) -> Iterator[str]:
        keys = model.get("properties", {})
        within: list[str] = []
        self._waiting = within
        if keys and all(parent.get(key) == part for key, part in keys.items()):
            others = " and ".join(f"`{key}`" for key in parent if key not in keys)
            yield f"The keys of the mapping that holds it, less {others}.\n"
            return
        rows = [self._row(model, key, f"{path}.{key}".lstrip(".")) for key in keys]
        yield markdown_table(("Key", "Value", "Default", "Meaning"), rows)
        for name in within:
            inner = self._definition(name)
            yield f"### `{self._paths[name]}`\n"
            yield from [inner["description"] + "\n"] if "description" in inner else []
            yield from self._tables(inner, self._paths[name], keys)

    def _row(self, model: Schema, key: str, path: str) -> list[str]:
        part = model["properties"][key]
        default = "required" if key in model.get("required", ()) else _spelt(part.get("default"))
        return [f"`{key}`", self._value(part, path), default, self._meaning(part)]

    def _meaning(self, part: Schema) -> str:
        """A key that holds a model may leave it to the model to say what it is."""
        names = [each["$ref"].rpartition("/")[2] for each in (part, *part.get("anyOf", ())) if "$ref" in each]
        return str(part.get("description") or "".join(self._definition(name).get("description", "") for name in names))

    def _value(self, part: Schema, path: str) -> str:
        if "$ref" in part:
            return self._link(part["$ref"].rpartition("/")[2], path)
        if choices := part.get("anyOf") or part.get("oneOf"):
            return ", or ".join(self._value(choice, path) for choice in choices if choice.get("type") != "null")
        if words := part.get("enum") or ([part["const"]] if "const" in part else None):
            return " or ".join(f"`{word}`" for word in words)
        if part.get("type") == "array":
            return f"list of {self._value(part.get('items') or part.get('prefixItems', [{}])[0], path + '[]')}"
        if part.get("type") == "object":
            values = next(iter(part.get("patternProperties", {}).values()), part.get("additionalProperties"))
            return f"`NAME`: {self._value(values if isinstance(values, dict) else {}, path + '.NAME')}"
        bounds = [f"{words} {part[key]:,.15g}" for key, words in _BOUNDS.items() if key in part]
        return " ".join([_TYPES.get(part.get("type", ""), "anything"), *bounds])

    def _link(self, name: str, path: str) -> str:
        if "properties" not in (definition := self._definition(name)):
            return self._value(definition, path) if name != "JsonValue" else "anything"
        if name not in self._paths:
            self._paths[name] = path
            self._waiting.append(name)
        anchor = _anchor(self._paths[name])
        repeats = self._earlier_anchors[anchor]  # a heading that stands again gets a number
        return f"[mapping](#{anchor}-{repeats})" if repeats else f"[mapping](#{anchor})"

    def _definition(self, name: str) -> Schema:
        return dict(self._root["$defs"][name])


def _anchor(path: str) -> str:
    return re.sub(r"[^\w-]", "", path.lower())


def _spelt(default: Any) -> str:
    """A mapping's defaults are in its own table."""
    if default in (None, []) or isinstance(default, dict):
        return ""
    return "`" + json.dumps(without_nulls(default), ensure_ascii=False).replace('"', "") + "`"


def gallery(specs: Sequence[EditSpec], sentences: Mapping[str, str]) -> str:
    """Each operator stands under the first spec that has it."""
    parts = [_OPENING]
    for at, spec in enumerate(specs):
        parts.append(f"## {'Added by' if at else 'In'} `{spec.name}`\n")
        for family, names in spec.operators.items():
            for name in (name for name in names if not any(name in earlier.define for earlier in specs[:at])):
                operator = spec.define[name]
                parts += [f"### `{name}`\n", f"{operator.about} Family: {family}.\n"]
                if name in sentences:
                    parts += [f"![{name}, before and after]({IMAGES}/{name}.webp)\n", _quoted(sentences[name])]
                if any(form.tiers for form in operator.resolved_forms().values()):
                    parts.append(markdown_table(("Form", "Property", "Unit", *spec.tiers), _rows(operator, spec.tiers)))
    return "\n".join(parts)


def _quoted(sentence: str) -> str:
    return "> " + re.sub(r"([\\`*_<\[&$])", r"\\\1", sentence) + "\n"


def _rows(operator: Operator, tiers: tuple[str, ...]) -> Iterator[list[str]]:
    for name, form in operator.resolved_forms().items():
        sizes = [f"`{form.tiers[tier]}`" if tier in form.tiers else "" for tier in tiers]
        yield [name, f"`{form.property}`" if form.property else "the text", form.amount_unit() or "a condition", *sizes]
