import gc
import os

import pytest
from hypothesis import settings

import uidiff
from kit import SMALL
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SLOWEST = ("test_track_contract.py", "test_faults.py", "test_released.py", "test_turn_scores.py", "test_site_scores.py")


def pytest_collection_modifyitems(items):
    """The slowest files start first, and those without a browser come last, so that both cores finish together."""

    def place(item):
        if item.path.name in SLOWEST:
            return SLOWEST.index(item.path.name)
        return len(SLOWEST) + (item.path.parent.name in ("spec", "statistics", "models", "store", "core", "pixels"))

    items.sort(key=place)


def pytest_collection_finish():
    """By now every module is imported, and the collector need not go through them again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Keep the user's cache and pins out of the tests. Tailwind and the fonts stay where `uidiff setup` put them."""
    own = tmp_path_factory.getbasetemp()
    # xdist's processes share one cache, so that what both of them build is compiled once.
    cache = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shared-cache"
    cache.mkdir(exist_ok=True)
    os.environ["UIDIFF_CACHE"] = str(cache)
    os.environ["UIDIFF_PINS"] = str(tmp_path_factory.mktemp("pins"))
    os.environ["UIDIFF_WORKERS"] = "1"  # starting a browser is most of a small build's cost


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    tools = WorkerContext(Cache(tmp_path_factory.mktemp("worker")), environment="tests")
    yield tools
    tools.close()


@pytest.fixture(scope="session")
def small_build(tmp_path_factory, private_folders):
    """Eight items from built-in pages. Tests that change it work on a copy."""
    return uidiff.compile("diffspot", overrides=SMALL, out=tmp_path_factory.mktemp("small") / "build", workers=2)
