import os
import re
import subprocess
import sys
from collections import Counter, defaultdict

import lxml.html
import pytest

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.corpus.curate.duplicates import structure_hash
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE, domain_names, language_shares, page_types
from uidiff.corpus.synth.dense import parts_in
from uidiff.corpus.synth.page import classes, synthesise
from uidiff.corpus.synth.site import design_site


def page(index, seed=0, **filters):
    return synthesise(seed, index, stylesheet="site.css", **filters)


@pytest.fixture(scope="module")
def pages():
    return [page(index) for index in range(1200)]


@pytest.fixture(scope="module")
def trees(pages):
    return [lxml.html.document_fromstring(each.html) for each in pages]


def test_a_page_depends_only_on_its_arguments(pages):
    script = (
        "from uidiff.core.hashing import digest; from uidiff.corpus.synth.page import synthesise\n"
        "print(digest([synthesise(0, index, stylesheet='site.css').html for index in range(59, -1, -1)]))"
    )
    elsewhere = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert elsewhere.decode().strip() == digest([each.html for each in pages[59::-1]])


def test_no_two_pages_share_a_structure_within_a_seed_or_across_seeds(pages):
    others = [page(index, seed=1) for index in range(200)]
    assert len({structure_hash(each.html) for each in pages + others}) == len(pages) + len(others)
    assert not {each.site_id for each in pages} & {each.site_id for each in others}


def test_every_domain_and_page_type_occurs(pages):
    assert {each.domain for each in pages} == set(domain_names())
    assert {each.page_type for each in pages} == set(page_types())


def test_languages_come_in_their_shares():
    shares = language_shares()
    sites = [design_site(0, number, tuple(domain_names()), tuple(shares.items())) for number in range(2000)]
    counts = Counter(site.language for site in sites)
    assert {name: counts[name] / len(sites) for name in shares} == pytest.approx(shares, abs=0.025)


def test_pages_use_only_listed_classes(trees):
    used = {name for tree in trees for names in tree.xpath("//@class") for name in names.split()}
    assert used - set(classes()) == set()


def test_pages_are_static_small_and_whole(pages, trees):
    for each, tree in zip(pages, trees, strict=True):
        assert each.html.startswith("<!DOCTYPE html>")
        assert (tree.get("lang"), tree.get("dir")) == (each.language, "rtl" if each.language == "ar" else "ltr")
        assert tree.xpath("//link/@href") == ["site.css"]
        assert not tree.xpath("//script | //img | //image | //filter | //*[@src or @style]")
        assert "://" not in each.html
        assert all(tree.xpath(f"//{region}") for region in ("header", "nav", "main", "footer"))
        assert len(each.html.encode()) < 55_000
        assert tree.xpath("count(//*)") < 680
        ids = tree.xpath("//@id")
        assert len(ids) == len(set(ids))
        assert not re.search(r"\bNone\b(?! of)|\bFalse\b|\{\{|<path|lorem|built-in method", tree.body.text_content())


def test_siblings_share_a_design_and_link_to_each_other(pages, trees):
    sites = defaultdict(dict)
    for each, tree in zip(pages, trees, strict=True):
        sites[each.site_id][f"{each.page_type}.html"] = tree
    for siblings in sites.values():
        assert len(siblings) == PAGES_PER_SITE
        assert len({tree.findtext(".//style") for tree in siblings.values()}) == 1
        for tree in siblings.values():
            assert {href for href in tree.xpath("//a/@href") if not href.startswith("#")} == set(siblings)


def test_dense_sections_share_no_class_and_every_component_occurs():
    mains, listed = set(), set(classes())
    for index in range(0, 60, 3):
        html = page(index, density=5, charts=index % 9).html
        tree = lxml.html.document_fromstring(html)
        panels = tree.xpath("//section[contains(@class, '-panel')]")
        names = [panel.get("class").removesuffix("-panel") for panel in panels]
        assert len(set(names)) == 5
        for name, panel in zip(names, panels, strict=True):
            own = {each for written in panel.xpath(".//@class") for each in written.split()} - listed
            assert all(each.startswith(f"{name}-") for each in own)
        assert not re.search(r"\d~\d|@phone|@tablet|[. \"]_[a-z]|\{\{|>None<", html)
        assert len(tree.xpath("//h3/following-sibling::div/div[contains(@class, '-canvas')][i]")) == 5 * (index % 9)
        mains.update(names)
    assert mains == set(parts_in("main"))


def test_domains_and_languages_can_be_narrowed():
    chosen = [page(index, domains=["travel", "news"], languages={"ar": 1, "ja": 2, "en": 0}) for index in range(80)]
    assert {each.domain for each in chosen} == {"travel", "news"}
    assert {each.language for each in chosen} == {"ar", "ja"}


@pytest.mark.parametrize(
    ("filters", "complaint"),
    [
        ({"domains": ["trvel"]}, 'no domain "trvel".*travel'),
        ({"languages": {"xx": 1}}, 'no language "xx".*en'),
        ({"domains": []}, "at least one domain"),
        ({"languages": {"en": 0}}, "share above 0"),
    ],
)
def test_an_impossible_choice_names_the_remedy(filters, complaint):
    with pytest.raises(InputError, match=complaint):
        page(0, **filters)
