"""Checks each turn's defects on a fresh load: their values, their evidence, and `fixed` for every subset of them."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from more_itertools import powerset

from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.corpus.page import WorkerContext
from uidiff.corpus.work_folder import trimmed
from uidiff.edits.model import Screenshot
from uidiff.tracks.repair.generate.defects import are_nested
from uidiff.tracks.repair.generate.rules import SHEET
from uidiff.tracks.repair.generate.search import install
from uidiff.tracks.repair.generate.stylesheet import mixtures
from uidiff.tracks.repair.score import check_fixes, judged_in
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.damage import without_stamps
from uidiff.tracks.turns.item import StoredDefect, Turn
from uidiff.tracks.turns.page import opened, render_page
from uidiff.tracks.turns.tables import PAGE, TARGET, name_at
from uidiff.tracks.turns.verify import TurnVerifier

_DEADLINE = 300


def _each_subset(visit: Visit, turn: Turn) -> Iterator[Sequence[bool]]:
    """Puts the turn's start, open with its fingerprints, into each state in turn, and says which defects are fixed."""
    install(visit)
    visit.call("readClasses")
    undoings = [defect.details["undo"] for defect in turn.defects]
    for subset in powerset(range(len(undoings))):
        visit.call("withOnly", [undoings[at] for at in subset])
        yield [at in subset for at in range(len(undoings))]


def subset_folders(worker: WorkerContext, turn: Turn) -> list[tuple[Sequence[bool], dict[str, bytes]]]:
    """Each subset as a folder that an agent might submit."""
    with opened(worker, turn.start.stamped_files, turn.config) as visit:
        return [(chosen, _as_folder(visit, turn)) for chosen in _each_subset(visit, turn)]


def _as_folder(visit: Visit, turn: Turn) -> dict[str, bytes]:
    return {**turn.start.files, PAGE: without_stamps(visit.call("serialise")).encode()}


class RepairVerifier(TurnVerifier):
    spec: RepairSpec

    def turn_problems(self, worker: WorkerContext, turn: Turn) -> list[str]:
        if len(turn.defects) != self.spec.defects:
            return [f"it has {len(turn.defects)} defects, and the spec asks for {self.spec.defects}"]
        if self.spec.show_target and not self.spec.placeholders:
            shown = {TARGET: turn.target.rendered}
            shown |= {name_at(TARGET, viewport): each for viewport, each in turn.target.extra.items()}
            if wrong := [name for name, each in shown.items() if Screenshot(turn.given[name]).digest != each.digest]:
                return [f"{wrong[0]} does not show its target"]
        if self.spec.edits_stylesheet:
            return [problem for each in turn.config.viewports for problem in _sheet_problems(worker, turn, each)]
        with opened(worker, turn.start.stamped_files, turn.config, seconds=_DEADLINE) as visit:
            install(visit)
            problems = [*_nesting_problems(turn), *_value_problems(visit, turn), *_subset_problems(visit, turn)]
            whole = _as_folder(visit, turn)  # the last subset is all of them
        if render_page(worker, whole, turn.config).digest != turn.target.rendered.digest:
            problems.append("fixing all of its defects does not give its target")
        return problems


def _sheet_problems(worker: WorkerContext, turn: Turn, viewport: Viewport) -> Iterator[str]:
    """Makes mixtures of the defects in the target. Just those that are left out must count as fixed."""
    if not (judged := judged_in(turn.at(viewport))):
        return
    with opened(worker, turn.target.stamped_files, turn.config.at(viewport), seconds=_DEADLINE) as visit:
        install(visit)
        visit.call("readRules")
        visit.call("startTrials")
        made = sorted(turn.defects, key=lambda each: each.details["order"])
        for present in reversed([*mixtures(made), []]):  # the whole comes last
            visit.call("withOnly", [each.details["edit"] for each in present])
            for defect, result in zip(judged, check_fixes(visit, [each.details for each in judged]), strict=True):
                if result.fixed == (defect in present):
                    yield f"defect {defect.row['seq']} is misjudged with {len(present)} of the defects in the page"
        damaged = {**turn.target.files, SHEET: visit.call("sheetText").encode()}
    if trimmed(worker, damaged, None, None) != turn.start.files:
        yield "making all of its defects in its target does not give its start"


def _nesting_problems(turn: Turn) -> Iterator[str]:
    def lineage(defect: StoredDefect) -> list[str]:
        outline = turn.outline_with(defect.fingerprint)
        ancestors = outline.ancestors(outline.stamped[defect.fingerprint])
        return [defect.fingerprint, *(node.fingerprint or "" for node in ancestors)]

    for one, other in combinations(turn.defects, 2):
        if one.row["dimension"] == other.row["dimension"] and are_nested(lineage(one), lineage(other)):
            yield f"boxes {one.row['seq']} and {other.row['seq']} are nested, and of one dimension"


def _value_problems(visit: Visit, turn: Turn) -> Iterator[str]:
    for defect in turn.defects:
        row, witnesses = defect.row, defect.details["witnesses"]
        if not set(witnesses) <= turn.start.rendered.outline.stamped.keys():
            yield f"a witness of box {row['seq']} is gone"
        elif row["property"]:
            damaged, others = (
                visit.call("valuesOf", [[each, row["property"]] for each in some])
                for some in ([defect.fingerprint, *defect.alike], witnesses)
            )
            for own in set(damaged) - {row["new_value"]}:
                yield f"the {row['property']} in box {row['seq']} is {own}, and not {row['new_value']}"
            if any(other != row["old_value"] for other in others):
                yield f"a witness of box {row['seq']} does not show {row['old_value']}"


def _subset_problems(visit: Visit, turn: Turn) -> Iterator[str]:
    details = [defect.details for defect in turn.defects]
    for chosen in _each_subset(visit, turn):
        found = [result.fixed for result in check_fixes(visit, details)]
        if found != chosen:
            boxes = [[seq for seq, is_in in enumerate(each, 1) if is_in] for each in (chosen, found)]
            yield f"with boxes {boxes[0]} fixed, {boxes[1]} count as fixed"
