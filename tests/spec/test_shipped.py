"""The real specs, operators and schemas."""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from kit import FIXTURES
from uidiff.api.registry import spec_models, track_named
from uidiff.core.paths import shipped
from uidiff.corpus.sources.builtin import BuiltInPages
from uidiff.spec.checks.tables import is_refused
from uidiff.spec.layers import shipped_specs
from uidiff.spec.load import load_spec
from uidiff.spec.schema import schema_files

MANUAL = Path(__file__).parents[2] / "docs" / "specs.md"
WORD_GAPS = (FIXTURES / "word-gaps.yaml").read_text()


@cache
def validator(name):
    schema = json.loads((shipped("schemas") / f"{name}.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def schema_errors(name, text):
    as_an_editor_reads_it = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))
    return [error.message for error in validator(name).iter_errors(as_an_editor_reads_it)]


def test_shipped_specs_load_without_warnings_and_fit_the_schema():
    assert "diffspot" in shipped_specs()
    for name, path in shipped_specs().items():
        assert load_spec(name, spec_models()).warnings == []
        assert schema_errors("spec", path.read_bytes()) == []


@pytest.mark.parametrize("track", ["spot", "repair", "rebuild", "site", "reference"])
def test_a_training_spec_shares_no_site_with_its_benchmarks(track):
    def sites(spec):
        pages = BuiltInPages([each for each in spec.corpus.sources if each.synthetic], spec.corpus, spec.seed, track)
        return {pages(number).site.id for number in range(40)}

    training = load_spec("train" if track == "spot" else f"{track}-train", spec_models()).spec
    benchmarks = [load_spec(name, spec_models()).spec for name in (track_named(track).base_spec, f"{track}-hard")]
    assert training.track == track and "test" not in training.splits
    assert sites(training) and not any(sites(training) & sites(each) for each in benchmarks)
    assert all(source.synthetic for source in training.corpus.sources)  # any other is the same for every seed


def test_operator_files_fit_their_schema():
    files = sorted(shipped("operators").rglob("*.yaml"))
    assert files
    assert [(path.name, error) for path in files for error in schema_errors("operators", path.read_bytes())] == []


def test_no_shipped_value_would_raise_a_false_alarm_if_a_user_copied_it():
    spec = load_spec("diffspot", spec_models()).spec
    declarations = [
        (form.property, value)
        for operator in spec.define.values()
        for form in operator.resolved_forms().values()
        for value in spec.tables.get(form.step or form.shade or form.swap, {}).values()
    ]
    assert declarations
    assert [declaration for declaration in declarations if is_refused(*declaration)] == []


def test_a_variant_with_an_operator_of_its_own(tmp_path):
    (tmp_path / "word-gaps.yaml").write_text(WORD_GAPS)
    spec, warnings = load_spec(tmp_path / "word-gaps.yaml", spec_models())
    assert warnings == []
    assert (list(spec.define), list(spec.tables), spec.quota.per_cell) == (["word_spacing"], ["word_gap"], 5)
    assert spec.gates == load_spec("diffspot", spec_models()).spec.gates


def test_the_manuals_variants_load(tmp_path):
    variants = re.findall(r"```yaml\n([^`]*extends: diffspot[^`]*)```", MANUAL.read_text(encoding="utf-8"))
    assert variants
    for text in variants:
        (tmp_path / "variant.yaml").write_text(text, encoding="utf-8")
        assert load_spec(tmp_path / "variant.yaml", spec_models()).warnings == []


def test_schemas_are_current():
    for name, text in schema_files(spec_models()).items():
        assert (shipped("schemas") / name).read_text(encoding="utf-8") == text, "run scripts/write_schemas.py"


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        (WORD_GAPS, True),
        ("{extends: diffspot, name: 2024, gates: {local: null}, quota: {no_diff: null}, tables: {a: {0.5: 1}}}", True),
        ("{extends: diffspot, define: {color: {says: {less: is paler}, tiers: {hard: 2, easy: null}}}}", True),
        ("{name: no-parent}", False),
        ("{extends: diffspot, quota: {per_cel: 1}}", False),
        ("{extends: diffspot, quota: {per_cell: many}}", False),
        ("{extends: diffspot, track: spto}", False),
        ("{extends: diffspot, define: {a: {offset: pz}}}", False),
    ],
)
def test_the_schema_takes_partial_specs_and_still_catches_slips(text, is_valid):
    assert (schema_errors("spec", text) == []) is is_valid


def test_checking_a_shipped_spec_imports_nothing_heavy():
    script = (
        "import sys; from uidiff.spec.load import load_spec; from uidiff.api.registry import spec_models;"
        "load_spec('diffspot', spec_models()); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "lark" in modules
    assert not {"cssutils", "duckdb", "jsonschema", "lxml", "numpy", "playwright", "pyarrow"} & set(modules)
