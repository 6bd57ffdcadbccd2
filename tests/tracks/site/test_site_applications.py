"""Descriptions of applications, and the tasks that are drafted from them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import uidiff
from uidiff.core.files import Folder
from uidiff.core.hashing import rng_for
from uidiff.corpus.synth.scope import SvgSampler, render_motif
from uidiff.evaluate.measured.components import grade_components
from uidiff.spec.diagnostics import SpecError
from uidiff.tracks.site.apps.checks import motifs
from uidiff.tracks.site.generate.draft import with_resources
from uidiff.tracks.site.generate.faults import website_faults
from uidiff.tracks.site.generate.gates import Solution, count_cases, unshown_texts
from uidiff.tracks.site.generate.generator import ApplicationRef
from uidiff.tracks.site.generate.website import application_draft
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.spec import Scoring

HERE = Path(__file__).parent
EXAMPLE = (HERE.parents[2] / "docs/applications.md").read_text().split("```yaml\n")[-1].split("```")[0]


@cache
def shipped():
    return uidiff.check("vision2web").spec.applications


def drafted(name, number=0, applications=None):
    application = (applications or shipped())[name]
    design = ApplicationRef(name, application.subcategory, 0, number)
    return application_draft(name, application, design.site, rng_for(0, "task", design.source))


def served(task, files=None):
    return Solution(with_resources(files or task.solution, task.resources), False).served(Scoring())


def results(worker, task, files=None, only=None):
    workflows = {name: task.workflows[name] for name in only or task.workflows}
    with served(task, files) as site:
        return {(each.workflow, each.name): each for each in run_workflows(worker, site, workflows)}


def unpassed(found):
    return {key: each.reason for key, each in found.items() if each.status != "Pass"}


def cut_down(task, fault):
    """To the node that covers the fault, and those that it needs."""
    workflow, needed = task.workflows[fault.workflow], {fault.node}
    for name, node in reversed(workflow.nodes.items()):
        needed |= set(node.needs) if name in needed else set()
    nodes = {name: node for name, node in workflow.nodes.items() if name in needed}
    return replace(task, workflows={fault.workflow: workflow.model_copy(update={"nodes": nodes})})


def is_caught(worker, task, fault):
    task, key = cut_down(task, fault), (fault.workflow, fault.node)
    sound = results(worker, task)[key]
    broken = results(worker, task, fault.solution)[key]
    if broken.snapshot is None:
        return (sound.status, broken.status) == ("Pass", "Fail")
    return any(graded.score < 1 for graded in grade_components(sound.snapshot, broken.snapshot))


def described(tmp_path, old="", new=""):
    assert old in EXAMPLE
    (path := tmp_path / "spec.yaml").write_text(EXAMPLE.replace(old, new, 1))
    return uidiff.check(path).spec.applications


def test_every_shipped_task_is_large_enough_and_states_what_its_steps_name():
    for name in shipped():
        task = drafted(name)
        nodes = [node for workflow in task.workflows.values() for node in workflow.nodes.values()]
        assert count_cases(task.workflows) >= 18, name
        assert sum(node.prototype is not None for node in nodes) >= 7, name
        assert unshown_texts(task.workflows, task.brief, []) == [], name
        assert {step.value for node in nodes for step in node.steps if step.do == "open"} == {"/"}
        assert all(f"resources/{file}" in task.brief for file in task.resources), name
        assert len(website_faults(task)) >= 11, name


def test_families_differ_in_their_flows():
    assert len({tuple(application.flows.given()) for application in shipped().values()}) >= 6


def test_a_draft_is_reproducible_and_another_design_looks_different():
    first = drafted("team_board")
    assert drafted("team_board") == first
    assert drafted("team_board", 1).solution["static/style.css"] != first.solution["static/style.css"]


def test_every_illustration_is_a_whole_svg():
    assert len(motifs()) > 40
    for motif in motifs():
        assert ElementTree.fromstring(render_motif(motif, SvgSampler(Random(0), "p", "xMid"))).tag == "svg", motif


@pytest.mark.parametrize(
    ("old", "new", "code", "remedy"),
    [
        ("capacity: Benches", "capacity: Benchs", "unknown-field", 'did you mean "Benches"?'),
        ("values: [Wood, 6]", "values: [Wod, 6]", "bad-value", 'did you mean "Wood"?'),
        ("values: [Wood, 6]", "values: [Wood, six]", "bad-value", "whole number"),
        ("values: [Wood, 6]", "values: [Wood]", "wrong-count", "Craft, Benches"),
        ("to: Listed", "to: Listd", "unknown-state", 'did you mean "Listed"?'),
        ("picture: chair", "picture: chairs", "unknown-picture", 'did you mean "chair"?'),
        ("renamed: Whittling for beginners", "renamed: Carve a spoon", "ambiguous-words", "other words"),
        ("renamed: Whittling for beginners", "renamed: Spoon", "ambiguous-words", "reword"),
        (
            "List it: {at: Proposed, to: Listed}",
            "List it: {at: Proposed, to: Listed, by: assignee}",
            "untested-move",
            "assignee",
        ),
        ("booking: {", "booking: {of: clases, ", "unknown-entity", 'did you mean "classes"?'),
    ],
)
def test_an_error_is_reported_on_its_line(tmp_path, old, new, code, remedy):
    with pytest.raises(SpecError) as caught:
        described(tmp_path, old, new)
    [problem] = caught.value.problems
    assert (problem.code, problem.position.line) == (code, EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1)
    assert remedy in problem.remedy


@pytest.mark.long
def test_a_fault_in_the_documented_application_is_caught(worker, tmp_path):
    task = drafted("craft_school", applications=described(tmp_path))
    assert is_caught(worker, task, next(fault for fault in website_faults(task) if fault.name == "no capacity"))


@pytest.mark.long
def test_a_second_solution_passes_the_functional_nodes(worker):
    task = drafted("farm_market")
    found = results(worker, task, Folder(HERE / "second_market"), ["accounts", "records", "basket", "comments"])
    assert unpassed(found) == {}
    assert len(found) >= count_cases(task.workflows)


@pytest.mark.long
def test_the_documented_application_passes_its_workflows(worker, tmp_path):
    assert unpassed(results(worker, drafted("craft_school", applications=described(tmp_path)))) == {}


@pytest.mark.long
def test_every_shipped_application_passes_its_workflows(worker):
    assert {name: found for name in shipped() if (found := unpassed(results(worker, drafted(name))))} == {}


@pytest.mark.long
@pytest.mark.parametrize("name", ["farm_market", "city_magazine", "street_repairs"])
def test_every_fault_is_caught(worker, name):
    task = drafted(name)
    assert [fault.name for fault in website_faults(task) if not is_caught(worker, task, fault)] == []
