"""What all spec models share."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


class RelativeToFile:
    """Marks a path that the loader resolves against the file that wrote it."""


def _number_as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else value


SpecPath = Annotated[str, RelativeToFile]
Scalar = Annotated[str, BeforeValidator(_number_as_text)]
"""Text that people may write as a bare number."""
