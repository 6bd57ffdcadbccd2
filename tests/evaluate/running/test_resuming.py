"""A run that is killed and resumed, against a server that misbehaves in every way."""

import signal
import subprocess
import threading
from collections import Counter

from chat_server import HANG_UP, completion, failure
from kit import command
from uidiff.api.scoring import judged
from uidiff.evaluate.runs import Run

STALL = "stall"
FAULTS = [
    failure(429, "slow down"),
    failure(500, "broken"),
    STALL,
    (200, b"<html>\xff not JSON"),
    (200, b'{"choices": [{"mess'),
    (200, {"choices": []}),
    HANG_UP,
]
KILL_AT = 45


def true_reply(number):
    texts = ["No differences.", "The 'Harbour' button at the top left has bolder lettering.", "", "<think>So"]
    usage = {"prompt_tokens": 100 + number, "completion_tokens": number}
    return completion(texts[number % 4], "length" if number % 4 == 3 else "stop", usage)


def test_a_killed_run_ends_with_the_totals_of_a_clean_one(pairs, model, tmp_path):
    prices = {"price_in": 1, "price_out": 2}
    model.reply = true_reply
    model.run(pairs, tmp_path / "clean", **prices)
    model.requests.clear()
    tries, time_to_kill = Counter(), threading.Event()

    def unreliable(number):
        """Every item meets one fault, and every fifth meets more than a run's retries can get past."""
        tries[number] += 1
        if len(model.requests) >= KILL_AT and not time_to_kill.is_set():
            process.kill()
            time_to_kill.set()
        if tries[number] > (1 if number % 5 else 2):
            return true_reply(number)
        if (fault := FAULTS[(number + tries[number]) % len(FAULTS)]) != STALL:
            return fault
        model.closing.wait()
        return HANG_UP

    model.reply = unreliable
    out = tmp_path / "rough"
    options = ["--model=m", f"--base-url={model.url}", "--timeout=1", "--retries=1", "--price-in=1", "--price-out=2"]
    process = subprocess.Popen(command("run", pairs.path, "--out", out, *options))
    assert process.wait(120) == -signal.SIGKILL
    with (out / "answers.jsonl").open("ab") as file:
        file.write(b'{"id":"item-39","prediction":"torn')
    assert 0 < len(Run(out).answers()) < 40
    assert any(answer.error for answer in Run(out).attempts())

    for _ in range(5):
        saved = {id for id, answer in Run(out).answers().items() if answer.error is None}
        model.requests.clear()
        outcome = model.run(pairs, out, timeout=1, retries=1, concurrency=16)
        assert outcome.reused == len(saved) > 0
        assert not saved & set(model.asked)
        if not outcome.unanswered:
            break
    clean, rough = judged(pairs, tmp_path / "clean"), judged(pairs, out)
    assert (rough.verdicts, rough.usage, rough.settings) == (clean.verdicts, clean.usage, clean.settings)
    assert Counter(each.failure for each in clean.verdicts) == {None: 20, "empty": 10, "cut_off": 10}
    assert 0 < sum(each.score for each in clean.verdicts) < 20
