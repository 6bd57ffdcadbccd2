"""Faults are planted in a copy of a build, which is then sealed again, so that only a browser can find them."""

import json
import os
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import uidiff
from kit import run
from uidiff.core.hashing import digest_file
from uidiff.engine.verifying import Verification
from uidiff.store.manifest import write_manifest
from uidiff.store.tables import content_hash


@pytest.fixture
def build(small_build, tmp_path):
    return uidiff.open(shutil.copytree(small_build.path, tmp_path / "copy"))


def plant(build, table, item, *, seal=True, **values):
    path = build.path / f"{table}.parquet"
    rows = [row | values if item in (row.get("id"), row.get("item_id")) else row for row in build.rows(table)]
    pq.write_table(pa.Table.from_pylist(rows, pq.read_schema(path)), path)
    manifest = uidiff.open(build.path).manifest
    tables = manifest.tables | {table: manifest.tables[table].model_copy(update={"sha256": digest_file(path)})}
    sealed = content_hash(build.path, manifest.track, tables) if seal else manifest.hash
    write_manifest(build.path, manifest.model_copy(update={"tables": tables, "hash": sealed}))


def record_another_chromium(build):
    manifest = json.loads((build.path / "manifest.json").read_text())
    manifest["environment"]["chromium"] = "Chromium 1.0"
    (build.path / "manifest.json").write_text(json.dumps(manifest))


def test_a_wrong_image_value_box_and_tier_are_each_found_and_sound_items_pass(build):
    edits = list(build.rows("edits"))
    image, value, box, tier, other = (edit["item_id"] for edit in edits[:5])
    donor = next(item for item in build.rows("items") if item["id"] == other)
    plant(build, "items", image, after_image=donor["after_image"], after_pixels=donor["after_pixels"])
    plant(build, "edits", value, new_value="0.123")
    plant(build, "edits", box, width=edits[2]["width"] + 1)
    plant(build, "edits", tier, difficulty="easy" if edits[3]["difficulty"] == "hard" else "hard")
    assert uidiff.verify(build.path, digests=True).ok
    record_another_chromium(build)
    result = run("verify", build.path)
    assert result.returncode == 1
    for item, words in {image: "after page", value: "new_value", box: "width", tier: "not in tier"}.items():
        assert any(item in line and words in line for line in result.stdout.splitlines()), result.stdout
    assert {item["id"] for item in build.rows("items") if item["id"] in result.stdout} == {image, value, box, tier}
    assert f"built with Chromium 1.0, but this is {build.manifest.environment['chromium']}" in result.stdout


def test_an_edit_that_breaks_a_gate_is_found(build):
    spec = build.manifest.spec | {"gates": {"compact": "box.share < 0"}}
    write_manifest(build.path, build.manifest.model_copy(update={"spec": spec}))
    assert "was edited" in uidiff.verify(build.path).problems[0]
    write_manifest(build.path, build.manifest.model_copy(update={"spec": spec, "provenance": None}))
    assert sum("fails compact" in problem for problem in uidiff.verify(build.path).problems) == 6


def test_digests_find_a_changed_label_a_swapped_image_and_a_damaged_file(build):
    first, second, *_ = (item for item in build.rows("items") if item["task_type"] == "visual_diff")
    plant(build, "items", first["id"], after_image=second["after_image"])
    assert "does not have the pixels" in uidiff.verify(build.path, digests=True).problems[0]
    (build.path / second["before_image"]).write_bytes(b"")
    assert "does not match its digest" in uidiff.verify(build.path, digests=True).problems[0]
    plant(build, "items", first["id"], description="Something else.", seal=False)
    assert "but the manifest says" in uidiff.verify(build.path, digests=True).problems[0]


def test_another_chromium_is_not_named_if_pixels_agree_and_digests_need_no_browser(build):
    record_another_chromium(build)
    assert uidiff.verify(build.path, sample=2) == Verification([], 2)
    assert run("verify", build.path, "--digests", env=os.environ | {"UIDIFF_CHROMIUM": "absent"}).returncode == 0
