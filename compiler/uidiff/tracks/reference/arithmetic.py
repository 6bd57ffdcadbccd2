"""B, C and R, in exact fractions. Each is an interval, since unresolved evidence could be anything from 0 to 1."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from uidiff.tracks.reference.task import CAPS, Case, Keypoint

_WEIGHTS = {"existence": Fraction(1, 2), "correctness": Fraction(1), "precision": Fraction(3, 2)}


class Bound(NamedTuple):
    lower: Fraction
    upper: Fraction

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper


OPEN = Bound(Fraction(0), Fraction(1))


class Components(NamedTuple):
    keypoints: Bound
    """B."""
    core: Bound
    """C."""
    following: Bound | None
    """R. None for a task with no reference groups."""

    @property
    def task(self) -> Bound:
        return least(each for each in self if each is not None)


def exactly(value: Fraction | None) -> Bound:
    return OPEN if value is None else Bound(value, value)


def mean(bounds: Iterable[Bound], weights: Sequence[Fraction] | None = None) -> Bound:
    listed = list(bounds)
    weights = weights or [Fraction(1)] * len(listed)
    lower, upper = (
        sum((weight * each[end] for weight, each in zip(weights, listed, strict=True)), Fraction(0)) for end in (0, 1)
    )
    return Bound(lower / sum(weights), upper / sum(weights))


def least(bounds: Iterable[Bound]) -> Bound:
    lowers, uppers = zip(*bounds, strict=True)
    return Bound(min(lowers), min(uppers))


def components(grades: Iterable[tuple[Keypoint, int | None]], passes: Iterable[tuple[Case, bool | None]]) -> Components:
    """None is unresolved. With no keypoints, or no cases, that component is unresolved too."""
    items = [
        (each, exactly(None if n is None else Fraction(n, CAPS[each.depth]))) for each, n in grades if each.is_scored
    ]
    groups, outcomes = defaultdict(list), defaultdict(list)
    for keypoint, bound in items:
        for group in keypoint.groups:
            groups[group].append(bound)
    for case, passed in passes:
        outcomes[case.outcome].append(exactly(None if passed is None else Fraction(passed)))
    return Components(
        mean((bound for _, bound in items), [_WEIGHTS[each.depth] for each, _ in items]) if items else OPEN,
        least(map(mean, outcomes.values())) if outcomes else OPEN,
        mean(map(mean, groups.values())) if groups else None,
    )
