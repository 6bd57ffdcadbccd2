"""From a description to a task: the application, its requirements and its workflows."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from uidiff.corpus.page import WorkerContext
from uidiff.corpus.synth.site import SiteDesign
from uidiff.tracks.site.apps import basics
from uidiff.tracks.site.apps.flows import kinds_of
from uidiff.tracks.site.apps.flows.kind import Kind
from uidiff.tracks.site.apps.look import layout_for, variables_for
from uidiff.tracks.site.apps.pictures import Pictures
from uidiff.tracks.site.apps.plan import Plan, filter_of
from uidiff.tracks.site.apps.script import PICTURE, Script
from uidiff.tracks.site.apps.spec import Application
from uidiff.tracks.site.drafts import Draft
from uidiff.tracks.site.workflows import Workflow

_HERE = Path(__file__).parent
_START = b'#!/bin/bash\ncd "$(dirname "$0")" && exec python3 -B -m app\n'


def draft(worker: WorkerContext | None, name: str, application: Application, site: SiteDesign, rng: Random) -> Draft:
    plan, variables = Plan.drawn(application, rng), variables_for(site, rng)
    kinds, pictures = kinds_of(plan), Pictures(plan, variables["brand"], rng)
    workflows = _workflows(plan, kinds)
    style = _templates().get_template("style.css").render(variables=variables, **layout_for(rng))
    solution = {"start.sh": _START, "app.json": _about(plan, kinds, pictures), "static/style.css": style.encode()}
    brief = (
        _templates()
        .get_template("prd.md")
        .render(
            plan=plan,
            main=plan.entity(plan.main),
            kinds=kinds,
            menus={
                who: [link for kind in kinds for link in kind.menu if kind.menu[link] == who]
                for who in ("accounts", "staff")
            },
            pictures=pictures,
            picture=PICTURE,
            variables=variables,
            filter_of=filter_of,
            prototypes=_prototypes(workflows),
        )
    )
    return Draft(
        level="website",
        category=application.category,
        subcategory=application.subcategory,
        family=application.family,
        description=f"{plan.brand} ({name}): {application.tagline}",
        brief=brief,
        resources=pictures.files,
        solution=solution | _server(kinds),
        workflows=workflows,
    )


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(_HERE)
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["cell"] = lambda text: text.replace("|", r"\|")
    return environment


def _workflows(plan: Plan, kinds: Sequence[Kind]) -> dict[str, Workflow]:
    """Pictures come first, so that none shows what a test did or failed to do."""
    workflows = {"looks": basics.tour(plan, kinds), "phone": basics.phone(plan)}
    workflows |= {"accounts": basics.accounts(plan), "records": basics.records(plan)}
    for kind in kinds:
        kind.write(script := Script(plan, kind.heading))
        workflows[kind.name] = script.workflow()
    return workflows


def _prototypes(workflows: Mapping[str, Workflow]) -> Iterator[tuple[str, str, str]]:
    """Each one's name, what it shows, and to whom. All that a visual node needs is its log-in."""
    for workflow in workflows.values():
        for node in workflow.nodes.values():
            if node.prototype:
                viewers = (workflow.nodes[name].objective.removeprefix("Log in as ") for name in node.needs)
                yield node.prototype, node.objective, next(viewers, "a guest")


def _server(kinds: Sequence[Kind]) -> dict[str, bytes]:
    folder = _HERE / "server"
    flows = (folder / "flows" / f"{name}.py" for name in ("__init__", *(kind.name for kind in kinds)))
    return {
        f"app/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in (*sorted(folder.glob("*.py")), *flows)
    }


def _about(plan: Plan, kinds: Sequence[Kind], pictures: Pictures) -> bytes:
    application = plan.application
    about = application.model_dump(include={"tagline", "about", "points", "member", "staff", "currency"})
    about |= {"brand": plan.brand, "logo": f"/{pictures.logo}", "picture": f"/{pictures.hero}"}
    about["accounts"] = {key: person._asdict() for key, person in plan.accounts.items()}
    about["entities"] = {
        name: entity.model_dump()
        | {
            "filter": filter_of(entity),
            "first_state": plan.seeds.first_state(name),
            "picture": f"/{pictures.of_new[name]}",
            "records": [asdict(seed) | {"picture": f"/{pictures.of_seed[seed.id]}"} for seed in plan.seeds.seen(name)],
        }
        for name, entity in application.entities.items()
    }
    about["flows"] = {
        kind.name: kind.flow.model_dump(exclude={"typed", "note"})
        | {"of": kind.entity_name, "seeded": kind.seeded and kind.seeded.id}
        for kind in kinds
    }
    return json.dumps(about, indent=1, ensure_ascii=False).encode()
