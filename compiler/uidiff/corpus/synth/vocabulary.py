"""Every Tailwind class that a built-in page may use, read from the templates and styles.yaml."""

import re
from collections.abc import Iterator
from functools import cache

from uidiff.corpus.synth.catalogue import styles
from uidiff.corpus.synth.look import CLASS_ATTRIBUTE, paint
from uidiff.corpus.synth.templating import TEMPLATES, environment

_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
# Strings in template code are not all classes. Those that are have a hyphen or a variant, or are one of these words.
_UTILITY = re.compile(
    r"-?[a-z]+[-:]\S+|absolute|block|border|flex|grid|grow|hidden|italic|relative|rounded|shadow|underline|uppercase"
)


def classes() -> list[str]:
    return list(_classes())


@cache
def _classes() -> tuple[str, ...]:
    table = styles()
    palettes = [
        {"brand": brand, "accent": accent, "ink": ink}
        for brand, accents in table.hues.items()
        for accent in accents
        for ink in table.inks
    ]
    found: set[str] = set()
    for name in set(_written()):
        if not name.startswith("@"):
            light, _, dark = name.partition("|")
            for form in (light, dark, f"dark:{dark}") if dark else (light,):
                found.update(paint(form, colours) for colours in palettes)
    return tuple(sorted(found))


def _written() -> Iterator[str]:
    table = styles()
    for aliases in (table.aliases, *(option for options in table.choices.values() for option in options)):
        for names in aliases.values():
            yield from names.split()
    for path in (*TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.svg")):
        source = path.read_text(encoding="utf-8")
        for names in CLASS_ATTRIBUTE.findall(_JINJA.sub(" ", source)):
            yield from names.split()
        for _, kind, text in environment().lex(source):
            if kind == "string":
                yield from filter(_UTILITY.fullmatch, text[1:-1].split())
