"""Examples: short walks whose last screen is shown as an image, and the choices that they settle.

A choice is left out of the brief only with a proof. The examples are taken in order. For each, every combination of the
values that are still possible is run, and a value is ruled out if no combination with it gives that screen.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import Any

from uidiff.behaviour.application import Application, Undecided
from uidiff.behaviour.machine import MESSAGE, Machine, Move, State
from uidiff.behaviour.syntax import ModelError
from uidiff.behaviour.walks import Stop, Walker, screen_of, steps_of
from uidiff.spec.steps import Step

_CANDIDATES, _PROOFS = 8, 3
_MOST_COMBINATIONS = 1500
_Domains = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Example:
    steps: Sequence[Step]
    has_dialog: bool


def choose_examples(
    app: Application, count: int, length: int, openable: Collection[str], rng: Random, *, reloads: bool = False
) -> tuple[list[Example], list[str]]:
    """With those of the choices in `openable` that they settle. They also show what the first screens do not."""
    walker, examples = Walker(app, rng, reloads), []
    domains = {name: app.alternatives[name] if name in openable else [value] for name, value in app.chosen.items()}
    first_screens = (screen_of(walker.machine, State(app.start, (page,))) for page in app.pages)
    shown = {each.view for screen in first_screens for each in screen.elements}
    owners = {key: name for name, each in app.features.items() for key in (*each.numbers, *each.choices)}
    for _ in range(count):
        foci = [owners[name] for name, values in domains.items() if values[1:]]
        foci = foci or [view.feature for view in app.views.values() if view.spec.button or view.spec.field]
        walks = [walker.walk(length, rng.choice(foci), is_plain=True) for _ in range(_CANDIDATES if foci else 0)]
        endings = [ending for stops in walks for ending in _endings(walker.machine, stops, can_travel=reloads)]
        endings.sort(key=lambda stops: (-_told_apart(app, stops, domains), -len(_views(stops) - shown), len(stops)))
        if not endings:
            break
        proofs = ((stops, narrowed(app, stops, domains)) for stops in endings[:_PROOFS])
        stops, domains = next(((stops, left) for stops, left in proofs if left), (endings[0], domains))
        steps = [step for stop in stops for step in steps_of(app, stop.move)]
        if all(steps != other.steps for other in examples):
            examples.append(Example(steps, any(each.in_dialog for each in stops[-1].screen.elements)))
        shown |= _views(stops)
        walker.met.update(each for stop in stops for each in stop.seen)
    rng.shuffle(examples)
    return examples, [name for name in openable if len(domains[name]) == 1 < len(app.alternatives[name])]


def _views(stops: Sequence[Stop]) -> set[str]:
    return {each.view for each in stops[-1].screen.active}


def _endings(machine: Machine, stops: list[Stop], *, can_travel: bool) -> Iterator[list[Stop]]:
    """The walk, with each page that it could end on; or else, cut short at each move."""
    if not can_travel:
        yield from (stops[: place + 1] for place, stop in enumerate(stops) if stop.move.kind != "link")
        return
    while stops and stops[-1].move.kind == "link":
        stops = stops[:-1]
    yield from [stops] if stops else ()
    for each in stops[-1].screen.active if stops else ():
        if each.kind == "link" and machine.app.views[each.view].spec.link != stops[-1].state.history[-1]:
            outcome = machine.step(stops[-1].state, move := Move("link", each))
            assert outcome
            screen = screen_of(machine, outcome.state, outcome.seen)
            yield [*stops, Stop(move, outcome.state, screen, frozenset(outcome.seen))]


def _told_apart(app: Application, stops: Sequence[Stop], domains: _Domains) -> float:
    """An estimate of how many choices it settles, from changing one at a time."""
    seen = {name for stop in stops for name in stop.seen}
    total = 0.0
    for name, values in domains.items():
        others = [value for value in values if value != app.chosen[name]] if name in seen else []
        start = next((place for place, stop in enumerate(stops) if name in stop.seen), 0)
        machines = (Machine(app, app.chosen | {name: value}) for value in others)
        total += (sum(not _fits(machine, stops, start) for machine in machines) / (len(others) or 1)) ** 2
    return total


def _fits(machine: Machine, stops: Sequence[Stop], start: int) -> bool:
    state = stops[start - 1].state if start else machine.start
    try:
        for stop in stops[start:]:
            if not (outcome := machine.step(state, stop.move)):
                return False
            state = outcome.state
        return _shows(machine, state, stops[-1])
    except ModelError:
        return True


def _shows(machine: Machine, state: State, stop: Stop) -> bool:
    """Only texts count. A message does not, since a brief leaves open which of two refusals is shown."""
    is_covered = any(each.in_dialog for each in stop.screen.elements)
    wanted = [each.text for each in stop.screen.active if each.kind != MESSAGE]
    found = (each.text for each, _ in machine.elements(machine.run(state), state) if each.in_dialog or not is_covered)
    return all(one == other for one, other in zip_longest(found, wanted))


def narrowed(app: Application, stops: Sequence[Stop], domains: _Domains) -> dict[str, Sequence[Any]] | None:
    """The values that some combination still explains the last screen with. None if there are too many to try.

    A choice is only varied once code reads it, so those that play no part cost nothing.
    """
    known = {name: values[0] for name, values in domains.items() if len(values) == 1}
    waiting, fitting = [(0, Machine(app, known).start, known)], []
    for _ in range(_MOST_COMBINATIONS):
        if not waiting:
            return {
                name: [value for value in values if any(each.get(name, value) == value for each in fitting)]
                for name, values in domains.items()
            }
        place, state, chosen = waiting.pop()
        machine = Machine(app, chosen)
        try:
            while place < len(stops) and (outcome := machine.step(state, stops[place].move)):
                place, state = place + 1, outcome.state
            if place == len(stops) and _shows(machine, state, stops[-1]):
                fitting.append(chosen)
        except Undecided as undecided:
            waiting += [(place, state, chosen | {str(undecided): value}) for value in domains[str(undecided)]]
        except ModelError:  # which rules nothing out
            fitting.append(chosen)
    return None
