"""One small shop, compiled once, and answers to it that go wrong in different ways."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
import yaml

import uidiff
from chat_server import ChatServer
from kit import with_secret_seed
from scoring_kit import idle_machine, scored_here
from uidiff.api.registry import track_of
from uidiff.core.files import Folder, write_files
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.scoring import JudgeConfig
from uidiff.evaluate.statistics.comparison import differences
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.steps.agent import GuiAgent
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.store.records import records, stored_folder
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.score.metrics import deviations
from uidiff.tracks.site.tables import SERVE_FOLDER
from uidiff.tracks.site.workflows import Workflow, workflows_of

PAGE = """<!doctype html><body style="margin:0;font:18px sans-serif">
<header style="padding:20px;background:#264;color:#fff"><h1>The seed shop</h1>Packets for every garden</header>
<p style="margin:60px 20px">Radish grows in four weeks <button onclick="n.textContent++">Add</button>
<p style="margin:60px 20px">In the basket: <b id=n>0</b>"""
WORKFLOWS = """
shop:
  viewport: 600x400
  nodes:
    home: {prototype: home}
    add:
      function: basket
      steps: [{do: click, role: button, name: Add}, {expect: visible, text: "basket: 1"}]
    again: {needs: [add], steps: [{do: click, name: Add}, {expect: visible, text: "basket: 2"}]}
    emptied: {prototype: empty basket, full_page: false, steps: [{do: reload}]}
"""


def workflows(text):
    return {name: Workflow.model_validate(each) for name, each in yaml.safe_load(text).items()}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    write_files(folder / "site", {"index.html": PAGE.encode()})
    brief = 'Add counts packets: "In the basket: 1", then "In the basket: 2".'
    task = {"level": "frontend", "solution": "site", "brief": brief, "workflows": yaml.safe_load(WORKFLOWS)}
    spec = {"uidiff": 1, "extends": "vision2web", "name": "shop", "tasks": {"shop": task}}
    spec["quota"] = {"webpage": 0, "frontend": 0, "website": 0}
    (folder / "shop.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
    return uidiff.compile(folder / "shop.yaml", out=folder / "build")


def answer(build, folder, page=PAGE, **more):
    (record,) = records(build)
    write_files(folder / record.item["id"], {"start.sh": SERVE_FOLDER, "index.html": page.encode(), **more})
    return folder


@pytest.mark.long
def test_an_export_comes_back_whole_and_scores_with_no_model(build, tmp_path):
    exported = uidiff.export(build, format="vision2web", to=tmp_path / "export")
    (published,) = json.loads((exported / "datasets/frontend/shop/workflow.json").read_text())
    assert [case["actions"] for case in published["content"]][2] == ["browser:refresh"]
    assert [bool(case["validations"]) for case in published["content"]] == [True, True, False]
    assert {name: each["idx"] for name, each in published["prototype"].items()} == {"home": 0, "empty basket": 3}
    assert (exported / "datasets/frontend/shop/prototypes/home.jpg").read_bytes().startswith(b"\xff\xd8")

    again = uidiff.import_set("vision2web", exported, out=tmp_path / "again")
    assert workflows_of(next(records(again))) == workflows_of(next(records(build)))
    score = uidiff.score(again, answer(build, tmp_path / "answers"), network=False).as_dict()
    assert (score["frontend"], score["deployed"], score["judge"]) == (100, 100, "measured")


def test_a_score_says_when_another_chromium_rendered_the_prototypes(build):
    other = uidiff.open(build.path)
    other.manifest.environment["chromium"] = "Chromium 1.0"
    said = [" ".join(deviations(each, {}, "measured", None)) for each in (build, other)]
    assert "were rendered by" not in said[0] and "were rendered by Chromium 1.0" in said[1]


def test_a_held_out_export_has_no_checks(build, tmp_path):
    options = {"format": "vision2web", "to": tmp_path / "export", "withhold_labels": True}
    with pytest.raises(uidiff.InputError, match="can be guessed"):
        uidiff.export(build, **options)
    exported = uidiff.export(with_secret_seed(build), **options)
    assert json.loads((exported / "export.json").read_text())["hash"] == build.hash
    names = {path.name for path in (exported / "datasets").rglob("*") if path.is_file()}
    assert names == {"home.jpg", "empty basket.jpg", "prompt.txt"}


def test_a_failure_blocks_what_needs_it_and_keeps_a_screenshot(build, tmp_path):
    score = uidiff.score(build, answer(build, tmp_path, PAGE.replace("n.textContent++", "n.textContent = 11")))
    verdicts = {each.unit: each for each in score.judged.verdicts}
    assert verdicts["case/shop/add"].reason.startswith('Fail. Step 2, The text "basket: 1" is visible')
    assert verdicts["case/shop/again"].reason.startswith("Blocked. It needs shop/add")
    assert score.judged.pictures.get(verdicts["case/shop/add"].pictures["Where it failed"]).startswith(b"\x89PNG")
    assert list(verdicts["prototype/home"].pictures) == ["The prototype", "The answer"]
    assert (score.as_dict()["visual"], score.as_dict()["functional"], score.failed) == (100, 0, 0)


def test_a_baseline_is_served_off_the_machines_network_and_blocked_requests_are_named(build, worker, tmp_path):
    apart = f'[ "$(readlink /proc/self/ns/net)" != "{Path("/proc/self/ns/net").readlink()}" ] || exit 9\n'.encode()
    page = f'{PAGE}<script src="https://cdn.test/kit.js"></script>'
    (folder,) = answer(build, tmp_path, page, **{"start.sh": apart + SERVE_FOLDER}).iterdir()
    score, _ = scored_here(build, worker, folder, baseline="oracle")
    assert (score.overall.value, score.blocked) == (100, {"https://cdn.test/kit.js": 1})
    assert any("https://cdn.test/kit.js" in note for note in score.notes)


SLOW_SERVER = b"""exec python3 -c "
import http.server as h, os, time
class Handler(h.SimpleHTTPRequestHandler):
    def do_POST(self): time.sleep(600)
h.ThreadingHTTPServer(('127.0.0.1', int(os.environ['PORT'])), Handler).serve_forever()"
"""


def test_a_slow_reply_is_a_time_out_and_is_not_cached(build, worker, tmp_path, monkeypatch):
    idle_machine(monkeypatch)
    monkeypatch.setattr("uidiff.browser.live.PATIENCE", 0.5)
    page = PAGE.replace("n.textContent++", "fetch('/', {method: 'POST'}).then(() => n.textContent++)")
    (folder,) = answer(build, tmp_path, page, **{"start.sh": SLOW_SERVER}).iterdir()
    score, is_cached = scored_here(build, worker, folder)
    assert (score.failures_text, score.measures["visual"].value, is_cached) == ("2 timed out", 100, False)
    assert (score.overall.value, score.overall.range) == (50, (50, 100))


def test_a_pasted_prototype_earns_nothing_even_from_a_model(build, tmp_path):
    png = stored_folder(build.blobs, next(records(build)), "given")["prototypes/home.png"]
    page = f'<body style="margin:0"><img src=p.png style="position:absolute"><div style="opacity:0">{PAGE}</div>'
    with ChatServer(lambda _: '{"components": [{"name": "all", "score": 1}]}') as server:
        folder = answer(build, tmp_path, page, **{"p.png": png})
        score = uidiff.score(build, folder, judge="eyes", judge_base_url=server.url).as_dict()
    assert (score["score"], score["deployed"], server.requests) == (0, 100, [])
    assert score["similarity"] == 0


def test_a_model_grades_the_prototypes_own_components(build, tmp_path):
    def grade(request):
        listed = request["messages"][0]["content"][-1]["text"].splitlines()[1:]
        return json.dumps({"components": [{"score": 0.75, "reason": "Close."} for _ in listed]})

    with ChatServer(grade) as server:
        score = uidiff.score(build, answer(build, tmp_path), judge="eyes", judge_base_url=server.url).as_dict()
    assert (score["visual"], score["functional"], len(server.requests)) == (75, 100, 1)
    assert score["similarity"] == 100


def test_overall_can_be_made_of_similarity_which_is_absent_where_verdicts_lack_it(build, worker, tmp_path):
    finer = uidiff.open(build.path)
    finer.manifest.spec["scoring"]["score_by"] = "similarity"
    (folder,) = answer(build, tmp_path, PAGE.replace("18px", "17px")).iterdir()
    score, _ = scored_here(finer, worker, folder)
    figures = score.as_dict()
    assert figures["visual"] == 75 < figures["similarity"] < 100
    assert figures["score"] == pytest.approx((figures["similarity"] + 100) / 2, abs=1e-3)
    assert figures["measures"]["similarity"]["ci"] and "score_by" in " ".join(figures["notes"])

    bare = [replace(each, facts={}) for each in score.judged.verdicts]
    recorded = Score(score.benchmark, replace(score.judged, verdicts=bare))
    metric = next(each for each in score.benchmark.scheme.parts if each.name == "similarity")
    assert recorded.as_dict()["similarity"] is None
    assert [each.estimate.value for each in differences([score, recorded, score], metric)] == [None, 0, None]


def test_a_dead_site_shows_its_log_and_no_sandbox_is_said(build, tmp_path):
    folder = answer(build, tmp_path, **{"start.sh": b"echo no such module; exit 3"})
    score = uidiff.score(build, folder, sandbox="none")
    assert "no such module" in next(each.reason for each in score.judged.verdicts if each.unit == "deployment")
    assert (score.overall.value, score.as_dict()["deployed"], score.failures["broken"]) == (0, 0, 4)
    assert [each.facts["similarity"] for each in score.judged.verdicts if "prototype" in each.unit] == [0, 0]
    assert any(each.startswith("Sandbox: none") for each in score.judged.deviations)


def test_a_prototype_that_is_only_an_image_needs_a_model(build, tmp_path):
    exported = uidiff.export(build, format="vision2web", to=tmp_path / "export")
    shutil.rmtree(exported / "datasets/frontend/shop/uidiff")
    again = uidiff.import_set("vision2web", exported, out=tmp_path / "again")
    score = uidiff.score(again, answer(again, tmp_path / "answers"), network=False)
    assert (score.failures["unresolved"], score.as_dict()["functional"]) == (2, 100)
    assert score.as_dict()["similarity"] is None
    with pytest.raises(uidiff.InputError, match=r"no reward.*needs a model"):
        track_of(again).scorer(again, JudgeConfig("measured")).reward(next(records(again)), score.judged.verdicts)


SENTENCES = """
shop:
  viewport: 600x400
  nodes:
    add: {actions: [Add a radish], validations: [The basket holds one]}
    after: {prototype: after}
"""


def test_sentences_are_unresolved_without_a_model(worker):
    results = run_workflows(worker, {"index.html": PAGE.encode()}, workflows(SENTENCES))
    assert [(each.status, each.snapshot) for each in results] == [("Unresolved", None)] * 2


@pytest.mark.parametrize(("turns", "status"), [(3, "Pass"), (1, "Fail")])
def test_a_model_carries_out_sentences_within_its_budget(worker, turns, status):
    def act(request):
        shown = json.dumps(request)
        if "could not be used" not in shown and "Done." not in shown:
            return '{"steps": [{"do": "click", "selector": "button"}]}'
        if "Open only" not in shown and "Done." not in shown:
            return '{"steps": [{"do": "open", "value": "/app.js"}]}'
        has_added = "In the basket: 1" in shown and "onclick" not in shown and "You noted: Empty" in shown
        return '{"result": "PASS"}' if has_added else '{"note": "Empty", "steps": [{"do": "click", "name": "Add"}]}'

    with ChatServer(act) as server, Chat(Endpoint(model=f"hands{turns}", base_url=server.url)) as chat:
        agent = GuiAgent(ModelJudge(chat), "Test it.", turns)
        results = run_workflows(worker, {"index.html": PAGE.encode()}, workflows(SENTENCES), agent)
    assert [each.status for each in results] == [status, "Pass"]


@pytest.mark.long
def test_a_page_that_hangs_costs_only_its_workflow(worker):
    graph = workflows("""
    one: {nodes: {hang: {steps: [{do: click, name: Spin}]}, next: {steps: [{expect: visible, text: Spin}]}}}
    two: {nodes: {free: {steps: [{expect: visible, text: Spin}]}, tied: {needs: [one/hang], steps: [{do: reload}]}}}
    """)
    results = run_workflows(worker, {"index.html": b"<button onclick='for(;;);'>Spin</button>"}, graph, seconds=8)
    assert [each.status for each in results] == ["Fail", "Blocked", "Pass", "Blocked"]
    assert "timed out" in results[0].reason


@pytest.mark.long
def test_a_bad_start_script_costs_only_its_own_task(tmp_path):
    serve, nap = SERVE_FOLDER.splitlines()[-1], f"{os.getpid()}.5"
    scripts = {
        "hangs": f"sleep {nap}".encode(),
        "crashes": b"kill -SEGV $$",
        "floods": b"yes flood | head -c 300000000; exit 1",
        "grows": b"python3 -c 'import time; held = bytes(range(256)) * 2**21; time.sleep(600)'",
        "forks": f"for n in $(seq 40); do setsid nohup sleep {nap} & done\n".encode() + serve,
        "works": serve,
    }
    tasks = {}
    for name in scripts:
        write_files(tmp_path / name, {"index.html": PAGE.replace("seed", name).encode()})
        tasks[name] = {"level": "webpage", "solution": name}
    spec = {"uidiff": 1, "extends": "vision2web", "name": "scripts", "tasks": tasks}
    spec |= {"quota": {"webpage": 0, "frontend": 0, "website": 0}, "scoring": {"start_seconds": 30, "memory_mb": 256}}
    spec["webpage"] = {"devices": {"desktop": None, "tablet": None}}
    (tmp_path / "spec.yaml").write_text(yaml.safe_dump(spec))
    build = uidiff.compile(tmp_path / "spec.yaml", out=tmp_path / "build")
    for name, script in scripts.items():
        write_files(tmp_path / "answers" / name, {**Folder(tmp_path / name), "start.sh": script})

    score = uidiff.score(build, tmp_path / "answers", workers=2)
    names = {item["id"]: item["project"] for item in build.rows("items")}
    assert {names[each.item_id] for each in score.judged.verdicts if each.score == 1} == {"forks", "works"}
    assert score.as_dict()["webpage"] == pytest.approx(100 / 3, abs=1e-3)
    assert all(len(each.reason) < 1_000 for each in score.judged.verdicts)
    assert not [each for each in psutil.process_iter(["cmdline"]) if each.info["cmdline"] == ["sleep", nap]]
