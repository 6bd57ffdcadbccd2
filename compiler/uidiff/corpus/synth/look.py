"""Turns the classes that templates are written in into one site's plain Tailwind classes.

Templates add three things to Tailwind: `@name` is an alias from styles.yaml; `brand`, `accent` and `ink` stand for the
site's colours (`bg-brand-600`); and `a|b` means `a` on a light page and `b` on a dark one.
"""

import re
from collections.abc import Mapping
from random import Random

from uidiff.corpus.synth.catalogue import Domain, styles

COLOUR_ROLE = re.compile(r"(?<=-)(brand|accent|ink)(?=-\d)")
CLASS_ATTRIBUTE = re.compile(r' class="([^"]*)"')


class Look:
    def __init__(self, rng: Random, domain: Domain) -> None:
        table = styles()
        brand = rng.choice(domain.hues if domain.hues and rng.random() < 0.75 else list(table.hues))
        self.colours = {"brand": brand, "accent": rng.choice(table.hues[brand]), "ink": rng.choice(table.inks)}
        self.dark = rng.random() < domain.dark
        self._aliases = dict(table.aliases)
        for options in table.choices.values():
            self._aliases.update(rng.choice(options))
        self._resolved: dict[str, str] = {}

    def apply(self, html: str) -> str:
        return CLASS_ATTRIBUTE.sub(self._attribute, html)

    def _attribute(self, match: re.Match[str]) -> str:
        names = self._resolve_all(match[1])
        return f' class="{names}"' if names else ""

    def _resolve_all(self, written: str) -> str:
        if written not in self._resolved:
            names = " ".join(self._resolve(name) for name in written.split()).split()
            self._resolved[written] = " ".join(dict.fromkeys(names))
        return self._resolved[written]

    def _resolve(self, name: str) -> str:
        if name.startswith("@"):
            return self._resolve_all(self._aliases[name[1:]])
        light, _, dark = paint(name, self.colours).partition("|")
        if not dark:
            return light
        return dark if self.dark else f"{light} dark:{dark}"


def paint(name: str, colours: Mapping[str, str]) -> str:
    return COLOUR_ROLE.sub(lambda role: colours[role[0]], name)
