import pytest

from uidiff.spec.diagnostics import SpecError
from uidiff.spec.load import load_spec
from uidiff.tracks.spot.spec import SpotSpec


def load(tmp_path, corpus):
    path = tmp_path / "mine.yaml"
    path.write_text(f"uidiff: 1\nextends: diffspot\nname: mine\ncorpus:\n  {corpus}\n")
    return load_spec(path, {"spot": SpotSpec}).spec.corpus


def test_paths_start_from_the_spec_and_a_sitemaps_url_is_left_alone(tmp_path):
    sources = "sources: [{folder: a}, {parquet: b}, {urls: c}, {sitemap: d}, {sitemap: 'https://e.test/s.xml'}]"
    found = [getattr(source, source.kind) for source in load(tmp_path, sources).sources]
    assert found == [*(str(tmp_path / name) for name in "abcd"), "https://e.test/s.xml"]


@pytest.mark.parametrize(
    ("corpus", "said"),
    [
        ("keep: page.wrods > 3", 'did you mean "page.words"'),
        ("keep: page.language > 3", "cannot be compared"),
        ("sources: [{domain: news}]", "give it one of synthetic, folder"),
        ("sources: [{folder: a, urls: b}]", "both folder and urls"),
        ("sources: [{folder: a, column: b}]", "which is for parquet"),
        ("sources: [{folder: 'https://e.test/a.zip'}]", "download it"),
        ("sources: [{sitemap: 'ftp://e.test/s.xml'}]", "starts with https://"),
        ("sources: [{synthetic: {}, domain: news}]", "synthetic: {domains"),
        ("sources: [{synthetic: {languages: {en: 0}}}]", "share above 0"),
        ("sources: []", "at least 1"),
        ("block: {hosts: ['https://e.test/']}", "no scheme or path"),
        ("block: {words: [' ']}", "it is empty"),
        ("contacts: remove", "replace"),
        ("rewrite: {model: m, base_url: 'localhost:8000'}", "http://localhost:8000/v1"),
        ("rewrite: {model: m, threshold: 70}", "at most 1"),
    ],
)
def test_a_mistake_is_reported_at_its_line_with_a_remedy(tmp_path, corpus, said):
    with pytest.raises(SpecError) as caught:
        load(tmp_path, corpus)
    (problem,) = caught.value.problems
    assert problem.position.line == 5
    assert said in str(problem)


@pytest.mark.parametrize("setting", ["key_variable: sk-secret", "base_url: 'https://me:sk-secret@e.test/v1'"])
def test_a_key_in_the_spec_is_refused_and_not_repeated(tmp_path, setting):
    with pytest.raises(SpecError) as caught:
        load(tmp_path, f"rewrite: {{model: m, {setting}}}")
    assert "sk-secret" not in str(caught.value)
