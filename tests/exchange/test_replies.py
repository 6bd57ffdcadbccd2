"""Answers on their way back from VLMEvalKit and lmms-eval. tests/consumers has the same with the real harnesses."""

import json
import runpy

import pandas
import pytest

import uidiff
from exchange_kit import mixed_replies
from uidiff.api.scoring import judged
from uidiff.publish.imports.replies import import_replies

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


def test_what_lmms_eval_logs_in_place_of_a_reply_is_a_failure(export, tmp_path):
    placeholders = ["[LMMS_EVAL_BUDGET_EXCEEDED]", "[GENERATION_FAILED] oom", "[SAFETY_BLOCKED:x]"]
    logged = [("None", 0, 0), ("None", 1, 1), ("There is no", 1, 16_384), *((text, 1, 0) for text in placeholders)]
    samples = (
        {"filtered_resps": text, "answered": {"id": n, "score": score}, "token_counts": [{"output_tokens": tokens}]}
        for n, (text, score, tokens) in enumerate(logged)
    )
    (tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, samples)))
    answers = import_replies("lmms-eval", tmp_path / "samples.jsonl", tmp_path / "answers.jsonl")
    assert [each.failure and each.failure[0] for each in answers] == ["empty", None, "cut_off", *["request_failed"] * 3]
    folder = export("lmms-eval")
    results, doc = runpy.run_path(folder / "utils.py")["results"], {"id": "a", "site_id": "a"}
    doc["truth"] = json.dumps({"id": "a", "language": "en", "width": 9, "height": 9, "edits": []})
    assert {results(doc, [f"{text} No differences."])["accuracy"]["score"] for text in placeholders} == {0}
    assert all(word in (folder / "README.md").read_text() for word in ("filelock<4", "JPEG", "qwen2_vl"))


def test_a_torn_line_of_a_log_costs_only_itself(tmp_path, caplog):
    whole = '{"filtered_resps": "“Größe”", "answered": {"id": "a", "score": 1}}\n'.encode()
    (tmp_path / "samples.jsonl").write_bytes(whole[:22] + b"\n" + whole)
    (answer,) = import_replies("lmms-eval", tmp_path / "samples.jsonl", tmp_path / "answers.jsonl")
    assert answer.text == "“Größe”" and "line 1 " in caplog.text


def test_an_ending_that_inspect_has_no_name_for_is_not_whole():
    from inspect_ai.model import ModelOutput

    from uidiff.publish.exports.inspect_task import answer_of

    output = ModelOutput.from_content("m", "There is no", stop_reason="unknown")
    assert answer_of("a", output, "openai/m").failure[0] == "cut_off"
    assert answer_of("a", output, "hf/m").failure is None  # which reports no ending at all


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
