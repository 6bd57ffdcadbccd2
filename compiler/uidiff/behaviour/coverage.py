"""Chooses an application's test cases: the walks that catch most mutants of its rules. It needs no browser."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from uidiff.behaviour.application import Application
from uidiff.behaviour.expectations import Check, Screen
from uidiff.behaviour.machine import MESSAGE, Machine, State, mutant_of_refusal
from uidiff.behaviour.spec import Difficulty
from uidiff.behaviour.syntax import ModelError, in_language
from uidiff.behaviour.walks import Stop, Walker, screen_of, steps_of
from uidiff.spec.steps import Step

_CANDIDATES, _MOST_MUTANTS = 2, 120
_NEW, _GONE = 2, 1
"""How many of the things that a move brought and removed are checked, besides what catches a mutant."""
_NOT_BEHAVIOUR = {"data", "state", "settings", "transient", "choices", "brief", "fields"}
_NOT_CHECKED = {"about", "look", "picture", "bar"}


@dataclass(frozen=True)
class Walk:
    feature: str
    """The one that it favours."""
    title: str
    steps: Sequence[Step]


@dataclass(frozen=True)
class Suite:
    walks: Sequence[Walk]
    mutants: int
    """Of a sample: refusals, other choices, and those that computed something else on any walk tried."""
    survivors: Sequence[str]

    @property
    def caught(self) -> float:
        return 1 - len(self.survivors) / (self.mutants or 1)


@dataclass(frozen=True)
class Mutant:
    mark: str
    """What a stop has `seen` if the mutant may differ there."""
    machine: Machine


def other_choices(app: Application) -> dict[str, Mutant]:
    return {
        f"{name} = {value}": Mutant(name, Machine(app, app.chosen | {name: value}))
        for name, values in app.alternatives.items()
        for value in values
        if value != app.chosen[name]
    }


def mutants_of(app: Application) -> dict[str, Mutant]:
    behaviour = (code for keys, code in app.code.items() if keys[1] not in _NOT_BEHAVIOUR)
    names = [name for code in behaviour if code.keys[-1] not in _NOT_CHECKED for name in code.mutants]
    return {name: Mutant(name, Machine(app, app.chosen, name)) for name in names + _refusals(app)} | other_choices(app)


def _refusals(app: Application) -> list[str]:
    return [mutant_of_refusal(rule.code["refuse"].keys) for rule in app.rules if "refuse" in rule.code]


def catching(stops: Sequence[Stop], mutant: Mutant) -> tuple[int, Check | None] | None:
    """The first stop at which the mutant fails, with the check that it fails. It needs none if it cannot move on."""
    state = right = mutant.machine.start
    for place, stop in enumerate(stops):
        is_same, right = state == right and mutant.mark not in stop.seen, stop.state
        if is_same:
            state = right
            continue
        try:
            if not (outcome := mutant.machine.step(state, stop.move)):
                return place, None
            state = outcome.state
            if check := stop.screen.telling_apart(screen_of(mutant.machine, state)):
                return place, check
        except ModelError:  # its script would stop too
            return place, None
    return None


def choose_walks(app: Application, difficulty: Difficulty, rng: Random, *, reloads: bool = False) -> Suite:
    """With `reloads`, walks also go between pages, go back and reload, so state must be stored."""
    walker, alive = Walker(app, rng, reloads), mutants_of(app)
    alive = {name: alive[name] for name in rng.sample(list(alive), min(len(alive), _MOST_MUTANTS))}
    counted = {*_refusals(app), *other_choices(app)} & {*alive}
    with_controls = dict.fromkeys(view.feature for view in app.views.values() if view.spec.button or view.spec.field)
    walks: list[Walk] = []
    for focus in islice(cycle(rng.sample(list(with_controls), len(with_controls))), difficulty.walks):
        candidates = [walker.walk(difficulty.length, focus) for _ in range(_CANDIDATES)]
        counted |= {each for stops in candidates for stop in stops for each in stop.seen if each in alive}
        tried = [(stops, _caught(stops, alive)) for stops in candidates]
        stops, caught = max(tried, key=lambda each: len(each[1]))
        steps = list(_steps(walker.machine, stops, [*caught.values()], rng))
        if _fails_a_dead_page(walker.machine, stops) and all(steps != walk.steps for walk in walks):
            walks.append(Walk(focus, in_language(app.features[focus].title, app.language), steps))
            alive = {name: mutant for name, mutant in alive.items() if name not in caught}
            walker.met.update(each for stop in stops for each in stop.seen)
    return Suite(walks, len(counted), [name for name in alive if name in counted])


def _caught(stops: Sequence[Stop], mutants: Mapping[str, Mutant]) -> dict[str, tuple[int, Check | None]]:
    return {name: found for name, mutant in mutants.items() if (found := catching(stops, mutant))}


def _fails_a_dead_page(machine: Machine, stops: Sequence[Stop]) -> bool:
    screens = [screen_of(machine, machine.start), *(stop.screen for stop in stops)]
    moves = zip(stops, screens, strict=False)
    return any(_changes(before, stop.screen) for stop, before in moves if stop.move.kind in ("button", "field"))


def _changes(before: Screen, after: Screen) -> list[Check]:
    """Not the value of a field, which a page without a script shows too."""
    same = {*before.facts}
    new = [check for check in after.facts if check not in same and check.target != "label"]
    return [check for check in new if not before.holds(check)] + [*after.absences(before)]


def _steps(
    machine: Machine, stops: Sequence[Stop], catches: Sequence[tuple[int, Check | None]], rng: Random
) -> Iterator[Step]:
    def some(checks: Sequence[Check], count: int) -> list[Check]:
        return rng.sample(checks, min(count, len(checks)))

    start = machine.start
    before = screen_of(machine, start)
    last_seen: dict[tuple[str, ...], Screen] = {}
    for place, stop in enumerate(stops):
        # A page that the visitor comes to is compared with how it last looked, or else with how it would start.
        page, after = stop.state.history[-1:], stop.screen
        if stop.move.kind not in ("button", "field", "escape"):
            is_known = page in last_seen and stop.move.kind != "reload"
            before = last_seen[page] if is_known else screen_of(machine, State(start.variables, page))
        changes = _changes(before, after)
        said = [Check("visible", "text", each.text) for each in after.active if each.kind == MESSAGE]
        new = [check for check in changes if check.expect != "absent" and check not in said]
        gone = [check for check in changes if check.expect == "absent"]
        # A page that shows a text all along must not pass for one that has just shown it.
        early = [each for each in (*said, *new) if each.expect == "visible"] if not gone and not place else []
        if stop.move.kind != "link":
            opposites = (each._replace(expect="absent") for each in early)
            yield from [each.step for each in opposites if before.holds(each)][:1]
        yield from steps_of(machine.app, stop.move)
        if stop.move.kind in ("link", "back") and page != machine.start.history:
            yield Step(expect="visible", role="heading", name=next(e.text for e in after.elements if e.kind == "page"))
        checks = [*said, *(check for at, check in catches if at == place and check)]
        checks += some(new, _NEW * (3 if place == len(stops) - 1 else 1)) + some(gone, _GONE)
        if stop.move.kind == "reload":
            checks += [each for each in after.facts if each.target == "label" and not before.holds(each)]
        yield from (check.step for check in dict.fromkeys(checks))
        before = last_seen[page] = after
