"""`manifest.json`: what a build is, and what made it."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.json_schema import GenerateJsonSchema

from uidiff.core.errors import InputError
from uidiff.spec.base import describe_fields
from uidiff.spec.changes import spec_digest

FORMAT = 1
HASH_SCHEME = 1
FILE = "manifest.json"
PACK_FILE = "pack.json"
"""What a task pack has in its place."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, json_schema_extra=describe_fields)


class TableRecord(_Record):
    rows: int
    sha256: str
    """Of the file, to find damage. The build's hash does not depend on it."""
    hashed: list[str]
    """The columns that the build's hash covers."""
    blobs: list[str]
    """The columns that hold paths of blobs."""


class CellRecord(_Record):
    name: str
    quota: int
    items: int
    borrowed: int
    """Items made from tickets of other cells."""
    tickets: int
    """Tickets that were tried."""
    rejects: dict[str, int]
    """Failed candidates by gate, commonest first."""
    starved_by: str | None = None
    advice: str | None = None


class Sketch(_Record):
    """Short digests of named things: of all of them, or in a very large build of a fixed sample."""

    count: int = Field(ge=0)
    """How many things there are."""
    entries: str = Field(pattern=r"^(?:[A-Za-z0-9+/]{12})*$")
    """Base64. For each thing, 6 bytes from its name and 3 from its content. A sample holds the lowest names."""


class Provenance(_Record):
    """What lets a manifest with no build beside it say how far another build has drifted, and why."""

    software: dict[str, str]
    """A digest of uidiff's code, which can change within a version, and the version of the browser's driver."""
    spec: str | None = None
    """A digest of the spec as it was written here, in which the order of keys matters."""
    cells: dict[str, str]
    """A digest of each cell's items."""
    items: Sketch
    listed: Sketch
    """The pages that the sources offered, by name alone. Built-in pages are left out, here and in `opened`."""
    opened: Sketch
    """The pages that were opened, as frozen."""
    added_files: dict[str, str] = Field(default_factory=dict)
    """A digest of each file in the folders of `synthetic` sources."""


class Imported(_Record):
    """Where a build came from that was not compiled. It has no pages, so it cannot be rendered again."""

    format: str
    files: dict[str, str]
    """The name and SHA-256 of each file that was read."""


class Manifest(_Record):
    """The manifest of a uidiff build."""

    format: int
    name: str
    track: str
    hash: str = Field(pattern=r"^[0-9a-f]{64}$")
    hash_scheme: int
    items: int
    complete: bool
    """Whether every cell met its quota."""
    limit: int | None
    cells: list[CellRecord]
    skipped_pages: dict[str, int]
    """Counts by reason."""
    faults: int
    """Tickets lost to a time-out or crash that came back on every try. Another machine may not lose them."""
    tables: dict[str, TableRecord]
    environment: dict[str, Any]
    spec: dict[str, Any]
    """Resolved, with its operators and tables."""
    provenance: Provenance | None = None
    imported: Imported | None = None

    @property
    def has_edited_spec(self) -> bool:
        written = self.provenance and self.provenance.spec
        return written is not None and written != spec_digest(self.spec)


def read_manifest(folder: Path) -> Manifest:
    try:
        return read_manifest_file(folder / FILE)
    except (FileNotFoundError, NotADirectoryError):
        if (folder / PACK_FILE).is_file():
            raise InputError(
                f"{folder} is a task pack, which has no labels, so only `uidiff run` takes it. "
                "Send the run to the owner of its build to be scored."
            ) from None
        problem = f"it has no {FILE}" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder} is not a build: {problem}. Give a folder that `uidiff compile` wrote.") from None


def read_manifest_file(file: Path) -> Manifest:
    try:
        content = json.loads(file.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is not valid JSON ({error}). Restore it, or compile again.") from None
    if isinstance(content, dict) and isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise InputError(f"{file} has format {content['format']}; this uidiff reads up to {FORMAT}. Upgrade uidiff.")
    try:
        return Manifest.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise InputError(f"{file} is not a build's manifest ({cause}). Restore it, or compile again.") from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / FILE).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")


def manifest_schema() -> str:
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **Manifest.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"
