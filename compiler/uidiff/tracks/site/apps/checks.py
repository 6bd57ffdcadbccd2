"""Checks on an application's description: everything that its server and its steps assume."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random

from uidiff.spec.diagnostics import Diagnostic, Keys, quoted, suggest
from uidiff.tracks.site.apps.flows import features_of
from uidiff.tracks.site.apps.plan import AppPlan, stored
from uidiff.tracks.site.apps.spec import Application, Entity, Entry

_SHEETS = Path(__file__).parents[3] / "corpus/synth/templates/pictures"
_PARTS = {"garden", "office", "table"}
"""Backgrounds of other illustrations, with no canvas of their own."""

_LINKS = ("Home", "Log in", "Sign up", "Staff area", "Edit", "Files")
_CONTROLS = ("Log out", "Delete", "Upload")
_REMEDIES = {"number": "write a whole number, such as 12", "money": "write an amount with no sign, such as 12.50"}


@cache
def motifs() -> list[str]:
    """Read as text, which keeps `check` from loading the page generator."""
    sheets = (_SHEETS / f"{sheet}.svg" for sheet in ("scenes", "things", "food", "work"))
    return sorted(
        {name for sheet in sheets for name in re.findall(r"macro (\w+)\(p\)", sheet.read_text("utf-8"))} - _PARTS
    )


def application_diagnostics(applications: Mapping[str, Application]) -> Iterator[Diagnostic]:
    for name, application in applications.items():
        # The later checks read the records as they are stored, which needs the earlier ones to pass.
        for each in [*_check_values(application)] or _check_steps(application):
            yield each.under("applications", name)


def _check_values(application: Application) -> Iterator[Diagnostic]:
    yield from _check_motif(("picture",), application.picture)
    for kind, flow in application.flows.given().items():
        if application.entity_of(flow) not in application.entities:
            remedy = suggest(flow.of, application.entities)
            yield Diagnostic(("flows", kind, "of"), "unknown-entity", f"no entity {quoted(flow.of)}", remedy)
    for name, entity in application.entities.items():
        if not re.fullmatch(r"\w+", name, re.ASCII):
            yield Diagnostic(
                ("entities", name), "bad-name", "this becomes part of an address", "use letters, digits and _"
            )
        yield from _check_entity(application, name, entity)
    yield from _check_entry(("trial",), next(iter(application.entities.values())), application.trial)


def _check_entity(application: Application, name: str, entity: Entity) -> Iterator[Diagnostic]:
    here, states, assignment = ("entities", name), application.flows.states, application.flows.assignment
    known = states.states if states and application.entity_of(states) == name else ()
    yield from _check_motif((*here, "picture"), entity.picture)
    yield from _check_repeats(
        "the form",
        [entity.title],
        [((*here, "text"), entity.text)] + [((*here, "fields", label), label) for label in entity.fields],
    )
    for label, column in entity.fields.items():
        if (column.kind == "choice") != bool(column.options):
            yield Diagnostic(
                (*here, "fields", label), "bad-options", "options go with kind: choice", "give both or neither"
            )
    for place, record in enumerate(entity.records):
        keys = (*here, "records", place)
        yield from _check_entry(keys, entity, record)
        yield from _check_motif((*keys, "picture"), record.picture)
        if record.state and record.state not in known:
            remedy = suggest(record.state, known, f"remove it, or give {name} the states flow")
            yield Diagnostic((*keys, "state"), "unknown-state", f"no state {quoted(record.state)}", remedy)
        if record.assignee and not (assignment and application.entity_of(assignment) == name):
            yield Diagnostic(
                (*keys, "assignee"), "no-flow", f"{name} has no assignment flow", "add the flow, or remove this"
            )


def _check_entry(keys: Keys, entity: Entity, entry: Entry) -> Iterator[Diagnostic]:
    if len(entry.values) != len(entity.fields):
        cause = f"there are {len(entry.values)} values for {len(entity.fields)} fields"
        remedy = f"give one for each of {', '.join(entity.fields)}" if entity.fields else "remove them"
        yield Diagnostic((*keys, "values") if entry.values else keys, "wrong-count", cause, remedy)
        return
    for place, ((label, column), value) in enumerate(zip(entity.fields.items(), entry.values, strict=True)):
        if stored(column, value) is None:
            remedy = _REMEDIES.get(column.kind) or suggest(value, column.options)
            yield Diagnostic((*keys, "values", place), "bad-value", f"{quoted(value)} does not suit {label}", remedy)


def _check_motif(keys: Keys, motif: str | None) -> Iterator[Diagnostic]:
    if motif is not None and motif not in motifs():
        yield Diagnostic(keys, "unknown-picture", f"no built-in illustration {quoted(motif)}", suggest(motif, motifs()))


def _check_steps(application: Application) -> Iterator[Diagnostic]:
    plan = AppPlan.sample(application, Random(0))
    features, entities = features_of(plan), application.entities
    links: list[tuple[Keys, str]] = [(("entities", name, "many"), entity.many) for name, entity in entities.items()]
    links += [(("flows", feature.name), link) for feature in features for link in feature.menu]
    titles: list[tuple[Keys, str]] = [
        (("entities", name, "records", place, "title"), record.title)
        for name, entity in entities.items()
        for place, record in enumerate(entity.records)
    ]
    titles += [(("trial", "title"), application.trial.title), (("renamed",), application.renamed)]
    yield from _check_repeats("a page", _LINKS, links + titles)
    texts = [record.text for entity in entities.values() for record in entity.records]
    for keys, title in titles:
        longer = (other for other in [*(words for _, words in titles), *texts] if len(other) > len(title))
        if holder := next((other for other in longer if title.casefold() in other.casefold()), None):
            cause = f"this title is part of {quoted(holder)}, so steps could not tell them apart"
            yield Diagnostic(keys, "ambiguous-words", cause, "reword one")
    for name, entity in entities.items():
        controls = [
            (("flows", feature.name), words)
            for feature in features
            if feature.entity_name == name
            for words in feature.controls
        ]
        yield from _check_repeats(
            "a record's page", _CONTROLS, [(("entities", name, "files"), entity.files), *controls]
        )
        for keys, words in controls:
            others = [other for _, other in (*controls, *links) if other.casefold() != words.casefold()]
            if holder := next((other for other in others if f" {words.casefold()} " in f" {other.casefold()} "), None):
                cause = f"{quoted(words)} is part of {quoted(holder)}, so steps could not tell them apart"
                yield Diagnostic(keys, "ambiguous-words", cause, "reword one")
    if len(plan.seeds.seen(plan.main, creator := entities[plan.main].made_by)) < 2:
        cause = f"searching is tested on 2 records that {creator} sees"
        yield Diagnostic(
            ("entities", plan.main, "records"), "too-few-records", cause, f"add records with by: {creator}"
        )
    for feature in features:
        yield from (each.under("flows", feature.name) for each in feature.diagnostics())


def _check_repeats(place: str, taken: Sequence[str], named: Sequence[tuple[Keys, str]]) -> Iterator[Diagnostic]:
    seen = {words.casefold() for words in taken}
    for keys, words in named:
        if words.casefold() in seen:
            yield Diagnostic(keys, "ambiguous-words", f"{place} would have {quoted(words)} twice", "choose other words")
        seen.add(words.casefold())
