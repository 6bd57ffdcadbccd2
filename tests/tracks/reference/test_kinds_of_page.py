"""Every kind's cases against its own request, and against its own script."""

import re
from random import Random

import pytest

import uidiff
from uidiff.evaluate.steps.driver import take_control
from uidiff.evaluate.steps.runner import run_steps
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.generate.kinds import kind_named, sample_kind
from uidiff.tracks.reference.generate.request import RequestWriter, text_file
from uidiff.tracks.reference.generate.solution import page_for, random_look
from uidiff.tracks.reference.spec import KINDS_FOLDER
from uidiff.tracks.reference.traits.scales import Scales

KINDS = sorted(path.stem for path in KINDS_FOLDER.glob("*.yaml"))
LANGUAGES = ("en", "zh")


def test_the_shipped_spec_has_every_kind_and_300_tasks():
    spec = uidiff.check("refcraft").spec
    assert sorted(spec.kinds) == KINDS
    assert len(KINDS) * len(spec.languages) * spec.quota.per_cell == 300


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_request_gives_every_word_that_its_cases_use(kind, language):
    for seed in range(4):
        sample = sample_kind(kind, language, "Sundial", Random(seed))
        request = RequestWriter(Scales({}, 1), language, [1], Random(seed)).request(sample, [], [])
        assert not re.search(r"[{}]|\|\|", request)
        wordings = [re.sub("[NX]", ".+", re.escape(each)) for each in re.findall("“(.*?)”", request) if len(each) > 1]
        for case in sample.cases:
            typed = [step.value for step in case.steps if step.do == "fill"]
            for step in case.steps:
                chosen = step.value if step.do == "select" else None
                for words in filter(None, (step.name, step.label, step.text, step.near, chosen, *step.values)):
                    assert words in request or words in typed or any(re.fullmatch(w, words) for w in wordings), words


@pytest.mark.parametrize("kind", KINDS)
def test_no_page_that_never_changes_can_pass_a_case(kind):
    for seed in range(4):
        for case in sample_kind(kind, "en", "Sundial", Random(seed)).cases:
            shown, hidden = ({s.text for s in case.steps if s.expect == way} for way in ("visible", "absent"))
            orders = {step.values for step in case.steps if step.expect == "order"}
            single = {step.text for step in case.steps if step.expect == "count" and step.value == "1"}
            assert shown & hidden or (len(orders) > 1 and single >= set().union(*orders))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_card_that_restates_the_rules_holds_nothing_that_must_be_absent(kind, language):
    for seed in range(4):
        sample = sample_kind(kind, language, "Sundial", Random(seed))
        request = RequestWriter(Scales({}, 1), language, [1], Random(seed)).request(sample, [], [])
        assert any(each in request for each in text_file("phrases")[language]["unrepeated"])
        listed = {
            word for text in kind_named(kind).lists.values() for word in re.split(r", | \|\| ", text) if word in request
        }
        for text in {step.text for case in sample.cases for step in case.steps if step.expect == "absent"} - listed:
            assert not re.fullmatch(r"\d+ points|Serves \d+|积\d+分", text)
            assert not re.search(rf"(?<!\d){re.escape(text)}(?!\d)", re.sub("“.*?”", "", request))
        assert sample.content.row is None or sample.content.row in request


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_script_passes_its_kinds_cases(worker, language):
    site, failures = {}, []
    with worker.live.visit(site, DESKTOP, seconds=900) as visit:
        take_control(visit)
        for kind in KINDS:
            sample = sample_kind(kind, language, "Sundial", Random(kind))
            site["index.html"] = page_for(sample.content, random_look(Random(kind)))
            for case in sample.cases:
                visit.open()
                if not (result := run_steps(visit, case.steps, {})).passed:
                    failures.append(f"{kind}: {result.reason}")
        assert (failures, visit.errors) == ([], [])
