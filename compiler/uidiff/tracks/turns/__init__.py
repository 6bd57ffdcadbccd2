"""What `repair` and `rebuild` share: a page that is damaged step by step, and fixed in reverse order."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from uidiff.tracks.base import QuotaParts, Track, Warn
from uidiff.tracks.turns.spec import TurnSpec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.starter import Starter
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.agents.packed import PackedTasks
    from uidiff.evaluate.scoring import AnswerFiles
    from uidiff.evaluate.tasks import TaskOptions
    from uidiff.publish.exports.context import Exporters
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build


S = TypeVar("S", bound=TurnSpec)


class TurnTrack(Track[S]):
    judges = ("measured",)
    takes_folders = True

    def starter(self, base: S | None, items: int | None) -> Starter:
        from uidiff.tracks.turns.starter import TurnStarter

        assert base
        return TurnStarter(items or 10, base.turns)

    def quota_parts(self, spec: S) -> QuotaParts:
        """Its cells only balance the order of the turns, so items move between the quota's domains."""
        tasks, shares = spec.quota.tasks, spec.quota.domains
        if not shares:
            return QuotaParts("", {"": tasks}, lambda counts: {"quota": {"tasks": counts[""]}})
        by_domain = {name: tasks * share / sum(shares.values()) for name, share in shares.items()}
        return QuotaParts("domain", by_domain, lambda new: {"quota": {"tasks": sum(new.values()), "domains": new}})

    def tasks(self, build: Build, options: TaskOptions) -> AgentTasks:
        from uidiff.tracks.turns.tasks import TurnTasks

        return TurnTasks(self.spec_of(build), build.blobs, options)

    def packed_tasks(self) -> type[PackedTasks]:
        from uidiff.tracks.turns.packed import PackedTurns

        return PackedTurns

    def item_view(self) -> ItemView:
        from uidiff.tracks.turns.report import VIEW

        return VIEW

    def exporters(self) -> Exporters:
        from uidiff.tracks.turns.formats import EXPORTERS

        return EXPORTERS

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        from uidiff.tracks.turns.verify import audit

        return audit(build, progress)

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        from uidiff.tracks.turns.score.answers import find

        return find(build, path, warn)
