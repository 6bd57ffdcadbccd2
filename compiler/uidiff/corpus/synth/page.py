"""Composes one page: sections in the slots of its page type, inside its site's frame."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from markupsafe import Markup

from uidiff.core.seeds import Seed
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE, domain_names, language_shares, page_types
from uidiff.corpus.synth.scope import scope_for
from uidiff.corpus.synth.site import Site, design_site
from uidiff.corpus.synth.templating import environment, expression, section_folders

_INDENT = re.compile(r"\n\s+")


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
) -> Synthesised:
    """Page number `index` of the endless corpus that `seed` names. `stylesheet` is the href of its only stylesheet."""
    number, place = divmod(index, PAGES_PER_SITE)
    site = design_site(
        seed,
        number,
        tuple(sorted(set(domain_names() if domains is None else domains))),
        tuple(sorted((language_shares() if languages is None else languages).items())),
    )
    page_type = site.pages[place]
    html = site.look.apply(_INDENT.sub("\n", _compose(site, page_type, stylesheet)))
    return Synthesised(html, site.domain, site.language, site.id, page_type)


def _compose(site: Site, page_type: str, stylesheet: str) -> str:
    plan, rng = page_types()[page_type], site.rng("page", page_type)
    scope = scope_for(site, page_type, rng, "art")
    scope |= {name: scope["one"](entries) for name, entries in _subjects(site).items()}
    scope["title"] = expression(plan.title or plan.label)(scope)
    scope["lead"] = expression(plan.lead)(scope)
    used: list[str] = []
    is_wide = {"top": True, "main": not plan.aside, "aside": False, "rail": False, "bottom": True}
    slots = {
        region: _fill(getattr(plan, region), scope | {"region": region, "wide": wide}, rng, used)
        for region, wide in is_wide.items()
    }
    # The frame throws the site's dice, not the page's, so that siblings get the same header and footer.
    frame = scope_for(site, page_type, site.rng("frame"), "logo")
    return (
        environment()
        .get_template(f"frames/{plan.frame}.html")
        .render(frame | slots, title=scope["title"], side=plan.side, stylesheet=stylesheet)
    )


def _subjects(site: Site) -> dict[str, Sequence[Any]]:
    """What a page may be about. Its title and its sections all see the same one of each."""
    copy = site.copy
    return {"item": copy.items, "story": copy.stories, "hero": copy.heroes, "form": copy.forms, "question": copy.faq}


def _fill(slots: Sequence[str], scope: dict[str, Any], rng: Random, used: list[str]) -> list[Section]:
    sections = []
    for slot in slots:
        name = rng.choice([name for name in slot.split() if name not in used] or ["-"])
        if name != "-":
            folder = section_folders()[name]
            html = environment().get_template(f"{folder}/{name}.html").render(scope, before=tuple(used))
            sections.append(Section(name, Markup(html), folder == "bands"))
            used.append(name)
    return sections
