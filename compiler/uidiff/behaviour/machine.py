"""What an application shows in a state, and the state that a visitor's move leads to."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from uidiff.behaviour.application import Application, Part, Run
from uidiff.behaviour.interpreter import Locals
from uidiff.behaviour.spec import View
from uidiff.behaviour.syntax import ModelError

MESSAGE = "message"


@dataclass(frozen=True)
class State:
    variables: str
    """As JSON, which the solution stores too. So no two values are the same object from one move to the next."""
    history: tuple[str, ...]
    """The pages that Back would go through. The last is open."""
    messages: tuple[str, ...] = ()


class Element(NamedTuple):
    kind: str
    """A view's kind, `title` for a row, or `message`."""
    view: str
    text: str
    row: str | None = None
    """The title of the row that it is in."""
    in_dialog: bool = False
    value: Any = None
    """A field's value, or whether a button is enabled."""


@dataclass(frozen=True)
class Move:
    kind: Literal["button", "field", "link", "escape", "reload", "back"]
    target: Element | None = None
    entries: tuple[tuple[str, Any], ...] = ()
    """The values that are put in fields."""
    by_key: bool = False
    """Whether Enter sends the form."""


@dataclass
class Outcome:
    state: State
    refusals: int = 0
    seen: set[str] = field(default_factory=set)
    """The mutants that might have led elsewhere, and the choices that were read."""


@dataclass(frozen=True)
class Machine:
    app: Application
    chosen: Mapping[str, Any]
    mutant: str | None = None

    @property
    def start(self) -> State:
        return State(self.app.start, tuple(self.app.pages[:1]))

    def run(self, state: State) -> Run:
        return Run(self.app, json.loads(state.variables), self.chosen, self.mutant)

    def screen(self, state: State, seen: set[str] | None = None) -> list[Element]:
        run = self.run(state)
        found = [element for element, _ in self.elements(run, state)]
        if seen is not None:
            seen |= run.seen
        is_covered = any(each.in_dialog for each in found)
        return found + [Element(MESSAGE, MESSAGE, text, in_dialog=is_covered) for text in state.messages]

    def elements(self, run: Run, state: State, only: str | None = None) -> Iterator[tuple[Element, Locals]]:
        """Each with its local variables. With `only`, that view and those around it."""
        path = []
        while only:
            path.append(only)
            only = self.app.views[only].spec.at
        hidden = {*self.app.pages} - {*state.history[-1:]}
        return _Drawing(run, hidden, path).outermost()

    def step(self, state: State, move: Move) -> Outcome | None:
        """None if the control is not there."""
        if move.target is None:
            return Outcome(self._arrive(state, state.history[: -1 if move.kind == "back" else None]))
        run, view = self.run(state), self.app.views[move.target.view].spec
        found = (each for each in self.elements(run, state, move.target.view) if each[0][:4] == move.target[:4])
        element, variables = next(found, (None, {}))
        if element is None or (move.kind == "button" and not element.value):
            return None
        if view.link:
            return Outcome(self._arrive(state, (*state.history, view.link)), seen=run.seen)
        name, variables = str(view.button or view.field or view.escape), dict(variables)
        entered = {key: value.strip() if isinstance(value, str) else value for key, value in move.entries}
        (run.variables if view.field else variables).update(entered)
        run.derived.clear()
        if refusals := self._refusals(run, name, variables):
            return Outcome(replace(state, messages=refusals), len(refusals), run.seen)
        messages = self._perform(run, name, variables, state)
        try:
            return Outcome(State(json.dumps(run.variables), state.history, messages), seen=run.seen)
        except (TypeError, ValueError):
            keys = (self.app.views[move.target.view].feature, "views", move.target.view)
            raise ModelError(keys, "it leaves a variable that is not data", "store no lambda and no cycle") from None

    def _arrive(self, state: State, history: tuple[str, ...]) -> State:
        start = json.loads(self.app.start)
        return State(json.dumps(json.loads(state.variables) | {key: start[key] for key in self.app.transient}), history)

    def _refusals(self, run: Run, name: str, variables: Locals) -> tuple[str, ...]:
        rules = (rule.code for rule in self.app.rules if name in rule.spec.actions and "refuse" in rule.code)
        return tuple(
            code["say"](run, variables)
            for code in rules
            if run.choose(mutant_of_refusal(code["refuse"].keys), bool(code["refuse"](run, variables)), False)
        )

    def _perform(self, run: Run, name: str, variables: Locals, state: State) -> tuple[str, ...]:
        earlier = json.loads(state.variables)
        variables |= {"action": name, "before": {key: earlier[key] for key in self.app.undone}}
        if action := self.app.actions.get(name):
            action.code["do"](run, variables)
        rules = [rule for rule in self.app.rules if "do" in rule.code]
        for rule in [*(r for r in rules if name in r.spec.actions), *(r for r in rules if not r.spec.actions)]:
            rule.code["do"](run, variables)
        return (said,) if action and (said := action.code["say"](run, variables)) else ()


def mutant_of_refusal(keys: tuple[str | int, ...]) -> str:
    return ".".join(map(str, keys))


class _Drawing:
    """Most of a walk's time is spent here."""

    def __init__(self, run: Run, hidden: Collection[str], only: Collection[str]) -> None:
        self._run, self._hidden, self._only = run, hidden, only
        self.found: list[tuple[Element, Locals]] = []

    def outermost(self) -> Iterator[tuple[Element, Locals]]:
        fixed = self._run.app.fixed
        for view in self._run.app.children.get(None, ()):
            self.found = []
            if view.name in fixed and not self._only:
                if fixed[view.name] is None:
                    self._draw([view], {}, None, False)
                    fixed[view.name] = self.found
                yield from fixed[view.name]
            else:
                self._draw([view], {}, None, False)
                yield from self.found

    def _draw(self, views: Sequence[Part[View]], variables: Locals, row: str | None, was_in_dialog: bool) -> None:
        run, app, only = self._run, self._run.app, self._only
        for view in views:
            name, spec, code, kind = view.name, view.spec, view.code, view.spec.kind
            if kind in ("picture", "bar") or name in self._hidden or (only and name not in only):
                continue
            if spec.when != "True" and not code["when"](run, variables):
                continue
            inside, in_dialog, value = app.children.get(name), was_in_dialog or kind == "dialog", None
            if kind == "list":
                for each in code["list"](run, variables):
                    if title := spec.title and code["title"](run, each):
                        self.found.append((Element("title", name, title, title, in_dialog), each))
                    self._draw(inside or (), each, title or row, in_dialog)
                continue
            if spec.button:
                action = app.actions[spec.button].code
                text, value = action["label"](run, variables), bool(action["enabled"](run, variables))
            elif spec.field:
                text, value = app.fields[spec.field].code["label"](run, variables), run.read(spec.field)
            else:
                text = (app.views[spec.link].code["page"] if spec.link else code[kind])(run, variables)
            if text or kind == "dialog":
                self.found.append((Element(kind, name, text, row, in_dialog, value), variables))
            if inside:
                self._draw(inside, variables, row, in_dialog)
