"""The kinds of page. Each is a YAML file, from which a page's words, numbers, rules and cases are sampled.

The cases work out their figures apart from the kind's script, so each checks the other.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

import yaml
from jinja2 import Environment, StrictUndefined
from more_itertools import collapse

from uidiff.evaluate.steps.wording import sentence
from uidiff.spec.base import Model
from uidiff.spec.steps import Step
from uidiff.tracks.reference.item import Case
from uidiff.tracks.reference.spec import KINDS_FOLDER

_OPPOSITES = {"visible": "absent", "absent": "visible"}

_PLAIN_FIELDS = ("text", "number", "password", "checkbox")
_BLANK = re.compile(r"\{([NX])\}")


def _sampling_functions(rng: Random, language: str) -> dict[str, Callable[..., Any]]:
    """What the expressions in a kind's file may call."""

    def spread(options: Sequence[object], count: int) -> list[object]:
        """Each as often as the others."""
        return rng.sample(list(islice(cycle(options), count)), count)

    def some(options: Sequence[object], count: int) -> list[object]:
        """In the order in which they are listed."""
        return [options[n] for n in sorted(rng.sample(range(len(options)), count))]

    def listing(rows: Iterable[Any], pattern: str) -> str:
        parts = [pattern.format(**row) if isinstance(row, Mapping) else pattern.format(row) for row in rows]
        return joined(parts, language)

    return {
        "between": lambda low, high, step=1: rng.randrange(low, high + 1, step),
        "distinct": lambda count, low, high, step=1: rng.sample(range(low, high + 1, step), count),
        "one": rng.choice,
        "some": some,
        "shuffled": lambda options: rng.sample(options, len(options)),
        "spread": spread,
        "listing": listing,
        "table": lambda **columns: [
            dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
        ],
        "times": lambda numbers, factor: [number * factor for number in numbers],
        "prefixed": lambda values, prefix: [f"{prefix}{value}" for value in values],
        "suffixed": lambda values, suffix: [f"{value}{suffix}" for value in values],
        "up": lambda dividend, divisor: -(-dividend // divisor),
    }


def in_language(text: str, language: str) -> str:
    """`text` is written as `English || Chinese`."""
    return text.split(" || ")[language == "zh"]


def joined(parts: Sequence[str], language: str) -> str:
    comma, last = ("、", "和") if language == "zh" else (", ", " and ")
    return last.join(filter(None, [comma.join(parts[:-1]), *parts[-1:]]))


class Control(NamedTuple):
    name: str
    label: str
    type: str
    """text, number, password, checkbox or select."""
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Change:
    """An expectation whose opposite must hold before the actions that lead to it. So a dead page always fails."""

    step: Step


def _case_functions(fields: Iterable[Control]) -> dict[str, Callable[..., Any]]:
    by_name = {each.name: each for each in fields}

    def put(**values: object) -> list[Step]:
        return [_entry(by_name[name], value) for name, value in values.items()]

    def press(name: str, near: str | None = None) -> Step:
        return Step(do="click", name=str(name), near=near and str(near))

    def order(rows: Iterable[Mapping[str, str]]) -> Step:
        return Step(expect="order", values=tuple(str(row["name"]) for row in rows))

    return {
        "put": put,
        "press": press,
        "order": order,
        # `order` finds its texts anywhere, so without this a page could print every order.
        "once": lambda texts: [Step(expect="count", text=str(text), value="1") for text in texts],
        "see": lambda *texts: [_Change(Step(expect="visible", text=str(text))) for text in texts],
        "gone": lambda *texts: [_Change(Step(expect="absent", text=str(text))) for text in texts],
        "still": lambda text: Step(expect="visible", text=str(text)),
        "never": lambda text: Step(expect="absent", text=str(text)),
    }


def _steps(written: Iterable[Any]) -> list[Step]:
    steps: list[Step] = []
    start = 0  # of the latest run of actions
    for each in collapse(written, base_type=Step):
        if isinstance(each, _Change):
            before = each.step.model_copy(update={"expect": _OPPOSITES[each.step.kind]})
            if before not in _expected_just_before(steps, start):
                steps.insert(start, before)
                start += 1
            each = each.step
        elif each.do and not (steps and steps[-1].do):
            start = len(steps)
        steps.append(each)
    return steps


def _expected_just_before(steps: list[Step], start: int) -> list[Step]:
    return steps[max((n + 1 for n in range(start) if steps[n].do), default=0) : start]


def _entry(field: Control, value: object) -> Step:
    if field.type == "checkbox":
        return Step(do="check" if value else "uncheck", label=field.label)
    return Step(do="select" if field.type == "select" else "fill", label=field.label, value=str(value))


class Word(str):
    """Text on the page. A rule quotes it. Calling it fills in {N}, a number, and {X}, a name, in that order."""

    def __call__(self, *values: object) -> "Word":
        given = dict(zip(sorted(set(_BLANK.findall(self))), values, strict=True))
        return Word(_BLANK.sub(lambda blank: str(given[blank[1]]), self))

    @property
    def quoted(self) -> str:
        return "“" + _BLANK.sub(r"\1", self) + "”"


class Kind(Model):
    """Text is written as `English || Chinese`."""

    page: str
    """What the request calls it."""
    title: str
    lists: dict[str, str] = {}  # noqa: RUF012 (pydantic copies defaults)
    variables: dict[str, str]
    """Expressions, each of which may use the lists, the words and those before it."""
    words: dict[str, str]
    fields: dict[str, str] = {}  # noqa: RUF012
    """A type, or the list that a drop-down offers. A field's label is the word of the same name."""
    buttons: tuple[str, ...] = ()
    row: str | None = None
    """If the page opens with a list of three or more rows: an expression for a text in one of them."""
    rules: dict[str, str]
    """By language, a sentence to a line."""
    script: str
    cases: dict[str, tuple[str, ...]]
    """By outcome."""


@dataclass(frozen=True)
class Content:
    """What a page says and does, whatever it looks like. It is JSON."""

    language: str
    brand: str
    title: str
    words: Mapping[str, str]
    data: Mapping[str, Any]
    fields: Sequence[Control]
    buttons: Sequence[str]
    script: str
    row: str | None = None
    """A text by which checks can find the list."""

    @property
    def has_list(self) -> bool:
        return "on.cards" in self.script


@dataclass(frozen=True)
class KindSample:
    page: str
    content: Content
    rules: Sequence[str]
    cases: Sequence[Case]


_JINJA = Environment(
    undefined=StrictUndefined, finalize=lambda value: value.quoted if isinstance(value, Word) else value
)
_expression, _template = cache(_JINJA.compile_expression), cache(_JINJA.from_string)


@cache
def kind_named(name: str) -> Kind:
    return Kind.model_validate(yaml.safe_load((KINDS_FOLDER / f"{name}.yaml").read_bytes()))


def sample_kind(name: str, language: str, brand: str, rng: Random) -> KindSample:
    kind, translated = kind_named(name), partial(in_language, language=language)
    data: dict[str, Any] = {key: list(map(Word, translated(text).split(", "))) for key, text in kind.lists.items()}
    scope = (
        _sampling_functions(rng, language) | data | {key: Word(translated(text)) for key, text in kind.words.items()}
    )
    for key, source in kind.variables.items():
        scope[key] = data[key] = _expression(source)(scope)
    words = {key: Word(_template(translated(text)).render(scope)) for key, text in kind.words.items()}
    scope |= words
    fields = [
        Control(key, str(words[key]), form)
        if form in _PLAIN_FIELDS
        else Control(key, str(words[key]), "select", tuple(map(str, data[form])))
        for key, form in kind.fields.items()
    ]
    used = {key: value for key, value in data.items() if re.search(rf"\bD\.{key}\b", kind.script)}
    row = kind.row and str(_expression(kind.row)(scope))
    content = Content(language, brand, translated(kind.title), words, used, fields, kind.buttons, kind.script, row)
    rules = _template(kind.rules[language]).render(scope).splitlines()
    return KindSample(translated(kind.page), content, rules, list(_cases(kind, scope | _case_functions(fields))))


def _cases(kind: Kind, scope: Mapping[str, Any]) -> Iterator[Case]:
    for endpoint, written in kind.cases.items():
        for n, source in enumerate(written):
            steps = _steps(_expression(f"[{source}]")(scope) or ())
            yield Case(endpoint.lower().replace(" ", "_"), n, endpoint, " ".join(map(sentence, steps)), steps)
