"""Each export, read by its real consumer."""

import io
import json
import runpy

import pyarrow.parquet as pq
import pytest
from PIL import Image

import uidiff
from exchange_kit import mixed_replies, quiet, truths
from kit import with_secret_seed
from uidiff.api.scoring import judged as judged_by_score
from uidiff.publish.exports import datasets
from uidiff.tracks.spot.score.structured import NO_CHANGES, oracle_answer

PUBLISHED = (
    "id image_before image_after user_query ground_truth_diff mutations_text mutation_types mutation_dicts_json "
    "task_type difficulty domain pixel_diff target_diff outside_diff "
    "target_bbox_x target_bbox_y target_bbox_w target_bbox_h"
)


def pixels(build, item, side):
    return Image.open(io.BytesIO(build.read(item[f"{side}_image"]))).tobytes()


def test_diffspot_has_the_published_columns(small_build, export, load_dataset):
    rows = load_dataset(export("diffspot"))["test"]
    assert rows.column_names == PUBLISHED.split()
    known = truths(small_build)
    for row, item in zip(rows, small_build.rows("items"), strict=True):
        edits, box = known[row["id"]]["edits"], [row[f"target_bbox_{side}"] for side in "xywh"]
        assert row["image_after"].tobytes() == pixels(small_build, item, "after")
        assert row["difficulty"] == (item["difficulty"] or "no_diff")
        assert [json.loads(each)["type"] for each in row["mutation_dicts_json"]] == [e["operator"] for e in edits]
        assert row["pixel_diff"] == (item["inside_px"] + item["outside_px"]) / (item["width"] * item["height"])
        assert row["mutations_text"] == [edit["sentence"] for edit in edits]
        assert row["mutation_types"] == [f"mutate_{edit['operator']}" for edit in edits]
        assert box == ([edits[0][side] for side in ("x", "y", "width", "height")] if edits else [-1] * 4)


def test_hf_and_croissant_give_every_image_across_shards(small_build, export, load_dataset, monkeypatch):
    import mlcroissant

    monkeypatch.setattr(datasets, "ROWS_PER_GROUP", 3)
    monkeypatch.setattr(datasets, "BYTES_PER_SHARD", 1)
    folder, items = export("croissant", public=True), list(small_build.rows("items"))
    assert [pq.read_metadata(file).num_rows for file in sorted(folder.glob("data/test-*-of-00003.parquet"))] == [
        3,
        3,
        2,
    ]
    for row, item in zip(load_dataset(folder)["test"], items, strict=True):
        assert row["image_before"].tobytes() == pixels(small_build, item, "before")
        assert json.loads(row["truth"]) == truths(small_build)[item["id"]]
    described = mlcroissant.Dataset(jsonld=folder / "croissant.json")
    assert not described.metadata.issues.errors
    rows = {row["items/id"].decode(): row for row in described.records("items")}
    assert len(rows) == len(items)
    for item in items:
        assert rows[item["id"]]["items/image_after"].tobytes() == pixels(small_build, item, "after")
        assert rows[item["id"]]["items/inside_px"] == item["inside_px"]


def test_training_sets_pay_for_right_answers(small_build, export, load_dataset):
    warnings = []
    trl, verl = export("trl", split="test", warn=warnings.append), export("verl", split="test", public=True)
    assert any('"no change" earns 0.250' in warning for warning in warnings)
    row, *others = load_dataset(trl)["test"]
    assert len(others) == 7
    right = oracle_answer(json.loads(row["truth"]))
    assert [image.size for image in row["images"]] == [(1280, 800)] * 2
    completions = [right, [{"content": right}], [{"content": [{"type": "text", "text": right}]}], [], None]
    reward = runpy.run_path(trl / "reward.py")["uidiff_reward"]
    assert reward(prompts=[], completions=completions, truth=[row["truth"]] * 5, other=1) == [1, 1, 1, 0, 0]

    row = load_dataset(verl)["test"][0]
    assert row["prompt"][0]["content"].count("<image>") == len(row["images"]) == 2
    reward = runpy.run_path(verl / "reward.py")["compute_score"]
    assert reward(data_source="", solution_str=right, ground_truth=row["reward_model"]["ground_truth"]) == 1


def run_inspect(folder, build, replies, tmp_path, **arguments):
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model
    from inspect_ai.solver._task_state import sample_state

    def answer(messages, tools, tool_choice, config):
        assert [part.type for part in messages[0].content] == ["image", "image", "text"]
        assert messages[0].content[0].image.startswith("data:image/png;base64,")
        if (reply := replies[sample_state().sample_id]) is None:
            raise RuntimeError("The server is down.")
        text, stop = reply if isinstance(reply, tuple) else (reply, "stop")
        output = ModelOutput.from_content("mockllm", text, stop_reason=stop)
        output.usage = ModelUsage()  # or the mock would download a tokeniser to count with
        return output

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    settings = {"log_dir": str(tmp_path / "logs"), "display": "none", "log_images": False, "log_realtime": False}
    (log,) = inspect_ai.eval("uidiff/spot", model, task_args={"build": str(folder), **arguments}, **settings)
    assert log.status == "success"
    uidiff.import_answers("inspect", log.location, out=tmp_path / "answers.jsonl")
    return log, judged_by_score(build, tmp_path / "answers.jsonl", warn=quiet)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


def test_inspect_scores_a_build_as_score_does_with_failures_in_the_denominator(small_build, tmp_path):
    replies = mixed_replies(small_build, "structured")
    replies[list(replies)[-1]] = (NO_CHANGES, "max_tokens")
    log, judged = run_inspect(small_build.path, small_build, replies, tmp_path, mode="structured")
    metrics = {name: each.value for name, each in log.results.scores[0].metrics.items()}
    assert {name: metrics[name] for name in ("accuracy", "recall", "specificity")} == dict.fromkeys(
        ("accuracy", "recall", "specificity"), 0.5
    )
    assert [metrics[name] for name in ("failures", "request_failed", "cut_off", "empty")] == [3, 1, 1, 1]
    scores = {sample.id: sample.scores["judged"] for sample in log.samples}
    for verdict in judged.verdicts:
        score = scores[verdict.item_id]
        assert (score.value, score.metadata["failure"]) == (verdict.score, verdict.failure)


@pytest.mark.parametrize("withheld", [False, True])
def test_inspect_runs_an_export(small_build, export, tmp_path, withheld):
    folder = export("inspect", with_secret_seed(small_build), withhold_labels=withheld)
    log, judged = run_inspect(folder, small_build, mixed_replies(small_build, "open"), tmp_path)
    assert sum(verdict.score for verdict in judged.verdicts) == 4
    assert [score.metrics["accuracy"].value for score in log.results.scores] == ([] if withheld else [0.5])
