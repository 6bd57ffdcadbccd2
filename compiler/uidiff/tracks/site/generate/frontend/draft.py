"""Turns a built-in site's design and text into a `frontend` task."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from markupsafe import Markup

from uidiff.corpus.page import WorkerContext
from uidiff.corpus.synth.catalogue import TEMPLATES, environment, materials
from uidiff.corpus.synth.scope import SvgSampler, render_motif, scope_for
from uidiff.corpus.synth.site import CLASS_ATTRIBUTE, SiteDesign
from uidiff.spec.steps import Step
from uidiff.tracks.site.generate.draft import Draft, ResourceFiles, fonts_file
from uidiff.tracks.site.generate.frontend.forms import form
from uidiff.tracks.site.generate.frontend.listings import listing
from uidiff.tracks.site.generate.frontend.pages import Part, home, information
from uidiff.tracks.site.steps import absent, case, click, click_link, has, visible, visual
from uidiff.tracks.site.tables import FONTS, RESOURCES, SERVE_FOLDER, START
from uidiff.tracks.site.workflows import Node, Workflow

_OWN = Path(__file__).with_name("templates")
_INLINE_DRAWING = re.compile(r'<svg class="[^"]*"( viewBox.*?)</svg>', re.DOTALL)
_HINTS = {
    "plans": "What it costs, monthly or yearly",
    "questions": "Answers before you have to ask",
    "articles": "Recent writing from the team",
    "Contact": "Put your question to a person",
    "Appointments": "Find a time to see us",
    "Membership": "Sign up in a minute",
}

_MENUS = ("More", "Discover", "Resources", "About us")


@dataclass(frozen=True)
class FrontendPlan:
    home: Part
    listing: Part
    information: Part
    form: Part
    menu: str
    """The button that opens the links to the last two."""
    header: str
    banner: str

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.home, self.listing, self.information, self.form

    @property
    def hints(self) -> tuple[str, str]:
        """What the menu says under its two links."""
        return _HINTS[self.information.kind], _HINTS[self.form.label]


def file_of(part: Part) -> str:
    return "index.html" if part.kind == "home" else f"{part.kind}.html"


def write_site(
    worker: WorkerContext, site: SiteDesign, plan: FrontendPlan, rng: Random
) -> tuple[dict[str, bytes], ResourceFiles, str]:
    """The solution, its resources and the brief."""
    resources = ResourceFiles()
    scope = _scope(site, plan, resources, rng)
    pages = {}
    for part in plan.parts:
        html = _templates().get_template(f"{part.kind}.html").render(scope, part=part, **part.content)
        pages[file_of(part)] = site.theme.apply(re.sub(r"\n\s+", "\n", html)).replace(
            'href="#"', f'href="{file_of(plan.listing)}"'
        )
    whole = "".join(pages.values())
    _extract_icons(whole, resources)
    resources[FONTS] = fonts_file({"Text": site.body_font, "Headings": site.heading_font})
    classes = {name for names in CLASS_ATTRIBUTE.findall(whole) for name in names.split()}
    fonts = f"body{{font-family:{site.body_font}}}h1,h2,h3,a>strong{{font-family:{site.heading_font}}}"
    style = worker.tailwind.stylesheet(classes, css=fonts + "[hidden]{display:none!important}")
    solution = {name: text.encode() for name, text in (pages | {"style.css": style}).items()}
    solution |= {"site.js": (_OWN / "site.js").read_bytes(), START: SERVE_FOLDER}
    brief = _templates().get_template("brief.md").render(scope)
    return solution, resources, re.sub(r"\n{3,}", "\n\n", brief).strip() + "\n"


def _scope(site: SiteDesign, plan: FrontendPlan, resources: ResourceFiles, rng: Random) -> dict[str, Any]:
    """The built-in pages' own, with images as files and with links that lead somewhere."""
    scope, serial = scope_for(site, site.traits.home, rng, "art"), count(1)

    def picture(motif: str, subject: str = "", align: str = "xMid") -> Markup:
        drawing = render_motif(motif, SvgSampler(site.rng("picture", subject or next(serial)), "paint", align))
        name = resources.add("picture", subject or motif, ".svg", _as_file(str(drawing)))
        return Markup('<img class="block h-full w-full" src="{}" alt="">').format(RESOURCES + name)

    scope |= {"picture": picture, "plan": plan, "file_of": file_of, "wide": True, "region": "top", "before": ()}
    scope["href"] = lambda *wanted: "index.html" if wanted == (site.traits.home,) else file_of(plan.listing)
    scope["ui"] = environment().get_template("parts.html").make_module(scope)
    return scope


def _as_file(drawing: str) -> bytes:
    return _INLINE_DRAWING.sub(r'<svg xmlns="http://www.w3.org/2000/svg"\1</svg>', drawing).encode()


def _extract_icons(html: str, resources: ResourceFiles) -> None:
    """They stay inline in the pages, where they take the colour of the text."""
    for found in _INLINE_DRAWING.finditer(html):
        name = next((name for name, outline in materials().icons.items() if f'd="{outline}"' in found[0]), "mark")
        resources.add("icon", name, ".svg", _as_file(found[0]))


@cache
def _templates() -> Environment:
    loader = ChoiceLoader([FileSystemLoader(_OWN), FileSystemLoader(TEMPLATES)])
    return environment().overlay(loader=loader, autoescape=lambda name: not str(name).endswith(".md"), cache_size=-1)


def frontend_draft(worker: WorkerContext, site: SiteDesign, viewport: str, rng: Random) -> Draft:
    pages = home(site, rng), listing(site, rng), information(site, rng), form(site, rng)
    menu = rng.choice([name for name in _MENUS if name not in (site.copy.nav[0], *site.copy.actions)])
    plan = FrontendPlan(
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


def _graph(plan: FrontendPlan) -> dict[str, tuple[str, dict[str, Node]]]:
    shortcut, reading = click_link(plan.form.content["shortcut"]), plan.information
    menu = case(
        "menu", "The menu lists two more pages", absent(plan.hints[0]), click(plan.menu), visible(plan.hints[0])
    )
    opened = {"menu": menu, "open_menu": visual("menu", "The home page with its menu open", needs=["menu"])}
    send = {
        name: node.model_copy(update={"needs": ("form/open",), "steps": (shortcut, *(node.steps or ()))})
        for name, node in plan.form.later.items()
    }
    return {
        "listing": (plan.listing.label, _visit(plan.listing, click_link(plan.listing.label))),
        "information": (reading.label, opened | _visit(reading, click_link(reading.label), plan.menu)),
        "form": (plan.form.label, _visit(plan.form, shortcut)),
        "home": ("The home page, and a form sent from it", {**plan.home.nodes, **send}),
    }


def _visit(part: Part, link: Step, menu: str | None = None) -> dict[str, Node]:
    """`menu` holds the link, and is open at first."""
    heading = has("heading", part.title)
    arrival = case("navigation", f"{link.name} leads to its page", absent(part.lead), link, heading, visible(part.lead))
    nodes = {"open": arrival.model_copy(update={"needs": ("menu",) if menu else ()})}
    page = visual(part.kind, f"The page {part.label}", full_page=True, needs=["open"])
    # A case that failed half-way leaves a filter on or a dialog open, so the next one comes to the page afresh.
    afresh = (Step(do="new_visitor"), *([click(menu)] if menu else []), link)
    for place, (name, node) in enumerate({"page": page, **part.nodes}.items()):
        steps = (*(afresh if place > 1 else ()), *(node.steps or ()))
        nodes[name] = node if node.needs else node.model_copy(update={"needs": ("open",), "steps": steps})
    return nodes
