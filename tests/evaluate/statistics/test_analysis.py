"""`analyze`, on simulated models."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

import uidiff
from simulated_models import Models, quota_of, write_runs
from tabled import TWO_OPERATORS, benchmark_of, place, scored, tabled_build
from uidiff.api.analyze import renewed_spec
from uidiff.api.builds import generator_for
from uidiff.api.registry import spec_models, track_named
from uidiff.cli.main import app
from uidiff.evaluate.statistics.analysis import Analysis
from uidiff.evaluate.statistics.responses import Responses
from uidiff.evaluate.verdicts import Failure
from uidiff.spec.layers import shipped_specs
from uidiff.spec.writing import as_yaml


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    own = "polish={model: m, base_url: 'http://127.0.0.1:9/v1', key_variable: OTHER_KEY}", "gates.alone=null"
    return tabled_build(tmp_path_factory.mktemp("small") / "b", TWO_OPERATORS, "quota={per_cell: 4, no_diff: 8}", *own)


def test_wrong_labels_are_found_and_half_the_items_separate_the_models_as_well(tmp_path):
    build = tabled_build(tmp_path / "build", "quota={per_cell: 20, no_diff: 100}")
    benchmark, quota = benchmark_of(build), {cell.name: cell.quota for cell in build.manifest.cells}
    figures = []
    for seed in range(2):
        models, file = Models(seed, 20, quota), tmp_path / f"{seed}.yaml"
        marks, planted = models.answer(build)
        analysis = Analysis([scored(benchmark, lambda item, own=own: own[item["id"]]) for own in marks], ())
        suspect = set(analysis.as_dict()["suspect"])
        file.write_text(renewed_spec(build, analysis, 440, print))
        half = quota_of(file)
        assert sum(half.values()) == 440 and half["no_diff"] == 50 and all(half.values())
        gain = models.separation(half) / models.separation(quota)
        figures.append((len(suspect & planted) / len(planted), len(suspect - planted) / (880 - len(planted)), gain))
    found, false_alarms, gain = np.mean(figures, 0)
    assert found >= 0.9 and false_alarms < 0.04 and gain >= 1


def test_the_figures_are_the_textbooks():
    scores = (np.random.default_rng(0).random((12, 30)) < np.linspace(0.2, 0.9, 12)[:, None]) * 1.0
    responses = Responses(scores)
    assert responses.discrimination[0] == pytest.approx(np.corrcoef(scores[:, 0], scores[:, 1:].sum(1))[0, 1])
    covariances = np.cov(scores.T)
    assert responses.reliability() == pytest.approx(30 / 29 * (1 - covariances.trace() / covariances.sum()))
    # Runs that disagree on a fifth of the items: McNemar's test needs 7.85 * 0.2 / 0.05^2, and twice that in twins.
    pair = Responses(np.tile([[1, 0, *[1] * 8], [0, 1, *[1] * 8]], 100) * 1.0)
    assert pair.items_needed(list(map(str, range(1_000))), 0.05) == pytest.approx(628, abs=2)
    twins = Responses(pair.scores.repeat(2, axis=1))
    assert twins.items_needed([str(n // 2) for n in range(2_000)], 0.05) == pytest.approx(2 * 628, abs=4)


def test_few_runs_give_only_what_they_can(small, tmp_path):
    benchmark = benchmark_of(small)
    runs = [
        scored(benchmark, lambda item: place(item) < 20 if place(item) else Failure.REQUEST_FAILED, "strong"),
        scored(benchmark, lambda item: place(item) < 5, "weak"),
        scored(benchmark, lambda _: 1, "oracle", settings={"baseline": "oracle"}),
    ]
    figures = Analysis(runs, [5]).as_dict()
    assert (len(figures["all_pass"]), len(figures["none_pass"]), figures["suspect"]) == (4, 12, [])
    assert (figures["items"][0]["runs"], figures["items"][0]["difficulty"], figures["reliability"]) == (1, 0, None)
    assert {each["discrimination"] for each in (*figures["items"], *figures["cells"])} == {None}
    assert all(text in " ".join(figures["notes"]) for text in ("left out: oracle", "need 3 runs", "not checked"))
    assert Analysis(runs[:1], [5]).as_dict()["all_pass"] == []
    with pytest.raises(uidiff.InputError, match="takes 3 or more"):
        renewed_spec(small, Analysis(runs, ()), None, print)


def test_a_failed_run_is_no_weak_model_and_a_subset_is_named_beside_the_reliability(small):
    benchmark = benchmark_of(small)
    runs = [scored(benchmark, lambda item, n=n: place(item) < n, str(n)) for n in (4, 8, 20)]
    crashed = scored(benchmark, lambda _: Failure.AGENT_FAILED, "crashed")
    alone, beside = Analysis(runs, ()), Analysis([*runs, crashed], ())
    assert (beside.items, beside.reliability) == (alone.items, alone.reliability)
    assert "left out: crashed" in beside.notes[0] and "say nothing" in Analysis([crashed], ()).notes[0]
    part = scored(benchmark, lambda item: 1 if place(item) < 10 else None, "part")
    assert "that of the 10 of 32 items" in " ".join(Analysis([*runs, part], ()).notes)


def test_the_command_lists_items_writes_a_spec_and_opens_the_viewer(small, tmp_path):
    ids = [item["id"] for item in small.rows("items")]
    marks = [{id: int(at < 5 * n) for at, id in enumerate(ids)} | {ids[3]: int(n < 3)} for n in range(1, 7)]
    arguments = ["analyze", small.path, *write_runs(tmp_path, small, marks), "--spec-out", tmp_path / "next.yaml"]
    result = CliRunner().invoke(app, list(map(str, [*arguments, "--to", tmp_path / "view", "--json"])))
    figures = json.loads(result.stdout)
    assert result.exit_code == 0 and figures["suspect"][0] == ids[3] and figures["all_pass"] == [*ids[:3], ids[4]]
    assert "suspect" in (tmp_path / "view/data/records-0.js").read_text()
    spec = uidiff.check(tmp_path / "next.yaml").spec
    assert (spec.seed, list(spec.gates)) == ("random", list(small.manifest.spec["gates"]))
    assert quota_of(tmp_path / "next.yaml") == figures["new_quota"]["counts"]
    assert (spec.polish.base_url, spec.polish.key_variable) == (None, "OPENAI_API_KEY") and "base_url" in result.stderr
    assert "would be lost" in str(CliRunner().invoke(app, list(map(str, arguments))).exception)
    assert "Suspect labels" in CliRunner().invoke(app, list(map(str, arguments[:-2]))).stdout


def shifted_file(name, folder, parent=None):
    spec = uidiff.check(name).spec
    parts, written = track_named(spec.track).quota_parts(spec), spec.model_dump(mode="json")
    counts = {part: 1 + at % 3 for at, part in enumerate(parts.counts)}
    for key, changes in parts.keys(counts).items():
        written[key] |= changes
    wanted = type(spec).model_validate(written)
    (file := folder / "next.yaml").write_text(as_yaml(wanted, parent or name, spec_models()))
    loaded = uidiff.check(file).spec
    assert loaded == wanted and dict(track_named(spec.track).quota_parts(loaded).counts) == pytest.approx(counts)
    assert sum(cell.quota for cell in generator_for(loaded).cells) == sum(counts.values())


@pytest.mark.parametrize("name", ["mt-web2code-macro", "vision2web", "refcraft"])
def test_a_shifted_quota_reaches_the_generator(name, tmp_path):
    shifted_file(name, tmp_path)


@pytest.mark.long
@pytest.mark.parametrize("name", shipped_specs())
def test_every_shipped_spec_can_be_written_as_changes_to_its_tracks_own(name, tmp_path):
    shifted_file(name, tmp_path, track_named(uidiff.check(name).spec.track).base_spec)
