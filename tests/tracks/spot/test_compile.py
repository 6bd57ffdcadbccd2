import json
import shutil

import duckdb
import jsonschema
import pytest

import uidiff
from chat_server import ChatServer
from kit import FIXTURES, SCREEN, SMALL, run
from uidiff.core.paths import shipped
from uidiff.edits.model import Screenshot

COLUMNS = {
    "items": "id split page_id site_id domain language viewport task_type family operator difficulty description "
    "before_image after_image inside_px outside_px",
    "edits": "item_id turn seq family operator difficulty mechanism selector property old_value new_value "
    "target_text x y width height",
    "pages": "id source licence status reason",
    "rejects": "page_id operator difficulty gate detail",
}


def test_plain_duckdb_reads_the_public_columns(small_build):
    for table, columns in COLUMNS.items():
        assert set(columns.split()) <= set(duckdb.read_parquet(str(small_build.path / f"{table}.parquet")).columns)
    manifest = json.loads((small_build.path / "manifest.json").read_text())
    jsonschema.validate(manifest, json.loads((shipped("schemas") / "manifest.schema.json").read_text()))
    assert (manifest["items"], manifest["complete"], manifest["track"]) == (8, True, "spot")
    assert list(manifest["spec"]["tables"]["font_weight"])[:2] == ["thin", "extralight"]


def test_each_item_has_a_page_of_its_own_and_the_label_that_its_pixels_bear_out(small_build):
    assert small_build.sql("""
        SELECT task_type, count(*), count(DISTINCT page_id), bool_and(inside_px > 0), max(outside_px),
               bool_or(before_pixels = after_pixels), count(item_id)
        FROM items JOIN pages ON pages.id = page_id AND status = 'used' LEFT JOIN edits ON items.id = item_id
        GROUP BY 1 ORDER BY 1
    """).fetchall() == [("no_diff", 2, 2, False, 0, True, 0), ("visual_diff", 6, 6, True, 0, False, 6)]


def test_workers_folder_and_cache_do_not_change_the_build(small_build, tmp_path):
    cold = uidiff.compile("diffspot", overrides=SMALL, out=tmp_path / "cold", workers=1, cache=False)
    warm = uidiff.compile("diffspot", overrides=SMALL, out=tmp_path / "warm", workers=3)
    assert cold.hash == warm.hash == small_build.hash
    for table in COLUMNS:
        assert list(cold.rows(table)) == list(warm.rows(table)) == list(small_build.rows(table))


def test_a_changed_tier_is_not_served_from_the_cache_and_moves_only_its_cell(small_build, tmp_path):
    changed = uidiff.compile("diffspot", overrides=[*SMALL, "define.opacity.tiers.easy=0.7"], out=tmp_path / "b")
    query = "SELECT operator, difficulty, item_id, amount FROM edits"
    moved = set(changed.sql(query).fetchall()) - set(small_build.sql(query).fetchall())
    assert [(operator, tier, amount) for operator, tier, _, amount in moved] == [("opacity", "easy", 0.7)]


def test_a_raised_quota_keeps_every_item(small_build, tmp_path):
    larger = uidiff.compile("diffspot", overrides=[*SMALL, "quota.no_diff=4"], out=tmp_path / "build", workers=1)
    kept, now = ({item["id"] for item in build.rows("items")} for build in (small_build, larger))
    assert kept < now


def test_another_seed_shares_no_page(small_build, tmp_path):
    other = uidiff.compile("diffspot", overrides=[*SMALL, "seed=1"], limit=2, out=tmp_path / "b")
    query = "SELECT before_html FROM items"
    assert not set(other.sql(query).fetchall()) & set(small_build.sql(query).fetchall())


@pytest.mark.long
def test_a_variant_with_its_own_operator_needs_no_python(tmp_path):
    result = run("compile", FIXTURES / "word-gaps.yaml", "--limit", 3, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    build = uidiff.open(tmp_path / "build" / "word-gaps-sample")
    values = dict(build.sql("SELECT difficulty, new_value FROM edits WHERE property = 'word-spacing'").fetchall())
    assert (values["hard"], values["medium"]) == ("2px", "4px")
    assert values["easy"] in ("8px", "12px")
    assert uidiff.verify(build).ok


@pytest.fixture(scope="module")
def folder_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("folder")
    (folder / "pages").mkdir()
    for name in ("text-like-code", "css-transition", "canvas-drawing", "blank"):
        shutil.copy(FIXTURES / "awkward" / f"{name}.html", folder / "pages")
    overrides = [
        "operators={a: [font_weight, gradient]}",
        "tiers=[easy]",
        "quota={per_cell: 3, no_diff: 0, per_page: 2}",
    ]
    overrides.append("corpus.dedupe=[]")
    return run(
        "compile", "diffspot", "--pages", "pages", "--out", "out", overrides=overrides, cwd=folder
    ), folder / "out"


def test_a_starved_cell_is_named_and_the_rest_is_written(folder_build):
    result, out = folder_build
    assert result.returncode == 3, result.stderr
    assert any(line.split()[:3] == ["gradient/easy", "0/3", "eligible"] for line in result.stdout.splitlines())
    assert "1 skipped: blank" in result.stdout
    build = uidiff.open(out)
    assert (build.manifest.items, build.manifest.complete) == (3, False)
    assert build.sql("SELECT source FROM pages WHERE reason LIKE 'blank%'").fetchall() == [("blank.html",)]
    assert uidiff.verify(build).ok


def test_exported_pages_open_on_their_own_with_the_stored_pixels(small_build, folder_build, worker, tmp_path):
    for number, build in enumerate((small_build, uidiff.open(folder_build[1]))):
        to = uidiff.export(build, format="files", to=tmp_path / str(number))
        assert sorted(path.name for path in to.iterdir()) == [item["id"] for item in build.rows("items")]
        item = next(item for item in build.rows("items") if item["task_type"] == "visual_diff")
        assert json.loads((to / item["id"] / "item.json").read_text())["edits"][0]["operator"] == item["operator"]
        for side in ("before", "after"):
            page = worker.renderer.chromium.new_context(SCREEN).new_page()
            page.goto((to / item["id"] / f"{side}.html").as_uri())
            page.mouse.move(-1, -1)
            assert (
                Screenshot(page.screenshot()).digest
                == Screenshot((to / item["id"] / f"{side}.png").read_bytes()).digest
            )
        with pytest.raises(uidiff.InputError, match="not an empty folder"):
            uidiff.export(build, format="files", to=to)


def test_polishing_rewords_descriptions_and_a_rebuild_needs_no_server(small_build, tmp_path):
    with ChatServer(lambda request: request["messages"][-1]["content"].replace("The ", "Now the ", 1)) as server:
        overrides = [*SMALL, f"polish={{model: writer, base_url: '{server.url}'}}"]
        build = uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "a")
    pairs = build.sql("SELECT description, sentence FROM items JOIN edits ON id = item_id").fetchall()
    assert [description for description, _ in pairs] == [f"Now t{sentence[1:]}" for _, sentence in pairs]
    assert uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "b").hash == build.hash != small_build.hash
