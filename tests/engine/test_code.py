"""Which changes to the code empty which cache."""

import shutil
from importlib.metadata import EntryPoint, entry_points

import grimp
import pytest

from uidiff.api.registry import tracks
from uidiff.core.paths import PACKAGE
from uidiff.engine import code

BUILT_IN = {entry.name: entry for entry in entry_points(group="uidiff.tracks") if entry.module.startswith("uidiff.")}


def digests():
    return {name: code.digest_code(name) for name in [*BUILT_IN, None]}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    first, second = (tmp_path_factory.mktemp("code") / "uidiff" for _ in range(2))
    shutil.copytree(PACKAGE, first, ignore=shutil.ignore_patterns("__pycache__"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(code, "PACKAGE", first)
        original = digests()
        patch.setattr(code, "PACKAGE", first.rename(second))
        assert digests() == original, "a digest follows the content, and not the location"
        yield second, original


@pytest.mark.parametrize(
    ("patterns", "emptied"),
    [
        (["tracks/*/score.py", "tracks/*/score/*.py", "tracks/*/report.py", "tracks/spot/rules/**/*.yaml"], []),
        (["evaluate/scoring.py", "evaluate/statistics/*.py", "publish/**/*.js", "cli/*.py"], []),
        (["engine/worker.py"], BUILT_IN),
        (["corpus/freeze/**/*.js"], BUILT_IN),
        (["corpus/synth/data/copy/ja/*.yaml"], BUILT_IN),
        (["tracks/repair/**/*.js"], ["repair"]),
        (["tracks/site/**/server/flows/*.py"], ["site"]),
        (["tracks/reference/generate/**/*.yaml"], ["reference"]),
    ],
)
def test_a_change_empties_the_verdicts_and_only_the_builds_that_it_can_decide(copy, patterns, emptied):
    folder, original = copy
    saved = {path: path.read_bytes() for pattern in patterns for path in folder.glob(pattern)}
    for path, content in saved.items():
        path.write_bytes(content + b"\n")
    changed = {name for name, value in digests().items() if value != original[name]}
    for path, content in saved.items():
        path.write_bytes(content)
    assert changed == {*emptied, None}


def test_the_patterns_find_every_import_that_a_parser_finds(monkeypatch):
    monkeypatch.setattr(code, "PACKAGE", PACKAGE)
    graph = grimp.build_graph("uidiff", exclude_type_checking_imports=True, cache_dir=None)
    for name, entry in BUILT_IN.items():
        files = code.generator_files(entry)
        followed = {module for module in graph.modules if code._module_file(module) in files}
        for module in followed - {each.__module__ for each in type(tracks()[name]).__mro__}:
            assert graph.find_modules_directly_imported_by(module) <= followed, module


def test_a_plug_in_track_is_keyed_on_its_own_files(tmp_path, monkeypatch):
    (tmp_path / "keyed_track").mkdir()
    (tmp_path / "keyed_track" / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    entries = [*BUILT_IN.values(), EntryPoint("keyed", "keyed_track:Keyed", "uidiff.tracks")]
    monkeypatch.setattr(code, "entry_points", lambda group: entries)
    before = {name: code.digest_code(name) for name in ("keyed", "spot", None)}
    (tmp_path / "keyed_track" / "edit.js").write_text("1")
    assert {name for name, value in before.items() if code.digest_code(name) != value} == {"keyed", None}
