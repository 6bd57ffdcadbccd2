"""A compiler for benchmarks of models that look at, repair and build web pages."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from uidiff.api.arguments import open
    from uidiff.api.audit import audit
    from uidiff.api.builds import compile, verify
    from uidiff.api.diff import diff, reproduce
    from uidiff.api.exchange import export, import_answers, import_set
    from uidiff.api.init import init
    from uidiff.api.machine import setup
    from uidiff.api.plan import plan, preview
    from uidiff.api.report import compare, report, score
    from uidiff.api.run import run
    from uidiff.api.specs import check, operators
    from uidiff.api.view import view
    from uidiff.core.errors import InputError, MachineError, UidiffError
    from uidiff.edits.kinds import Request
    from uidiff.edits.model import Change
    from uidiff.store.build import Build

__all__ = [
    "Build",
    "Change",
    "InputError",
    "MachineError",
    "Request",
    "UidiffError",
    "audit",
    "check",
    "compare",
    "compile",
    "diff",
    "export",
    "import_answers",
    "import_set",
    "init",
    "open",
    "operators",
    "plan",
    "preview",
    "report",
    "reproduce",
    "run",
    "score",
    "setup",
    "verify",
    "view",
]

# Each name is imported when it is first used, so that `uidiff check` starts quickly.
_HOMES = {
    "audit": "api.audit",
    **dict.fromkeys(("compile", "verify"), "api.builds"),
    **dict.fromkeys(("export", "import_answers", "import_set"), "api.exchange"),
    **dict.fromkeys(("InputError", "MachineError", "UidiffError"), "core.errors"),
    "setup": "api.machine",
    "open": "api.arguments",
    "run": "api.run",
    **dict.fromkeys(("score", "compare", "report"), "api.report"),
    **dict.fromkeys(("check", "operators"), "api.specs"),
    **dict.fromkeys(("diff", "reproduce"), "api.diff"),
    **dict.fromkeys(("plan", "preview"), "api.plan"),
    "init": "api.init",
    "view": "api.view",
    "Build": "store.build",
    "Change": "edits.model",
    "Request": "edits.kinds",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'uidiff' has no attribute {name!r}")
    return getattr(import_module(f"uidiff.{_HOMES[name]}"), name)
