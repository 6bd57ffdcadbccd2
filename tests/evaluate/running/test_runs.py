import json
import logging
from collections import Counter

import pytest
from typer.testing import CliRunner

import uidiff
from chat_server import ChatServer, completion, failure
from uidiff import InputError
from uidiff.api.scoring import judged
from uidiff.cli.main import app
from uidiff.evaluate.runner import select
from uidiff.publish.report.standings import without_images

KEY = "sk-0123456789abcdef"


def cli(*arguments):
    return CliRunner().invoke(app, ["run", *map(str, arguments)])


def test_the_model_gets_both_images_in_order_and_the_same_prompt_for_every_pair(pairs, model, tmp_path):
    model.run(pairs, tmp_path / "run")
    assert sorted(model.asked) == [item["id"] for item in pairs.rows("items")]
    assert [image.getpixel((0, 0))[1] for image in model.images(model.requests[0])] == [0, 1]
    (prompt,) = {request["messages"][0]["content"][-1]["text"] for request in model.requests}
    assert prompt == pairs.manifest.spec["prompts"]["open"].strip()
    assert "item-" not in prompt
    assert "detail" not in model.requests[0]["messages"][0]["content"][0]["image_url"]


def test_options_reach_the_request_and_the_record(pairs, model, tmp_path):
    counts = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 400}}
    model.reply = lambda _: completion("Hi", usage=counts | {"completion_tokens_details": {"reasoning_tokens": 70}})
    (tmp_path / "prompt.txt").write_text("Größe {{ width }}x{{ height }}\r\n", encoding="utf-16")
    result = cli(
        *(pairs.path, "--model=m", f"--base-url={model.url}", f"--out={tmp_path / 'run'}", "--limit=2"),
        *(f"--prompt={tmp_path / 'prompt.txt'}", "--detail=low", "--image-size=100", "--temperature=omit"),
        *("--max-tokens=9", "--max-tokens-field=max_completion_tokens", '--extra-body={"seed": 1}', "--label=a=b=c"),
        *("--price-in=100", "--price-out=1000", "--price-cached=50"),
    )
    assert result.exit_code == 0
    assert "2 of 2 answered" in result.stdout and "cost: 0.3600" in result.stdout
    request = dict(model.requests[0])
    assert [image.size for image in model.images(request)] == [(100, 50)] * 2
    before, _, text = request.pop("messages")[0]["content"]
    assert (before["image_url"]["detail"], text["text"]) == ("low", "Größe 100x50")
    assert request == {"model": "m", "max_completion_tokens": 9, "seed": 1}
    scored = judged(pairs, tmp_path / "run")
    assert (scored.labels, scored.usage["reasoning_tokens"], scored.settings["selection"]) == (
        {"a": "b=c"},
        140,
        "limit 2",
    )
    said = " ".join(scored.deviations)
    assert all(part in said for part in ("the user's wording", "100 px", "low detail", "Token cap: 9", "Temperature"))


def test_a_run_without_images_sends_none_cannot_be_mixed_and_is_reported_beside_the_full_one(pairs, tmp_path):
    with ChatServer(lambda _: "No differences.") as server:
        asked = (pairs.path, "--model=m", f"--base-url={server.url}", "--limit=2")
        assert cli(*asked, f"--out={tmp_path / 'text'}", "--no-images").exit_code == 0
        assert "image_url" not in json.dumps(server.requests)
        full = uidiff.run(pairs, model="m", base_url=server.url, limit=2, out=tmp_path / "full")
        with pytest.raises(InputError, match="images: false in the run, true now"):
            uidiff.run(pairs, model="m", base_url=server.url, out=tmp_path / "text")
        older = json.loads((tmp_path / "full/run.json").read_text())
        del older["settings"]["images"]
        (tmp_path / "full/run.json").write_text(json.dumps(older))
        assert uidiff.run(pairs, model="m", base_url=server.url, limit=2, out=full).reused == 2
    comparison = uidiff.compare(pairs, tmp_path / "text", full)
    (row,) = without_images(comparison).rows
    assert [score.name for score in row[:2]] == ["full", "text"]
    assert any(note.startswith("text: The images were withheld") for note in comparison.notes)


def test_a_limit_spreads_over_the_cells_and_a_larger_one_only_adds(pairs):
    cells = {item["id"]: item["cell"] for item in pairs.rows("items")}
    assert len({cells[id] for id in select(pairs, None, 4)}) == 4
    assert sorted(Counter(cells[id] for id in select(pairs, None, 20)).values()) == [4, 4, 4, 8]
    assert select(pairs, None, 20)[:7] == select(pairs, None, 7)
    assert {cells[id] for id in select(pairs, "difficulty = 'easy' -- only", 2)} == {
        "font_weight/easy",
        "font_size/easy",
    }


def test_a_rerun_asks_only_for_errors_and_new_items(pairs, model, tmp_path):
    arguments = pairs.path, "--model=m", f"--base-url={model.url}", f"--out={tmp_path / 'run'}", "--retries=0"
    replies = {0: failure(500, "broken"), 1: completion("It is", "length"), 2: completion("")}
    model.reply = lambda number: replies.get(number, "No differences.")
    result = cli(*arguments, "--where=id < 'item-04'")
    assert result.exit_code == 1 and "broken" in result.stderr
    assert [each.failure for each in judged(pairs, tmp_path / "run").verdicts] == [
        "request_failed",
        "cut_off",
        "empty",
        None,
    ]
    replies.clear()
    model.requests.clear()
    assert cli(*arguments, "--where=id < 'item-05'", "--concurrency=1").exit_code == 0
    assert model.asked == ["item-04", "item-00"]
    assert "keeps 4 more items" in cli(*arguments, "--where=id = 'item-00'").stderr
    assert len(judged(pairs, tmp_path / "run").verdicts) == 5


@pytest.mark.parametrize(("cut", "asked_again"), [(9, 1), (1, 0)])
def test_a_torn_last_line_costs_that_answer_at_most(pairs, model, tmp_path, cut, asked_again):
    model.run(pairs, tmp_path, limit=3)
    path = tmp_path / "answers.jsonl"
    path.write_bytes(path.read_bytes()[:-cut])
    model.run(pairs, tmp_path, limit=4)
    assert len(model.requests) == 4 + asked_again
    assert len([json.loads(line) for line in path.read_bytes().splitlines()]) == 4


def test_a_torn_line_inside_a_run_costs_only_that_answer(pairs, model, tmp_path):
    model.run(pairs, tmp_path, limit=3)
    first, *rest = (path := tmp_path / "answers.jsonl").read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([first[:-9], "é".encode()[:1], *rest]))
    score = uidiff.score(pairs, tmp_path)
    assert (score.overall.n, score.failures["missing"]) == (3, 1)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"model": "n"}, 'model: "m" in the run, "n" now'),
        ({"temperature": 1}, "temperature: 0.0 in the run, 1.0 now"),
        ({"mode": "structured"}, "mode: .*\n  prompt: "),
        ({"image_size": 50, "detail": "low"}, "image_size: null in the run, 50 now\n  detail"),
        ({"extra_body": {"seed": 1}}, "extra_body"),
    ],
)
def test_a_run_refuses_other_settings(pairs, model, tmp_path, options, said):
    model.run(pairs, tmp_path, limit=1)
    with pytest.raises(InputError, match=said):
        model.run(pairs, tmp_path, **options)
    assert len(model.requests) == 1


def test_a_run_refuses_another_build_or_prompt(pairs, write_build, model, tmp_path):
    model.run(pairs, tmp_path, limit=1)
    other = write_build({"no_diff": 1})
    for refused in (lambda: model.run(other, tmp_path), lambda: judged(other, tmp_path)):
        with pytest.raises(InputError, match="another build"):
            refused()
    with pytest.raises(InputError, match="prompt: "):
        model.run(write_build(prompts={"open": "What changed?"}), tmp_path)
    assert model.run(write_build(prompts={}), tmp_path, limit=1).reused == 1  # it falls back on the shipped prompt


def test_settings_can_be_mended_while_no_answer_is_saved(pairs, model, tmp_path):
    model.reply = lambda _: failure(400, "temperature is not supported")
    assert model.run(pairs, tmp_path, concurrency=1, temperature=0.5).stopped
    assert len(model.requests) == 8
    model.reply = lambda _: "Hi"
    assert model.run(pairs, tmp_path, temperature="omit", limit=2).failures == {}


def test_a_second_run_on_a_busy_folder_is_refused(pairs, model, tmp_path):
    def intrude(_):
        try:
            model.run(pairs, tmp_path, limit=1)
        except InputError as error:
            return str(error)

    model.reply = intrude
    (answer,) = model.run(pairs, tmp_path, limit=1).run.attempts()
    assert answer.text.startswith("Another run is writing")


def test_a_wrong_key_or_a_dead_server_stops_the_run(pairs, model, tmp_path):
    model.reply = lambda _: failure(401, "no")
    outcome = model.run(pairs, tmp_path, retries=4, concurrency=2)
    assert "valid key in OPENAI_API_KEY" in outcome.stopped
    assert len(model.requests) <= 2 and outcome.unanswered == 40
    with ChatServer(None) as gone:
        pass
    result = cli(pairs.path, "--model=m", f"--base-url={gone.url}", f"--out={tmp_path / 'dead'}", "--retries=0")
    assert result.exit_code == 1
    assert "cannot be reached" in result.stderr and "Stopped early" in result.stderr


@pytest.mark.parametrize(
    "address", ["http://{host}/v1", "http://me:{key}@{host}/v1", "http://{host}/{key}/v1", "http://{host}/v1?key={key}"]
)
def test_a_key_reaches_the_server_but_no_file_or_log(pairs, model, tmp_path, monkeypatch, caplog, address):
    caplog.set_level(logging.DEBUG)
    if "{key}" not in address:
        monkeypatch.setenv("OPENAI_API_KEY", KEY)

    def echo(number):
        heard = f"{KEY} {model.keys[-1]} {model.paths[-1]}"
        return failure(500, heard) if number else completion(heard, reasoning=heard)

    model.reply = echo
    url = address.format(host=f"127.0.0.1:{model.server_port}", key=KEY)
    result = cli(pairs.path, "--model=m", "--base-url", url, "--out", tmp_path, "--where=id < 'item-02'", "--retries=0")
    judged(pairs, tmp_path)
    written = result.output + caplog.text + "".join(path.read_text() for path in tmp_path.rglob("*.json*"))
    assert "***" in result.stderr
    assert KEY not in written
    assert model.keys[0].startswith("Basic") or KEY in model.keys[0] + model.paths[0]
    assert model.keys[0] == "Bearer none" or model.keys[0] not in written


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{{ item.description }}", "'item' is undefined. It may use width, height, properties"),
        ("{{ width.__class__.__mro__ }}", "unsafe"),
        ("{% include 'items.parquet' %}", "cannot be filled in"),
        ("Hello\n{{ width", "line 2"),
        (" \n", "is empty"),
    ],
)
def test_a_bad_prompt_is_refused_before_anything_is_asked(pairs, model, tmp_path, template, said):
    (tmp_path / "prompt").write_text(template)
    with pytest.raises(InputError, match=said):
        model.run(pairs, tmp_path / "run", prompt=tmp_path / "prompt")
    assert not model.requests and not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"baseline": "oracle"}, "either --model"),
        ({"model": None, "baseline": "oracle"}, "Leave out --base-url"),
        ({"mode": "structure"}, 'did you mean "structured"'),
        ({"where": "tier = 1"}, "--where takes a condition"),
        ({"where": "false"}, "no items"),
        ({"limit": 0}, "--limit is 0"),
        ({"temperature": "warm"}, "from 0 to 2, or omit"),
        ({"base_url": "127.0.0.1:1"}, "--base-url is not valid"),
        ({"base_url": "http://127.0.0.1:port"}, "bad host or port"),
        ({"key_variable": KEY}, "not the name of an environment variable"),
        ({"price_in": 1}, "both --price-in and --price-out"),
    ],
)
def test_bad_options_are_named(pairs, model, tmp_path, options, said):
    with pytest.raises(InputError, match=said) as caught:
        model.run(pairs, tmp_path, **options)
    assert KEY not in str(caught.value)


def test_only_a_run_of_a_known_format_is_gone_on_with(pairs, tmp_path):
    with pytest.raises(InputError, match="not a run"):
        uidiff.run(pairs, baseline="nothing", out=pairs.path)
    (tmp_path / "run.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="format 2"):
        uidiff.run(pairs, baseline="nothing", out=tmp_path)
