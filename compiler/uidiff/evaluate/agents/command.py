"""An agent that is a shell command. Keys are kept out of its settings and logs, which get published."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass

from uidiff.evaluate.agents.contracts import AgentResult, Budget, Workspace
from uidiff.evaluate.agents.rendering import Renderer, render_command
from uidiff.evaluate.sandbox.box import SHELL, sandboxed
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.sandbox.jobs import OUT_OF_TIME
from uidiff.evaluate.verdicts import Failure
from uidiff.models.secrets import Secrets

_SECRET_NAME = r"(?:key|token|secret|password|passwd|credentials?|bearer)"
_SPELLED_OUT = (
    re.compile(rf"""({_SECRET_NAME}["']?[=: ]\s*["']?)(?=[\w+.=-]*\d)[\w+-][\w+/.=-]{{11,}}""", re.IGNORECASE),
    re.compile(r"(://)[^\s/@$]+(?=@)"),
    re.compile(r"(\b)sk-[\w-]{12,}"),
)


def without_values(text: str, names: Iterable[str]) -> str:
    """Hide what these environment variables hold, unless that is too plain to be a key."""
    for name in names:
        text = Secrets(os.environ.get(name, "").strip(), "").hide_in_reply(text)
    return text


def redacted_command(command: str) -> str:
    """The shell may have put a key into the command, or its user may have typed one."""
    names = [name for name in os.environ if re.search(rf"{_SECRET_NAME}(_|$)", name, re.IGNORECASE)]
    command = without_values(command, names)
    for pattern in _SPELLED_OUT:
        command = pattern.sub(r"\1***", command)
    return command


_NOT_FOUND = re.compile("command not found|No such file|Cannot find module")
_MOUNT_IT = " The sandbox shows only the system's folders: pass the agent's own with --mount."


@dataclass(frozen=True)
class CommandAgent:
    line: str
    sandbox_config: SandboxConfig
    budget: Budget

    def work(self, workspace: Workspace) -> AgentResult:
        with ExitStack() as stack:
            log = stack.enter_context(workspace.log.open("w", encoding="utf-8", buffering=1))
            sandbox = stack.enter_context(sandboxed(self.sandbox_config, workspace.folder))
            renders = self.budget.renders
            serve = (
                stack.enter_context(render_command(Renderer(workspace, renders), sandbox)) if renders else time.sleep
            )

            def keep(text: str) -> None:
                log.write(without_values(text, self.sandbox_config.env))

            with sandbox.start(
                [SHELL, "-c", self.line], seconds=self.budget.seconds, memory_mb=self.budget.memory_mb, sink=keep
            ) as job:
                status = job.outcome(serve)
        if status == 0:
            return AgentResult()
        if job.breach == OUT_OF_TIME:
            return self.budget.timed_out
        if job.breach:
            return AgentResult(Failure.AGENT_FAILED, f"The agent {job.breach}.")
        last = without_values(job.output.tail(4_000), self.sandbox_config.env).rpartition("\n")[2][-200:]
        hint = _MOUNT_IT if sandbox.is_sandboxed and _NOT_FOUND.search(last) else ""
        said = f': "{last}"' if last else ""
        return AgentResult(Failure.AGENT_FAILED, f"The agent exited with status {status}{said}.{hint}")
