"""init, operators, plan, query, diff and reproduce. The commands run in this process, and compile little."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from typer.testing import CliRunner

import uidiff
from kit import SMALL
from local_pages import PROSE, document, write_files
from uidiff.cli.main import app
from uidiff.core.hashing import digest_file
from uidiff.core.paths import shipped
from uidiff.corpus.listing import Listing
from uidiff.engine.diffing import provenance
from uidiff.spec.corpus import PAGE
from uidiff.spec.names import GATES
from uidiff.store.manifest import write_manifest
from uidiff.store.tables import content_hash


def call(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["mine", "2024", "null", "größe", "specs/mine.yml"])
def test_init_writes_a_sound_spec_that_its_schema_accepts(name):
    path = uidiff.init(name).path
    text = path.read_text(encoding="utf-8")
    schema = Path(re.match(r"# yaml-language-server: \$schema=(.*)", text)[1])
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text()))
    path.write_text(re.sub(r"(?m)^# (\w+: )", r"\1", text), encoding="utf-8")  # its suggestions must work too
    spec, warnings = uidiff.check(path)
    assert (spec.name, spec.viewports, warnings) == (Path(name).stem, ("390x844",), [])


def test_init_neither_overwrites_nor_leaves_a_file_when_it_fails(tmp_path):
    Path("mine.yaml").write_text("precious")
    for name, pages, words in [("mine", None, "never overwrites"), ("a b", None, "cannot name"), ("b", "no", "exist")]:
        with pytest.raises(uidiff.InputError, match=words):
            uidiff.init(name, pages=pages)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_operators_lists_everything_and_prints_yaml_that_changes_nothing():
    words = set(call("operators").stdout.split())
    assert words >= {
        *GATES,
        *PAGE,
        "palette",
        "startswith",
        *(each.stem for each in shipped("operators").glob("*.yaml")),
    }
    Path("copy.yaml").write_text("uidiff: 1\nextends: diffspot\n" + call("operators", "border").stdout)
    assert uidiff.check("copy.yaml").spec == uidiff.check("diffspot").spec
    with pytest.raises(uidiff.InputError, match='did you mean "border"'):
        call("operators", "boarder")


def test_query_lists_tables_and_sees_attached_ones(small_build):
    assert "items (8 rows)" in call("query", small_build.path).stdout
    columns = json.loads(call("query", small_build.path, "--format", "json").stdout)
    assert {"table": "edits", "column": "x", "type": "BIGINT"} in columns
    build = uidiff.open(small_build.path)
    for value in (1, 2):
        build.attach("extra", pa.table({"n": [value]}))
    assert list(build.stream("FROM extra")[1]) == [(2,)]
    with pytest.raises(uidiff.InputError, match="cannot be attached"):
        build.attach("Items", pa.table({"n": [1]}))


def test_query_joins_answers(small_build):
    ids = [row["id"] for row in small_build.rows("items")]
    Path("a.jsonl").write_text("".join(json.dumps({"id": id, "prediction": "No change."}) + "\n" for id in ids))
    result = call("query", small_build.path, "SELECT count(*) FROM answers", "--run", "a.jsonl", "--format", "csv")
    assert result.stdout.split()[-1] == "8"


def altered(build, to, change_manifest=lambda content: None):
    """A sound build in which one item is gone, one has other pixels and one has another edit."""
    folder = Path(shutil.copytree(build.path, to))
    items, edits = (pq.read_table(folder / f"{name}.parquet") for name in ("items", "edits"))
    edit_rows = edits.to_pylist()
    gone, repainted = (edit_rows[number]["item_id"] for number in (0, 1))
    edit_rows[2]["new_value"] = "other"
    rows = [row | ({"after_pixels": "0"} if row["id"] == repainted else {}) for row in items.to_pylist()]
    pq.write_table(
        pa.Table.from_pylist([row for row in rows if row["id"] != gone], items.schema), folder / "items.parquet"
    )
    pq.write_table(pa.Table.from_pylist(edit_rows[1:], edits.schema), folder / "edits.parquet")
    tables = {
        name: record.model_copy(update={"sha256": digest_file(folder / f"{name}.parquet")})
        for name, record in build.manifest.tables.items()
    }
    digests = provenance(folder, tables, Listing([], None)).model_copy(
        update={"software": build.manifest.provenance.software}
    )
    update = {"tables": tables, "hash": content_hash(folder, "spot", tables), "provenance": digests}
    write_manifest(folder, build.manifest.model_copy(update=update))
    content = json.loads((folder / "manifest.json").read_text())
    change_manifest(content)
    (folder / "manifest.json").write_text(json.dumps(content))
    return folder


def test_tables_and_lone_manifests_count_the_same_drift(small_build):
    other = altered(small_build, "other")
    by_table = uidiff.diff(small_build, other)
    by_digest = uidiff.diff(small_build, shutil.copy(other / "manifest.json", "lone.json"))
    assert by_table.items.drift == by_digest.items.drift == (5, 2, 1, 0, True)
    assert list(by_table.items.cells) == list(by_digest.items.cells) and len(by_table.items.cells) == 3
    assert by_table.items.columns == {"after_pixels": 1, "rows of edits": 1}
    assert uidiff.diff(small_build, small_build).same


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, "No cause was found"),
        ({"spec.name": "renamed", "spec.audits": {"mine": "SELECT 1 WHERE false"}}, "No cause was found"),
        ({"spec.seed": 5}, "Cause: the spec."),
        ({"limit": 7}, "Cause: the spec."),
        ({"environment.chromium": "1.0"}, "Cause: the environment."),
        ({"provenance.software.code": "0"}, "Cause: the environment."),
        ({"spec.seed": 5, "environment.chromium": "1.0"}, "Possible causes: the spec and the environment."),
        ({"spec.seed": 5, "faults": 1}, "Likely cause: the spec,"),
        ({"spec.seed": 5, "provenance": None}, "Likely cause: the spec,"),
    ],
)
def test_diff_blames_only_what_it_has_evidence_for(small_build, changes, verdict):
    def change(content):
        for path, value in changes.items():
            *keys, last = path.split(".")
            place = content
            for key in keys:
                place = place[key]
            place[last] = value

    result = call("diff", small_build.path, altered(small_build, "other", change))
    assert result.stdout.splitlines()[-1].startswith(verdict)


def test_a_manifest_with_sorted_keys_is_noticed_since_step_tables_have_an_order(small_build):
    content = json.loads((small_build.path / "manifest.json").read_text())
    content["spec"]["name"] = "renamed"
    Path("same.json").write_text(json.dumps(content), encoding="utf-16")
    Path("sorted.json").write_text(json.dumps(content, sort_keys=True))
    assert not uidiff.diff("same.json", small_build).causes
    assert "keys were sorted" in uidiff.diff("sorted.json", "sorted.json").causes["spec"][0]


def test_reproduce_honours_limit_and_guards_its_input(small_build):
    sample = uidiff.compile("diffspot", overrides=SMALL, limit=3, workers=1, out="sample")
    assert uidiff.reproduce(shutil.copy("sample/manifest.json", "lone.json"), cache=True).build.hash == sample.hash
    for options, words in [({"out": "sample"}, "would be replaced"), ({"pages": "."}, "Leave out --pages")]:
        with pytest.raises(uidiff.InputError, match=words):
            uidiff.reproduce("sample/manifest.json", **options)


def test_plan_counts_the_cache_and_foresees_a_gate_that_nothing_passes(small_build):
    warm = uidiff.plan("diffspot", overrides=SMALL, workers=1)
    assert (warm.cached, warm.sampled, warm.expected, warm.exact, warm.warnings) == (8, 0, 8, True, [])
    changes = ["operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 500, no_diff: 0}", "search.patience=3"]
    never = uidiff.plan("diffspot", overrides=[*changes, "define.opacity.where=target.width < 0"], workers=1)
    assert never.expected == 0
    assert never.warnings[0].startswith("opacity/easy will starve (eligible): 0 of 3 tickets passed")


@pytest.mark.long
def test_own_pages_from_init_to_reproduce(tmp_path, monkeypatch):
    parent = tmp_path / "parent.yaml"  # two operators, so that the survey is short
    parent.write_text("uidiff: 1\nextends: diffspot\noperators: {color: [opacity, gradient]}\n")
    monkeypatch.setattr("uidiff.api.init.shipped_specs", lambda: {"diffspot": parent})
    first, second = document(PROSE), document(f"<main><section>{PROSE}</section><h2>Winter timetable</h2></main>")
    write_files(tmp_path / "pages", {"a.html": first, "b.html": second})

    path, starter = uidiff.init("own", pages="pages", items=6, workers=1)
    assert list(starter.left_out) == ["gradient"]
    assert "folder: pages\n" in path.read_text()
    build = uidiff.compile(path, workers=1)
    assert build.manifest.complete and build.manifest.items >= 3
    assert uidiff.plan(path, workers=1).cached == build.manifest.items
    crowded = uidiff.plan(path, overrides=["quota.per_page=1"], workers=1)
    assert crowded.expected <= 2 and "can give 2 at most" in crowded.warnings[0]

    shutil.copy(build.path / "manifest.json", "lone.json")
    Path("pages").rename("moved")
    with pytest.raises(uidiff.InputError, match="--pages PATH"):
        uidiff.reproduce("lone.json")
    again = ("reproduce", "lone.json", "--pages", "moved", "--workers", 1, "--cache")
    assert call(*again).exit_code == 0
    Path("moved/a.html").write_text(first.replace("Harbour", "Estuary"))
    result = call(*again)
    [(of_a,)] = build.sql(
        "SELECT count(*) FROM items i JOIN pages p ON p.id = page_id WHERE source = 'a.html'"
    ).fetchall()
    assert result.exit_code == 1
    assert "Cause: the pages." in result.stdout
    assert f"{of_a} of {build.manifest.items} items drifted" in result.stdout

    content = json.loads(Path("lone.json").read_text())
    content["environment"]["chromium"] = "1.0"  # another browser may freeze a page differently
    Path("lone.json").write_text(json.dumps(content))
    assert list(uidiff.diff("lone.json", "build/own-reproduced").causes) == ["environment"]
