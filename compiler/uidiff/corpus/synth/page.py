"""Composes one page from sections, and lists every Tailwind class that any page may use."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any

from markupsafe import Markup

from uidiff.core.hashing import Seed
from uidiff.corpus.synth.catalogue import (
    PAGES_PER_SITE,
    TEMPLATES,
    Catalogue,
    built_in,
    environment,
    styles,
)
from uidiff.corpus.synth.dense import panels
from uidiff.corpus.synth.scope import scope_for
from uidiff.corpus.synth.site import CLASS_ATTRIBUTE, COLOUR_ROLE, SiteDesign, design_site, paint

_DENSE_TYPES = ("dashboard", "records", "board", "schedule")
"""Besides the home page, the page types whose headings suit panels of data."""
_INDENT = re.compile(r"\n\s+")

_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
# Strings in template code are not all classes. Those that are have a hyphen or a variant, or are one of these words.
_UTILITY = re.compile(
    r"-?[a-z]+[-:]\S+|absolute|block|border|flex|grid|grow|hidden|italic|relative|rounded|shadow|underline|uppercase"
)
_ANY_WORD = re.compile(r"\S+")  # for a user's templates; Tailwind ignores what is not a class


@dataclass(frozen=True)
class Synthesised:
    html: str
    domain: str
    language: str
    site_id: str  # the design that it shares with its siblings
    page_type: str  # siblings link to it as "<page_type>.html"


@dataclass(frozen=True)
class Section:
    name: str
    html: Markup
    spans_window: bool


def synthesise(
    seed: Seed,
    index: int,
    domains: Sequence[str] | None = None,
    languages: Mapping[str, float] | None = None,
    *,
    stylesheet: str,
    catalogue: Catalogue | None = None,
    density: int = 0,
    charts: int = 0,
) -> Synthesised:
    """Page number `index` of the endless corpus that `seed` names. `stylesheet` is the href of its only stylesheet."""
    number, place = divmod(index, PAGES_PER_SITE)
    catalogue = catalogue or built_in()
    site = design_site(
        seed,
        number,
        tuple(sorted(set(catalogue.default_domains if domains is None else domains))),
        tuple(sorted((catalogue.language_shares if languages is None else languages).items())),
        catalogue,
    )
    if density:
        kinds = [site.traits.home, *(kind for kind in _DENSE_TYPES if kind != site.traits.home)]
        site = replace(site, pages=tuple(site.rng("dense").sample(kinds, PAGES_PER_SITE)))
    page_type = site.pages[place]
    html = compose(site, page_type, stylesheet, density=density, charts=charts)
    return Synthesised(html, site.domain, site.language, site.id, page_type)


def compose(
    site: SiteDesign, page_type: str, stylesheet: str, prefer: str | None = None, density: int = 0, charts: int = 0
) -> str:
    """The section that `prefer` names fills the first slot that lists it."""
    catalogue = site.catalogue
    plan, rng = catalogue.page_types[page_type], site.rng("page", page_type)
    if density:  # only its heading stays
        top = ("page_title",) if any("-" in slot.split() for slot in plan.top) or not plan.top else plan.top
        heading = {"main": ("app_title",)} if plan.frame == "app" else {"top": top, "main": (), "frame": "site"}
        plan = plan.model_copy(update={"aside": (), "rail": (), "bottom": (), **heading})
    scope = scope_for(site, page_type, rng, "art")
    scope |= {name: scope["one"](entries) for name, entries in _subjects(site).items()}
    scope["title"] = catalogue.evaluate(plan.title or plan.label, scope)
    scope["lead"] = catalogue.evaluate(plan.lead, scope)
    used: list[str] = []
    is_wide = {"top": True, "main": not plan.aside, "aside": False, "rail": False, "bottom": True}
    slots = {
        region: _fill(getattr(plan, region), scope | {"region": region, "wide": wide}, rng, used, prefer)
        for region, wide in is_wide.items()
    }
    dense = list(panels(scope, rng, density, charts)) if density else []
    slots["main"] += [Section(panel.name, panel.html, False) for panel in dense]
    # The frame uses the site's random generator, not the page's, so that siblings get the same header and footer.
    frame = scope_for(site, page_type, site.rng("frame"), "logo")
    frame |= slots | {"title": scope["title"], "side": plan.side, "stylesheet": stylesheet}
    html = catalogue.render(f"frames/{plan.frame}.html", frame)
    html = html.replace("</style>", "".join(panel.css for panel in dense) + "</style>", 1)
    return site.theme.apply(_INDENT.sub("\n", html))


def _subjects(site: SiteDesign) -> dict[str, Sequence[Any]]:
    """What a page may be about. Its title and its sections all see the same one of each."""
    copy = site.copy
    return {"item": copy.items, "story": copy.stories, "hero": copy.heroes, "form": copy.forms, "question": copy.faq}


def _fill(
    slots: Sequence[str], scope: dict[str, Any], rng: Random, used: list[str], prefer: str | None
) -> list[Section]:
    catalogue: Catalogue = scope["site"].catalogue
    sections = []
    for slot in slots:
        names = [name for name in slot.split() if name not in used] or ["-"]
        name = prefer if prefer and prefer in names else rng.choice(names)
        if name != "-":
            folder = catalogue.sections[name]
            html = catalogue.render(f"{folder}/{name}.html", scope | {"before": tuple(used)})
            sections.append(Section(name, Markup(html), folder == "bands"))
            used.append(name)
    return sections


@cache
def classes(catalogue: Catalogue | None = None) -> list[str]:
    table = styles()
    palettes = [
        {"brand": brand, "accent": accent, "ink": ink}
        for brand, accents in table.hues.items()
        for accent in accents
        for ink in table.inks
    ]
    found: set[str] = set()
    for name in set(_written(catalogue or built_in())):
        if not name.startswith("@"):
            light, _, dark = name.partition("|")
            for form in (light, dark, f"dark:{dark}") if dark else (light,):
                found.update((paint(form, colours) for colours in palettes) if COLOUR_ROLE.search(form) else [form])
    return sorted(found)


def _written(catalogue: Catalogue) -> Iterator[str]:
    table = styles()
    for aliases in (table.aliases, *(option for options in table.choices.values() for option in options)):
        for names in aliases.values():
            yield from names.split()
    for path in (*TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.svg")):
        yield from _classes_in(path.read_text(encoding="utf-8"), _UTILITY)
    for source in catalogue.templates.values():
        yield from _classes_in(source, _ANY_WORD)


def _classes_in(source: str, in_strings: re.Pattern[str]) -> Iterator[str]:
    for names in CLASS_ATTRIBUTE.findall(_JINJA.sub(" ", source)):
        yield from names.split()
    for _, kind, text in environment().lex(source):
        if kind == "string":
            yield from filter(in_strings.fullmatch, text[1:-1].split())
