"""Seeded walks through an application, steered towards rules and boundaries that have been met least."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from uidiff.behaviour.application import Application, Run
from uidiff.behaviour.expectations import Screen
from uidiff.behaviour.functions import text
from uidiff.behaviour.interpreter import Code, Locals
from uidiff.behaviour.machine import Element, Machine, Move, Outcome, State
from uidiff.behaviour.syntax import ModelError
from uidiff.spec.steps import Step

_LOOK_AHEAD = 5
_TYPED_ON_ONE_LINE = ("text", "number", "email", "password")


@dataclass(frozen=True)
class Stop:
    """Where a move led."""

    move: Move
    state: State
    screen: Screen
    seen: frozenset[str]
    """Of the move and of the screen."""


def stop_at(machine: Machine, move: Move, outcome: Outcome) -> Stop:
    seen = set(outcome.seen)
    screen = screen_of(machine, outcome.state, seen)
    return Stop(move, outcome.state, screen, frozenset(seen))


def screen_of(machine: Machine, state: State, seen: set[str] | None = None) -> Screen:
    app, elements = machine.app, machine.screen(state, seen)
    forms = {app.views[each.view].spec.button for each in elements if each.kind == "button"}
    labels = [app.fields[name].spec.label for action in forms if action for name in app.actions[action].spec.takes]
    return Screen(elements, labels)


def steps_of(app: Application, move: Move) -> Iterator[Step]:
    if (target := move.target) is None:
        yield Step(do="back" if move.kind == "back" else "reload")
        return
    last, scope = None, Machine(app, app.chosen).run(Machine(app, app.chosen).start)
    for name, value in move.entries:
        kind, last = app.fields[name].spec.type, app.fields[name].code["label"](scope, {})
        if kind == "checkbox":
            yield Step(do="check" if value else "uncheck", label=last, near=target.row)
        else:
            yield Step(do="select" if kind == "select" else "fill", label=last, value=text(value), near=target.row)
    if move.kind == "escape":
        yield Step(do="press", value="Escape")
    elif move.by_key:
        yield Step(do="press", value="Enter", label=last, near=target.row)
    elif move.kind != "field":
        yield Step(do="click", role=move.kind, name=target.text, near=target.row)


@dataclass
class Walker:
    app: Application
    rng: Random
    reloads: bool = False
    """Whether state is to outlast a page. Otherwise a walk stays on the first page that has something to do."""
    met: Counter[str] = field(default_factory=Counter)
    """How often the walks that were kept met each mutant and choice."""

    def __post_init__(self) -> None:
        self.machine = Machine(self.app, self.app.chosen)
        self._liking: dict[str, float] = {}

    def walk(self, length: int, focus: str, *, is_plain: bool = False) -> list[Stop]:
        """It favours the actions of the feature `focus`, and is shorter only if nothing more can be done.

        A plain walk has no keys, reloads or Back.
        """
        stops: list[Stop] = []
        state, met, used = self.machine.start, Counter(self.met), Counter[str]()
        screen, stay, visited = screen_of(self.machine, state), 0, {state.variables}
        # Each walk has its own favourites, since an even mix of adding and removing never reaches a limit.
        self._liking = {view: self.rng.lognormvariate(0, 0.8) for view in self.app.views}
        while len(stops) < length:
            options = list(self._options(state, screen, focus, used, keyboard=not is_plain))
            if not (move := self._travel(state, screen, focus, stay, bool(options), is_plain)) and not options:
                break
            if move:
                outcome, stay = self.machine.step(state, move), 0
            else:
                move, outcome = max(options, key=lambda option: self._worth(option[1], visited, met))
                stay += 1
            assert outcome
            stops.append(stop := stop_at(self.machine, move, outcome))
            state, screen = stop.state, stop.screen
            met.update(stop.seen)
            visited.add(state.variables)
            used[move.target.view if move.target else move.kind] += 1
        return stops

    def _worth(self, outcome: Outcome, visited: Collection[str], met: Counter[str]) -> float:
        novelty = max((1 / (1 + met[each]) ** 2 for each in outcome.seen), default=0)
        return novelty + self.rng.random() * (0.6 if outcome.state.variables in visited else 1)

    def _weight(self, view: str, focus: str) -> float:
        part = self.app.views[view]
        weight = self.app.actions[part.spec.button].spec.weight if part.spec.button else 0.5
        return weight * self._liking[view] * ((3 if self.reloads else 100) if part.feature == focus else 1)

    def _page_of(self, view: str | None) -> str | None:
        while view and view not in self.app.pages:
            view = self.app.views[view].spec.at
        return view

    def _travel(
        self, state: State, screen: Screen, focus: str, stay: int, can_stay: bool, is_plain: bool
    ) -> Move | None:
        """To another page, the likelier the more there is to do there."""
        rng, here = self.rng, state.history[-1] if state.history else None
        appeal = dict.fromkeys([*self.app.pages, None], 0.3)
        for name, view in self.app.views.items():
            appeal[self._page_of(name)] += self._weight(name, focus) if view.spec.button or view.spec.field else 0
        links = {
            page: each
            for each in screen.active
            if each.kind == "link" and (page := self.app.views[each.view].spec.link) != here and screen.is_unique(each)
        }
        if not self.reloads:
            best = max(links, key=appeal.__getitem__, default=None)
            is_better = len(state.history) == 1 and best and appeal[best] > appeal[here]
            return Move("link", links[best]) if is_better else None
        if stay and not is_plain and rng.random() < 0.07:
            return Move("reload")
        share = appeal[here] / sum(appeal.values())
        if not links or (can_stay and rng.random() >= stay * 0.3 * (1 - share)):
            return None
        [page] = rng.choices(list(links), [appeal[page] for page in links])
        goes_back = state.history[-2:-1] == (page,) and not is_plain and rng.random() < 0.4
        return Move("back") if goes_back else Move("link", links[page])

    def _options(
        self, state: State, screen: Screen, focus: str, used: Counter[str], *, keyboard: bool
    ) -> Iterator[tuple[Move, Outcome]]:
        controls: dict[str, list[Element]] = {}
        for each in screen.active:
            can_escape = keyboard and each.kind == "dialog" and self.app.views[each.view].spec.escape
            if each.kind == "field" or (each.kind == "button" and each.value) or can_escape:
                controls.setdefault(each.view, []).append(each)
        weights = [self._weight(view, focus) / (1 + used[view]) ** 0.5 for view in controls]
        for view in self.rng.choices(list(controls), weights, k=_LOOK_AHEAD) if controls else ():
            element = self.rng.choice(controls[view])
            if element.kind != "dialog" and not screen.is_unique(element):
                continue
            move = self._move(state, element, keyboard=keyboard)
            outcome, button = move and self.machine.step(state, move), self.app.views[view].spec.button
            if move and outcome and (outcome.refusals < 2 or self.app.actions[str(button)].spec.every):
                yield move, outcome

    def _move(self, state: State, element: Element, *, keyboard: bool) -> Move | None:
        view, rng = self.app.views[element.view].spec, self.rng
        if element.kind == "dialog":
            return Move("escape", element)
        names = self.app.actions[view.button].spec.takes if view.button else (str(view.field),)
        if not names:
            return Move("button", element)
        run = self.machine.run(state)
        variables = next(found for each, found in self.machine.elements(run, state, element.view) if each == element)
        share_bad = rng.choice([0, 0, 0, 1 / len(names), 1 / len(names), 1] if names[1:] else [0, 0, 0, 1])
        entries = []
        for name in names:
            code = self.app.fields[name].code
            good = _listed(code.get("good") or code.get("options"), run, variables)
            bad = _listed(code["bad"], run, variables)
            values = bad if bad and rng.random() < share_bad else good
            if not (values := [each for each in values if view.button or each != element.value]):
                return None
            entries.append((name, rng.choice(values)))
        if view.field:
            return Move("field", element, tuple(entries))
        by_key = keyboard and self.app.fields[names[-1]].spec.type in _TYPED_ON_ONE_LINE and rng.random() < 0.3
        return Move("button", element, tuple(entries), by_key)


def _listed(code: Code | None, run: Run, variables: Locals) -> Sequence[Any]:
    if code is None:
        return [True, False]
    values = code(run, variables)
    if not isinstance(values, list) or not all(isinstance(each, str | int | float) for each in values):
        raise ModelError(code.keys, "it is not a list of texts or numbers", "write it like ['a', 'b']")
    return values
