"""Checks each region against the rules again, and the crop against the page."""

import numpy as np

from uidiff.corpus.page import WorkerContext
from uidiff.pixels.image import decode
from uidiff.tracks.rebuild.generate import SCRIPT, broken_rule
from uidiff.tracks.rebuild.spec import RebuildSpec
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened
from uidiff.tracks.turns.tables import CROP
from uidiff.tracks.turns.verify import TurnVerifier


class RebuildVerifier(TurnVerifier):
    spec: RebuildSpec

    def turn_problems(self, worker: WorkerContext, turn: Turn) -> list[str]:
        target, item = turn.target.rendered, turn.record.item
        if len(turn.defects) != 1 or not (region := target.outline.stamped.get(turn.defects[0].fingerprint)):
            return ["its target does not have the one region"]
        with opened(worker, turn.target.stamped_files, turn.config) as visit:
            visit.install(SCRIPT)
            faults = visit.call("regionFaults", [region.fingerprint])
        faults.append(broken_rule(self.spec.regions, region, target, item["width"] * item["height"]))
        problems = [f"the region fails the rule `{rule}`: {detail}" for rule, detail in filter(None, faults)]
        removed = {node.fingerprint for node in target.outline.subtree(region)}
        if set(turn.start.rendered.outline.stamped) != set(target.outline.stamped) - removed:
            problems.append("its start is not its target without the region")
        if not np.array_equal(decode(turn.given[CROP]), target.pixels[region.box.window]):
            problems.append("its crop is not the region in its target")
        return problems + [f"its folder lacks {name}" for name in turn.row["assets"] if name not in turn.given]
