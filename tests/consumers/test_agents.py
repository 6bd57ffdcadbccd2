"""The real coding agents, each against a mock of its provider, with no other network."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import uidiff
from kit import FIXTURES
from uidiff.evaluate.agents.presets import presets
from uidiff.evaluate.runs import Run

pytestmark = pytest.mark.consumers
KEY = "made-up-key-0123456789abcdef"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    overrides, out = ["turns=1", "quota.tasks=1", "viewports=[800x600]"], tmp_path_factory.mktemp("agents") / "build"
    return uidiff.compile("mt-web2code-macro", pages=FIXTURES / "regions", overrides=overrides, out=out)


@pytest.mark.parametrize("name", presets())
def test_a_preset_gets_the_brief_and_the_key_and_can_render(build, name, tmp_path):
    *others, last = presets()[name].keys
    environment = {key: value for key, value in os.environ.items() if key not in others} | {last: KEY}
    isolated = ["unshare", "--map-root-user", "--net", sys.executable, Path(__file__).with_name("mock_providers.py")]
    done = subprocess.run([*isolated, name, build.path, tmp_path], env=environment, stdout=subprocess.PIPE, check=True)
    (answer,), seen = Run(tmp_path).attempts(), json.loads(done.stdout)
    assert answer.error is None
    assert {each["key"] for each in seen} == {KEY}
    assert "Restore a missing region" in seen[-1]["request"]
    assert "mock-model" in seen[-1]["request"]
    assert "page height" in next(tmp_path.rglob("rendered.txt")).read_text()
    assert Run(tmp_path).record.settings["agent_version"]
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
