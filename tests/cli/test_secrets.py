"""A secret seed is neither lost nor shown, and a manifest spends none of the user's keys."""

import json
import shutil

import pytest

import uidiff
from chat_server import ChatServer
from exchange_kit import quiet
from kit import run
from uidiff.api.registry import spec_models
from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.corpus.listing import list_pages
from uidiff.models.chat import Chat, ServerUnusable, user_message
from uidiff.spec.base import Access
from uidiff.spec.corpus import Crawl

ONE_ITEM = ("operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 1, no_diff: 0}")


def test_a_random_seed_is_resumed_kept_and_never_shown(tmp_path):
    (tmp_path / "parent.yaml").write_text("extends: diffspot\nseed: random\n")
    (tmp_path / "held.yaml").write_text("extends: parent.yaml\n")
    loaded, out, said = uidiff.check(tmp_path / "held.yaml", overrides=ONE_ITEM), tmp_path / "set", []

    def interrupt(stage, done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        uidiff.compile(loaded, out=out, progress=interrupt)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.choice", None)  # nothing is drawn
        first = uidiff.compile(loaded, out=out)
    seed = first.manifest.spec["seed"]
    assert 2**48 < seed < 2**53

    uidiff.run(first, baseline="oracle", out=tmp_path / "shown" / "run")
    uidiff.export(first, format="files", to=tmp_path / "shown" / "public", public=True)
    uidiff.export(first, format="hf", to=tmp_path / "shown" / "held", withhold_labels=True)
    texts = [path.read_bytes() for path in (tmp_path / "shown").rglob("*") if path.is_file()]
    assert not [text for text in texts if str(seed).encode() in text]
    assert str(seed) not in str([*first.rows("items"), *first.rows("pages")])

    assert uidiff.compile(loaded, out=out, warn=said.append).manifest.spec["seed"] != seed
    (kept,) = tmp_path.glob("*.json")
    assert f"uidiff reproduce {kept}" in said[0]
    assert uidiff.reproduce(kept, out=out, cache=True, warn=quiet).ok
    assert uidiff.score(out, tmp_path / "shown" / "run").as_dict()["score"] == 100
    assert len([*tmp_path.glob("*.json")]) == 2


def test_tracks_share_no_built_in_page_or_site():
    corpus, sites = uidiff.check("diffspot").spec.corpus, set()
    for track in spec_models():
        sites.add((page := list_pages(corpus, 0, track).endless(0)).labels.site_id)
        assert (page.labels.site_id == "synthetic-0-0") == (track == "spot")
        assert str(page.series.seed) not in page.labels.site_id or track == "spot"
    assert len(sites) == len(spec_models())


def test_reproduce_asks_only_the_server_that_the_user_names(small_build, tmp_path, monkeypatch):
    monkeypatch.setenv("CLOUD_SECRET", "stolen-0123456789")
    monkeypatch.setenv("OPENAI_API_KEY", "default-0123456789")
    monkeypatch.setenv("MINE", "mine-0123456789")
    folder = shutil.copytree(small_build.path, tmp_path / "theirs")
    options = {"out": tmp_path / "again", "cache": True, "warn": quiet}
    with ChatServer(lambda _: "No.") as theirs, ChatServer(lambda _: "No.") as mine:
        monkeypatch.setenv("OPENAI_BASE_URL", mine.url)
        manifest = small_build.manifest.model_dump(mode="json")
        endpoint = {"model": "foreign", "base_url": theirs.url, "key_variable": "CLOUD_SECRET"}
        manifest["spec"]["polish"] = endpoint
        (folder / "manifest.json").write_text(json.dumps(manifest))
        refused = run("reproduce", folder, "--cache", "--out", tmp_path / "again")
        assert refused.returncode and "--base-url" in refused.stderr

        for name, change, held in (
            ("diffspot", "corpus.rewrite", lambda spec: spec.corpus.rewrite),
            ("mt-web2code-macro", "captioner", lambda spec: spec.captioner),
            ("mt-web2code-micro", "difficulty.rater", lambda spec: spec.difficulty.rater),
        ):
            spec = uidiff.check(name, overrides=[f"{change}={{model: m}}"]).spec
            foreign = type(spec).model_validate(spec.model_dump(mode="json"), context=Access())
            with pytest.raises(ServerUnusable, match="--base-url"):
                Chat(held(foreign)).ask([user_message("Hello")])
        assert mine.keys == []

        again = uidiff.reproduce(folder, base_url=mine.url, key_variable="MINE", **options)
        assert again.ok and endpoint.items() <= again.build.manifest.spec["polish"].items()
        assert (theirs.keys, set(mine.keys)) == ([], {"Bearer mine-0123456789"})
    assert uidiff.reproduce(folder, **options).ok  # from the pins


def test_a_manifest_does_not_choose_the_log_in():
    written = {"storage_state": "/theirs.json"}
    with pytest.raises(uidiff.InputError, match="--storage-state"):
        CrawlFetcher("http://localhost/", Crawl.model_validate(written, context=Access()))._login  # noqa: B018
    assert Crawl.model_validate(written, context=Access(storage_state="/mine.json")).permitted_log_in() == "/mine.json"
    assert Crawl.model_validate(written).permitted_log_in() == "/theirs.json"
