"""Randomness derived from names, so that order, worker count and unrelated edits cannot move it."""

import hashlib
from random import Random

from uidiff.core.hashing import canonical_json

Seed = int | str
DRAWN = range(2**52, 2**53)
"""What `seed: random` draws from: the largest numbers that JavaScript and other readers of JSON keep exact."""


def rng_for(seed: Seed, *path: str | int) -> Random:
    return Random(hashlib.sha256(canonical_json([seed, *path])).digest())


def fraction_for(seed: Seed, *path: str | int) -> float:
    """A number strictly between 0 and 1."""
    bits = int.from_bytes(hashlib.sha256(canonical_json([seed, *path])).digest()[:8]) >> 12
    return (bits + 0.5) / 2**52
