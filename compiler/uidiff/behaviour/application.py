"""One application: features merged, their constants sampled and their code compiled."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from uidiff.behaviour.functions import FUNCTIONS, sampling_functions
from uidiff.behaviour.interpreter import Code, Locals, Scope, compile_code
from uidiff.behaviour.library import Library, select
from uidiff.behaviour.spec import Action, Difficulty, Feature, Input, Rule, View
from uidiff.behaviour.syntax import Mode, ModelError, free_names, in_language
from uidiff.spec.base import Model
from uidiff.spec.diagnostics import Keys, quoted

_MODES: dict[type, dict[str, Mode]] = {
    Input: {"label": "text", **dict.fromkeys(("options", "start", "good", "bad"), "expression")},
    Action: {"label": "text", "say": "text", "about": "text", "do": "statements", "enabled": "expression"},
    Rule: {"say": "text", "about": "text", "do": "statements", "refuse": "expression"},
    View: {
        "list": "loop",
        **dict.fromkeys(("page", "box", "dialog", "text", "title", "look", "about"), "text"),
        **dict.fromkeys(("picture", "bar", "when"), "expression"),
    },
}
_SIGNATURE = re.compile(r"([a-z][a-z0-9_]*)(?:\(((?:[a-z][a-z0-9_]*(?:, ?|(?=\))))*)\))?")
_EMPTY = {"number": 0, "checkbox": False}
_Written = TypeVar("_Written", bound=Model)


class Undecided(Exception):
    """A first value has read a choice, which has no value yet."""


@dataclass(frozen=True)
class Part(Generic[_Written]):
    """A field, action, rule or view, with its code by key."""

    name: str
    feature: str
    spec: _Written
    code: Mapping[str, Code]


@dataclass(frozen=True)
class Derived:
    parameters: tuple[str, ...] | None
    """None for a value."""
    code: Code


def signature(keys: Keys) -> tuple[str, tuple[str, ...] | None]:
    if not (found := _SIGNATURE.fullmatch(str(keys[-1]))):
        raise ModelError(keys, f"{quoted(keys[-1])} is not a name", "write it like total or left(p)")
    return found[1], None if found[2] is None else tuple(re.findall(r"\w+", found[2]))


def sources(name: str, feature: Feature) -> Iterator[tuple[Keys, str, Mode]]:
    """All of a feature's code."""
    for section in ("data", "state", "settings", "transient", "derived"):
        for key, source in getattr(feature, section).items():
            yield (name, section, key), source, "derived" if section in ("data", "derived") else "expression"
    for key, phrases in feature.choices.items():
        yield from (((name, "choices", key, value), phrase, "text") for value, phrase in phrases.items())
    yield from (((name, "brief", place), line, "text") for place, line in enumerate(feature.brief))
    for section in ("fields", "actions", "rules", "views"):
        for place, written in _entries(feature, section):
            for key, mode in _MODES[type(written)].items():
                if (source := getattr(written, key)) is not None:
                    yield (name, section, place, key), source, mode


def _entries(feature: Feature, section: str) -> list[tuple[Any, Any]]:
    written = getattr(feature, section)
    return list(written.items() if isinstance(written, dict) else enumerate(written))


class Application:
    def __init__(self, features: Library, rng: Random, language: str = "en", given: Locals | None = None) -> None:
        """`given` are constants that the track supplies."""
        self.features, self.language = features, language
        self.constants: Locals = dict(given or {})
        self.code: dict[Keys, Code] = {}
        self.derived: dict[str, Derived] = {}
        self.alternatives: dict[str, Sequence[Any]] = {}
        """The values that each number and choice could have had."""
        for name, feature in features.items():
            self._compile(name, feature)
            self.constants |= {key: in_language(text, language) for key, text in feature.words.items()}
            self.alternatives |= {key: list(each) for key, each in (feature.numbers | feature.choices).items()}
        self.fields: dict[str, Part[Input]] = {each.name: each for each in self._parts("fields")}
        self.actions: dict[str, Part[Action]] = {each.name: each for each in self._parts("actions")}
        self.views: dict[str, Part[View]] = {each.name: each for each in self._parts("views")}
        self.rules: list[Part[Rule]] = list(self._parts("rules"))
        self.children: dict[str | None, list[Part[View]]] = defaultdict(list)
        for view in sorted(self.views.values(), key=lambda view: view.spec.order):
            self.children[view.spec.at].append(view)
        pages = sorted((view for view in self.views.values() if view.spec.page), key=lambda view: view.spec.order)
        self.pages = [view.name for view in pages]
        taken = {name for action in self.actions.values() for name in action.spec.takes}
        self.live = [name for name in self.fields if name not in taken]
        self.undone, self.transient = self._declared("state"), self._declared("transient")
        self.start = self._sample(rng)
        self.fixed: dict[str, Any] = {view.name: None for view in self.children[None] if self._is_fixed(view)}
        """The outermost views that never change, with their elements once they have been drawn."""
        self.chosen = {name: rng.choice(values) for name, values in self.alternatives.items()}

    @property
    def links(self) -> list[str]:
        return [name for name, feature in self.features.items() if feature.link]

    def _is_fixed(self, view: Part[View]) -> bool:
        changing = {*json.loads(self.start), *self.derived, *self.alternatives}
        is_constant = not any(free_names(code.tree) & changing for code in view.code.values())
        is_plain = is_constant and view.spec.kind not in ("page", "button", "field")
        return is_plain and all(map(self._is_fixed, self.children.get(view.name, ())))

    def _compile(self, name: str, feature: Feature) -> None:
        for keys, source, mode in sources(name, feature):
            if keys[1] != "derived":
                written = in_language(source, self.language) if mode == "text" else source
                self.code[keys] = compile_code(keys, written, mode)
                continue
            (key, parameters), renamed = signature(keys), []
            if key in self.derived:
                renamed.append((key, f"{key}_before_{len(self.derived)}"))
                self.derived[renamed[0][1]] = self.derived[key]
            self.code[keys] = compile_code(keys, source, mode, tuple(renamed))
            self.derived[key] = Derived(parameters, self.code[keys])

    def _parts(self, section: str) -> Iterator[Part[Any]]:
        for name, feature in self.features.items():
            for place, written in _entries(feature, section):
                found = {key: self.code.get((name, section, place, key)) for key in _MODES[type(written)]}
                yield Part(str(place), name, written, {key: code for key, code in found.items() if code})

    def _declared(self, section: str) -> list[str]:
        return [key for feature in self.features.values() for key in getattr(feature, section)]

    def _sample(self, rng: Random) -> str:
        """The first values, as JSON. None may depend on a choice, or the choices could not be varied afterwards."""
        scope = Run(self, {}, {}, functions=sampling_functions(rng))

        def value(code: Code) -> Any:
            try:
                return json.loads(json.dumps(code(scope, {})))
            except Undecided as error:
                raise ModelError(code.keys, f"a first value uses {error}", "make that `data`") from None
            except (TypeError, ValueError):
                raise ModelError(code.keys, "it is not data", "give text, numbers, lists or records") from None

        for section in ("data", "state", "settings", "transient"):
            for keys, code in self.code.items():
                if keys[1] == section:
                    (self.constants if section == "data" else scope.variables)[str(keys[2])] = value(code)
        for field in (self.fields[name] for name in self.live):
            empty = value(field.code["options"])[0] if "options" in field.code else _EMPTY.get(field.spec.type, "")
            scope.variables[field.name] = value(field.code["start"]) if "start" in field.code else empty
        return json.dumps(scope.variables)


class Run(Scope):
    """The application with some values of its variables and choices."""

    def __init__(
        self,
        app: Application,
        variables: Locals,
        chosen: Mapping[str, Any],
        mutant: str | None = None,
        functions: Mapping[str, Callable[..., Any]] = FUNCTIONS,
    ) -> None:
        super().__init__(variables, mutant)
        self.app, self._chosen, self._functions = app, chosen, functions

    def read(self, name: str) -> Any:
        for known in (self.variables, self.derived, self.app.constants):
            if name in known:
                return known[name]
        if name in self.app.alternatives:
            self.seen.add(name)
            if name not in self._chosen:
                raise Undecided(name)
            return self._chosen[name]
        if name not in self.app.derived or self.app.derived[name].parameters is not None:
            raise NameError(f"{quoted(name)} has no value here")
        self.derived[name] = value = self.app.derived[name].code(self, {})
        return value

    def call(self, name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
        self.spend(1)
        if (own := self.app.derived.get(name)) and own.parameters is not None:
            if len(arguments) != len(own.parameters):
                raise TypeError(f"{name} takes {len(own.parameters)} argument(s)")
            return own.code(self, dict(zip(own.parameters, arguments, strict=True)))
        if name == "has":
            return arguments[0] in self.app.features
        if name == "snapshot":
            return json.loads(json.dumps({key: self.variables[key] for key in self.app.undone}))
        if name == "restore":
            self.variables |= {key: arguments[0][key] for key in self.app.undone}
            return self.derived.clear()
        if not (function := FUNCTIONS.get(name) or self._functions.get(name)):
            raise NameError(f"there is no function {quoted(name)} here")
        return function(*arguments, **named)


def compose(
    library: Library,
    wanted: Sequence[str],
    difficulty: Difficulty,
    rng: Random,
    language: str = "en",
    given: Locals | None = None,
) -> Application:
    return Application({name: library[name] for name in select(library, wanted, difficulty, rng)}, rng, language, given)
