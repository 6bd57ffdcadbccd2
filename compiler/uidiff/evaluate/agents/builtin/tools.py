"""Carrying out the model's actions."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from uidiff.evaluate.agents.builtin.files import WorkFolder, number_in
from uidiff.evaluate.agents.builtin.pictures import Part, shown
from uidiff.evaluate.agents.builtin.protocol import Action
from uidiff.evaluate.agents.contracts import Budget, Desk
from uidiff.evaluate.agents.rendering import Refused, Renderer, offered
from uidiff.evaluate.confinement import Confinement
from uidiff.evaluate.sandbox.box import SHELL, boxed

SECONDS_FOR_A_COMMAND = 300
_SLICES, _LONGEST_COMMAND, _LONGEST_OUTPUT = 4, 30_000, 6_000


class Tools:
    def __init__(self, desk: Desk, confinement: Confinement, budget: Budget, side: int, stack: ExitStack) -> None:
        """`side` is the longest that a picture may have, and `stack` holds the sandbox."""
        self.files = files = WorkFolder(desk.folder)
        self.deadline = time.monotonic() + budget.seconds
        self._side, self._memory_mb, self._renderer = side, budget.memory_mb, Renderer(desk, budget.renders)
        self._tools: dict[str, Callable[[Action], str | list[Part]]] = {
            "list": files.list,
            "read": files.read,
            "find": files.find,
            "write": files.write,
            "edit": files.edit,
            "look": self._look,
        }
        self._serve: Callable[[float], None] = time.sleep
        if budget.renders:
            self._tools["render"] = self._render
        if desk.task.needs_shell:
            self._tools["run"] = self._run
            self._box = stack.enter_context(boxed(confinement, desk.folder))
            if budget.renders:
                self._serve = stack.enter_context(offered(self._renderer, self._box))

    def carry_out(self, action: Action) -> Sequence[Part]:
        """Raises Refused."""
        if action.name not in self._tools:
            raise Refused(f"There is no <{action.name}> in this task.")
        result = self._tools[action.name](action)
        return [result] if isinstance(result, str) else result

    def _look(self, action: Action) -> list[Part]:
        top, height = number_in(action, "top") or 0, number_in(action, "height")
        return shown(action.path, self.files.content(action.path), _SLICES, self._side, top, height)

    def _render(self, action: Action) -> list[Part]:
        drawn = self._renderer.draw(action.path, action.attributes.get("widths", ""), Path())
        parts: list[Part] = [drawn.text]
        for name, picture in drawn.pictures.items():
            self.files.save(name, picture)
            parts += shown(name, picture, max(_SLICES // len(drawn.pictures), 1), self._side)
        return parts

    def _run(self, action: Action) -> str:
        command = (action.body or action.attributes.get("command", "")).encode(errors="replace").decode()
        if not command.strip() or "\0" in command or len(command) > _LONGEST_COMMAND:
            raise Refused("Put a short command between <run> and </run>. Write a long one to a file first.")
        seconds = min(SECONDS_FOR_A_COMMAND, self.deadline - time.monotonic())
        with self._box.start([SHELL, "-c", command], seconds=seconds, memory_mb=self._memory_mb) as job:
            status = job.outcome(self._serve)
        ending = job.breach or f"exited with status {status}"
        return f"The command {ending}.\n{job.output.tail(_LONGEST_OUTPUT)}"
