import pytest

import uidiff
from exchange_kit import quiet


@pytest.fixture
def export(small_build, tmp_path_factory):
    def exported(format, build=small_build, **options):
        return uidiff.export(build, format=format, to=tmp_path_factory.mktemp("export"), **{"warn": quiet, **options})

    return exported


@pytest.fixture
def load_dataset(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return lambda folder: datasets.load_dataset(str(folder), cache_dir=str(tmp_path / "datasets"))
