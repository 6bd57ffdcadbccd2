"""The names that a template can use."""

from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any
from unicodedata import east_asian_width

from markupsafe import Markup

from uidiff.corpus.synth.catalogue import materials, page_types
from uidiff.corpus.synth.dice import Dice
from uidiff.corpus.synth.drawing import SCENERY, Pen, draw
from uidiff.corpus.synth.figures import Figures
from uidiff.corpus.synth.site import Site
from uidiff.corpus.synth.templating import environment, expression


@dataclass(frozen=True)
class Link:
    text: str
    href: str
    current: bool = False
    icon: str = ""


def scope_for(site: Site, page_type: str, rng: Random, id_prefix: str) -> dict[str, Any]:
    dice, serial = Dice(rng), count(1)

    def picture(motif: str, subject: str = "", align: str = "xMid") -> Markup:
        """One subject has the same picture throughout a site."""
        source = site.rng("picture", subject) if subject else rng
        return draw(motif, Pen(source, f"{id_prefix}{next(serial)}", align))

    def href(*wanted: str) -> str:
        return next((f"{name}.html" for name in wanted if name in site.pages), "#")

    def habit(name: str, *options: Any) -> Any:
        """A choice that all of a site's pages make alike."""
        return site.rng("habit", name).choice(options)

    scope: dict[str, Any] = {
        "site": site,
        "page_type": page_type,
        "scenes": SCENERY,
        "backdrops": _backdrops(site),
        "copy": site.copy,
        "common": site.common,
        "words": site.common.words,
        "posts": (*site.copy.articles, *(story.head for story in site.copy.stories)),
        "priced": bool(site.copy.items[0].price),
        "rtl": site.common.direction == "rtl",
        "icons": materials().icons,
        "marks": materials().marks,
        "figures": Figures(site, rng),
        "pick": dice.pick,
        "chance": dice.chance,
        "between": dice.between,
        "take": dice.take,
        "one": dice.one,
        "habit": habit,
        "picture": picture,
        "href": href,
        "width": width,
    }
    siblings = _siblings(site, page_type, scope)
    scope["siblings"] = list(siblings.values())
    scope["menu"] = lambda room: _menu(site, siblings, room)
    scope["ui"] = environment().get_template("parts.html").make_module(scope)
    return scope


def width(text: str) -> int:
    """Roughly how many Latin letters would take the same room."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _backdrops(site: Site) -> list[str]:
    """The site's own motifs that can lie behind text."""
    own = [entry.motif for entry in site.copy.items if entry.motif in SCENERY]
    return [*dict.fromkeys(own)] or ["abstract"]


def _siblings(site: Site, page_type: str, scope: dict[str, Any]) -> dict[str, Link]:
    """A link to each page of the site, home first. A page whose label is taken borrows one from the site's menu."""
    links: dict[str, Link] = {}
    for name in sorted(site.pages, key=lambda name: name != site.traits.home):
        plan, taken = page_types()[name], [link.text for link in links.values()]
        text = next(text for text in (expression(plan.label)(scope), *site.copy.nav[1:]) if text not in taken)
        links[name] = Link(text, f"{name}.html", name == page_type, plan.icon)
    return links


def _menu(site: Site, siblings: dict[str, Link], room: int) -> list[Link]:
    """As many links as fit in `room` letters. Those that lead to sibling pages are the last to be dropped."""
    real = {link.text: link for name, link in siblings.items() if page_types()[name].in_menu}
    links = [real.get(text, Link(text, "#")) for text in dict.fromkeys([*site.copy.nav, *real])]
    while len(links) > 2 and sum(width(link.text) + 4 for link in links) > room:
        links.remove(next((link for link in reversed(links) if link.text not in real), links[-1]))
    return links
