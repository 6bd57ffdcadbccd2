"""What `uidiff check` reports about features: their code, their names, and a few walks through each."""

import ast
from collections.abc import Collection, Iterator, Sequence
from random import Random

from uidiff.behaviour.application import Application, signature, sources
from uidiff.behaviour.brief import sections
from uidiff.behaviour.functions import FUNCTIONS, OF_THE_APPLICATION, sampling_functions
from uidiff.behaviour.interpreter import Locals
from uidiff.behaviour.library import Library, providers, select, with_needs
from uidiff.behaviour.spec import Difficulty, Feature
from uidiff.behaviour.syntax import NAME, ModelError, assigned_names, free_names, parse
from uidiff.behaviour.walks import Walker
from uidiff.spec.diagnostics import Diagnostic, Keys, quoted, suggest

_VALUES = ("words", "data", "numbers", "choices", "state", "settings", "transient", "fields")
_SAMPLED = ("data", "state", "settings", "transient")
_BUILT_IN = {*FUNCTIONS, *OF_THE_APPLICATION, "action", "before"}


def feature_diagnostics(
    own: Library, built_in: Library, given: Locals | None = None, wanted: Sequence[str] = ()
) -> Iterator[Diagnostic]:
    """With keys from the feature's name down. `given` is a sample of the constants that the track supplies.

    Each is tried with what it needs, and with those of `wanted` that it does not exclude.
    """
    library = {**built_in, **own}
    problems = [each for name, feature in own.items() for each in _written(name, feature, library)]
    yield from problems
    for name in () if problems else own:
        if not (chosen := with_needs(library, [], name, Random(0))):
            yield Diagnostic((name, "needs"), "bad-value", "these features exclude each other", "need fewer")
            continue
        for need in wanted:
            chosen = with_needs(library, chosen, need, Random(0)) or chosen
        features = {each: library[each] for each in select(library, chosen, Difficulty(), Random(0))}
        possible = _possible(library, features)
        problems = [*_repeated(name, possible), *_names(name, possible, features, given or {})]
        yield from problems or _tried(name, own, features, given)


def _written(name: str, feature: Feature, library: Library) -> Iterator[Diagnostic]:
    for place, need in enumerate(feature.needs):
        if not providers(library, need):
            remedy = suggest(need, library)
            yield Diagnostic((name, "needs", place), "unknown-name", f"there is no feature {quoted(need)}", remedy)
    for section in (*_VALUES, "actions", "views"):
        for key, value in getattr(feature, section).items():
            if not NAME.fullmatch(key) or (key in _BUILT_IN and section in _VALUES):
                remedy = "use small letters, digits and _, and no function's name"
                yield Diagnostic((name, section, key), "bad-name", f"{quoted(key)} cannot be a name", remedy)
            elif section in ("numbers", "choices") and not value:
                yield Diagnostic((name, section, key), "bad-value", "there is nothing to choose", "list some values")
    for keys, source, mode in sources(name, feature):
        try:
            for each in source.split(" || ") if mode == "text" else [source]:
                parse(keys, each, mode)
            if keys[1] == "derived" and signature(keys)[0] in _BUILT_IN:
                raise ModelError(keys, "a built-in function has that name", "rename it")
        except ModelError as error:
            yield Diagnostic(keys, "bad-expression", error.cause, error.remedy)


def _declared(name: str, feature: Feature) -> Iterator[tuple[str, str, Keys]]:
    """Each name with its namespace. Only a derived value may be defined again."""
    for section in (*_VALUES, "actions", "views"):
        for key in getattr(feature, section):
            yield "values" if section in _VALUES else section, key, (name, section, key)
    for key in feature.derived:
        yield "values", signature((name, "derived", key))[0], (name, "derived", key)


def _possible(library: Library, features: Library) -> Library:
    """With all that could be added to them."""
    everything = Difficulty(features=100, coupling=1)
    return {name: library[name] for name in select(library, list(features), everything, Random(0))}


def _repeated(name: str, library: Library) -> Iterator[Diagnostic]:
    others = [each for each in library.items() if each[0] != name]
    taken = {(space, key): keys for other, feature in others for space, key, keys in _declared(other, feature)}
    for space, key, keys in _declared(name, library[name]):
        earlier = taken.setdefault((space, key), keys)
        if earlier != keys and not earlier[1] == keys[1] == "derived":
            cause = f"{quoted(key)} is in the {earlier[1]} of {earlier[0]} already"
            yield Diagnostic(keys, "repeated", cause, "rename it")


def _names(name: str, possible: Library, features: Library, given: Collection[str]) -> Iterator[Diagnostic]:
    def known(among: Library, *spaces: str) -> set[str]:
        return {key for each in among.items() for space, key, _ in _declared(*each) if space in spaces}

    def unknown(keys: Keys, word: str | None, among: Collection[str], noun: str) -> Iterator[Diagnostic]:
        if word is not None and word not in among:
            yield Diagnostic(keys, "unknown-name", f"there is no {noun} {quoted(word)}", suggest(word, sorted(among)))

    feature = features[name]
    fields = {key for each in features.values() for key in each.fields}
    taken = {key for each in features.values() for action in each.actions.values() for key in action.takes}
    views = {key: view for each in features.values() for key, view in each.views.items()}
    actions, pages = known(features, "actions"), [key for key, view in views.items() if view.page]
    holders = [key for key, view in views.items() if view.kind in ("page", "box", "dialog", "list")]
    for key, action in feature.actions.items():
        for place, each in enumerate(action.takes):
            yield from unknown((name, "actions", key, "takes", place), each, fields, "field")
    for number, rule in enumerate(feature.rules):
        among = known(possible, "actions") | (set() if rule.refuse else fields - taken)
        for place, each in enumerate(rule.actions):
            yield from unknown((name, "rules", number, "actions", place), each, among, "action")
    for key, view in feature.views.items():
        at = (name, "views", key)
        yield from unknown((*at, "at"), view.at, holders, "page, box, dialog or list")
        yield from unknown((*at, "field"), view.field, fields - taken, "field outside a form")
        yield from unknown((*at, "link"), view.link, pages, "page")
        yield from unknown((*at, "button"), view.button, actions, "action")
        yield from unknown((*at, "escape"), view.escape, actions, "action")
    trees = [
        parse(keys, text, mode) for each in possible.items() for keys, text, mode in sources(*each) if mode != "text"
    ]
    shared = known(possible, "values") | {*given}
    readable = known(features, "values") | {*given} | (shared if "has(" in feature.model_dump_json() else set())
    local = {each for tree in trees for each in assigned_names(tree)}
    variables = {
        key for each in possible.values() for part in ("state", "settings", "transient") for key in getattr(each, part)
    }
    for keys, source, mode in sources(name, feature):
        among = readable | local | _BUILT_IN | {*(sampling_functions(Random(0)) if keys[1] in _SAMPLED else ())}
        among |= {*(signature(keys)[1] or ())} if keys[1] == "derived" else set()
        for tree in (parse(keys, each, mode) for each in (source.split(" || ") if mode == "text" else [source])):
            for word in sorted(free_names(tree)):
                yield from unknown(keys, word, among, "name")
            loops = {
                ast.unparse(each.target) for each in ast.walk(tree) if isinstance(each, ast.For | ast.comprehension)
            }
            for word in sorted(assigned_names(tree) & shared - ((variables | fields) - loops)):
                yield Diagnostic(keys, "repeated", f"{quoted(word)} cannot be assigned here", "use another name")


def _tried(name: str, own: Library, features: Library, given: Locals | None) -> Iterator[Diagnostic]:
    try:
        app = Application(features, Random(0), given=given)
        constants = repr(app.constants)
        sections(app)
        for seed in range(3):
            Walker(app, Random(seed), reloads=True).walk(15, name)
    except ModelError as error:
        is_own = error.keys[0] in own
        cause = error.cause if is_own else f"{'.'.join(map(str, error.keys))} fails with it: {error.cause}"
        yield Diagnostic(error.keys if is_own else (name,), "bad-expression", cause, error.remedy)
        return
    if repr(app.constants) != constants:
        yield Diagnostic((name,), "bad-expression", "an action changes a record of `data`", "keep it in `state`")
    prose = [code for keys, code in app.code.items() if keys[1] == "brief" or keys[-1] == "about"]
    prose += [code for keys, code in app.code.items() if keys[1] == "choices"]
    stated = {word for code in prose for word in free_names(code.tree)}
    for section in ("numbers", "choices"):
        for key in (key for key in getattr(features[name], section) if key not in stated):
            remedy = f"write {{{key}}} in `brief` or in an `about`"
            yield Diagnostic((name, section, key), "no-brief", "the brief never gives it", remedy)
