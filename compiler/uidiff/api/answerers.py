"""Who works in the folders, from the options of `run`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from uidiff.api.endpoints import endpoint_of, request_settings
from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.evaluate.agents.builtin.loop import INSTRUCTIONS, BuiltIn
from uidiff.evaluate.agents.command import Command
from uidiff.evaluate.agents.contracts import Agent, Budget
from uidiff.evaluate.agents.discretion import as_recorded
from uidiff.evaluate.agents.sitting import Baseline
from uidiff.evaluate.confinement import Confinement
from uidiff.models.chat import Chat


@dataclass(frozen=True)
class Answerer:
    agent: Agent
    settings: Mapping[str, Any] = field(default_factory=dict)
    server: str | None = None


def baseline(name: str) -> Answerer:
    return Answerer(Baseline(name), {"baseline": name})


def command(line: str, confinement: Confinement, budget: Budget) -> Answerer:
    if not line.strip() or "\0" in line:
        raise InputError("--agent is empty. Give a shell command, in quotes, that reads TASK.md and does what it says.")
    settings = {"agent": as_recorded(line), **_conditions(confinement, budget)}
    return Answerer(Command(line, confinement, budget), settings)


def model(
    options: Mapping[str, Any], confinement: Confinement, budget: Budget, detail: str | None, image_size: int | None
) -> Answerer:
    chat = Chat(endpoint_of(options))
    settings = {
        "model": chat.endpoint.model,
        **_conditions(confinement, budget),
        "max_steps": budget.steps,
        "instructions": digest(INSTRUCTIONS)[:12],
        "detail": detail,
        "image_size": image_size,
        **request_settings(chat),
    }
    return Answerer(BuiltIn(chat.endpoint, confinement, budget, detail, image_size), settings, chat.server)


def _conditions(confinement: Confinement, budget: Budget) -> dict[str, Any]:
    """Variables, mounts and the home say where an agent is and how it logs in, so a run may go on with others."""
    return {
        "sandbox": confinement.sandbox,
        "network": confinement.network,
        "render": budget.renders > 0,
        "max_renders": budget.renders,
        "time_limit": budget.seconds,
        "memory_limit": budget.memory_mb,
    }
