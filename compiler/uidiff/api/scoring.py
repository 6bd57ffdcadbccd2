"""Scoring the answers of a run or of a file. Scores, comparisons and reports start from what `judged` gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, silent, warn_in_python
from uidiff.api.options import endpoint_of, read_prompt, reject_others, sandbox_of
from uidiff.api.registry import track_of
from uidiff.core.errors import InputError
from uidiff.core.paths import Location, cache_home
from uidiff.evaluate import run_tables
from uidiff.evaluate.answers import Answer, Prices, read_answer_file, usage_of
from uidiff.evaluate.runner import EVERYTHING, describe, select
from uidiff.evaluate.runs import ANSWERS, RECORD, Run
from uidiff.evaluate.sandbox.config import BUBBLEWRAP, NONE
from uidiff.evaluate.scoring import JudgeConfig, Placement, ScoreJob, Submission, score_in_threads
from uidiff.evaluate.verdicts import Failure, Judged, Verdict, other_judges_verdicts, save_verdicts, saved_by_answer
from uidiff.spec.diagnostics import nearest, quoted
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import records
from uidiff.tracks.base import Track

RECORDED = "recorded"
"""Stands for the judge of verdicts that came with the answers."""
Place = tuple[str, int, int]
"""An item, a repeat and a turn."""


@dataclass(frozen=True)
class AnswerSet:
    name: str
    ids: set[str]
    answers: Sequence[Answer]
    settings: Mapping[str, Any]
    labels: Mapping[str, str] = field(default_factory=dict)
    prices: Prices | None = None
    run: Run | None = None
    paths: Mapping[Place, Path] = field(default_factory=dict)
    """Where each answer lies, if answers are folders."""
    recorded: Sequence[Verdict] | None = None

    def jobs(self, build: Build) -> Iterator[ScoreJob]:
        answers = {(each.id, each.repeat, each.turn): each for each in self.answers}
        for record in records(build):
            id, turns = record.item["id"], record.turns
            for repeat in range(1, self.settings.get("repeats", 1) + 1) if id in self.ids else ():
                places = [(id, repeat, turn) for turn in turns]
                yield ScoreJob(
                    record, repeat, [Submission.of(answers.get(at), at[2], self.paths.get(at)) for at in places]
                )

    def answered_part(self) -> "AnswerSet":
        if self.run:
            raise InputError(f"{self.run.path} is a run, whose missing answers always count. Run it again to get them.")
        ids = {answer.id for answer in self.answers}
        return self.part(ids, f"the {len(ids):,} items in the answer file")

    def part(self, ids: set[str], selection: str) -> "AnswerSet":
        if self.ids <= ids:
            return self
        if not self.ids & ids:
            raise InputError(f"--where leaves none of the items of {self.name} to score. Give a wider condition.")
        if (before := self.settings["selection"]) != EVERYTHING:
            selection = f"{before}, then {selection}"
        answers = [answer for answer in self.answers if answer.id in ids]
        return replace(self, ids=self.ids & ids, answers=answers, settings={**self.settings, "selection": selection})


def answer_set(build: Build, location: Location, warn: Warn) -> AnswerSet:
    path, are_folders = as_path(location), track_of(build).takes_folders
    if path.name == ANSWERS and path.with_name(RECORD).is_file():
        raise InputError(
            f"{path} is part of a run, and alone it lacks the run's build, items and image size. Give {path.parent}."
        )
    # Other evaluators write a run.json too.
    if path.is_dir() and (not are_folders or (path / ANSWERS).is_file()):
        return _of_run(build, Run(path), are_folders)
    if not path.exists():
        own = "a folder of answers" if are_folders else "a JSON Lines file"
        raise InputError(f"There is no {path}. Give a folder that `uidiff run` wrote, or {own}.")
    ids = {item["id"] for item in build.rows("items")}
    if not are_folders:
        answers, settings = read_answer_file(path, ids, warn)
        return AnswerSet(path.stem, ids, list(answers.values()), settings | {"selection": EVERYTHING})
    found = track_of(build).answer_files(build, path, warn)
    listed = [Answer(id=id, turn=turn, digest="unread") for id, turn in found.paths]
    paths = {(id, 1, turn): each for (id, turn), each in found.paths.items()}
    return AnswerSet(
        path.name, ids, listed, {**found.settings, "selection": EVERYTHING}, paths=paths, recorded=found.recorded
    )


def _of_run(build: Build, run: Run, are_folders: bool) -> AnswerSet:
    run.require_build(build)
    record, ids = run.record, set(run.record.items)
    selection = EVERYTHING if len(ids) == build.manifest.items else " + ".join(record.selections)
    found = AnswerSet(run.name, ids, [], record.settings | {"selection": selection}, record.labels, record.prices, run)
    if not are_folders:
        return replace(found, answers=[answer for id, answer in run.answers().items() if id in ids])
    from uidiff.evaluate.agents.chains import chains_of, folder_of  # replies are scored without a browser's imports

    chains = chains_of(run, (item for item in build.rows("items") if item["id"] in ids))
    answers = [answer for chain in chains for answer in chain.valid_answers().values()]
    places = [(each.id, each.repeat, each.turn) for each in answers]
    return replace(found, answers=answers, paths={place: folder_of(run.path, *place) for place in places})


def judged(
    build: Location | Build,
    answers: Location,
    *,
    judge: str | None = None,
    judge_base_url: str | None = None,
    judge_prompt: Location | None = None,
    judge_options: Mapping[str, Any] | None = None,
    boxes: str | None = None,
    where: str | None = None,
    answered_only: bool = False,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    cache: bool = True,
    sandbox: str | None = None,
    network: bool = True,
    as_kept: bool = False,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Judged:
    """A verdict for each item that was to be answered. `answers` is a run, which keeps the verdicts, or a file.

    `judge` is one of the track's own, which is the default, or the name of a model. For a model, `judge_options` takes
    `key_variable`, `temperature`, `max_tokens`, `max_tokens_field`, `extra_body`, `timeout`, `retries` and
    `concurrency`, and `judge_prompt` is a file that replaces the spec's instructions.
    `boxes` names the coordinates of structured answers, such as "0-1000,yx". By default they are inferred.
    `where` is a condition on the items to score, as for one split. `answered_only` takes a file's ids as the
    selection, as for a person who answered a sample.
    `workers`, `executor`, `address`, `cache`, `sandbox` and `network` are for answers that are rendered or started.
    With `as_kept`, such an answer is not scored again if its run holds this judge's verdicts.
    """
    opened = as_build(build)
    track = track_of(opened)
    chosen = whole = answer_set(opened, answers, warn)
    if where is not None:
        chosen = chosen.part(set(select(opened, where, None)), describe(where, None))
    if answered_only:
        chosen = chosen.answered_part()
    options = {"base_url": judge_base_url, **(judge_options or {})}
    # Every reply, so that `where` cannot change how an item is read.
    replies = {each.id: each.text for each in whole.answers if each.prediction and not each.failure}
    name = _run_judge(track, judge, chosen, replies, options | {"prompt": judge_prompt})
    template = read_prompt(judge_prompt)
    model = None if name in (*track.judges, RECORDED) else endpoint_of({"model": name, **options}, "--judge-")
    config = JudgeConfig(
        name, {**chosen.settings, **({} if boxes is None else {"boxes": boxes})}, template, replies=replies
    )
    if not track.takes_folders:
        flags = {"workers": workers is not None, "sandbox": sandbox, "network": not network, "no_cache": not cache}
        flags |= {"executor": executor != "local", "address": address}
        reject_others([name for name in flags if flags[name]], (), f"The {track.name} track's answers are only read.")
    elif name != RECORDED:
        config = replace(config, sandbox_config=sandbox_of(opened, as_path(answers), sandbox=sandbox, network=network))
    scorer = track.scorer(opened, config)
    if boxes is not None and "boxes" not in scorer.inferred:
        raise InputError(f"The judge {name} reads no boxes. Leave out --boxes, which is for structured answers.")
    settings = {**chosen.settings, **scorer.inferred}
    if config.sandbox_config.sandbox != BUBBLEWRAP:  # an answer's own code could then have read the build
        settings["sandbox"] = NONE

    batches: Iterable[list[Verdict]]
    if name == RECORDED:
        batches = [[each for each in chosen.recorded or () if each.item_id in chosen.ids]]
    elif track.takes_folders:
        from uidiff.evaluate.score_workers import score_in_workers  # replies are scored without a browser's imports

        known = saved_by_answer(chosen.run.path, name) if as_kept and chosen.run else {}
        batches = score_in_workers(
            chosen.jobs(opened),
            scorer,
            model,
            build=opened,
            judge=config,
            placement=Placement(workers, executor, address),
            use_cache=cache,
            known=known,
        )
    else:
        batches = score_in_threads(chosen.jobs(opened), scorer, model)
    verdicts = []
    for done, batch in enumerate(batches, 1):
        verdicts += batch
        progress(f"Judging {chosen.name}", done, len(chosen.ids) * chosen.settings.get("repeats", 1))
    if reasons := Counter(each.reason for each in verdicts if each.failure is Failure.JUDGE_FAILED):
        remedy = "Name a --judge to score them here." if name == RECORDED else "Score again to retry."
        warn(f"The judge failed on {reasons.total():,} answers. {remedy} {reasons.most_common(1)[0][0]}")

    result = Judged(
        name=chosen.name,
        judge=name,
        verdicts=sorted(verdicts, key=lambda verdict: verdict.item_id),
        settings=settings,
        labels=chosen.labels,
        usage=usage_of(chosen.answers, chosen.prices),
        deviations=track.deviations(opened, replace(config, settings=settings)),
        pictures=Cache(cache_home()).blobs,
    )
    if chosen.run and chosen.ids == whole.ids:  # a part's verdicts must not take the place of the run's
        try:
            save_verdicts(chosen.run.path, result)
        except OSError as error:
            warn(f"The verdicts could not be kept in {chosen.run.path} ({error.strerror}). The score is not affected.")
    return result


def attach_runs(build: Location | Build, runs: Sequence[Location], warn: Warn = warn_in_python) -> Build:
    """Give a build's SQL the tables `runs`, `answers` and `verdicts`. Each of `runs` may be an answer file too.

    `verdicts` has those of the default judge, and of every other that a run has been scored by. No model is asked.
    """
    opened = as_build(build)
    paths = list(dict.fromkeys(map(as_path, runs)))
    entries = []
    for path in paths:
        chosen, default = answer_set(opened, path, lambda _: None), judged(opened, path, as_kept=True, warn=warn)
        others = list(other_judges_verdicts(path, default))
        is_ambiguous = sum(other.stem == path.stem for other in paths) > 1
        name = str(path) if is_ambiguous else chosen.name
        entries.append(run_tables.Entry(name, path, default, chosen.answers, others))
    facts = [name for each in track_of(opened).metrics(opened).measures for name in each.facts]
    for name, table in run_tables.tables(entries, facts).items():
        opened.attach(name, table)
    return opened


def _run_judge(
    track: Track[Any], judge: str | None, chosen: AnswerSet, replies: Mapping[str, str], options: Mapping[str, object]
) -> str:
    recorded = () if chosen.recorded is None else (RECORDED,)
    if judge is None:
        scored = [reply for id, reply in replies.items() if id in chosen.ids]
        judge = RECORDED if recorded else track.default_judge(chosen.settings, scored)
    elif judge.lower() == RECORDED and not recorded:
        raise InputError(f"{chosen.name} holds no verdicts of another evaluator. Leave out --judge.")
    return judge_name(track, judge, options, recorded)


def judge_name(track: Track[Any], judge: str, options: Mapping[str, object], others: Sequence[str] = ()) -> str:
    """One of the track's own judges or of `others`, or else a model that the track can ask."""
    own = (*others, *track.judges)
    given = [f"--judge-{name.replace('_', '-')}" for name, value in options.items() if value is not None]
    if judge.lower() in own:
        if given:
            raise InputError(f"The judge {judge} asks no model. Name one with --judge, or leave out {given[0]}.")
        return judge.lower()
    if not track.takes_model_judge:
        raise InputError(f"The {track.name} track is scored with no model. Leave out --judge, or give {own[0]}.")
    if not given and (near := nearest(judge, own)):  # a slip of the finger must not send answers to a provider
        raise InputError(f"There is no judge {quoted(judge)}; did you mean {near}? For a model, give --judge-base-url.")
    return judge
