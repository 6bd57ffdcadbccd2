"""Every kind's cases against its own request, and against its own script."""

import re
from random import Random

import pytest

import uidiff
from uidiff.behaviour.checks import feature_diagnostics
from uidiff.core.errors import InputError
from uidiff.evaluate.steps.driver import take_control
from uidiff.evaluate.steps.runner import run_steps
from uidiff.tracks.reference.checks.page import DESKTOP
from uidiff.tracks.reference.generate.kinds import sample_kind
from uidiff.tracks.reference.generate.request import RequestWriter
from uidiff.tracks.reference.generate.solution import page_for, random_look
from uidiff.tracks.reference.spec import KIND, shipped_features
from uidiff.tracks.reference.traits.scales import Scales

SPECS = {name: uidiff.check(name).spec for name in ("refcraft", "reference-hard")}
KINDS = {name: feature for name, feature in shipped_features().items() if feature.provides == KIND}
SETS = [("refcraft", "en"), ("refcraft", "zh"), ("reference-hard", "en")]
OWN = """
features:
  tally:
    title: Count the birds
    provides: kind
    words: {page: a counter for our bird survey}
    state: {birds: 0}
    actions: {go: {label: One more, do: birds += 1, about: adds one.}}
    views:
      more: {button: go}
      seen: {text: "Birds seen: {birds}", about: starts at 0.}
"""


def own_spec(folder, kind=OWN, more=""):
    (folder / "birds.yaml").write_text(kind)
    (folder / "spec.yaml").write_text(f"uidiff: 1\nextends: [refcraft, birds.yaml]\nname: b\nkinds: [tally]\n{more}")
    return uidiff.check(folder / "spec.yaml").spec


def test_the_shipped_specs_have_every_kind_and_the_kinds_pass_the_checks_of_a_users_own():
    assert [len(each.kinds) * len(each.languages) * each.quota.per_cell for each in SPECS.values()] == [300, 100]
    assert set(SPECS["refcraft"].kinds) == set(KINDS)
    assert list(feature_diagnostics(KINDS, shipped_features())) == []


@pytest.mark.parametrize(("name", "language"), SETS)
def test_a_request_gives_every_word_that_its_cases_use(name, language):
    for kind in list(KINDS)[:: 1 if name == "refcraft" else 4]:
        sample = sample_kind(SPECS[name], kind, language, "Sundial", Random(kind))
        request = RequestWriter(Scales({}, 1), language, [1], Random(0)).request(sample, [], [])
        assert not re.search(r"[{}]|\|\|", request)
        quoted = (each for each in re.findall("“(.*?)”", request) if len(each) > 1)
        wordings = [re.sub(r"(?<![A-Za-z])N(?![A-Za-z])|\d+", ".*", re.escape(each)) for each in quoted]
        for case in sample.cases:
            typed = [step.value for step in case.steps if step.do == "fill"]
            for step in case.steps:
                chosen = step.value if step.do == "select" else None
                for words in filter(None, (step.name, step.label, step.text, step.near, chosen, *step.values)):
                    is_counter = kind == "board" and re.split("[:：]", words)[0] in request  # one is the example
                    is_given = words in request or words in typed or is_counter
                    assert is_given or any(re.fullmatch(each, words) for each in wordings), (kind, words)
        assert sample.content.row is None or sample.content.row in request


def test_a_kind_from_the_specs_folder_gets_a_brief_and_cases(tmp_path):
    sample = sample_kind(own_spec(tmp_path), "tally", "en", "Sundial", Random(0))
    assert (sample.page, sample.content.title) == ("a counter for our bird survey", "Count the birds")
    assert "“Birds seen: N” starts at 0." in sample.rules[0].lines
    assert "Birds seen: 2" in [step.text for step in sample.cases[0].steps]


@pytest.mark.parametrize(
    ("old", "new", "more", "says"),
    [
        ("birds += 1", "birds += brids", "", r'birds\.yaml:8:\d+.*did you mean "birds"'),
        ("provides: kind", "", "", "give it provides: kind"),
        ("page:", "name:", "", "a kind says what requests call it"),
        ("", "", "behaviour: {features: 1}", "a number named figure"),
    ],
)
def test_a_mistake_in_an_own_kind_is_named(tmp_path, old, new, more, says):
    with pytest.raises(InputError, match=says):
        own_spec(tmp_path, OWN.replace(old, new), more)


@pytest.mark.long
@pytest.mark.parametrize(("name", "language"), SETS)
def test_each_script_passes_its_kinds_cases(worker, name, language):
    site, failures = {}, []
    with worker.live.visit(site, DESKTOP, seconds=1800) as visit:
        take_control(visit)
        for kind in KINDS:
            sample = sample_kind(SPECS[name], kind, language, "Sundial", Random(kind))
            site["index.html"] = page_for(sample.content, random_look(Random(kind)))
            for case in sample.cases:
                visit.open()
                if not (result := run_steps(visit, case.steps, {})).passed:
                    failures.append(f"{kind}: {result.reason}")
        assert (failures, visit.errors) == ([], [])
