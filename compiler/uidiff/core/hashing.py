"""SHA-256 over bytes, files and canonical JSON."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path


def canonical_json(value: object) -> bytes:
    """The one spelling of a JSON value: sorted keys, no spaces, ASCII only."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False).encode()


def digest_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest(*values: object) -> str:
    """The digest of some JSON values, in order."""
    return digest_bytes(canonical_json(values))


def digest_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest_code(folders: Iterable[Path]) -> str:
    """The digest of the source and data files under some folders, for cache keys that must follow the code."""
    return digest(
        sorted(
            (folder.name, path.relative_to(folder).as_posix(), digest_file(path))
            for folder in folders
            for path in folder.rglob("*")
            if path.is_file() and "__pycache__" not in path.parts
        )
    )
