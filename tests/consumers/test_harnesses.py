"""The exports in the harnesses and trainers that are too heavy for CI: `make test-consumers`. Nothing is downloaded."""

import base64
import os
from pathlib import Path

import pytest

import uidiff
from chat_server import ChatServer, failure
from exchange_kit import mixed_replies, quiet
from kit import with_secret_seed
from uidiff.api.scoring import judged
from uidiff.pixels.image import decode, pixel_digest

pytestmark = pytest.mark.consumers


@pytest.fixture(scope="module", autouse=True)
def offline(tmp_path_factory):
    os.environ.update(HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path_factory.mktemp("hub")), WANDB_MODE="disabled")


def item_shown(build, images):
    """A model has only the pixels to go by, so this also checks their order."""
    shown = [pixel_digest(decode(image)) for image in images]
    (id,) = (item["id"] for item in build.rows("items") if [item["before_pixels"], item["after_pixels"]] == shown)
    return id


def outcome(build, harness, path, tmp_path):
    uidiff.import_answers(harness, path, out=tmp_path / "answers.jsonl")
    verdicts = judged(build, tmp_path / "answers.jsonl").verdicts
    return sum(each.score for each in verdicts), sum(each.failure is not None for each in verdicts)


@pytest.mark.parametrize("withheld", [False, True])
def test_lmms_eval(small_build, tmp_path, withheld):
    from lmms_eval.evaluator import simple_evaluate
    from lmms_eval.loggers import EvaluationTracker
    from lmms_eval.tasks import TaskManager

    folder = uidiff.export(
        with_secret_seed(small_build), format="lmms-eval", to=tmp_path / "task", withhold_labels=withheld, warn=quiet
    )
    replies = mixed_replies(small_build, "open")

    def answer(request):
        urls = [part["image_url"]["url"] for part in request["messages"][-1]["content"] if "image_url" in part]
        reply = replies[item_shown(small_build, [base64.b64decode(url.partition(",")[2]) for url in urls])]
        return failure(400, "Refused.") if reply is None else reply

    tracker = EvaluationTracker(output_path=str(tmp_path / "logs"))
    with ChatServer(answer) as server:
        results = simple_evaluate(
            model="openai",
            model_args=f"model_version=mock,base_url={server.url},api_key=none,max_retries=1",
            tasks=["uidiff_spot"],
            task_manager=TaskManager(include_path=str(folder), include_defaults=False, model_name="openai"),
            evaluation_tracker=tracker,
            bootstrap_iters=10,
        )
    samples, metrics = results.pop("samples"), results["results"]["uidiff_spot"]
    assert metrics["answered,none"] == 5 / 8
    if not withheld:
        assert [metrics[f"{name},none"] for name in ("accuracy", "recall", "specificity")] == [0.5] * 3
    tracker.save_results_aggregated(results=results, samples=samples, datetime_str="today")
    tracker.save_results_samples(task_name="uidiff_spot", samples=samples["uidiff_spot"])
    (log,) = (tmp_path / "logs").rglob("*_samples_uidiff_spot.jsonl")
    assert outcome(small_build, "lmms-eval", log, tmp_path) == (4, 3)


@pytest.mark.parametrize(("suffix", "withheld"), [("xlsx", False), ("tsv", True), ("json", False)])
def test_vlmevalkit(small_build, tmp_path, monkeypatch, suffix, withheld):
    from vlmeval.dataset import DATASET_TYPE, build_dataset
    from vlmeval.inference import infer_data_job
    from vlmeval.vlm.base import BaseModel

    folder = uidiff.export(
        with_secret_seed(small_build), format="vlmevalkit", to=tmp_path / "data", withhold_labels=withheld, warn=quiet
    )
    monkeypatch.setenv("LMUData", str(folder))
    monkeypatch.setenv("PRED_FORMAT", suffix)
    replies = mixed_replies(small_build, "open")

    class Scripted(BaseModel):
        INTERLEAVE = True

        def generate_inner(self, message, dataset=None):
            assert [part["type"] for part in message] == ["image", "image", "text"]
            reply = replies[item_shown(small_build, [Path(part["value"]).read_bytes() for part in message[:2]])]
            return "Failed to obtain answer via API." if reply is None else reply

    (name,) = (file.stem for file in folder.glob("*.tsv"))
    assert DATASET_TYPE(name) == "VQA"
    infer_data_job(Scripted(), str(tmp_path), "scripted", build_dataset(name))
    assert outcome(small_build, "vlmevalkit", tmp_path / f"scripted_{name}.{suffix}", tmp_path) == (4, 3)
