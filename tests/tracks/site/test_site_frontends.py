from pathlib import Path
from random import Random

import pytest
from lxml import etree

from uidiff.core.files import Folder
from uidiff.corpus.synth.site import design_site
from uidiff.evaluate.measured.snapshot import Snapshot, Word
from uidiff.pixels.difference import Box
from uidiff.tracks.site.generate.draft import with_opaque_names, with_resources
from uidiff.tracks.site.generate.faults import frontend_faults
from uidiff.tracks.site.generate.frontend.draft import frontend_draft
from uidiff.tracks.site.generate.gates import unshown_texts
from uidiff.tracks.site.generate.linked import resolve_link
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.spec import workflow_diagnostics
from uidiff.tracks.site.steps import case, fill, visible
from uidiff.tracks.site.workflows import Workflow

FIXTURES = Path(__file__).parents[2] / "fixtures" / "site"


@pytest.fixture(scope="module")
def draft(worker):
    return frontend_draft(worker, design_site(0, 1, ("crm",), (("en", 1),)), "1280x800", Random(1))


def statuses(worker, files, workflows, *, needs=True):
    """Of the functional nodes."""

    def kept(workflow):
        changes = {} if needs else {"needs": ()}
        nodes = {name: node.model_copy(update=changes) for name, node in workflow.nodes.items() if not node.prototype}
        return workflow.model_copy(update={"nodes": nodes})

    results = run_workflows(worker, files, {name: kept(workflow) for name, workflow in workflows.items()})
    return {f"{each.workflow}/{each.name}": each.status for each in results}


def test_a_draft_has_valid_workflows_and_images(draft):
    assert not list(workflow_diagnostics((), draft.workflows))
    drawings = [content for name, content in draft.resources.items() if name.endswith(".svg")]
    assert len(drawings) > 10
    assert {etree.fromstring(content).tag for content in drawings} == {"{http://www.w3.org/2000/svg}svg"}


@pytest.mark.long
def test_a_differently_coded_solution_passes_every_case(worker, draft):
    found = statuses(worker, Folder(FIXTURES / "leadhollow_again"), draft.workflows)
    assert list(found.values()) == ["Pass"] * 13, found


@pytest.mark.long
def test_with_dead_controls_only_plain_links_pass(worker, draft):
    files = with_resources({**draft.solution, "site.js": b""}, draft.resources)
    found = statuses(worker, files, draft.workflows, needs=False)
    assert [name for name, status in found.items() if status != "Fail"] == ["listing/open", "form/open"]


def test_a_form_that_ignores_its_rules_fails_that_case_alone(worker, draft):
    fault = [*frontend_faults(draft)][-1]
    found = statuses(worker, with_resources(fault.solution, draft.resources), {"form": draft.workflows["form"]})
    assert found == {"form/open": "Pass", "form/required": "Pass", "form/rules": "Fail"}


def test_opaque_names_say_nothing_and_are_followed(draft):
    opaque = with_opaque_names(draft, Random(0))
    assert sorted(opaque.resources.values()) == sorted(draft.resources.values())
    assert set(opaque.resources) & set(draft.resources) == {"fonts.txt"}
    used = etree.HTML(opaque.solution["cards.html"]).xpath("//img/@src")
    assert used
    assert {path.removeprefix("resources/") for path in used} <= set(opaque.resources)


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
