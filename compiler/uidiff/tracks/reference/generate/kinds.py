"""Samples what a page does from the application model: its rules, its script and its core cases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from uidiff.behaviour.application import Application, compose
from uidiff.behaviour.brief import Section, sections
from uidiff.behaviour.coverage import choose_walks
from uidiff.behaviour.diagrams import Drawing, NoRoom
from uidiff.behaviour.javascript import script
from uidiff.behaviour.machine import Machine
from uidiff.behaviour.syntax import in_language
from uidiff.engine.contracts import Rejected
from uidiff.evaluate.steps.wording import sentence
from uidiff.tracks.reference.item import Case
from uidiff.tracks.reference.spec import ReferenceSpec

BLANK = "N"
"""It stands for a number or a name in a quoted text."""


class Control(NamedTuple):
    label: str
    type: str
    options: Sequence[str]
    start: Any
    """Its first value, if it is given one."""


@dataclass(frozen=True)
class Content:
    """What a page says and does, whatever it looks like. It is JSON."""

    language: str
    brand: str
    title: str
    script: str
    row: str | None = None
    """If it opens with a list of three or more rows: a text by which checks can find the list."""
    empty: str | None = None
    """What it says when that list is empty."""


@dataclass(frozen=True)
class KindSample:
    page: str
    """What the request calls it."""
    content: Content
    controls: Sequence[Control]
    rules: Sequence[Section]
    """For each feature; the kind's come first."""
    measure: str | None
    """If further features build on the kind's figure: what that is."""
    cases: Sequence[Case]
    settings: dict[str, float]
    diagrams: Sequence[Drawing]


def sample_kind(spec: ReferenceSpec, name: str, language: str, brand: str, rng: Random) -> KindSample:
    try:
        app = compose(spec.library, [name], spec.behaviour, rng, language)
    except NoRoom as error:
        raise Rejected("diagrams", str(error)) from None
    if not (cases := list(_cases(app, spec, rng))):
        raise Rejected("cases", f"no walk through {name} changes what the page shows")
    machine, title = Machine(app, app.chosen), in_language(app.features[name].title, language)
    run = machine.run(machine.start)

    def value(part: Any, key: str) -> Any:
        return part.code[key](run, {}) if key in part.code else None

    rows = [each for each in machine.screen(machine.start) if each.kind == "title"]
    empty = value(app.views["empty"], "text") if "empty" in app.views else None
    content = Content(language, brand, title, script(app), rows[0].text if rows[2:] else None, empty)
    controls = [
        Control(value(each, "label"), each.spec.type, value(each, "options") or (), value(each, "start"))
        for each in app.fields.values()
    ]
    others = (each for key, each in app.features.items() if key != name and each.needs)
    added = sum(not (each.link or each.diagrams) for each in others)
    settings = {"features": added, "coupling": spec.behaviour.coupling, "walk_length": spec.behaviour.length}
    settings |= app.diagram_counts
    rules = sorted(sections(app, BLANK), key=lambda section: section.title != title)
    measure = app.constants.get("measure") if added else None
    diagrams = list(app.diagrams.values())
    return KindSample(app.constants["page"], content, controls, rules, measure, cases, settings, diagrams)


def _cases(app: Application, spec: ReferenceSpec, rng: Random) -> Iterator[Case]:
    """The walks that favour one feature make one outcome. Walks that all end among diagrams make one together."""
    counts = Counter[str]()
    for walk in choose_walks(app, spec.behaviour, rng).walks:
        outcome = "all features" if app.diagrams else walk.feature
        yield Case(outcome, counts[outcome], walk.title, " ".join(map(sentence, walk.steps)), walk.steps)
        counts[outcome] += 1
