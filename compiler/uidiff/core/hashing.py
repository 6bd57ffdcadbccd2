"""SHA-256 digests, and randomness derived from names, so that order and worker count cannot move an item."""

import hashlib
import json
from pathlib import Path
from random import Random

Seed = int | str
DRAWN = range(2**52, 2**53)
"""What `seed: random` samples from: the largest numbers that JavaScript and other readers of JSON keep exact."""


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


def rng_for(seed: Seed, *path: str | int) -> Random:
    return Random(hashlib.sha256(canonical_json([seed, *path])).digest())


def fraction_for(seed: Seed, *path: str | int) -> float:
    """A number strictly between 0 and 1."""
    bits = int.from_bytes(hashlib.sha256(canonical_json([seed, *path])).digest()[:8]) >> 12
    return (bits + 0.5) / 2**52
