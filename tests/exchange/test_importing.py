import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image

import uidiff
from exchange_kit import quiet, truths
from kit import with_secret_seed
from uidiff.api.scoring import judged
from uidiff.tracks.spot.score.structured import oracle_answer


def image(spot=None, format="PNG"):
    drawn = Image.new("RGB", (120, 90), "white")
    if spot:
        drawn.paste("black", spot)
    drawn.save(data := io.BytesIO(), format)
    return {"bytes": data.getvalue(), "path": "shot.png"}


def row(id, mutation=None, difficulty="easy", box=(-1.0, -1.0, -1.0, -1.0), **others):
    """With what the published file has and our export lacks: more columns, fractions, and words of its own."""
    return {
        "id": id,
        "image_before": image(),
        "image_after": image((100, 10, 110, 20) if mutation else None),
        "user_query": "What changed?",
        "source_html": "<p>",
        "ground_truth_diff": "It changed." if mutation else "",
        "mutation_types": [f"mutate_{mutation['type']}"] if mutation else [],
        "mutation_dicts_json": [json.dumps(mutation)] if mutation else [],
        "task_type": "visual_diff" if mutation else "no_diff",
        "difficulty": difficulty,
        "pixel_diff": 0.009 if mutation else 0.0,
        **{f"target_bbox_{side}": value for side, value in zip("xywh", box, strict=True)},
        **others,
    }


SIZE = {"type": "font_size", "element": "heading 'Sale'", "property": "font-size", "direction": "increase"}
ROWS = [
    row("d-4", SIZE, box=(95.5, -4.0, 60.0, 30.0)),
    row("c-3", difficulty="unknown", image_after=image((0, 0, 1, 1))),
    row("b-2", {"type": "color", "property": "tw-class", "direction": "increase"}, "hard"),
    row("a-1", difficulty="no_diff"),
]


def save(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.Table.from_pylist(rows, pa.Table.from_pylist(ROWS).schema), path)
    return path


def test_the_published_quirks_make_a_build_that_exports_the_same_rows(tmp_path, export):
    for number in (0, 1):
        save(tmp_path / "set" / "data" / f"test-0000{number}-of-00002.parquet", ROWS[number::2])
    save(tmp_path / "set" / ".cache" / "stale.parquet", ROWS)
    warnings = []
    build = uidiff.import_set("diffspot", tmp_path / "set", out=tmp_path / "build", warn=warnings.append)
    assert warnings == ["Pairs that the file calls unchanged differ in some pixels: 1. Their labels are kept."]
    assert build.sql("SELECT id, cell, difficulty, inside_px FROM items").fetchall() == [
        ("a-1", "no_diff", None, 0),
        ("b-2", "color/hard", "hard", 100),
        ("c-3", "no_diff", None, 0),
        ("d-4", "font_size/easy", "easy", 100),
    ]
    assert build.sql("SELECT property, direction, target_text, x, y, width, height FROM edits").fetchall() == [
        (None, None, None, 100, 10, 10, 10),
        ("font-size", "more", "Sale", 95, 0, 25, 26),
    ]
    with pytest.raises(uidiff.InputError, match=r"digests are right, but .* cannot be rendered again"):
        uidiff.verify(build, workers=1)

    back = pq.read_table(export("diffspot", build) / "data")
    assert back.column_names == list(ROWS[0])
    public = pq.read_table(export("diffspot", build, public=True) / "data")
    assert set(back.column_names) - set(public.column_names) == {"source_html"}
    nameless = [each | {name: each[name] | {"path": None} for name in each if "image" in name} for each in ROWS]
    assert back.to_pylist() == nameless[::-1]
    assert sorted(file.name for file in (export("files", build) / "d-4").iterdir()) == [
        "after.png",
        "before.png",
        "item.json",
    ]
    with pytest.raises(uidiff.InputError, match="cannot be held out"):
        export("hf", build, withhold_labels=True)
    one_file = uidiff.import_set("diffspot", save(tmp_path / "all.parquet", ROWS), out=build.path, warn=quiet)
    assert one_file.hash == build.hash


@pytest.mark.parametrize("judge", ["exact", "rules"])
def test_our_own_export_scores_as_its_build_does(small_build, export, tmp_path, judge):
    build = uidiff.import_set("diffspot", export("diffspot"), out=tmp_path / "build")
    columns = "item_id, operator, difficulty, property, direction, target_text, target_kind, x, y, width, height"
    assert (
        build.sql(f"SELECT {columns} FROM edits").fetchall()
        == small_build.sql(f"SELECT {columns} FROM edits").fetchall()
    )
    with (tmp_path / "answers.jsonl").open("w") as file:
        for id, truth in truths(small_build).items():
            sentence = truth["edits"][0]["sentence"] if truth["edits"] else "No differences."
            print(
                json.dumps({"id": id, "prediction": oracle_answer(truth) if judge == "exact" else sentence}), file=file
            )
    assert [verdict.score for verdict in judged(build, tmp_path / "answers.jsonl", judge=judge).verdicts] == [1] * 8


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "has no rows"),
        ([ROWS[0], ROWS[0]], "row 2: the id d-4 is repeated"),
        ([row("../up")], "cannot name a file"),
        ([row("a", task_type="visual_diff")], "has 0 mutations"),
        ([row("a", SIZE, mutation_dicts_json=["{"])], "not a list of JSON objects"),
        ([row("a", SIZE, mutation_dicts_json=["{}"])], "has no `type`"),
        ([row("a", image_after={"bytes": None, "path": "a.png"})], "only the path"),
        ([row("a", image_after={"bytes": image()["bytes"][:60], "path": None})], "not a whole PNG"),
    ],
)
def test_a_bad_row_is_named_and_leaves_no_build(tmp_path, rows, message):
    with pytest.raises(uidiff.InputError, match=message):
        uidiff.import_set("diffspot", save(tmp_path / "set.parquet", rows), out=tmp_path / "build")
    assert [path.name for path in tmp_path.iterdir()] == ["set.parquet"]


def test_wrong_files_and_places_are_refused(small_build, export, tmp_path):
    good = save(tmp_path / "part" / "test-00001-of-00002.parquet", ROWS)
    (tmp_path / "pointer").write_text("version https://git-lfs.github.com/spec/v1\n")
    (tmp_path / "cut").write_bytes(good.read_bytes()[:-9])
    (tmp_path / "empty").mkdir()
    for path, message in {
        tmp_path / "nowhere": "There is no",
        tmp_path / "empty": "holds no .parquet file",
        tmp_path / "pointer": "Git LFS pointer",
        tmp_path / "cut": "not a whole Parquet file",
        tmp_path / "part": "1 of the 2 shards",
        small_build.path / "items.parquet": "no column image_before",
        export("diffspot", with_secret_seed(small_build), withhold_labels=True): "without its labels",
    }.items():
        with pytest.raises(uidiff.InputError, match=message):
            uidiff.import_set("diffspot", path, out=tmp_path / "build")
    for out, message in {good.parent: "is not a build", small_build.path: "is a compiled build"}.items():
        with pytest.raises(uidiff.InputError, match=message):
            uidiff.import_set("diffspot", good, out=out)
