"""What `--public` and `--withhold-labels` leave out in every track, on the released builds."""

import json
import shutil
import tarfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import uidiff
from uidiff.core.hashing import digest_file
from uidiff.publish.exports.context import Exporters
from uidiff.store.tables import content_hash

SEED = 2**52 + 918_273_645
SECRETS = ("hunter2", "intranet", "/home/ada", str(SEED))
EXPORTS = [
    *((track, "files") for track in ("spot", "repair", "rebuild", "site", "reference")),
    ("site", "vision2web"),
    ("reference", "refcraft"),
]


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """As if their pages had been crawled behind a login, and their seed were secret."""
    root = tmp_path_factory.mktemp("released")
    with tarfile.open(Path(__file__).parents[1] / "fixtures/released-f91c9b0.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(root)
    return {track: made_private(root / track) for track in dict(EXPORTS)}


def made_private(folder):
    build, source = uidiff.open(folder), "https://ada:hunter2@intranet.test/"
    manifest = build.manifest.model_dump(mode="json")
    changes = {"source": source, "site_id": "intranet.test", "licence": None}
    if build.manifest.track == "site":
        changes["description"] = source  # as for a page with no title
    for name, entry in manifest["tables"].items():
        table = pq.read_table(file := folder / f"{name}.parquet")
        pq.write_table(pa.Table.from_pylist([row | changes for row in table.to_pylist()], table.schema), file)
        entry["sha256"] = digest_file(file)
    manifest["spec"]["seed"] = SEED
    manifest["spec"]["corpus"]["sources"] = [{"folder": "/home/ada/pages"}]
    manifest["hash"] = content_hash(folder, build.manifest.track, build.manifest.tables)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return uidiff.open(folder)


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def found_in(files, texts):
    return [text for text in texts if any(text in name or text.encode() in data for name, data in files.items())]


@pytest.mark.parametrize("track", dict(EXPORTS))
def test_an_ordinary_export_has_sources_and_pages(builds, export, track):
    files = files_of(export("files", builds[track]))
    assert found_in(files, SECRETS) == ["hunter2", "intranet"]
    assert [name for name in files if name.endswith(".html") and "/task/" not in name]


@pytest.mark.parametrize("flag", ["public", "withhold_labels"])
@pytest.mark.parametrize(("track", "format"), EXPORTS)
def test_a_public_export_has_nothing_private(builds, export, track, format, flag):
    build, warnings = builds[track], []
    files = files_of(export(format, build, warn=warnings.append, **{flag: True}))
    assert not found_in(files, (*SECRETS, str(build.path), "127.0.0.1:"))
    outside_tasks = {name: data for name, data in files.items() if "/task/" not in name}
    assert not found_in(outside_tasks, ("<body", "class=", "solution/", "/target/", '"undo'))

    metadata = json.loads(files["export.json"])
    assert (metadata["public"], metadata["labelled"], "spec" in metadata) == (True, *[flag == "public"] * 2)
    marked = {name for name, data in files.items() if metadata["canary"].encode() in data}
    assert marked >= {"README.md", "export.json"}
    assert len(marked) > 2 or (format, flag) == ("vision2web", "withhold_labels")  # which has only the model's files
    assert b"| None is known |" in files["README.md"]
    assert any("pages have no licence" in warning for warning in warnings)


@pytest.mark.parametrize(("track", "format"), [("site", "vision2web"), ("reference", "refcraft")])
def test_a_public_set_still_imports(builds, export, tmp_path, track, format):
    again = uidiff.import_set(format, export(format, builds[track], public=True), out=tmp_path / "again")
    assert again.manifest.items == builds[track].manifest.items


def test_every_reference_counts_in_the_licences(builds, export, tmp_path):
    folder = shutil.copytree(builds["reference"].path, tmp_path / "build")
    refs = builds["reference"].sql("SELECT * REPLACE ('other-' || page_id AS page_id, 'CC0-1.0' AS licence) FROM refs")
    refs.write_parquet(str(folder / "refs.parquet"))
    manifest = builds["reference"].manifest.model_dump(mode="json")
    manifest["tables"]["refs"]["sha256"] = digest_file(folder / "refs.parquet")
    manifest["hash"] = content_hash(folder, "reference", builds["reference"].manifest.tables)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    assert "| CC0-1.0 |" in (export("files", folder, public=True) / "README.md").read_text()


def test_a_track_with_no_export_code_has_files(builds, export, monkeypatch):
    monkeypatch.setattr("uidiff.tracks.spot.SpotTrack.exporters", lambda self: Exporters())
    names = [{Path(name).name for name in files_of(export("files", builds["spot"], public=each))} for each in (0, 1)]
    assert names[0] & names[1] == {"item.json", "before_image.png", "after_image.png"}
    assert names[0] - names[1] == {"before_html.html", "after_html.html"}
    with pytest.raises(uidiff.InputError, match="free of labels"):
        export("files", builds["spot"], withhold_labels=True)
    with pytest.raises(uidiff.InputError, match=r"Use --format files, tasks, hf, trl, verl, verifiers\.$"):
        export("inspect", builds["spot"])
    with pytest.raises(uidiff.InputError, match="Leave out --mode"):
        export("files", builds["spot"], mode="open")
