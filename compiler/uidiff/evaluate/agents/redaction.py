"""Keeping keys out of a run's settings and logs, which get published."""

import os
import re
from collections.abc import Iterable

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


def as_recorded(command: str) -> str:
    """The shell may have put a key into the command, or its user may have typed one."""
    names = [name for name in os.environ if re.search(rf"{_SECRET_NAME}(_|$)", name, re.IGNORECASE)]
    command = without_values(command, names)
    for pattern in _SPELLED_OUT:
        command = pattern.sub(r"\1***", command)
    return command
