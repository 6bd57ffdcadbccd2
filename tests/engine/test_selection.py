"""The selection rules, on thousands of tickets whose outcomes are drawn from a seed."""

import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import pytest

from uidiff.core.errors import PageSkipped
from uidiff.core.seeds import fraction_for
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Frozen, Page
from uidiff.engine.contracts import Attempt, Cell
from uidiff.engine.ledger import Ledger
from uidiff.engine.selection import Selection
from uidiff.engine.tickets import limited, rendezvous
from uidiff.engine.work import Outcome

NAMES = [f"cell{number}" for number in range(8)]


@dataclass(frozen=True)
class Ref:
    source: str
    licence = None


ENDLESS = Listing([], lambda number: Ref(f"page{number}"))


def finite(count):
    return Listing([Ref(f"page{number}") for number in range(count)], None)


def select(listing, quota=25, *, rates=None, salts=None, per_page=1, threads=0, structure=str, likeness=None):
    """The rows that a selection writes, its ledger, and the jobs that it ran."""
    rows, jobs = [], []

    def work(job):
        source = job.ref.source
        jobs.append(job)
        if threads:
            time.sleep(Random().random() / 500)
        if fraction_for(0, "skip", source) < 0.05:
            return Outcome(skipped=PageSkipped("blank"))
        page = Page(source, Frozen("", ()), "site", "other", "en", None, {"structure": structure(source)})
        if fraction_for((salts or {}).get(job.cell, 0), source, job.cell) > (rates or {}).get(job.cell, 0.9):
            return Outcome(page, Attempt([{"gate": "local", "detail": ""}]))
        item = (source, job.ticket, job.cell)
        return Outcome(page, Attempt([], {"items": [item]}, likeness=likeness or str(item)))

    def at_once(job):
        (future := Future()).set_result(work(job))
        return future

    ledger = Ledger([Cell(name, quota) for name in NAMES], ["structure"], lambda *row: rows.append(row))
    with ThreadPoolExecutor(threads or 1) as pool:
        submit = (lambda job: pool.submit(work, job)) if threads else at_once
        Selection(ledger, listing, 0, per_page, 40, submit, threads or 1, lambda: None).run()
    return rows, ledger, jobs


def items(selection):
    return {row for table, row in selection[0] if table == "items"}


@pytest.mark.parametrize("listing", [ENDLESS, finite(90)])
def test_no_table_depends_on_workers_or_timing(listing):
    options = {"rates": {"cell0": 0.3}, "per_page": 3, "structure": lambda source: str(int(source[4:]) % 400)}
    expected = select(listing, **options)[0]
    for threads in (1, 3, 8):
        assert select(listing, threads=threads, **options)[0] == expected


def test_cells_are_filled_exactly_and_full_ones_load_nothing():
    rows, _, jobs = selection = select(ENDLESS)
    assert Counter(cell for *_, cell in items(selection)) == dict.fromkeys(NAMES, 25)
    assert len(jobs) == sum(table == "pages" for table, _ in rows) < 1.3 * 200


def test_raising_a_quota_keeps_every_item():
    assert items(select(ENDLESS, 25)) < items(select(ENDLESS, 40))


def test_changing_one_cell_moves_only_its_items():
    moved = items(select(ENDLESS)) ^ items(select(ENDLESS, salts={"cell3": 1}))
    assert {cell for *_, cell in moved} == {"cell3"}


def test_the_scarcest_cell_borrows_first_and_no_ticket_is_spent_twice():
    _, ledger, _ = selection = select(finite(100), 12, rates={"cell5": 0.3})
    assert ledger.tallies["cell5"].borrowed > 0
    assert len({(source, ticket) for source, ticket, _ in items(selection)}) == len(items(selection))
    jobs, home = selection[2], lambda job: rendezvous([Cell(name, 0) for name in NAMES], 0, "home", job.ref.source, 0)
    assert next(job.cell for job in jobs if job.cell != home(job).name) == "cell5"


def test_a_hopeless_cell_is_given_up_and_the_rest_are_filled():
    tallies = select(ENDLESS, rates={"cell2": 0})[1].tallies
    assert (tallies["cell2"].items, tallies["cell2"].tickets, tallies["cell1"].items) == (0, 40, 25)


def test_repeated_structures_and_images_give_one_item():
    assert len(items(select(finite(50), structure=lambda _: "same"))) == 1
    rows, *_ = selection = select(finite(50), likeness="same")
    assert len(items(selection)) == 1
    assert any(table == "rejects" and row["gate"] == "distinct" for table, row in rows)


def test_tickets_follow_the_weights():
    cells = [Cell("a", 0), Cell("b", 1000), Cell("c", 1, weight=5)]
    homes = Counter(rendezvous(cells, 0, number).name for number in range(7000))
    assert [homes[name] for name in "abc"] == pytest.approx([1000, 1000, 5000], rel=0.1)


def test_a_limit_is_spread_over_the_cells_and_never_raises_a_quota():
    cells = [*(Cell(str(number), 100) for number in range(39)), Cell("no_diff", 500)]
    assert [cell.quota for cell in limited(cells, 44, 0)] == [1] * 39 + [5]
    assert sorted(cell.quota for cell in limited(cells, 7, 0))[-8:] == [0] + [1] * 7
    assert limited(cells, 10**9, 0) == cells
