"""Splits, shares and exclusions in real builds, and the `train` variant."""

import pytest

import uidiff
from kit import SMALL, diffspot
from uidiff.corpus.listing import list_pages
from uidiff.corpus.synth.catalogue import PAGES_PER_SITE
from uidiff.engine.tickets import Division


def ids(build):
    return {item["id"] for item in build.rows("items")}


def designs(spec, sites):
    listing = list_pages(spec.corpus, spec.seed)
    made = (listing.endless(number * PAGES_PER_SITE).site for number in range(sites))
    return {site.id: (*site.theme.colours.values(), *site.theme.aliases.values()) for site in made}


def test_train_has_no_site_and_no_design_of_the_test_set():
    # The test set ends before site 2,000, and train is ten times its size.
    # Colours and shapes alone differ, before typefaces, header and footer.
    test, train = designs(diffspot(), 2_000), designs(uidiff.check("train").spec, 30_000)
    assert not test.keys() & train.keys()
    assert not set(test.values()) & set(train.values())


@pytest.mark.long
def test_train_compiles_with_its_sites_in_their_splits(tmp_path):
    small = ("operators={color: [opacity]}", "tiers=[easy]", "quota={per_cell: 2, no_diff: 0, languages: {de: 1}}")
    loaded = uidiff.check("train", overrides=(*small, "splits={train: 1, validation: 1}"))
    build = uidiff.compile(loaded, out=tmp_path / "train", workers=1)
    assert build.sql("SELECT split, language FROM items ORDER BY ALL").fetchall() == [
        ("train", "de"),
        ("validation", "de"),
    ]
    assert build.sql("SELECT DISTINCT language FROM pages WHERE status <> 'skipped'").fetchall() == [("de",)]
    listing, division = list_pages(loaded.spec.corpus, loaded.spec.seed), Division.of(loaded.spec)
    made = build.sql("SELECT source, split, i.site_id, i.domain FROM items i JOIN pages p ON p.id = page_id").fetchall()
    for source, split, site, domain in made:
        labels = listing.predict_labels(listing.endless(int(source.rpartition("/")[2])))
        assert (labels, division.group_of(labels).split) == ((site, domain, "de"), split)


def test_compile_refills_after_an_exclusion_and_tells_of_idle_ids_and_failed_audits(small_build, tmp_path):
    dropped = min(ids(small_build))
    overrides = (*SMALL, f"exclude=[{dropped}, 12345]", "audits.none=SELECT id FROM items")
    with pytest.warns(UserWarning) as told:
        build = uidiff.compile("diffspot", overrides=overrides, out=tmp_path / "build", workers=1)
    assert build.manifest.complete
    assert ids(small_build) - ids(build) == {dropped}
    assert build.sql("SELECT detail FROM rejects WHERE gate = 'excluded'").fetchall() == [(dropped,)]
    idle, failed = (str(warning.message) for warning in told if warning.category is UserWarning)
    assert 'matched no item: "12345"' in idle
    assert failed.startswith("audits.none failed: 8 rows")


def test_a_share_that_no_page_can_fill_is_named(tmp_path):
    news, food = "{domains: [news], languages: {en: 1}}", "{domains: [food], languages: {ja: 1}}"
    sources = f"corpus.sources=[synthetic: {news}, synthetic: {food}]"
    quota = "quota={per_cell: 1, no_diff: 0, domains: {news: 1}, languages: {ja: 1}}"
    build = uidiff.compile("diffspot", overrides=(SMALL[0], sources, quota), out=tmp_path / "build", workers=1)
    assert not build.manifest.complete
    assert build.manifest.cells[0].starved_by == "too few pages (domain news, language ja)"
