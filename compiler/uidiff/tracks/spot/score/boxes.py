"""The coordinates in which a model gives boxes. One convention is inferred for a whole run, never for one item."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from uidiff.core.errors import InputError
from uidiff.spec.diagnostics import quoted

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Array = NDArray[np.float64]

_LIMITS = ("longest", "shortest", "area")
_NUMBER = r"([1-9]\d{0,8})"
_TERM = re.compile(rf"pixels|xy|yx|0-{_NUMBER}|{_NUMBER}x{_NUMBER}|({'|'.join(_LIMITS)})={_NUMBER}")
_FITTED_TO = 25
"""How many boxes each propose a size to which the server may have shrunk the image."""
_CLEAR_GAIN = 0.25
"""A mean gain in overlap that settles the matter even in a run too small for a test of significance."""


@dataclass(frozen=True)
class Convention:
    """By default, pixels of the image as it was sent, with x first."""

    grid: tuple[int, int] | None = None
    """The width and height that every image has in these coordinates."""
    longest: int | None = None
    shortest: int | None = None
    area: int | None = None
    """These three are a server's limits, to which it shrinks an image in proportion."""
    y_first: bool = False

    @classmethod
    def parse(cls, text: str) -> "Convention":
        found = cls()
        for term in text.lower().replace(",", " ").split() or [text]:
            if not (match := _TERM.fullmatch(term)):
                raise InputError(
                    f"--boxes has {quoted(term)}. Give pixels, 0-1, 0-1000, a size such as 896x896, or a server's "
                    "limits such as longest=2048,shortest=768 or area=1003520; add ,yx if y comes first."
                )
            side, width, height, limit, value = match.groups()
            if side or width:
                found = replace(found, grid=(int(side or width), int(side or height)))
            elif limit:
                found = found.limited(limit, int(value))
            elif term != "pixels":
                found = replace(found, y_first=term == "yx")
        return found

    def __str__(self) -> str:
        terms = [f"{name}={getattr(self, name)}" for name in _LIMITS if getattr(self, name)]
        if self.grid:
            terms = [f"0-{self.grid[0]}" if self.grid[0] == self.grid[1] else "{}x{}".format(*self.grid)]
        return ",".join((terms or ["pixels"]) + ["yx"] * self.y_first)

    def limited(self, name: str, value: int) -> "Convention":
        return Convention(**{**vars(self), name: value})

    def to_fractions(self, boxes: Array, sent: Array) -> Array:
        """Boxes as the model gave them, as fractions of images that were sent with these widths and heights."""
        limits = np.array([getattr(self, name) or np.inf for name in _LIMITS])
        factor = ((limits / _extents(sent)) ** [1, 1, 0.5]).min(axis=-1, keepdims=True, initial=1)
        seen = np.array(self.grid) if self.grid else sent * factor
        return np.asarray((boxes[..., [1, 0, 3, 2]] if self.y_first else boxes) / np.tile(seen, 2))


class Guess(NamedTuple):
    """One box of an answer, beside one edit of the same item."""

    item: int
    box: Box
    target: Box
    """As fractions of the image."""
    sent: tuple[int, int]


def infer(guesses: Sequence[Guess]) -> Convention:
    """The convention under which the boxes fit best. A rival must win by more than chance, or it would add score."""
    if not guesses:
        return Convention()
    items, boxes, targets, sent = (np.array(column, dtype=float) for column in zip(*guesses, strict=True))
    starts = np.flatnonzero(np.diff(items, prepend=-1))

    def fit(convention: Convention) -> Array:
        return np.maximum.reduceat(overlap(convention.to_fractions(boxes, sent), targets), starts)

    def winner(holder: Convention, rivals: Iterable[Convention], *, are_fitted: bool) -> Convention:
        best = max([holder, *rivals], key=lambda each: fit(each).sum())
        is_moved = (best.to_fractions(boxes, sent) != holder.to_fractions(boxes, sent)).any(axis=1)
        gains = (fit(best) - fit(holder))[np.maximum.reduceat(is_moved, starts)]
        if are_fitted and len(gains):  # the item that it was fitted to is no evidence
            gains = np.delete(gains, gains.argmax())
        enough = min(_CLEAR_GAIN * len(gains), (3 if are_fitted else 2) * np.linalg.norm(gains))
        return best if gains.sum() > enough else holder

    # Numbers that never pass 1 are fractions, however few of the boxes are right.
    found = Convention((1, 1)) if np.median(boxes.max(axis=1)) <= 1 else Convention()
    usual = [Convention(grid, y_first=y) for grid in (None, (1, 1), (100, 100), (1000, 1000)) for y in (False, True)]
    found = winner(found, usual, are_fitted=False)
    for _ in range(2):  # a server may have two limits, which bind on images of different shapes
        shrunk = [each for y in (False, True) for each in _shrunk(replace(found, y_first=y), boxes, targets, sent)]
        found = winner(found, shrunk, are_fitted=True)
    return found


def _shrunk(known: Convention, boxes: Array, targets: Array, sent: Array) -> Iterable[Convention]:
    """The limits and sizes that would bring single boxes onto their targets, from those whose shape suits that best."""
    given = boxes[:, [1, 0, 3, 2]] if known.y_first else boxes
    seen = np.clip((given[:, :2] + given[:, 2:]) / np.maximum(targets[:, :2] + targets[:, 2:], 1e-9), 1, 1e5)
    for index in np.argsort(-overlap(given / np.tile(seen, 2), targets), kind="stable")[:_FITTED_TO]:
        in_proportion = sent[index] * np.sqrt(seen[index].prod() / sent[index].prod())
        for name, extent in zip(_LIMITS, _extents(in_proportion), strict=True):
            yield replace(known, grid=None).limited(name, max(1, round(extent)))
        yield Convention((round(seen[index, 0]), round(seen[index, 1])), y_first=known.y_first)


def _extents(sizes: Array) -> Array:
    return np.stack([sizes.max(axis=-1), sizes.min(axis=-1), sizes.prod(axis=-1)], axis=-1)


def overlap(first: Array | Box, second: Array | Box) -> Array:
    """Intersection over union, of two boxes or of two arrays of them."""
    a, b = np.asarray(first), np.asarray(second)
    shared = area(np.concatenate([np.maximum(a, b)[..., :2], np.minimum(a, b)[..., 2:]], axis=-1))
    return np.asarray(shared / np.maximum(area(a) + area(b) - shared, 1e-12))


def area(boxes: Array | Box) -> Array:
    corners = np.asarray(boxes)
    return np.asarray((corners[..., 2:] - corners[..., :2]).clip(min=0).prod(axis=-1))
