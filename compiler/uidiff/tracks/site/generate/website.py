"""Turns an application's description into a `website` task: its solution, requirements and workflows."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.core.paths import shipped
from uidiff.corpus.synth.catalogue import materials
from uidiff.corpus.synth.scope import SvgSampler, render_motif
from uidiff.corpus.synth.site import SiteDesign, paint
from uidiff.tracks.site.apps import basics
from uidiff.tracks.site.apps.builder import UPLOAD_NAME, WorkflowBuilder
from uidiff.tracks.site.apps.flows import features_of
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.plan import AppPlan, filter_of, slug
from uidiff.tracks.site.apps.spec import Application
from uidiff.tracks.site.generate.draft import Draft
from uidiff.tracks.site.workflows import Workflow

_LAYOUTS = {
    "shell": ("plain", "bar", "sidebar", "masthead"),
    "hero": ("split", "banner", "centred", "mirrored"),
    "listing": ("grid", "grid", "rows", "pairs"),
}
_CORNERS = ((0, 2), (6, 6), (10, 8), (16, 12), (18, 24))
# Each variable's role and shade on a light page, and then on a dark one.
_COLOURS = {
    "brand": ("brand-700", "brand-600"),
    "deep": ("brand-900", "brand-950"),
    "link": ("brand-700", "brand-300"),
    "tint": ("brand-50", "ink-800"),
    "accent": ("accent-500", "accent-500"),
    "title": ("ink-900", "ink-50"),
    "text": ("ink-700", "ink-200"),
    "muted": ("ink-500", "ink-400"),
    "line": ("ink-200", "ink-700"),
    "edge": ("ink-300", "ink-600"),
    "page": ("ink-50", "ink-950"),
    "surface": ("white", "ink-900"),
    "danger": ("red-700", "red-400"),
}

_OPENING = '<svg xmlns="http://www.w3.org/2000/svg"'

_TEMPLATES, _SERVER = Path(__file__).with_name("templates"), Path(__file__).parents[1] / "apps/server"
_START = b'#!/bin/bash\ncd "$(dirname "$0")" && exec python3 -B -m app\n'


@cache
def _palette() -> dict[str, str]:
    table = yaml.load((shipped("operators") / "tables/palette.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    return {**table["tables"]["palette"], "white": "#ffffff"}


def layout_for(rng: Random) -> dict[str, str]:
    return {part: rng.choice(options) for part, options in _LAYOUTS.items()}


def variables_for(site: SiteDesign, rng: Random) -> dict[str, str]:
    """The stylesheet's custom properties."""
    box, control = rng.choice(_CORNERS)
    return {
        name: _palette()[paint(f"-{shades[site.theme.dark]}", site.theme.colours)[1:]]
        for name, shades in _COLOURS.items()
    } | {
        "body-font": site.body_font,
        "heading-font": site.heading_font,
        "weight": rng.choice(("600", "700", "800")),
        "measure": rng.choice(("1200px", "1280px", "1400px")),
        "box": f"{box}px",
        "control": f"{control}px",
        "shadow": rng.choice(("none", "0 1px 3px #0000001a", "0 8px 24px -12px #00000033")),
    }


class Images:
    """Each attribute gives a whole path, `resources/NAME`, which is how an opaque name finds its place."""

    def __init__(self, plan: AppPlan, colour: str, rng: Random) -> None:
        self.files: dict[str, bytes] = {}
        self._rng = rng
        tile = f'<rect width="36" height="36" rx="{rng.choice((4, 9, 18))}" fill="{colour}"/>'
        shape = rng.choice(materials().marks)
        mark = f'<path d="{shape}" fill="#fff" fill-rule="evenodd" transform="translate(8.4 8.4)scale(.8)"/>'
        self.logo = self._add("logo", f'{_OPENING} viewBox="0 0 36 36">{tile}{mark}</svg>')
        self.hero = self._add_drawing("hero", plan.application.picture)
        self.of_new = {
            name: self._add_drawing(f"new-{one.one}", one.picture) for name, one in plan.application.entities.items()
        }
        self.of_seed = {seed.id: self._add_drawing(seed.title, seed.picture) for seed in plan.seeds.all}

    def _add_drawing(self, name: str, motif: str) -> str:
        drawing = str(render_motif(motif, SvgSampler(self._rng, "p", "xMid")))
        return self._add(
            name, drawing.replace('<svg class="block h-full w-full"', f'{_OPENING} width="800" height="500"', 1)
        )

    def _add(self, name: str, svg: str) -> str:
        file = f"{slug(name) or 'picture'}.svg"
        if file in self.files:
            file = f"{file.removesuffix('.svg')}-{len(self.files)}.svg"
        self.files[file] = svg.encode()
        return f"resources/{file}"


def application_draft(name: str, application: Application, site: SiteDesign, rng: Random) -> Draft:
    plan, variables = AppPlan.sample(application, rng), variables_for(site, rng)
    features, images = features_of(plan), Images(plan, variables["brand"], rng)
    workflows = _workflows(plan, features)
    style = _templates().get_template("style.css").render(variables=variables, **layout_for(rng))
    solution = {"start.sh": _START, "app.json": _app_json(plan, features, images), "static/style.css": style.encode()}
    menus = {
        who: [link for feature in features for link in feature.menu if feature.menu[link] == who]
        for who in ("accounts", "staff")
    }
    requirements = _templates().get_template("prd.md")
    brief = requirements.render(
        plan=plan,
        main=plan.entity(plan.main),
        features=features,
        menus=menus,
        images=images,
        picture=UPLOAD_NAME,
        variables=variables,
        filter_of=filter_of,
        prototypes=_prototypes(workflows),
    )
    return Draft(
        level="website",
        category=application.category,
        subcategory=application.subcategory,
        family=application.family,
        description=f"{plan.brand} ({name}): {application.tagline}",
        brief=brief,
        resources=images.files,
        solution=solution | _server(features),
        workflows=workflows,
    )


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(_TEMPLATES)
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["cell"] = lambda text: text.replace("|", r"\|")
    return environment


def _workflows(plan: AppPlan, features: Sequence[Feature]) -> dict[str, Workflow]:
    """Prototypes come first, so that none shows what a test did or failed to do."""
    workflows = {"looks": basics.tour(plan, features), "phone": basics.phone(plan)}
    workflows |= {"accounts": basics.accounts(plan), "records": basics.records(plan)}
    for feature in features:
        feature.write(builder := WorkflowBuilder(plan, feature.heading))
        workflows[feature.name] = builder.workflow()
    return workflows


def _prototypes(workflows: Mapping[str, Workflow]) -> Iterator[tuple[str, str, str]]:
    """Each one's name, what it shows, and to whom. All that a visual node needs is its log-in."""
    for workflow in workflows.values():
        for node in workflow.nodes.values():
            if node.prototype:
                viewers = (workflow.nodes[name].objective.removeprefix("Log in as ") for name in node.needs)
                yield node.prototype, node.objective, next(viewers, "a guest")


def _server(features: Sequence[Feature]) -> dict[str, bytes]:
    flows = (_SERVER / "flows" / f"{name}.py" for name in ("__init__", *(feature.name for feature in features)))
    return {
        f"app/{path.relative_to(_SERVER).as_posix()}": path.read_bytes()
        for path in (*sorted(_SERVER.glob("*.py")), *flows)
    }


def _app_json(plan: AppPlan, features: Sequence[Feature], images: Images) -> bytes:
    application = plan.application
    about = application.model_dump(include={"tagline", "about", "points", "member", "staff", "currency"})
    about |= {"brand": plan.brand, "logo": f"/{images.logo}", "picture": f"/{images.hero}"}
    about["accounts"] = {key: person._asdict() for key, person in plan.accounts.items()}
    about["entities"] = {
        name: entity.model_dump()
        | {
            "filter": filter_of(entity),
            "first_state": plan.seeds.first_state(name),
            "picture": f"/{images.of_new[name]}",
            "records": [asdict(seed) | {"picture": f"/{images.of_seed[seed.id]}"} for seed in plan.seeds.seen(name)],
        }
        for name, entity in application.entities.items()
    }
    about["flows"] = {
        feature.name: feature.flow.model_dump(exclude={"typed", "note"})
        | {"of": feature.entity_name, "seeded": feature.seeded and feature.seeded.id}
        for feature in features
    }
    return json.dumps(about, indent=1, ensure_ascii=False).encode()
