"""What a template can use: seeded choices, formatted numbers, SVG images, and the page's words and links."""

from calendar import Calendar
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import Any, TypeVar
from unicodedata import east_asian_width

from jinja2.runtime import Macro
from markupsafe import Markup

from uidiff.corpus.synth.catalogue import environment, materials
from uidiff.corpus.synth.copy import Offering
from uidiff.corpus.synth.site import SiteDesign

T = TypeVar("T")

SCENE_WIDTH, SCENE_HEIGHT = 800, 400
# Motifs that make a good backdrop for text.
SCENERY = (
    *("mountains", "beach", "city", "forest", "desert", "fields", "house", "apartments", "interior", "landmark"),
    *("factory", "ship", "train", "stage", "sport", "abstract", "network"),
)


class NumberFormatter:
    def __init__(self, site: SiteDesign, rng: Random) -> None:
        self._site = site
        self._common = site.common
        self._rng = rng
        self.today = date(2024, 1, 1) + timedelta(site.rng("today").randrange(900))
        self._past = self._future = self.today

    def number(self, value: float, places: int = 0) -> str:
        marks = {",": self._common.thousands.replace(" ", "\N{NO-BREAK SPACE}"), ".": self._common.decimal}
        return "".join(marks.get(character, character) for character in f"{value:,.{places}f}")

    def count(self, low: int, high: int) -> str:
        return self.number(self._rng.randint(low, high))

    def local(self, dollars: float) -> int:
        """An amount in the page's currency, rounded as a price tag would be."""
        amount = max(1, round(dollars * self._common.currency.per_dollar))
        return round(amount, min(0, (2 if amount < 100_000 else 3) - len(str(amount)) + (100 <= amount < 300)))

    def cost(self, item: Offering) -> int:
        """The same on every page of the site."""
        low, high = sorted(map(int, item.price.split("-")))
        return self.local(self._site.rng("price", item.name).randint(low, high)) if high else 0

    def total(self, items: Iterable[Offering]) -> int:
        return sum(map(self.cost, items))

    def money(self, amount: int) -> str:
        return self._common.currency.pattern.format(self.number(amount)).replace(" ", "\N{NO-BREAK SPACE}")

    def written(self, day: date) -> str:
        return self._common.date.format(day=day.day, month=self._common.months[day.month - 1], year=day.year)

    def earlier(self) -> str:
        """Each call goes further back, so that lists run from new to old."""
        self._past -= timedelta(self._rng.randint(0, 4))
        return self.written(self._past)

    def later(self) -> date:
        self._future += timedelta(self._rng.randint(1, 9))
        return self._future

    def weeks(self) -> list[list[int]]:
        """This month's days, Monday first, with 0 for those of other months."""
        return Calendar().monthdayscalendar(self.today.year, self.today.month)

    def series(self, length: int) -> list[int]:
        """A drifting run of values from 8 to 95, for a chart."""
        value, drift = self._rng.uniform(25, 55), self._rng.uniform(-10, 45) / length
        values = []
        for _ in range(length):
            value = min(95, max(8, value + drift + self._rng.uniform(-13, 13)))
            values.append(round(value))
        return values


class Sampler:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._decks: dict[tuple[Any, ...], list[Any]] = {}

    def pick(self, *options: T) -> T:
        return self.rng.choice(options)

    def chance(self, share: float = 0.5) -> bool:
        return self.rng.random() < share

    def between(self, low: int, high: int) -> int:
        return self.rng.randint(low, high)

    def take(self, entries: Sequence[T], count: int, per_row: int = 1) -> list[T]:
        """Up to `count` different entries, in whole rows. None comes up again until all the others have."""
        key = tuple(entries)
        if key not in self._decks:
            self._decks[key] = self.rng.sample(key, len(key))
        deck = self._decks[key]
        count = min(count, len(deck))
        if count > per_row:
            count -= count % per_row
        self._decks[key] = deck[count:] + deck[:count]
        return deck[:count]

    def one(self, entries: Sequence[T]) -> T:
        return self.take(entries, 1)[0]


class SvgSampler(Sampler):
    def __init__(self, rng: Random, name: str, align: str) -> None:
        super().__init__(rng)
        stock = materials()
        self.id = name  # prefix for the ids of its gradients
        self.align = align  # where a still life stands in a wide frame
        self.a, self.b, self.c = rng.sample(stock.paints, 3)
        self.sky, self.haze, self.sun, self.far, self.near = rng.choice(stock.skies)
        self.skins, self.hairs, self.paints = stock.skins, stock.hairs, stock.paints

    @staticmethod
    def mix(first: str, second: str, share: float) -> str:
        channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
        return "#" + bytes(round(one + (other - one) * share) for one, other in channels).hex()

    def light(self, colour: str, share: float = 0.4) -> str:
        return self.mix(colour, "#ffffff", share)

    def shade(self, colour: str, share: float = 0.3) -> str:
        return self.mix(colour, "#0b1020", share)

    def ridge(self, level: int, rise: int, step: int) -> str:
        """Jagged terrain across a scene."""
        points, x, height = [], 0, self.between(0, rise)
        while x < SCENE_WIDTH + step:
            points.append(f"{x} {level - height}")
            x += self.between(step // 2, step)
            height = abs(height + self.between(-rise // 2, rise // 2))
            height = min(height, 2 * rise - height)
        return f"M0 {SCENE_HEIGHT} {' '.join(points)}H{SCENE_WIDTH + step}V{SCENE_HEIGHT}z"

    def hills(self, level: int, rise: int, count: int = 3) -> str:
        """Rolling terrain across a scene."""
        step = SCENE_WIDTH // count + 1
        curves = "".join(
            f"S{x - step // 2} {(y := level + self.between(-rise, rise))} {x} {y}"
            for x in range(step, SCENE_WIDTH + step, step)
        )
        return f"M0 {SCENE_HEIGHT}V{level}{curves}V{SCENE_HEIGHT}z"

    def skyline(self, level: int, rise: int) -> str:
        roofs = "".join(f"V{level - self.between(0, rise)}h{self.between(28, 56)}" for _ in range(21))
        return f"M0 {SCENE_HEIGHT}{roofs}H{SCENE_WIDTH}V{SCENE_HEIGHT}z"

    def pines(self, level: int, size: int, count: int) -> str:
        trees = []
        for place in range(count):
            unit = self.between(size * 2 // 3, size)
            x = place * SCENE_WIDTH // count + self.between(0, SCENE_WIDTH // count)
            side = f"{unit} {unit * 3}h-{unit // 2}l{unit} {unit * 3}h-{unit * 3}l{unit}-{unit * 3}h-{unit // 2}"
            trees.append(f"M{x} {level - unit * 6}l{side}z")
        return "".join(trees)

    def dots(self, x: int, y: int, across: int, down: int, count: int, length: int = 0) -> str:
        """Points around (x, y), which a round-capped stroke turns into spots."""
        return "".join(
            f"M{x + self.between(-across, across)} {y + self.between(-down, down)}h{length}" for _ in range(count)
        )


def render_motif(motif: str, pen: SvgSampler) -> Markup:
    for sheet in ("scenes", "things", "food", "work"):
        if isinstance(macro := getattr(environment().get_template(f"pictures/{sheet}.svg").module, motif, None), Macro):
            return Markup(macro(pen).replace("\n", ""))
    raise LookupError(f"there is no image motif {motif!r}")


@dataclass(frozen=True)
class Link:
    text: str
    href: str
    current: bool = False
    icon: str = ""


def scope_for(site: SiteDesign, page_type: str, rng: Random, id_prefix: str) -> dict[str, Any]:
    sampler, serial = Sampler(rng), count(1)

    def picture(motif: str, subject: str = "", align: str = "xMid") -> Markup:
        """One subject has the same image throughout a site."""
        source = site.rng("picture", subject) if subject else rng
        return render_motif(motif, SvgSampler(source, f"{id_prefix}{next(serial)}", align))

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
        "figures": NumberFormatter(site, rng),
        "pick": sampler.pick,
        "chance": sampler.chance,
        "between": sampler.between,
        "take": sampler.take,
        "one": sampler.one,
        "habit": habit,
        "picture": picture,
        "href": href,
        "width": width,
    }
    siblings = _siblings(site, page_type, scope)
    scope["siblings"] = list(siblings.values())
    scope["menu"] = lambda room: _menu(site, siblings, room)
    scope["ui"] = site.catalogue.environment.get_template("parts.html").make_module(scope)
    return scope


def width(text: str) -> int:
    """Roughly how many Latin letters would take the same room."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _backdrops(site: SiteDesign) -> list[str]:
    """The site's own motifs that can lie behind text."""
    own = [entry.motif for entry in site.copy.items if entry.motif in SCENERY]
    return [*dict.fromkeys(own)] or ["abstract"]


def _siblings(site: SiteDesign, page_type: str, scope: dict[str, Any]) -> dict[str, Link]:
    """A link to each page of the site, home first. A page whose label is taken borrows one from the site's menu."""
    links: dict[str, Link] = {}
    for name in sorted(site.pages, key=lambda name: name != site.traits.home):
        plan, taken = site.catalogue.page_types[name], [link.text for link in links.values()]
        text = next(
            text for text in (site.catalogue.evaluate(plan.label, scope), *site.copy.nav[1:]) if text not in taken
        )
        links[name] = Link(text, f"{name}.html", name == page_type, plan.icon)
    return links


def _menu(site: SiteDesign, siblings: dict[str, Link], room: int) -> list[Link]:
    """As many links as fit in `room` letters. Those that lead to sibling pages are the last to be dropped."""
    real = {link.text: link for name, link in siblings.items() if site.catalogue.page_types[name].in_menu}
    links = [real.get(text, Link(text, "#")) for text in dict.fromkeys([*site.copy.nav, *real])]
    while len(links) > 2 and sum(width(link.text) + 4 for link in links) > room:
        links.remove(next((link for link in reversed(links) if link.text not in real), links[-1]))
    return links
