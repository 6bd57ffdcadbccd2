import pytest

from chat_server import ChatServer, completion, failure
from uidiff.models.chat import Chat, ChatError, Reply, user_message
from uidiff.spec.corpus import Endpoint


def ask(server, **settings):
    with Chat(Endpoint(model="m", base_url=server.url, **settings)) as chat:
        return chat.ask([user_message("Hello")])


def test_the_request_follows_the_settings(monkeypatch):
    monkeypatch.setenv("MY_KEY", "sesame")
    with ChatServer(lambda _: "Hi") as server:
        assert ask(server) == Reply("Hi", "", "stop", 11, 5)
        ask(
            server,
            temperature="omit",
            max_tokens_field="max_completion_tokens",
            extra_body={"a": 1},
            key_variable="MY_KEY",
        )
    common = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}
    assert server.requests == [
        common | {"temperature": 0, "max_tokens": 16384},
        common | {"max_completion_tokens": 16384, "a": 1},
    ]
    assert server.keys == ["Bearer none", "Bearer sesame"]


@pytest.mark.parametrize(
    ("answer", "text", "is_cut_off"),
    [
        (completion("<think>hm</think>\nHi"), "Hi", False),
        (completion("hm</think>Hi"), "Hi", False),
        (completion("Hi", reasoning="hm"), "Hi", False),
        (completion(None, "length", reasoning_content="hm"), "", True),
        (completion("<think>hm", "length"), "", True),
    ],
)
def test_reasoning_is_set_aside(answer, text, is_cut_off):
    with ChatServer(lambda _: answer) as server:
        reply = ask(server)
    assert (reply.text, reply.reasoning, reply.is_cut_off) == (text, "hm", is_cut_off)


def test_passing_failures_are_tried_again():
    answers = iter([failure(429, "slow down"), failure(503, "busy"), "Hi"])
    with ChatServer(lambda _: next(answers)) as server:
        assert ask(server).text == "Hi"


@pytest.mark.parametrize(
    ("answer", "requests", "said"),
    [
        (failure(500, "broken"), 3, "broken"),
        (failure(429, "no credit", code="insufficient_quota"), 1, "quota"),
        (failure(401, "sesame is wrong"), 1, "valid key in OPENAI_API_KEY"),
        (failure(404, "no such model"), 1, "model's name"),
        ((200, {"choices": []}), 3, "did not answer with a chat completion"),
        ((200, "a web page"), 3, "did not answer with a chat completion"),
    ],
)
def test_a_lasting_failure_names_its_remedy_but_never_the_key(monkeypatch, answer, requests, said):
    monkeypatch.setenv("OPENAI_API_KEY", "sesame")
    with ChatServer(lambda _: answer) as server, pytest.raises(ChatError, match=said) as caught:
        ask(server, retries=2)
    assert len(server.requests) == requests
    assert "sesame" not in str(caught.value)


def test_a_stopped_server_is_reported():
    with ChatServer(lambda _: "Hi") as server:
        pass
    with pytest.raises(ChatError, match="cannot be reached"):
        ask(server, retries=0)


def test_a_reply_that_trickles_for_ever_meets_the_timeout():
    def trickle():
        while not server.closing.wait(0.01):
            yield b" "

    with ChatServer(lambda _: (200, trickle())) as server, pytest.raises(ChatError, match="gave no reply"):
        ask(server, timeout=0.2, retries=0)


def test_a_placeholder_key_does_not_change_a_reply(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    with ChatServer(lambda _: "I see none.") as server:
        assert ask(server).text == "I see none."
