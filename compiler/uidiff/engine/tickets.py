"""Which cell each ticket belongs to, and the order in which tickets are tried. No page is opened for this."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from uidiff.core.hashing import canonical_json
from uidiff.core.seeds import Seed, fraction_for
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import PageRef
from uidiff.engine.contracts import Cell

Ticket = tuple[PageRef, int]


def rendezvous(cells: Sequence[Cell], seed: Seed, *path: str | int) -> Cell:
    """The cell that wins a weighted draw. Adding or removing a cell moves only the tickets that it wins."""
    stem = canonical_json([seed, *path])

    def score(cell: Cell) -> float:
        bits = int.from_bytes(hashlib.sha256(stem + cell.name.encode()).digest()[:6])
        return cell.weight / -math.log((bits + 0.5) / 2**48)

    return max(cells, key=score)


def finite_tickets(listing: Listing, per_page: int, seed: Seed, *salt: str) -> list[Ticket]:
    """Every page's first ticket comes before any second one, so items spread over as many pages as they can."""
    tickets = [(ref, number) for ref in listing.finite for number in range(per_page)]
    return sorted(tickets, key=lambda each: (each[1], fraction_for(seed, "order", *salt, each[0].source, each[1])))


def endless_tickets(listing: Listing, per_page: int) -> Iterator[Ticket]:
    """Built-in pages come from the seed, so their own order is a seeded one."""
    if listing.endless:
        for ref in map(listing.endless, count()):
            yield from ((ref, number) for number in range(per_page))


def limited(cells: Sequence[Cell], limit: int, seed: Seed) -> list[Cell]:
    """Cut the quotas to `limit` items in all: one for each cell first, then in proportion."""
    drawn = sorted((cell for cell in cells if cell.quota), key=lambda cell: fraction_for(seed, "limit", cell.name))
    groups = [cell.group for cell in drawn]
    # A cell's n-th item falls due at n / quota, so a smaller limit always gives a subset of a larger one.
    due = sorted(
        (place / cell.quota, 0 if place else groups[:rank].count(cell.group), rank, cell.name)
        for rank, cell in enumerate(drawn)
        for place in range(min(cell.quota, limit))
    )
    shares = Counter(name for *_, name in due[:limit])
    return [replace(cell, quota=shares[cell.name]) for cell in cells]
