"""A compiler for benchmarks of models that look at, repair and build web pages."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from uidiff.api.analyze import analyze
    from uidiff.api.arguments import open
    from uidiff.api.builds import audit, compile, verify
    from uidiff.api.diff import diff, reproduce
    from uidiff.api.exchange import export, import_answers, import_set
    from uidiff.api.init import init
    from uidiff.api.machine import setup
    from uidiff.api.plan import plan, preview
    from uidiff.api.report import compare, report, score
    from uidiff.api.run import run
    from uidiff.api.scorer import Scored, Scorer
    from uidiff.api.specs import check, operators
    from uidiff.api.view import view
    from uidiff.core.errors import InputError, MachineError, UidiffError
    from uidiff.core.viewport import Viewport
    from uidiff.corpus.page import Page, WorkerContext
    from uidiff.edits.kinds import Request
    from uidiff.edits.model import Change
    from uidiff.engine.contracts import Attempt, Cell, ItemGenerator, Job
    from uidiff.engine.items import ImageVerifier, item_attempt, item_table
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTask, AgentTasks
    from uidiff.evaluate.scoring import ItemScorer, JudgeConfig, ReplyScorer, ScoreContext, Submission
    from uidiff.evaluate.statistics.metrics import Grouping, Metric, MetricSet
    from uidiff.evaluate.tasks import ChatTasks, TaskOptions
    from uidiff.evaluate.verdicts import Failure, Verdict
    from uidiff.publish.exports.context import ExportContext, Exporters, Format
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.spec.models import Spec
    from uidiff.store.build import Build
    from uidiff.store.records import Record
    from uidiff.store.tables import Row, Table
    from uidiff.tracks.base import QuotaParts, Track

__all__ = [
    "AgentTask",
    "AgentTasks",
    "Attempt",
    "Build",
    "Cell",
    "Change",
    "ChatTasks",
    "ExportContext",
    "Exporters",
    "Failure",
    "Format",
    "Grouping",
    "ImageVerifier",
    "InputError",
    "ItemGenerator",
    "ItemScorer",
    "ItemVerifier",
    "ItemView",
    "Job",
    "JudgeConfig",
    "MachineError",
    "Metric",
    "MetricSet",
    "Page",
    "QuotaParts",
    "Record",
    "ReplyScorer",
    "Request",
    "Row",
    "ScoreContext",
    "Scored",
    "Scorer",
    "Spec",
    "Submission",
    "Table",
    "TaskOptions",
    "Track",
    "UidiffError",
    "Verdict",
    "Viewport",
    "WorkerContext",
    "analyze",
    "audit",
    "check",
    "compare",
    "compile",
    "diff",
    "export",
    "import_answers",
    "import_set",
    "init",
    "item_attempt",
    "item_table",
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
_MODULES = {
    "api.analyze": ("analyze",),
    "api.arguments": ("open",),
    "api.builds": ("audit", "compile", "verify"),
    "api.diff": ("diff", "reproduce"),
    "api.exchange": ("export", "import_answers", "import_set"),
    "api.init": ("init",),
    "api.machine": ("setup",),
    "api.plan": ("plan", "preview"),
    "api.report": ("compare", "report", "score"),
    "api.run": ("run",),
    "api.scorer": ("Scored", "Scorer"),
    "api.specs": ("check", "operators"),
    "api.view": ("view",),
    "core.errors": ("InputError", "MachineError", "UidiffError"),
    "core.viewport": ("Viewport",),
    "corpus.page": ("Page", "WorkerContext"),
    "edits.kinds": ("Request",),
    "edits.model": ("Change",),
    "engine.contracts": ("Attempt", "Cell", "ItemGenerator", "Job"),
    "engine.items": ("ImageVerifier", "item_attempt", "item_table"),
    "engine.verifying": ("ItemVerifier",),
    "evaluate.agents.contracts": ("AgentTask", "AgentTasks"),
    "evaluate.scoring": ("ItemScorer", "JudgeConfig", "ReplyScorer", "ScoreContext", "Submission"),
    "evaluate.statistics.metrics": ("Grouping", "Metric", "MetricSet"),
    "evaluate.tasks": ("ChatTasks", "TaskOptions"),
    "evaluate.verdicts": ("Failure", "Verdict"),
    "publish.exports.context": ("ExportContext", "Exporters", "Format"),
    "publish.viewer.contract": ("ItemView",),
    "spec.models": ("Spec",),
    "store.build": ("Build",),
    "store.records": ("Record",),
    "store.tables": ("Row", "Table"),
    "tracks.base": ("QuotaParts", "Track"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"uidiff.{module}"), name)
    raise AttributeError(f"module 'uidiff' has no attribute {name!r}")
