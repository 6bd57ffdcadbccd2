"""`extends`, `--set`, `--pages` and the operator library."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uidiff.spec.diagnostics import Position
from uidiff.spec.layers import MAX_PARENTS
from uidiff.spec.nodes import Entries, Items, Null, merge
from uidiff.spec.reader import read_text

BASE = "extends: base\n"


def save(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def test_mappings_merge_null_removes_and_lists_and_operators_replace(load):
    spec = load(
        BASE + "quota: {per_cell: 5, no_diff: null}\ngates: {local: null, small: box.share < 0.1, resolves: true}\n"
        "tiers: [hard]\noperators: {only: [text]}\n"
    ).spec
    assert (spec.quota.per_cell, spec.quota.no_diff, spec.quota.per_page) == (5, 0, 1)
    assert list(spec.gates) == ["resolves", "effective", "small"]
    assert (spec.tiers, spec.operators) == (("hard",), {"only": ("text",)})


def test_overrides_merge_in_order_and_reach_shipped_operators(load):
    spec = load(
        BASE,
        "seed=1",
        "seed=2",
        "quota={per_cell: 3}",
        "gates.local=null",
        'gates.tag=target.tag in ["p", "h1"]',
        "define.font_weight.tiers.easy=4",
        "operators={f: [font_weight, repair.gap]}",
        "define.repair.gap.property=row-gap",
        "tables.gap.0.5=3px",
        'tables.gap."2.5"=10px',
    ).spec
    assert (spec.seed, spec.quota.per_cell, spec.quota.no_diff) == (2, 3, 500)
    assert list(spec.gates) == ["resolves", "effective", "tag"]
    assert spec.define["font_weight"].tiers == {"easy": "4", "medium": "2", "hard": "1"}
    assert spec.define["repair.gap"].property == "row-gap"
    assert list(spec.tables["gap"].values()) == ["0px", "3px", "4px", "0.5rem", "10px"]


@pytest.mark.parametrize(
    ("override", "end"),
    [
        ("quota.per_cell=many", ":1:16 wrong-type"),
        ("quota.per_cel=2", ":1:7 unknown-key"),
        ("gates.a=diff.inside = 1", ":1:21 bad-expression"),
        ("corpus.keep=page.words = 1", ":1:24 bad-expression"),
        ("corpus.sources=[{folder: a, urls: b}]", ":1:17 bad-value"),
        ("corpus.sources=[{foldr: a}]", ":1:18 unknown-key"),
        ("gates.locl=null", ":1:7 nothing-to-remove"),
        ("operators.color=null", ":1:11 nothing-to-remove"),
        ("tables.line.red=#f00", ":1:17 empty-value"),
        ("tiers=[easy", ":1:12 yaml-syntax"),
        ("seed", ":1:1 bad-override"),
        ("quota..per_cell=1", ":1:1 bad-override"),
        ("tiers.0=easy", ":1:7 bad-override"),
        ("extends=other", ":1:1 bad-override"),
        ("define.color=null", ":1:14 unknown-operator"),
        ("tables.weight=null", ":1:15 unknown-table"),
        ("define.text.tiers.hard=null", ":1:13 missing-tier"),
    ],
)
def test_a_wrong_override_is_blamed_at_its_own_column(problems, override, end):
    [problem] = problems(BASE, override)
    assert problem.startswith(f'--set "{override}"{end}: ')


def test_paths_start_from_the_file_that_wrote_them(load, tmp_path):
    save("team/shared/parent.yaml", BASE + "corpus: {sources: [{folder: ../pages}]}\n")
    save("team/middle.yaml", "extends: shared/parent.yaml\n")
    save("team/pages/index.html", "")
    child = "extends: team/middle.yaml\n"

    def folders(*overrides, **options):
        return [source.folder for source in load(child, *overrides, **options).spec.corpus.sources]

    assert folders() == [str(tmp_path / "team/pages")]
    assert folders("corpus.sources=[{folder: here}]") == [str(tmp_path / "here")]
    assert folders("corpus.sources=[{folder: here}]", pages=Path("null")) == [str(tmp_path / "null")]
    assert load(child).warnings == []
    assert [warning.code for warning in load(child, "corpus.sources=[{folder: here}]").warnings] == ["no-such-path"]


def test_a_problem_points_into_the_file_that_wrote_the_value(problems):
    save("parent.yaml", BASE + "seed: x\nquota: {per_cell: x}\n")
    found = problems("extends: parent.yaml\nquota: {per_cell: 1, no_diff: x}\n")
    assert [problem.split()[0] for problem in found] == [f"{Path('parent.yaml').resolve()}:2:7", "spec.yaml:2:31"]


def test_a_cycle_is_named(problems):
    save("a.yaml", "extends: b.yaml\n")
    save("b.yaml", "extends: ./a.yaml\n")
    [problem] = problems("extends: a.yaml\n")
    assert "b.yaml:1:10 extends-cycle: specs extend each other: a.yaml -> b.yaml -> a.yaml" in problem


def test_the_number_of_parents_is_limited(load, problems):
    save("1.yaml", BASE)
    for number in range(2, MAX_PARENTS + 1):
        save(f"{number}.yaml", f"extends: {number - 1}.yaml\n")
    assert load(f"extends: {MAX_PARENTS - 1}.yaml\n").spec.name == "base"
    [problem] = problems(f"extends: {MAX_PARENTS}.yaml\n")
    assert "too-deep" in problem


def test_a_missing_parent_hides_no_other_fault_and_causes_none(problems):
    found = problems("extends: bse\nsed: 1\noperators: {f: [inherited]}\ngates: {local: null}\n")
    assert [problem.split(": ")[0] for problem in found] == ["spec.yaml:1:10 no-such-spec", "spec.yaml:2:1 unknown-key"]


@pytest.mark.parametrize("task", ["{request: A tide table}", "{level: webpage}"])
def test_a_missing_parent_does_not_make_one_track_look_like_another(problems, task):
    [problem] = problems(f"extends: bse\ntasks: {{tides: {task}}}\n")
    assert "no-such-spec" in problem


def test_a_name_defined_twice_in_the_library_is_an_error(problems, shipped_copy):
    save(shipped_copy / "operators/zebra.yaml", "tables:\n  gap: {a: 1px, b: 2px}\ndefines: {}\n")
    twice, unknown = problems(BASE)
    assert "zebra.yaml:2:3 defined-twice" in twice
    assert "steps.yaml:3:3" in twice
    assert "zebra.yaml:3:1 unknown-key" in unknown


def test_only_what_is_used_is_kept_and_it_survives_storage_in_order(load):
    spec = load(BASE + "operators: {z: [repair.gap], a: [border]}\n").spec
    assert (list(spec.define), list(spec.tables)) == (["repair.gap", "border"], ["gap", "line"])
    stored = json.dumps(spec.model_dump(mode="json"))
    again = type(spec).model_validate(json.loads(stored))
    assert again == spec
    assert list(again.tables["gap"]) == ["0", "0.5", "1", "2"]
    assert load(stored).spec == spec


def as_nodes(data):
    return read_text(json.dumps(data).encode(), Position("x"), [])


def as_data(node):
    if isinstance(node, Entries):
        return {key: as_data(value) for key, value in node.values.items() if not isinstance(value, Null)}
    return [as_data(item) for item in node.items] if isinstance(node, Items) else node.text


def merge_patch(target, patch):
    """JSON Merge Patch, whose rules these are."""
    if not isinstance(patch, dict):
        return patch
    patched = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            patched.pop(key, None)
        else:
            patched[key] = merge_patch(patched.get(key), value)
    return patched


keys = st.sampled_from(["a", "b", "operators"])
values = st.recursive(
    st.sampled_from([None, "x", "y", ["x"], []]), lambda part: st.dictionaries(keys, part), max_leaves=6
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.dictionaries(keys, values), min_size=2, max_size=4))
def test_merging_is_merge_patch_but_for_the_top_operators(layers):
    merged, expected = as_nodes({}), {}
    for layer in layers:
        parent, before = merged, as_data(merged)
        merged = merge(parent, as_nodes(layer))
        if "operators" in layer and "operators" in expected:
            expected["operators"] = {}
        expected = merge_patch(expected, layer)
        assert as_data(parent) == before
    assert json.dumps(as_data(merged)) == json.dumps(expected)


def test_later_parents_win_and_a_shared_parent_is_applied_once(load):
    save("root.yaml", "extends: base\nname: root\nseed: 1\n")
    save("a.yaml", "extends: root.yaml\nname: a\nseed: 2\n")
    save("b.yaml", "extends: root.yaml\nname: b\n")
    spec = load("extends: [a.yaml, b.yaml]\n").spec
    assert (spec.name, spec.seed) == ("b", 2)


def test_every_bad_parent_in_a_list_is_reported(problems):
    missing, nested = problems("extends: [gone.yaml, [base]]\n")
    assert ":1:11 no-such-spec" in missing
    assert ":1:22 wrong-type" in nested
