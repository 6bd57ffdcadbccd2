import json
import shutil

import pytest

import uidiff
from uidiff.core.paths import shipped
from uidiff.evaluate.sandbox.config import answer_leaks
from uidiff.store.manifest import manifest_schema
from uidiff.store.publishing import draft_beside, publish, replaceable_build


def publish_copy(build, out, *, complete=True, name="copy"):
    with draft_beside(out) as draft:
        shutil.copytree(build.path, draft, dirs_exist_ok=True)
        changed = build.manifest.model_copy(update={"complete": complete, "name": name})
        (draft / "manifest.json").write_text(changed.model_dump_json())
        return publish(draft, out, complete=complete, warn=lambda _: None)


def test_a_build_replaces_a_build_but_an_incomplete_one_goes_aside(small_build, tmp_path):
    out = tmp_path / "set"
    assert publish_copy(small_build, out, complete=False) == out
    assert publish_copy(small_build, out, name="whole") == out
    assert publish_copy(small_build, out, complete=False) == tmp_path / "set.partial"
    assert uidiff.open(out).manifest.name == "whole"
    kept = f"set.manifest-{small_build.hash[:12]}.json"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["set", kept, "set.partial"]


def test_kept_manifests_replace_no_file_and_are_hidden_from_agents(small_build, tmp_path):
    mine = tmp_path / f"set.manifest-{small_build.hash[:12]}.json"
    mine.write_text('{"name": "mine"}')
    for name in ("a", "a", "b", "a", "c", "d"):  # all with one hash
        publish_copy(small_build, tmp_path / "set", name=name)
    kept = sorted(tmp_path.glob("*.json"))
    assert [json.loads(path.read_text())["name"] for path in kept] == ["a", "b", "c", "mine"]
    assert sorted(answer_leaks(tmp_path)) == [tmp_path / "set", *kept]


@pytest.mark.parametrize("name", ["thesis.tex", "manifest.json"])
def test_a_folder_that_is_not_a_build_is_left_alone(small_build, tmp_path, name):
    (tmp_path / name).write_text('{"name": "my web app"}')
    with pytest.raises(uidiff.InputError, match="is not a build"):
        publish_copy(small_build, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("folder", [".", "blobs"])
def test_notes_kept_in_a_build_are_not_lost(small_build, tmp_path, folder):
    out = publish_copy(small_build, tmp_path / "set")
    (out / folder / "notes.txt").write_text("mine")
    with pytest.raises(uidiff.InputError, match=r"notes\.txt"):
        replaceable_build(out)


def test_a_moved_build_opens_under_any_name(small_build, tmp_path):
    moved = shutil.copytree(small_build.path, tmp_path / "it's [a] * k=v 集")
    assert uidiff.open(moved).sql("SELECT count(*) FROM items").fetchall() == [(8,)]


def test_a_newer_format_is_named(small_build, tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"format": small_build.manifest.format + 1}))
    with pytest.raises(uidiff.InputError, match="Upgrade uidiff"):
        uidiff.open(tmp_path)


def test_the_manifest_schema_is_current():
    assert (shipped("schemas") / "manifest.schema.json").read_text() == manifest_schema(), "run `make schemas`"
