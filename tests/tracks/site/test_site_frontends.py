import re
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from lxml import etree

import uidiff
from uidiff.behaviour.checks import feature_diagnostics
from uidiff.behaviour.library import select
from uidiff.behaviour.spec import Difficulty
from uidiff.corpus.synth.site import design_site
from uidiff.engine.contracts import Job
from uidiff.evaluate.measured.snapshot import Snapshot, Word
from uidiff.pixels.difference import Box
from uidiff.spec.diagnostics import SpecError
from uidiff.tracks.site.generate.draft import with_opaque_names, with_resources
from uidiff.tracks.site.generate.frontend import built_in_features, constants_of, frontend_draft
from uidiff.tracks.site.generate.gates import unshown_texts
from uidiff.tracks.site.generate.generator import SiteGenerator
from uidiff.tracks.site.generate.linked import resolve_link
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.spec import workflow_diagnostics
from uidiff.tracks.site.steps import case, fill, visible
from uidiff.tracks.site.workflows import Workflow

MANUAL = (Path(__file__).parents[3] / "docs" / "applications.md").read_text()
VOTES = MANUAL.split("```yaml\n")[1].split("```")[0]
SITE = design_site(0, 1, ("ecommerce",), (("en", 1),))


def checked(tmp_path, text):
    (tmp_path / "votes.yaml").write_text(text)
    return uidiff.check(tmp_path / "votes.yaml").spec


@pytest.fixture(scope="module")
def draft(tmp_path_factory):
    """The manual's example."""
    spec = checked(tmp_path_factory.mktemp("votes"), VOTES)
    return frontend_draft(SITE, spec.frontend, spec.features, Random(1))


def test_a_feature_of_the_spec_is_in_the_brief_and_the_cases(draft):
    assert not list(workflow_diagnostics((), draft.workflows))
    assert re.search("“Vote” is refused after [23] votes in all, with “No votes are left.”", draft.brief)
    assert {node.function for node in draft.workflows["walks"].nodes.values()} == {
        "cards",
        "search",
        "filter",
        "voting",
    }
    drawings = [content for name, content in draft.resources.items() if name.endswith(".svg")]
    assert {etree.fromstring(content).tag for content in drawings} == {"{http://www.w3.org/2000/svg}svg"}


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("[offerings]", "[offering]", "unknown-name"),
        ("[cards, voting]", "[cards, shop]", "bad-value"),
        ("at: facts", "at: fact", "unknown-name"),
        ("len(votes) >=", "len(vots) >=", "unknown-name"),
        ("len(votes) >=", "votes.count() >=", "bad-expression"),
        ("name == p.name", "name == p.title", "bad-expression"),
        ("numbers: {most", "numbers: {least: [1], most", "no-brief"),
        ("state: {votes", "state: {records: '[]', votes", "repeated"),
    ],
)
def test_a_mistake_in_a_feature_is_reported_on_its_line(tmp_path, old, new, code):
    with pytest.raises(SpecError) as raised:
        checked(tmp_path, VOTES.replace(old, new))
    line = VOTES[: VOTES.index(old)].count("\n") + 1
    assert [(problem.code, problem.position.line) for problem in raised.value.problems] == [(code, line)]


def test_the_cache_key_follows_a_feature(tmp_path):
    job = Job(SimpleNamespace(source="x"), 0, "frontend")
    specs = (checked(tmp_path, text) for text in (VOTES, VOTES.replace(">= most", "> most")))
    assert len({SiteGenerator(spec).definition(job) for spec in specs}) == 2


def test_opaque_names_say_nothing_and_are_followed(draft):
    opaque = with_opaque_names(draft, Random(0))
    assert sorted(opaque.resources.values()) == sorted(draft.resources.values())
    assert set(opaque.resources) & set(draft.resources) == {"fonts.txt"}
    used = re.findall(r'"resources/([^"]+)"', opaque.solution["site.js"].decode())
    assert {*used} == set(opaque.resources) - {"fonts.txt"}


@pytest.mark.long
@pytest.mark.parametrize(
    "wanted", [["store"], ["club"], ["project"], ["ledger"], ["catalogue", "teaser", "information", "form"]]
)
def test_the_built_in_features_pass_the_checks_of_a_users_own(wanted):
    library, everything = built_in_features(), Difficulty(features=100, coupling=1)
    names = {name for seed in range(20) for name in select(library, wanted, everything, Random(seed))}
    own = {name: library[name] for name in names}
    assert list(feature_diagnostics(own, library, constants_of(SITE, Random(0)), wanted)) == []


@pytest.mark.long
@pytest.mark.parametrize("family", ["store", "club", "project", "ledger"])
def test_a_hard_solution_passes_its_walks_and_a_dead_one_none(worker, family):
    hard = uidiff.check("site-hard", overrides=["frontend.difficulty.walks=3", "frontend.least_caught=0"]).spec.frontend
    draft = frontend_draft(SITE, hard.model_copy(update={"wanted": (family,), "examples": 2}), {}, Random(0))
    assert draft.columns["site_id"] == f"application:{family}"
    files, walks = with_resources(draft.solution, draft.resources), {"walks": draft.workflows["walks"]}
    assert {each.status for each in run_workflows(worker, files, walks)} == {"Pass"}
    dead = files["site.js"].replace(b"entered = {}) {", b"entered = {}) { return;")
    assert {each.status for each in run_workflows(worker, files | {"site.js": dead}, walks)} == {"Fail"}


def test_a_text_is_shown_by_the_brief_by_neighbouring_words_or_by_typing():
    places = {"opening": (0, 0), "hours": (60, 0), "today": (0, 20), "closed": (900, 0)}
    words = [Word(text, Box(x, y, 50, 12), 1, (0, 0, 0), (9, 9, 9), False) for text, (x, y) in places.items()]
    texts = ["Opening hours, today", "hours closed", "Total: $57", "57", "Ada", "Subtotal"]
    node = case("other", "", visible("Bea"), fill("total", "Ada"), fill("total", "Bea"), *map(visible, texts))
    missing = unshown_texts({"w": Workflow(nodes={"n": node})}, 'Like "Total: $1,250".', [Snapshot(b"", words, [])])
    assert missing == ["Bea", "hours closed", "57", "Subtotal"]


@pytest.mark.parametrize(
    ("href", "expected"),
    [
        ("../index.html?x#y", "site/index.html"),
        ("/", "site/index.html"),
        ("/blog/", "site/blog/index.html"),
        ("first%20post", "site/blog/first post.html"),
        ("https://example.org/index.html", None),
        ("#top", None),
        ("http://[", None),
    ],
)
def test_links_resolve_as_on_a_server(href, expected):
    sources = {"site/index.html", "site/blog/index.html", "site/blog/first post.html"}
    assert resolve_link(href, "site/blog/index.html", "site/index.html", sources) == expected
