"""Validates plain data with pydantic, and words its errors for people."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from uidiff.spec.document import Document, dotted
from uidiff.spec.expr import ExpressionError
from uidiff.spec.nodes import Entries, Items, Node, Scalar, child_of
from uidiff.spec.plain import PlainData
from uidiff.spec.problems import Keys
from uidiff.spec.suggest import quoted, suggest

M = TypeVar("M", bound=BaseModel)

# By the first word of pydantic's error type: what was needed, and how to write it.
_TYPES = {
    "int": ("a whole number", "write digits alone, such as 100"),
    "float": ("a number", "write it without a unit, such as 0.5"),
    "finite": ("a finite number", "write one such as 0.5"),
    "bool": ("true or false", "write one of the two"),
    "string": ("text", "put quotes round a value that holds a bracket, a brace or a colon"),
    "tuple": ("a list", "write it in square brackets, as in [a, b]"),
    "list": ("a list", "write it in square brackets, as in [a, b]"),
    "dict": ("a mapping", "write it as {key: value}"),
    "model": ("a mapping", "write it as {key: value}"),
}
_BOUNDS = {"ge": "at least", "gt": "over", "le": "at most", "lt": "under"}


def validate(document: Document, plain: PlainData, model: type[M]) -> M | None:
    try:
        return model.model_validate(plain.data)
    except ValidationError as failure:
        errors = [(_keys_of(document.root, error), error) for error in failure.errors(include_url=False)]
    # Deepest first: a list whose one item is wrong is also too short, and each arm of a union fails on its own.
    for keys, error in sorted(errors, key=lambda pair: -len(pair[0])):
        if document.has_damage(keys):
            continue
        if isinstance(fault := error.get("ctx", {}).get("error"), ExpressionError):
            document.reject_expression(keys, "bad-expression", fault)
        else:
            field = plain.fields.get(keys) or plain.fields.get(keys[:-1]) or FieldInfo()
            position = document.key_at(keys) if error["type"] == "missing" else document.value_at(keys)
            document.error(position, *_wording(error, dotted(keys), document.node(keys), field))
            document.mark_damaged(keys)
    return None


def salvage(model: type[M], data: object) -> M:
    """What is sound in `data`, for a model that requires no key. Its faults have been reported by `validate`."""
    while isinstance(data, dict):
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            data = _without(data, [error["loc"] for error in failure.errors(include_url=False)])
    return model()


def _without(data: object, faults: list[Keys]) -> dict[str | int, object] | None:
    """Drops each faulty value. None if the fault lies in `data` itself, as when it lacks a key."""
    within = defaultdict(list)
    for keys in faults:
        if not isinstance(data, dict) or not keys or keys[0] not in data:
            return None
        within[keys[0]].append(keys[1:])
    assert isinstance(data, dict)
    mended = {key: _without(value, within[key]) if key in within else value for key, value in data.items()}
    return {key: value for key, value in mended.items() if value is not None}


def _keys_of(root: Entries, error: ErrorDetails) -> Keys:
    """Pydantic's location, less the steps that are not in the file, such as the names of a union's arms."""
    keys: list[str | int] = []
    node: Node = root
    is_missing = error["type"] == "missing"
    for key in error["loc"][: -1 if is_missing else None]:
        if child := child_of(node, key):
            keys.append(key)
            node = child
    return (*keys, error["loc"][-1]) if is_missing else tuple(keys)


def _wording(error: ErrorDetails, name: str, node: Node | None, field: FieldInfo) -> tuple[str, str, str]:
    kind, context = error["type"], error.get("ctx", {})
    found = quoted(node.text) if isinstance(node, Scalar) else "a list" if isinstance(node, Items) else "a mapping"
    example = "write it like " + str(field.examples[0]).replace("'", "") if field.examples else None
    meaning = f" ({field.description.splitlines()[0].rstrip('.')})" if field.description else ""
    if kind == "missing":
        return "missing-key", f"{name} is missing", f"add it{meaning}"
    if kind == "literal_error":
        allowed = [word.strip("'") for word in context["expected"].replace(" or ", ", ").split(", ")]
        return "bad-value", f"{name} cannot be {found}", suggest(error["input"], allowed)
    if kind == "string_pattern_mismatch":
        return "bad-value", f"{name} cannot be {found}", (example or f"match {context['pattern']}") + meaning
    if kind.endswith(("too_short", "too_long")):
        return "bad-length", f"{name} is too {kind.rpartition('_')[2]}", _length_remedy(kind, context)
    for bound, words in _BOUNDS.items():
        if bound in context:
            return "out-of-range", f"{name} cannot be {found}", f"make it {words} {context[bound]}"
    if expected := _TYPES.get(kind.partition("_")[0]):
        return "wrong-type", f"{name} must be {expected[0]}, not {found}", example or expected[1]
    # A model's own validator words its error as "cause; remedy".
    cause, _, remedy = str(context.get("error", error["msg"])).partition("; ")
    return "bad-value", f"{name}: {cause}", remedy or example or f"change it{meaning}"


def _length_remedy(kind: str, context: Mapping[str, Any]) -> str:
    unit = "character(s)" if kind.startswith("string") else "value(s)"
    if "min_length" in context:
        return f"give it at least {context['min_length']} {unit}"
    return f"give it at most {context['max_length']} {unit}"
