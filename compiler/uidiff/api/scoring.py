"""Judging answers. Scores, comparisons and reports are worked out from what `judged` gives."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.confining import confinement_of
from uidiff.api.endpoints import endpoint_of, read_prompt, warn_in_python
from uidiff.api.registry import supplied, takes_folders
from uidiff.api.run_options import refuse_others
from uidiff.api.sheets import Sheet, sheet_of
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.core.paths import cache_home
from uidiff.evaluate import kept_verdicts, run_tables, subsets
from uidiff.evaluate.answers import usage_of
from uidiff.evaluate.confinement import NONE
from uidiff.evaluate.judges import Referee, verdicts_on
from uidiff.evaluate.verdicts import Failure, Judged, Verdict
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.spec.suggest import nearest, quoted
from uidiff.store.build import Build
from uidiff.store.cache import Cache
from uidiff.store.records import records

Warn = Callable[[str], None]
EXACT = "exact"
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
    track, sheet = opened.manifest.track, sheet_of(opened, answers, warn)
    whole = sheet
    if where is not None:
        sheet = sheet.part(set(subsets.select(opened, where, None)), subsets.describe(where, None))
    if answered_only:
        sheet = sheet.answered_part()
    options = {"base_url": judge_base_url, **(judge_options or {})}
    name, template = _judge_name(track, judge, sheet, options | {"prompt": judge_prompt}), read_prompt(judge_prompt)
    is_own = name in (*supplied(track, "judging", "OWN_JUDGES"), RECORDED)
    endpoint = None if is_own else endpoint_of({"model": name, **options}, "--judge-")
    if not takes_folders(track):
        flags = {"workers": workers is not None, "sandbox": sandbox, "network": not network, "no_cache": not cache}
        refuse_others([name for name in flags if flags[name]], (), f"The {track} track's answers are only read.")
    if name == EXACT:  # from every answer, so that `where` cannot change how an item is read
        convention = supplied(track, "judging", "box_convention")(opened, whole.answers, sheet.settings, boxes)
        sheet = replace(sheet, settings={**sheet.settings, "boxes": convention})
    elif boxes is not None:
        raise InputError(f"The judge {name} reads no boxes. Leave out --boxes, or give --judge {EXACT}.")
    batches: Iterator[list[Verdict]]
    if name == RECORDED:
        batches = iter([[each for each in sheet.recorded or () if each.item_id in sheet.ids]])
    elif takes_folders(track):
        from uidiff.api.marking import marked  # replies are scored without a browser's imports
        from uidiff.evaluate.marking import Judging

        confinement = confinement_of(opened, as_path(answers), sandbox=sandbox, network=network)
        if confinement.sandbox == NONE:  # an answer's own code could then have read the build
            sheet = replace(sheet, settings={**sheet.settings, "sandbox": NONE})
        known = kept_verdicts.by_answer(sheet.run.path, name) if as_kept and sheet.run else {}
        judging = Judging(sheet.settings, template, confinement)
        batches = marked(opened, sheet, endpoint, judging, workers, use_cache=cache, known=known)
    else:
        batches = ([each] for each in _read_replies(opened, sheet, name, endpoint, template))
    verdicts = []
    for done, batch in enumerate(batches, 1):
        verdicts += batch
        progress(f"Judging {sheet.name}", done, len(sheet.ids) * sheet.settings.get("repeats", 1))
    if reasons := Counter(each.reason for each in verdicts if each.failure is Failure.JUDGE_FAILED):
        remedy = "Name a --judge to mark them here." if name == "recorded" else "Score again to retry."
        warn(f"The judge failed on {reasons.total():,} answers. {remedy} {reasons.most_common(1)[0][0]}")

    result = Judged(
        name=sheet.name,
        judge=name,
        verdicts=sorted(verdicts, key=lambda verdict: verdict.item_id),
        settings=sheet.settings,
        labels=sheet.labels,
        usage=usage_of(sheet.answers, sheet.prices),
        deviations=supplied(track, "deviations", "deviations")(opened, sheet.settings, name, template),
        pictures=Cache(cache_home()).blobs,
    )
    if sheet.run and sheet.ids == whole.ids:  # a part's verdicts must not take the place of the run's
        try:
            kept_verdicts.keep(sheet.run.path, result)
        except OSError as error:
            warn(f"The verdicts could not be kept in {sheet.run.path} ({error.strerror}). The score is not affected.")
    return result


def _read_replies(
    build: Build, sheet: Sheet, name: str, endpoint: Endpoint | None, template: str | None
) -> Iterator[Verdict]:
    track = build.manifest.track
    with ExitStack() as stack:
        if endpoint is None:
            read, at_once = supplied(track, "judging", "own_judge")(name, sheet.settings), 1
        else:
            referee = Referee(stack.enter_context(Chat(endpoint)))
            read, at_once = supplied(track, "judging", "refereed_judge")(build, referee, template), endpoint.concurrency
        selected = (record for record in records(build) if record.item["id"] in sheet.ids)
        yield from verdicts_on(selected, {answer.id: answer for answer in sheet.answers}, read, at_once)


def attach_runs(build: Location | Build, runs: Sequence[Location], warn: Warn = warn_in_python) -> Build:
    """Give a build's SQL the tables `runs`, `answers` and `verdicts`. Each of `runs` may be an answer file too.

    `verdicts` has those of the default judge, and of every other that a run has been scored by. No model is asked.
    """
    opened = as_build(build)
    paths = list(dict.fromkeys(map(as_path, runs)))
    entries = []
    for path in paths:
        sheet, default = sheet_of(opened, path, lambda _: None), judged(opened, path, as_kept=True, warn=warn)
        others = list(kept_verdicts.kept(path, default))
        is_ambiguous = sum(other.stem == path.stem for other in paths) > 1
        name = str(path) if is_ambiguous else sheet.name
        entries.append(run_tables.Entry(name, path, default, sheet.answers, others))
    facts = [
        name for each in supplied(opened.manifest.track, "measures", "scheme")(opened).measures for name in each.facts
    ]
    for name, table in run_tables.tables(entries, facts).items():
        opened.attach(name, table)
    return opened


def _judge_name(track: str, judge: str | None, sheet: Sheet, options: Mapping[str, object]) -> str:
    own = supplied(track, "judging", "OWN_JUDGES")
    given = [f"--judge-{name.replace('_', '-')}" for name, value in options.items() if value is not None]
    if sheet.recorded is not None:
        own = (RECORDED, *own)
    if judge is None and takes_folders(track):
        judge = str(own[0])
    elif judge is None:
        texts = [answer.text for answer in sheet.answers if not answer.failure]
        judge = str(supplied(track, "judging", "default_judge")(sheet.settings, texts))
    elif judge.lower() == RECORDED and RECORDED not in own:
        raise InputError(f"{sheet.name} holds no verdicts of another evaluator. Leave out --judge.")
    if judge.lower() in own:
        if given:
            raise InputError(f"The judge {judge} asks no model. Name one with --judge, or leave out {given[0]}.")
        return judge.lower()
    if not supplied(track, "judging", "TAKES_MODEL_JUDGE", True):
        raise InputError(f"The {track} track is scored with no model. Leave out --judge, or give {own[0]}.")
    if not given and (near := nearest(judge, own)):  # a slip of the finger must not send answers to a provider
        raise InputError(f"There is no judge {quoted(judge)}; did you mean {near}? For a model, give --judge-base-url.")
    return judge
