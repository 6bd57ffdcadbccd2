"""Whether recall follows how much of the picture changed, in pixels and to an image model."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.evaluate.statistics.scores import Score
from uidiff.models.embedding import similarity
from uidiff.publish.report import charts
from uidiff.publish.report.sections import Section, Subject
from uidiff.publish.report.standings import reading_note
from uidiff.publish.report.tables import Cell, Table
from uidiff.store.cache import Cache
from uidiff.store.tables import Row
from uidiff.tracks.spot.measures import RECALL

_MOST_BINS, _FEWEST_IN_A_BIN = 8, 10


def sections(subject: Subject) -> Iterator[Section]:
    answered = {key for score in subject.scores for key in score.covered(RECALL)}
    items = [item for key, item in subject.scores[0].benchmark.items.items() if key in answered]
    pixels = {
        item["id"]: item["inside_px"] + (item.get("outside_px") or 0)
        for item in items
        if item.get("inside_px") is not None
    }
    if pixels:
        yield _against(subject.scores, pixels, "changed pixels", "{:,.0f}", "")
    if subject.embedding and items:
        about = f" The distance is 1 less the cosine of the two images' embeddings by {subject.embedding}."
        yield _against(
            subject.scores, _distances(subject, items, subject.embedding), "embedding distance", "{:g}", about
        )


def _distances(subject: Subject, items: Sequence[Row], model: str) -> dict[str, float]:
    cache, distances = Cache(cache_home()), {}
    # A folder's model can be trained further under the same name.
    version = [(str(path.resolve()), str(path.stat().st_mtime_ns)) for path in sorted(Path(model).glob("*.*"))]
    for done, item in enumerate(items, 1):
        images = item["before_image"], item["after_image"]  # named by content
        if (alike := cache.get("similarity", key := digest(model, version, images))) is None:
            alike = similarity(subject.build.read(images[0]), subject.build.read(images[1]), model)
            cache.put("similarity", key, alike)
        distances[item["id"]] = float(f"{max(0, 1 - alike):.2g}")
        subject.progress("Embedding", done, len(items))
    return distances


def _against(scores: Sequence[Score], sizes: Mapping[str, float], what: str, pattern: str, more: str) -> Section:
    bins = _bins(sizes, pattern)
    series = {score: {name: score.estimate(RECALL, ids) for name, ids in bins.items()} for score in scores}
    name, title = f"recall-against-{what.replace(' ', '-')}", f"Recall against {what}"
    rows: list[list[Cell]] = [[score, *series[score].values(), *_correlations(score, sizes)] for score in scores]
    note = f"{reading_note(scores)} Spearman's rho is over pairs, and Pearson's r over the operators' means."
    table = Table(name, title, ["Run", *bins, "rho", "r"], rows, note)
    plot = charts.by_group(series, "Recall (%)", across=what.capitalize(), joined=True)
    about = f"Changed pairs in bins of about equal count. A flat line means that size does not explain recall.{more}"
    return Section(name, title, about, plot, folded=[table])


def _bins(sizes: Mapping[str, float], pattern: str) -> dict[str, list[str]]:
    """Named by their ranges, smallest first. Equal sizes share a bin."""
    ordered = sorted(sizes, key=sizes.__getitem__)
    count = min(_MOST_BINS, max(1, len(ordered) // _FEWEST_IN_A_BIN))
    bin_of: dict[float, int] = {}
    bins = defaultdict(list)
    for place, key in enumerate(ordered):
        bins[bin_of.setdefault(sizes[key], place * count // len(ordered))].append(key)
    return {"–".join(dict.fromkeys(pattern.format(sizes[ids[end]]) for end in (0, -1))): ids for ids in bins.values()}


def _correlations(score: Score, sizes: Mapping[str, float]) -> tuple[float | None, float | None]:
    ids = score.covered(RECALL, sizes)
    amounts, hits = [sizes[key] for key in ids], score.values(RECALL, ids)
    by_operator = defaultdict(list)
    for key, amount, hit in zip(ids, amounts, hits, strict=True):
        if operator := score.benchmark.items[key].get("operator"):
            by_operator[operator].append((amount, hit))
    means = np.array([np.mean(pairs, axis=0) for pairs in by_operator.values()]).reshape(-1, 2)
    return _pearson(_ranks(amounts), _ranks(hits)), _pearson(means[:, 0], means[:, 1])


def _ranks(values: Sequence[float]) -> ArrayLike:
    """Twice the mean rank among equals. `scipy.stats` takes longer to import than a report's figures to work out."""
    ordered = np.sort(values)
    return np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")


def _pearson(first: ArrayLike, second: ArrayLike) -> float | None:
    both = np.array([first, second], float)
    return round(float(np.corrcoef(both)[0, 1]), 3) if both.shape[1] > 2 and np.ptp(both, axis=1).all() else None
