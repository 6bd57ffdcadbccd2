"""Running an agent or a baseline on a build whose answers are folders."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter
from uidiff.api.registry import spec_of, supplied
from uidiff.core.errors import InputError
from uidiff.core.paths import cache_home
from uidiff.engine.environment import cache_salt, current_environment
from uidiff.engine.pool import LocalPool
from uidiff.evaluate.agents.chains import chains_of
from uidiff.evaluate.agents.contracts import Agent, Asking, Tasks
from uidiff.evaluate.agents.schedule import answered, work_through
from uidiff.evaluate.agents.sitting import Sitting, Turn
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.runner import Outcome, outcome_of
from uidiff.evaluate.runs import RunRecord, appending
from uidiff.store.build import Build
from uidiff.store.records import SAFE_ID, records

_FLAGS = {"mode": "--mode", "captions": "--captions", "references": "--no-references"}


def tasks_of(build: Build, asking: Asking) -> Tasks:
    track = build.manifest.track
    for name, flag in _FLAGS.items():
        if getattr(asking, name) is not None and name not in supplied(track, "working", "OPTIONS"):
            raise InputError(f"The {track} track has no use for {flag}. Leave it out.")
    tasks: Tasks = supplied(track, "working", "TASKS")(spec_of(build), build.blobs, asking)
    return tasks


def run_agent(
    build: Build,
    out: Path,
    wanted: RunRecord,
    ids: list[str],
    tasks: Tasks,
    agent: Agent,
    workers: int,
    progress: Reporter,
    warn: Callable[[str], None],
) -> Outcome:
    """`ids` are the selected items, in the order to take them."""
    if unsafe := [id for id in ids if not SAFE_ID.fullmatch(id)]:  # builds get passed around
        raise InputError(f"{unsafe[0]!r} is not an item's id. Run `uidiff verify --digests`.")
    environment, selected = cache_salt(current_environment()), set(ids)
    by_id = {record.item["id"]: record for record in records(build) if record.item["id"] in selected}
    with appending(out, build, wanted, warn) as (run, save):
        chains = chains_of(run, (by_id[id].item for id in ids))
        reused = answered(chains)
        pool: LocalPool[Turn, Answer | bool]
        with LocalPool(Sitting(tasks, agent, run.path), workers, cache_home(), environment, lost=False) as pool:
            stopped = work_through(chains, by_id, pool, save, partial(progress, "Answering"))
        answers = [answer for chain in chains for answer in chain.standing().values()]
        return outcome_of(run, answers, sum(chain.turns for chain in chains), reused, stopped)
