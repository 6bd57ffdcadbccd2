"""What a spec means."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from uidiff.spec.checks.tables import is_refused
from uidiff.spec.diagnostics import SpecError

BASE = "extends: base\n"
OWN = (
    BASE
    + """operators: {f: [op]}
tables:
  sizes: {s: 0px, m: 2px, l: 4px, xl: 8px}
define:
  op:
    property: word-spacing
    step: sizes
    tiers: {easy: 3, medium: 2, hard: 1}
"""
)
OFFSET = "define.op={step: null, offset: px}"


def test_all_problems_come_at_once_in_reading_order(problems):
    found = problems(
        BASE
        + """track: spto
nme: x
quota: {per_cell: -1, per_page: 1.5}
operators: {a: [colr, op]}
gates:
  a: 'diff.inside = 1'
  b:
define:
  op:
    property: [color]
    where: target.wrds > 1
    step: wieght
    tiers: {easy: 3-4, medium: 2}
"""
    )
    assert [problem.split(": ")[0].removeprefix("spec.yaml:") for problem in found] == [
        "2:8 unknown-track",
        "3:1 unknown-key",
        "4:19 out-of-range",
        "4:33 wrong-type",
        "5:17 unknown-operator",
        "7:19 bad-expression",
        "8:5 empty-value",
        "11:15 wrong-type",
        "12:12 bad-expression",
        "13:11 unknown-table",
        "14:5 missing-tier",
        "14:20 bad-amount",
    ]
    assert all(problem.partition(": ")[2].count("; ") == 1 for problem in found)


@pytest.mark.parametrize(
    ("overrides", "code", "words"),
    [
        (["track=spto"], "unknown-track", 'did you mean "spot"?'),
        (["uidiff=2"], "bad-value", "use 1"),
        (["name=null"], "missing-key", "name is missing"),
        (["name=../up"], "bad-value", "word-gaps"),
        (["viewports=1280x800"], "wrong-type", "[1280x800]"),
        (["viewports=[1280x800, 1280X800]"], "listed-twice", "viewports"),
        (["tiers=[easy, easy]"], "listed-twice", "tiers"),
        (["tiers=[]"], "bad-length", "at least 1"),
        (["tiers=[easy, hrad]"], "unknown-tier", 'did you mean "hard"?'),
        (["define.op.tiers.hrad=1"], "unknown-tier", 'did you mean "hard"?'),
        (["define.op.tiers.hard=null"], "missing-tier", "define.op.tiers.hard"),
        (["operators={f: [font_wieght]}"], "unknown-operator", 'did you mean "font_weight"?'),
        (["operators={f: [op], g: [op]}"], "listed-twice", "operators.f"),
        (["operators={f: [op], g: []}"], "bad-length", "operators.g"),
        (["define.font_wieght.tiers.hard=2"], "no-kind", 'did you mean "font_weight"?'),
        (["define.op.step=null"], "no-kind", "step, shade"),
        (["define.op.offset=px"], "several-kinds", "step and offset"),
        (["define.op.property=null"], "missing-key", "no property"),
        (["define.op.property='color: red; top'"], "bad-value", "word-spacing"),
        (["define.op.step=size"], "unknown-table", 'did you mean "sizes"?'),
        (["define.op.where=edit.shift > 1"], "bad-expression", "use it in ensure or gates"),
        (["define.op.ensure=diff.inside > 1"], "bad-expression", "use it in gates"),
        (["define.border.forms.style.where=target.tag"], "bad-expression", "true or false"),
        (["define.border.forms.style.tiers.easy=2"], "bad-expression", "true or false"),
        (["define.border.tiers.hard=2"], "no-effect", "define.border.forms.width.tiers"),
        (["define.op.min=1"], "no-effect", "offset"),
        (["define.op.tiers.hard=1.5"], "bad-amount", "whole number of steps"),
        (["define.op.tiers.hard=0"], "bad-amount", "above 0"),
        (["define.op.tiers.easy=4"], "unreachable", "3 is the most"),
        (["tables.sizes.xl=null"], "unreachable", "2 is the most"),
        (["define.color.tiers.easy=4"], "unreachable", "3 is the most"),
        ([OFFSET, "define.op={min: 1, max: 3}"], "unreachable", "2 is the most"),
        ([OFFSET, "define.op={min: 3, max: 1}"], "bad-value", "not below"),
        ([OFFSET, "define.op.min=nan"], "wrong-type", "finite"),
        ([OFFSET, "define.op.write=0 1px"], "bad-value", "no place for the amount"),
        ([OFFSET, "define.op.write='{}; color: red'"], "unsafe-value", '";"'),
        (["define.op.says.more=is {nw}"], "bad-value", 'did you mean "{new}"?'),
        (["operators={f: [color]}", "tables.palette.teal=teal"], "bad-value", "blue-500"),
        (["operators={f: [border]}", "tables.line.dashed=null"], "short-table", "two values"),
        (["tables.sizes.m=0.5rem"], "table-order", "4px follows 0.5rem"),
        (["tables.sizes.m=0"], "table-order", "0 follows 0px"),
        *(
            ([f"tables.sizes.m='{value}'"], "unsafe-value", "value alone")
            for value in ("2px; top: 0", "2px }", "2px !important", "2px /*", "calc(2px", '"2px', "</style>", "2px\\")
        ),
    ],
)
def test_one_mistake_is_one_problem_blamed_on_its_writer(problems, overrides, code, words):
    [problem] = problems(OWN, *overrides)
    assert problem.startswith("--set ")
    assert f" {code}: " in problem
    assert words in problem


@pytest.mark.parametrize(
    ("override", "codes"),
    [
        ("seed=1", []),
        ("tiers=[hard]", []),
        ("operators={f: [text]}", ["unused-operator"]),
        ("tables.size.m=1px", ["unused-table"]),
        ("define.op.tiers.extreme=1", ["unused-tier"]),
        ("define.op.tiers.hard=2", ["tier-overlap"]),
        ("tiers=[hard, easy]", ["tier-order"]),
        ("define.op.tiers.easy=3..9", ["unreachable"]),
        ("tables.sizes.m=2", ["css-value"]),
        ("define.op.step=weight", ["unused-table", "css-value"]),
    ],
)
def test_what_may_be_meant_is_only_a_warning(load, override, codes):
    assert sorted(warning.code for warning in load(OWN, override).warnings) == sorted(codes)


@pytest.mark.parametrize(
    ("css_property", "accepted", "refused"),
    [
        (
            "word-spacing",
            ["normal", "-0.5rem", "1dvw", "calc(1px + 1em)", "10%", "var(--x)", "0.0"],
            ["2", "2pz", "wide"],
        ),
        ("font-weight", ["450", "bold", "revert-layer"], ["1200", "heavy", "4px"]),
        (
            "color",
            ["oklch(62% .2 259)", "#11223344", "rebeccapurple", "currentColor", "GrayText"],
            ["#12345", "ff0000", "rde"],
        ),
        ("font-size", ["xxx-large", "2cqi"], ["12"]),
        ("border-style", ["dashed", "dotted solid"], ["dashes"]),
        ("display", ["flex", "inline grid"], []),
        ("rotate", ["3deg"], []),
    ],
)
def test_css_values_are_refused_only_when_a_browser_would(css_property, accepted, refused):
    assert [value for value in accepted + refused if is_refused(css_property, value)] == refused


KEYS = [
    "define",
    "op",
    "border",
    "forms",
    "style",
    "tiers",
    "easy",
    "tables",
    "sizes",
    "s",
    "operators",
    "f",
    "gates",
    "says",
    "more",
    "step",
    "where",
    "tailwind",
]
VALUES = ["null", "1", "x", "''", "[]", "{}", "[x, [y]]", "{easy: {}}", "{x: null}", "", "sizes", "1..2", "*a"]
PLACES = ["", "define.", "define.op.", "define.border.forms.style.", "tables.", "corpus.", "operators."]
changes = st.builds(
    "{}{}={}".format,
    st.sampled_from(PLACES),
    st.lists(st.sampled_from(KEYS), min_size=1, max_size=2).map(".".join),
    st.sampled_from(VALUES),
)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(changes, min_size=1, max_size=3))
def test_any_damage_gives_problems_or_a_whole_spec(load, overrides):
    try:
        spec = load(OWN, *overrides).spec
    except SpecError as refusal:
        assert refusal.problems
    else:
        assert type(spec).model_validate(spec.model_dump(mode="json")) == spec
        assert all(len(form.kinds()) == 1 for op in spec.define.values() for form in op.resolved_forms().values())
