"""What an export may show, and what it may overwrite."""

import json
import shlex
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import uidiff
from kit import run, with_secret_seed
from uidiff.cli.main import app
from uidiff.core.hashing import digest_file
from uidiff.store.blobs import DamagedBlob
from uidiff.store.tables import content_hash

TRAINING = ("trl", "verl", "verifiers")
FORMATS = ("files", "diffspot", "hf", "croissant", "inspect", "lmms-eval", "vlmevalkit", *TRAINING)
SECRETS = ("hunter2", "intranet", "/home/ada", "model-host")
SEED = 918_273_645_546_372_819


@pytest.fixture(scope="module")
def private_build(small_build, tmp_path_factory):
    """The small build, as if it had been crawled behind a login, with two splits."""
    folder = shutil.copytree(small_build.path, tmp_path_factory.mktemp("private") / "build")
    manifest = small_build.manifest.model_dump(mode="json")

    def rewrite(name, change):
        table = pq.read_table(folder / f"{name}.parquet")
        rows = [row | change(number, row) for number, row in enumerate(table.to_pylist())]
        pq.write_table(pa.Table.from_pylist(rows, table.schema), folder / f"{name}.parquet")
        manifest["tables"][name]["sha256"] = digest_file(folder / f"{name}.parquet")

    rewrite("pages", lambda n, _: {"source": f"https://ada:hunter2@intranet.test/{n}", "licence": None})
    rewrite("items", lambda n, _: {"site_id": f"intranet-{n % 3}", "split": "held-out" if n % 2 else "train"})
    manifest["spec"] |= {"seed": SEED, "polish": {"model": "m", "base_url": "http://model-host/v1"}}
    manifest["spec"]["corpus"]["sources"] = [{"folder": "/home/ada/pages"}]
    manifest["hash"] = content_hash(folder, "spot", small_build.manifest.tables)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return uidiff.open(folder)


def everything_but_pixels(folder):
    """The name and text of every file, and every cell of every table."""
    found = []
    for file in sorted(filter(lambda path: path.is_file(), folder.rglob("*"))):
        found.append(str(file.relative_to(folder)))
        if file.suffix == ".parquet":
            table = pq.read_table(file)
            found.append(json.dumps(table.to_pylist(), default=lambda _: "", ensure_ascii=False))
            found.append(str(table.schema.metadata))
        elif file.suffix == ".tsv":
            found += [cell for cell in file.read_text().split("\t") if "iVBOR" not in cell]
        elif file.suffix != ".png":
            found.append(file.read_text())
    return "\n".join(found)


def test_the_secrets_are_in_an_ordinary_export(private_build, export):
    text = everything_but_pixels(export("hf", private_build))
    assert all(secret in text for secret in SECRETS)


@pytest.mark.parametrize("format", FORMATS)
def test_a_public_export_has_nothing_private(private_build, export, format):
    warnings = []
    text = everything_but_pixels(export(format, private_build, public=True, warn=warnings.append))
    assert not [each for each in (*SECRETS, ".html", "<body", str(private_build.path)) if each in text]
    assert text.count("uidiff canary ") >= 3  # the card, export.json and the data
    assert any(warning.startswith("8 of the 8 pages have no licence") for warning in warnings)


@pytest.mark.parametrize("format", [format for format in FORMATS if format not in TRAINING])
def test_a_held_out_export_has_no_label_nor_the_means_to_one(private_build, export, format):
    warnings = []
    text = everything_but_pixels(export(format, private_build, withhold_labels=True, warn=warnings.append))
    telling = {*SECRETS, str(SEED), "visual_diff", "no_diff", "font_weight", "font-weight", "opacity", "medium"}
    for item in private_build.rows("items"):
        assert item["id"] in text
        telling |= {item["description"], item["page_id"], item["after_pixels"], item["after_image"][9:-4]}
    assert not [each for each in telling if each in text]
    assert not any("seed" in warning for warning in warnings)


def test_a_held_out_set_is_in_order_of_id_and_needs_a_secret_seed(small_build, export, tmp_path):
    table = pq.read_table(export("hf", with_secret_seed(small_build), withhold_labels=True) / "data")
    assert table.column_names == ["id", "image_before", "image_after", "prompt", "canary"]
    assert table["id"].to_pylist() == sorted(item["id"] for item in small_build.rows("items"))
    assert len(table["prompt"].unique()) == 1
    refused = run("export", small_build.path, "--format=hf", "--withhold-labels", "--to", tmp_path / "new" / "set")
    assert (refused.returncode, [*tmp_path.iterdir()]) == (2, [])
    assert "--set seed=random" in refused.stderr


def test_splits_and_sites_survive_a_public_export(private_build, export, load_dataset):
    sets = load_dataset(export("hf", private_build, public=True))
    assert {name: len(rows) for name, rows in sets.items()} == {"held_out": 4, "train": 4}
    assert set(sets["train"]["site_id"]) == {"site-1", "site-2", "site-3"}


def test_the_command_on_one_splits_card_scores_that_split(private_build, export, tmp_path):
    part, answers = export("hf", private_build, withhold_labels=True, split="held-out"), tmp_path / "answers.jsonl"
    _, *ids = pq.read_table(part / "data")["id"].to_pylist()
    answers.write_text("\n".join(json.dumps({"id": id, "prediction": "No differences."}) for id in ids))
    flags = (part / "README.md").read_text().partition("uidiff score BUILD answers.jsonl")[2].splitlines()[0]
    result = CliRunner().invoke(app, ["score", str(private_build.path), str(answers), "--json", *shlex.split(flags)])
    figures = json.loads(result.stdout)
    assert (figures["n"], figures["subset"], figures["failures"]["missing"]) == (4, True, 1)


def test_one_public_split_does_not_give_the_seed_of_the_others(private_build, export):
    part = export("hf", private_build, public=True, split="train")
    assert pq.read_table(part / "data").num_rows == 4
    assert str(SEED) not in everything_but_pixels(part)
    assert str(SEED) in (export("hf", private_build, public=True) / "README.md").read_text()


@pytest.mark.parametrize(
    ("format", "options", "message"),
    [
        ("trl", {"withhold_labels": True}, "cannot withhold labels"),
        ("verl", {"mode": "open"}, "reads only structured answers"),
        ("trl", {}, "only a test split.*Compile `train`.*--split test"),
        ("hf", {"mode": "closed"}, "open, structured"),
        ("hf", {"split": "dev"}, "no split named 'dev'"),
        ("tar", {}, "vlmevalkit, trl, verl, verifiers, diffspot"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(export, format, options, message):
    with pytest.raises(uidiff.InputError, match=message):
        export(format, **options)


def test_nothing_is_overwritten_or_left_half_written(small_build, tmp_path):
    to = tmp_path / "out" / "set"

    def save_a_file(stage, done, total):
        to.mkdir(exist_ok=True)
        (to / "README.md").write_text("mine")

    for _ in ("saved during the export", "there from the start"):
        with pytest.raises(uidiff.InputError, match="is there already"):
            uidiff.export(small_build, format="hf", to=to, progress=save_a_file)
        assert [(file.name, file.read_text()) for file in to.iterdir()] == [("README.md", "mine")]

    damaged = shutil.copytree(small_build.path, tmp_path / "damaged")
    (damaged / list(small_build.rows("items"))[-1]["after_image"]).write_bytes(b"")
    with pytest.raises(DamagedBlob):
        uidiff.export(damaged, format="hf", to=to.with_name("other"))
    assert list(to.parent.iterdir()) == [to]
