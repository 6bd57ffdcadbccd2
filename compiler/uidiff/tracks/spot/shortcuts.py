"""Ways to answer a pair without seeing it as a person does, for `uidiff audit`."""

import io
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from heapq import nsmallest
from operator import itemgetter

import numpy as np
from more_itertools import map_reduce
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from uidiff.core.hashing import digest
from uidiff.engine.audit.shortcuts import Shortcut
from uidiff.pixels.difference import Box
from uidiff.store.build import Build
from uidiff.store.records import Record
from uidiff.tracks.spot.distractors import Placement
from uidiff.tracks.spot.score import structured
from uidiff.tracks.spot.truth import Finding, truth_of

_SAMPLE = 100
_GUESSES = 20
_CELL = 4
"""Pixels are compared in squares of this size, and squares that nearly touch make one region."""
_RESAMPLING_NOISE = 12
"""Levels, of 255, by which a square's mean may differ merely because the image was scaled twice."""


def pairs_of(build: Build) -> Iterator[Record]:
    """Without their pages, since an audit must also read tables that are flawed."""
    edits = map_reduce(build.rows("edits"), itemgetter("item_id"))
    return (Record(item, [*edits.get(item["id"], ())], {}) for item in build.rows("items"))


def shortcuts(build: Build, progress: Callable[[int, int], None]) -> Iterator[Shortcut]:
    sample = nsmallest(_SAMPLE, pairs_of(build), key=lambda record: digest(record.item["id"]))
    floors = [float(not record.edits) for record in sample]
    yield Shortcut("text alone", "gives the answer that does best on other sites", _text_alone(sample), floors)
    scores = []
    with ThreadPoolExecutor(4) as pool:
        for done, both in enumerate(pool.map(partial(_subtractions, build), sample), 1):
            scores.append(both)
            progress(done, len(sample))
    about = "claims each region that differs, and is given its property and direction"
    yield Shortcut("pixel subtraction", about, [plain for plain, _ in scores], floors)
    if any(Placement.of(record.item) != Placement() for record in sample):
        about = "the same, with the scale and offset undone"
        yield Shortcut("aligned subtraction", about, [aligned for _, aligned in scores], floors)


def _text_alone(sample: Sequence[Record]) -> list[float]:
    """A prompt tells only the images' size. So for each size, learn the best fixed answer from the other sites."""

    def site(record: Record) -> str:
        return str(record.item.get("site_id") or record.item["id"])

    scores = {}
    for group in map_reduce(sample, lambda record: (record.item["width"], record.item["height"])).values():
        guesses = [(structured.NO_CHANGES, "")]
        guesses += [(structured.oracle_answer(truth_of(each)), site(each)) for each in group if each.edits][:_GUESSES]
        hits = np.array([[structured.judge(truth_of(each), text).right for each in group] for text, _ in guesses])
        for index, record in enumerate(group):
            # An answer is of course right on the site that it came from.
            learnt = [
                (hits[at, [site(each) not in (source, site(record)) for each in group]].sum(), -at)
                for at, (_, source) in enumerate(guesses)
                if source != site(record)
            ]
            scores[record.item["id"]] = float(hits[-max(learnt)[1], index])
    return [scores[record.item["id"]] for record in sample]


def _subtractions(build: Build, record: Record) -> tuple[float, float]:
    """The score on the images as they are, and once they are aligned."""
    before, after = (
        Image.open(io.BytesIO(build.read(record.item[f"{side}_image"]))).convert("RGB") for side in ("before", "after")
    )
    if after.size != before.size:  # as an imported pair's may
        after = after.crop((0, 0, *before.size))
    differs = Image.fromarray((np.asarray(before) != np.asarray(after)).any(axis=2).astype(np.uint8) * 255)
    plain = _score(record, np.asarray(differs.reduce(_CELL)) > 0)
    if (placement := Placement.of(record.item)) == Placement():
        return plain, plain
    old, new = (np.asarray(image.reduce(_CELL), dtype=np.int16) for image in (before, placement.undo(after)))
    return plain, _score(record, np.abs(old - new).max(axis=2) > _RESAMPLING_NOISE)


def _score(record: Record, differs: NDArray[np.bool_]) -> float:
    """A region finds an edit if at least half of it lies in that edit's box, or in what the edit moved."""
    regions, count = ndimage.label(ndimage.binary_dilation(differs))
    regions[~differs] = 0
    sizes = np.bincount(regions.ravel(), minlength=count + 1)[1:]
    found, explained = [], np.zeros(count, dtype=bool)
    for edit in record.edits:
        covered = np.zeros_like(differs)
        for prefix in ("", "moved_"):
            x, y, width, height = (edit.get(prefix + name) or 0 for name in Box._fields)
            covered[y // _CELL : -(-(y + height) // _CELL), x // _CELL : -(-(x + width) // _CELL)] = True
        inside = 2 * np.bincount(regions[covered], minlength=count + 1)[1:] >= sizes
        found.append(bool(inside.any()))
        explained |= inside
    return float(Finding(tuple(found), int((~explained).sum()), "").under(truth_of(record)).right)
