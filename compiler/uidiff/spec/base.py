"""What all spec models share."""

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict


@cache
def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """Each field's docstring, by key. Pydantic's own setting would read them all on every command's start."""
    found = {}
    for owner in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        (definition,) = ast.parse(textwrap.dedent(inspect.getsource(owner))).body
        for statements in pairwise(getattr(definition, "body", ())):
            match statements:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return {field.alias or name: found[name] for name, field in model.model_fields.items() if name in found}


def describe_fields(schema: dict[str, Any], model: type[BaseModel]) -> None:
    for key, text in descriptions(model).items():
        schema["properties"][key]["description"] = text


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, json_schema_extra=describe_fields
    )


class Access(NamedTuple):
    """The context for validating a manifest's spec, which anyone may have written: all the secrets that it may use."""

    base_url: str | None = None
    key_variable: str = "OPENAI_API_KEY"
    storage_state: str | None = None
    allow_hosts: tuple[str, ...] = ()


class UsesSecret(Model):
    _access: Access | None = None

    def model_post_init(self, context: object, /) -> None:
        self._access = context if isinstance(context, Access) else None

    @property
    def is_from_manifest(self) -> bool:
        return self._access is not None


class RelativeToFile:
    """Marks a path that the loader resolves against the file that wrote it."""


def _number_as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


SpecPath = Annotated[str, RelativeToFile]
Scalar = Annotated[str, BeforeValidator(_number_as_text)]
"""Text that people may write as a bare number."""
