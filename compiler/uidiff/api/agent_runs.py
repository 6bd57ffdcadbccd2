"""Running an agent or a baseline on a build whose answers are folders."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from uidiff.api.arguments import Reporter, Warn
from uidiff.api.options import REQUESTS, endpoint_of, read_prompt, reject_unused, request_settings, sandbox_of
from uidiff.api.registry import tasks_for, track_of
from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import LocalPool, worker_count
from uidiff.evaluate.agents.builtin.loop import INSTRUCTIONS, BuiltInAgent
from uidiff.evaluate.agents.chains import chains_of
from uidiff.evaluate.agents.command import CommandAgent, redacted_command
from uidiff.evaluate.agents.contracts import CHAINED, INDEPENDENT, Agent, AgentTasks, Budget
from uidiff.evaluate.agents.presets import Preset, presets
from uidiff.evaluate.agents.turn_runner import BaselineAgent, Turn, TurnRunner, answered, run_chains
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.runner import RunResult, run_result
from uidiff.evaluate.runs import RunRecord, appending
from uidiff.evaluate.sandbox.box import require_sandbox
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.tasks import ChatTasks, TaskOptions
from uidiff.models.chat import Chat
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build
from uidiff.store.records import SAFE_ID, Record, records

_MODES = (CHAINED, INDEPENDENT)
_LONGEST_TIME_LIMIT, _MOST_REPEATS = 7 * 24 * 3_600, 1_000


def _agent_of(
    kind: str, name: str, sandbox_config: SandboxConfig, budget: Budget, given: Mapping[str, Any]
) -> tuple[Agent, dict[str, Any], str | None]:
    """The agent, with the settings and the server that its run records."""
    if kind == "baseline":
        return BaselineAgent(name), {"baseline": name}, None
    # Variables, mounts and the home only say where an agent is and how it logs in, so a run may resume with others.
    conditions = {
        "sandbox": sandbox_config.sandbox,
        "network": sandbox_config.network,
        "render": budget.renders > 0,
        "max_renders": budget.renders,
        "time_limit": budget.seconds,
        "memory_limit": budget.memory_mb,
    }
    if kind == "preset":
        preset = presets()[name]
        if not sandbox_config.network:
            raise InputError(f"{name} needs the network to reach its model. Leave out --no-network.")
        url = given.get("base_url") or os.environ.get(preset.server)
        server = url and Chat(endpoint_of({"model": name, "base_url": url})).server
        line = preset.line(given.get("model"), url, given["key_variable"])
        facts = {"agent": name, "agent_version": preset.version(sandbox_config), "model": given.get("model")}
        return CommandAgent(line, sandbox_config, budget), {**facts, **conditions}, server
    if kind == "agent":
        if not name.strip() or "\0" in name:
            raise InputError("--agent is empty. Give a shell command, in quotes, that does what TASK.md says.")
        require_sandbox(sandbox_config)
        return CommandAgent(name, sandbox_config, budget), {"agent": redacted_command(name), **conditions}, None
    chat = Chat(endpoint_of({"model": name, **{key: given.get(key) for key in REQUESTS}}))
    images = {key: given.get(key) for key in ("detail", "image_size")}
    loop = {"max_steps": budget.steps, "instructions": digest(INSTRUCTIONS)[:12]}
    settings = {"model": chat.endpoint.model, **conditions, **loop, **images, **request_settings(chat)}
    return BuiltInAgent(chat.endpoint, sandbox_config, budget, **images), settings, chat.server


def run_in_folders(
    build: Build,
    out: Path,
    record: RunRecord,
    ids: list[str],
    kind: str,
    name: str,
    given: Mapping[str, Any],
    progress: Reporter,
    warn: Warn,
) -> RunResult:
    """`kind` is `agent`, `model` or `baseline`, and `given` has those options of `run` that were given."""
    if kind == "agent" and name.strip() in presets():
        kind, name = "preset", name.strip()
    reject_unused(kind, given)
    if kind == "preset":
        given = _with_access(presets()[name], given)
    if (repeats := given.get("repeats", 1)) > _MOST_REPEATS:
        raise InputError(f"--repeats is {repeats}. Give a number from 1 to {_MOST_REPEATS}.")
    budget, workers = _budget(track_of(build).time_limit, given), worker_count(given.get("workers"))
    access = {key: given[key] for key in ("sandbox", "network", "home") if key in given}
    sandbox_config = sandbox_of(build, out, env=_listed(given, "env"), mounts=_listed(given, "mounts"), **access)
    mode, prompt = given.get("mode"), read_prompt(given.get("prompt"))
    asked = given.get("captions"), given.get("references"), budget.renders > 0
    images = given.get("images", True)
    tasks = tasks_of(build, TaskOptions(mode and mode.lower(), prompt, *asked, sandbox_config, images=images))
    agent, settings, server = _agent_of(kind, name, sandbox_config, budget, given)
    brief = {} if kind == "baseline" else {"prompt": digest(tasks.template)[:12], "images": images}
    recorded = {
        "settings": {**settings, **brief, **tasks.settings, "repeats": repeats},
        "prompt": None if kind == "baseline" else tasks.template,
        "server": server,
    }
    wanted, selected = record.model_copy(update=recorded), _records(build, ids)
    return run_agent(build, out, wanted, selected, tasks, agent, workers, progress, warn)


def _with_access(preset: Preset, given: Mapping[str, Any]) -> dict[str, Any]:
    mounts, passed = [*_listed(given, "mounts"), *preset.mounts()], _listed(given, "env")
    key = preset.key_variable(given.get("key_variable"), has_login="home" in given or bool(passed))
    return {**given, "mounts": mounts, "env": [*passed, *filter(None, [key])], "key_variable": key}


def tasks_of(build: Build, options: TaskOptions) -> AgentTasks:
    if options.mode is not None and options.mode not in _MODES:
        raise InputError(f"There is no --mode {quoted(options.mode)}; {suggest(options.mode, _MODES)}")
    tasks = tasks_for(build, options)
    assert not isinstance(tasks, ChatTasks), "a track that takes folders must give AgentTasks"
    return tasks


def _budget(usual: float, given: Mapping[str, Any]) -> Budget:
    if not 0 < (seconds := given.get("time_limit", usual)) <= _LONGEST_TIME_LIMIT:
        raise InputError(f"--time-limit is {seconds:g}. Give the seconds for one turn: over 0, and up to a week.")
    fields = {"memory_limit": "memory_mb", "max_renders": "renders", "max_steps": "steps"}
    budget = Budget(float(seconds), **{field: given[name] for name, field in fields.items() if name in given})
    return budget if given.get("render", True) else replace(budget, renders=0)


def _records(build: Build, ids: Sequence[str]) -> list[Record]:
    if unsafe := [id for id in ids if not SAFE_ID.fullmatch(id)]:  # builds get passed around
        raise InputError(f"{unsafe[0]!r} is not an item's id. Run `uidiff verify --digests`.")
    selected = set(ids)
    by_id = {record.item["id"]: record for record in records(build) if record.item["id"] in selected}
    return [by_id[id] for id in ids]


def _listed(given: Mapping[str, Any], name: str) -> list[Any]:
    value = given.get(name, ())
    return [value] if isinstance(value, str | PathLike) else list(value)


def run_agent(
    build: Build,
    out: Path,
    wanted: RunRecord,
    selected: Sequence[Record],
    tasks: AgentTasks,
    agent: Agent,
    workers: int,
    progress: Reporter,
    warn: Warn,
) -> RunResult:
    """The `selected` items are taken in their order."""
    environment, by_id = cache_salt(current_environment()), {each.item["id"]: each for each in selected}
    with appending(out, build, wanted, warn) as (run, save):
        chains = chains_of(run, (each.item for each in selected))
        reused = answered(chains)
        with LocalPool[Turn, Answer | bool](
            TurnRunner(tasks, agent, run.path), workers, cache_home(), environment, lost=False
        ) as pool:
            stopped = run_chains(chains, by_id, pool, save, partial(progress, "Answering"))
        answers = [answer for chain in chains for answer in chain.valid_answers().values()]
        return run_result(run, answers, sum(chain.turns for chain in chains), reused, stopped)
