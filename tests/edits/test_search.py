"""Labels that could be wrong, and the gates that stop them."""

import pytest

from kit import diffspot, frozen, search
from uidiff.core.errors import InputError, PageSkipped

SPEC = diffspot()


@pytest.fixture
def attempt(worker):
    def run(body, operator, *overrides, tier="easy", seed=0, css="", **options):
        html = f"<!doctype html><style>body{{margin:40px;font:16px/1.5 sans-serif}}{css}</style>{body}"
        spec = diffspot(*overrides) if overrides else SPEC
        found, failures = search(worker, frozen(worker, html, **options), spec, operator, tier, seed)
        return found, {failure.gate for failure in failures}

    return run


def test_the_recorded_value_is_the_one_that_took_effect(attempt):
    css = "@layer brand { #a#a { font-weight: 300 !important } }"
    found, _ = attempt(
        '<p id=a style="font-weight: 200 !important">Weekend box</p>', "font_weight", tier="medium", css=css
    )
    assert (found.measured.old, found.measured.new) == ("200", "400")


def test_a_class_that_loses_to_another_rule_gives_way_to_an_override(attempt):
    css = ".font-bold{font-weight:700} #a{font-weight:200}"
    found, _ = attempt("<p id=a class=font-bold>Weekend box</p>", "font_weight", css=css, tailwind="3")
    assert (found.edit.mechanism, found.measured.old) == ("inline", "200")


def test_the_class_in_force_at_this_width_is_the_one_swapped(attempt):
    css = r".font-bold{font-weight:700} @media (min-width:768px){.md\:font-thin{font-weight:100}}"
    found, _ = attempt(
        '<p class="font-bold md:font-thin">Weekend box</p>', "font_weight", tier="medium", css=css, tailwind="3"
    )
    assert (found.edit.arguments["remove"], found.edit.arguments["add"]) == ("md:font-thin", ["md:font-light"])


@pytest.mark.parametrize("extra", ["", "pointer-events: none"])
def test_a_covered_element_is_never_a_target(attempt, extra):
    veil = f'<div style="position: fixed; inset: 0; background: #0003; {extra}"></div>'
    assert attempt(f"<p>Under the veil</p>{veil}", "font_weight") == (None, {"uncovered"})


@pytest.mark.parametrize(
    "style", ["display:none", "visibility:hidden", "opacity:0", "margin-top:900px", "margin-top:745px"]
)
def test_an_element_out_of_sight_is_never_a_target(attempt, style):
    assert attempt(f'<br><p style="{style}">Out of sight</p>', "font_weight") == (None, {"eligible"})


def test_repeated_ids_and_odd_names_still_give_one_match(attempt):
    found, _ = attempt(
        '<o:p id=x class="a:b 1/2">One thing</o:p><hr><o:p id=x class="a:b 1/2">One thing</o:p>', "font_weight"
    )
    assert found.measured.facts["target.matches"] == 1
    assert "of 2 there, from the top" in found.description


def test_a_step_past_the_end_is_ineligible_and_a_value_between_steps_snaps(attempt):
    assert attempt('<p style="font-weight:500">Middle</p>', "font_weight", "define.font_weight.tiers.easy=5")[1] == {
        "eligible"
    }
    found, _ = attempt('<p style="font-weight:130">Thin words</p>', "font_weight", tier="medium")
    assert (found.measured.old, found.measured.new) == ("130", "300")


def test_an_edit_that_moves_its_neighbours_fails_the_pixel_gate_too(attempt):
    body = "<p style='width:150px'>Several lines of text that push on</p><hr>"
    assert attempt(body, "line_height") == (None, {"alone"})
    assert attempt(body, "line_height", "gates.alone=null") == (None, {"local"})
    assert attempt(body, "line_height", "gates={alone: null, local: null}")[0].difference.outside > 0


def test_edits_look_like_their_names(attempt):
    assert attempt("<p>A single line</p>", "line_height") == (None, {"eligible"})
    assert attempt("<div style='height:90px;width:90px;background:white'>No corner</div>", "rounded")[0] is None


def test_newly_truncated_text_is_turned_away(attempt):
    body = "<p style='width:100px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis'>Only just fits</p>"
    assert attempt(body, "letter_spacing") == (None, {"untruncated"})


def test_leaving_the_screen_is_turned_away(attempt):
    body = "<div style='position:absolute;left:0;top:0;width:99px;height:99px;background:red'></div>"
    outcomes = [attempt(body, "position", seed=seed) for seed in range(6)]
    assert any("contained" in gates for _, gates in outcomes)
    assert {found.candidate.change.direction for found, _ in outcomes} == {1}


def test_a_screen_with_a_missing_glyph_gives_nothing(attempt):
    assert attempt("<p>Plain words</p><p>&#x13000;</p>", "font_weight") == (None, {"glyphs"})
    assert attempt("<p>Plain words</p><p>日本語 العربية ✓</p>", "font_weight")[0]


def test_a_change_too_faint_or_too_large_is_turned_away(attempt):
    patch = "<div style='width:{}px;height:600px;background:{}'></div>"
    assert attempt(patch.format(99, "#f8f8f8"), "opacity") == (None, {"visible"})
    assert attempt(patch.format(900, "navy"), "opacity") == (None, {"compact"})


def test_the_box_comes_from_geometry_and_holds_the_shadow(attempt):
    body = "<div style='width:100px;height:50px;background:navy;box-shadow:10px 20px 0 red'></div>"
    assert attempt(body, "opacity")[0].measured.box == (40, 40, 110, 70)


def test_colours_in_other_spaces_are_stepped(attempt):
    found, _ = attempt("<h1 style='color: oklch(62.3% 0.214 259.815)'>Tailwind four</h1>", "color", tier="hard")
    assert found.measured.old.startswith("oklch")
    assert found.candidate.change.old_step == "blue-500"


def test_the_sentence_names_the_element_its_place_and_the_direction(attempt):
    style = "position:absolute;top:20px;right:20px;padding:20px;border:0;background:navy;color:white"
    found, _ = attempt(f"<button style='{style}'>Book now</button>", "rounded", vector_only=False)
    assert found.description == 'The "Book now" button at the top right has rounder corners.'


def test_both_directions_and_many_targets_occur(attempt):
    body = "<h2>A heading</h2><p>Some running text</p><p><a href=#>A link</a></p>"
    found = [attempt(body, "font_weight", tier="medium", seed=seed)[0] for seed in range(14)]
    assert {each.candidate.change.direction for each in found} == {1, -1}
    assert {each.candidate.target.facts["target.kind"] for each in found} == {"heading", "text", "link"}
    for each in found:
        assert ("bolder" in each.description) == (int(each.measured.new) > int(each.measured.old))


def test_an_operator_over_keywords_needs_only_yaml(attempt):
    overrides = (
        "tables.slant={upright: normal, italic: italic}",
        "define.slant={property: font-style, step: slant, where: target.letters > 0, tiers: {easy: 1}}",
        "operators={typography: [slant]}",
        "tiers=[easy]",
    )
    found, _ = attempt("<p>Leaning words</p>", "slant", *overrides)
    assert found.description.endswith("has its font style changed from upright to italic.")


def test_a_misspelt_property_is_named(attempt):
    with pytest.raises(InputError, match="no CSS property font-wieght"):
        attempt("<p>Some words</p>", "font_weight", "define.font_weight.property=font-wieght")


BLOCK = "<div style='width:300px;height:300px;background:navy;{}'>{}</div>"


@pytest.mark.parametrize(
    ("operator", "body"),
    [
        ("rounded", BLOCK.format("border-radius:120px", "")),
        ("position", BLOCK.format("rotate:180deg", "")),
        ("position", f"<div style='transform:scaleX(-1)'>{BLOCK.format('', '')}</div>"),
        ("justify", BLOCK.format("display:flex;justify-content:center", "<b>One</b><b style=position:absolute>2</b>")),
        ("justify", BLOCK.format("display:flex;justify-content:center", "<b>One</b><b>Two</b><b></b>")),
        ("color", "<h1 style='color:#3b82f6;-webkit-text-fill-color:#111;border-bottom:4px solid'>Lettering</h1>"),
        ("color", "<div style='filter:invert(1)'><h1 style='color:#3b82f6'>Lettering</h1></div>"),
        ("color", BLOCK.format("", "")),
        ("border", BLOCK.format("border:2px solid navy", "")),
        ("gradient", BLOCK.format("background:linear-gradient(white, transparent)", "")),
    ],
)
def test_no_edit_is_made_where_its_sentence_or_tier_would_be_untrue(attempt, operator, body):
    assert attempt(body, operator, tier="hard") == (None, {"eligible"})


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("Dashboard <i style='position:absolute;width:1px;height:1px;overflow:hidden'>(current)</i>", "Dashboard"),
        ("$<!-- -->19<!-- -->.<!-- -->99", "$19.99"),
        ("Seen words <i style=color:transparent>unseen</i>", "Seen words"),
        ("<span style=text-transform:uppercase>Un</span>believable<br>prices", "UNbelievable prices"),
    ],
)
def test_only_what_is_shown_is_quoted(attempt, markup, shown):
    found, _ = attempt(f"<p>{markup}</p>", "font_weight", "define.font_weight.where=target.tag == 'p'")
    assert f'"{shown}"' in found.description


def test_a_twin_that_the_fold_cuts_is_counted(attempt):
    buttons = "<button style='display:block;height:60px;width:200px'>Add to cart</button>" * 4
    assert " of 4 there" in attempt(f"<div style='margin-top:580px'>{buttons}</div>", "font_weight")[0].description


def test_missing_glyphs_do_not_depend_on_the_page_before(attempt):
    page = "<p style='font-family:{}'>Hello &#xe005;</p>"
    outcomes = [attempt(page.format(font), "font_weight")[1] for font in ("Inter", "serif", "Inter")]
    assert ["glyphs" in gates for gates in outcomes] == [False, True, False]


def test_fields_named_after_dom_properties_cost_at_most_their_page(attempt):
    assert attempt("<form><p>How many?</p><input name=children></form>", "font_weight")[0]
    with pytest.raises(PageSkipped, match="not measured"):
        attempt("<form><p>How many?</p><input name=getBoundingClientRect></form>", "font_weight")


def test_a_border_is_never_shaded_into_its_background(attempt):
    body = "<div style='width:99px;height:99px;border:2px solid #cbd5e1;background:#f1f5f9'></div>"
    only_shade = "define.border.forms={width: null, style: null, color: {tiers: {medium: 2}}}"
    outcomes = [attempt(body, "border", only_shade, tier="medium", seed=seed) for seed in range(5)]
    assert any("ensure" in gates for _, gates in outcomes)
    assert all("darker border" in found.description for found, _ in outcomes)


def test_a_button_without_words_is_told_from_its_neighbour(attempt):
    body = "<button style='width:40px;height:40px'></button> <button>登录</button>"
    found, _ = attempt(body, "opacity", "define.opacity.where=target.text == ''")
    assert found.description.startswith('The wordless button to the left of "登录" at the top left')


@pytest.mark.parametrize(("street", "is_joined"), [("Mill Lane", False), ("روضة الطلح", True)])
def test_letter_spacing_must_spread_the_letters(attempt, street, is_joined):
    body = f'<meta charset=utf-8><p style="text-align: center">{street}<br><span>031 555-0146</span></p>'
    found, gates = attempt(body, "letter_spacing", "gates.visible=null")
    assert (found is None, "ensure" in gates) == (is_joined, is_joined)
