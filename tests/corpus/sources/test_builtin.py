import pickle

from local_pages import outcome
from uidiff.corpus.listing import list_pages
from uidiff.spec.corpus import Corpus


def pages(seed=0, **settings):
    return list_pages(Corpus(**settings), seed).endless


def test_built_in_pages_are_born_frozen_and_need_no_browser(worker, monkeypatch):
    monkeypatch.setattr(worker, "renderer", None)
    refs = [pages(keep='page.language != "xx"', block={"words": ["zzyzx"]})(n) for n in (0, 17)]
    first, second = (outcome(pickle.loads(pickle.dumps(ref)), worker) for ref in refs)
    assert (second.source, second.licence, second.frozen.vector_only) == ("builtin:0/17", "MIT", True)
    assert first.frozen.assets == second.frozen.assets
    assert f"../{first.frozen.assets[0]}".encode() in worker.blobs.get(first.frozen.html)
    assert first.fingerprints["structure"] != second.fingerprints["structure"]
    assert outcome(refs[0], worker) == first


def test_a_deleted_stylesheet_is_made_again(worker):
    stylesheet = outcome(pages()(0), worker).frozen.assets[0]
    (worker.blobs.root / stylesheet).unlink()
    outcome(pages()(1), worker)
    assert worker.blobs.holds(stylesheet)


def test_the_content_key_follows_all_that_decides_the_page():
    variants = [
        pages()(0),
        pages()(1),
        pages(seed=1)(0),
        pages(keep="page.words > 1")(0),
        pages(dedupe=["visual"])(0),
        pages(block={"words": ["a"]})(0),
        pages(sources=[{"synthetic": {"domains": ["travel"]}}])(0),
    ]
    assert len({ref.content_key for ref in variants}) == len(variants)
    assert pages()(0).content_key == variants[0].content_key


def test_sources_take_turns_without_repeating_each_other(worker):
    both = pages(sources=[{"synthetic": {"domains": ["travel"]}}] * 2)
    made = [outcome(both(n), worker) for n in range(4)]
    assert [page.source for page in made] == ["builtin:0/0", "builtin:1/0", "builtin:0/1", "builtin:1/1"]
    assert {page.domain for page in made} == {"travel"}
    assert len({page.frozen.html for page in made}) == 4
    assert made[0].site_id != made[1].site_id


def test_keep_and_looks_apply_to_built_in_pages(worker):
    assert outcome(pages(keep="page.height < 100")(0), worker).reason == "keep"
    assert set(outcome(pages(keep="page.height > 100", dedupe=["visual"])(0), worker).fingerprints) == {"visual"}
