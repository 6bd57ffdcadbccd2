"""Turns a model of an application, with a built-in site's text and colours, into a `frontend` task."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from markupsafe import escape

from uidiff.behaviour.application import Application, compose
from uidiff.behaviour.brief import sections
from uidiff.behaviour.checks import feature_diagnostics
from uidiff.behaviour.coverage import choose_walks
from uidiff.behaviour.examples import choose_examples
from uidiff.behaviour.javascript import script
from uidiff.behaviour.library import Library, providers, read_features, with_needs
from uidiff.behaviour.machine import Machine
from uidiff.core.errors import InputError
from uidiff.corpus.synth.catalogue import materials
from uidiff.corpus.synth.scope import NumberFormatter
from uidiff.corpus.synth.site import SiteDesign, design_site
from uidiff.engine.contracts import Rejected
from uidiff.evaluate.steps.wording import sentence
from uidiff.spec.diagnostics import Diagnostic, quoted, suggest
from uidiff.tracks.site.apps.builder import HOME, NEW_VISITOR
from uidiff.tracks.site.generate.design import SVG, drawing, logo, templates, variables_for
from uidiff.tracks.site.generate.draft import Draft, ResourceFiles, fonts_file
from uidiff.tracks.site.spec import Frontend
from uidiff.tracks.site.steps import case, click_link, stands_alone, visual
from uidiff.tracks.site.tables import FONTS, RESOURCES, SERVE_FOLDER, START
from uidiff.tracks.site.workflows import Workflow

_FILES = ("site", "store", "club", "project", "ledger", "common")
_MOTIF = re.compile(r'"motif:(\w+)(?::([^"\\]*))?"')
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="stylesheet" href="style.css">
<div id="app"></div>
<script src="site.js"></script>
</html>
"""


@cache
def built_in_features() -> Library:
    return read_features(Path(__file__).with_name("features") / f"{name}.yaml" for name in _FILES)


def constants_of(site: SiteDesign, rng: Random) -> dict[str, Any]:
    """The site's text, as features see it."""
    copy, figures = site.copy, NumberFormatter(site, rng)

    def picture(motif: str, subject: str) -> str:
        return f"motif:{motif}:{re.sub(r'[^A-Za-z0-9]+', ' ', subject)}"

    names = [item.name for item in copy.items]
    offerings = [
        item.model_dump(include={"name", "blurb", "category", "fact"})
        | {"picture": picture(item.motif, item.name), "cost": 100 * figures.cost(item) if item.price else 0}
        for item in copy.items
        if stands_alone(item.name, [*copy.categories, copy.nav[0], *(name for name in names if name != item.name)])
    ]
    if len(offerings) < 6:
        raise Rejected("copy", f"the built-in text for {site.domain} has too few entries with names of their own")
    return {
        **{key: [each.model_dump() for each in getattr(copy, key)] for key in ("steps", "faq", "plans", "stats")},
        "brand": site.brand,
        "catalogue_name": copy.nav[0],
        "about": rng.choice(copy.about),
        "notice": rng.choice(copy.notices),
        "hero": rng.choice(copy.heroes).model_dump(),
        "offerings": offerings,
        "reasons": [each.model_dump() | {"icon": f"motif:icon:{each.icon}"} for each in copy.features],
        "articles": [{"title": a.title, "text": a.text, "picture": picture(a.motif, a.title)} for a in copy.articles],
        "quotes": list(copy.quotes),
        "people": rng.sample(site.common.people, 8),
        "places": rng.sample(site.common.places, rng.randint(4, 7)),
    }


def frontend_diagnostics(settings: Frontend, own: Library) -> Iterator[Diagnostic]:
    library: Library = {**built_in_features(), **own}
    given = constants_of(design_site(0, 0, ("ecommerce",), (("en", 1),)), Random(0)) if own else None
    problems = [
        each.under("features") for each in feature_diagnostics(own, built_in_features(), given, settings.wanted)
    ]
    yield from problems
    chosen: list[str] = []
    for place, name in enumerate(settings.wanted):
        at = ("frontend", "wanted", place)
        if not providers(library, name):
            yield Diagnostic(at, "unknown-name", f"there is no feature {quoted(name)}", suggest(name, library))
        elif grown := with_needs(library, chosen, name, Random(0)):
            chosen = grown
        elif not problems:
            yield Diagnostic(at, "bad-value", "it cannot be had with the features before it", "remove one of them")


def frontend_draft(site: SiteDesign, settings: Frontend, own: Library, rng: Random) -> Draft:
    given = constants_of(site, rng)
    sells = all(0 < each["cost"] < 500_000 for each in given["offerings"]) and not site.copy.price_unit
    library = {name: each for name, each in {**built_in_features(), **own}.items() if sells or name != "priced"}
    try:
        app = compose(library, settings.wanted, settings.difficulty, rng, given=given)
    except InputError as error:
        if sells or type(error) is not InputError:
            raise
        raise Rejected("copy", f"the features need prices, which {site.domain} does not have") from None
    suite = choose_walks(app, settings.difficulty, rng, reloads=settings.stored)
    if not suite.walks or suite.caught < settings.least_caught:
        raise Rejected("mutants", f"{len(suite.walks)} walks catch {suite.caught:.0%} of {suite.mutants} mutants")
    examples = choose_examples(app, settings.examples, settings.example_length, rng, reloads=settings.stored)
    pages = _page_names(app)
    shown = {f"example_{number}": each for number, each in enumerate(examples, 1)}
    flows = {"pages": _tour(pages, "", settings.viewport)}
    for device, size in settings.devices.items():
        some = rng.sample(list(pages), min(2, len(pages)))
        flows[f"on_{device}"] = _tour(pages, f"_{device}", size, some)
    frames = {
        name: visual(name, "The screen after an example", NEW_VISITOR, *each.steps, full_page=not each.has_dialog)
        for name, each in shown.items()
    }
    walks = {
        f"walk_{number}": case(walk.feature, f"A walk that favours {walk.title}", NEW_VISITOR, *walk.steps)
        for number, walk in enumerate(suite.walks, 1)
    }
    for name, nodes in {"examples": frames, "walks": walks}.items():
        flows |= {name: Workflow(summary=name.capitalize(), viewport=settings.viewport, nodes=nodes)} if nodes else {}
    tours = (node for name, flow in flows.items() if name not in ("examples", "walks") for node in flow.nodes.values())
    brief = (
        templates()
        .get_template("brief.md")
        .render(
            brand=site.brand,
            stored=settings.stored,
            sections=sections(app),
            pages=[(node.prototype, node.objective) for node in tours],
            examples=[(name, map(sentence, each.steps)) for name, each in shown.items()],
        )
    )
    solution, resources = _site(app, site, rng, keeps=settings.stored)
    family = next(name for name in providers(library, settings.wanted[0]) if name in app.features)
    columns: dict[str, object] = {"features": len(app.features) - len(app.links), "links": len(app.links)}
    columns |= {"walk_length": settings.difficulty.length, "mutants": suite.mutants, "caught": round(suite.caught, 3)}
    if not settings.is_plain:  # a family's tasks share their rules and pages, so they are no independent samples
        columns["site_id"] = f"application:{family}"
    description = f"{site.brand}: a front end with {', '.join(app.features)}"
    return Draft("frontend", "", "", family, description, brief, resources, solution, flows, True, columns=columns)


def _page_names(app: Application) -> dict[str, str]:
    machine = Machine(app, app.chosen)
    run = machine.run(machine.start)
    return {page: app.views[page].code["page"](run, {}) for page in app.pages} or {"home": "Home"}


def _tour(pages: Mapping[str, str], suffix: str, viewport: str, only: list[str] | None = None) -> Workflow:
    nodes = {
        page: visual(page + suffix, name, *([HOME, click_link(name)] if place else []), full_page=True)
        for place, (page, name) in enumerate(pages.items())
        if only is None or page in only
    }
    return Workflow(summary=f"The pages in a window of {viewport}", viewport=viewport, nodes=nodes)


def _site(app: Application, site: SiteDesign, rng: Random, *, keeps: bool) -> tuple[dict[str, bytes], ResourceFiles]:
    variables, resources = variables_for(site, rng), ResourceFiles()

    @cache
    def address(motif: str, subject: str) -> str:
        if motif == "icon":
            tile = f'<rect width="36" height="36" rx="9" fill="{variables["brand"]}"/>'
            stroke = 'fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'
            outline = f'<path d="{materials().icons[subject]}" {stroke} transform="translate(6 6)"/>'
            svg = f'{SVG} viewBox="0 0 36 36">{tile}{outline}</svg>'
        else:
            svg = logo(variables["brand"], rng) if motif == "logo" else drawing(motif, site.rng("picture", subject))
        return RESOURCES + resources.add(
            "icon" if motif == "icon" else "picture", subject or motif, ".svg", svg.encode()
        )

    try:
        code = _MOTIF.sub(lambda found: f'"{address(found[1], found[2] or "")}"', script(app, keeps=keeps))
    except LookupError as error:
        raise InputError(
            f"A feature names an image that is not built in ({error}). See docs/applications.md."
        ) from None
    resources[FONTS] = fonts_file({"Text": site.body_font, "Headings": site.heading_font})
    style = (
        templates()
        .get_template("frontend.css")
        .render(
            variables=variables,
            dark=site.theme.dark,
            pick=lambda *options: rng.choice(options),
            px=lambda low, high: f"{rng.randint(low, high)}px",
        )
    )
    files = {"index.html": _PAGE.format(escape(site.brand)), "style.css": style, "site.js": code}
    return {name: text.encode() for name, text in files.items()} | {START: SERVE_FOLDER}, resources
