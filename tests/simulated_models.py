"""Models of known ability on DiffSpot's cells, to try `analyze` on. Run it for the figures in docs/scoring.md.

A model finds a change with chance expit(slope * (ability - difficulty)). Each cell has a slope and a difficulty, about
which its items vary. A wrong label turns every right answer into a miss, and the reverse.
"""

import json
import tempfile
from pathlib import Path

import numpy as np
from scipy.special import expit

import uidiff
from tabled import benchmark_of, scored, tabled_build, write_answers
from uidiff.evaluate.statistics.analysis import SUSPECT, Analysis
from uidiff.tracks.spot.generate import SpotCells

RIGHT = json.dumps({"changes": [{"property": "opacity", "direction": "less", "box": [10, 10, 100, 40]}]})
NOTHING = json.dumps({"changes": []})


class Models:
    def __init__(self, seed, count, cells):
        self.rng = np.random.default_rng(seed)
        self.abilities = np.linspace(-2, 2, count)
        self.cells = {name: (self.rng.lognormal(0, 0.6), self.rng.normal(0, 1.5)) for name in cells}

    def chances(self, cells):
        """For new items of these cells: a row for each model."""
        slopes, difficulties = np.array([self.cells[name] for name in cells]).T
        slopes = slopes * self.rng.lognormal(0, 0.2, len(cells))
        return expit(slopes * (self.abilities[:, None] - self.rng.normal(difficulties, 0.5)))

    def answer(self, build, wrong_share=0.05):
        """Whether each model is marked right on each id, and the ids whose labels are wrong.

        Labels are planted at random among the items that the best model would more often solve than not. Nobody's
        answers can show that the label of an unsolved item is wrong.
        """
        ids, cells = zip(*((item["id"], item["cell"]) for item in build.rows("items")), strict=True)
        chances = self.chances(cells)
        right = self.rng.random(chances.shape) < chances
        planted = self.rng.choice(np.flatnonzero(chances[-1] > 0.5), round(wrong_share * len(ids)), replace=False)
        right[:, planted] ^= True
        return [dict(zip(ids, map(int, row), strict=True)) for row in right], {ids[at] for at in planted}

    def separation(self, quota, builds=100):
        """Over new builds with this quota: the variance between the models' scores, over that between builds."""
        cells = [name for name, count in quota.items() for _ in range(count)]
        chances = [self.chances(cells) for _ in range(builds)]
        scores = np.array([(self.rng.random(each.shape) < each).mean(1) for each in chances])
        scores -= scores.mean(1, keepdims=True)
        return scores.mean(0).var() / scores.var(0, ddof=1).mean()


def quota_of(spec):
    return {cell.name: cell.quota for cell in SpotCells(uidiff.check(spec).spec).all}


def write_runs(folder, build, marks):
    def reply(item, own):
        return RIGHT if own[item["id"]] != (item["cell"] == "no_diff") else NOTHING

    return [
        write_answers(folder / f"model-{number}.jsonl", build, lambda item, own=own: reply(item, own))
        for number, own in enumerate(marks)
    ]


def main(builds=10):
    with tempfile.TemporaryDirectory() as folder:
        build = tabled_build(Path(folder, "build"), "quota={per_cell: 20, no_diff: 100}")
        benchmark, quota = benchmark_of(build), {cell.name: cell.quota for cell in build.manifest.cells}
        for count in (5, 10, 20, 30):
            figures = []
            for seed in range(100, 100 + builds):
                models = Models(seed, count, quota)
                marks, planted = models.answer(build)
                scores = [scored(benchmark, lambda item, own=own: own[item["id"]]) for own in marks]
                analysis = Analysis(scores, ())
                suspect = {each.id for each in analysis.found(SUSPECT)}
                half = analysis.shifted("cell", quota, ["no_diff"], build.manifest.items // 2, count_alike=False)
                found, alarms = len(suspect & planted), len(suspect - planted)
                gain = models.separation(half.counts) / models.separation(quota)
                figures.append(
                    (found / len(planted), alarms / (len(benchmark.items) - len(planted)), gain, half.separation)
                )
            found, alarms, gain, forecast = np.mean(figures, 0)
            least = np.min(figures, 0)
            print(
                f"{count} models: found {found:.1%} (least {least[0]:.1%}), false alarms {alarms:.1%}; half the items "
                f"separate them {gain:.2f} times as well (least {least[2]:.2f}, forecast {forecast:.2f})"
            )


if __name__ == "__main__":
    main()
