"""What every track promises, on a tiny build. The toy track is installed as anybody's plug-in would be."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import uidiff
from chat_server import ChatServer
from kit import FIXTURES, run
from pack_kit import leaks, shown
from scoring_kit import baseline_reply
from uidiff.api.registry import tasks_for, track_of, tracks
from uidiff.api.scoring import judged
from uidiff.evaluate.agents.chains import folder_of
from uidiff.evaluate.withholding import NOTE
from uidiff.store.cache import Cache
from uidiff.store.pack import Pack
from uidiff.store.records import records

TOY = Path(__file__).with_name("toy_track")
ONE_TURN = ["turns=1", "quota={tasks: 1, even_domains: false}", "viewports=[800x600]"]
TINY = {
    "spot": ("diffspot", ["operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 1, no_diff: 1}"], None),
    "repair": ("mt-web2code-micro", ONE_TURN, None),
    "rebuild": ("mt-web2code-macro", ONE_TURN, FIXTURES / "regions"),
    "site": (
        "vision2web",
        ["quota={webpage: 1, frontend: 0, website: 0}", "webpage.devices={desktop: 1100x500, tablet: null}"],
        None,
    ),
    "reference": (
        "refcraft",
        ["kinds=[converter]", "languages=[en]", "quota.per_cell=1", "references.counts=[0, 1]", "references.avoided=0"],
        None,
    ),
    "links": (TOY / "links.yaml", ["per_band=1"], None),
}
"""For each track: a spec, overrides and pages."""
FLOORS = {"spot": 50}
"""What `nothing` gets, if not 0. It is right about unchanged pairs."""


@pytest.fixture(scope="module", autouse=True)
def toy_installed(tmp_path_factory):
    source, target = shutil.copytree(TOY, tmp_path_factory.mktemp("toy") / "source"), tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, "--target", target, source], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(target)
        patch.setenv("PYTHONPATH", str(target), prepend=os.pathsep)  # for workers and commands
        tracks.cache_clear()
        yield
    tracks.cache_clear()


def compiled(track, out, **options):
    spec, overrides, pages = TINY[track]
    # A seed that cannot be guessed, as a public export needs.
    return uidiff.compile(spec, overrides=[*overrides, f"seed={2**52 + 12_345}"], pages=pages, out=out, **options)


@pytest.fixture(scope="module", params=TINY)
def build(request, tmp_path_factory):
    return compiled(request.param, tmp_path_factory.mktemp(request.param) / "build")


@pytest.fixture(scope="module")
def runs(build):
    return {name: uidiff.run(build, baseline=name, out=build.path.with_name(name)) for name in ("oracle", "nothing")}


def test_every_registered_track_has_a_tiny_build():
    assert tracks().keys() == TINY.keys()


def test_it_compiles_to_one_hash_without_the_cache_and_with_other_workers(build, tmp_path):
    assert build.manifest.complete
    assert compiled(build.manifest.track, tmp_path / "again", cache=False, workers=2).hash == build.hash


def test_it_verifies_and_counts_only_real_renders(build):
    track, verification = track_of(build), uidiff.verify(build)
    assert verification.problems == []
    assert verification.rendered == (0 if track.name == "links" else build.manifest.items)


def test_it_passes_its_audit(build):
    assert [(each.name, each.summary) for each in uidiff.audit(build).checks if each.status == "failed"] == []


@pytest.mark.parametrize("baseline", ["oracle", "nothing"])
def test_oracle_scores_100_and_nothing_its_floor(build, runs, baseline):
    score, metrics = uidiff.score(build, runs[baseline]), track_of(build).metrics(build)
    # Where an untouched page earns points, the headline is the share of the rest that was gained.
    headline = score.measures[(metrics.headline or metrics.score).name].value
    if baseline == "oracle":
        assert (score.overall.value, headline, score.failed) == (100, 100, 0)
    else:
        assert headline == pytest.approx(FLOORS.get(build.manifest.track, 0))


def test_no_images_withholds_the_evidence_and_keeps_the_rest(build, worker):
    full, control = (tasks_for(build, uidiff.TaskOptions(images=images)) for images in (True, False))
    record = next(records(build))
    if isinstance(full, uidiff.ChatTasks):
        text = [part for part in full.parts(record.item) if isinstance(part, str)]
        assert len(text) < len(full.parts(record.item))
        assert control.parts(record.item) == [*text, NOTE]
        return
    shown, withheld = (tasks.task(worker, record, 1, []) for tasks in (full, control))
    assert shown.pictures and not withheld.pictures and NOTE in withheld.brief
    assert set(withheld.files) == set(shown.files) - set(shown.pictures)
    assert not any(name in withheld.brief for name in shown.pictures)
    # What stays is the page's own.
    left = {name for name in withheld.files if name.endswith((".png", ".jpg", ".webp"))}
    assert all(name.startswith(("assets/", "resources/")) for name in left)


def test_a_training_export_pays_the_oracle_1_and_nothing_0_as_score_does(build, runs, tmp_path):
    folder = uidiff.export(build, format="trl", to=tmp_path, split="test", warn=print)
    changed = next(each for each in build.rows("items") if each.get("task_type") != "no_diff")["id"]
    (row,) = (each for each in pq.read_table(folder / "data").to_pylist() if each["id"] == changed)
    assert row["images"] and row["prompt"][0]["content"]
    exported = runpy.run_path(folder / "reward.py")
    with exported["SCORER"] as scorer:
        replies = [baseline_reply(build, changed, "oracle"), "No idea.", ""]
        assert exported["uidiff_reward"](completions=replies, truth=[row["truth"]] * 3) == [1, 0, 0]
        if track_of(build).takes_folders:
            idle = scorer.score(changed, folder_of(Path(runs["nothing"]), changed, 1, 1))
        else:
            idle = scorer.score(changed, baseline_reply(build, changed, "nothing"))
    scored = [each for each in judged(build, runs["nothing"]).verdicts if each.item_id == changed]
    assert idle.reward == 0
    assert [(each.unit, each.score) for each in idle.verdicts] == [(each.unit, each.score) for each in scored]


def test_hf_has_the_prompts_and_the_other_training_formats_are_written(build, tmp_path):
    for format in ("hf", "verl", "verifiers"):
        folder = uidiff.export(build, format=format, to=tmp_path / format, split="test", warn=print)
        (data,) = folder.rglob("data")
        assert pq.read_table(data).num_rows == build.manifest.items
        for module in folder.rglob("*.py"):
            compile(module.read_text(), module, "exec")
    (project,) = tomllib.loads((folder / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"][
        "packages"
    ]
    assert uidiff.open(folder / project / "scoring").hash == build.hash


def test_a_report_puts_the_best_run_first(build, runs, tmp_path):
    page = uidiff.report(build, runs["nothing"], runs["oracle"], to=tmp_path / "report", warn=print).read_text()
    assert page.index(">oracle<") < page.index(">nothing<")


def test_the_viewer_shows_the_task_as_given_and_each_answer(build, runs, worker, tmp_path):
    index, errors = uidiff.view(build, runs=list(runs.values()), to=tmp_path / "viewer"), []
    tasks, record = track_of(build).tasks(build, uidiff.TaskOptions()), next(records(build))
    if isinstance(tasks, uidiff.ChatTasks):
        parts = tasks.parts(record.item)
        texts, images = [part for part in parts if isinstance(part, str)], sum(isinstance(it, bytes) for it in parts)
    else:
        task = tasks.task(worker, record, 1, ())
        texts, images = [task.brief], len(task.pictures)
    with worker.renderer.chromium.new_context(uidiff.Viewport(1280, 800)) as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(index.as_uri())
        page.wait_for_function("() => [...document.querySelectorAll('#item img')].some((each) => each.naturalWidth)")
        assert page.inner_text("#item-id") == record.item["id"]
        assert page.locator("#task > pre").all_text_contents() == texts
        assert page.locator("#task > .shots img").count() == images > 0
        assert page.locator(".answer > .actions b").all_text_contents() == ["oracle", "nothing"]
        oracle = page.locator(".answer").first
        assert " 100.0" in oracle.inner_text() and oracle.locator(".right").count() > 0
        assert oracle.locator("pre").count() > 0
        assert page.is_hidden("#alert")
    assert errors == []


@pytest.mark.parametrize("public", [False, True])
def test_an_export_has_images(build, tmp_path, public):
    folder = uidiff.export(build, format="files", to=tmp_path / "export", public=public, warn=print)
    assert any(folder.rglob("*.png"))


def test_a_pack_shows_what_the_build_shows_and_holds_no_seed_or_answer(build, worker, tmp_path):
    pack = Pack(uidiff.export(build, format="tasks", to=tmp_path / "pack", warn=print))
    assert leaks(build, pack.path) == []
    assert leaks(build, build.path) != []
    for options in (uidiff.TaskOptions(), uidiff.TaskOptions(images=False, render=not track_of(build).takes_folders)):
        assert shown(pack, options, worker) == shown(build, options, worker)
    with pytest.raises(uidiff.InputError, match="only `uidiff run` takes it"):
        uidiff.score(pack.path, tmp_path)
    with pytest.raises(uidiff.InputError, match="no oracle"):
        uidiff.run(pack.path, baseline="oracle", out=tmp_path / "run")


def test_a_harbor_task_keeps_its_answers_from_the_agent(build, tmp_path):
    if not track_of(build).takes_folders:
        with pytest.raises(uidiff.InputError, match="no export format named 'harbor'"):
            uidiff.export(build, format="harbor", to=tmp_path / "harbor")
        return
    (task,) = uidiff.export(build, format="harbor", to=tmp_path / "harbor").glob("tasks/*")
    assert tomllib.loads((task / "task.toml").read_text())["verifier"]["environment_mode"] == "separate"
    assert leaks(build, task / "environment") == []
    assert uidiff.open(task / "tests" / "build").manifest.items == 1
    assert any((task / "solution" / "files").iterdir())
    for role, has_solutions in {"environment": False, "tests": True}.items():
        names = zipfile.ZipFile(next((task / role).glob("*.whl"))).namelist()
        folders = ("/tracks/site/", "/tracks/reference/", "/behaviour/", "/synth/", "/specs/")
        assert {any(folder in name for name in names) for folder in folders} == {has_solutions}


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return compiled("links", tmp_path_factory.mktemp("toy") / "build")


def test_a_model_answers_the_toy_track(toy, tmp_path):
    links = next(toy.rows("items"))["links"]
    with ChatServer(lambda request: f"I count {links}.") as server:
        for name, tasks in {"build": toy, "pack": uidiff.export(toy, format="tasks", to=tmp_path / "tasks")}.items():
            answers = uidiff.run(tasks, model="counter", base_url=server.url, out=tmp_path / name)
            assert uidiff.score(toy, answers).overall.value == 50


def test_the_default_verifier_finds_a_wrong_image_and_claims_no_render(toy):
    assert "none was rendered again" in run("verify", toy.path).stdout
    (first, second), verifier, store = records(toy), uidiff.ImageVerifier(), Cache(toy.path)
    swapped = replace(first, item={**first.item, "screen_image": second.item["screen_image"]})
    assert verifier.check_stored(store, swapped) == [
        "the screen image does not have the pixels that the build's hash covers"
    ]
    assert verifier.check_rendered(store, first)
