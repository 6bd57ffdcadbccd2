"""Quotas, splits, exclusions and audits, as `check` reads them."""

import pytest

import uidiff
from kit import diffspot
from uidiff.corpus.synth.catalogue import domain_names, domains, language_shares
from uidiff.spec.checks.quotas import built_in_names, default_domains
from uidiff.spec.diagnostics import SpecError
from uidiff.tracks.spot.generate import SpotCells


def saved(folder, body, name="mine", parent="diffspot"):
    (path := folder / f"{name}.yaml").write_text(f"extends: {parent}\n{body}\n")
    return path


@pytest.mark.parametrize(
    ("body", "place", "words"),
    [
        ("quota: {cells: {colour/hard: 1}}", "2:17 unknown-cell", '"color/hard"?'),
        ("quota: {cells: {no_diff: 1}}", "2:17 unknown-cell", "quota.no_diff"),
        ("quota: {domains: {travle: 1}}", "2:19 unknown-domain", '"travel"?'),
        ("quota: {languages: {jp: 1}}", "2:21 unknown-language", "ja"),
        ("quota: {languages: {en: 0}}", "2:20 bad-value", "every share is 0"),
        ("corpus: {sources: [synthetic: {domains: [sass]}]}", "2:42 unknown-domain", '"saas"?'),
        ("corpus: {sources: [synthetic: {languages: {EN: 1}}]}", "2:44 unknown-language", '"en"?'),
        (
            "corpus: {sources: [synthetic: {domains: [news]}]}\nquota: {domains: {food: 1}}",
            "3:19 unknown-domain",
            "news",
        ),
        ("corpus: {sources: [folder: .]}\nquota: {domains: {news: 1}}", "3:19 unknown-domain", "use other"),
        ("corpus: {sources: [folder: .]}\nquota: {languages: {en-GB: 1}}", "3:21 unknown-language", "no region"),
        ("splits: {../x: 1}", "2:10 bad-value", "cannot be named"),
        ("splits: [train, test]", "2:9 wrong-type", "{train: 8"),
        ("audits: {a: SELECT id FROM items WHER x = 1}", "2:39 bad-sql", "syntax error"),
        ("audits: {a: DROP TABLE items}", "2:13 bad-sql", "not a SELECT"),
        ("audits: {a: SELECT 1; SELECT 2}", "2:13 bad-sql", "2 statements"),
        ("audits: {a: FROM read_text('mine.yaml')}", "2:13 bad-sql", "read_text"),
        ("audits: {a: WITH x AS (DELETE FROM items RETURNING id) FROM x}", "2:13 bad-sql", "not a SELECT"),
    ],
)
def test_a_mistake_is_placed_and_explained(tmp_path, body, place, words):
    with pytest.raises(SpecError) as refusal:
        uidiff.check(saved(tmp_path, body))
    (problem,) = map(str, refusal.value.problems)
    assert f"mine.yaml:{place}" in problem
    assert words in problem


def test_real_pages_may_be_in_any_language_and_domain(tmp_path):
    body = "corpus: {sources: [{folder: ., domain: law}]}\nquota: {domains: {law: 1}, languages: {no: 1, sv: 2}}"
    assert uidiff.check(saved(tmp_path, body)).spec.quota.languages == {"no": 1, "sv": 2}


def test_check_knows_the_names_that_the_synthesiser_has():
    assert built_in_names() == {"domain": sorted(domains()), "language": sorted(language_shares())}
    assert default_domains() == domain_names()


def test_a_cells_own_quota_beats_its_operators_and_moves_no_ticket():
    cells = {cell.name: cell for cell in SpotCells(diffspot("quota.cells={color/hard: 7, color: 2}")).all}
    assert [cells[name].quota for name in ("color/hard", "color/easy", "text/hard")] == [7, 2, 100]
    assert [cell.weight for cell in cells.values()] == [cell.weight for cell in SpotCells(diffspot()).all]


def test_a_variant_may_drop_an_operator_that_its_parent_has_a_quota_for(tmp_path):
    saved(tmp_path, "quota: {cells: {color: 2}}", "parent")
    spec = uidiff.check(saved(tmp_path, "operators: {shape: [border]}", parent="parent.yaml")).spec
    assert {cell.quota for cell in SpotCells(spec).edits.values()} == {100}


def test_ids_that_look_like_numbers_stay_as_written(tmp_path):
    ids = ("00123456701234567012", "12345678901234567e12", "0b101010101010101010")
    assert uidiff.check(saved(tmp_path, f"exclude: [{', '.join(ids)}]")).spec.exclude == ids
