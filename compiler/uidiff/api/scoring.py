"""Judging answers. Scores, comparisons and reports are worked out from what `judged` gives."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any

from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.endpoints import endpoint_of, read_prompt, warn_in_python
from uidiff.api.registry import supplied
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.evaluate import kept_verdicts, run_tables, subsets
from uidiff.evaluate.answer_files import read_answer_file
from uidiff.evaluate.answers import Answer, Prices, usage_of
from uidiff.evaluate.judges import Referee, verdicts_on
from uidiff.evaluate.runs import ANSWERS, RECORD, Run
from uidiff.evaluate.subsets import EVERYTHING
from uidiff.evaluate.verdicts import Failure, Judged
from uidiff.models.chat import Chat
from uidiff.spec.suggest import nearest, quoted
from uidiff.store.build import Build
from uidiff.store.records import records

Warn = Callable[[str], None]


@dataclass(frozen=True)
class _Sheet:
    """Answers, from a run or from a file."""

    name: str
    ids: set[str]
    answers: Mapping[str, Answer]
    settings: Mapping[str, Any]
    labels: Mapping[str, str] = field(default_factory=dict)
    prices: Prices | None = None
    run: Run | None = None


def judged(
    build: Location | Build,
    answers: Location,
    *,
    judge: str | None = None,
    judge_base_url: str | None = None,
    judge_prompt: Location | None = None,
    judge_options: Mapping[str, Any] | None = None,
    where: str | None = None,
    answered_only: bool = False,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
) -> Judged:
    """A verdict for each item that was to be answered. `answers` is a run, which keeps the verdicts, or a file.

    `judge` is one of the track's own, which is the default, or the name of a model. For a model, `judge_options` takes
    `key_variable`, `temperature`, `max_tokens`, `max_tokens_field`, `extra_body`, `timeout`, `retries` and
    `concurrency`, and `judge_prompt` is a file that replaces the spec's instructions.
    `where` is a condition on the items to score, as for one split. `answered_only` takes a file's ids as the
    selection, as for a person who answered a sample.
    """
    opened = as_build(build)
    track, sheet = opened.manifest.track, _sheet(opened, answers, warn)
    whole = sheet.ids
    if where is not None:
        sheet = _part(sheet, set(subsets.select(opened, where, None)), subsets.describe(where, None))
    if answered_only:
        sheet = _answered_part(sheet)
    options = {"base_url": judge_base_url, **(judge_options or {})}
    name, template = _judge_name(track, judge, sheet, options | {"prompt": judge_prompt}), read_prompt(judge_prompt)
    verdicts = []
    with ExitStack() as stack:
        if name in supplied(track, "judging", "OWN_JUDGES"):
            read, at_once = supplied(track, "judging", "own_judge")(name, sheet.settings), 1
        else:
            chat = stack.enter_context(Chat(endpoint_of({"model": name, **options}, "--judge-")))
            read = supplied(track, "judging", "refereed_judge")(opened, Referee(chat), template)
            at_once = chat.endpoint.concurrency
        selected = (record for record in records(opened) if record.item["id"] in sheet.ids)
        for verdict in verdicts_on(selected, sheet.answers, read, at_once):
            verdicts.append(verdict)
            progress(f"Judging {sheet.name}", len(verdicts), len(sheet.ids))
    if reasons := Counter(each.reason for each in verdicts if each.failure is Failure.JUDGE_FAILED):
        warn(f"The judge failed on {reasons.total():,} answers. Score again to retry. {reasons.most_common(1)[0][0]}")

    result = Judged(
        name=sheet.name,
        judge=name,
        verdicts=sorted(verdicts, key=lambda verdict: verdict.item_id),
        settings=sheet.settings,
        labels=sheet.labels,
        usage=usage_of(sheet.answers.values(), sheet.prices),
        deviations=supplied(track, "deviations", "deviations")(opened, sheet.settings, name, template),
    )
    if sheet.run and sheet.ids == whole:  # a part's verdicts must not take the place of the run's
        try:
            kept_verdicts.keep(sheet.run.path, result)
        except OSError as error:
            warn(f"The verdicts could not be kept in {sheet.run.path} ({error.strerror}). The score is not affected.")
    return result


def attach_runs(build: Location | Build, runs: Sequence[Location], warn: Warn = warn_in_python) -> Build:
    """Give a build's SQL the tables `runs`, `answers` and `verdicts`. Each of `runs` may be an answer file too.

    `verdicts` has those of the default judge, and of every other that a run has been scored by. No model is asked.
    """
    opened = as_build(build)
    paths = list(dict.fromkeys(map(as_path, runs)))
    entries = []
    for path in paths:
        sheet, default = _sheet(opened, path, lambda _: None), judged(opened, path, warn=warn)
        others = list(kept_verdicts.kept(path, sheet.answers, default))
        is_ambiguous = sum(other.stem == path.stem for other in paths) > 1
        name = str(path) if is_ambiguous else sheet.name
        entries.append(run_tables.Entry(name, path, default, sheet.answers, others))
    for name, table in run_tables.tables(entries).items():
        opened.attach(name, table)
    return opened


def _sheet(build: Build, location: Location, warn: Warn) -> _Sheet:
    path = as_path(location)
    if path.name == ANSWERS and path.with_name(RECORD).is_file():
        raise InputError(
            f"{path} is part of a run, and alone it lacks the run's build, items and image size. Give {path.parent}."
        )
    if path.is_dir():
        run = Run(path)
        run.require_build(build)
        record, ids = run.record, set(run.record.items)
        selection = EVERYTHING if len(ids) == build.manifest.items else " + ".join(record.selections)
        answers = {id: answer for id, answer in run.answers().items() if id in ids}
        settings = record.settings | {"selection": selection}
        return _Sheet(run.name, ids, answers, settings, record.labels, record.prices, run)
    if not path.exists():
        raise InputError(f"There is no {path}. Give a folder that `uidiff run` wrote, or a JSON Lines file.")
    ids = {item["id"] for item in build.rows("items")}
    answers, settings = read_answer_file(path, ids, warn)
    return _Sheet(path.stem, ids, answers, settings | {"selection": EVERYTHING})


def _answered_part(sheet: _Sheet) -> _Sheet:
    if sheet.run:
        raise InputError(f"{sheet.run.path} is a run, whose missing answers always count. Run it again to get them.")
    return _part(sheet, set(sheet.answers), f"the {len(sheet.answers):,} items in the answer file")


def _part(sheet: _Sheet, ids: set[str], selection: str) -> _Sheet:
    if sheet.ids <= ids:
        return sheet
    if not sheet.ids & ids:
        raise InputError(f"--where leaves none of the items of {sheet.name} to score. Give a wider condition.")
    if (before := sheet.settings["selection"]) != EVERYTHING:
        selection = f"{before}, then {selection}"
    answers = {id: answer for id, answer in sheet.answers.items() if id in ids}
    return replace(sheet, ids=sheet.ids & ids, answers=answers, settings={**sheet.settings, "selection": selection})


def _judge_name(track: str, judge: str | None, sheet: _Sheet, options: Mapping[str, object]) -> str:
    own = supplied(track, "judging", "OWN_JUDGES")
    given = [f"--judge-{name.replace('_', '-')}" for name, value in options.items() if value is not None]
    if judge is None:
        texts = [answer.text for answer in sheet.answers.values() if not answer.failure]
        judge = str(supplied(track, "judging", "default_judge")(sheet.settings, texts))
    if judge.lower() in own:
        if given:
            raise InputError(f"The judge {judge} asks no model. Name one with --judge, or leave out {given[0]}.")
        return judge.lower()
    if not given and (near := nearest(judge, own)):  # a slip of the finger must not send answers to a provider
        raise InputError(f"There is no judge {quoted(judge)}; did you mean {near}? For a model, give --judge-base-url.")
    return judge
