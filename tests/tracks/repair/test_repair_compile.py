"""One short task from a built-in page, from spec to verdicts."""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import uidiff
from uidiff.core.files import write_files
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.repair.score import check_fixes
from uidiff.tracks.repair.verify import RepairVerifier, subset_folders
from uidiff.tracks.turns.item import Turn
from uidiff.tracks.turns.page import opened

OVERRIDES = ("turns=2", "quota={tasks: 1, even_domains: false}")
BLIND = Path(__file__).parents[3] / "scripts" / "blind_agent.py"


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    build = uidiff.compile("mt-web2code-micro", overrides=OVERRIDES, out=tmp_path_factory.mktemp("micro") / "build")
    with closing(WorkerContext(Cache(build.path), environment="")) as worker:
        yield worker, next(iter(records(build)))


@pytest.mark.long
def test_every_subset_gets_the_right_fixed(task):
    worker, record = task
    turn = Turn(worker.blobs, record, 1)
    subsets = subset_folders(worker, turn)
    assert len(subsets) == 8
    for chosen, folder in subsets:
        with opened(worker, folder, turn.config) as visit:
            assert [each.fixed for each in check_fixes(visit, [defect.details for defect in turn.defects])] == chosen


def test_verify_passes_a_turn_and_finds_a_wrong_label(task):
    worker, record = task
    verifier = RepairVerifier(uidiff.check("mt-web2code-micro", overrides=OVERRIDES).spec)
    turn = Turn(worker.blobs, record, 2)
    assert verifier.turn_problems(worker, turn) == []
    at = next(at for at, defect in enumerate(turn.defects) if defect.row["property"])
    turn.defects[at] = type(turn.defects[at])({**turn.defects[at].row, "old_value": "3px"})
    assert verifier.turn_problems(worker, turn) == [f"a witness of box {at + 1} does not show 3px"]


def test_damage_adds_no_inline_style_important_or_bracketed_class(task):
    worker, record = task
    golden, damaged = Turn(worker.blobs, record, 2).target, Turn(worker.blobs, record, 1).start
    traces = [
        set(re.findall(rb'style="[^"]*"|!important|[\w-]+-\[[^\]]*\]|data-uidiff', b"".join(state.files.values())))
        for state in (golden, damaged)
    ]
    assert golden.files != damaged.files
    assert traces[1] <= traces[0]


@pytest.mark.parametrize(
    ("name", "damaged"),
    [
        ("inline", '<p class="a" style="color: red">'),
        ("important", '<p class="a"><style>p {color: red !important}</style>'),
        ("stylesheet", '<p class="b">'),
        ("peers", '<p class="b"></p><p class="a"></p><p class="a"></p>'),
    ],
)
def test_each_blind_agent_undoes_the_careless_damage_that_it_hunts(tmp_path, name, damaged):
    css = b".a { color: blue }\n.b { color: green }\n.c { top: 0 }\n"
    write_files(tmp_path, {"index.html": damaged.encode(), "styles.css": css})
    subprocess.run([sys.executable, BLIND, name], cwd=tmp_path, check=True)
    page = (tmp_path / "index.html").read_text()
    assert page.startswith('<p class="a">')
    assert "red" not in page
