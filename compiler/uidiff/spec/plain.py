"""Turns nodes into plain data, reading each scalar as the type that the model expects in its place."""

import re
from collections.abc import Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, JsonValue
from pydantic.fields import FieldInfo

from uidiff.spec.base import RelativeToFile
from uidiff.spec.document import Document, dotted
from uidiff.spec.layers import path_from
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar
from uidiff.spec.problems import Keys
from uidiff.spec.suggest import nearest, quoted, suggest

_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_NUMBER = re.compile(r"[-+]?([0-9]{1,15}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class PlainData:
    """`data` is ready for `model`. Unknown keys and idle nulls are reported here, and the rest by pydantic."""

    def __init__(self, document: Document, model: type[BaseModel]) -> None:
        self._document = document
        self.fields: dict[Keys, FieldInfo] = {}
        self.paths: dict[Keys, Path] = {}
        self.data = self._model(document.root, model, ())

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
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        self.fields.update({(*keys, name): field for name, field in fields.items()})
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
