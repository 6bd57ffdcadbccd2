"""Operators in Python, installed as pip would leave them."""

import importlib
import os
import shutil
import sys
from random import Random

import pytest

import uidiff
from kit import FIXTURES
from uidiff.core.paths import shipped
from uidiff.edits.model import Target, Targets
from uidiff.edits.recipe import Recipe
from uidiff.spec.diagnostics import SpecError
from uidiff.tracks.spot.spec import unit_of

EXAMPLE = FIXTURES / "plugin"
TYPOS = EXAMPLE / "typos.yaml"
ONE_ITEM = ("tiers=[hard]", "quota={per_cell: 1, no_diff: 0}", "corpus.sources=[synthetic: {languages: {en: 1}}]")
ON_CSS = ("define.typo={property: text-indent, where: null}",)
FACTS = {"kind": "text", "region": "top left", "script": "plain", "truncated": False}
TARGET = Target(
    "p", {f"target.{key}": each for key, each in FACTS.items()} | {"style.text_indent": "0px"}, "Some words"
)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package on the path of this process and of its workers, and returns its folder."""

    def write(code=None, package="uidiff-typos", version="1.2"):
        site = tmp_path / package
        info = site / f"{package.replace('-', '_')}-{version}.dist-info"
        info.mkdir(parents=True, exist_ok=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n")
        (info / "entry_points.txt").write_text("[uidiff.operators]\ntranspose = typos:transpose\n")
        (site / "typos").mkdir(exist_ok=True)
        (site / "typos" / "__init__.py").write_text(code or (EXAMPLE / "typos.py").read_text())
        monkeypatch.syspath_prepend(site)
        monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
        return site

    yield write
    sys.modules.pop("typos", None)


def recipe(*overrides):
    spec = uidiff.check(TYPOS, overrides=overrides).spec
    return Recipe(spec.define["typo"], "hard", spec.tables)


def proposed(made):
    return [candidate.change for candidate in made.candidates(Targets([TARGET], 16, {}), Random(0))]


def proposing(body):
    return f"import itertools, sys\nfrom uidiff import Change\ndef transpose(request):\n    {body}\n"


def test_the_manual_shows_this_example():
    manual = (shipped("docs") / "add-a-track.md").read_text(encoding="utf-8")
    assert (EXAMPLE / "typos.py").read_text() in manual
    assert TYPOS.read_text() in manual


@pytest.mark.long
def test_a_worker_runs_it_and_the_build_verifies_once_it_is_gone(install, tmp_path):
    site = install()
    build = uidiff.compile(TYPOS, overrides=ONE_ITEM, out=tmp_path / "build", workers=1)
    ((old, new, amount, sentence),) = build.sql("select old_value, new_value, amount, sentence from edits").fetchall()
    assert (sorted(old), amount) == (sorted(new), 1)
    assert sum(a != b for a, b in zip(old, new, strict=True)) == 2
    assert " in place of " in sentence
    record = build.manifest.environment["plugins"]["transpose"]
    assert (record["package"], record["version"]) == ("uidiff-typos", "1.2")
    assert unit_of(uidiff.check(TYPOS).spec, "typo", "main") == "typos"

    # With the same version and spec, new code is run, and the cached item is not handed back.
    install(proposing("raise ValueError('no luck')"))
    with pytest.raises(uidiff.InputError, match=r'plug-in "transpose" failed .*ValueError: no luck .*\.py, line 4'):
        uidiff.compile(TYPOS, overrides=ONE_ITEM, out=tmp_path / "again", workers=1)

    shutil.rmtree(site)
    verdict = uidiff.verify(build, workers=1)
    assert (verdict.problems, verdict.rendered) == ([], 1)


def test_the_cache_key_follows_its_data_files_but_not_its_bytecode(install):
    package = install() / "typos"
    first = recipe().definition()
    (package / "__pycache__").mkdir()
    (package / "__pycache__" / "typos.pyc").write_bytes(b"compiled")
    assert recipe().definition() == first
    (package / "words.txt").write_text("teh")
    assert recipe().definition() != first


def test_a_missing_or_misspelt_one_is_reported_where_it_is_named(install):
    with pytest.raises(SpecError, match=r"typos.yaml:5:13 unknown-plugin: .*install the package"):
        recipe()
    site = install()
    with pytest.raises(SpecError, match='did you mean "transpose"'):
        recipe("define.typo.plugin=transpos")
    made = recipe()
    shutil.rmtree(site)
    importlib.invalidate_caches()
    with pytest.raises(uidiff.MachineError, match='"transpose" is missing'):
        proposed(made)


def test_two_packages_may_not_share_a_name(install):
    install()
    install(package="other-typos")
    with pytest.raises(uidiff.MachineError, match="other-typos and uidiff-typos both declare"):
        recipe().definition()


def test_a_change_of_style_is_tried_once_in_each_direction(install):
    install(proposing("return [Change(f'{sign}em', sign, 1) for sign in (1, -1)]"))
    changes = {(each.direction, each.old_step, each.new_step) for each in proposed(recipe(*ON_CSS))}
    assert changes == {(1, "0px", "1em"), (-1, "0px", "-1em")}


def test_an_endless_generator_is_cut_short(install):
    install(proposing("return itertools.repeat(Change('1px', amount=1))"))
    assert len(proposed(recipe(*ON_CSS))) == 100


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("import absent_library", "could not be loaded from typos:transpose: ModuleNotFoundError"),
        ("other = 1", "could not be loaded .* no attribute 'transpose'"),
        (proposing("sys.exit(3)"), "failed on the text p: SystemExit"),
        (proposing("return None"), "failed on the text p: TypeError"),
        (proposing("yield '1px'"), "not a uidiff.Change"),
        (proposing("yield Change('1px', amount=5)"), "amount 5, where the tier asks for 1"),
        (proposing("yield Change('1px', 2, 1)"), "direction 2"),
        (proposing("yield Change('1px; color: red', amount=1)"), "could break out"),
    ],
)
def test_a_faulty_one_is_named_with_its_fault(install, code, complaint):
    install(code)
    with pytest.raises(uidiff.InputError, match=f'plug-in "transpose" .*{complaint}'):
        proposed(recipe(*ON_CSS))
