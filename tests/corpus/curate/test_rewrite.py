import json
from contextlib import closing

import pytest

from chat_server import ChatServer, completion, failure
from local_pages import PROSE, document, everything_in, listed, outcome, write_files
from uidiff.corpus.page import WorkerContext
from uidiff.models import embedding
from uidiff.models.chat import ChatError
from uidiff.pixels.image import decode
from uidiff.store.cache import Cache

COPY = document(f"<main>{PROSE}</main>")
UNLIKE = document("<h1>Tickets</h1>", "<style>body { background: #401; color: gold; font: 90px serif }</style>")


@pytest.fixture(autouse=True)
def pins(tmp_path, monkeypatch):
    monkeypatch.setenv("UIDIFF_PINS", str(tmp_path / "pins"))


@pytest.fixture
def by_pixels(monkeypatch):
    """The share of equal pixels takes the image model's place, which the test marked `models` runs for real."""
    monkeypatch.setattr(embedding, "require_embeddings", lambda: None)
    monkeypatch.setattr(embedding, "similarity", lambda a, b, _, anonymous: float((decode(a) == decode(b)).mean()))


@pytest.fixture
def ref_for(tmp_path):
    folder = write_files(tmp_path / "pages", {"a.html": document(PROSE + "<p>ada@harbour.test")})

    def ref(server, **settings):
        rewrite = {"model": "writer", "base_url": server.url, "retries": 0, **settings}
        return listed(folder, contacts="replace", rewrite=rewrite)[0]

    return ref


def test_a_rewrite_is_used_and_a_rebuild_needs_no_server_model_or_cache(
    ref_for, worker, by_pixels, monkeypatch, tmp_path
):
    with ChatServer(lambda _: f"<think>{UNLIKE}</think>Here it is:\n```html\n{COPY}\n```") as server:
        page = outcome(ref_for(server), worker)
    (request,) = map(json.dumps, server.requests)
    assert "<main>" in everything_in(page, worker)
    assert "data:image/png;base64," in request and "old lighthouse" in request and "ada@" not in request
    monkeypatch.setattr(embedding, "similarity", None)
    monkeypatch.setattr(embedding, "require_embeddings", None)
    with closing(WorkerContext(Cache(tmp_path / "cold"), environment="another")) as cold:
        assert outcome(ref_for(server), cold) == page
        assert outcome(ref_for(server, threshold=1), cold).reason == "rewrite"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (UNLIKE, "under the threshold of 0.7"),
        (document(""), "blank"),
        ("I cannot do that.", "no whole HTML document"),
        (completion(COPY[:60], "length"), "raise corpus.rewrite.max_tokens"),
        (failure(400, "This exceeds the maximum context length"), "lower max_markup"),
    ],
)
def test_a_poor_reply_costs_one_page_and_is_pinned(ref_for, worker, by_pixels, answer, said):
    with ChatServer(lambda _: answer) as server:
        skips = [outcome(ref_for(server), worker) for _ in range(2)]
    assert [(skip.reason, said in skip.detail) for skip in skips] == [("rewrite", True)] * 2
    assert len(server.requests) == 1


def test_a_failing_server_stops_the_build_and_is_asked_again(ref_for, worker, by_pixels):
    answers = iter([failure(503, "busy"), COPY])
    with ChatServer(lambda _: next(answers)) as server:
        with pytest.raises(ChatError, match="busy"):
            outcome(ref_for(server), worker)
        assert outcome(ref_for(server), worker).source == "a.html"


@pytest.mark.models
def test_a_real_image_model_tells_a_copy_from_another_page(ref_for, worker):
    with ChatServer(lambda request: COPY if request["model"] == "good" else UNLIKE) as server:
        good, bad = (
            outcome(ref_for(server, model=model, embedding="facebook/dinov2-small"), worker)
            for model in ("good", "bad")
        )
    assert "<main>" in everything_in(good, worker)
    assert "under the threshold" in bad.detail
