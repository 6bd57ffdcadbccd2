"""Damages a page one step at a time, each step with several small defects."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import gcd
from random import Random

from uidiff.browser.live import Visit
from uidiff.core.hashing import rng_for
from uidiff.core.viewport import Viewport
from uidiff.corpus.sources.builtin import BuiltInPage
from uidiff.engine.contracts import Job, Rejected
from uidiff.pixels.difference import Box
from uidiff.spec.plugins import plugin_record
from uidiff.store.tables import Row
from uidiff.tracks.repair.criteria import SCRIPTS, Appearance
from uidiff.tracks.repair.generate.defects import PlacedDefect, inconsistency
from uidiff.tracks.repair.generate.rules import SHEET, Restyling, RuleChange, with_one_sheet
from uidiff.tracks.repair.generate.search import DefectSearch, install
from uidiff.tracks.repair.generate.stylesheet import SheetSearch
from uidiff.tracks.repair.generate.utilities import lifted
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import Damager, StateBuilder, Step
from uidiff.tracks.turns.generate import TurnGenerator
from uidiff.tracks.turns.item import State
from uidiff.tracks.turns.page import Outline
from uidiff.tracks.turns.tables import ITEMS, SCREENSHOT, TABLES, TARGET, name_at

_COLUMNS = {"defects": "integer", "show_target": "flag", "placeholders": "flag", "told": "text", "clustering": "number"}
"""The settings that `items` repeats."""
_DRAWS = 10_007
_EMPHASIS = re.compile(r"(?<!\S)(?:bg|text|font|border|ring)-\S+")


def exceptions(outline: Outline) -> int:
    """Elements that alone among three or more siblings of one tag have another colour, weight or border."""
    groups: dict[tuple[int | None, str], Counter[frozenset[str]]] = defaultdict(Counter)
    for node in outline.nodes:
        if node.shown:
            groups[node.parent, node.tag][frozenset(_EMPHASIS.findall(node.attributes.get("class", "")))] += 1
    return sum(len(looks) == 2 and min(looks.values()) == 1 and looks.total() >= 3 for looks in groups.values())


def plan(spec: RepairSpec, rng: Random, rotation: int) -> list[list[str]]:
    """For each step, its operators. Over all rotations each operator has each step once, and in changing company."""
    names, turns = [name for family in spec.operators.values() for name in family], spec.turns
    rounds, spare = divmod(turns * spec.defects, len(names))
    deck = names * rounds
    rng_for(spec.seed, "deck").shuffle(deck)
    deck += rng.sample(names, spare)
    strides = cycle(stride for stride in range(1, turns + 1) if gcd(stride, turns) == 1)
    columns = [(deck[start : start + turns], next(strides)) for start in range(0, len(deck), turns)]
    return [[column[(step + stride * rotation) % turns] for column, stride in columns] for step in range(turns)]


class RepairGenerator(TurnGenerator):
    spec: RepairSpec
    tables = (replace(ITEMS, columns={**ITEMS.columns, **_COLUMNS}), *TABLES[1:])

    def finish(self, items: Sequence[Row]) -> Sequence[Row]:
        return [{**item, **self.spec.model_dump(include=set(_COLUMNS))} for item in items]

    def damage_definition(self) -> object:
        spec = self.spec
        own = spec.model_dump(
            mode="json",
            include={*_COLUMNS, "restyled", "witnesses", "spread", "exceptions", "tolerance", "tiers", "define"},
        )
        # The order of these decides what is sampled, and a digest sorts mappings.
        forms = [list(operator.forms) for operator in spec.define.values()]
        ordered = [[*spec.operators.items()], [*spec.gates.items()], [[*each.items()] for each in spec.tables.values()]]
        plugins = [plugin_record(form.plugin) for _, _, form in spec.listed_forms() if form.plugin]
        return [own, forms, ordered, plugins, spec.search.candidates, spec.search.captures]

    def admit(self, job: Job, golden: State) -> None:
        """Real pages are too few to choose among."""
        super().admit(job, golden)
        if isinstance(job.ref, BuiltInPage) and (count := exceptions(golden.rendered.outline)) < self.spec.exceptions:
            raise Rejected("exceptions", f"{count} elements differ from their siblings on purpose")

    def prepare(self, builder: StateBuilder, golden: State) -> State:
        if self.spec.edits_stylesheet:
            return with_one_sheet(builder, golden)
        return golden if builder.config.tailwind else lifted(builder, golden)

    def damager(self, builder: StateBuilder, golden: State, rng: Random, rotation: int) -> Damager:
        return (_SheetDamager if self.spec.edits_stylesheet else _ClassDamager)(self.spec, builder, rng, rotation)

    def origin(self, damager: Damager, golden: State) -> State:
        return damager.restyled(golden) if isinstance(damager, _SheetDamager) and self.spec.restyled else golden

    def images(self, start: State, target: State, boxes: Sequence[Sequence[Box]]) -> dict[str, bytes]:
        images = super().images(start, target, () if self.spec.told == "nothing" else boxes)
        if self.spec.show_target:
            images[TARGET] = target.rendered.png
            for name, state in ((SCREENSHOT, start), (TARGET, target)):
                images |= {name_at(name, viewport): each.png for viewport, each in state.extra.items()}
        return images


class _Planned:
    def __init__(self, spec: RepairSpec, builder: StateBuilder, rng: Random, rotation: int) -> None:
        self._spec, self._builder, self._rng = spec, builder, rng
        self._plan = plan(spec, rng, rotation)
        self._dimensions = {name: family for family, names in spec.operators.items() for name in names}
        self._used: list[str] = []
        self._exhausted: set[str] = set()

    def _substitute(self, among: Iterable[str], here: Sequence[str], number: int) -> str | None:
        """For an operator that found no place: one that this task has least of, and this step lacks if possible."""
        names = [name for name in among if name not in self._exhausted]
        counts = Counter(self._used + [name for step in self._plan[number:] for name in step])
        shuffled = self._rng.sample(names, len(names))
        return min(shuffled, key=lambda name: (here.count(name), counts[name]), default=None)

    def _too_few(self, number: int, found: int, lacking: str) -> Rejected:
        wanted = f"{found} of its {self._spec.defects} defects"
        return Rejected("exhausted", f"step {number} found {wanted}; the page has too few free {lacking}")


class _ClassDamager(_Planned):
    _placed: Sequence[PlacedDefect] = ()

    def step(self, before: State, number: int) -> Step:
        with self._builder.open(before) as visit:
            search = DefectSearch(self._spec, self._builder, visit, before, self._placed)
            self._confirm(visit, search.appearance)
            planned = iter(self._plan[number - 1])
            while len(here := [each.operator for each in search.found]) < self._spec.defects:
                if not (operator := next(planned, None) or self._substitute(self._dimensions, here, number)):
                    raise self._too_few(number, len(here), "elements with peers")
                if not search.add(number, self._dimensions[operator], operator, self._rng):
                    self._exhausted.add(operator)
            html = search.html()
        self._placed, self._used = [*self._placed, *search.found], self._used + here
        state = self._builder.state(html)
        if number == self._spec.turns:
            with self._builder.open(state) as visit:
                install(visit)
                self._confirm(visit, Appearance.of(visit))
        return Step(state, [each.as_defect() for each in search.found])

    def _confirm(self, visit: Visit, appearance: Appearance) -> None:
        """Trials are made in place, so a fresh load with the real stylesheets has the last word."""
        if problem := inconsistency(visit, appearance, self._placed):
            raise Rejected("reloaded", f"on a fresh load, {problem}")


class _SheetDamager(_Planned):
    _placed: Sequence[RuleChange] = ()
    _undoings: Sequence[RuleChange] = ()
    _extra: Viewport | None = None
    """Where this task's defects at a breakpoint are."""

    def restyled(self, golden: State) -> State:
        with self._builder.open(golden) as visit:
            search = Restyling(self._spec, self._builder, visit, golden)
            planned = list(islice(cycle(name for step in self._plan for name in step), self._spec.restyled))
            for viewport, operators in self._phases(planned):
                search.enter(viewport, operators)
                for planned_name in (name for name in planned if name in operators):
                    name: str | None = planned_name
                    while name and (name in self._exhausted or not search.add(name, self._rng)):
                        self._exhausted.add(name)
                        name = self._substitute(operators, [each.operator for each in search.found], 0)
            self._builder.files[SHEET], self._undoings = search.finish()
        self._exhausted.clear()
        return self._builder.state(golden.stamped)

    def step(self, before: State, number: int) -> Step:
        builder, planned = self._builder, self._plan[number - 1]
        mock_ups = {each: self._mock_up(before, each) for each in builder.config.viewports if self._spec.placeholders}
        with builder.open(before) as visit:
            appearances = {viewport: appearance for viewport, (_, appearance) in mock_ups.items()}
            # Later steps have other rules at these places.
            undoings = self._undoings if number == 1 else ()
            search = SheetSearch(self._spec, builder, visit, before, self._placed, undoings, appearances)
            for viewport, operators in self._phases(planned):
                search.enter(viewport, operators)
                self._fill(search, number, operators, len(search.found) + sum(name in operators for name in planned))
            builder.files[SHEET] = search.sheet()
        self._placed = [*self._placed, *search.found]
        self._used += [each.operator for each in search.found]
        main = builder.config.viewport
        given = {TARGET if each == main else name_at(TARGET, each): png for each, (png, _) in mock_ups.items()}
        return Step(builder.state(before.stamped), search.defects, given)

    def _phases(self, planned: Sequence[str]) -> Iterator[tuple[Viewport, list[str]]]:
        """Changes at a breakpoint come last: they cannot affect the main viewport, while the others show in theirs."""
        config = self._builder.config
        narrow = {name for _, name, form in self._spec.listed_forms() if form.cause == "breakpoint"}
        if not narrow.issuperset(planned):
            yield config.viewport, [name for name in self._dimensions if name not in narrow]
        if not narrow.isdisjoint(planned):
            self._extra = self._extra or self._rng.choice(config.extra_viewports)
            yield self._extra, sorted(narrow)

    def _mock_up(self, target: State, viewport: Viewport) -> tuple[bytes, Appearance]:
        with self._builder.open(target, viewport) as visit:
            visit.install(SCRIPTS / "placeholders.js")
            visit.call("usePlaceholders", [self._rng.random() for _ in range(_DRAWS)])
            return visit.screenshot(), Appearance.of(visit, with_details=True)

    def _fill(self, search: SheetSearch, number: int, operators: Sequence[str], wanted: int) -> None:
        planned = (name for name in self._plan[number - 1] if name in operators and name not in self._exhausted)
        while len(here := [each.operator for each in search.found]) < wanted:
            if not (operator := next(planned, None) or self._substitute(operators, here, number)):
                raise self._too_few(number, len(here), "rules")
            if not search.add(operator, self._rng):
                self._exhausted.add(operator)
            elif len(search.found) == wanted:
                search.confirm()
