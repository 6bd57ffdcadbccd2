"""Each operator on one plain page: what it writes, what it says, and what counts as mending it."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import uidiff
from kit import SCREEN
from uidiff.engine.contracts import Rejected
from uidiff.pixels.image import decode, pixel_digest
from uidiff.tracks.repair.generate.damage import plan
from uidiff.tracks.repair.generate.defects import DefectSite, Mutation, PlacedDefect
from uidiff.tracks.repair.generate.search import DefectSearch
from uidiff.tracks.repair.generate.utilities import lifted, stripped
from uidiff.tracks.repair.score import check_fixes
from uidiff.tracks.turns.damage import StateBuilder
from uidiff.tracks.turns.page import RenderConfig

MARKET = Path(__file__).with_name("market.html").read_text()
SPEC = uidiff.check("mt-web2code-micro", overrides=["spread=0"]).spec
DIMENSIONS = {name: family for family, names in SPEC.operators.items() for name in names}
# The same pixels from other tags, with no classes or stylesheets, and each word in two spans.
REWRITE = """() => {
  const all = [...document.querySelectorAll("body, body *")];
  const styles = all.map((each) => [...each.computedStyleMap()].map(([name, value]) => `${name}: ${value}`).join(";"));
  document.querySelectorAll("style").forEach((each) => each.remove());
  all.forEach((old, at) => {
    const fresh = at ? document.createElement("div") : old;
    fresh.removeAttribute("class");
    fresh.style.cssText = styles[at];
    if (at) old.replaceWith(fresh), fresh.append(...old.childNodes);
    for (const text of [...fresh.childNodes].filter((node) => node.data?.trim())) {
      const span = document.createElement("span");
      text.replaceWith(span), span.append(text), text.splitText(2);
    }
  });
}"""
SPOILERS = {
    "deleted": "each.remove()",
    "hidden": "each.style.visibility = 'hidden'",
    "faded": "each.style.opacity = 0.02",
    "under a picture": "cover('canvas')",
    "under a box": "cover('div')",
}
SPOIL = """(id) => {
  const each = document.querySelector(`[data-uidiff-id="${id}"]`);
  const { x, y, width, height } = each.getBoundingClientRect();
  const cover = (tag) => (document.body.appendChild(document.createElement(tag)).style.cssText =
    `position: absolute; pointer-events: none; background: #fff;
     inset: ${y}px ${x}px; width: ${width}px; height: ${height}px`);
  const [body, kept] = [document.body, document.body.innerHTML];
  window.restore = () => (body.innerHTML = kept);
  SPOILER;
}"""


def bench_for(worker, html):
    return StateBuilder(worker, {"index.html": html.encode()}, RenderConfig(SCREEN, None, None))


@pytest.fixture(scope="module")
def market(worker):
    builder = bench_for(worker, MARKET)
    golden = builder.golden()
    return builder, golden, lifted(builder, golden)


@pytest.fixture(scope="module")
def made(market):
    """One defect of each operator, each alone on the page."""
    builder, _, state = market
    found = {}
    with builder.open(state) as visit:
        search = DefectSearch(SPEC, builder, visit, state, [])
        for name, dimension in DIMENSIONS.items():
            assert search.add(1, dimension, name, Random(0)), (name, builder.rejects[-3:])
            found[name] = search.found.pop()
    return found


def fixed(visit, *defects, target=None):
    return [each.fixed for each in check_fixes(visit, [each.as_defect().details for each in defects], target)]


def test_the_paper_has_thirteen_defects_in_five_dimensions():
    assert sorted(Counter(DIMENSIONS.values()).values()) == [2, 2, 2, 3, 4]


@pytest.mark.parametrize("turns", [4, 5, 6])
def test_rotations_give_each_step_each_operator(turns):
    spec = SPEC.model_copy(update={"turns": turns, "defects": 4})
    plans = [plan(spec, Random(rotation), rotation) for rotation in range(turns)]
    for step in range(turns):
        assert {name for each in plans for name in each[step]} == set(DIMENSIONS)


def test_lifting_keeps_the_pixels_and_leaves_no_rule_that_knows_a_right_value(market):
    _, golden, state = market
    page = state.files["index.html"].decode()
    assert state.rendered.digest == golden.rendered.digest
    assert "#036" not in page
    assert "#888" not in page
    assert page.count("u-color_003366") == 4  # three headings, and the rule


def test_lifting_spares_pseudo_elements_and_font_faces():
    css = "@font-face { font-weight: 700 } a, a::after { color: red; top: 0 } @media print { b { color: red } }"
    left = stripped(css, re.compile("color|font-weight"))
    assert (left.count("color"), left.count("top"), left.count("font-weight")) == (1, 2, 1)


@pytest.mark.long
def test_a_page_that_cannot_be_lifted_is_refused(worker):
    # No class can outweigh the first rule, which cannot be taken apart.
    rules = ["color: red", "font-size: 30px", "font-weight: 900", "text-align: right", "margin: 9px", "padding: 9px"]
    rules += ["width: 300px", "display: block"]
    css = f"p {{ all: unset !important }} p {{ {' !important; '.join(rules)} !important }}"
    builder = bench_for(worker, f"<!DOCTYPE html><style>{css}</style><p>Stubborn text</p>")
    with pytest.raises(Rejected, match="leave a trace"):
        lifted(builder, builder.golden())


def test_a_defect_uses_only_the_pages_own_classes_and_its_sentence_gives_no_code(market, made):
    page = market[2].files["index.html"].decode()
    for each in made.values():
        assert not re.search(r"u-|\dpx|rgb|[<>{}]", each.sentence)
        assert each.evidence.startswith("instruction:") or len(each.witnesses) == 2
        if each.mutation.kind == "style":
            new, old = (set(edit["value"].split()) for edit in (each.mutation.do, each.mutation.undo))
            assert len(new ^ old) <= 2
            assert all(f".{name}:not" in page for name in new - old)
    wording, deletion = made["repair.wording"], made["repair.delete"]
    assert f"should read “{wording.columns['old_value']}”" in wording.sentence
    assert re.sub("<.*?>", "", deletion.mutation.undo["html"]).split()[0] in deletion.sentence


def test_a_defect_on_most_peers_names_the_odd_one_out_and_must_be_fixed_on_each(market):
    builder, _, state = market
    with builder.open(state) as visit:
        search = DefectSearch(SPEC.model_copy(update={"spread": 1}), builder, visit, state, [])
        assert search.add(1, "color", "repair.border_color", Random(0))
        (defect,) = search.found
        damaged = [lineage[0] for lineage, _ in defect.elements]
        assert (len(damaged), len(defect.witnesses)) == (2, 1)
        assert "they should match their peer" in defect.sentence
        for left in (damaged, damaged[:1], damaged[1:], []):
            visit.call("withOnly", [{**defect.mutation.do, "fingerprint": each, "alike": []} for each in left])
            assert fixed(visit, defect) == [not left]


def test_an_element_without_peers_is_never_restyled(market):
    builder, _, state = market
    lone = state.stamped.replace("<li ", "<li hidden ").replace("<a ", "<a hidden ", 2)
    state = builder.state(re.sub(r'<div class="stall u-[^"]*"', "<div hidden", lone, count=1))
    with builder.open(state) as visit:
        assert not DefectSearch(SPEC, builder, visit, state, []).add(1, "color", "repair.foreground", Random(0))
    assert builder.rejects[-1]["gate"] == "fair"


def test_an_invisible_defect_is_sampled_again(market):
    builder, _, state = market
    spec = SPEC.model_copy(update={"gates": {"visible": "diff.delta_e > 200"}})
    builder.rejects.clear()
    with builder.open(state) as visit:
        assert not DefectSearch(spec, builder, visit, state, []).add(1, "text", "repair.font_weight", Random(0))
    assert [row["gate"] for row in builder.rejects].count("visible") == spec.search.captures


def test_the_ancestor_rule_and_the_keeping_of_witnesses():
    mutation = Mutation("style", "class swap", {}, {}, "card", "")
    card = PlacedDefect(
        DefectSite(2, "color", "style", ["card", "body"]), mutation, None, [["peer", "body"]], [], "", "", "", {}
    )
    inner = DefectSite(2, "color", "style", ["title", "card", "body"])
    assert card.forbids(inner)
    assert not card.forbids(inner._replace(dimension="text"))
    assert not card.forbids(inner._replace(step=3))
    assert card.forbids(DefectSite(5, "text", "style", ["peer", "body"]))
    assert card.forbids(DefectSite(5, "element", "delete", ["title", "peer", "body"]))
    assert replace(card, site=card.site._replace(kind="delete")).forbids(
        DefectSite(5, "text", "style", ["title", "peer"])
    )


def test_other_markup_with_the_same_pixels_is_fixed_and_the_damage_is_not(market, made):
    builder, _, state = market
    with builder.open(state) as visit:
        DefectSearch(SPEC, builder, visit, state, [])
        for name, each in made.items():
            visit.call("withOnly", [each.mutation.do])
            assert fixed(visit, each, target=state.rendered.digest) == [False], name
        visit.call("withOnly", [])
        visit.page.evaluate(REWRITE)
        assert pixel_digest(decode(visit.screenshot())) == state.rendered.digest
        assert all(fixed(visit, *made.values()))
        visit.page.evaluate("document.body.style.paddingTop = '37.5px'")
        assert all(fixed(visit, *made.values()))


def test_an_element_that_is_gone_or_covered_is_not_fixed(market, made):
    builder, _, state = market
    with builder.open(state) as visit:
        for name, each in made.items():
            for how, code in SPOILERS.items():
                visit.page.evaluate(SPOIL.replace("SPOILER", code), each.site.lineage[0])
                assert fixed(visit, each) == [False], (name, how)
                visit.page.evaluate("restore()")
        assert all(fixed(visit, *made.values()))


@pytest.mark.parametrize(
    ("spec", "override", "words"),
    [
        ("diffspot", "operators={element: [repair.foreground]}", "only the repair track"),
        ("diffspot", "gates.fair=evidence.told", "unknown name"),
        ("mt-web2code-micro", "define={repair.margin: {tailwind: null}}", "needs tailwind"),
        ("mt-web2code-micro", "define={repair.margin: {says: null}}", "needs says"),
        ("mt-web2code-micro", "told=boxes", "show_target: true"),
        ("mt-web2code-micro", "defects=7", "at most 6"),
        ("mt-web2code-micro", "restyled=3", "have a cause"),
        ("repair-hard", "extra_viewports=[]", "no viewport"),
        ("repair-hard", "operators={a: [repair.variable, repair.margin]}", "needs cause"),
        ("mt-web2code-micro", "capture.color_scheme=dark", "whole page"),
    ],
)
def test_a_spec_that_cannot_work_is_refused(spec, override, words):
    with pytest.raises(uidiff.InputError, match=words):
        uidiff.check(spec, overrides=["tiers=[medium]", override])
