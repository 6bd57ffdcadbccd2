"""Samples what a page does from the application model: its rules, its script and its core cases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from uidiff.behaviour.application import Application, compose
from uidiff.behaviour.brief import Section, sections
from uidiff.behaviour.coverage import choose_walks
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


def sample_kind(spec: ReferenceSpec, name: str, language: str, brand: str, rng: Random) -> KindSample:
    app = compose(spec.library, [name], spec.behaviour, rng, language)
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
    added = len(app.features) - len(app.links) - 1
    settings = {"features": added, "coupling": spec.behaviour.coupling, "walk_length": spec.behaviour.length}
    rules = sorted(sections(app, BLANK), key=lambda section: section.title != title)
    measure = app.constants.get("measure") if added else None
    return KindSample(app.constants["page"], content, controls, rules, measure, cases, settings)


def _cases(app: Application, spec: ReferenceSpec, rng: Random) -> Iterator[Case]:
    """The walks that favour one feature make one outcome."""
    counts = Counter[str]()
    for walk in choose_walks(app, spec.behaviour, rng).walks:
        yield Case(walk.feature, counts[walk.feature], walk.title, " ".join(map(sentence, walk.steps)), walk.steps)
        counts[walk.feature] += 1
