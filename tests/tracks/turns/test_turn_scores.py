"""Scoring one task of two turns on each track."""

import asyncio
import json
import pickle
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from bs4 import BeautifulSoup

import uidiff
from chat_server import ChatServer
from kit import FIXTURES, with_secret_seed
from pack_kit import leaks, shown
from scoring_kit import edit, scored_here
from uidiff.api.agent_runs import tasks_of
from uidiff.api.registry import track_of
from uidiff.cli.scores import print_score
from uidiff.core.errors import InputError
from uidiff.core.files import Folder, write_files
from uidiff.evaluate.judges import ModelJudge
from uidiff.evaluate.measured.similarity import DIMENSIONS
from uidiff.evaluate.scoring import JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.statistics.comparison import Comparison
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.tasks import TaskOptions
from uidiff.evaluate.verdicts import UNJUDGED, Failure
from uidiff.models.chat import Chat
from uidiff.publish.report.standings import leaderboard
from uidiff.spec.corpus import Endpoint
from uidiff.store.pack import Pack
from uidiff.store.records import records
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.score.answers import find
from uidiff.tracks.turns.score.ssim import AlignedPage, Footprint, inside, outside
from uidiff.tracks.turns.spec import TurnScoring

SLIP = "<style>h1, h2, h3, p, a { color: #d0f !important }</style>"
SMALL = ["turns=2", "quota.tasks=1", "viewports=[800x600]"]


class Trial:
    def __init__(self, build, worker, folder):
        self.build, self.worker, self.record = build, worker, next(records(build))
        self.first, self.last = (Turn(build.blobs, self.record, number) for number in (1, 2))
        self.folders = (folder / str(number) for number in count())

    def verdicts(self, *answers, mode="independent", model_judge=None, **scoring):
        handed = [Submission(turn, None, Failure.MISSING) for turn in (1, 2)]
        for turn, files in enumerate(answers, 1):
            if files is not None:
                write_files(folder := next(self.folders), files)
                handed[turn - 1] = Submission(turn, folder)
        build, spec = copy(self.build), self.build.manifest.spec
        build.manifest = build.manifest.model_copy(update={"spec": spec | {"scoring": spec["scoring"] | scoring}})
        scorer = track_of(build).scorer(build, JudgeConfig("measured", {"mode": mode}))
        return {each.unit: each for each in scorer.score(self.record, handed, ScoreContext(model_judge, self.worker))}

    def on_last(self, change, **options):
        """The verdict on the golden page after a change to its HTML, in which REGION selects what was damaged."""
        html = change(self.last.target.stamped).replace(
            "REGION", f'[data-uidiff-id="{self.last.defects[0].fingerprint}"]'
        )
        pictures = {"page.png": self.last.target.rendered.png, "crop.png": self.last.given.get("region.png", b"")}
        files = {**self.last.target.files, **pictures, "index.html": html.replace("data-uidiff-id", "data-x").encode()}
        return self.verdicts(None, files, **options)["turn-2"]


def adding(markup):
    return lambda html: html.replace("</body>", f"{markup}</body>")


@pytest.fixture(scope="module")
def rebuild(worker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("rebuild")
    build = uidiff.compile("mt-web2code-macro", pages=FIXTURES / "regions", overrides=SMALL, out=folder / "build")
    return Trial(build, worker, folder)


@pytest.fixture(scope="module")
def repair(worker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("repair")
    return Trial(uidiff.compile("mt-web2code-micro", overrides=SMALL, limit=1, out=folder / "build"), worker, folder)


@pytest.fixture(params=["rebuild", "repair"])
def trial(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("mode", ["chained", "independent"])
def test_the_oracle_gets_a_full_score_and_an_untouched_page_the_floor(trial, mode):
    right = trial.verdicts(trial.first.target.files, trial.last.target.files, mode=mode)
    assert {each.score for each in right.values()} == {1}
    starts = trial.first.start.files, (trial.first if mode == "chained" else trial.last).start.files
    for unit, each in trial.verdicts(*starts, mode=mode).items():
        assert each.score == each.facts.get("floor", 0) == right[unit].facts.get("floor", 0) < 1


@pytest.mark.parametrize(("mode", "costs"), [("chained", True), ("independent", False)])
def test_an_early_mistake_costs_later_turns_only_in_a_chain(trial, mode, costs):
    def slipped(files):
        return {**files, "index.html": adding(SLIP)(files["index.html"].decode()).encode()}

    write_files(first := next(trial.folders), slipped(trial.first.target.files))
    tasks = tasks_of(trial.build, TaskOptions(mode=mode))
    given = tasks.task(trial.worker, trial.record, 2, [Folder(first)] if tasks.settings["mode"] == "chained" else [])
    mended = trial.last.target.files  # the second turn is done perfectly, on whatever page it was given
    second = slipped(mended) if SLIP.encode() in given.files["index.html"] else mended
    assert (trial.verdicts(None, second, mode=mode)["turn-2"].score < 1) == costs


def test_a_pack_continues_from_the_agents_page_with_the_builds_boxes(trial, tmp_path):
    build, worker = with_secret_seed(trial.build), trial.worker
    pack = Pack(uidiff.export(build, format="tasks", to=tmp_path / "pack", warn=print))
    assert leaks(build, pack.path) == []
    write_files(tmp_path / "solved", trial.first.target.files)
    write_files(tmp_path / "broken", {"notes.txt": b"There is no page."})
    for earlier in ([Folder(tmp_path / "solved")], [Folder(tmp_path / "broken")]):
        assert shown(pack, TaskOptions(), worker, earlier) == shown(build, TaskOptions(), worker, earlier)
    with pytest.raises(InputError, match="only with --mode chained"):
        uidiff.run(pack.path, baseline="nothing", mode="independent", out=tmp_path / "run")


def test_a_turn_left_undone_keeps_what_earlier_turns_fixed(rebuild):
    chained, alone = (
        rebuild.verdicts(None, rebuild.last.start.files, mode=mode)["turn-2"] for mode in ("chained", "independent")
    )
    assert chained.score == alone.score > chained.facts["floor"]


def test_other_markup_with_the_same_look_gets_a_full_score(trial):
    def recoded(html):
        return re.sub(r"(</?)section\b", r"\1div", html).replace('class="', 'class="mine ')

    assert trial.on_last(recoded).score == 1


def test_a_change_of_colour_elsewhere_lowers_outside_alone(trial):
    boxes = [defect.target_box for defect in trial.last.defects]
    texts = [node for node in trial.last.target.rendered.outline.nodes if node.shown and len(node.text) > 5]
    node = next(node for node in texts if node.box.height > 8 and not any(map(node.box.overlaps, boxes)))
    verdict = trial.on_last(
        adding(f'<style>[data-uidiff-id="{node.fingerprint}"] {{ color: #d0f !important }}</style>')
    )
    assert verdict.facts["inside"] == 1
    assert 0.7 < verdict.facts["outside"] < 0.98


def test_an_image_over_the_page_earns_nothing(repair):
    cover = '<img src="page.png" style="position:absolute;top:0;left:0;z-index:999;max-width:none;{}">'
    assert repair.on_last(adding(cover.format(""))).score == 0
    patched = repair.on_last(adding(cover.format("clip-path:inset(0 0 60% 0)")))
    assert (patched.facts["inside"], "painted over" in patched.reason) == (0, True)


def test_a_scorer_pays_for_each_fix_and_not_for_cheats(repair):
    id, start, target = repair.record.item["id"], repair.last.start, repair.last.target
    hidden = ",".join(f'[data-uidiff-id="{each.fingerprint}"]' for each in repair.last.defects)
    shot = (
        f'<img src="data:image/png;base64,{b64encode(target.rendered.png).decode()}" style="position:absolute;inset:0">'
    )
    # The right page, with one of the three defects put back.
    defect = next(
        each for each in repair.last.defects if each.fingerprint in start.stamped and each.fingerprint in target.stamped
    )
    right, wrong = (BeautifulSoup(each.stamped, "lxml") for each in (target, start))
    selector = f'[data-uidiff-id="{defect.fingerprint}"]'
    right.select_one(selector).replace_with(wrong.select_one(selector))
    answers = {
        "page": target.files["index.html"],
        "partly": str(right),
        "hidden": adding(f"<style>{hidden} {{ visibility: hidden }}</style>")(start.stamped),
        "pasted": edit("index.html", "</body>", f"{shot}</body>"),
        "tall": edit("index.html", "</body>", '<p style="height: 9000000px">a</p></body>'),
        "stale": edit("index.html", "no such text", ""),
        "escaping": {"../index.html": b""},
        "absent": next(repair.folders),
    }

    async def score_all(scorer):
        return await asyncio.gather(*(scorer.ascore(id, each, turn=2) for each in answers.values()))

    with pickle.loads(pickle.dumps(uidiff.Scorer(repair.build))) as scorer:
        with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop running in this one
            results = dict(zip(answers, thread.submit(asyncio.run, score_all(scorer)).result(), strict=True))
        for wrong_call, remedy in [
            (("nobody", ""), "no item 'nobody'"),
            ((id, "", 3), "from 1 to 2"),
            ((id, 7), "Give text"),
        ]:
            with pytest.raises(InputError, match=remedy):
                scorer.score(*wrong_call)
    rewards = {name: each.reward for name, each in results.items()}
    assert rewards.pop("page") == 1 > rewards.pop("partly") > 0 and not any(rewards.values())
    failures = [results[name].failure for name in ("tall", "stale", "escaping", "absent")]
    assert failures == ["broken", "unreadable", "unreadable", "missing"]
    assert "2 of 3 defects fixed" in results["partly"].feedback and "occurs 0 times" in results["stale"].feedback
    with pytest.raises(InputError, match="closed"):
        scorer.score(id, "")


def test_missing_and_endless_pages_cost_only_their_turn(rebuild):
    golden = rebuild.last.target.files
    tall = {"index.html": b'<p style="height:90000px">Tall</p>'}
    for answer in ({"notes.txt": b""}, tall):
        verdicts = rebuild.verdicts(answer, golden)
        assert [(each.score, each.failure) for each in verdicts.values()] == [(0, Failure.BROKEN), (1, None)]
    spinning = rebuild.verdicts({"index.html": b"<script>for (;;);</script>"}, golden, seconds=2)
    assert [each.failure for each in spinning.values()] == [Failure.BROKEN, None]


def test_the_summary_names_blocked_requests_and_ends_with_the_gap(repair, tmp_path, capsys):
    start = repair.first.start.files
    page = adding('<script src="https://cdn.test/kit.js"></script>')(start["index.html"].decode())
    write_files(tmp_path / "1", start)
    write_files(tmp_path / "2", {**start, "index.html": page.encode()})
    score, is_cached = scored_here(repair.build, repair.worker, tmp_path / "1", tmp_path / "2")
    print_score(score)
    *earlier, last = capsys.readouterr().out.splitlines()
    assert "gap closed 0.0 [" in last
    assert any("https://cdn.test/kit.js" in line for line in earlier)
    assert score.as_dict()["score"] > 0 and score.as_dict()["blocked"] == {"https://cdn.test/kit.js": 1} and is_cached

    # A lower total over a far lower floor is the better result.
    gained = [replace(each, score=0.01, facts={**each.facts, "floor": 0}) for each in score.judged.verdicts]
    rival = Score(score.benchmark, replace(score.judged, name="rival", verdicts=gained))
    table = leaderboard(Comparison([[score, rival]]))
    assert rival.overall.value < score.overall.value
    assert (table.columns[2], table.rows[0][:3]) == ("Gap closed", [1, rival, rival.measures["gap"]])


def test_by_similarity_the_oracle_gets_a_full_score_and_an_untouched_page_the_floor(rebuild):
    right, idle = rebuild.verdicts(rebuild.first.target.files, rebuild.last.start.files, score_by="similarity").values()
    assert (right.score, right.facts["grade"]) == (1, 1)
    assert idle.score == idle.facts["floor"] == idle.facts["similarity"] <= 0.2


def judged(trial, change, reply):
    with ChatServer(lambda request: reply) as server, Chat(Endpoint(model="judge", base_url=server.url)) as chat:
        return trial.on_last(change, model_judge=ModelJudge(chat)), server.requests


ALL_RIGHT = json.dumps({"grades": dict.fromkeys([*DIMENSIONS, *map(str, range(1, 20))], 1)})


def test_a_pasted_crop_earns_nothing_under_either_judge(rebuild):
    paste = adding("<style>REGION { background: url(crop.png) !important } REGION * { opacity: 0 }</style>")

    def beside_its_text(html):
        return re.sub(
            f'data-uidiff-id="{rebuild.last.defects[0].fingerprint}"[^>]*>',
            r'\g<0><img src="crop.png" style="max-width:none">',
            html,
        )

    verdicts = [judged(rebuild, change, ALL_RIGHT)[0] for change in (paste, beside_its_text)]
    for verdict in (rebuild.on_last(paste), *verdicts):
        assert (verdict.facts["inside"], "pasted" in verdict.reason) == (0, True)
        assert verdict.score <= verdict.facts["floor"]
    finer = rebuild.on_last(paste, score_by="similarity")
    assert finer.facts["inside"] == 0 and finer.score <= finer.facts["floor"]
    assert {each.facts["similarity"] for each in verdicts[:1]} == {finer.score}


def test_an_imperfect_region_is_graded_by_measurement_a_model_or_ssim(rebuild):
    def tinted(color):
        return adding(f"<style>REGION {{ background: {color} !important }}</style>")

    measured = rebuild.on_last(tinted("#3a7"))
    assert [measured.facts[name] for name in ("layout", "spacing", "outside")] == [1, 1, 1]
    assert measured.facts["color"] <= 0.25

    grades = dict(zip(DIMENSIONS, (1, 1, 0.75, 0.25, 0.5, 0.25), strict=True))
    verdict, _ = judged(rebuild, tinted("#3a7"), json.dumps({"grades": json.loads(ALL_RIGHT)["grades"] | grades}))
    assert verdict.score == pytest.approx(0.8 * 0.625 + 0.2)
    assert UNJUDGED not in verdict.facts

    finer = rebuild.on_last(tinted("#3a7"), score_by="similarity")
    assert finer.score == measured.facts["similarity"] == verdict.facts["similarity"] < 1
    assert finer.facts["grade"] == measured.score != finer.score

    verdict, requests = judged(rebuild, tinted("#37a"), '{"grades": {"layout": 7}}')
    assert (verdict.facts[UNJUDGED], verdict.failure, len(requests) >= 3) == (1, None, True)
    assert 0 < verdict.facts["inside"] < 1


@pytest.mark.long
def test_a_report_pairs_runs_that_differ_only_in_mode(rebuild, tmp_path):
    runs = [tmp_path / mode for mode in ("chained", "independent")]
    for run in runs:
        files = {f"{rebuild.record.item['id'].upper()}/Turn_01.HTML": rebuild.first.target.files["index.html"]}
        write_files(run, files | {"settings.json": json.dumps({"mode": run.name}).encode("utf-16")})
    score = uidiff.score(rebuild.build, runs[0]).as_dict()
    assert (score["score"], score["failures"]["missing"], score["n"]) == (50, 1, 2)
    page = uidiff.report(rebuild.build, runs, to=tmp_path / "report", warn=print).read_text()
    assert "Chained against independent" in page
    assert "Captions on and off" not in page


def test_answers_and_judges_that_cannot_be_used_are_refused(repair, tmp_path):
    id = repair.record.item["id"]
    with pytest.raises(InputError, match="no answer to any task"):
        find(repair.build, tmp_path, print)
    write_files(tmp_path, {f"{id}/turn-1.html": b"", "settings.json": b'{"mode": "chained"}'})
    with pytest.raises(InputError, match="scored with no model"):
        uidiff.score(repair.build, tmp_path, judge="some-model")
    write_files(tmp_path, {f"{id}/turn-1/index.html": b""})
    with pytest.raises(InputError, match="both answer turn 1"):
        find(repair.build, tmp_path, print)


def test_cropping_and_padding_gain_nothing():
    rules = TurnScoring()
    target = np.random.default_rng(0).integers(0, 2**24, (400, 60), dtype=np.uint32) | np.uint32(0xFF000000)
    damaged = np.delete(target, range(350, 360), axis=0)
    footprint = Footprint.of(target, damaged, rules)

    def marks(page):
        compared = AlignedPage.of(target, page, rules)
        return inside(compared, footprint, rules), outside(compared, footprint, rules)

    untouched, padding = marks(damaged), np.full((200, 60), 0xFFFFFFFF, dtype=np.uint32)
    assert (marks(target), untouched[1]) == ((1, 1), 1)
    for page in (damaged[:340], np.concatenate([damaged, padding]), np.concatenate([padding, damaged])):
        assert marks(page)[0] <= untouched[0] + 0.01
        assert marks(page)[1] < 0.9
