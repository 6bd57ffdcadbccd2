"""What `audit` measures for `repair`: the gain from answering a sample of turns without looking at any image."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from uidiff.browser.tab import SERIALISER
from uidiff.core.files import Files
from uidiff.corpus.page import WorkerContext
from uidiff.engine.audit.findings import Finding
from uidiff.engine.audit.shortcuts import Shortcut, check_shortcuts
from uidiff.evaluate.scoring import ItemScorer, ScoreContext, Submission
from uidiff.evaluate.verdicts import Verdict
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.repair.criteria import SCRIPTS
from uidiff.tracks.repair.generate.rules import SHEET
from uidiff.tracks.repair.generate.search import install
from uidiff.tracks.repair.spec import RepairSpec
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened
from uidiff.tracks.turns.score.metrics import FLOOR
from uidiff.tracks.turns.tables import PAGE

SHORTCUTS = {
    "peers": "gives an odd one out the classes of its peers",
    "computed styles": "gives an odd one out the computed styles of its peers",
    "text alone": "follows the sentences or, with none, deletes rules that override others",
}
_MOST_TURNS = 10


def audit_shortcuts(
    spec: RepairSpec, build: Build, scorer: ItemScorer, progress: Callable[[int, int], None]
) -> Finding:
    """One turn from each of the first few tasks. `scorer` takes them as independent."""
    ids = [id for (id,) in build.sql(f"SELECT id FROM items ORDER BY id LIMIT {_MOST_TURNS}").fetchall()]
    turns: dict[str, list[Verdict]] = defaultdict(list)
    fixed: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as scratch, closing(WorkerContext(Cache(Path(scratch)), "")) as worker:
        for done, record in enumerate(records(build, ids)):
            turn = Turn(build.blobs, record, 1 + done % record.item["turns"])
            for name in SHORTCUTS:
                answer = Submission(turn.number, held=answer_of(worker, spec, turn, name))
                whole, *defects = scorer.score(record, [answer], ScoreContext(None, worker))
                turns[name].append(whole)
                fixed[name] += [each.score for each in defects]
            progress(done + 1, len(ids))
    return check_shortcuts(
        Shortcut(
            name,
            f"{SHORTCUTS[name]}; it fixes {fmean(fixed[name]):.0%} of defects",
            [each.score for each in verdicts],
            [each.facts[FLOOR] for each in verdicts],
        )
        for name, verdicts in turns.items()
    )


def answer_of(worker: WorkerContext, spec: RepairSpec, turn: Turn, shortcut: str) -> Files:
    sentences = [defect.row["sentence"] for defect in turn.defects] if spec.told == "sentences" else []
    files = dict(turn.start.files)
    with opened(worker, files, turn.config) as visit:
        visit.install(SERIALISER, SCRIPTS / "shortcuts.js")
        if html := visit.call("takeShortcut", shortcut, sentences):
            files[PAGE] = html.encode()
        if spec.edits_stylesheet and shortcut == "text alone":
            install(visit)
            files[SHEET] = visit.call("sheetText").encode()
    return files
