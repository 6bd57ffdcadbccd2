"""How a built-in site's design and words become a `frontend` task."""

from random import Random

from uidiff.corpus.page import WorkerContext
from uidiff.corpus.synth.site import SiteDesign
from uidiff.spec.steps import Step
from uidiff.tracks.site.drafts import Draft
from uidiff.tracks.site.frontend.forms import form
from uidiff.tracks.site.frontend.listings import listing
from uidiff.tracks.site.frontend.parts import Part, absent, case, click, picture, visible
from uidiff.tracks.site.frontend.reading import home, information
from uidiff.tracks.site.frontend.writing import Plan, write_site
from uidiff.tracks.site.workflows import Node, Workflow

_MENUS = ("More", "Discover", "Resources", "About us")


def frontend_draft(worker: WorkerContext, site: SiteDesign, viewport: str, rng: Random) -> Draft:
    pages = home(site, rng), listing(site, rng), information(site, rng), form(site, rng)
    menu = rng.choice([name for name in _MENUS if name not in (site.copy.nav[0], *site.copy.actions)])
    plan = Plan(
        *pages, menu, header=rng.choice(["light", "dark", "centred"]), banner=rng.choice(["tint", "glow", "plain"])
    )
    solution, resources, brief = write_site(worker, site, plan, rng)
    workflows = {
        name: Workflow(summary=summary, viewport=viewport, nodes=nodes)
        for name, (summary, nodes) in _graph(plan).items()
    }
    kinds = f"{plan.home.content['widget']}, {plan.listing.kind}, {plan.information.kind} and {plan.form.label.lower()}"
    description = f"{site.brand}: a front end with {kinds}"
    return Draft(
        "frontend", "", "", plan.listing.kind, description, brief, resources, solution, workflows, is_static=True
    )


def _graph(plan: Plan) -> dict[str, tuple[str, dict[str, Node]]]:
    shortcut, reading = click(plan.form.content["shortcut"], role="link"), plan.information
    menu = case(
        "menu", "The menu lists two more pages", absent(plan.hints[0]), click(plan.menu), visible(plan.hints[0])
    )
    opened = {"menu": menu, "open_menu": picture("menu", "The home page with its menu open", needs=["menu"])}
    send = {
        name: node.model_copy(update={"needs": ("form/open",), "steps": (shortcut, *(node.steps or ()))})
        for name, node in plan.form.later.items()
    }
    return {
        "listing": (plan.listing.label, _visit(plan.listing, click(plan.listing.label, role="link"))),
        "information": (reading.label, opened | _visit(reading, click(reading.label, role="link"), plan.menu)),
        "form": (plan.form.label, _visit(plan.form, shortcut)),
        "home": ("The home page, and a form sent from it", {**plan.home.nodes, **send}),
    }


def _visit(part: Part, link: Step, menu: str | None = None) -> dict[str, Node]:
    """`menu` holds the link, and is open at first."""
    heading = Step(expect="visible", role="heading", name=part.title)
    arrival = case("navigation", f"{link.name} leads to its page", absent(part.lead), link, heading, visible(part.lead))
    nodes = {"open": arrival.model_copy(update={"needs": ("menu",) if menu else ()})}
    page = picture(part.kind, f"The page {part.label}", full_page=True, needs=["open"])
    # A case that failed half-way leaves a filter on or a dialog open, so the next one comes to the page afresh.
    afresh = (Step(do="new_visitor"), *([click(menu)] if menu else []), link)
    for place, (name, node) in enumerate({"page": page, **part.nodes}.items()):
        steps = (*(afresh if place > 1 else ()), *(node.steps or ()))
        nodes[name] = node if node.needs else node.model_copy(update={"needs": ("open",), "steps": steps})
    return nodes
