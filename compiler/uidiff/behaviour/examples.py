"""Examples: short walks whose last screen is shown as an image, and the choices that they settle.

A choice is left out of the brief only with a proof. The examples are taken in order. For each, every combination of the
values that are still possible is run, and a value is ruled out if no combination with it gives that screen.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from math import prod
from random import Random
from typing import Any, NamedTuple

from uidiff.behaviour.application import Application, Undecided
from uidiff.behaviour.machine import MESSAGE, Machine, Move, State
from uidiff.behaviour.syntax import ModelError
from uidiff.behaviour.walks import Stop, Walker, screen_of, steps_of, stop_at
from uidiff.spec.steps import Step

_CANDIDATES, _PROOFS = 8, 2
_COMBINATIONS, _MOST_RUNS = 800, 2500
"""How many combinations of values an example may leave to try, and how many a proof tries before it gives up."""
_Domains = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Example:
    steps: Sequence[Step]
    has_dialog: bool
    variables: str
    """The state that it ends in, as JSON."""


class _Ending(NamedTuple):
    stops: Sequence[Stop]
    gain: int
    """An estimate of how many choices it settles, less those that it needs stated."""
    stated: Sequence[str]
    """Choices that the brief would have to give, or there would be too many combinations."""


def choose_examples(
    app: Application, count: int, length: int, openable: Collection[str], rng: Random, *, reloads: bool = False
) -> tuple[list[Example], list[str]]:
    """With those of the choices in `openable` that they settle. They also show what the first screens do not."""
    walker, settled = Walker(app, rng, reloads), list(openable)
    examples: list[Example] = []
    domains = {name: app.alternatives[name] if name in openable else [value] for name, value in app.chosen.items()}
    first_screens = (screen_of(walker.machine, State(app.start, (page,))) for page in app.pages)
    shown = {each.view for screen in first_screens for each in screen.elements}
    owners = {key: name for name, each in app.features.items() for key in (*each.numbers, *each.choices)}
    for _ in range(count):
        foci = [owners[name] for name, values in domains.items() if values[1:]]
        foci = foci or [view.feature for view in app.views.values() if view.spec.button or view.spec.field]
        walks = [walker.walk(length, rng.choice(foci), is_plain=True) for _ in range(_CANDIDATES if foci else 0)]
        endings = [each for stops in walks for each in _rated(walker, stops, domains)]
        endings.sort(key=lambda each: (-each.gain, -len(_views(each.stops) - shown), len(each.stops)))
        for stops, _, stated in endings[:_PROOFS]:
            steps = [step for stop in stops for step in steps_of(app, stop.move)]
            is_new = all(steps != other.steps for other in examples)
            if (
                is_new
                and (left := narrowed(app, stops, domains | {key: [app.chosen[key]] for key in stated})) is not None
            ):
                domains, settled = left, [name for name in settled if name not in stated]
                has_dialog = any(each.in_dialog for each in stops[-1].screen.elements)
                examples.append(Example(steps, has_dialog, stops[-1].state.variables))
                shown |= _views(stops)
                walker.met.update(each for stop in stops for each in stop.seen)
                break
    rng.shuffle(examples)
    return examples, [name for name in settled if len(domains[name]) == 1 < len(app.alternatives[name])]


def _views(stops: Sequence[Stop]) -> set[str]:
    return {each.view for each in stops[-1].screen.active}


def _endings(walker: Walker, stops: list[Stop]) -> Iterator[list[Stop]]:
    """The walk and its first half, each ending on every page. Where state is not stored, every start of the walk."""
    machine, cuts = walker.machine, [place + 1 for place, stop in enumerate(stops) if stop.move.kind != "link"]
    for cut in sorted({cuts[len(cuts) // 3], cuts[-1]}) if walker.reloads and cuts else cuts:
        yield stops[:cut]
        last = stops[cut - 1]
        for each in last.screen.active if walker.reloads else ():
            if each.kind == "link" and machine.app.views[each.view].spec.link != last.state.history[-1]:
                outcome = machine.step(last.state, move := Move("link", each))
                assert outcome
                yield [*stops[:cut], stop_at(machine, move, outcome)]


def _rated(walker: Walker, stops: list[Stop], domains: _Domains) -> Iterator[_Ending]:
    app, rivals = walker.app, {}
    for name, values in domains.items():
        if others := [value for value in values if value != app.chosen[name]]:
            rivals[name] = Machine(app, app.chosen | {name: walker.rng.choice(others)})
    replay = cache(lambda name, state, move: rivals[name].step(state, move))

    def differs(name: str, ending: Sequence[Stop]) -> bool:
        state = right = walker.machine.start
        for stop in ending:
            if state == right and name not in stop.moved:
                state = stop.state
            elif outcome := replay(name, state, stop.move):
                state = outcome.state
            else:
                return True
            right = stop.state
        return (state != right or name in ending[-1].seen) and not _shows(rivals[name], state, ending[-1])

    for ending in _endings(walker, stops):
        read = [name for name in rivals if name in ending[-1].seen or any(name in stop.moved for stop in ending)]
        with suppress(ModelError):
            told = {name for name in read if differs(name, ending)}
            kept = sorted(read, key=lambda name: name not in told)
            while prod(len(domains[name]) for name in kept) > _COMBINATIONS:
                kept.pop()
            stated = [name for name in read if name not in kept]
            yield _Ending(ending, len(told & {*kept}) - 2 * len(stated), stated)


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
    waiting = [(0, Machine(app, known).start, known)]
    fitting: list[dict[str, Any]] = []
    for _ in range(_MOST_RUNS):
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
