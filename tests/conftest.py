import os

import pytest
from hypothesis import settings

import uidiff
from kit import SMALL
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Keep the user's cache and pins out of the tests. Tailwind and the fonts stay where `uidiff setup` put them."""
    os.environ["UIDIFF_CACHE"] = str(tmp_path_factory.mktemp("cache"))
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
