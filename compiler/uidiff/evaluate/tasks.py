"""What `run` asks of a track: the options that change a task, and the tasks that take one reply."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.store.records import Record
from uidiff.store.tables import Row

BASELINES = ("oracle", "nothing")


@dataclass(frozen=True)
class TaskOptions:
    """None means that the option was not given."""

    mode: str | None = None
    prompt: str | None = None
    """A template to use in place of the spec's."""
    captions: bool | None = None
    references: bool | None = None
    render: bool = True
    """Whether the agent has the `render` command, which a brief may then name."""
    sandbox_config: SandboxConfig = field(default_factory=SandboxConfig)
    image_size: int | None = None
    images: bool = True
    """A track need not read it: the images among `ChatTasks.parts`, and `AgentTask.pictures`, are withheld for it."""


@dataclass(frozen=True)
class Serving:
    """How `render` serves a work folder away from its build. By default, as the files that they are."""

    only: tuple[str, ...] = ()
    """Serve no other file."""
    start_seconds: float | None = None
    """Run `start.sh`, and wait this long for its server."""
    memory_mb: int = 8_192


class ChatTasks(ABC):
    """Tasks that a model answers in one reply."""

    template: str
    settings: Mapping[str, Any] = {}
    """All that decides a task beside the build, flat."""
    warnings: Sequence[str] = ()

    @abstractmethod
    def parts(self, item: Row) -> Sequence[str | bytes]:
        """The message: text, and images as PNG. Threads call it."""

    @abstractmethod
    def baseline(self, name: str, record: Record) -> str:
        """The reply of one of BASELINES."""

    def published_splits(self) -> Mapping[str, str]:
        """By id, what a paper's evaluator needs as `split` on each answer."""
        return {}
