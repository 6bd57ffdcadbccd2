"""Measures whether a `reference` build tells right pages from near misses.

For each task it scores the solution with one aspect taken from another of the task's references, which must fall on R
and keep its C, and the solution with dead controls, which must get 0 for C. A task with one reference has no wrong
one, so it follows a reference of another task that shows the same traits. No gate covers that, and it is counted apart.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import replace

import uidiff
from uidiff.api.registry import spec_of
from uidiff.core.hashing import fraction_for, rng_for
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.reference.generate.designs import choices_of, designed_page, sample_look, texts_to_build
from uidiff.tracks.reference.generate.drafts import Design
from uidiff.tracks.reference.generate.kinds import Content
from uidiff.tracks.reference.generate.planning import TAKING, Direction, targets
from uidiff.tracks.reference.generate.solution import changed, page_for
from uidiff.tracks.reference.grading import grade_page
from uidiff.tracks.reference.item import Task
from uidiff.tracks.reference.score.scorer import components_of
from uidiff.tracks.reference.traits.scales import Scales
from uidiff.tracks.reference.verify import traits_of

GOAL = 0.95
STOP_EVENTS = b"""<script>
for (const type of ["click", "input", "change", "submit"]) {
  addEventListener(type, (event) => event.stopPropagation(), true);
}
addEventListener("submit", (event) => event.preventDefault(), true);
</script></body>"""


def design_of(record):
    """A user's own task has none, and nor has an imported one."""
    for row in record.rows.get("designs", ()):
        content, look, directions = (json.loads(row[key]) for key in ("content", "look", "directions"))
        return Design(Content(**content), look, [Direction(*each) for each in directions])
    return None


def generated_records(build):
    return sorted(filter(design_of, records(build)), key=lambda each: fraction_for(0, "trial", each.item["id"]))


def page_in(content, look):
    if "hue" in look:  # a generated design
        return designed_page(look, texts_to_build(content.brand, content.title), script=content.script)
    return page_for(content, look)


def with_dead_controls(content, look):
    return page_in(content, look).replace(b"</body>", STOP_EVENTS)


def scored(worker, page, task):
    return components_of(grade_page(worker, {"index.html": page}, task))


def trial(worker, scales, record, unrelated):
    """R and C with the wrong reference, and C with dead controls. The solution itself has 1 for each."""
    design, task, traits = design_of(record), Task.of(record), list(traits_of(record).values())
    rng = rng_for(0, "trial", record.item["id"])
    direction = rng.choice([each for each in design.directions if each.directive in TAKING])
    own = traits.pop(direction.source)
    if record.item.get("named_by"):
        looks = [json.loads(row["costume"])["look"] for row in record.rows["recordings"]]
        other = rng.choice(looks[: direction.source] + looks[direction.source + 1 :] or [sample_look(rng)])
        look = design.look | {name: other[name] for name in choices_of(direction.aspect)}
    else:
        others = traits or [each for each in unrelated if each != own and direction.targets.keys() <= each.keys()]
        other = {trait: each for trait, each in rng.choice(others or [own]).items() if trait in direction.targets}
        look = changed(design.look, targets(scales, direction.directive, other))
    page = page_in(design.content, look)
    following = replace(task, keypoints=[each for each in task.keypoints if each.following or each.has_details])
    wrong = scored(worker, page, following)
    dead = scored(worker, with_dead_controls(design.content, design.look), replace(task, keypoints=[]))
    return direction, wrong.following.upper, wrong.core.lower, dead.core.upper


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build")
    parser.add_argument("--sample", type=int, help="how many tasks to try; by default all")
    arguments = parser.parse_args()
    build = uidiff.open(arguments.build)
    spec = spec_of(build)
    scales = Scales(spec.traits, spec.references.dominance)
    generated = generated_records(build)
    unrelated = [readings for record in generated for readings in traits_of(record).values()]
    worker, counts = WorkerContext(Cache(build.path), ""), Counter()
    try:
        for record in generated[: arguments.sample]:
            direction, following, core, dead = trial(worker, scales, record, unrelated)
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
