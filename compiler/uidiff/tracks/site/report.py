"""The `site` track's report sections and item view."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from uidiff.publish.report.sections import ReportContext, Section, breakdown
from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build

_ABOUT = {
    "level": "A single page, a front end of several pages, and a site with a server. Overall is their mean.",
    "visual_by_level": "Every prototype of a level counts alike. One that was never reached counts 0.",
    "similarity_by_level": "The same prototypes, measured with no rounding to quarters.",
    "functional_by_level": "Every scored case of a level counts alike. A blocked one counts 0.",
    "deployed_by_level": "It is no part of Overall, but a site that does not start earns nothing there.",
    "device": "The same pages, in windows of different sizes.",
    "category": "The mean of the levels within each category. Categories differ in which tasks they have.",
    "function": "Test cases by what they test. A failure early in a workflow also blocks the cases that need it.",
}

# Prototypes are numbered, since a role becomes part of a file's name.
_PROTOTYPES = """SELECT n.item_id, workflow_index, position, blob,
        'prototype-' || row_number() OVER (PARTITION BY n.item_id ORDER BY workflow_index, position) AS role
    FROM nodes n JOIN files f ON f.item_id = n.item_id AND folder = 'given'
        AND regexp_replace(path, '[.][^.]*$', '') = 'prototypes/' || prototype"""
_CHOSEN = "item_id IN (SELECT unnest(?))"


def sections(subject: ReportContext) -> Iterator[Section]:
    for grouping in subject.scores[0].benchmark.scheme.groupings:
        style = "points" if grouping.name in _ABOUT else "heat map"
        yield breakdown(subject.scores, grouping, _ABOUT.get(grouping.name, ""), style=style)


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    yield from build.stream(f"SELECT item_id, role, blob FROM ({_PROTOTYPES})")[1]


def _details(build: Build, ids: Sequence[str]) -> Mapping[str, Any]:
    details: dict[str, dict[str, Any]] = defaultdict(lambda: {"nodes": []})
    nodes = build.sql(
        f"""SELECT item_id, workflow, name, viewport, objective, function, needs, actions, validations, prototype,
            scored, role
        FROM nodes LEFT JOIN ({_PROTOTYPES}) USING (item_id, workflow_index, position)
        WHERE {_CHOSEN} ORDER BY item_id, workflow_index, position""",
        [list(ids)],
    )
    for item, *values in nodes.fetchall():
        details[item]["nodes"].append(dict(zip(nodes.columns[1:], values, strict=True)))
    return details


VIEW = ItemView(
    script=Path(__file__).with_name("view.js"),
    style=Path(__file__).with_name("view.css"),
    images=_images,
    facets=("level", "category", "subcategory", "family", "split"),
    hidden=("static", "network"),
    details=_details,
)
