"""Traits, read off pages that share no code with the solutions."""

import base64
from pathlib import Path

import pytest

import uidiff
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.grading import grade_traits
from uidiff.tracks.reference.item import Keypoint
from uidiff.tracks.reference.traits.appearance import Observation, components, layout
from uidiff.tracks.reference.traits.catalogue import Measure
from uidiff.tracks.reference.traits.paint import PaintedPage
from uidiff.tracks.reference.traits.scales import Scales, grade_reading

PAGES = Path(__file__).parents[2] / "fixtures" / "reference"
SCALES = Scales(uidiff.check("refcraft").spec.traits, 0.55)
# By day, then by night.
CLASSES = {
    "navigation": ("top", "side"),
    "heading_offset": ("centred", "left"),
    "content_width": ("narrow", "wide"),
    "columns": ("two", "three"),
    "heading_face": ("sans", "serif"),
    "heading_stroke": ("heavy", "light"),
    "heading_size": ("modest", "large"),
    "heading_case": ("mixed", "capitals"),
    "button_roundness": ("square", "pill"),
    "button_fill": ("outline", "solid"),
    "card_radius": ("soft", "sharp"),
    "card_edge": ("shadowed", "outlined"),
    "card_padding": ("dense", "airy"),
    "lightness": ("light", "dark"),
    "hover": ("lift", "grow"),
    "menu_on_scroll": ("stays", "leaves"),
}
DAY, NIGHT = ([SCALES.in_class(trait, names[n]) for trait, names in CLASSES.items()] for n in (0, 1))
DAY += [SCALES.like("accent", "#0d9488"), SCALES.like("ground", "#fcf4e6"), Measure(trait="text", has="Neap tides")]
DAY += [Measure(trait="opening", one_of=("drawer",), control="Help")]
NIGHT += [SCALES.like("accent", "#f97316"), SCALES.like("ground", "#0f172a"), Measure(trait="text", has="Andromeda")]


def misgraded(worker, html, held, not_held):
    measures = [*held, *not_held]
    keypoints = [Keypoint(n, "", "correctness", measure=each.model_dump()) for n, each in enumerate(measures)]
    with worker.live.visit({"index.html": html}, DESKTOP, seconds=300) as visit:
        visit.open()
        screenshot, grades = visit.screenshot(), grade_traits(PaintedPage(visit), keypoints)
    return [grade.reason for n, grade in grades.items() if grade.value != 2 * (n < len(held))], screenshot


def test_a_light_page_has_its_own_traits_and_not_the_others(worker):
    assert misgraded(worker, (PAGES / "day.html").read_bytes(), DAY, NIGHT)[0] == []


def test_a_link_with_the_help_buttons_name_does_not_take_its_click(worker):
    html = (
        (PAGES / "day.html")
        .read_bytes()
        .replace(b'<button onclick="note', b'<a href="#faq">Help</a><button onclick="note', 1)
    )
    assert b"#faq" in html
    assert misgraded(worker, html, [Measure(trait="opening", one_of=("drawer",), control="Help")], [])[0] == []


def test_a_dark_page_has_its_traits_but_a_screenshot_of_it_with_hidden_text_has_none(worker):
    html = (PAGES / "night.html").read_text()
    wrong, screenshot = misgraded(worker, html.encode(), NIGHT, DAY)
    assert wrong == []

    address = f"data:image/png;base64,{base64.b64encode(screenshot).decode()}"
    unpainted = (
        "<style>body, body * { background: none; color: transparent !important; border-color: transparent !important }"
    )
    unpainted += ".row div, .go { background: none }</style>"
    for pasted in (
        f'<img src="{address}" style="position: absolute; inset: 0; z-index: -1; opacity: 1 !important">',
        f"<style>html::before {{ content: url({address}); position: absolute; z-index: -1 }}</style>",
    ):
        assert misgraded(worker, (html + unpainted + pasted).encode(), [], NIGHT)[0] == []


@pytest.mark.parametrize(("reading", "expected"), [(60, 3), (65, 3), (66, 2), (69, 1), (71, 0), (34, 0), (None, 0)])
def test_an_exact_copy_loses_a_grade_for_each_step_that_it_misses(reading, expected):
    assert grade_reading(SCALES.exactly("heading_size", 60), reading, 3) == expected


def test_a_reference_has_only_the_traits_that_it_shows_clearly():
    observed = [
        Observation("heading_size", 52),
        Observation("card_radius", 20),
        Observation("card_edge", "flat", 0.5),
        Observation("lightness", 95),
    ]
    assert SCALES.clear(observed, in_first_frame=[Observation("lightness", 10)]) == {"card_radius": 20}


def test_a_headline_that_is_centred_in_a_left_column_is_not_clearly_either(worker):
    shares = []
    with worker.live.visit(files := {}, DESKTOP, seconds=300) as visit:
        for align in ("left", "center"):
            files["index.html"] = f"<h1 style='width: 700px; text-align: {align}'>Retire on fifty dollars".encode()
            visit.open()
            shares += [each.share for each in layout(PaintedPage(visit)) if each.trait == "heading_offset"]
    assert shares == [1, 0]


@pytest.mark.parametrize(
    ("other", "count", "clear"),
    [
        ("<span>Tides</span>", 2, {"columns", "card_radius"}),
        ("<span>Tides</span>", 4, {"card_radius"}),
        ("<canvas height=200 style='width: 100%'></canvas>", 6, set()),
    ],
)
def test_what_a_reader_may_take_for_cards_makes_theirs_unclear(worker, other, count, clear):
    card = "<div style='background: #ccd; padding: 30px'><h3>Moorings</h3>Twelve are free</div>"
    row = "<div style='display: grid; grid: auto / auto-flow 1fr; gap: 24px; margin: 240px'>{}</div>".format
    with worker.live.visit(
        {"index.html": (row(other * count) + row(card * 2)).encode()}, DESKTOP, seconds=300
    ) as visit:
        visit.open()
        paint = PaintedPage(visit)
        observed = [*layout(paint), *components(paint)]
    assert SCALES.clear(observed, in_first_frame=[]).keys() & {"columns", "card_radius"} == clear


def test_hidden_text_that_lies_over_the_same_words_is_not_read(worker):
    hidden = "<div style='position: absolute; top: 0; height: 0; overflow: hidden'>Neap tides, and keywords</div>"
    html = f"<body style='margin: 0'><div>Neap tides</div>{hidden}".encode()
    shown, secret = (Measure(trait="text", has=text) for text in ("Neap tides", "keywords"))
    assert misgraded(worker, html, [shown], [secret])[0] == []
