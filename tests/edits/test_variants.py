"""The operators of the `thresholds` and `extended` variants."""

import json
from itertools import pairwise

import pytest

import uidiff
from kit import frozen, search
from uidiff.edits.recipe import Recipe
from uidiff.edits.values import COLOUR, colour, darkened
from uidiff.pixels.image import to_lab
from uidiff.spec.expr import parse_range
from uidiff.spec.expr.conditions import first_number
from uidiff.tracks.spot.spec import unit_of

THRESHOLDS, EXTENDED = (uidiff.check(name).spec for name in ("thresholds", "extended"))
LINE = "<p style='font: 16px/40px Inter; width: 600px; {}'>Several plain words in a row</p>"
BOX = "<div style='margin: 60px; width: 200px; height: 80px; background: {}'></div>"


def edit_of(worker, spec, operator, tier, html):
    found, failures = search(worker, frozen(worker, f"<!doctype html><body>{html}"), spec, operator, tier)
    assert found, failures
    return found


@pytest.mark.parametrize("operator", THRESHOLDS.define)
def test_each_threshold_has_seven_falling_amounts_in_one_unit(operator):
    ways = [Recipe(THRESHOLDS.define[operator], tier, THRESHOLDS.tables).forms for tier in THRESHOLDS.tiers]
    assert len(ways) == 7
    assert len({tuple(way.name for way in tier) for tier in ways}) == 1
    assert all(larger[0].amounts.low > smaller[0].amounts.high for larger, smaller in pairwise(ways))
    (unit,) = {unit_of(THRESHOLDS, operator, way.name) for way in ways[0]}
    assert unit


def test_units():
    asked = [("font_weight", "main"), ("letter_spacing", "main"), ("border", "color"), ("border", "style"), ("x", "y")]
    assert [unit_of(EXTENDED, *each) for each in asked] == ["steps", "em", "shades", "", ""]
    assert unit_of(EXTENDED, "justify", "left_to_right") == "px"
    assert unit_of(THRESHOLDS, "border", "color") == "L*"


@pytest.mark.parametrize("spec", [THRESHOLDS, EXTENDED], ids=lambda spec: spec.name)
def test_the_resolved_spec_stands_on_its_own(spec, tmp_path):
    resolved = spec.model_dump(mode="json")
    assert type(spec).model_validate(resolved) == spec
    (tmp_path / "resolved.json").write_text(json.dumps(resolved))
    assert uidiff.check(tmp_path / "resolved.json").spec == spec


def test_a_percentage_is_of_the_present_size(worker):
    found = edit_of(worker, THRESHOLDS, "font_size", "5", LINE.format("font-size: 25px"))
    assert (found.measured.new, found.description.split()[-1]) in [("28px", "larger."), ("22px", "smaller.")]


def test_ems_of_font_size_are_the_elements_own(worker):
    spec = uidiff.check("thresholds", overrides=["define.font_size={offset: em, sweep: 0.01..0.2}"]).spec
    assert edit_of(worker, spec, "font_size", "7", LINE.format("font-size: 25px")).measured.new in ("30px", "20px")


@pytest.mark.parametrize(("operator", "fill"), [("color", "#64748b"), ("gradient", "linear-gradient(#678, #876)")])
def test_the_least_lightness_is_true_and_too_faint_for_the_visible_gate(worker, operator, fill):
    found = edit_of(worker, THRESHOLDS, operator, "1", BOX.format(fill))
    old, new = (
        sum(to_lab([colour(each).rgb for each in COLOUR.findall(value)])[:, 0])
        for value in (found.measured.old, found.measured.new)
    )
    assert old - new == pytest.approx(1 if "darker" in found.description else -1, abs=0.15)
    assert 0 < found.difference.delta_e < 5


def test_a_lightness_that_no_screen_can_show_is_ineligible():
    assert darkened((255, 255, 255), -1) is None
    assert darkened((255, 0, 0), -30) is None
    assert darkened((255, 255, 255), 30)[2] == (171, 171, 171)


@pytest.mark.parametrize(
    ("operator", "style", "new", "ending"),
    [
        ("font_style", "", "italic", "is italic, where it was upright."),
        ("font_style", "font-style: italic", "normal", "is upright, where it was italic."),
        ("underline", "", "underline", "is now underlined."),
        ("underline", "text-decoration: underline", "none", "is no longer underlined."),
        ("letter_case", "", "uppercase", "is now all in capital letters."),
        ("letter_case", "text-transform: uppercase", "none", "is no longer all in capital letters."),
        ("word_spacing", "", "5.6px", "has its words further apart."),
    ],
)
def test_sentences_about_text_say_which_way_it_went(worker, operator, style, new, ending):
    found = edit_of(worker, EXTENDED, operator, "medium", LINE.format(style))
    assert found.measured.new == new
    assert found.description.endswith(ending)


def test_a_clockwise_tilt_lifts_the_left_end(worker):
    found = edit_of(worker, EXTENDED, "rotation", "easy", BOX.format("black"))
    above = found.after.pixels[55] != found.before.pixels[55]
    assert above[:168].any() != above[168:].any()
    assert found.description.endswith(" clockwise." if above[:168].any() else " anticlockwise.")
    assert abs(first_number(found.measured.new)) == found.candidate.change.amount


def test_a_swap_takes_its_amount_from_its_measure(worker):
    row = "<div style='display: flex; width: 200px; border: 1px solid'>" + 2 * "<b style='width: 70px'>Item</b>"
    found = edit_of(worker, EXTENDED, "justify", "hard", row)
    moved = {"center": 30, "flex-end": 60, "space-between": 60, "space-around": 45, "space-evenly": 40}
    assert found.candidate.amount(found.measured) == moved[found.measured.new]
    with pytest.raises(uidiff.InputError, match=r'did you mean "edit\.shift"'):
        uidiff.check("diffspot", overrides=["define.justify.measure=edit.shfit"])


def test_a_shadow_grows_with_its_tier(worker):
    sizes = [edit_of(worker, EXTENDED, "shadow", tier, BOX.format("teal")).difference.inside for tier in EXTENDED.tiers]
    assert sizes[0] > sizes[1] > sizes[2]


@pytest.mark.parametrize("operator", ["word_spacing", "rotation", "shadow"])
def test_new_amounts_are_ordered(operator):
    easy, medium, hard = (parse_range(EXTENDED.define[operator].tiers[tier]) for tier in EXTENDED.tiers)
    assert easy.low > medium.high >= medium.low > hard.high


@pytest.mark.parametrize(
    ("variant", "cells"),
    [
        ("thresholds", ("operators={a: [font_size, color]}", "tiers=[7, 1]")),
        ("extended", ("operators={a: [underline, word_spacing, rotation, shadow]}", "tiers=[hard]")),
    ],
)
@pytest.mark.long
def test_it_compiles(tmp_path, variant, cells):
    overrides = [*cells, "quota={per_cell: 1, no_diff: 0}"]
    build = uidiff.compile(variant, overrides=overrides, out=tmp_path / "build", workers=1, warn=pytest.fail)
    assert (build.manifest.complete, build.manifest.items) == (True, 4)
