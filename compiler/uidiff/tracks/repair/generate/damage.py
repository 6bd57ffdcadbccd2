"""Damages a page one step at a time, each step with several small defects."""

from collections import Counter
from itertools import cycle
from math import gcd
from random import Random

from uidiff.browser.live import Visit
from uidiff.core.hashing import rng_for
from uidiff.engine.contracts import Rejected
from uidiff.spec.plugins import plugin_record
from uidiff.tracks.repair.criteria import Appearance
from uidiff.tracks.repair.generate.defects import PlacedDefect, inconsistency
from uidiff.tracks.repair.generate.search import DefectSearch, install
from uidiff.tracks.repair.generate.utilities import lifted
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import StateBuilder, Step
from uidiff.tracks.turns.generate import TurnGenerator
from uidiff.tracks.turns.item import State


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

    def damage_definition(self) -> object:
        spec = self.spec
        own = spec.model_dump(mode="json", include={"defects", "witnesses", "tolerance", "tiers", "define"})
        # The order of these decides what is sampled, and a digest sorts mappings.
        forms = [list(operator.forms) for operator in spec.define.values()]
        ordered = [[*spec.operators.items()], [*spec.gates.items()], [[*each.items()] for each in spec.tables.values()]]
        plugins = [plugin_record(form.plugin) for _, _, form in spec.listed_forms() if form.plugin]
        return [own, forms, ordered, plugins, spec.search.candidates, spec.search.captures]

    def prepare(self, builder: StateBuilder, golden: State) -> State:
        return golden if builder.config.tailwind else lifted(builder, golden)

    def damager(self, builder: StateBuilder, golden: State, rng: Random, rotation: int) -> "_Damager":
        return _Damager(self.spec, builder, rng, rotation)


class _Damager:
    def __init__(self, spec: RepairSpec, builder: StateBuilder, rng: Random, rotation: int) -> None:
        self._spec, self._builder, self._rng = spec, builder, rng
        self._plan = plan(spec, rng, rotation)
        self._dimensions = {name: family for family, names in spec.operators.items() for name in names}
        self._placed: list[PlacedDefect] = []
        self._exhausted: set[str] = set()

    def step(self, before: State, number: int) -> Step:
        with self._builder.open(before) as visit:
            search = DefectSearch(self._spec, self._builder, visit, before, self._placed)
            self._confirm(visit, search.appearance)
            for operator in self._plan[number - 1]:
                self._add(search, number, operator)
            while len(search.found) < self._spec.defects:
                self._add(search, number, self._substitute(search, number))
            html = search.html()
        self._placed = [*self._placed, *search.found]
        state = self._builder.state(html)
        if number == self._spec.turns:
            with self._builder.open(state) as visit:
                install(visit)
                self._confirm(visit, Appearance(visit))
        return Step(state, [each.as_defect() for each in search.found])

    def _add(self, search: DefectSearch, number: int, operator: str) -> None:
        if not search.add(number, self._dimensions[operator], operator, self._rng):
            self._exhausted.add(operator)

    def _substitute(self, search: DefectSearch, number: int) -> str:
        """For an operator that found no place: one that this task has least of, and this step lacks if possible."""
        names = [name for name in self._dimensions if name not in self._exhausted]
        if not names:
            wanted = f"{len(search.found)} of its {self._spec.defects} defects"
            raise Rejected("exhausted", f"step {number} found {wanted}; the page has too few free elements with peers")
        here = [each.operator for each in search.found]
        counts = Counter(
            [each.operator for each in self._placed] + [name for step in self._plan[number:] for name in step]
        )
        return min(self._rng.sample(names, len(names)), key=lambda name: (here.count(name), counts[name]))

    def _confirm(self, visit: Visit, appearance: Appearance) -> None:
        """Trials are made in place, so a fresh load with the real stylesheets has the last word."""
        if problem := inconsistency(visit, appearance, self._placed):
            raise Rejected("reloaded", f"on a fresh load, {problem}")
