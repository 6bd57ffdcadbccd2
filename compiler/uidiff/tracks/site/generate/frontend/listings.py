"""The page that lists what a site offers: as cards, as a shop, or as a table."""

import re
from dataclasses import dataclass
from random import Random

from uidiff.corpus.synth.scope import NumberFormatter
from uidiff.corpus.synth.site import SiteDesign
from uidiff.engine.contracts import Rejected
from uidiff.tracks.site.generate.frontend.pages import Part
from uidiff.tracks.site.steps import absent, case, click, fill, in_order, select, stands_alone, visible, visual
from uidiff.tracks.site.workflows import Node


@dataclass(frozen=True)
class Entry:
    name: str
    blurb: str
    category: str
    fact: str
    motif: str
    cost: int
    price: str


def listing(site: SiteDesign, rng: Random) -> Part:
    entries = _entries(site, rng)
    can_sell = all(entry.cost for entry in entries) and not site.copy.price_unit and entries[0].cost < 5_000
    kinds = [_cards, _cards, _table, *[_shop] * (5 if can_sell else 0)]
    content = {
        "entries": entries,
        "categories": [name for name in site.copy.categories if any(entry.category == name for entry in entries)],
        "all": rng.choice(["All", "Everything", "Show all"]),
        "chips": rng.random() < 0.6,
        "columns": 3 if len(entries) % 4 else 4,
        "no_match": rng.choice(["Nothing matches your search.", "No results. Try another word.", "We found no match."]),
    }
    title = rng.choice(site.copy.item_headings)
    kind, lead, nodes = rng.choice(kinds)(content, entries, rng)
    return Part(kind, site.copy.nav[0], title, lead, content, nodes)


_Made = tuple[str, str, dict[str, Node]]
_Content = dict[str, object]


def _entries(site: SiteDesign, rng: Random) -> list[Entry]:
    copy, figures = site.copy, NumberFormatter(site, rng)
    around = [*copy.categories, *copy.item_headings, *copy.about, *copy.brands, *copy.nav[:1], copy.search]
    items = [
        item
        for item in copy.items
        if stands_alone(item.name, [*around, *(f"{o.name} {o.blurb} {o.fact}" for o in copy.items if o != item)])
    ]
    if len(items) < 6:
        raise Rejected("copy", f"the built-in text for {site.domain} has too few entries with names of their own")
    chosen = rng.sample(items, rng.choice([count for count in (6, 8) if count <= len(items)]))
    costs = [figures.cost(item) if item.price else 0 for item in chosen]
    return [
        Entry(item.name, item.blurb, item.category, item.fact, item.motif, cost, f"${cost:,}" if cost else "")
        for item, cost in zip(chosen, costs, strict=True)
    ]


def _cards(content: _Content, entries: list[Entry], rng: Random) -> _Made:
    content["more"] = more = rng.choice(["Details", "Quick look", "Read more"])
    first, other = rng.sample(entries[:3], 2)
    details = case(
        "dialog",
        "A card opens its own details in a dialog, which closes again",
        absent(other.blurb),
        click(more, near=other.name),
        visible(other.blurb),
        absent(first.blurb),
        click("Close"),
        absent(other.blurb),
    )
    nodes = {"filter": _filter(content, entries, rng), "search": _search(content, entries, rng), "details": details}
    nodes["dialog"] = visual("details", f"The dialog of {first.name}", click(more, near=first.name), needs=["details"])
    content["pictured"] = first
    return "cards", "Narrow the list by category or by name, and open any entry to learn more.", nodes


def _shop(content: _Content, entries: list[Entry], rng: Random) -> _Made:
    content["bag"] = bag = rng.choice(["Basket", "Cart", "Bag"])
    add, (one, two) = f"Add to {bag.lower()}", rng.sample(entries[:3], 2)
    basket = case(
        "state",
        f"The {bag.lower()} counts and adds up what is put in it, and what is taken out",
        click(add, near=one.name),
        click(add, near=two.name),
        click(f"{bag} (2)"),
        visible(f"Total: ${one.cost + two.cost:,}"),
        click("Remove", near=one.name),
        visible(f"Total: {two.price}"),
    )
    nodes = {"filter": _filter(content, entries, rng), "sort": _by_price(entries), "basket": basket}
    nodes["drawer"] = visual(bag.lower(), f"The open {bag.lower()}, with {two.name} in it", needs=["basket"])
    content["pictured"] = two
    return "shop", "Compare prices, pick what you like and see the total as you go.", nodes


def _by_price(entries: list[Entry]) -> Node:
    """It ends in the first order, so that the cards that are used next are on the first screen."""
    cheapest, dearest = min(entries, key=lambda entry: entry.cost), max(entries, key=lambda entry: entry.cost)
    if cheapest.cost == dearest.cost:
        raise Rejected("copy", "every entry has the same price")
    return case(
        "sorting",
        "The cards can be sorted by price, both ways",
        select("Sort by", "Lowest price"),
        in_order(cheapest.name, dearest.name),
        select("Sort by", "Highest price"),
        in_order(dearest.name, cheapest.name),
        select("Sort by", "Featured"),
    )


def _table(content: _Content, entries: list[Entry], rng: Random) -> _Made:
    content["add"] = add = rng.choice(["Add entry", "New entry", "Suggest an entry"])
    plain = sorted((entry.name for entry in entries if entry.name[0].isalpha()), key=str.casefold)
    new_name = rng.choice(["Harbour Lantern", "Juniper Pilot", "Meadow Compass", "Copper Kite"])
    sort = case(
        "sorting",
        "The first column sorts the rows, up and then down",
        click("Name"),
        in_order(plain[0], plain[-1]),
        click("Name"),
        in_order(plain[-1], plain[0]),
    )
    adding = case(
        "dialog",
        "The dialog refuses an entry without a title, and adds one that has it",
        absent("Give the entry a title."),
        click(add),
        click("Save"),
        visible("Give the entry a title."),
        fill("Title", new_name),
        click("Save"),
        absent("Give the entry a title."),
        visible(new_name),
        visible(f"Showing {len(entries) + 1} of {len(entries) + 1}"),
    )
    nodes = {"search": _search(content, entries, rng), "order": sort, "add": adding}
    nodes["dialog"] = visual("new_entry", "The dialog, over the table with its new row", click(add), needs=["add"])
    content["new_name"] = new_name
    return "table", "Everything in one table, which you can search, sort and add to.", nodes


def _filter(content: _Content, entries: list[Entry], rng: Random) -> Node:
    kept = rng.choice(entries)
    if not (others := [entry for entry in entries if entry.category != kept.category]):
        raise Rejected("copy", "every entry is in one category")
    dropped = rng.choice(others)
    narrow, widen = (
        click(name) if content["chips"] else select("Category", name) for name in (kept.category, str(content["all"]))
    )
    return case(
        "filter",
        "A category leaves only its own entries, until all are asked for again",
        narrow,
        absent(dropped.name),
        visible(kept.name),
        visible(f"Showing {len(entries) - len(others)} of {len(entries)}"),
        widen,
        visible(dropped.name),
    )


def _search(content: _Content, entries: list[Entry], rng: Random) -> Node:
    words = [
        (word, entry)
        for entry in entries
        for word in re.findall("[a-z]{4,}", entry.name.lower())
        if stands_alone(word, (f"{o.name} {o.blurb} {o.category} {o.fact}" for o in entries if o != entry))
        and word != entry.name.lower()
    ]
    if not words:
        raise Rejected("copy", "no word picks out one entry")
    word, found = rng.choice(words)
    other = rng.choice([entry for entry in entries if entry != found])
    return case(
        "search",
        "Typing narrows the list by name, and says when nothing is left",
        fill("Search", word),
        absent(other.name),
        visible(found.name),
        absent(str(content["no_match"])),
        fill("Search", "qzxv"),
        visible(str(content["no_match"])),
        fill("Search", ""),
        visible(other.name),
    )
