"""Examples: short walks whose last screen is shown as an image, for the views that no first screen has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from uidiff.behaviour.application import Application
from uidiff.behaviour.machine import Move, State
from uidiff.behaviour.walks import Stop, Walker, screen_of, steps_of, stop_at
from uidiff.spec.steps import Step

_CANDIDATES = 8


@dataclass(frozen=True)
class Example:
    steps: Sequence[Step]
    has_dialog: bool


def choose_examples(app: Application, count: int, length: int, rng: Random, *, reloads: bool = False) -> list[Example]:
    walker, examples = Walker(app, rng, reloads), list[Example]()
    first_screens = (screen_of(walker.machine, State(app.start, (page,))) for page in app.pages)
    shown = {each.view for screen in first_screens for each in screen.elements}
    foci = [view.feature for view in app.views.values() if view.spec.button or view.spec.field]
    for _ in range(count if foci else 0):
        walks = [walker.walk(length, rng.choice(foci), is_plain=True) for _ in range(_CANDIDATES)]
        endings = [each for stops in walks for each in _endings(walker, stops)]
        for stops in sorted(endings, key=lambda each: (-len(_views(each) - shown), len(each))):
            steps = [step for stop in stops for step in steps_of(app, stop.move)]
            if all(steps != other.steps for other in examples):
                examples.append(Example(steps, any(each.in_dialog for each in stops[-1].screen.elements)))
                shown |= _views(stops)
                walker.met.update(each for stop in stops for each in stop.seen)
                break
    return examples


def _views(stops: Sequence[Stop]) -> set[str]:
    return {each.view for each in stops[-1].screen.active}


def _endings(walker: Walker, stops: list[Stop]) -> Iterator[list[Stop]]:
    """The walk and its first third, each ending on every page. Where state is not stored, every start of the walk."""
    machine, cuts = walker.machine, [place + 1 for place, stop in enumerate(stops) if stop.move.kind != "link"]
    for cut in sorted({cuts[len(cuts) // 3], cuts[-1]}) if walker.reloads and cuts else cuts:
        yield stops[:cut]
        last = stops[cut - 1]
        for each in last.screen.active if walker.reloads else ():
            if each.kind == "link" and machine.app.views[each.view].spec.link != last.state.history[-1]:
                outcome = machine.step(last.state, move := Move("link", each))
                assert outcome
                yield [*stops[:cut], stop_at(machine, move, outcome)]
