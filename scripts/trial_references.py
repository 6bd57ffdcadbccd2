"""Measures whether a `reference` build tells right pages from near misses.

For each task it scores the solution with one aspect taken from another of the task's references, which must fall on R
and keep its C, and the solution with dead controls, which must get 0 for C. A task with one reference has no wrong
one, so it follows a reference of another task that shows the same traits. No gate covers that, and it is counted apart.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace

import uidiff
from uidiff.api.registry import spec_of
from uidiff.core.hashing import fraction_for, rng_for
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.reference.assessing import assess
from uidiff.tracks.reference.designs import Design, traits_of
from uidiff.tracks.reference.requests.directing import TAKING
from uidiff.tracks.reference.task import Task
from uidiff.tracks.reference.traits.classes import Scales

GOAL = 0.95


def trial(worker, scales, record, strangers):
    """R and C with the wrong reference, and C with dead controls. The solution itself has 1 for each."""
    design, task, traits = Design.of(record), Task.of(record), list(traits_of(record).values())
    rng = rng_for(0, "trial", record.item["id"])
    direction = rng.choice([each for each in design.directions if each.directive in TAKING])
    own = traits.pop(direction.source)
    others = traits or [each for each in strangers if each != own and direction.targets.keys() <= each.keys()] or [own]
    page = design.page_following(scales, direction, rng.choice(others))
    following = replace(task, keypoints=[each for each in task.keypoints if each.following])
    wrong = assess(worker, {"index.html": page}, following).components
    dead = assess(worker, {"index.html": design.page_with_dead_controls()}, replace(task, keypoints=[])).components
    return direction, wrong.following.upper, wrong.core.lower, dead.core.upper


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build")
    parser.add_argument("--sample", type=int, help="how many tasks to try; by default all")
    arguments = parser.parse_args()
    build = uidiff.open(arguments.build)
    spec = spec_of(build)
    scales = Scales(spec.traits, spec.references.dominance)
    generated = sorted(filter(Design.of, records(build)), key=lambda each: fraction_for(0, "trial", each.item["id"]))
    strangers = [readings for record in generated for readings in traits_of(record).values()]
    worker, counts = WorkerContext(Cache(build.path), ""), Counter()
    try:
        for record in generated[: arguments.sample]:
            direction, following, core, dead = trial(worker, scales, record, strangers)
            group = "several references" if record.item["n_references"] > 1 else "one reference"
            counts.update({group: 1, (group, "fell"): following < 1 and core == 1, (group, "R"): following})
            counts.update({"tasks": 1, "dead": dead == 0})
            figures = f"R {float(following):.0%}, C {float(core):.0%}; dead C {float(dead):.0%}"
            print(record.item["id"], group, direction.directive, direction.aspect, figures, file=sys.stderr, flush=True)
    finally:
        worker.close()
    for group in filter(counts.get, ("several references", "one reference")):
        mean = float(100 * counts[group, "R"] / counts[group])
        print(f"With {group}: {counts[group, 'fell']} of {counts[group]} fall on R with C unchanged; mean R {mean:.1f}")
    print(f"With dead controls: {counts['dead']} of {counts['tasks']} get 0 for C")
    is_met = counts["several references", "fell"] >= GOAL * counts["several references"]
    return 0 if counts["tasks"] and is_met and counts["dead"] == counts["tasks"] else 1


if __name__ == "__main__":
    sys.exit(main())
