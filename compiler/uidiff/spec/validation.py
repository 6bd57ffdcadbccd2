"""Turns nodes into plain data of the types that a model wants, validates it, and words the errors for people."""

import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from uidiff.spec.base import RelativeToFile, descriptions
from uidiff.spec.diagnostics import Keys, nearest, quoted, suggest
from uidiff.spec.document import Document, dotted
from uidiff.spec.expr import ExpressionError
from uidiff.spec.layers import path_from
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar, child_of

_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

M = TypeVar("M", bound=BaseModel)

# By the first word of pydantic's error type: what was needed, and how to write it.
_TYPES = {
    "int": ("a whole number", "write digits alone, such as 100"),
    "float": ("a number", "write it without a unit, such as 0.5"),
    "finite": ("a finite number", "write one such as 0.5"),
    "bool": ("true or false", "write one of the two"),
    "string": ("text", "put quotes around a value that holds a bracket, a brace or a colon"),
    "tuple": ("a list", "write it in square brackets, as in [a, b]"),
    "list": ("a list", "write it in square brackets, as in [a, b]"),
    "dict": ("a mapping", "write it as {key: value}"),
    "model": ("a mapping", "write it as {key: value}"),
}
_BOUNDS = {"ge": "at least", "gt": "over", "le": "at most", "lt": "under"}


class PlainData:
    """`data` is ready for `model`. Unknown keys and idle nulls are reported here, and the rest by pydantic."""

    def __init__(self, document: Document, model: type[BaseModel]) -> None:
        self._document = document
        self._models: dict[Keys, type[BaseModel]] = {}
        self.paths: dict[Keys, Path] = {}
        self.data = self._model(document.root, model, ())

    def field(self, keys: Keys) -> tuple[FieldInfo, str] | None:
        """With its description."""
        model = self._models.get(keys[:-1]) if keys else None
        if not model or not (field := _fields(model).get(key := str(keys[-1]))):
            return None
        return field, descriptions(model).get(key, "")

    def _value(self, node: Node, annotation: Any, keys: Keys) -> object:
        if isinstance(node, Null):
            self._document.error(node.position, "null-in-list", "a list cannot hold null", "remove it, or quote it")
        if isinstance(node, Null | Broken):
            self._document.mark_damaged(keys)
            return None
        choices = _choices(annotation)
        if isinstance(node, Scalar):
            return self._scalar(node, choices, keys)
        if isinstance(node, Items):
            item_type = _parameter(choices, (tuple, list, frozenset), 0)
            return [self._value(item, item_type, (*keys, index)) for index, item in enumerate(node.items)]
        for choice in choices:
            if isinstance(choice, type) and issubclass(choice, BaseModel):
                return self._model(node, choice, keys)
        return self._mapping(node, _parameter(choices, (dict, Mapping), 1), keys)

    def _scalar(self, node: Scalar, choices: list[Any], keys: Keys) -> object:
        text = node.text
        if RelativeToFile in choices and text and "://" not in text:
            self.paths[keys] = path_from(node.position.folder, text)
            return str(self.paths[keys])
        for constant in (value for choice in choices if get_origin(choice) is Literal for value in get_args(choice)):
            if str(constant) == text:
                return constant
        if node.is_quoted:
            return text
        if JsonValue in choices:  # free-form data is read as JSON would be, so `no` stays text
            choices = [bool] if text.lower() in ("true", "false") else [float]
        if bool in choices and text.lower() in _TRUTHS:
            return _TRUTHS[text.lower()]
        if int in choices or float in choices:
            return int(text) if _INTEGER.fullmatch(text) else float(text) if _NUMBER.fullmatch(text) else text
        return text

    def _model(self, node: Entries, model: type[BaseModel], keys: Keys) -> dict[str, object]:
        fields = _fields(model)
        self._models[keys] = model
        data = {}
        for key, value in node.values.items():
            if key not in fields:
                self._unknown_key(node, key, [*fields] if keys else [*fields, "extends"], keys)
            elif not isinstance(value, Null):
                data[key] = self._value(value, fields[key].rebuild_annotation(), (*keys, key))
        return data

    def _unknown_key(self, node: Entries, key: str, known: list[str], keys: Keys) -> None:
        cause = f"{dotted(keys)} has no key {quoted(key)}"
        remedy = 'put a space after the ":"' if ":" in key else suggest(key, known)
        self._document.error(node.key_positions[key], "unknown-key", cause, remedy)
        self._document.mark_damaged((*keys, key))
        if (meant := nearest(key, known)) and meant not in node.values:
            self._document.mark_damaged((*keys, meant))

    def _mapping(self, node: Entries, value_type: Any, keys: Keys) -> dict[str, object]:
        kept = {key: value for key, value in node.values.items() if not isinstance(value, Null)}
        for key, value in node.values.items():
            if isinstance(value, Null) and not value.has_removed:
                remedy = suggest(key, kept)
                if keys == ("operators",):
                    remedy = "operators replaces the parent's, so list the families to keep"
                cause = f"{dotted(keys)} inherits no {quoted(key)} for null to remove"
                self._document.error(node.key_positions[key], "nothing-to-remove", cause, remedy)
                self._document.mark_damaged((*keys, key))
        return {key: self._value(value, value_type, (*keys, key)) for key, value in kept.items()}


def _fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _choices(annotation: Any) -> list[Any]:
    """The types in a union, with the mark of a path if one of them has it."""
    origin, parameters = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _choices(parameters[0]) + [mark for mark in parameters[1:] if mark is RelativeToFile]
    if origin in (Union, UnionType):
        return [choice for parameter in parameters if parameter is not NoneType for choice in _choices(parameter)]
    return [annotation]


def _parameter(choices: list[Any], containers: tuple[type, ...], index: int) -> Any:
    return next((get_args(choice)[index] for choice in choices if get_origin(choice) in containers), JsonValue)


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
            field, about = plain.field(keys) or plain.field(keys[:-1]) or (FieldInfo(), "")
            position = document.key_at(keys) if error["type"] == "missing" else document.value_at(keys)
            document.error(position, *_wording(error, dotted(keys), document.node(keys), field, about))
            document.mark_damaged(keys)
    return None


def salvage(model: type[M], data: object) -> M:
    """What is valid in `data`, for a model that requires no key. Its faults have been reported by `validate`."""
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
    cleaned = {key: _without(value, within[key]) if key in within else value for key, value in data.items()}
    return {key: value for key, value in cleaned.items() if value is not None}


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


def _wording(error: ErrorDetails, name: str, node: Node | None, field: FieldInfo, about: str) -> tuple[str, str, str]:
    kind, context = error["type"], error.get("ctx", {})
    found = quoted(node.text) if isinstance(node, Scalar) else "a list" if isinstance(node, Items) else "a mapping"
    example = "write it like " + str(field.examples[0]).replace("'", "") if field.examples else None
    meaning = f" ({about.splitlines()[0].rstrip('.')})" if about else ""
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
        literals = (get_args(each) for each in _choices(field.annotation) if get_origin(each) is Literal)
        wanted = " or ".join([expected[0], *(str(value) for values in literals for value in values)])
        return "wrong-type", f"{name} must be {wanted}, not {found}", example or expected[1]
    # A model's own validator words its error as "cause; remedy".
    cause, _, remedy = str(context.get("error", error["msg"])).partition("; ")
    return "bad-value", f"{name}: {cause}", remedy or example or f"change it{meaning}"


def _length_remedy(kind: str, context: Mapping[str, Any]) -> str:
    unit = "character(s)" if kind.startswith("string") else "value(s)"
    if "min_length" in context:
        return f"give it at least {context['min_length']} {unit}"
    return f"give it at most {context['max_length']} {unit}"
