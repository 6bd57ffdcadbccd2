"""Invented rows, worded as DiffSpot's published ones are."""
# ruff: noqa: E501

import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image

import uidiff
from exchange_kit import quiet, truths
from uidiff.tracks.spot import rules
from uidiff.tracks.spot.formats.diffspot import published_split
from uidiff.tracks.spot.score import structured

TEXT = 'the text "Boats leave at noon" in the "Timetable" section'
HEADING = 'the heading "Crossings to the outer isla" in the "Timetable" section'
LINK = 'the "Fares" link in the top navigation'
BUTTON = 'the "Book a seat" button, in the page header'
AREA = 'the area containing "Sail with us" in the "Timetable" section'
MENU = 'the area with the "Routes" link in the top navigation'
ICON = 'the icon in the "Timetable" section'
NAMES = {
    TEXT: ("text", "Boats leave at noon", 'The line "Boats leave at noon"'),
    HEADING: ("heading", "Crossings to the outer isla", 'The heading "Crossings to the outer islands"'),
    LINK: ("link", "Fares", 'The "Fares" link'),
    BUTTON: ("button", "Book a seat", 'The "Book a seat" button'),
    AREA: ("box", "Sail with us", 'The area containing "Sail with us"'),
    MENU: ("box", "Routes", 'The area with the "Routes" link'),
    ICON: ("icon", None, 'The icon in the "Timetable" section'),
    "the Harbours button in the top navigation": ("button", "Harbours", "The Harbours button"),
    'the label "Say "ahoy" to Sam\'s crew..."': ("text", 'Say "ahoy" to Sam\'s crew', 'The label "to Sam\'s crew"'),
}
*_, UNQUOTED, QUOTES = NAMES
# type|property|direction|old|new|the property and direction to import|a right description|a reversed one
ROWS = [
    (TEXT, "font_size|font-size|larger|text-sm|text-lg|font-size more|is larger|is smaller"),
    (QUOTES, "font_size|font-size||text-2xl|text-base|font-size less|is smaller|is larger"),
    (HEADING, "font_weight|font-weight|lighter|font-bold|font-light|font-weight less|is thinner|is bolder"),
    (LINK, "font_weight|font-weight||normal|extrabold|font-weight more|is bolder|is thinner"),
    (TEXT, "letter_spacing|letter-spacing|wider|normal|0.2em|letter-spacing more|has wider letter spacing|has tighter letter spacing"),
    (LINK, "letter_spacing|letter-spacing|tighter|0em|-0.06em|letter-spacing less|has tighter letter spacing|has wider letter spacing"),
    (HEADING, "line_height|line-height|looser|1.375|1.8|line-height more|has looser line spacing|has tighter line spacing"),
    (TEXT, "line_height|line-height|tighter|leading-6|1.1|line-height less|has tighter line spacing|has looser line spacing"),
    (TEXT, 'text|text-content||Boats leave at noon|Boats leave at moon|text|now reads "Boats leave at moon"|now reads "Boats leave at dawn"'),
    (LINK, "color|text-shade||gray-400|gray-700|color more|has darker text|has lighter text"),
    (BUTTON, "color|background-shade||bg-blue-500|bg-blue-100|background-color less|has a lighter background|has a darker background"),
    (ICON, "color|text-shade||white|slate-400|color more|is darker|is lighter"),
    (MENU, "opacity|opacity||100%|50%|opacity less|became semi-transparent|is more opaque"),
    (BUTTON, "opacity|opacity|less transparent|opacity-50|opacity-90|opacity more|is more opaque|is more faded"),
    (AREA, "gradient|gradient-direction||right|bottom|background-image|has a gradient that now runs downward|has a gradient that now runs upward"),
    (AREA, "gradient|gradient-shade||from-sky-300|from-sky-700|background-image more|has a darker gradient|has a lighter gradient"),
    (LINK, "position|transform|24px down|none|translate-y-6|transform more|moved down|moved up"),
    (UNQUOTED, "position|transform|16px left|none|-translate-x-4|transform less|moved left|moved right"),
    (BUTTON, "spacing|horizontal padding|increased|px-4|px-8|padding-inline more|has more horizontal padding|has less horizontal padding"),
    (TEXT, "spacing|bottom margin|decreased|mb-8|mb-2|margin-bottom less|has less space below it|has more space below it"),
    (AREA, "spacing|padding||p-10|p-4|padding less|has less padding|has more padding"),
    (MENU, "spacing|gap|increased|gap-4|gap-8|gap more|has more space between its items|has less space between its items"),
    (MENU, "justify|justify-content||center|end|justify-content|is now right-aligned|is now left-aligned"),
    (BUTTON, "border|border-color||yellow-600|yellow-100|border-color less|has a lighter border|has a darker border"),
    (AREA, "border|border-width||border|border-4|border-width more|has a thicker border|has a thinner border"),
    (BUTTON, "border|border-style||solid|dashed|border-style|has a dashed border now|has a solid border now"),
    (BUTTON, "rounded|border-radius|more rounded|rounded|rounded-2xl|border-radius more|has rounder corners|has sharper corners"),
    (AREA, "rounded|border-radius|less rounded|rounded-full|rounded-lg|border-radius less|has sharper corners|has rounder corners"),
]  # fmt: skip
CHANGED, CONTAINER = (40, 10, 100, 30), (0, 0, 320, 64)
OPPOSITES = dict(
    pair[::way]
    for pair in (("more", "less"), ("darker", "lighter"), ("down", "up"), ("right", "left"))
    for way in (1, -1)
)


def image(page, changed):
    drawn = Image.new("RGB", (320, 200), (255, 255, page))
    if changed:
        drawn.paste("black", CHANGED)
        drawn.putpixel((319, 199), (0, 0, 0))  # rendering noise, outside the published box
    drawn.save(data := io.BytesIO(), "PNG")
    return {"bytes": data.getvalue(), "path": None}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder, rows = tmp_path_factory.mktemp("published"), []
    for number, (element, line) in enumerate(ROWS):
        mutation = dict(zip(("type", "property", "direction", "old_value", "new_value"), line.split("|"), strict=False))
        mutation |= {"element": element, "template": f"The {mutation['property']} of {element} changed"}
        rows.append(
            {"id": f"r{number:02}", "image_before": image(number // 2, False), "image_after": image(number // 2, True)}
            | {"mutation_dicts_json": [json.dumps(mutation)], "task_type": "visual_diff", "difficulty": "easy"}
            | {f"target_bbox_{side}": value for side, value in zip("xywh", CONTAINER, strict=True)}
        )
    pq.write_table(pa.Table.from_pylist(rows), folder / "set.parquet")
    return uidiff.import_set("diffspot", folder / "set.parquet", out=folder / "build", warn=quiet)


@pytest.fixture(scope="module")
def published_truths(published):
    return truths(published)


@pytest.mark.parametrize("number", range(len(ROWS)))
def test_only_the_right_element_and_direction_score(published_truths, number):
    element, line = ROWS[number]
    (wanted, right, reversed), (kind, text, name) = line.split("|")[5:], NAMES[element]
    truth = published_truths[f"r{number:02}"]
    (edit,) = truth["edits"]
    assert (edit["target_kind"], edit["target_text"]) == (kind, text)
    assert f"{edit['property']} {edit['direction'] or ''}".strip() == wanted

    replies = {edit["sentence"]: True, f"1. {name} {right}.": True, f"1. {name} {reversed}.": False}
    replies |= {f'The "Timetable" {other} {right}.': False for other in ("section", "heading") if wanted != "text"}
    assert {reply: rules.judge(truth, reply).right for reply in replies} == replies

    (claim,) = json.loads(structured.oracle_answer(truth))["changes"]
    assert claim["box"] == list(CHANGED)
    assert claim["property"] in structured.PROPERTIES
    wrong = [
        claim | {"box": CONTAINER},
        *([claim | {"direction": OPPOSITES[claim["direction"]]}] if claim["direction"] else []),
    ]
    verdicts = [structured.judge(truth, json.dumps({"changes": [each]})).right for each in (claim, *wrong)]
    assert verdicts == [True] + [False] * len(wrong)


@pytest.mark.parametrize(
    ("number", "description"),
    [
        (0, 'The line "Boats leave at noon" is a little larger.'),
        (9, 'The "Fares" link\'s text is darker.'),
        (14, 'The gradient behind "Sail with us" now runs downward.'),
    ],
)
def test_a_rows_own_description_scores(published_truths, number, description):
    assert rules.judge(published_truths[f"r{number:02}"], f"1. {description}").right


def test_pairs_from_one_page_share_a_site(published):
    assert published.sql("SELECT DISTINCT count(*) FROM items GROUP BY site_id").fetchall() == [(2,)]


def test_a_runs_answers_have_what_the_published_evaluator_reads(small_build, export, tmp_path):
    uidiff.run(small_build, baseline="oracle", out=tmp_path / "run")
    lines = list(map(json.loads, (tmp_path / "run" / "answers.jsonl").read_text().splitlines()))
    rows = pq.read_table(export("diffspot") / "data", columns=["id", "difficulty"]).to_pylist()
    assert {line["id"]: line["split"] for line in lines if line["prediction"]} == {
        row["id"]: row["difficulty"] for row in rows
    }


def test_every_exported_difficulty_is_one_that_the_published_loader_takes():
    steps = [f"step_{number}" for number in range(6)]
    splits = [published_split([{"difficulty": step}], {"tiers": steps}) for step in steps]
    assert splits == ["easy", "easy", "medium", "medium", "hard", "hard"]
    assert (
        published_split([{"difficulty": "hard"}, {"difficulty": "medium"}], {"tiers": ["medium", "hard"]}) == "medium"
    )
