"""A site: the theme, words, number formats and page types that a few sibling pages share.

Templates add three things to Tailwind: `@name` is an alias from styles.yaml; `brand`, `accent` and `ink` stand for the
site's colours (`bg-brand-600`); and `a|b` means `a` on a light page and `b` on a dark one.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from uidiff.core.errors import InputError
from uidiff.core.hashing import Seed, digest, rng_for
from uidiff.corpus.synth.catalogue import (
    PAGES_PER_SITE,
    Catalogue,
    Domain,
    built_in,
    require_known,
    styles,
    templates_in,
)
from uidiff.corpus.synth.copy import CommonCopy, DomainCopy

COLOUR_ROLE = re.compile(r"(?<=-)(brand|accent|ink)(?=-\d)")
CLASS_ATTRIBUTE = re.compile(r' class="([^"]*)"')

Shares = tuple[tuple[str, float], ...]


class Theme:
    def __init__(self, rng: Random, domain: Domain) -> None:
        table = styles()
        brand = rng.choice(domain.hues if domain.hues and rng.random() < 0.75 else list(table.hues))
        self.colours = {"brand": brand, "accent": rng.choice(table.hues[brand]), "ink": rng.choice(table.inks)}
        self.dark = rng.random() < domain.dark
        self.aliases = dict(table.aliases)
        for options in table.choices.values():
            self.aliases.update(rng.choice(options))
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
            return self._resolve_all(self.aliases[name[1:]])
        light, _, dark = paint(name, self.colours).partition("|")
        if not dark:
            return light
        return dark if self.dark else f"{light} dark:{dark}"


def paint(name: str, colours: Mapping[str, str]) -> str:
    return COLOUR_ROLE.sub(lambda role: colours[role[0]], name)


@dataclass(frozen=True)
class SiteDesign:
    seed: Seed
    number: int
    domain: str
    language: str
    traits: Domain
    common: CommonCopy
    copy: DomainCopy
    brand: str
    theme: Theme
    body_font: str
    heading_font: str
    header: str
    footer: str
    pages: tuple[str, ...]
    catalogue: Catalogue

    @property
    def id(self) -> str:
        return f"synthetic-{digest(self.seed)[:12] if isinstance(self.seed, str) else self.seed}-{self.number}"

    def rng(self, *path: str | int) -> Random:
        return rng_for(self.seed, "synth", self.number, *path)


@lru_cache(maxsize=32)
def design_site(
    seed: Seed, number: int, domains: tuple[str, ...], languages: Shares, catalogue: Catalogue | None = None
) -> SiteDesign:
    rng, catalogue = rng_for(seed, "synth", number), catalogue or built_in()
    # The language is sampled first, so that its share holds even if it lacks copy for some domains.
    written = _written_domains(domains, languages, catalogue)
    language = rng.choices(list(written), [dict(languages)[name] for name in written])[0]
    domain = rng.choice(written[language])
    traits, common, copy = catalogue.domains[domain], catalogue.common(language), catalogue.copy(language, domain)
    body_font, heading_font = _font_stacks(rng, common.script, serif=rng.random() < traits.serif)
    return SiteDesign(
        seed=seed,
        number=number,
        domain=domain,
        language=language,
        traits=traits,
        common=common,
        copy=copy,
        brand=rng.choice(copy.brands),
        theme=Theme(rng, traits),
        body_font=body_font,
        heading_font=heading_font,
        header=rng.choice(traits.headers),
        footer=rng.choice(templates_in("footers")),
        pages=_page_types(rng, traits),
        catalogue=catalogue,
    )


@lru_cache(maxsize=8)
def _written_domains(domains: tuple[str, ...], languages: Shares, catalogue: Catalogue) -> dict[str, list[str]]:
    require_known("domains", "domain", domains, catalogue.domains)
    require_known("languages", "language", dict(languages), catalogue.language_shares)
    written = {
        language: found
        for language, share in languages
        if share > 0 and (found := [name for name in domains if language in catalogue.languages_of(name)])
    }
    if not written:
        raise InputError(
            "No built-in page has one of these domains in one of these languages. "
            "Name at least one domain, and give a language that has copy for it a share above 0."
        )
    return written


def _font_stacks(rng: Random, script: str, *, serif: bool) -> tuple[str, str]:
    faces = styles().typefaces[script]

    def stack(family: str, generic: str) -> str:
        return ", ".join([*(f'"{name}"' for name in (family, faces.script) if name), generic])

    body = stack(rng.choice(faces.body), "sans-serif")
    if serif and faces.serif:
        return body, stack(rng.choice(faces.serif), "serif")
    return body, stack(rng.choice(faces.display), "sans-serif") if rng.random() < 0.35 else body


def _page_types(rng: Random, traits: Domain) -> tuple[str, ...]:
    left = dict(traits.pages)
    chosen = [traits.home]
    while len(chosen) < PAGES_PER_SITE:
        chosen.append(rng.choices(list(left), list(left.values()))[0])
        del left[chosen[-1]]
    rng.shuffle(chosen)
    return tuple(chosen)
