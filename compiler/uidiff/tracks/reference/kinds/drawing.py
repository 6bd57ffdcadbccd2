"""Reads a kind's file, and draws one page's worth of words, figures, rules and cases from it.

The cases work out their figures apart from the kind's script, so each checks the other.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined, Template

from uidiff.evaluate.steps.wording import sentence
from uidiff.spec.base import Model
from uidiff.tracks.reference.kinds.dice import Dice
from uidiff.tracks.reference.kinds.scenarios import Control, moves, steps_of
from uidiff.tracks.reference.spec import KINDS_FOLDER
from uidiff.tracks.reference.task import Case

_PLAIN_FIELDS = ("text", "number", "password", "checkbox")
_BLANK = re.compile(r"\{([NX])\}")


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
    draw: dict[str, str]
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

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Content":
        return cls(**{**value, "fields": [Control(*each) for each in value["fields"]]})


@dataclass(frozen=True)
class Drawn:
    page: str
    content: Content
    rules: Sequence[str]
    cases: Sequence[Case]


_JINJA = Environment(
    undefined=StrictUndefined, finalize=lambda value: value.quoted if isinstance(value, Word) else value
)
_expression = lru_cache(maxsize=None)(_JINJA.compile_expression)


@cache
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


@cache
def kind_named(name: str) -> Kind:
    return Kind.model_validate(yaml.safe_load((KINDS_FOLDER / f"{name}.yaml").read_bytes()))


def draw(name: str, language: str, brand: str, rng: Random) -> Drawn:
    kind = kind_named(name)

    def said(text: str) -> str:
        return text.split(" || ")[language == "zh"]

    data: dict[str, Any] = {key: list(map(Word, said(text).split(", "))) for key, text in kind.lists.items()}
    scope = Dice(rng, language).functions() | data | {key: Word(said(text)) for key, text in kind.words.items()}
    for key, source in kind.draw.items():
        scope[key] = data[key] = _expression(source)(scope)
    words = {key: Word(_template(said(text)).render(scope)) for key, text in kind.words.items()}
    scope |= words
    fields = [
        Control(key, str(words[key]), form)
        if form in _PLAIN_FIELDS
        else Control(key, str(words[key]), "select", tuple(map(str, data[form])))
        for key, form in kind.fields.items()
    ]
    used = {key: value for key, value in data.items() if re.search(rf"\bD\.{key}\b", kind.script)}
    row = kind.row and str(_expression(kind.row)(scope))
    content = Content(language, brand, said(kind.title), words, used, fields, kind.buttons, kind.script, row)
    rules = _template(kind.rules[language]).render(scope).splitlines()
    return Drawn(said(kind.page), content, rules, list(_cases(kind, scope | moves(fields))))


def _cases(kind: Kind, scope: Mapping[str, Any]) -> Iterator[Case]:
    for endpoint, written in kind.cases.items():
        for n, source in enumerate(written):
            steps = steps_of(_expression(f"[{source}]")(scope) or ())
            yield Case(endpoint.lower().replace(" ", "_"), n, endpoint, " ".join(map(sentence, steps)), steps)
