"""Answers on their way back from VLMEvalKit and lmms-eval. tests/consumers has the same with the real harnesses."""

import json
import runpy

import pandas
import pytest

import uidiff
from exchange_kit import mixed_replies
from uidiff.api.scoring import judged

FAILURES = ["empty", "request_failed", "request_failed"]


def outcome(build, harness, path):
    uidiff.import_answers(harness, path, out=path.with_name("answers.jsonl"))
    verdicts = judged(build, path.with_name("answers.jsonl")).verdicts
    return sum(each.score for each in verdicts), sorted(each.failure for each in verdicts if each.failure)


@pytest.mark.parametrize("suffix", ["xlsx", "tsv", "csv", "json"])
def test_a_failed_request_in_vlmevalkit_is_no_answer(small_build, export, tmp_path, suffix):
    (file,) = export("vlmevalkit").glob("*_openended.tsv")
    table, replies = pandas.read_csv(file, sep="\t").drop(columns="image"), mixed_replies(small_build, "open")
    texts = [replies[item.removeprefix("id:")] for item in table["item"]]
    table["prediction"] = ["Failed to obtain answer via API." if text is None else text for text in texts]
    path = tmp_path / f"predictions.{suffix}"
    if suffix == "xlsx":
        table.to_excel(path, index=False)
    elif suffix == "json":
        path.write_text(json.dumps(table.to_dict("records"), indent=4))
    else:
        table.to_csv(path, index=False, sep="\t" if suffix == "tsv" else ";", encoding="utf-8-sig")
    assert outcome(small_build, "vlmevalkit", path) == (4, FAILURES)


def test_the_lmms_eval_task_scores_as_score_does(small_build, export, load_dataset, tmp_path):
    folder, replies = export("lmms-eval", mode="structured"), mixed_replies(small_build, "structured")
    task, samples = runpy.run_path(folder / "utils.py"), []
    for doc in load_dataset(folder)["test"]:
        reply = "[LMMS_EVAL_REQUEST_FAILED after 5 retries] 500" if replies[doc["id"]] is None else replies[doc["id"]]
        samples.append({"filtered_resps": reply, **task["results"](doc, [reply])})
    for metric in ("accuracy", "recall", "specificity"):
        assert task["mean"]([sample[metric] for sample in samples if metric in sample]) == 0.5
    (tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, samples)))
    assert outcome(small_build, "lmms-eval", tmp_path / "samples.jsonl") == (4, FAILURES)


@pytest.mark.parametrize(
    ("harness", "name", "content", "message"),
    [
        ("vlmevalkit", "a.tsv", "index\tquestion\n0\tWhat?\n", "holds no predictions"),
        ("vlmevalkit", "a.tsv", "index\tprediction\n0\tA\n", "no `item`"),
        ("vlmevalkit", "a.xlsx", "text", "not a whole workbook"),
        ("vlmevalkit", "a.pkl", "", "is not .xlsx"),
        ("lmms-eval", "results.json", '{"results": {}}', "--log_samples"),
        ("lmms-eval", "a.jsonl", "{", "is not JSON"),
        ("inspect", "a.eval", "text", "not a log that Inspect can read"),
        ("lmms-eval", "answers.jsonl", "mine", "is there already"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, harness, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(uidiff.InputError, match=message):
        uidiff.import_answers(harness, tmp_path / name, out=tmp_path / "answers.jsonl")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, content)]
