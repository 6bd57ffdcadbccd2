"""The training exports in the real verifiers, TRL and verl: `make test-consumers`."""

import base64
import io
import json
import os
import runpy
import subprocess
import sys
from functools import cache
from pathlib import Path

import pyarrow.parquet as pq
import pytest

import uidiff
from chat_server import ChatServer
from exchange_kit import quiet
from scoring_kit import baseline_reply, edit
from test_track_contract import TINY, compiled
from uidiff.pixels.image import decode, pixel_digest

pytestmark = pytest.mark.consumers
BUILT_IN = [track for track in TINY if track != "links"]


@pytest.fixture(scope="module", autouse=True)
def offline(tmp_path_factory):
    os.environ.update(HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path_factory.mktemp("hub")), WANDB_MODE="disabled")


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A track's tiny build, and an export of it."""
    build = cache(lambda track: compiled(track, tmp_path_factory.mktemp(track) / "build"))

    def export(track, format):
        to = tmp_path_factory.mktemp(format)
        return build(track), uidiff.export(build(track), format=format, to=to, split="test", warn=quiet)

    return export


def pixels_of(images):
    return tuple(pixel_digest(decode(image)) for image in images)


def streamed(text):
    choice = {"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    chunk = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "scripted", "choices": [choice]}
    return 200, f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode()


def items_by_pixels(folder):
    """A model has only the images to go by, so this also checks their order."""
    rows = pq.read_table(next(folder.rglob("data"))).to_pylist()
    return {
        pixels_of(each["bytes"] for each in row["images"]): row.get("id") or row["extra_info"]["id"] for row in rows
    }


@pytest.mark.parametrize("track", BUILT_IN)
def test_verifiers_installs_the_environment_and_gets_the_rewards_of_a_scorer(exported, track, tmp_path):
    build, folder = exported(track, "verifiers")
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path / "site", folder]
    subprocess.run(install, check=True)
    shown, scripts = items_by_pixels(folder), {}
    for id in shown.values():
        right = baseline_reply(build, id, "oracle")
        flawed = right + edit("index.html", "</body>", "<style>h2, a { color: #d0f !important }</style></body>")
        scripts[id] = [right, "No idea.", baseline_reply(build, id, "nothing") if track == "spot" else flawed]
    left = {id: list(replies) for id, replies in scripts.items()}

    def answer(request):
        assert not request.get("tools")
        urls = [part["image_url"]["url"] for part in request["messages"][-1]["content"] if "image_url" in part]
        return streamed(left[shown[pixels_of(base64.b64decode(url.partition(",")[2]) for url in urls)]].pop())

    # The card's command, with a scripted server.
    name = (folder / "README.md").read_text().partition("vf-eval ")[2].split()[0]
    tools = Path(sys.executable).parent
    environment = {"PYTHONPATH": str(tmp_path / "site"), "PATH": f"{tools}:{os.environ['PATH']}", "KEY": "none"}
    with ChatServer(answer) as server:
        command = [tools / "vf-eval", name, "--model", "scripted", "--client.base-url", server.url]
        command += ["--client.api-key-var", "KEY", "--env.agent.runtime.type", "subprocess", "--no-push"]
        subprocess.run([*command, "--no-rich", "-r", "3"], check=True, cwd=tmp_path, env=os.environ | environment)
    (log,) = tmp_path.rglob("traces.jsonl")
    traces = [trace for line in log.read_text().splitlines() for trace in json.loads(line)["traces"]]
    paid = sorted((each["task"]["data"]["item_id"], each["rewards"]["reward"]["score"]) for each in traces)
    answers = [(id, reply) for id, replies in scripts.items() for reply in replies]
    with uidiff.Scorer(build, mode="structured" if track == "spot" else None) as scorer:
        rewards = [each.reward for each in scorer.score_many(answers)]
    assert rewards[:2] == [1, 0]
    assert paid == sorted(zip((id for id, _ in answers), rewards, strict=True))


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


@pytest.mark.parametrize("track", ["spot", "repair"])
def test_trl_takes_a_step(exported, track, tmp_path):
    import torch
    from datasets import load_dataset
    from trl import GRPOConfig, GRPOTrainer

    build, folder = exported(track, "trl")
    module, paid = runpy.run_path(folder / "reward.py"), []

    def as_if_one_were_right(completions, id, **columns):
        """A random model is never right, so the first of TRL's own messages gets the right words."""
        right = [completions[0][0] | {"content": baseline_reply(build, id[0], "oracle")}]
        paid.extend(module["uidiff_reward"](completions=[right, *completions[1:]], **columns))
        return paid

    torch.manual_seed(0)
    model, processor = tiny_model()
    before = [each.detach().clone() for each in model.parameters()]
    settings = GRPOConfig(
        output_dir=str(tmp_path / "out"),
        remove_unused_columns=False,
        per_device_train_batch_size=2,
        num_generations=2,
        max_completion_length=4,
        max_steps=1,
        learning_rate=0.01,
        generation_kwargs={"suppress_tokens": [3]},
        use_cpu=True,
        bf16=False,
        save_strategy="no",
        report_to=[],
    )
    items, rewards = load_dataset(str(folder), split="test"), [module["uidiff_reward"], as_if_one_were_right]
    trainer = GRPOTrainer(model, rewards, settings, train_dataset=items, processing_class=processor)
    with module["SCORER"], torch.enable_grad():  # importing VLMEvalKit turns gradients off
        trainer.train()
    assert paid == [1, 0]
    assert trainer.state.log_history[0]["rewards/uidiff_reward/mean"] == 0
    assert any(not torch.equal(old, new) for old, new in zip(before, model.parameters(), strict=True))


@pytest.mark.parametrize("track", ["spot", "repair"])
def test_verl_loads_the_data_and_the_reward(exported, track, tmp_path):
    from omegaconf import OmegaConf
    from verl.trainer.ppo.reward import get_custom_reward_fn
    from verl.utils.dataset.rl_dataset import RLHFDataset

    build, folder = exported(track, "verl")
    (_, processor), shown = tiny_model(), items_by_pixels(folder)
    settings = {"max_prompt_length": 32_768, "cache_dir": str(tmp_path), "filter_overlong_prompts_workers": None}
    files = [str(file) for file in folder.glob("data/*.parquet")]
    items = RLHFDataset(files, processor.tokenizer, OmegaConf.create(settings), processor)
    wiring = {"custom_reward_function": {"path": str(folder / "reward.py"), "name": "compute_score"}}
    reward = get_custom_reward_fn(OmegaConf.create({"reward": wiring}))
    assert len(items) == build.manifest.items
    for row in (items[number] for number in range(len(items))):
        pngs = []
        for part in row["raw_prompt"][0]["content"][:-1]:
            part["image"].save(png := io.BytesIO(), "PNG")
            pngs.append(png.getvalue())
        right = baseline_reply(build, shown[pixels_of(pngs)], "oracle")
        known = {"data_source": row["data_source"], "extra_info": row["extra_info"]}
        known |= {"ground_truth": row["reward_model"]["ground_truth"]}
        assert [reward(solution_str=text, **known) for text in (right, "It is bolder.")] == [1, 0]
