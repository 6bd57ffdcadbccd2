from random import Random

import pytest

from local_pages import PROSE, document, listed, outcome, write_files
from uidiff.corpus.curate.duplicates import MAX_DISTANCE, VISUAL_BITS, Duplicates, structure_hash
from uidiff.corpus.page import Frozen, Page


def page(source, tree="", look=0):
    return Page(source, Frozen("", ()), "", "", "", None, {"structure": tree, "visual": f"{look:x}"})


def test_structure_ignores_text_attributes_the_head_and_the_insides_of_drawings():
    plain = document("<div><p>a</p><svg><path/></svg></div>")
    dressed = document('<div id="x"><!-- c --><p class="y">b</p> <svg><g><circle/></g></svg></div>', "<title>t</title>")
    assert structure_hash(plain) == structure_hash(dressed)


@pytest.mark.parametrize("depth", [0, 400])
def test_structure_sees_names_order_and_nesting(depth):
    bodies = ["<b></b><i></i>", "<i></i><b></b>", "<b><i></i></b>", "<b></b><u></u>", "<b></b><i></i><i></i>", ""]
    assert len({structure_hash(document("<div>" * depth + body)) for body in bodies}) == len(bodies)


def test_the_first_page_wins_and_may_come_again():
    duplicates = Duplicates(["structure"])
    offered = [page("a", "x"), page("b", "x"), page("a", "x"), page("b", "x"), page("c", "y")]
    assert list(map(duplicates.admit, offered)) == [
        None,
        *["the same structure as a", None, "the same structure as a"],
        None,
    ]
    assert list(map(Duplicates([]).admit, offered)) == [None] * 5


def test_a_page_that_is_turned_away_is_not_remembered():
    duplicates = Duplicates(["structure", "visual"])
    offered = [page("a", "x", 0), page("b", "y", 1), page("c", "y", 2**64 - 1)]
    assert list(map(duplicates.admit, offered)) == [None, "the same appearance as a", None]


def test_looks_match_exactly_within_the_distance():
    rng, duplicates = Random(0), Duplicates(["visual"])
    looks = [rng.getrandbits(VISUAL_BITS) for _ in range(3000)]
    assert not any(duplicates.admit(page(str(n), look=look)) for n, look in enumerate(looks))
    for n, look in enumerate(looks):
        *near, last = (1 << bit for bit in rng.sample(range(VISUAL_BITS), MAX_DISTANCE + 1))
        assert duplicates.admit(page(f"near {n}", look=look ^ sum(near))) == f"the same appearance as {n}"
        assert duplicates.admit(page(f"far {n}", look=look ^ sum(near) ^ last)) is None


def test_pages_that_look_alike_are_found_whatever_their_markup(tmp_path, worker):
    files = {
        "a.html": document(),
        "b.html": document(f"<main>{PROSE.replace('be.', 'be!')}</main>"),
        "c.html": document(f'<div style="margin: 200px 0 0 300px">{PROSE}</div>'),
    }
    duplicates = Duplicates(["visual"])
    pages = [outcome(ref, worker) for ref in listed(write_files(tmp_path, files), dedupe=["visual"])]
    assert list(map(duplicates.admit, pages)) == [None, "the same appearance as a.html", None]
