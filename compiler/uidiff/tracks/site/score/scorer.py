"""Starts an answer, runs its task's workflows, and gives a verdict on each unit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath
from statistics import fmean
from typing import Any

from uidiff.core.errors import InputError
from uidiff.corpus.page import WorkerContext
from uidiff.evaluate.judges import JudgeFailed, ModelJudge, ask_json
from uidiff.evaluate.measured.components import Graded, grade_components
from uidiff.evaluate.measured.regions import blocks_of
from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.evaluate.sandbox.config import BUBBLEWRAP, SandboxConfig
from uidiff.evaluate.sandbox.hosting import NotDeployed, deployed
from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, ScoreContext, Submission
from uidiff.evaluate.steps.agent import GuiAgent
from uidiff.evaluate.templates import render, template_of
from uidiff.evaluate.verdicts import FIGURES, GRADE, SIMILARITY, Failure, Verdict
from uidiff.store.blobs import Blobs
from uidiff.store.build import blob_at
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.site.formats.exports import FORMAT
from uidiff.tracks.site.runner import PASS, NodeResult, run_workflows
from uidiff.tracks.site.score.units import DEPLOYMENT, Unit, all_failed, describe_grades, units_of
from uidiff.tracks.site.spec import Scoring, SiteSpec
from uidiff.tracks.site.tables import MEASURES
from uidiff.tracks.site.workflows import FUNCTIONAL, workflows_of

_GRADES = (0, 0.25, 0.5, 0.75, 1)
_MAX_COMPONENTS = 100

_LOG_TAIL = 600


@dataclass(frozen=True)
class VisualGrader:
    rules: Scoring
    model_judge: ModelJudge | None
    instructions: str

    def grade(self, prototype: bytes, golden: Snapshot | None, answer: Snapshot) -> list[Graded] | None:
        """`golden` is None for a prototype that is only an image, which needs a model. May raise JudgeFailed."""
        least = self.rules.least_words if golden is None else min(self.rules.least_words, len(golden.words))
        if len(answer.words) < least:
            reason = "It shows next to no real text: it is blank, or only an image."
            return [Graded("The page", 0, reason, 0.0 if golden else None)]
        measured = grade_components(golden, answer, self.rules.measured) if golden else None
        # In a screenshot, a model cannot tell a page from an image of one.
        if self.model_judge is None or (measured and not any(each.score for each in measured)):
            return measured
        parts: list[str | bytes] = ["The prototype:", prototype, "The page that was built:", answer.png]
        names = [each.name for each in measured or ()]
        if golden and names:
            parts.append("\n".join(["Grade exactly these components, in this order:", *self._listed(golden, names)]))
        grades = ask_json(self.model_judge, self.instructions, parts, partial(_parse_grades, names))
        if not measured:
            return grades
        return [each._replace(similarity=own.similarity) for each, own in zip(grades, measured, strict=True)]

    def _listed(self, golden: Snapshot, names: Sequence[str]) -> list[str]:
        page = golden.box
        return [
            f"{number}. {name} ({box.y / page.height:.0%} to {(box.y + box.height) / page.height:.0%} down the "
            f"prototype, {box.x / page.width:.0%} to {(box.x + box.width) / page.width:.0%} across)"
            for number, (name, block) in enumerate(zip(names, blocks_of(golden, self.rules.measured), strict=True), 1)
            for box in [block.box]
        ]


def _parse_grades(names: Sequence[str], reply: dict[str, Any]) -> list[Graded]:
    listed = reply["components"]
    if not 0 < len(listed) <= _MAX_COMPONENTS or (names and len(listed) != len(names)):
        raise JudgeFailed(f"Give a grade for each of the {len(names)} components." if names else "List the components.")
    if any(isinstance(each["score"], bool) or float(each["score"]) not in _GRADES for each in listed):
        raise JudgeFailed("A score must be 0, 0.25, 0.5, 0.75 or 1.")
    return [
        Graded(names[n] if names else str(each["name"]), float(each["score"]), str(each.get("reason", "")))
        for n, each in enumerate(listed)
    ]


@dataclass(frozen=True)
class SiteScorer(ItemScorer):
    spec: SiteSpec
    blobs: Blobs
    judge: JudgeConfig

    def score(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        measures = stored_folder(self.blobs, record, MEASURES)
        measurable = {unit.name for unit in units_of(record) if f"{unit.prototype}.json" in measures}
        for verdict in self._verdicts(record, submissions, context):
            # A page that was never reached has earned 0. A NULL would drop out of a mean in SQL.
            is_unreached = not verdict.facts and (not verdict.failure or verdict.tells(SIMILARITY))
            zeros = dict.fromkeys(FIGURES, 0.0)
            yield replace(verdict, facts=zeros) if is_unreached and verdict.unit in measurable else verdict

    def reward(self, record: Record, verdicts: Sequence[Verdict]) -> float:
        """Prototypes and cases weigh alike, as in the task's level. Starting a site earns nothing."""
        if unit := next((each for each in verdicts if each.failure is Failure.UNRESOLVED), None):
            raise InputError(f"The task {unit.item_id} has no reward: {unit.unit} cannot be judged. {unit.reason}")
        kinds = {unit.name: unit.kind for unit in units_of(record) if unit.kind != DEPLOYMENT}
        pools = [[each.score for each in verdicts if kinds.get(each.unit) == kind] for kind in set(kinds.values())]
        return fmean(map(fmean, pools)) if pools else 0.0

    def _verdicts(self, record: Record, submissions: Sequence[Submission], context: ScoreContext) -> Iterator[Verdict]:
        worker, model_judge = context.worker, context.model_judge
        (answer,), id = submissions, record.item["id"]
        if answer.failure:
            yield from all_failed(record, answer.failure, answer.reason)
            return
        grader = VisualGrader(self.spec.scoring, model_judge, self._prompt("judge") if model_judge else "")
        try:
            results, log = self._run(worker, record, answer, model_judge)
        except NotDeployed as error:
            worker.live.faults += [error.timeout] if error.timeout else []
            yield from all_failed(record, Failure.BROKEN, f"The site did not start: {error.detail}")
            return
        by_node = {(each.workflow, each.name): each for each in results}
        measures = stored_folder(self.blobs, record, MEASURES)
        for unit in units_of(record):
            if unit.kind == DEPLOYMENT:
                ending = f" Its output ends: {log}" if log and any(each.status != PASS for each in results) else ""
                yield Verdict(id, 1.0, reason=f"The site started.{_external_note(results)}{ending}", unit=unit.name)
            elif unit.node is None:
                yield Verdict(id, 0.0, reason="No workflow of the task captures this prototype.", unit=unit.name)
            else:
                result = by_node[unit.node["workflow"], unit.node["name"]]
                if unit.kind == FUNCTIONAL:
                    verdict = _case_verdict(worker, id, unit, result)
                else:
                    golden = measures.get(f"{unit.prototype}.json")
                    verdict = self._prototype_verdict(worker, id, unit, result, golden, grader)
                yield verdict.after_timeout(result.timeout.reason) if result.timeout else verdict

    def _run(
        self,
        worker: WorkerContext,
        record: Record,
        answer: Submission,
        model_judge: ModelJudge | None,
        *,
        alone: bool = False,
    ) -> tuple[list[NodeResult], str]:
        rules = self.spec.scoring
        agent = GuiAgent(model_judge, self._prompt("verifier"), rules.verifier_turns) if model_judge else None
        is_published = record.page["source"].startswith(f"{FORMAT}:") or self.judge.settings.get("layout") == FORMAT
        with deployed(
            answer.files,
            self._sandbox_config(record),
            seconds=rules.start_seconds,
            memory_mb=rules.memory_mb,
            fixed_port=is_published,
            alone=alone,
        ) as deployment:
            results = run_workflows(worker, deployment.dial, workflows_of(record), agent, seconds=rules.node_seconds)
            if deployment.timeout:
                worker.live.faults.append(deployment.timeout)
                results = [replace(each, timeout=each.timeout or deployment.timeout) for each in results]
            if not deployment.may_have_collided:
                return results, deployment.log(_LOG_TAIL).strip()
        return self._run(worker, record, answer, model_judge, alone=True)

    def _sandbox_config(self, record: Record) -> SandboxConfig:
        """A baseline may be the solution. On the machine's loopback, a running agent could read it."""
        config, own = self.judge.sandbox_config, self.spec.tasks.get(record.page["source"].removeprefix("task:"))
        if "baseline" in self.judge.settings and config.sandbox == BUBBLEWRAP and not (own and own.network):
            return replace(config, network=False)
        return config

    def _prototype_verdict(
        self,
        worker: WorkerContext,
        id: str,
        unit: Unit,
        result: NodeResult,
        measures: bytes | None,
        grader: VisualGrader,
    ) -> Verdict:
        prototype = self.blobs.get(blob_at(unit.blob))
        pictures = {"The prototype": worker.blobs.put(prototype, PurePosixPath(unit.blob).suffix[1:])}
        if result.snapshot is None:
            return _case_verdict(worker, id, unit, result, pictures)
        pictures["The answer"] = worker.blobs.put(result.snapshot.png, "png")
        verdict = partial(Verdict, id, unit=unit.name, pictures=pictures)
        golden = None if measures is None else Snapshot.from_json(measures.decode(), prototype)
        try:
            grades = grader.grade(prototype, golden, result.snapshot)
        except JudgeFailed as error:
            return verdict(0.0, Failure.JUDGE_FAILED, str(error))
        if not grades:
            return verdict(0.0, Failure.UNRESOLVED, "The prototype is only an image, so it needs a model as judge.")
        facts = {GRADE: fmean(each.score for each in grades)}
        if similarities := [each.similarity for each in grades if each.similarity is not None]:
            facts[SIMILARITY] = fmean(similarities)
        if (score := facts.get(self.spec.scoring.score_by)) is None:
            return verdict(0.0, Failure.UNRESOLVED, "The prototype is only an image, so it has no similarity.")
        return verdict(score, None, describe_grades(grades), facts=facts)

    def _prompt(self, name: str) -> str:
        given = self.judge.template if name == "judge" else None
        return render(name, given or template_of(self.spec, name, FORMAT))


def _external_note(results: Sequence[NodeResult]) -> str:
    if not (asked := sorted({address for each in results for address in each.external})):
        return ""
    return f" It was rendered without {len(asked):,} files from other hosts, such as {asked[0][:200]}."


def _case_verdict(
    worker: WorkerContext, id: str, unit: Unit, result: NodeResult, pictures: dict[str, str] | None = None
) -> Verdict:
    ended = {"Where it failed": worker.blobs.put(result.png, "png")} if result.png else {}
    reason = f"{result.status}. {result.reason}"
    score = float(result.status == PASS)
    return Verdict(id, score, result.failure, reason, unit=unit.name, pictures=(pictures or {}) | ended)
