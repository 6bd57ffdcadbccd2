"""What all spec models share."""

from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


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
