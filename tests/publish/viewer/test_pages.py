"""The viewer in Chromium, from a folder that has been moved and from the server."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import uidiff
from viewer_kit import assert_fits_a_phone

expect.set_options(timeout=30_000)
EXTRA = {"run <1>": {"tall": True, "phone": False}, "score": {"tall": 0.25, "phone": 1, "several": float("nan")}}


@pytest.fixture(scope="module")
def static(drawn, tmp_path_factory):
    folder = uidiff.view(drawn, to=tmp_path_factory.mktemp("static") / "site", extra=EXTRA).parent
    return (folder.rename(folder.with_name("moved #1")) / "index.html").as_uri()


def shown(page, id):
    expect(page.locator("#item-id")).to_have_text(id)
    expect(page.locator(".comparison")).to_have_attribute("aria-busy", "false")


def listed(page, *ids):
    expect(page.locator(".row .words span")).to_contain_text([f"Secret of {id}:" for id in ids])
    expect(page.locator(".row")).to_have_count(len(ids))


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return Path(download.value.path()).read_text(encoding="utf-8")


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def inside(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    return all(b[at] <= a[at] and a[at] + a[size] <= b[at] + b[size] for at, size in (("x", "width"), ("y", "height")))


def test_filters_and_the_open_item_live_in_the_address(page, server):
    page.goto(server.url)
    page.click(".chip:text('operator')")
    page.check("#menu label:has-text('border') input")
    listed(page, "several", "tall")  # an item with several edits matches each of them
    page.keyboard.press("Escape")
    page.keyboard.press("j")
    shown(page, "tall")
    page.reload()
    shown(page, "tall")
    listed(page, "several", "tall")

    page.goto(f"{server.url}#min.edits.y=150&sort=-inside_px&item=no_diff/1")
    listed(page, "tall", "phone", "several")
    shown(page, "no_diff/1")
    page.click("#search")
    page.keyboard.type("OF PHONE")
    listed(page, "phone")
    page.goto(f"{server.url}#item=absent")
    expect(page.locator("#nothing")).to_have_text("This viewer has no item absent.")


def test_the_search_box_takes_keys_and_escape_ends_the_search(page, server):
    page.goto(server.url)
    shown(page, "12e45")
    page.keyboard.type("/of talk")
    page.keyboard.press("Backspace")
    page.keyboard.type("l\n")
    listed(page, "tall")
    page.keyboard.press("/")
    page.keyboard.press("Escape")
    listed(page, "12e45", "no_diff/1", "phone", "several", "tall")
    expect(page.locator("#search")).to_have_value("")
    for _ in range(2):
        page.keyboard.down("f")
    expect(page.locator("#open-flags")).to_have_text("Flagged 1")
    assert_fits_a_phone(page)


def test_a_menus_fields_find_values_without_dropping_those_ticked(page, server):
    page.goto(server.url)
    for column, finds, ids in [
        ("operator", {"opa": "opacity", "bor": "border"}, ["phone", "several", "tall"]),
        ("edits.y", {"30": "30", "3000": "3600"}, ["12e45", "tall"]),
    ]:
        page.select_option("#add-filter", column)
        for typed, value in finds.items():
            page.locator("#menu input").first.click(click_count=3)
            page.keyboard.type(typed)
            page.click(f"#menu label:has(.gap[title='{value}'])")
        listed(page, *ids)
        page.click("#menu >> text=Reset")


def test_extra_columns_filter_and_show_and_text_stays_text(page, static, markup):
    page.goto(f"{static}#is.run <1>=true&max.score=0.5")
    listed(page, "tall")
    expect(page.locator("#extra dd")).to_have_text(["true", "0.25"])
    assert page.text_content(".description") == f"Secret of tall: {markup}"
    assert markup in page.text_content(".edit")
    page.click("#tab-quota")
    expect(page.locator(".tile.short")).to_have_text("0/13 rejected")
    page.click(".tile.short")
    expect(page.locator(".gate summary")).to_have_text(["localdiff.outside == 03"])
    assert page.text_content(".gate li") == markup
    assert (page.title(), page.locator("img[src=x], a[href^=javascript]").count()) == ("drawn · uidiff", 0)
    page.click(".tile[title='opacity/easy']")
    page.click("text=List its items")
    listed(page, "phone")


def test_a_tier_with_a_slash_is_one_column_of_the_quota(page, static):
    page.goto(static)
    cells = [{"name": f"color/{tier}", "items": 1, "quota": 1, "rejects": {}} for tier in ("1/2", "1/4")]
    headings = "cells => [...quotaGrid(cells).querySelectorAll('th')].map((each) => each.textContent).filter(Boolean)"
    assert page.evaluate(headings, cells) == ["1/2", "1/4", "color"]


def test_each_mode_shows_the_right_pixels_from_a_folder(page, static, drawn):
    item = next(item for item in drawn.rows("items") if item["id"] == "several")
    before, after = (pixels(drawn.read(item[f"{side}_image"])) for side in ("before", "after"))

    def seen(layer):
        return pixels(page.screenshot(clip=page.locator(".sheet > *").nth(layer).bounding_box()))

    page.goto(f"{static}#item=several&boxes=off")
    shown(page, "several")
    page.keyboard.press("1")  # which brings the comparison into sight, below the task
    assert np.array_equal(seen(0), before)
    assert np.array_equal(seen(1), after)
    page.keyboard.press("4")
    assert np.array_equal((seen(0) == (255, 0, 255)).all(axis=2), (before != after).any(axis=2))
    page.keyboard.press("3")
    slid = seen(0)
    assert np.array_equal(slid[:, :150], before[:, :150])
    assert np.array_equal(slid[:, 170:], after[:, 170:])
    for _ in range(2):
        page.keyboard.press("Space")
        assert np.array_equal(seen(0), {"Before": before, "After": after}[page.text_content("figcaption")])
    page.keyboard.press("1")
    page.keyboard.press("2")
    for caption in ("After", "Before"):  # it blinks by itself
        page.wait_for_selector(f"figcaption :text-is('{caption}')")


def test_zooming_visits_each_box_and_a_tall_page_opens_at_its_box(page, static):
    page.goto(f"{static}#item=several")
    shown(page, "several")
    glass = page.locator(".glass").first
    boxes = glass.locator(".box")
    for expected in ([True, False], [False, True], [True, True]):
        page.keyboard.press("z")
        assert [inside(box, glass) for box in boxes.all()] == expected
    page.keyboard.press("End")
    shown(page, "tall")
    assert inside(boxes.first, glass)
    assert boxes.first.bounding_box()["width"] == 120
    page.goto(f"{static}#item=phone")
    shown(page, "phone")
    assert inside(glass.locator("img"), glass)


def test_flags_become_an_exclude_list_that_keeps_the_specs_own(page, static):
    page.goto(static)
    shown(page, "12e45")
    for key in ("f", "j", "f", "f", "End", "f"):
        page.keyboard.press(key)
    page.reload()
    shown(page, "tall")
    page.click("#open-flags")
    text = downloaded(page, "#save-flags")
    assert yaml.safe_load(text) == {"exclude": ["0123", "12e45", "tall"]}
    assert '"12e45"' in text
    page.click("#show-flags")
    listed(page, "12e45", "tall")


def test_blind_mode_keeps_typed_text_and_answers_one_pair_at_a_time(page, server):
    def at(number, text, answered):
        expect(page.locator("#position")).to_have_text(f"Item {number} of 5")
        expect(page.locator(".sheet img")).to_have_count(2)
        assert (page.input_value("#answer"), page.text_content("#answered")) == (text, answered)

    page.goto(f"{server.url}blind.html")
    at(1, "", "0 answered")
    page.keyboard.type("one")
    page.reload()
    at(1, "one", "0 answered, 1 only typed")
    page.click("#skip")
    page.keyboard.type("two")
    page.locator(".glass").first.click()
    page.click("#zoom-in")
    page.keyboard.type(" more")
    assert [json.loads(line)["prediction"] for line in downloaded(page, "#save").splitlines()] == ["one", "two more"]
    page.click("#back")
    at(1, "one", "0 answered, 2 only typed")
    page.keyboard.down("Enter")
    at(2, "two more", "1 answered, 1 only typed")
    page.keyboard.down("Enter")  # held, while the next box has text
    page.keyboard.up("Enter")
    page.click("#back")
    at(1, "one", "1 answered, 1 only typed")
    for button, state in [
        (".primary", (2, "two more", "1 answered, 1 only typed")),
        ("text=No difference", (3, "", "2 answered")),
    ]:
        page.hover(button)
        for click_count in (1, 2):  # a double click, with the next pair loaded between its halves
            page.mouse.down(click_count=click_count)
            page.mouse.up(click_count=click_count)
            at(*state)
    page.keyboard.press("Enter")
    at(3, "", "2 answered")


def test_blind_mode_gives_nothing_away_and_survives_a_reload(page, server, drawn):
    asked, expected = [], {}
    page.on("request", lambda request: asked.append(request.url.removeprefix(server.url)))
    page.goto(f"{server.url}blind.html")
    by_image = {item["after_image"]: item["id"] for item in drawn.rows("items")}
    for number in range(1, 6):
        expect(page.locator("#position")).to_have_text(f"Item {number} of 5")
        expect(page.locator(".sheet img")).to_have_count(2)
        before, after = (image.get_attribute("src") for image in page.locator(".sheet img").all())
        id = by_image[server.site.images[after]]
        assert before != after
        assert not any(word in page.content() + page.url for word in (id, "Secret", "canvas", 'class="box"'))
        if id == "no_diff/1":
            expected[id] = "No differences."
            page.click("text=No difference")
        else:
            expected[id] = f'The "{number}" is\nbolder, 日本'
            page.keyboard.type(f'The "{number}" is')
            page.keyboard.press("Shift+Enter")
            page.keyboard.type("bolder, 日本")
            page.keyboard.press("Enter")
        if number == 2:
            page.reload()
    lines = downloaded(page, "#save").splitlines()
    assert list(map(json.loads, lines)) == [{"id": id, "prediction": text} for id, text in expected.items()]
    assert list(expected) != sorted(expected)
    assert {name for name in asked if name.startswith("data/")} == {"data/blind.js"}
