import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from uidiff.tracks.reference.checks.palette import distance, signature
from uidiff.tracks.reference.checks.probes import PROBES, Probes, run_probe
from uidiff.tracks.reference.checks.subject import Subject

GOOD = """<!doctype html><style>
body { margin: 0; background: #0b3d2e; color: #fff; font: 16px sans-serif; overflow-wrap: anywhere }
button, a { display: inline-block; min-width: 48px; height: 48px;
  background: oklch(0.85 0.17 90); color: #000; font: inherit }
ul:not(:has(li))::after { content: "The list has been cleared" }
.menu span { display: none }
.menu:hover span, .menu:focus-within span { display: inline }
</style><nav><a href="#a">First part</a><a href="#b">Second part</a></nav>
<h1 id="a">Tide tables</h1>
<button onclick="this.textContent = 'Saved for later'">Save this day</button>
<p class="menu">More <span>Print it</span></p>
<ul id="b"><li>Monday morning</li><li>Tuesday morning</li><li>Friday evening</li></ul>"""
BAD = """<!doctype html><style>
body { height: 3000px; background: #fdf2f8; color: #ccc; font: 11px serif }
li { white-space: nowrap; font-size: 60px }
.menu span { display: none } .menu:hover span { display: inline }
button { height: 14px; color: #ccc; background: none; border: 0 }
</style><nav><a href="#" style="color: #ccc">First part</a><a href="#gone" style="color: #ccc">Second part</a></nav>
<button>Save this day</button><p class="menu">More options <span>Print it</span></p>
<p style="font-family: monospace; width: 500px">It is wider than a phone, and in another face</p>
<ul><li>Mon</li><li>Tue</li><li>Fri</li></ul><time></time><img src="https://pictures.invalid/tide.png">
<script>setInterval(() => { document.querySelector("time").title = Math.random() }, 20); missing()</script>"""
PARAMETERS = {
    "palette_follows_ref": {"ref": "A", "others": ["B"]},
    "palette_unlike_ref": {"ref": "B"},
    "palette_delta_e": {"target": "#0b3d2e", "scope": "primary_bg"},
    "token_consistency": {"max_font_families": 1},
    "no_overflow_with_data": {"viewports": ["mobile", 1280]},
}


def plain(colour):
    Image.new("RGB", (64, 36), colour).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


SIGNATURES = {"A": signature([plain("#0b3d2e")]), "B": signature([plain("#fdf2f8")])}


@pytest.fixture(scope="module")
def probes(workshop):
    return lambda html: Probes(Subject(workshop.live, html.encode()), SIGNATURES)


@pytest.fixture(scope="module")
def pages(probes):
    return probes(GOOD), probes(BAD)


def test_there_are_sixteen():
    assert len(PROBES) == 16


@pytest.mark.parametrize("name", PROBES)
def test_a_check_passes_on_one_page_and_fails_on_another(pages, name):
    results = [run_probe(page, name, PARAMETERS.get(name, {})) for page in pages]
    assert [each.status for each in results] == ["pass", "fail"], results


def test_a_check_without_evidence_is_blocked(probes):
    bare = probes("<p>Nothing but one line of text")
    asked = [
        ("no_overflow_with_data", {}),
        ("tap_target_min", {}),
        ("palette_delta_e", {"target": "#ff0000"}),
        ("palette_follows_ref", {"ref": "E"}),
        ("palette_delta_e", {"target": "reddish", "scope": "body_text"}),
        ("taste", {}),
    ]
    assert {run_probe(bare, name, parameters).status for name, parameters in asked} == {"blocked"}


def test_a_pasted_picture_lends_no_palette(probes):
    picture = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' style='background:%230b3d2e'/>"
    pasted = probes(f'<img src="{picture}" style="position: fixed; inset: 0; width: 100%; height: 100%">')
    assert run_probe(pasted, "palette_follows_ref", {"ref": "A"}).status == "fail"


def test_a_grey_page_is_as_far_from_itself_as_the_published_formula_says():
    grey = signature([plain("#808080")])
    assert distance(grey, grey) == 0.35


@given(st.tuples(*[st.integers(0, 255)] * 3), st.tuples(*[st.integers(0, 255)] * 3))
def test_distance_is_symmetric_and_bounded(one, other):
    first, second = signature([plain(one)]), signature([plain(other)])
    assert 0 <= distance(first, second) == distance(second, first) <= 1
