import base64
import io
import json

import pytest
from PIL import Image

from agent_kit import OFFLINE, PAGE, PATIENCE, png, running, sit, stray
from chat_server import ChatServer, completion, failure
from uidiff.evaluate.agents.builtin.loop import BuiltInAgent
from uidiff.evaluate.agents.builtin.tools import actions_in
from uidiff.evaluate.agents.contracts import Budget
from uidiff.evaluate.verdicts import Failure
from uidiff.spec.corpus import Endpoint

DONE = "<done/>"


def agent(server, **budget):
    endpoint = Endpoint(model="toy", base_url=server.url, retries=0)
    return BuiltInAgent(endpoint, OFFLINE, Budget(**{"seconds": PATIENCE, **budget}))


def scripted(*replies):
    remaining = iter(replies)
    return ChatServer(lambda _: next(remaining, DONE))


def parts_of(message):
    content = message["content"]
    return [{"text": content}] if isinstance(content, str) else content


def text_of(*messages):
    return "\n".join(part.get("text", "") for message in messages for part in parts_of(message))


def pictures_of(*messages):
    urls = [part["image_url"]["url"] for message in messages for part in parts_of(message) if "image_url" in part]
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


def results(server):
    return [text_of(request["messages"][-1]) for request in server.requests[1:]]


def test_it_reads_edits_renders_and_looks(worker, tmp_path):
    with scripted(
        '<list/> <read path="index.html"/> <find>old  WORDS</find>',
        '<edit path="index.html"><old>#00f</old><new>#0f0</new></edit>\n<write path="css/a.css">\np {}\n</write>',
        '<render widths="320"/><done/>',
        '<look path=".renders/1-320x300.png" top="800"/>',
    ) as server:
        answer, kept, log = sit(worker, tmp_path, agent(server))
    assert (kept / "index.html").read_bytes() == PAGE.replace(b"#00f", b"#0f0")
    assert (kept / "css/a.css").read_text() == "p {}\n" and not (kept / ".renders").exists()
    assert (answer.failure, answer.prompt_tokens, answer.completion_tokens) == (None, 55, 25)
    opening, *_, rendered, _, looked = server.requests[-1]["messages"]
    assert "Turn 1 of a." in text_of(opening) and [each.size for each in pictures_of(opening)] == [(40, 30)]
    assert "shot.png (" in results(server)[0] and results(server)[0].count("Old words") == 2
    assert "page height: 900 px" in text_of(rendered)
    seen = [(each.size, each.getpixel((300, 50))) for each in pictures_of(rendered, looked)]
    assert seen == [((320, 900), (0, 255, 0)), ((320, 100), (0, 255, 0))]
    assert "===== reply 5 =====\n<done/>" in log and "base64" not in log


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("I will <READ file='a.html'> now", [("read", "a.html", "")]),
        ("<read>a.html</read><done>", [("read", "a.html", ""), ("done", "", "")]),
        ("<read path=css/a.css/>", [("read", "css/a.css", "")]),
        ("```xml\n<write_file path=“a”>\n```css\np {}\n```\n</write_file>\n```", [("write", "a", "p {}\n")]),
        ("<write path='a'><![CDATA[<done/> &amp;]]></write>", [("write", "a", "<done/> &amp;")]),
        ("<write path='a'>text\n<done/>", [("write", "a", "text\n"), ("done", "", "")]),
        (
            "Here:\n```html\n<!DOCTYPE html>\n<p></html>\n```",
            [("write", "index.html", "<!DOCTYPE html>\n<p></html>\n")],
        ),
        ("Later I will write `<done/>`, after a <listing> and a <read-more>.", []),
    ],
)
def test_small_slips_are_forgiven(reply, expected):
    assert [(each.name, each.path, each.body) for each in actions_in(reply)] == expected


def test_mistakes_are_told_and_nothing_leaves_the_folder(tmp_path):
    (outside := tmp_path / "outside").write_text("golden")
    mistakes = {
        f'<read path="{outside}"/>': "inside the folder",
        '<write path="../a">x</write>': "inside the folder",
        '<read path="link"/>': "inside the folder",
        '<write path="link">x</write>': "inside the folder",
        '<write path="loop/a">x</write>': "inside the folder",
        '<write path="pipe">x</write>': "not a file",
        '<write path="index.html/a">x</write>': "cannot be written",
        '<read path="shot.png"/>': "not text",
        '<look path="index.html"/>': "not an image",
        '<read path="index.html" start="-1"/>': "whole number",
        '<edit path="index.html"><old>style</old><new>x</new></edit><done/>': "occurs 2 times",
        '<edit path="index.html"><old>Old</old><new>x</new><old>absent</old><new>y</new></edit>': "occurs 0 times",
        "<render/>": "no <render>",
        "Let me think.": "no action",
    }
    cut_off = completion('<write path="index.html">half a pa', "length")
    child = stray()
    prepare = f"<run>ln -s {outside} link; ln -s loop loop; mkfifo pipe; {child} & echo made; exit 2</run>"
    with scripted(prepare, *mistakes, cut_off) as server:
        answer, kept, _ = sit(None, tmp_path, agent(server, renders=0), needs_shell=True)
    expected = ["status 2.\nmade", *mistakes.values(), "cut off"]
    assert [said for words, said in zip(expected, results(server), strict=True) if words not in said] == []
    assert (answer.failure, (kept / "index.html").read_bytes(), outside.read_text()) == (None, PAGE, "golden")
    assert "<render" not in text_of(server.requests[0]["messages"][0]) and not running(child)


def test_there_is_no_shell_unless_the_task_needs_one(tmp_path):
    with scripted("<run>touch made</run>") as server:
        _, kept, _ = sit(None, tmp_path, agent(server))
    assert "no <run>" in results(server)[0] and not (kept / "made").exists()


def test_an_edit_forgives_spacing_and_leaves_other_bytes_alone(tmp_path):
    edit = '<read path="a.txt"/><edit path="a.txt">\n<old>\none\n  two\n</old>\n<new>\nthree\n</new>\n</edit>'
    with scripted(edit) as server:
        _, kept, _ = sit(None, tmp_path, agent(server), more={"a.txt": b"caf\xe9\r\none\r\n\ttwo\r\n"})
    assert (kept / "a.txt").read_bytes() == b"caf\xe9\r\nthree\r\n"


def test_requests_stay_bounded_and_the_steps_run_out(tmp_path):
    more = {"huge.txt": b"word " * 400_000, "tall.png": png(60, 16_000)}
    with ChatServer(lambda _: '<read path="huge.txt" start="5"/><look path="tall.png"/>') as server:
        answer, _, log = sit(None, tmp_path, agent(server, steps=12), more=more)
    last = server.requests[-1]["messages"]
    assert (answer.failure, len(server.requests)) == (None, 12) and "steps are used up" in log
    assert len(text_of(*last)) < 105_000 and "Characters 5 to 16005 of 2000000" in text_of(last[-1])
    assert len(pictures_of(*last[1:])) == 6 and len(pictures_of(last[-1])) == 4
    assert max(max(each.size) for each in pictures_of(*last)) <= 1_568
    assert [each["role"] for each in last] == ["user", *["assistant", "user"] * (len(last) // 2)]


@pytest.mark.parametrize("complaint", ["maximum context length exceeded", "At most 2 image(s) may be provided"])
def test_less_is_sent_to_a_server_that_takes_less(tmp_path, complaint):
    def answer(request):
        return DONE if len(pictures_of(*request["messages"])) <= 2 else failure(400, complaint)

    with ChatServer(answer) as server:
        result, _, _ = sit(None, tmp_path, agent(server), more={f"{n}.png": png(9, 9) for n in range(5)})
    assert result.failure is None and "other images yourself: 0.png" in json.dumps(server.requests[-1])


def test_a_model_that_never_acts_hands_in_the_folder_as_it_is(tmp_path):
    with ChatServer(lambda _: "It looks fine.") as server:
        answer, kept, _ = sit(None, tmp_path, agent(server))
    assert (answer.failure, len(server.requests), (kept / "index.html").read_bytes()) == (None, 3, PAGE)


HALF = '<write path="index.html"><p>half <list/> a pa'


@pytest.mark.parametrize(
    "replies",
    [
        [completion("", "length")] * 3,
        [completion(None, "length", reasoning="hm"), DONE],
        [completion("", "content_filter")],
        [completion(HALF, "content_filter")],
        [completion(HALF, "model_context_window_exceeded")] * 3,
        [f"[THINK]{HALF}</write>"] * 3,
    ],
)
def test_a_turn_whose_replies_are_cut_off_is_no_answer(tmp_path, replies):
    with scripted(*replies) as server:
        answer, kept, _ = sit(None, tmp_path, agent(server))
    assert answer.failure[0] is Failure.CUT_OFF and answer.error and not kept.exists()
    assert (kept.with_suffix(".failed") / "index.html").read_bytes() == PAGE


def test_reasoning_is_not_carried_out_and_a_page_may_hold_its_tags(tmp_path):
    page = "<p>Models write\n<think>so</think> and </thought>\nor [/THINK].</p>"
    reply = f'I could <write path="guess">.◁/think▷<write path="index.html">{page}</write><done/>'
    with ChatServer(lambda sent: failure(400, "temperature: only 1") if "temperature" in sent else reply) as server:
        answer, kept, _ = sit(None, tmp_path, agent(server))
    assert (kept / "index.html").read_text() == page and not (kept / "guess").exists()
    assert answer.temperature_refused


def test_a_refusal_and_a_stall_are_failures_of_their_own_kinds(tmp_path):
    with scripted("<list/>", failure(401, "no")) as server:
        assert sit(None, tmp_path, agent(server))[0].failure[0] is Failure.REQUEST_FAILED
    with ChatServer(lambda _: server.closing.wait() and DONE) as server:
        assert sit(None, tmp_path, agent(server, seconds=0.5))[0].failure[0] is Failure.TIMED_OUT
