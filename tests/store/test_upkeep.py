import os
import time

import pytest

import uidiff
from kit import run
from uidiff.core.files import locked
from uidiff.store.cache import Cache, in_use, prune

OLD, NEW = "a" * 64, "b" * 64


@pytest.fixture
def cache(tmp_path):
    cache = Cache(tmp_path)
    shared = cache.blobs.put(b"shared", "css")
    for key in (OLD, NEW):
        cache.put("attempts", key, "value", [shared, cache.blobs.put(key.encode() * 10_000, "png")])
    os.utime(next(tmp_path.rglob(OLD)), (time.time() - 10 * 86_400,) * 2)
    (tmp_path / "blobs" / "notes.txt").write_text("not ours")
    return cache


@pytest.mark.parametrize("option", [("--older-than", 5), ("--max-size", 0.001)])
def test_pruning_takes_the_least_recent_and_keeps_shared_blobs(cache, option):
    result = run("cache", *option, env=os.environ | {"UIDIFF_CACHE": str(cache.root)})
    assert "Freed 0.6 MB" in result.stdout
    assert (cache.get("attempts", OLD), cache.get("attempts", NEW)) == (None, "value")


def test_a_build_can_be_published_in_the_caches_own_folder(tmp_path):
    with in_use(Cache(tmp_path)), locked(tmp_path, wait=False):
        assert (tmp_path / "entries").is_dir()


def test_clearing_leaves_other_files_and_waits_for_compiles(cache):
    with in_use(cache), pytest.raises(uidiff.InputError, match="A compile is using"):
        prune(cache, 0, 0)
    prune(cache, 0, 0)
    assert [path.name for path in cache.root.rglob("*") if path.is_file()] == ["notes.txt"]
