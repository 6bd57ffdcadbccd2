"""Seeds faults in a `site` build's reference solutions, and counts how many the covering node catches."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean

import uidiff
from uidiff.api.registry import spec_of
from uidiff.core.paths import cache_home
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.measured.components import grade_components
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.store.blobs import Blobs
from uidiff.store.cache import Cache
from uidiff.store.records import GIVEN, SOLUTION, Record, records, stored_folder
from uidiff.tracks.site.generate.draft import Draft, with_resources
from uidiff.tracks.site.generate.faults import Fault, website_faults
from uidiff.tracks.site.generate.gates import Solution
from uidiff.tracks.site.runner import run_workflows
from uidiff.tracks.site.spec import Scoring, SiteSpec
from uidiff.tracks.site.tables import MEASURES, RESOURCES
from uidiff.tracks.site.workflows import Workflow, workflows_of

GOAL = 0.95
FAILING_GRADE = 0.75
"""A visual node has no pass threshold. It counts as failed when its components lose a whole grade on average."""


def draft_of(blobs: Blobs, record: Record) -> Draft:
    item, given = record.item, stored_folder(blobs, record, GIVEN)
    resources = {path.removeprefix(RESOURCES): data for path, data in given.items() if path.startswith(RESOURCES)}
    solution = stored_folder(blobs, record, SOLUTION)
    return Draft(
        item["level"], "", "", item["family"], "", "", resources, solution, workflows_of(record), item["static"]
    )


def faults_of(draft: Draft) -> Iterator[Fault]:
    if draft.level == "website":
        yield from website_faults(draft)
    elif draft.level == "webpage":
        desktop = re.compile(rb"@media \(min-width: ?\d+px\)")
        files = {path: desktop.sub(b"@media all", content) for path, content in draft.solution.items()}
        yield Fault("no mobile layout", files, "mobile", "page")


def leading_to(draft: Draft, fault: Fault) -> Mapping[str, Workflow]:
    """The nodes up to the covering one, with no other screenshot.

    A static site keeps no state, so one workflow is enough. There the node also loses its needs, and so must fail by
    itself.
    """
    kept = {}
    for flow, workflow in draft.workflows.items():
        nodes = {}
        for name, node in workflow.nodes.items():
            is_covering = (flow, name) == (fault.workflow, fault.node)
            changes: dict[str, object] = {"needs": ()} if draft.is_static else {}
            if node.prototype and not is_covering:
                changes |= {"prototype": None, "steps": node.steps or ()}
            nodes[name] = node.model_copy(update=changes)
            if is_covering:
                break
        if flow == fault.workflow or not draft.is_static:
            kept[flow] = workflow.model_copy(update={"nodes": nodes})
        if flow == fault.workflow:
            break
    return kept


def verdict(worker: WorkerContext, blobs: Blobs, record: Record, draft: Draft, fault: Fault, limits: Scoring) -> str:
    with Solution(with_resources(fault.solution, draft.resources), draft.is_static).served(limits) as site:
        result = run_workflows(worker, site, leading_to(draft, fault))[-1]
    if not (name := draft.workflows[fault.workflow].nodes[fault.node].prototype) or result.snapshot is None:
        return {"Pass": "missed", "Fail": "failed", "Blocked": "blocked"}[result.status]
    measures = stored_folder(blobs, record, MEASURES)[f"{name}.json"].decode()
    golden = Snapshot.from_json(measures, stored_folder(blobs, record, GIVEN)[f"prototypes/{name}.png"])
    grade = fmean(each.score for each in grade_components(golden, result.snapshot))
    return "failed" if grade <= FAILING_GRADE else "missed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", help="a build of built-in pages and applications")
    for level, tasks in (("webpage", 20), ("website", 4)):
        parser.add_argument(f"--{level}", type=int, default=tasks, help="how many such tasks to take, in order of id")
    options = parser.parse_args()
    build = uidiff.open(options.build)
    spec, blobs = spec_of(build), build.blobs
    assert isinstance(spec, SiteSpec)
    worker, taken, outcomes = WorkerContext(Cache(cache_home()), ""), Counter[str](), Counter[tuple[str, str, str]]()
    try:
        for record in records(build):
            level = record.item["level"]
            if taken[level] == getattr(options, level, 0) or record.item["family"] in ("own", "links"):
                continue
            taken[level] += 1
            draft = draft_of(blobs, record)
            for fault in faults_of(draft):
                outcome = verdict(worker, blobs, record, draft, fault, spec.scoring)
                outcomes[level, fault.name, outcome] += 1
                print(record.item["id"], fault.name, f"{fault.workflow}/{fault.node}", outcome, file=sys.stderr)
    finally:
        worker.close()
    print("| Level | Tasks | Fault | Seeded | Failed | Blocked | Missed |\n| --- | --- | --- | --- | --- | --- | --- |")
    for level, name in sorted({key[:2] for key in outcomes}):
        counts = [outcomes[level, name, outcome] for outcome in ("failed", "blocked", "missed")]
        print("|", " | ".join(map(str, [level, taken[level], name, sum(counts), *counts])), "|")
    caught = sum(count for key, count in outcomes.items() if key[2] != "missed")
    print(f"\nCaught {caught} of {outcomes.total()}.")
    return int(not outcomes or caught < GOAL * outcomes.total())


if __name__ == "__main__":
    sys.exit(main())
