"""YAML as people write and save it."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from uidiff.api.registry import spec_models
from uidiff.spec.diagnostics import Position, SpecError
from uidiff.spec.load import load_spec
from uidiff.spec.nodes import Entries, Items
from uidiff.spec.reader import MAX_BYTES, read_text

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

BASE = "extends: base\n"
ACCENTED = BASE + "name: café\ngates:\n  plain: >\n    target.text != '日本😀' and\n    target.words > 0\n"
SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16 big": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_a_spec_and_its_problems_read_the_same_however_it_was_saved(load, problems, save):
    spec = load(save(ACCENTED)).spec
    assert spec.name == "café"
    assert spec.gates["plain"] == "target.text != '日本😀' and target.words > 0\n"
    [problem] = problems(save(ACCENTED.replace("words", "wrds")))
    assert problem.startswith("spec.yaml:6:5 bad-expression")


def test_scalars_are_read_as_the_type_that_their_place_needs(load):
    spec = load(
        BASE
        + """name: 2024
seed: 010
quota: {per_cell: 1e3}
viewports: [390 X 844]
tiers: [no, off]
operators: {yes: [fade, swap]}
tables:
  odd: {0.50: 1.10, 2: 010, on: 1:30}
define:
  fade: {property: opacity, offset: number, min: 1e-3, where: true, tiers: {no: 1e-1, off: 1e-3}}
  swap: {property: order, swap: odd, tiers: {no: true, off: false}}
"""
    ).spec
    assert (spec.name, spec.seed, spec.quota.per_cell, spec.viewports) == ("2024", 10, 1000, ("390x844",))
    assert (spec.tiers, list(spec.operators)) == (("no", "off"), ["yes"])
    assert spec.tables["odd"] == {"0.50": "1.10", "2": "010", "on": "1:30"}
    assert (spec.define["fade"].min, spec.define["fade"].where) == (0.001, "true")


def test_free_form_data_keeps_its_numbers_and_truth_values(load):
    spec = load(BASE + "corpus: {rewrite: {model: 4, extra_body: {k: 5, a: {b: [1e-3, false, no, '5']}}}}").spec
    assert spec.corpus.rewrite.model == "4"
    assert json.dumps(spec.corpus.rewrite.extra_body) == '{"k": 5, "a": {"b": [0.001, false, "no", "5"]}}'


def test_anchors_merge_keys_and_document_markers_work(load):
    spec = load(
        "---\n"
        + BASE
        + """operators: {f: [left, right]}
define:
  left: &gap {property: margin-left, step: gap, tiers: {easy: 3, medium: 2, hard: 1}}
  right: {<<: *gap, property: margin-right}
---
"""
    ).spec
    assert (spec.define["right"].property, spec.define["right"].step) == ("margin-right", "gap")


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("content", "start", "words"),
    [
        (BASE + "tables:\n  line:\n    red: #ff0000\n", "4:9 empty-value", 'in quotes: "#ff0000"'),
        (BASE + "tables:\n  line: {red: #ff0000}\nseed: 1\n", "3:15 empty-value", 'in quotes: "#ff0000"'),
        (BASE + "tables:\n  line:\n    red: 1px solid #f00\n", "4:10 cut-value", "in quotes"),
        (BASE + "gates:\n", "2:7 empty-value", "null to remove"),
        (BASE + "seed: 1\nseed: 2\n", "3:1 duplicate-key", "line 2"),
        (BASE + "tables: {gap: {2: 9px, '2': 8px}}\n", "2:24 duplicate-key", '"2"'),
        (BASE + "quota:\n\tper_cell: 1\n", "3:1 tab", "spaces"),
        ("extends:\xa0base\nseed: 1\n", "1:9 odd-space", "type it again"),
        (BASE + "---\nseed: 1\n", "3:1 several-documents", "---"),
        (BASE + "tiers: [easy\nseed: 1\n", "3:5 yaml-syntax", "starts at line 2"),
        (BASE + "gates:\n  a: !target.filled\n", "3:6 tag", '"not"'),
        (BASE + "name: !!python/object/apply:os.getcwd []\n", "2:7 tag", "quotes"),
        (BASE + "tiers: &loop [*loop]\n", "2:15 unknown-alias", "loop"),
        (BASE + "tiers: [easy, null]\n", "2:15 null-in-list", "remove"),
        (BASE + "gates: {[a]: true}\n", "2:9 bad-key", "text"),
        (BASE + 'name: "a\\0"\n', "2:7 bad-value", "null character"),
        (BASE.encode() + b"# caf\xe9 au lait\n", "2:6 encoding", "UTF-8"),
        (b"\x89PNG\r\n", "1:1 encoding", "UTF-8"),
        ("# nothing\n", "1:1 not-a-spec", "empty"),
        ("- a\n", "1:1 not-a-spec", "mapping"),
        pytest.param("#" * (MAX_BYTES + 1), "1:1 too-large", "256 KiB", id="large"),
        pytest.param("a: " + "[" * 100 + "]" * 100, "1:35 too-deep", "32", id="deep"),
        pytest.param(LAUGHS, "12:12 too-large", "aliases", id="aliases that multiply"),
        pytest.param(TOWER, "31:12 too-deep", "32", id="aliases that nest"),
    ],
)
def test_a_hazard_is_one_problem_with_its_place_and_remedy(problems, content, start, words):
    [problem] = problems(content)
    assert problem.startswith(f"spec.yaml:{start}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("name", "words"),
    [(".", "not-a-file"), ("spec.yml", 'did you mean "spec.yaml"?'), ("bse", 'mean "base"?'), ("x" * 300, "no-such")],
    ids=["folder", "file", "shipped", "long"],
)
def test_a_spec_that_is_not_there(load, name, words):
    load(BASE)
    with pytest.raises(SpecError, match=words) as refusal:
        load_spec(name, spec_models())
    assert refusal.value.exit_status == 2


def test_a_folder_does_not_hide_the_shipped_spec_of_its_name(load):
    Path("base").mkdir()
    assert load_spec("base", spec_models()).spec.name == "base"


def as_data(node):
    if isinstance(node, Entries):
        return {key: as_data(value) for key, value in node.values.items()}
    return [as_data(item) for item in node.items] if isinstance(node, Items) else node.text


texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0<"), max_size=8)
documents = st.recursive(texts, lambda part: st.lists(part) | st.dictionaries(texts, part), max_leaves=8)


@seeded
@given(documents, st.booleans())
def test_what_pyyaml_writes_reads_back_in_order(document, is_flow):
    found = []
    written = yaml.safe_dump([document], default_flow_style=is_flow, sort_keys=False)
    assert json.dumps(as_data(read_text(written.encode(), Position("x"), found))) == json.dumps([document])
    assert found == []


@seeded
@given(st.binary(max_size=20) | st.text("ab:-[]{},#&*!|>'\"?<%\t\n ", max_size=20).map(str.encode))
def test_any_bytes_give_nodes_or_problems_inside_the_file(data):
    found = []
    try:
        read_text(data, Position("x"), found)
    except SpecError as refusal:
        found = refusal.problems
        assert found
    assert all(1 <= problem.position.line <= len(data.splitlines()) + 1 for problem in found)


def test_a_thousand_operators_are_not_taken_for_aliases(load):
    form = "{property: word-spacing, step: wide, tiers: {easy: 3, medium: 2, hard: 1}}"
    text = (
        BASE
        + "tables: {wide: {a: 0px, b: 2px, c: 4px, d: 8px}}\ndefine:\n"
        + "".join(f"  wide{n}: {form}\n" for n in range(1000))
    )
    text += f"operators: {{wide: [{', '.join(f'wide{n}' for n in range(1000))}]}}\n"
    assert "wide999" in load(text).spec.define


def test_a_mistyped_seed_is_told_of_random(problems):
    [problem] = problems(BASE + "seed: randon\n")
    assert "a whole number or random" in problem
