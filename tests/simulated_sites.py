"""How often intervals hold the truth, on simulated sites. Run this file for the figures in docs/scoring.md."""

import numpy as np
from scipy.special import expit

from uidiff.evaluate.statistics.estimates import ClusteredMean
from uidiff.evaluate.statistics.thresholds import fit_threshold


def _spread(mean, correlation):
    total = 1 / correlation - 1
    return mean, lambda rng, sites: rng.beta(mean * total, (1 - mean) * total, sites)


WORLDS = {  # the true mean, and how the sites' own rates are drawn
    "45%, sites a little alike": _spread(0.45, 0.05),
    "45%, sites very alike": _spread(0.45, 0.5),
    "99%": _spread(0.99, 0.2),
    "1%": _spread(0.01, 0.2),
    "one site in ten fails outright": (0.855, lambda rng, sites: 0.95 * (rng.random(sites) > 0.1)),
}
SHAPES = {
    "1 x 100": [100],
    "3 x 30": [30] * 3,
    "10 x 10": [10] * 10,
    "1 x 200 and 40 x 2": [200] + [2] * 40,
    "50 x 10": [10] * 50,
    "1,100 x 4": [4] * 1100,
}


def _draw(rng, world, shape, fractional=False):
    sites = np.repeat(np.arange(len(SHAPES[shape])), SHAPES[shape])
    rates = WORLDS[world][1](rng, len(SHAPES[shape]))[sites]
    return rng.binomial(8, rates) / 8 if fractional else rng.binomial(1, rates), sites


def coverage(world, shape, trials, fractional=False):
    rng = np.random.default_rng(0)
    intervals = (ClusteredMean(*_draw(rng, world, shape, fractional)).interval() for _ in range(trials))
    return np.mean([low <= WORLDS[world][0] <= high for low, high in intervals])


def false_alarms(world, shape, trials):
    """How often two equally good runs, each with its own weak sites, get a p-value under 0.05."""
    rng, alarms = np.random.default_rng(0), 0
    for _ in range(trials):
        (first, sites), (second, _) = _draw(rng, world, shape), _draw(rng, world, shape)
        alarms += ClusteredMean(first - second, sites, bounds=(-1, 1)).p_value() < 0.05
    return alarms / trials


def threshold_coverage(count, spread, trials, truth=6):
    """Seven sizes with 30 pairs each, on `count` sites whose thresholds differ."""
    rng, sizes, held = np.random.default_rng(0), np.repeat(np.geomspace(1, 32, 7), 30), 0
    for _ in range(trials):
        sites = rng.integers(count, size=len(sizes))
        rates = expit(2 * np.log(sizes / truth) + rng.normal(0, spread, count)[sites])
        low, high = fit_threshold(sizes, rng.binomial(1, rates), sites).ci
        held += low <= truth <= high
    return held / trials


if __name__ == "__main__":
    print("sites x items", *WORLDS, "scores in eighths", "false alarms", sep=" | ")
    for name in SHAPES:
        figures = [coverage(each, name, 2000) for each in WORLDS]
        figures += [
            coverage("45%, sites very alike", name, 2000, True),
            false_alarms("45%, sites very alike", name, 2000),
        ]
        print(name, *(f"{100 * each:.1f}" for each in figures), sep=" | ")
    for sites in (5, 20, 200):
        print(f"thresholds on {sites} sites: {100 * threshold_coverage(sites, 1, 1000):.1f}")
