"""Other people's JSON files, checked against a model."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from uidiff.core.errors import InputError
from uidiff.corpus.crawl.texts import read_text

_LARGEST = 16 * 2**20
Value = TypeVar("Value")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def read_json(kind: type[Value], path: Path) -> Value:
    key: Any = kind
    try:
        value: Value = _adapter(key).validate_json(read_text(path, _LARGEST))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top"
        raise InputError(f"{path} cannot be read at {where}: {first['msg']}. Correct it.") from None
    return value
