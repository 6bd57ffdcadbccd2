"""Whether facts that ought to say nothing about a label predict it, on sites that were held out.

The predictor is ridge regression on indicators: a number is cut into bins, so that it need not act in a straight line.
Its predictions are linear in the labels, which makes refitting it for a thousand shuffles of them cheap.
"""

import io
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from uidiff.engine.audit.findings import Finding

_SHRINK = 4
_EDGE = 16

FEWEST = 20
"""Of each label."""
ALL_FACTS = "all together"
_FOLDS = 5
_SHUFFLES = 999
_RESAMPLES = 400
_LEVELS = 30
_BINS = 8
_RIDGE = 10.0
_ALPHA = 0.01
_WORTH_FAILING = 0.6
"""A large build can prove a leak that is too slight to be of use to a model."""

Floats = NDArray[np.float64]


def image_facts(png: bytes) -> dict[str, float]:
    with Image.open(io.BytesIO(png)) as image:
        small = image.convert("RGB").reduce(_SHRINK)
    grey = np.asarray(small.convert("L"), dtype=np.int16)
    return {
        "PNG size": len(png),
        "brightness": float(grey.mean()),
        "contrast": float(grey.std()),
        "saturation": float(np.asarray(small.convert("HSV"))[..., 1].mean()),
        "edges": float(np.count_nonzero(np.abs(np.diff(grey)) > _EDGE) / grey.size),
        "blank share": float(np.bincount(grey.ravel()).max() / grey.size),
    }


def check_leak(name: str, facts: Mapping[str, Sequence[Any]], labels: Sequence[bool], sites: Sequence[str]) -> Finding:
    """`facts` holds a column for each fact, of numbers or of names, with None where it is unknown."""
    truth = np.asarray(labels, dtype=float)
    site_numbers = np.unique(np.asarray(sites, dtype=str), return_inverse=True)[1]
    if min(truth.sum(), (1 - truth).sum()) < FEWEST or len(set(sites)) < _FOLDS:
        return Finding(name, "skipped", f"it takes {FEWEST} items of each label, and {_FOLDS} sites")
    blocks = {fact: block for fact, column in facts.items() if (block := _indicators(column)).shape[1] > 1}
    if not blocks:
        return Finding(name, "skipped", "no fact differs between items")
    blocks = {ALL_FACTS: np.hstack(list(blocks.values())), **blocks}

    rng = np.random.default_rng(0)
    folds = rng.permutation(site_numbers.max() + 1)[site_numbers] % _FOLDS
    targets = np.column_stack([truth, *(_shuffled(truth, site_numbers, rng) for _ in range(_SHUFFLES))])
    aucs, predictions = {}, {}
    for fact, block in blocks.items():
        predicted = _held_out(block, targets, folds)
        aucs[fact], predictions[fact] = _auc(predicted, targets), predicted[:, 0].copy()
    # The best of many facts is held against the best of as many under each shuffle.
    best_by_chance = np.max([each[1:] for each in aucs.values()], axis=0)
    weights = rng.multinomial(len(set(sites)), np.full(len(set(sites)), 1 / len(set(sites))), _RESAMPLES)
    rows: list[dict[str, Any]] = []
    for fact, (auc, *_) in aucs.items():
        low, high = _interval(predictions[fact], truth, weights[:, site_numbers])
        p = (1 + np.sum(best_by_chance >= auc)) / (1 + _SHUFFLES)
        figures = {"auc": auc, "low": low, "high": high, "p": p}
        rows.append({"fact": fact} | {key: round(float(value), 3) for key, value in figures.items()})
    rows.sort(key=lambda row: -row["auc"])

    # Shuffles keep sites of unequal sizes only partly whole, so a leak must also survive resampling the sites.
    leaks = [row for row in rows if row["p"] <= _ALPHA and row["low"] > 0.5]
    best = (leaks or rows)[0]
    evidence = "{fact}, AUC {auc:.2f} ({low:.2f} to {high:.2f}), p = {p:.3f}".format_map(best)
    evidence += f", on {len(truth):,} items"
    if not leaks:
        return Finding(name, "passed", f"no fact beats chance; the best is {evidence}", rows)
    if best["auc"] < _WORTH_FAILING:
        return Finding(name, "warning", f"the label can be guessed a little better than by chance: {evidence}", rows)
    return Finding(name, "failed", f"the label can be guessed: {evidence}", rows)


def _shuffled(labels: Floats, sites: NDArray[np.int64], rng: np.random.Generator) -> Floats:
    """A site's labels stay together. If sites tend to share a label, free shuffles would make chance look too tame."""
    taken, given = (np.argsort(rng.permutation(sites.max() + 1)[sites] + rng.random(len(sites))) for _ in range(2))
    shuffled = np.empty_like(labels)
    shuffled[given] = labels[taken]
    return shuffled


def _indicators(column: Sequence[Any]) -> Floats:
    known = [value for value in column if value is not None]
    if len(set(known)) > _BINS and not isinstance(known[0], str):
        edges = np.quantile(known, np.arange(1, _BINS) / _BINS)
        # A value that is itself an edge is a common one, and gets a bin of its own.
        column = [None if value is None else int(np.sum(edges < value) + np.sum(edges <= value)) for value in column]
    levels = [level for level, _ in Counter(column).most_common(_LEVELS)]
    return np.array([[value == level for level in levels] for value in column], dtype=float)


def _held_out(features: Floats, targets: Floats, folds: NDArray[np.int64]) -> Floats:
    """Without the intercept, which would carry the other folds' base rate and push the AUC under a half."""
    predicted = np.zeros_like(targets)
    for fold in range(_FOLDS):
        held = folds == fold
        mean = features[~held].mean(axis=0)
        seen = features[~held] - mean
        slopes = np.linalg.solve(seen.T @ seen + _RIDGE * np.eye(seen.shape[1]), seen.T @ targets[~held])
        predicted[held] = (features[held] - mean) @ slopes
    return predicted.round(9)  # keeps ties tied


def _auc(predicted: Floats, targets: Floats) -> Floats:
    from scipy.stats import rankdata  # slow to import, and workers do without it

    positives = targets[:, 0].sum()
    rank_sums = (rankdata(predicted.T, axis=1) * targets.T).sum(axis=1)
    return np.asarray((rank_sums - positives * (positives + 1) / 2) / (positives * (len(targets) - positives)))


def _interval(predicted: Floats, truth: Floats, weights: NDArray[np.int64]) -> tuple[float, float]:
    """The middle 95% of the AUC, where each row of `weights` says how often each item is rendered."""
    positive = truth == 1
    wins = (np.sign(predicted[positive, None] - predicted[None, ~positive]) + 1) / 2
    ones, zeros = weights[:, positive].astype(float), weights[:, ~positive].astype(float)
    pairs = ones.sum(axis=1) * zeros.sum(axis=1)
    aucs = np.where(pairs > 0, ((ones @ wins) * zeros).sum(axis=1) / np.maximum(pairs, 1), 0.5)
    low, high = np.quantile(aucs, [0.025, 0.975])
    return float(low), float(high)
