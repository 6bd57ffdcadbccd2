"""How one frozen page becomes a `webpage` task."""

from collections.abc import Mapping

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import Page, WorkerContext
from uidiff.corpus.synth.catalogue import materials
from uidiff.tracks.site.drafts import Draft
from uidiff.tracks.site.facts import LAYOUT
from uidiff.tracks.site.gating import pass_gates
from uidiff.tracks.site.resources import FONTS, RESOURCES, SERVE_FOLDER, START, Shelf, fonts_note, whole_solution
from uidiff.tracks.site.spec import Webpage
from uidiff.tracks.site.unpacking import unpack
from uidiff.tracks.site.webpage.layout import SCRIPT, layout_facts
from uidiff.tracks.site.workflows import Node, Workflow

DEADLINE = 180


def webpage_draft(worker: WorkerContext, page: Page, settings: Webpage, *, is_built_in: bool) -> Draft:
    """Raises Rejected if the page fails a gate."""
    site = unpack(worker.blobs, {"index.html": worker.blobs.get(page.frozen.html)}, page.frozen.assets)
    windows = [Viewport.parse(size) for size in settings.devices.values()]
    with worker.live.visit(whole_solution(site.solution, site.resources), max(windows), seconds=DEADLINE) as visit:
        visit.open()
        pass_gates(settings.gates, LAYOUT, layout_facts(visit, windows))
        paths = shelve_drawings(visit, site.resources)
        site.resources[FONTS] = fonts_note(visit.call("typefaces"), site.fonts)
        if is_built_in:  # another page's stylesheet may size or colour an `svg` by its tag
            site.solution["index.html"] = visit.call("withFiles", paths).encode()
        title = " ".join(visit.page.title().split()) or page.source
    solution, workflows = site.solution | {START: SERVE_FOLDER}, device_workflows(settings.devices)
    return Draft("webpage", "", "", "page", title, "", site.resources, solution, workflows, is_static=True)


def shelve_drawings(visit: Visit, shelf: Shelf) -> list[str]:
    """Add the open page's inline drawings, and return their paths."""
    icons = {outline: name for name, outline in materials().icons.items()}
    visit.install(SCRIPT)
    paths = []
    for drawing in visit.call("drawings"):
        icon = icons.get(drawing["outline"])
        kind, subject = ("icon", icon) if icon else ("drawing", drawing["subject"])
        paths.append(RESOURCES + shelf.add(kind, subject, ".svg", drawing["svg"].encode()))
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
