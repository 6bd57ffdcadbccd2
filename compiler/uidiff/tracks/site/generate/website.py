"""Turns an application's description into a `website` task: its solution, requirements and workflows."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random

from uidiff.corpus.synth.site import SiteDesign
from uidiff.tracks.site.apps import basics
from uidiff.tracks.site.apps.builder import UPLOAD_NAME, WorkflowBuilder
from uidiff.tracks.site.apps.flows import features_of
from uidiff.tracks.site.apps.flows.base import Feature
from uidiff.tracks.site.apps.plan import AppPlan, filter_of, slug
from uidiff.tracks.site.apps.spec import Application
from uidiff.tracks.site.generate.design import drawing, logo, templates, variables_for
from uidiff.tracks.site.generate.draft import Draft
from uidiff.tracks.site.workflows import Workflow

_LAYOUTS = {
    "shell": ("plain", "bar", "sidebar", "masthead"),
    "hero": ("split", "banner", "centred", "mirrored"),
    "listing": ("grid", "grid", "rows", "pairs"),
}
_SERVER = Path(__file__).parents[1] / "apps/server"
_START = b'#!/bin/bash\ncd "$(dirname "$0")" && exec python3 -B -m app\n'


def layout_for(rng: Random) -> dict[str, str]:
    return {part: rng.choice(options) for part, options in _LAYOUTS.items()}


class Images:
    """Each attribute gives a whole path, `resources/NAME`, which is how an opaque name finds its place."""

    def __init__(self, plan: AppPlan, colour: str, rng: Random) -> None:
        self.files: dict[str, bytes] = {}
        self._rng = rng
        self.logo = self._add("logo", logo(colour, rng))
        self.hero = self._add_drawing("hero", plan.application.picture)
        self.of_new = {
            name: self._add_drawing(f"new-{one.one}", one.picture) for name, one in plan.application.entities.items()
        }
        self.of_seed = {seed.id: self._add_drawing(seed.title, seed.picture) for seed in plan.seeds.all}

    def _add_drawing(self, name: str, motif: str) -> str:
        return self._add(name, drawing(motif, self._rng))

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
    style = templates().get_template("style.css").render(variables=variables, **layout_for(rng))
    solution = {"start.sh": _START, "app.json": _app_json(plan, features, images), "static/style.css": style.encode()}
    menus = {
        who: [link for feature in features for link in feature.menu if feature.menu[link] == who]
        for who in ("accounts", "staff")
    }
    requirements = templates().get_template("prd.md")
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
