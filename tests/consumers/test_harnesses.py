"""The exports in the harnesses and trainers that are too heavy for CI: `make test-consumers`. Nothing is downloaded."""

import base64
import io
import os
import runpy
from pathlib import Path

import pytest
from PIL import Image

import uidiff
from chat_server import ChatServer, failure
from exchange_kit import mixed_replies, quiet, truths
from kit import with_secret_seed
from uidiff.api.scoring import judged
from uidiff.pixels.image import decode, pixel_digest
from uidiff.tracks.spot.score.structured import oracle_answer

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


def tiny_model():
    """A LLaVA with random weights and a vocabulary of a few words."""
    import transformers as tf
    from tokenizers import Tokenizer, models, pre_tokenizers

    words = Tokenizer(models.WordLevel({w: n for n, w in enumerate(["?", "<pad>", "<end>", "<image>", "a"])}, "?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = tf.PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="<end>", extra_special_tokens={"image_token": "<image>"}
    )
    template = (
        "{% for message in messages %}{% for part in message.content %}"
        "{{ '<image>' if part.type == 'image' else part.text }} {% endfor %}{% endfor %}"
    )
    images = tf.CLIPImageProcessor(size={"shortest_edge": 28}, crop_size={"height": 28, "width": 28})
    processor = tf.LlavaProcessor(images, tokenizer, 14, "default", template, num_additional_image_tokens=1)
    small = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = tf.LlavaConfig(
        vision_config=tf.CLIPVisionConfig(image_size=28, patch_size=14, **small),
        text_config=tf.LlamaConfig(vocab_size=5, pad_token_id=1, eos_token_id=2, **small),
        image_token_index=3,
    )
    model = tf.LlavaForConditionalGeneration(config)
    model.generation_config.suppress_tokens = [3]
    return model, processor


def test_trl(small_build, tmp_path):
    import torch
    from datasets import load_dataset
    from trl import GRPOConfig, GRPOTrainer

    folder = uidiff.export(small_build, format="trl", to=tmp_path / "set", warn=quiet)
    reward, paid = runpy.run_path(folder / "reward.py")["uidiff_reward"], []

    def as_if_right(completions, id, **columns):
        """A random model is never right, so TRL's own messages get the right words."""
        right = [
            [each[0] | {"content": oracle_answer(truths(small_build)[i])}]
            for each, i in zip(completions, id, strict=True)
        ]
        paid.extend(reward(completions=right, **columns))
        return paid[-len(right) :]

    model, processor = tiny_model()
    settings = GRPOConfig(
        output_dir=str(tmp_path / "out"),
        remove_unused_columns=False,
        per_device_train_batch_size=2,
        num_generations=2,
        max_completion_length=4,
        max_steps=1,
        generation_kwargs={"suppress_tokens": [3]},
        use_cpu=True,
        bf16=False,
        save_strategy="no",
        report_to=[],
    )
    items = load_dataset(str(folder), split="train")
    trainer = GRPOTrainer(model, [reward, as_if_right], settings, train_dataset=items, processing_class=processor)
    with torch.enable_grad():  # importing VLMEvalKit turns gradients off
        trainer.train()
    assert paid == [1, 1]
    assert trainer.state.log_history[0]["rewards/uidiff_reward/mean"] == 0


def test_verl(small_build, tmp_path):
    from omegaconf import OmegaConf
    from verl.trainer.ppo.reward import get_custom_reward_fn
    from verl.utils.dataset.rl_dataset import RLHFDataset

    folder = uidiff.export(small_build, format="verl", to=tmp_path / "set", warn=quiet)
    _, processor = tiny_model()
    settings = {"max_prompt_length": 8192, "cache_dir": str(tmp_path), "filter_overlong_prompts_workers": None}
    files = [str(file) for file in folder.glob("data/*.parquet")]
    items = RLHFDataset(files, processor.tokenizer, OmegaConf.create(settings), processor)
    wiring = {"custom_reward_function": {"path": str(folder / "reward.py"), "name": "compute_score"}}
    reward = get_custom_reward_fn(OmegaConf.create({"reward": wiring}))
    assert len(items) == 8
    for row in (items[number] for number in range(8)):
        pngs = []
        for part in row["raw_prompt"][0]["content"][:2]:
            assert isinstance(part["image"], Image.Image)
            part["image"].save(png := io.BytesIO(), "PNG")
            pngs.append(png.getvalue())
        right = oracle_answer(truths(small_build)[item_shown(small_build, pngs)])
        known = {"data_source": row["data_source"], "extra_info": row["extra_info"]}
        known |= {"ground_truth": row["reward_model"]["ground_truth"]}
        assert [reward(solution_str=text, **known) for text in (right, "It is bolder.")] == [1, 0]
