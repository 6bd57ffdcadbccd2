"""An Inspect task over a build or an `inspect` export. Importing this module needs Inspect."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig, ModelOutput
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, accuracy, metric, scorer, stderr
from inspect_ai.solver import TaskState, generate

from uidiff.core.errors import InputError
from uidiff.evaluate.answers import Answer
from uidiff.publish.exports.context import ExportContext, Grader
from uidiff.publish.exports.harnesses import INSPECT_SAMPLES, inspect_sample


def task_of_build(context: ExportContext) -> Task:
    def image(path: str) -> str:
        context.build.read(path)  # it refuses a damaged image, and a path that leads out of the build
        return str(context.build.path / path)

    columns = context.chat.images.values()
    samples = (
        inspect_sample(context, each, (image(each.item[column]) for column in columns)) for each in context.records()
    )
    return _task(samples, context.metadata(), context.chat.grade)


def task_of_export(folder: Path, facts: Mapping[str, Any], grade: Grader, split: str | None) -> Task:
    if split is not None and split not in facts["splits"]:
        raise InputError(f"The export has no split named {split!r}. Give one of: {', '.join(facts['splits'])}.")
    with (folder / INSPECT_SAMPLES).open(encoding="utf-8") as file:
        samples = [sample for sample in map(json.loads, file) if split in (None, sample["metadata"]["split"])]
    for sample in samples:
        for part in sample["input"][0]["content"]:
            if part["type"] == "image":  # an export comes from a stranger, and must not send off a file of the user's
                part["image"] = str(folder / "images" / Path(part["image"]).name)
    return _task(samples, facts, grade)


def answer_of(id: str | int, output: ModelOutput, model: str, error: str | None = None) -> Answer:
    if not output.choices or (output.error and output.stop_reason in ("stop", "unknown")):
        return Answer(id=str(id), error=output.error or error or "No reply came.")
    # `unknown` stands for every ending that Inspect has no name for, but its in-process models report no other.
    is_unreported = output.stop_reason == "unknown" and model.startswith(("hf/", "nnterp/", "transformer_lens/"))
    ending = None if is_unreported else output.stop_reason
    tokens = output.usage and {
        "prompt_tokens": output.usage.input_tokens,
        "completion_tokens": output.usage.output_tokens,
    }
    return Answer.model_validate(
        {"id": str(id), "prediction": output.completion, "finish_reason": ending, **(tokens or {})}
    )


@metric
def parts() -> Metric:
    """The track's own parts of the score, and the number of failures of each kind."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        values, failures = defaultdict[str, list[float]](list), dict.fromkeys(["failures"], 0.0)
        for each in scores:
            facts = each.score.metadata or {}
            values[facts["part"]].append(each.score.as_float())
            for name in ("failures", facts["failure"]) if facts["failure"] else ():
                failures[name] = failures.get(name, 0) + 1
        return {part: fmean(each) for part, each in sorted(values.items())} | failures

    return compute


def _judge(grade: Grader, mode: str) -> Scorer:
    @scorer(name="judged", metrics=[accuracy(), stderr(cluster="site_id"), parts()])
    def judged() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            output = state.output
            found = grade(target.text, answer_of(state.sample_id, output, str(state.model)), mode)
            facts = {"part": found.part, "failure": found.failure and found.failure.value}
            return Score(value=found.score, answer=output.completion, explanation=found.reason, metadata=facts)

        return score

    return judged()


def _task(samples: Iterable[Mapping[str, Any]], facts: Mapping[str, Any], grade: Grader) -> Task:
    return Task(
        dataset=MemoryDataset([Sample.model_validate(sample) for sample in samples], name=facts["name"]),
        solver=generate(),
        scorer=_judge(grade, facts["mode"]) if facts["labelled"] else None,
        config=GenerateConfig(temperature=0),
        # Left to itself, Inspect drops a sample whose request failed from the denominator.
        fail_on_error=False,
        score_on_error=True,
        metadata={"build_hash": facts["hash"], "mode": facts["mode"]},
    )
