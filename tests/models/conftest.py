import pytest


@pytest.fixture(autouse=True)
def pins(tmp_path, monkeypatch):
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path / "pins"))
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "pins"
