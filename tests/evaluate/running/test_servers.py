"""What real servers send, beside a plain reply."""

import json
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from chat_server import ChatServer, completion, failure
from uidiff import InputError
from uidiff.api.scoring import judged
from uidiff.cli.main import app
from uidiff.models import errors
from uidiff.models.chat import Chat, user_message
from uidiff.models.polish import polish
from uidiff.spec.corpus import Endpoint

NOTHING, HALF = "No differences.", "There are no differences in"
UNCHANGED = "cell = 'no_diff'"  # items 24 to 39
FLAGGED = failure(403, "m requires moderation. Your input was flagged for violence", code=403)


def ask(server, in_worker=False, **settings):
    with Chat(Endpoint(model="m", base_url=server.url, **settings), in_worker=in_worker) as chat:
        return chat.ask([user_message("Hello")])


def outcomes(build, answers, **options):
    return [each.failure or each.score for each in judged(build, answers, warn=print, **options).verdicts]


def test_only_a_reply_that_ended_normally_is_judged(pairs, model, tmp_path):
    cut = ("model_context_window_exceeded", "sensitive", "content_filter: RECITATION", "MAX_TOKENS", "never seen")
    replies = [
        *((completion(NOTHING, ending), 1) for ending in ("end_turn", "eos", "STOP", None)),
        (f"<thought>The logo is bolder.</thought>{NOTHING}", 1),
        (f"◁think▷{NOTHING}", "cut_off"),
        *((completion(HALF, ending), "cut_off") for ending in cut),
        (completion(None, "content_filter"), "cut_off"),
        ((200, {"choices": [{"finish_reason": "content_filter"}]}), "cut_off"),
        *((completion(HALF, end), "request_failed") for end in ("network_error", "insufficient_system_resource")),
        ((200, completion(HALF)[1] | failure(200, "The provider hung up")[1]), "request_failed"),
    ]
    model.reply = lambda number: replies[number - 24][0]
    outcome = model.run(pairs, tmp_path, where=UNCHANGED, retries=1)
    assert outcomes(pairs, tmp_path) == [expected for _, expected in replies]
    assert (len(model.requests), outcome.unanswered) == (16 + 3, 3)
    assert sum(count for why, count in outcome.cut_off.items() if "max_tokens" in why) == 2


def test_a_saved_reply_that_broke_off_is_asked_for_again(pairs, model, tmp_path):
    model.run(pairs, tmp_path, where="id = 'item-39'")
    line = {"id": "item-39", "prediction": HALF, "finish_reason": "network_error"}
    (tmp_path / "answers.jsonl").write_text(json.dumps(line) + "\n")
    assert outcomes(pairs, tmp_path) == ["request_failed"]
    model.run(pairs, tmp_path, where="id = 'item-39'")
    assert outcomes(pairs, tmp_path) == [1]


def test_a_judge_is_read_as_any_model_is(pairs, model, tmp_path):
    verdict = '{"marks": [], "invented": []}'
    model.run(pairs, tmp_path, where="id = 'item-39'")
    replies = iter([f"[THINK]{verdict}", completion(verdict, "sensitive"), f"[THINK]hm[/THINK]{verdict}"])
    with ChatServer(lambda _: next(replies)) as server:
        found = [outcomes(pairs, tmp_path, judge="j", judge_base_url=server.url) for _ in range(3)]
    assert found == [["judge_failed"], ["judge_failed"], [1]]


@pytest.mark.parametrize(
    ("status", "message", "remedy", "requests"),
    [
        (200, "The upstream model is overloaded", None, 2),
        (400, "Unknown name 'seed' in the payload", None, 1),
        (400, "API key not valid", "valid key", 1),
        (400, "Your credit balance is too low to access the API", "add credit", 1),
        (400, "At least one of the image dimensions exceed max allowed size: 8000 pixels", "--image-size", 1),
        (400, "At most 1 image(s) may be provided in one request", "--limit-mm-per-prompt", 1),
        (403, "Country or region not supported", None, 1),
        (404, "No endpoints found that support image input", "takes images", 1),
        (429, "You exceeded your current quota; check your plan and billing details", "concurrency", 2),
    ],
)
def test_the_servers_message_comes_through_with_a_remedy_that_fits(status, message, remedy, requests):
    error = {"details": "padding " * 100, "message": message}
    for body in ({"error": error}, [{"error": error}], {"error": message}, {"detail": message}):
        with ChatServer(lambda _, body=body: (status, body)) as server, pytest.raises(errors.ChatError) as caught:
            ask(server, retries=1)
        _, said, after = str(caught.value).partition(f"{message})")
        assert said and (remedy in after if remedy else not after) and len(server.requests) == requests


def test_moderation_fails_its_own_items_alone(pairs, model, tmp_path):
    model.reply = lambda number: NOTHING if number == 39 else FLAGGED
    outcome = model.run(pairs, tmp_path, where=UNCHANGED, concurrency=1)
    assert (outcome.stopped, outcome.unanswered, len(model.requests)) == (None, 15, 16)
    (error,) = outcome.errors
    assert "flagged for violence" in error and "key" not in error
    with ChatServer(lambda _: FLAGGED) as server:
        assert polish([NOTHING], Endpoint(model="m", base_url=server.url)) == [NOTHING]


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that were taken, on a clock that only they move."""
    taken, start = [], time.time()
    monkeypatch.setattr(errors, "time", SimpleNamespace(time=lambda: start + sum(taken), sleep=taken.append))
    return taken


@pytest.mark.parametrize("retries", [0, 1])
@pytest.mark.parametrize("header", [lambda: "150", lambda: formatdate(time.time() + 150, usegmt=True)])
def test_nothing_is_sent_until_retry_after_has_passed(pairs, model, tmp_path, pauses, header, retries):
    waited = []

    def reply(_):
        waited.append(sum(pauses))
        return NOTHING if waited[1:] else (*failure(429, "slow down"), {"Retry-After": header()})

    model.reply = reply
    assert model.run(pairs, tmp_path, limit=2, concurrency=1, retries=retries).unanswered == 1 - retries
    assert waited == pytest.approx([0, *[150] * (1 + retries)], abs=30)


def test_workers_share_a_pause(tmp_path, monkeypatch, pauses):
    monkeypatch.setenv("UIDIFF_CACHE", str(tmp_path))
    replies = iter([(*failure(503, "busy"), {"Retry-After": "150"}), NOTHING])
    with ChatServer(lambda _: next(replies)) as server:
        with pytest.raises(errors.ChatError):
            ask(server, in_worker=True, retries=0)
        assert (ask(server, in_worker=True).text, pauses) == (NOTHING, [pytest.approx(150)])


def test_a_pause_of_hours_stops_the_run(pairs, model, tmp_path, pauses):
    model.reply = lambda number: (*failure(429, "daily limit"), {"Retry-After": "7200"}) if number > 24 else NOTHING
    outcome = model.run(pairs, tmp_path, where=UNCHANGED, concurrency=1, retries=4)
    assert "daily limit" in outcome.stopped and "120 minutes" in outcome.stopped
    assert len(model.requests) <= 2 and not pauses


@pytest.mark.parametrize(
    ("completion_tokens", "reasoning_tokens", "total_tokens"),
    [(10, 2000, 3010), (2010, 2000, 3010), (2000, 10, 3010), (10, None, 3010), (10, 2000, None)],
)
def test_reasoning_is_priced_once(pairs, model, tmp_path, completion_tokens, reasoning_tokens, total_tokens):
    usage = {"prompt_tokens": 1000, "completion_tokens": completion_tokens, "total_tokens": total_tokens}
    usage["completion_tokens_details"] = {"reasoning_tokens": reasoning_tokens}
    model.reply = lambda _: completion(NOTHING, usage=usage)
    assert model.run(pairs, tmp_path, limit=1, price_in=0, price_out=1e6).usage["cost"] == 2010


def test_a_model_that_takes_no_temperature_works_and_the_run_says_so(pairs, model, tmp_path):
    def answer(request):
        if "max_tokens" in request:
            return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        return failure(400, "'temperature' does not support 0 with this model") if "temperature" in request else NOTHING

    model.answer = answer
    command = ["run", str(pairs.path), "--model=m", f"--base-url={model.url}", f"--out={tmp_path}", "--concurrency=1"]
    first = CliRunner().invoke(app, [*command, "--limit=3", "--detail=original"])
    assert (first.exit_code, len(model.requests)) == (0, 2 + 3) and "refuses temperature 0" in first.stderr
    assert model.requests[-1]["messages"][0]["content"][0]["image_url"]["detail"] == "original"
    for more in (["--limit=4"], ["--limit=5", "--temperature=omit"]):
        assert CliRunner().invoke(app, [*command, "--detail=original", *more]).exit_code == 0
    assert not any("temperature" in request for request in model.requests[2:])
    scored = judged(pairs, tmp_path)
    assert scored.settings["temperature"] == "omit" and "Temperature: the server's default" in str(scored.deviations)
    with pytest.raises(InputError, match="temperature"):
        model.run(pairs, tmp_path, detail="original", temperature=1)
