"""The awkward pages, from folder to verified build."""

import csv
import shutil

import pytest

import uidiff
from kit import FIXTURES

OVERRIDES = ["corpus.dedupe=[]", "operators={a: [color]}", "tiers=[easy]", "quota={per_cell: 99, no_diff: 0}"]


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("awkward")
    # The endless script would use up its whole deadline three times. The freezer's tests cover it.
    pages = shutil.copytree(FIXTURES / "awkward", tmp_path / "pages", ignore=shutil.ignore_patterns("endless*"))
    return pages, uidiff.compile("diffspot", pages=pages, overrides=OVERRIDES, out=tmp_path / "a", cache=False)


def test_each_page_gives_an_item_or_a_reason(awkward):
    pages, build = awkward
    rows = {page["source"]: page for page in build.rows("pages")}
    with (pages / "expected.tsv").open(encoding="utf-8") as table:
        expected = {row["file"]: row["expect"] for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)}
    for name in expected.keys() - {"endless-script.html", "cookie-overlay.html"}:
        assert rows[name]["status"] == {"items": "used", "skip": "skipped"}[expected[name]], rows[name]
    assert "cdn.lanterns.invalid/site.css" in rows["remote-resources.html"]["notes"][0]
    assert uidiff.verify(build).problems == []


@pytest.mark.long
def test_a_cold_build_elsewhere_with_other_workers_agrees(awkward, tmp_path):
    pages, build = awkward
    moved = shutil.copytree(pages, tmp_path / "elsewhere")
    again = uidiff.compile("diffspot", pages=moved, overrides=OVERRIDES, out=tmp_path / "b", cache=False, workers=3)
    assert again.hash == build.hash
