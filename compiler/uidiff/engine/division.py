"""How a cell's quota is divided between splits, domains and languages, and which of those a page belongs to."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from uidiff.core.seeds import Seed
from uidiff.corpus.page import Labels
from uidiff.engine.contracts import Cell
from uidiff.engine.tickets import rendezvous
from uidiff.spec.models import Spec

ANY = ""
_GOLDEN = (math.sqrt(5) - 1) / 2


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
