"""The cache of finished work."""

import math
import time
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.paths import cache_home
from uidiff.store.cache import Cache
from uidiff.store.upkeep import Usage, prune, usage


def cache_usage() -> tuple[Path, list[Usage]]:
    return cache_home(), usage(Cache(cache_home()))


def prune_cache(*, older_than_days: float | None = None, max_gigabytes: float | None = None) -> int:
    """Remove what was not used lately, then the least recently used until the rest fits. Returns the bytes freed."""
    days, gigabytes = (math.inf if limit is None else limit for limit in (older_than_days, max_gigabytes))
    if not (days >= 0 and gigabytes >= 0):
        raise InputError("--older-than and --max-size take a number from 0 up.")
    return prune(Cache(cache_home()), time.time() - days * 86_400, gigabytes * 1e9)
