"""Checks each region against the rules again, and the crop against the page."""

import numpy as np

from uidiff.corpus.page import WorkerContext
from uidiff.pixels.image import decode
from uidiff.tracks.rebuild.generate import breakpoint_fault, broken_rule, crops, inspected
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened
from uidiff.tracks.turns.verify import TurnVerifier


class RebuildVerifier(TurnVerifier):
    spec: RebuildSpec

    def turn_problems(self, worker: WorkerContext, turn: Turn) -> list[str]:
        target, item, rules = turn.target.rendered, turn.record.item, self.spec.regions
        if len(turn.defects) != 1 or not (region := target.outline.stamped.get(turn.defects[0].fingerprint)):
            return ["its target does not have the one region"]
        with opened(worker, turn.target.stamped_files, turn.config) as visit:
            _, fault = next(inspected(rules, visit, [region]))
            fault = fault or breakpoint_fault(visit, turn.config, str(region.fingerprint))
        faults = [fault, broken_rule(rules, region, turn.target, item["width"] * item["height"])]
        problems = [f"the region fails the rule `{rule}`: {detail}" for rule, detail in filter(None, faults)]
        removed = {node.fingerprint for node in target.outline.subtree(region)}
        if set(turn.start.rendered.outline.stamped) != set(target.outline.stamped) - removed:
            problems.append("its start is not its target without the region")
        for name, crop in crops(rules, str(region.fingerprint), turn.target, turn.config).items():
            if name not in turn.given or not np.array_equal(decode(turn.given[name]), crop):
                problems.append(f"its {name} is not the region in its target")
        return problems + [f"its folder lacks {name}" for name in turn.row["assets"] if name not in turn.given]
