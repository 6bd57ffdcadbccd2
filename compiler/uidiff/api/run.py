"""Running a model, an agent or a baseline on a build."""

import math
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from uidiff.api.arguments import Reporter, Warn, as_build, as_path, require_positive, silent, warn_in_python
from uidiff.api.options import (
    OF_REPLIES,
    PRICES,
    endpoint_of,
    flag,
    read_prompt,
    reject_others,
    request_settings,
)
from uidiff.api.registry import tasks_for, track_of
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.evaluate.answers import Answer, Prices
from uidiff.evaluate.requests import CircuitBreaker
from uidiff.evaluate.runner import EVERYTHING, RunResult, describe, model_answers, run_result, select, unanswered_ids
from uidiff.evaluate.runs import RunRecord, appending
from uidiff.evaluate.tasks import BASELINES, ChatTasks, TaskOptions
from uidiff.models.chat import Chat
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build
from uidiff.store.manifest import PACK_FILE
from uidiff.store.pack import Pack
from uidiff.store.records import records

DETAILS = ("auto", "low", "high", "original")


def run(
    build: Location | Build,
    *,
    out: Location,
    model: str | None = None,
    agent: str | None = None,
    baseline: str | None = None,
    limit: int | None = None,
    where: str | None = None,
    labels: Mapping[str, str] | None = None,
    mode: str | None = None,
    repeats: int | None = None,
    captions: bool | None = None,
    references: bool | None = None,
    images: bool = True,
    render: bool = True,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    max_steps: int | None = None,
    max_renders: int | None = None,
    workers: int | None = None,
    sandbox: str | None = None,
    network: bool = True,
    env: Sequence[str] = (),
    mounts: Sequence[Location] = (),
    home: Location | None = None,
    prompt: Location | None = None,
    detail: str | None = None,
    image_size: int | None = None,
    price_in: float | None = None,
    price_out: float | None = None,
    price_cached: float | None = None,
    progress: Reporter = silent,
    warn: Warn = warn_in_python,
    **endpoint: Any,
) -> RunResult:
    """Get the answers that the folder `out` lacks, and save each as it arrives. Failed requests do not raise.

    `build` may be the folder of a task pack.
    `endpoint` takes `base_url`, `key_variable`, `temperature`, `max_tokens`, `max_tokens_field`, `extra_body`,
    `timeout`, `retries` and `concurrency`. `prompt` is a file that replaces the spec's template.
    `images=False` withholds the tasks' images, in any track. `agent`, and the other options from `repeats` to `home`,
    are for the tracks whose answers are folders. `agent` is a shell command, or one of the presets `codex`, `claude`
    and `gemini`, which also take `model`, `base_url` and `key_variable`.
    """
    answerers = {"model": model, "agent": agent, "baseline": baseline}
    if agent is not None and model is not None:
        from uidiff.evaluate.agents.presets import presets

        answerers["model"] = None if agent.strip() in presets() else model
    if len(chosen := {kind: name for kind, name in answerers.items() if name is not None}) != 1:
        raise InputError("Give either --model NAME, --agent COMMAND or --baseline NAME.")
    counts = {"repeats": repeats, "memory_limit": memory_limit, "max_steps": max_steps, "max_renders": max_renders}
    for name, count in {"limit": limit, "image_size": image_size, **counts}.items():
        require_positive(flag(name), count)
    if detail is not None and detail not in DETAILS:
        raise InputError(f"There is no --detail {quoted(detail)}; {suggest(detail, DETAILS)}")
    prices = _prices(price_in, price_out, price_cached)
    opened = _build_or_pack(build, baseline)
    track = track_of(opened)
    options = {
        "model": None if agent is None else model,
        "mode": mode,
        "captions": captions,
        "references": references,
        "images": None if images else False,
        "render": None if render else False,
        "time_limit": time_limit,
        "workers": workers,
        "sandbox": sandbox,
        "network": None if network else False,
        "env": env or None,
        "mounts": mounts or None,
        "home": home,
        "prompt": prompt,
        **counts,
        **endpoint,
        "detail": detail,
        "image_size": image_size,
        "price_in": price_in,
        "price_out": price_out,
        "price_cached": price_cached,
    }
    given = {name: value for name, value in options.items() if value is not None}
    ids = select(opened, where, limit)
    record = RunRecord(
        track=track.name,
        build_name=opened.manifest.name,
        build_hash=opened.hash,
        settings={},
        labels={str(key): str(value) for key, value in (labels or {}).items()},
        prices=prices,
        selections=[_selection(opened, describe(where, limit))],
        items=sorted(ids),
    )
    for name in ("mode", "captions", "references"):
        if name in given and name not in track.task_options:
            raise InputError(f"The {track.name} track has no use for {flag(name)}. Leave it out.")
    if baseline is not None and baseline not in BASELINES:
        raise InputError(f"There is no baseline {quoted(baseline)}; {suggest(baseline, BASELINES)}")
    if track.takes_folders:
        from uidiff.api.agent_runs import run_in_folders  # replies are fetched without a browser's imports

        return run_in_folders(opened, as_path(out), record, ids, *chosen.popitem(), given, progress, warn)
    reject_others(
        [*given, *chosen], (*OF_REPLIES, "model", "baseline"), f"In the {track.name} track a model just replies."
    )
    tasks = tasks_for(opened, TaskOptions(mode, read_prompt(prompt), image_size=image_size, images=images))
    assert isinstance(tasks, ChatTasks), "a track that gives AgentTasks must set takes_folders"
    for warning in tasks.warnings:
        warn(warning)
    breaker = CircuitBreaker()

    with ExitStack() as stack:
        if baseline is not None:
            reject_others(given, ("mode", *PRICES), "A baseline asks no model.")
            chat, settings = None, {"baseline": baseline, "mode": tasks.settings.get("mode")}
        else:
            chat = stack.enter_context(Chat(endpoint_of({"model": model, **endpoint})))
            settings = {"model": model, **tasks.settings, "images": images, "detail": detail, **request_settings(chat)}
        asked = {"prompt": tasks.template, "server": chat.server} if chat else {}
        wanted = record.model_copy(update={"settings": settings, **asked})
        folder, save = stack.enter_context(appending(as_path(out), opened, wanted, warn))
        lacking = unanswered_ids(folder, ids)
        if chat:
            chat.temperature_refused = folder.record.temperature_refused
            items = {item["id"]: item for item in opened.rows("items")}
            answers = model_answers(chat, tasks, [items[id] for id in lacking], detail, breaker)
        else:
            pending = set(lacking)
            answers = (
                Answer(id=each.item["id"], prediction=tasks.baseline(str(baseline), each))
                for each in records(opened)
                if each.item["id"] in pending
            )
        reused = len(ids) - len(lacking)
        splits = tasks.published_splits()
        progress("Answering", reused, len(ids))
        for done, answer in enumerate(answers, reused + 1):
            save(answer.model_copy(update={"split": splits.get(answer.id)}))
            progress("Answering", done, len(ids))
        saved = folder.answers()
        return run_result(folder, [saved[id] for id in ids if id in saved], len(ids), reused, breaker.reason)


def _build_or_pack(build: Location | Build, baseline: str | None) -> Build:
    if isinstance(build, Build) or not (as_path(build) / PACK_FILE).is_file():
        return as_build(build)
    if baseline == "oracle":
        raise InputError("A pack holds no answers, so it has no oracle. The owner of its build can run that baseline.")
    return Pack(as_path(build))


def _selection(build: Build, chosen: str) -> str:
    """A pack may be a part of its build already."""
    if isinstance(build, Pack) and (packed := build.record.selection):
        return packed if chosen == EVERYTHING else f"{packed}, then {chosen}"
    return chosen


def _prices(price_in: float | None, price_out: float | None, price_cached: float | None) -> Prices | None:
    given = [price for price in (price_in, price_out, price_cached) if price is not None]
    if not given:
        return None
    if price_in is None or price_out is None or not all(0 <= price < math.inf for price in given):
        raise InputError("Give both --price-in and --price-out, each from 0 up, for a million tokens.")
    return Prices(input=price_in, output=price_out, cached=price_cached)
