"""A claim says that some aspect of an element changed, and which way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from uidiff.tracks.spot.rules.phrases import AFTER, BEFORE
from uidiff.tracks.spot.rules.vocabulary import signed, table

ANY = "any"
"""The aspect of "it looks different"."""
OWN = "own"
"""The aspect of a property that the tables lack."""
_TELLING = ("line", "slant", "underline", "shadow", "case", "align", "opacity", "blur", "strike", OWN)


@dataclass
class Claim:
    readings: dict[str, int]
    """Each aspect that the words may mean, likeliest first, with its direction: 1, -1, or 0 for none."""
    before: str = ""
    after: str = ""
    """The values, where they are named: a style, a hue or a text."""
    inferred: bool = False
    """Whether it comes from how the element is said to look, which is less sure than a word such as "darker"."""
    sentence: int = field(default=0, compare=False)

    @property
    def is_directed(self) -> bool:
        return bool(self.after) or any(self.readings.values())


class State(NamedTuple):
    """How something looks in one image. Two of them, or one with a side, make a claim."""

    aspects: Mapping[str, int]
    side: str
    rank: float
    value: str = ""
    needs_pair: bool = False


@dataclass
class Said:
    claims: list[Claim] = field(default_factory=list)
    states: list[State] = field(default_factory=list)


def sign(number: float) -> int:
    return (number > 0) - (number < 0)


@cache
def aspects_of(scale: str, topics: frozenset[str]) -> dict[str, int]:
    rules: dict[str, str] = table("meanings")["scales"][scale]
    fitting = [needed for needed in rules if topics.issuperset(needed.split())]
    # A rule gives way to a later one that asks for all that it does, and more.
    best = next((each for each in fitting if not any(set(each.split()) < set(o.split()) for o in fitting)), "")
    return signed(rules.get(best, ""))


def _on_side(states: Sequence[State], side: str) -> State | None:
    """The first that is said of one image. The colours of a gradient count together."""
    said = [state for state in states if state.side == side]
    if said and "gradient" in said[0].aspects:
        return said[-1]._replace(rank=sum(state.rank for state in said) / len(said))
    return next(iter(said), None)


def claims_from(states: Sequence[State], *, changed: bool, listing: bool) -> Iterator[Claim]:
    """Set what is said of the first image against what is said of the second.

    A state with no side is taken as new if the report speaks of a change or has an earlier state. In a `listing` of
    differences so is one that no page has as a matter of course, such as a dashed border.
    """
    groups: dict[str, list[State]] = {}
    for state in sorted(states, key=lambda state: len(state.aspects)):
        if state.aspects:
            key = next((aspect for aspect in state.aspects if aspect in groups), next(iter(state.aspects)))
            groups.setdefault(key, []).append(state)
    for key, group in groups.items():
        worded = [state for state in group if not state.needs_pair]
        numbers = [state for state in group if state.needs_pair]
        group = numbers if {state.side for state in numbers} >= {BEFORE, AFTER} else worded
        old, new = (_on_side(group, side) for side in (BEFORE, AFTER))
        loose = next((state for state in group if not state.side), None)
        if loose and not new and (old or changed or (listing and key in _TELLING)):
            new = loose
        if not (known := new or old):
            continue
        if old and new and (old.rank, old.value) == (new.rank, new.value):
            continue
        step = sign((new.rank if new else 0) - (old.rank if old else 0))
        shared = [aspect for aspect in known.aspects if not (old and new) or aspect in old.aspects] or [key]
        readings = {aspect: step * known.aspects.get(aspect, 1) for aspect in shared}
        if known.value == "solid" and "opacity" in readings:
            readings["opacity"] = 1 if new and new.value == "solid" else -1
        if known.needs_pair and key == "wording":
            readings = {"wording": 0}
        yield Claim(readings, old.value if old else "", new.value if new else "", inferred=True)
