"""Judging answers. Scores, comparisons and reports are worked out from what `judged` gives."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from uidiff.api.answer_sets import AnswerSet, answer_set
from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.options import endpoint_of, read_prompt, refuse_others, sandbox_of, warn_in_python
from uidiff.api.registry import track_of
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.core.paths import cache_home
from uidiff.evaluate import run_tables
from uidiff.evaluate.answers import usage_of
from uidiff.evaluate.runner import describe, select
from uidiff.evaluate.sandbox.config import NONE
from uidiff.evaluate.scoring import JudgeConfig, score_in_threads
from uidiff.evaluate.verdicts import Failure, Judged, Verdict, by_answer, keep, kept
from uidiff.spec.diagnostics import nearest, quoted
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.tracks.base import Track

Warn = Callable[[str], None]
RECORDED = "recorded"
"""Stands for the judge of verdicts that came with the answers."""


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
    `workers`, `cache`, `sandbox` and `network` are for answers that must be drawn or started. With `as_kept`, such an
    answer is not marked again if its run holds this judge's verdicts on it.
    """
    opened = as_build(build)
    track = track_of(opened)
    chosen = whole = answer_set(opened, answers, warn)
    if where is not None:
        chosen = chosen.part(set(select(opened, where, None)), describe(where, None))
    if answered_only:
        chosen = chosen.answered_part()
    options = {"base_url": judge_base_url, **(judge_options or {})}
    name, template = _judge_name(track, judge, chosen, options | {"prompt": judge_prompt}), read_prompt(judge_prompt)
    model = None if name in (*track.judges, RECORDED) else endpoint_of({"model": name, **options}, "--judge-")
    # Every reply, so that `where` cannot change how an item is read.
    replies = {each.id: each.text for each in whole.answers if each.prediction and not each.failure}
    config = JudgeConfig(
        name, {**chosen.settings, **({} if boxes is None else {"boxes": boxes})}, template, replies=replies
    )
    if not track.takes_folders:
        flags = {"workers": workers is not None, "sandbox": sandbox, "network": not network, "no_cache": not cache}
        refuse_others([name for name in flags if flags[name]], (), f"The {track.name} track's answers are only read.")
    elif name != RECORDED:
        config = replace(config, sandbox_config=sandbox_of(opened, as_path(answers), sandbox=sandbox, network=network))
    scorer = track.scorer(opened, config)
    if boxes is not None and "boxes" not in scorer.inferred:
        raise InputError(f"The judge {name} reads no boxes. Leave out --boxes, which is for structured answers.")
    settings = {**chosen.settings, **scorer.inferred}
    if config.sandbox_config.sandbox == NONE:  # an answer's own code could then have read the build
        settings["sandbox"] = NONE

    batches: Iterable[list[Verdict]]
    if name == RECORDED:
        batches = [[each for each in chosen.recorded or () if each.item_id in chosen.ids]]
    elif track.takes_folders:
        from uidiff.evaluate.score_workers import score_in_workers  # replies are scored without a browser's imports

        known = by_answer(chosen.run.path, name) if as_kept and chosen.run else {}
        batches = score_in_workers(
            chosen.jobs(opened),
            scorer,
            model,
            build=opened,
            judge=config,
            workers=workers,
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
        remedy = "Name a --judge to mark them here." if name == "recorded" else "Score again to retry."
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
            keep(chosen.run.path, result)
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
        others = list(kept(path, default))
        is_ambiguous = sum(other.stem == path.stem for other in paths) > 1
        name = str(path) if is_ambiguous else chosen.name
        entries.append(run_tables.Entry(name, path, default, chosen.answers, others))
    facts = [name for each in track_of(opened).metrics(opened).measures for name in each.facts]
    for name, table in run_tables.tables(entries, facts).items():
        opened.attach(name, table)
    return opened


def _judge_name(track: Track[Any], judge: str | None, chosen: AnswerSet, options: Mapping[str, object]) -> str:
    own = track.judges
    given = [f"--judge-{name.replace('_', '-')}" for name, value in options.items() if value is not None]
    if chosen.recorded is not None:
        own = (RECORDED, *own)
    if judge is None:
        replies = [answer.text for answer in chosen.answers if not answer.failure]
        judge = RECORDED if RECORDED in own else track.default_judge(chosen.settings, replies)
    elif judge.lower() == RECORDED and RECORDED not in own:
        raise InputError(f"{chosen.name} holds no verdicts of another evaluator. Leave out --judge.")
    if judge.lower() in own:
        if given:
            raise InputError(f"The judge {judge} asks no model. Name one with --judge, or leave out {given[0]}.")
        return judge.lower()
    if not track.takes_model_judge:
        raise InputError(f"The {track.name} track is scored with no model. Leave out --judge, or give {own[0]}.")
    if not given and (near := nearest(judge, own)):  # a slip of the finger must not send answers to a provider
        raise InputError(f"There is no judge {quoted(judge)}; did you mean {near}? For a model, give --judge-base-url.")
    return judge
