"""Turns one frozen page into a `webpage` task, and measures how responsive it is."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, WorkerContext
from uidiff.corpus.synth.catalogue import materials
from uidiff.tracks.site.generate.draft import Draft, ResourceFiles, fonts_file, unpack
from uidiff.tracks.site.generate.gates import check_gates
from uidiff.tracks.site.spec import LAYOUT, Webpage
from uidiff.tracks.site.tables import FONTS, RESOURCES, SERVE_FOLDER, START
from uidiff.tracks.site.workflows import Node, Workflow

SCRIPT = Path(__file__).with_suffix(".js")
_Run = Mapping[str, Any] | None
_SLACK = 4
"""Pixels by which a text may shift and still be in the same place."""

DEADLINE = 180


def layout_facts(visit: Visit, windows: Iterable[Viewport]) -> dict[str, float]:
    """The values of `spec.LAYOUT` for the page that is open."""
    layouts = []
    for window in sorted(windows, reverse=True):
        visit.resize(window)
        visit.rest()
        visit.install(SCRIPT)
        layouts.append(visit.call("layout"))
    wide, narrow = layouts[0]["runs"], layouts[-1]["runs"]
    return {
        "page.overflow": max(0, *(layout["overflow"] for layout in layouts)),
        "page.clipped": _share(narrow, [bool(run and run["cut"]) for run in narrow]),
        "page.cramped": _share(narrow, [bool(run and run["cramped"]) for run in narrow]),
        "page.reflow": _share(wide, _changes(wide, narrow)),
        "page.height": max(layout["height"] for layout in layouts),
        "page.words": min(_words(layout["runs"]) for layout in layouts),
    }


def _changes(wide: Sequence[_Run], narrow: Sequence[_Run]) -> list[bool]:
    """Places count from the leftmost text, since a page of fixed width moves as a whole when it is centred."""
    margins = [min((run["left"] for run in runs if run), default=0) for runs in (wide, narrow)]
    return [
        not (before and after)
        or before["lines"] != after["lines"]
        or abs(before["top"] - after["top"]) > _SLACK
        or abs(before["left"] - margins[0] - after["left"] + margins[1]) > _SLACK
        for before, after in zip(wide, narrow, strict=True)
    ]


def _words(runs: Iterable[_Run]) -> int:
    return sum(run["words"] for run in runs if run)


def _share(runs: Sequence[_Run], chosen: Sequence[bool]) -> float:
    return round(_words(run for run, is_chosen in zip(runs, chosen, strict=True) if is_chosen) / (_words(runs) or 1), 3)


def webpage_draft(worker: WorkerContext, page: Page, settings: Webpage, *, is_built_in: bool) -> Draft:
    """Raises Rejected if the page fails a gate."""
    site = unpack(worker.blobs, {"index.html": worker.blobs.get(page.frozen.html)}, page.frozen.assets)
    windows = [Viewport.parse(size) for size in settings.devices.values()]
    with worker.live.visit(site.files, max(windows), seconds=DEADLINE) as visit:
        visit.open()
        check_gates(settings.gates, LAYOUT, layout_facts(visit, windows))
        paths = extract_svgs(visit, site.resources)
        site.resources[FONTS] = fonts_file(visit.call("typefaces"), site.fonts)
        if is_built_in:  # another page's stylesheet may size or colour an `svg` by its tag
            site.solution["index.html"] = visit.call("withFiles", paths).encode()
        title = " ".join(visit.page.title().split()) or page.source
    solution, workflows = site.solution | {START: SERVE_FOLDER}, device_workflows(settings.devices)
    return Draft("webpage", "", "", "page", title, "", site.resources, solution, workflows, is_static=True)


def extract_svgs(visit: Visit, resources: ResourceFiles) -> list[str]:
    """Add the open page's inline SVGs to the resources, and return their paths."""
    icons = {outline: name for name, outline in materials().icons.items()}
    visit.install(SCRIPT)
    paths = []
    for drawing in visit.call("drawings"):
        icon = icons.get(drawing["outline"])
        kind, subject = ("icon", icon) if icon else ("drawing", drawing["subject"])
        paths.append(RESOURCES + resources.add(kind, subject, ".svg", drawing["svg"].encode()))
    return paths


def device_workflows(devices: Mapping[str, str]) -> dict[str, Workflow]:
    return {
        name: Workflow(
            summary=f"The page on {name}",
            viewport=size,
            nodes={"page": Node(objective=f"The page looks right in a window of {size}", prototype=name)},
        )
        for name, size in devices.items()
    }
