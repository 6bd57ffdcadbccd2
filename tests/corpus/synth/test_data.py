from random import Random
from typing import get_args

import lxml.etree
import pytest

from uidiff.core.errors import InputError
from uidiff.corpus.synth import catalogue
from uidiff.corpus.synth.catalogue import language_shares, section_folders
from uidiff.corpus.synth.copy import DATA, DomainCopy, Icon, Motif, common_copy, domain_copy, load
from uidiff.corpus.synth.scope import SvgSampler, render_motif

TRAVEL = (DATA / "copy/en/travel.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", language_shares())
def test_a_language_has_every_word_and_valid_copy(language):
    common = common_copy(language)
    assert common.words.keys() == common_copy("en").words.keys()
    assert "7" in common.words["minutes"].format(7)
    assert "7" in common.currency.pattern.format(7)
    written = {path.stem for path in (DATA / "copy" / language).glob("[!_]*.yaml")}
    assert written <= set(catalogue.domains())
    assert [domain_copy(language, domain) for domain in written]


def test_every_domain_is_written_in_english():
    assert [domain for domain in catalogue.domains() if "en" not in catalogue.languages_of(domain)] == []


def test_there_are_forty_sections_and_nothing_is_unused():
    assert len(section_folders()) >= 40
    assert {name for plan in catalogue.page_types().values() for name in plan.sections} == set(section_folders())
    offered = {name for domain in catalogue.domains().values() for name in (domain.home, *domain.pages)}
    assert offered == set(catalogue.page_types())


def test_every_icon_that_copy_may_name_is_drawn():
    assert set(get_args(Icon)) <= set(catalogue.materials().icons)


def test_every_motif_is_well_formed_and_varies():
    for motif in get_args(Motif):
        drawings = {render_motif(motif, SvgSampler(Random(seed), "art", "xMid")) for seed in range(6)}
        assert len(drawings) >= 4, motif
        assert {lxml.etree.fromstring(str(drawing)).tag for drawing in drawings} == {"svg"}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("| Walking | 7 days", "| Hiking | 7 days", "Hiking"),
        ("| mountains | 1100-1600", "| volcano | 1100-1600", "motif"),
        ("| mountains | 1100-1600", "| mountains", "every item a price"),
        ("| mountains | 1100-1600", "| mountains | 1100-1600 | spare", "too many cells"),
        ("item_action: Book now", "item_action: [", "travel.yaml"),
    ],
)
def test_wrong_copy_is_refused_with_its_cause(tmp_path, old, new, complaint):
    path = tmp_path / "travel.yaml"
    path.write_text(TRAVEL.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=complaint):
        load(path, DomainCopy)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_copy_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "travel.yaml"
    path.write_text(TRAVEL, encoding=encoding, newline="\r\n")
    assert load(path, DomainCopy) == domain_copy("en", "travel")
