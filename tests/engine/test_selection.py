"""The selection rules, on thousands of tickets whose outcomes are drawn from a seed."""

import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import pytest

from uidiff.core.errors import PageSkipped
from uidiff.core.hashing import fraction_for
from uidiff.corpus.listing import Listing
from uidiff.corpus.page import Frozen, Labels, Page
from uidiff.engine.contracts import Attempt, Cell
from uidiff.engine.selection import Selection
from uidiff.engine.selection_state import SelectionState
from uidiff.engine.tickets import Division, Group, limited, rendezvous
from uidiff.engine.work import Outcome

NAMES = [f"cell{number}" for number in range(8)]


@dataclass(frozen=True)
class Ref:
    source: str
    licence = None


def labels(ref):
    site = int(ref.source[4:]) // 4
    domain = "news" if fraction_for(0, "domain", site) < 0.5 else "travel"
    return Labels(f"site{site}", domain, "en" if fraction_for(0, "language", site) < 0.8 else "ja")


SUBJECTS = {("news", "en"): 0.4, ("news", "ja"): 0.1, ("travel", "en"): 0.4, ("travel", "ja"): 0.1}
ENDLESS = Listing([], lambda number: Ref(f"page{number}"), SUBJECTS, labels)
THIRDS = Division(splits={"train": 2, "test": 1}, languages={"en": 1, "ja": 1})


def finite(count):
    """Nothing is known of these pages until they are opened."""
    return Listing([Ref(f"page{number}") for number in range(count)], None)


def select(
    listing, quota=25, *, rates=None, salts=None, per_page=1, threads=0, structure=str, input_digest=None, **choices
):
    """The rows that a selection writes, its ledger, and the jobs that it ran."""
    rows, jobs = [], []

    def work(job):
        source = job.ref.source
        jobs.append(job)
        if threads:
            time.sleep(Random().random() / 500)
        if fraction_for(0, "skip", source) < 0.05:
            return Outcome(skipped=PageSkipped("blank"))
        page = Page(source, Frozen("", ()), *labels(job.ref), None, {"structure": structure(source)})
        if fraction_for((salts or {}).get(job.cell, 0), source, job.cell) > (rates or {}).get(job.cell, 0.9):
            return Outcome(page, Attempt([{"gate": "local", "detail": ""}]))
        item = {"id": f"{source}-{job.ticket}-{job.cell}", "split": "test", "cell": job.cell, **page.labels._asdict()}
        return Outcome(page, Attempt([], {"items": [item]}, input_digest=input_digest or str(item)))

    def at_once(job):
        (future := Future()).set_result(work(job))
        return future

    selected = SelectionState(
        [Cell(name, quota) for name in NAMES], ["structure"], lambda *row: rows.append(row), **choices
    )
    with ThreadPoolExecutor(threads or 1) as pool:
        submit = (lambda job: pool.submit(work, job)) if threads else at_once
        Selection(selected, listing, 0, per_page, 40, submit, threads or 1, lambda: None).run()
    return rows, selected, jobs


def items(selection):
    return {tuple(row["id"].split("-")) for table, row in selection[0] if table == "items"}


def counts(selection, *columns):
    return Counter(tuple(row[column] for column in columns) for table, row in selection[0] if table == "items")


@pytest.mark.parametrize("listing", [ENDLESS, finite(90)])
@pytest.mark.parametrize(("division", "quota"), [(None, 25), (THIRDS, 4)])
def test_no_table_depends_on_workers_or_timing(listing, division, quota):
    options = {"rates": {"cell0": 0.3}, "per_page": 3, "structure": lambda source: str(int(source[4:]) % 400)}
    options |= {"division": division, "quota": quota}
    options["exclude"] = ["-".join(item) for item in sorted(items(select(listing, **options)))[::20]]
    expected = select(listing, **options)[0]
    for threads in (3, 8):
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
    _, selected, _ = selection = select(finite(100), 12, rates={"cell5": 0.3})
    assert selected.tallies["cell5"].borrowed > 0
    assert len({(source, ticket) for source, ticket, _ in items(selection)}) == len(items(selection))
    jobs, home = selection[2], lambda job: rendezvous([Cell(name, 0) for name in NAMES], 0, "home", job.ref.source, 0)
    assert next(job.cell for job in jobs if job.cell != home(job).name) == "cell5"


@pytest.mark.parametrize("workers", [1, 4])
def test_a_cell_that_mostly_fails_borrows_with_every_worker_but_opens_pages_one_by_one(workers, monkeypatch):
    pending, batches, opened = {}, [], set()

    def submit(job):
        pending[future := Future()] = job
        return future

    def finish_all(*_, **__):
        batches.append([job.ref.source in opened for job in pending.values()])
        while pending:
            future, job = pending.popitem()
            opened.add(job.ref.source)
            page = Page(job.ref.source, Frozen("", ()), *labels(job.ref), None, {})
            passed = Attempt([], {"items": [{"id": job.ref.source}]}, input_digest=job.ref.source)
            future.set_result(Outcome(page, passed if job.cell == "easy" else Attempt([{"gate": "local"}])))

    monkeypatch.setattr("uidiff.engine.selection.wait", finish_all)
    selected = SelectionState([Cell("easy", 1), Cell("hopeless", 1)], [], lambda *_: None)
    selected.groups |= {f"page{number}": Group() for number in range(30)}
    opened |= set(selected.groups)
    Selection(selected, finite(60), 0, 1, 40, submit, workers, lambda: None).run()
    borrowed = batches[2:]
    assert max(map(len, borrowed)) == workers
    assert max(each.count(False) for each in borrowed) == 1


def test_a_cell_borrows_from_a_page_until_it_has_had_its_chances():
    def filled(chances, passes):
        tried = []

        def submit(job):
            tried.append(job)
            rows = {"items": [{"id": str(job.ticket)}]} if passes(len(tried)) else {}
            page = Page(job.ref.source, Frozen("", ()), *labels(job.ref), None, {})
            (future := Future()).set_result(Outcome(page, Attempt([], rows, input_digest=str(job.ticket))))
            return future

        selected = SelectionState([Cell("scarce", 4, 1e-9, chances=chances), Cell("full", 0)], [], lambda *row: None)
        Selection(selected, finite(1), 0, 30, 40, submit, 1, lambda: None).run()
        return selected.tallies["scarce"].borrowed, selected.tallies["scarce"].tickets

    assert filled(1, lambda turn: turn % 3 == 0) == (0, 1)
    assert filled(3, lambda turn: turn % 3 == 0) == (4, 12)
    assert filled(3, lambda turn: False) == (0, 3)


def test_a_hopeless_cell_is_given_up_and_the_rest_are_filled():
    tallies = select(ENDLESS, rates={"cell2": 0})[1].tallies
    assert (tallies["cell2"].items, tallies["cell2"].tickets, tallies["cell1"].items) == (0, 40, 25)


def test_repeated_structures_and_images_give_one_item():
    assert len(items(select(finite(50), structure=lambda _: "same"))) == 1
    rows, *_ = selection = select(finite(50), input_digest="same")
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


@pytest.mark.parametrize("seed", range(5))
def test_a_small_sample_takes_from_each_group(seed):
    cells = [Cell("page", 100, group="pages"), *(Cell(str(number), 2, group="sites") for number in range(15))]
    assert sorted(cell.group for cell in limited(cells, 2, seed) if cell.quota) == ["pages", "sites"]
    assert {cell.quota for cell in limited(cells, 16, seed)} == {1}


@pytest.mark.parametrize("listing", [ENDLESS, finite(1500)])
def test_every_cell_is_divided_alike_and_no_site_is_in_two_splits(listing):
    selection = select(listing, 12, division=THIRDS)
    assert counts(selection, "cell", "split", "language") == {
        (cell, split, language): count
        for cell in NAMES
        for split, count in (("train", 4), ("test", 2))
        for language in ("en", "ja")
    }
    assert len(counts(selection, "site_id", "split")) == len(counts(selection, "site_id"))


def test_a_sites_split_depends_on_neither_quotas_nor_other_pages():
    other = Division(splits={"test": 1, "train": 2}, domains={"news": 1})
    first = dict(counts(select(ENDLESS, 12, division=THIRDS), "site_id", "split").keys())
    second = dict(counts(select(finite(300), 7, division=other), "site_id", "split").keys())
    shared = first.keys() & second.keys()
    assert len(shared) > 10
    assert all(first[site] == second[site] for site in shared)


@pytest.mark.parametrize("threads", [0, 4])
def test_a_page_that_is_known_not_to_count_is_never_loaded(threads):
    division = Division(domains={"news": 1, "travel": 0}, languages={"ja": 1})
    *_, jobs = select(ENDLESS, 5, division=division, threads=threads)
    assert {labels(job.ref)[1:] for job in jobs} == {("news", "ja")}
    assert len(jobs) < 1.4 * 40


def test_raising_a_divided_quota_keeps_every_item():
    chosen = [items(select(ENDLESS, quota, division=THIRDS)) for quota in (1, 2, 5, 11)]
    assert chosen[0] < chosen[1] < chosen[2] < chosen[3]


def test_cells_too_small_to_divide_take_turns():
    division = Division(domains={"a": 1, "b": 1}, languages={"en": 1, "ja": 1})
    totals = sum((Counter(division.quotas(1, turn)) for turn in range(40)), Counter())
    assert list(totals.values()) == [10] * 4
    large = Division(splits={"train": 95, "validation": 5}).quotas(10_000_000, 3)
    assert large == {Group("train"): 9_500_000, Group("validation"): 500_000}


def test_a_group_that_no_page_has_leaves_only_its_own_share_short():
    selection = select(ENDLESS, 4, division=Division(languages={"en": 1, "ko": 1}))
    assert counts(selection, "language") == {("en",): 16}


def test_real_pages_are_borrowed_for_a_group_that_built_in_pages_lack():
    real = [Ref(f"page{number}") for number in range(10_000, 10_060)]
    listing = Listing(real, ENDLESS.endless, {("news", "en"): 1}, labels)
    selection = select(listing, 4, division=Division(domains={"news": 1, "travel": 1}))
    assert counts(selection, "domain") == {("news",): 16, ("travel",): 16}
    assert any(tally.borrowed for tally in selection[1].tallies.values())


@pytest.mark.parametrize("listing", [ENDLESS, finite(130)])
def test_excluded_items_are_replaced_and_every_other_item_stays(listing):
    options = {"rates": {"cell0": 0.4}, "structure": lambda source: str(int(source[4:]) % 200)}
    chosen, excluded = items(select(listing, 10, **options)), set()
    newest = chosen
    for _ in range(3):  # substitutes are excluded in their turn
        excluded |= set(sorted(newest)[::15])
        ids = ["-".join(item).upper() for item in excluded]
        rows, selected, _ = selection = select(listing, 10, exclude=[*ids, "unknown"], **options)
        assert chosen - excluded < items(selection)
        assert not excluded & items(selection)
        assert counts(selection, "cell") == {(cell,): 10 for cell in NAMES}
        assert selected.unmatched == ["unknown"]
        pages = [row["source"] for table, row in rows if table == "pages"]
        assert len(pages) == len(set(pages))
        chosen, newest = items(selection), items(selection) - chosen
