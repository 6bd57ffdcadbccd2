"""Selectors, edits of whole elements and attributes, and states, in a real browser."""

import shutil
from dataclasses import replace

import pytest

import uidiff
from kit import SCREEN, frozen
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import View
from uidiff.edits.search import EditSearch, Gates
from uidiff.store.records import records
from uidiff.tracks.spot.generate import recipe_of
from uidiff.tracks.spot.verify import SpotVerifier

ICON = '<svg id="{}" width="24" height="24" viewBox="0 0 24 24"><path d="{}"/></svg>'
PAGE = f"""<!DOCTYPE html><style>
body {{ font: 18px sans-serif; margin: 30px }} ul {{ display: flex; gap: 30px; list-style: none }}
button {{ background: #15c; color: #fff; border: 0; padding: 12px; box-shadow: 0 4px 3px #888 }}
button:hover {{ background: #c21 }}
button:focus {{ outline: none; box-shadow: 0 0 0 4px #000 }} :disabled {{ opacity: .4 }}
#top {{ box-shadow: 0 4px 3px #000 }} #top:focus {{ outline: none; box-shadow: none }}
</style>
<ul><li><a id="home" href="#">Home</a></li><li><a href="#">Prices</a></li>
<li><a id="help" href="#"><span>Help</span></a></li></ul>
<p><button>Check out</button> <label>Email <input placeholder="you@example.com"></label> <input type="checkbox">
<p>{ICON.format("square", "M2 2h20v20H2z")} Saved {ICON.format("wedge", "M2 2l20 10L2 22z")}
<div style="background: #eee; padding: 9px; width: 300px"><svg id="art" width="200" height="100" style="display: block">
<rect width="200" height="100" fill="teal"/></svg>
<div id="avatar"
style="position: relative; margin-top: -30px; width: 60px; height: 60px; background: gold"></div></div>
<p><a id="top" href="#">Back to top</a>"""
MOVED = ", and other content has moved as a result"


def spec_with(operator):
    return uidiff.check("regressions", overrides=["operators={all: [mine]}", f"define.mine={{{operator}}}"]).spec


def find(worker, operator):
    spec = spec_with(operator)
    search = EditSearch(worker, frozen(worker, PAGE), View(SCREEN), Gates(spec.gates), spec.search)
    with worker.renderer.chromium.deadline(120):
        return search.find(recipe_of(spec, "mine", "medium"), rng_for(0)), search.failures


@pytest.mark.parametrize(
    ("selector", "edit", "subject", "predicate"),
    [
        ("#help", "element: hide", '"Help" link', "is missing"),
        ("#home", "element: delete", '"Home" link', "is missing" + MOVED),
        ("#help", "element: duplicate", '"Help" link', "appears twice"),
        ("#home", "element: swap", '"Home" link', 'has swapped places with the "Prices" link'),
        ("#square", "element: replace", "icon", "has been replaced by a different icon"),
        ("#avatar", "element: lower", "shape", "is now partly hidden behind another element"),
        ("#wedge", "attributes: {src: x.png}", "icon", "is broken and no longer loads"),
        ("button", "attributes: {disabled: true}", '"Check out" button', "is now disabled"),
        ("input", "attributes: {checked: true}", "checkbox", "is now checked"),
        ("input", "attributes: {placeholder: <b>}", '"you@', 'has the placeholder "<b>" in place of "you@example.com"'),
        ("#home", "css: {display: none}, moves: true", '"Home" link', "is missing" + MOVED),
        ("#home", "css: {outline: none}, capture: {state: focus}", '"Home" link', "has lost its focus ring"),
        ("button", "css: {background-color: resting}, capture: {state: hover}", '"Check', "has lost its hover style"),
    ],
)
def test_each_kind_passes_the_stock_gates_with_a_sentence_of_its_own(worker, selector, edit, subject, predicate):
    found, failures = find(worker, f"""where: 'matches("{selector}")', {edit}""")
    assert found, failures
    assert found.description.startswith(f"The {subject}")
    assert found.description.endswith(f" {predicate}.")
    assert (found.moved is not None) == (found.difference.outside > 0) == predicate.endswith(MOVED)
    assert found.measured.box.width < 220  # the cause alone


@pytest.mark.parametrize(
    ("operator", "gates"),
    [
        ("""where: 'matches("#home")', element: delete, moves: false""", "alone"),
        ("""where: 'matches("#help")', element: swap""", "applied"),
        ("""where: 'matches("#home")', element: lower""", "applied"),
        (
            """where: 'matches("#top")', css: {outline: resting, box-shadow: resting}, capture: {state: focus}""",
            "applied eligible",
        ),
        ("""where: 'matches("#art")', css: {outline: none}, capture: {state: focus}""", "eligible"),
    ],
)
def test_an_edit_whose_label_would_be_untrue_is_rejected(worker, operator, gates):
    found, failures = find(worker, operator)
    assert (found, {failure.gate for failure in failures}) == (None, set(gates.split()))


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ('where: matches("nav a[")', "7:26", "not a CSS selector"),
        ("where: matches(target.tag)", "7:20", "selector in quotes"),
        ("attributes: {onclick: go()}", "7:18", "cannot be set"),
        ("attributes: {disabled: maybe}", "7:28", "write true or false"),
        ("css: {color: 'red; top: 0'}", "7:18", "break out"),
        ("css: {color: resting}", "4:19", "in no state"),
    ],
)
def test_check_places_a_mistake(tmp_path, line, place, words):
    kind = "element: hide" if line.startswith("where") else ""
    (path := tmp_path / "s.yaml").write_text(
        f"uidiff: 1\nextends: diffspot\nname: s\noperators: {{all: [mine]}}\ndefine:\n  mine:\n    {line}\n    {kind}\n"
    )
    with pytest.raises(uidiff.UidiffError, match=f"s.yaml:{place} .*{words}"):
        uidiff.check(path)


def test_unchanged_pairs_have_the_state_too_and_verify_checks_the_new_columns(tmp_path, worker):
    (pages := tmp_path / "pages").mkdir()
    (pages / "a.html").write_text(PAGE)
    overrides = ["operators={all: [lost_focus_ring]}", "quota={per_cell: 1, no_diff: 1, per_page: 4}"]
    build = uidiff.compile("regressions", overrides=overrides, pages=pages, out=tmp_path / "build")
    items = {item["task_type"]: item for item in build.rows("items")}
    assert [item["state"] for item in items.values()] == ["focus", "focus"]
    assert items["no_diff"]["before_pixels"] == items["no_diff"]["after_pixels"] != items["visual_diff"]["after_pixels"]
    shutil.copytree(build.path / "blobs", worker.blobs.root, dirs_exist_ok=True)
    verifier = SpotVerifier(uidiff.check("regressions").spec)
    unchanged, changed = sorted(records(build), key=lambda record: len(record.edits))
    assert verifier.check_rendered(worker, unchanged) == verifier.check_rendered(worker, changed) == []
    forged = replace(changed, item=changed.item | {"state": None}, edits=[changed.edits[0] | {"moved_x": 3}])
    assert {problem.split()[0] for problem in verifier.check_rendered(worker, forged)} == {"state", "moved_x"}
