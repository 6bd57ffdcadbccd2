"""Which cell each ticket belongs to, their order, and how a cell is divided between splits, domains and languages."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from uidiff.core.hashing import Seed, canonical_json, fraction_for
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Labels, PageRef
from uidiff.engine.contracts import Cell
from uidiff.spec.models import Spec

Ticket = tuple[PageRef, int]

ANY = ""
_GOLDEN = (math.sqrt(5) - 1) / 2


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
    shuffled = sorted((cell for cell in cells if cell.quota), key=lambda cell: fraction_for(seed, "limit", cell.name))
    groups = [cell.group for cell in shuffled]
    # A cell's n-th item falls due at n / quota, so a smaller limit always gives a subset of a larger one.
    due = sorted(
        (place / cell.quota, 0 if place else groups[:rank].count(cell.group), rank, cell.name)
        for rank, cell in enumerate(shuffled)
        for place in range(min(cell.quota, limit))
    )
    shares = Counter(name for *_, name in due[:limit])
    return [replace(cell, quota=shares[cell.name]) for cell in cells]


class Group(NamedTuple):
    """Each field is ANY if the spec does not divide by it, and None if it is not known until the page is opened."""

    split: str | None = ANY
    domain: str | None = ANY
    language: str | None = ANY

    def may_be(self, other: "Group") -> bool:
        return all(mine is None or mine == theirs for mine, theirs in zip(self, other, strict=True))

    def __str__(self) -> str:
        return ", ".join(f"{field} {value}" for field, value in self._asdict().items() if value)


@dataclass(frozen=True)
class Division:
    seed: Seed = 0
    splits: Mapping[str, float] = field(default_factory=dict)
    domains: Mapping[str, float] = field(default_factory=dict)
    languages: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def of(cls, spec: Spec) -> "Division":
        return cls(spec.seed, spec.splits, spec.quota.domains, spec.quota.languages)

    @property
    def divides(self) -> bool:
        return bool(self.splits or self.domains or self.languages)

    def quotas(self, quota: int, turn: int) -> dict[Group, int]:
        """`turn` is the cell's place among the cells, which take turns at getting each group's odd item."""
        shares: list[tuple[tuple[str, ...], int, int]] = [((), quota, turn)]
        for weights in (self.splits, self.domains, self.languages):
            positive = {name: weight for name, weight in sorted(weights.items()) if weight} or {ANY: 1}
            shares = [
                ((*names, name), count, turn // len(positive) + place)
                for names, whole, turn in shares
                for place, (name, count) in enumerate(_apportion(whole, positive, turn).items())
                if count
            ]
        return {Group(*names): count for names, count, _ in shares}

    def group_of(self, labels: Labels) -> Group:
        """A site's split follows from the seed, its name and the splits' shares, and from nothing else."""
        split = None if labels.site_id is None else _split_of(labels.site_id, self.seed, tuple(self.splits.items()))
        return Group(
            split if self.splits else ANY,
            labels.domain if self.domains else ANY,
            labels.language if self.languages else ANY,
        )

    def chance_of(self, group: Group, subjects: Mapping[tuple[str, str], float]) -> float:
        """That a page is in `group`, where `subjects` gives the chance of each domain with each language."""
        subject = sum(
            chance
            for (domain, language), chance in subjects.items()
            if group.domain in (ANY, domain) and group.language in (ANY, language)
        )
        return subject * (self.splits[group.split] / sum(self.splits.values()) if group.split else 1)


@lru_cache(maxsize=1024)
def _split_of(site: str, seed: Seed, splits: tuple[tuple[str, float], ...]) -> str:
    lanes = [Cell(name, 0, weight) for name, weight in splits if weight]
    return rendezvous(lanes, seed, "split", site).name if lanes else ANY


def _apportion(total: int, weights: Mapping[str, float], turn: int) -> dict[str, int]:
    """A name's n-th item falls due at (n + offset) / weight, so a larger total takes nothing from any name."""
    size, whole = len(weights), sum(weights.values())
    drift = (0.5 + turn // size * _GOLDEN) % 1
    offsets = {name: ((place - turn) % size + drift) / size for place, name in enumerate(weights)}
    counts = {name: max(0, int((total - size) * weight / whole) - 1) for name, weight in weights.items()}
    for _ in range(total - sum(counts.values())):
        counts[min(weights, key=lambda name: (counts[name] + offsets[name]) / weights[name])] += 1
    return counts
