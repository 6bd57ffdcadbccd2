import shutil
from pathlib import Path

import pytest

from uidiff.api.registry import spec_models
from uidiff.core import paths
from uidiff.spec.diagnostics import SpecError
from uidiff.spec.load import load_spec


@pytest.fixture
def shipped_copy(tmp_path, monkeypatch):
    """A small operator library and the spec `base`, installed as a wheel would have them."""
    package = tmp_path / "site-packages" / "uidiff"
    monkeypatch.setattr(paths, "PACKAGE", package)
    return shutil.copytree(Path(__file__).with_name("shipped"), package / "_data")


@pytest.fixture
def load(shipped_copy, tmp_path, monkeypatch):
    """Saves text or bytes as spec.yaml in the working folder, and loads it."""
    monkeypatch.chdir(tmp_path)

    def save_and_load(content, *overrides, **options):
        Path("spec.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_spec("spec.yaml", spec_models(), overrides, **options)

    return save_and_load


@pytest.fixture
def problems(load):
    """The printed problems of a spec that must be refused."""

    def refuse(content, *overrides):
        with pytest.raises(SpecError) as refusal:
            load(content, *overrides)
        return str(refusal.value).split("\n")

    return refuse
