"""What a kind of benchmark supplies to the commands."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import ValidationError

from uidiff.core.errors import InputError
from uidiff.engine.starter import Starter
from uidiff.spec.base import Access
from uidiff.spec.models import Spec

if TYPE_CHECKING:
    from uidiff.engine.audit.findings import Finding
    from uidiff.engine.contracts import ItemGenerator
    from uidiff.engine.verifying import ItemVerifier
    from uidiff.evaluate.agents.contracts import AgentTasks
    from uidiff.evaluate.agents.packed import PackedTasks
    from uidiff.evaluate.scoring import AnswerFiles, ItemScorer, JudgeConfig
    from uidiff.evaluate.statistics.metrics import MetricSet
    from uidiff.evaluate.tasks import ChatTasks, TaskOptions
    from uidiff.evaluate.verdicts import Judged
    from uidiff.publish.exports.context import Exporters
    from uidiff.publish.imports.sets import PublishedSet
    from uidiff.publish.report.sections import ReportContext, Section
    from uidiff.publish.viewer.contract import ItemView
    from uidiff.store.build import Build

S = TypeVar("S", bound=Spec)
Warn = Callable[[str], None]


@dataclass(frozen=True)
class QuotaParts:
    """The parts of a spec's quota between which `analyze --spec-out` may move items."""

    column: str
    """The column of `items` that names an item's part."""
    counts: Mapping[str, float]
    keys: Callable[[Mapping[str, int]], Mapping[str, Mapping[str, object]]]
    """For new counts, the keys to set in each section of the spec, such as `quota`."""
    fixed: Collection[str] = ()
    """These keep their share."""
    count_alike: bool = False
    """Whether the score is the mean of the parts' means, whatever their sizes."""


class Track(ABC, Generic[S]):
    """Register a subclass under the entry point `uidiff.tracks`, by its `name`.

    Methods import what they need when they are called, so that `check` stays fast and scoring text loads no browser.
    """

    name: str
    spec_model: type[S]
    judges: tuple[str, ...]
    """Those that need no model. The first is the default."""
    takes_model_judge: bool = False
    takes_folders: bool = False
    """Whether an answer is a folder that an agent leaves, and not a reply. `tasks` then gives `AgentTasks`."""
    task_options: tuple[str, ...] = ()
    """Which of `run`'s `mode`, `captions` and `references` it takes."""
    time_limit: float = 1_800
    """An agent's seconds for one turn, by default."""
    published_set: str | None = None
    """The name under which `uidiff import` calls `read_published_set`. A shipped spec has the same name."""
    base_spec: str | None = None
    """The shipped name, or the absolute path, of the spec that `uidiff init` extends."""

    @abstractmethod
    def generator(self, spec: S) -> ItemGenerator:
        """Turns pages into items."""

    @abstractmethod
    def tasks(self, build: Build, options: TaskOptions) -> ChatTasks | AgentTasks:
        """What a model is shown, and what the baselines `oracle` and `nothing` answer."""

    @abstractmethod
    def scorer(self, build: Build, judge: JudgeConfig) -> ItemScorer:
        """Turns an answer into verdicts."""

    @abstractmethod
    def metrics(self, build: Build) -> MetricSet:
        """Turns verdicts into figures."""

    def exporters(self) -> Exporters:
        """What the exports need to know of an item. By default there is only `files`, with the item's blobs."""
        from uidiff.publish.exports.context import Exporters

        return Exporters()

    def packed_tasks(self) -> type[PackedTasks]:
        """How tasks that take folders are written out and run without the build. The default suits a single turn."""
        from uidiff.evaluate.agents.packed import PackedTasks

        return PackedTasks

    def verifier(self, spec: S) -> ItemVerifier | None:
        """Checks a stored item against a fresh render. With None, `verify` checks only digests, and says so."""
        return None

    def item_view(self) -> ItemView:
        """How the viewer shows an item. By default, as its `<role>_image` columns and its other columns."""
        from uidiff.publish.viewer.generic import VIEW

        return VIEW

    def starter(self, base: S | None, items: int | None) -> Starter:
        """What `uidiff init` writes, given the loaded `base_spec` and `--items`. By default, only the shared keys."""
        if items is not None:
            raise InputError(
                f"init cannot size a spec for the {self.name} track. Leave out --items, and edit the quota."
            )
        return Starter()

    def quota_parts(self, spec: S) -> QuotaParts:
        raise InputError(f"The {self.name} track does not say how to shift its quota. Leave out --spec-out.")

    def default_judge(self, settings: Mapping[str, Any], replies: Sequence[str]) -> str:
        return self.judges[0]

    def audits(self, build: Build, progress: Callable[[int, int], None]) -> Iterable[Finding]:
        """Checks on the whole set, besides the spec's own SQL."""
        return ()

    def answer_files(self, build: Build, path: Path, warn: Warn) -> AnswerFiles:
        """Finds folders of answers that `uidiff run` did not write."""
        raise InputError(f"{path} is not a run. Give a folder that `uidiff run` wrote.")

    def deviations(self, build: Build, judge: JudgeConfig) -> list[str]:
        """How a score differs from that of the track's paper."""
        return []

    def report_sections(self, subject: ReportContext) -> Iterable[Section]:
        """By default, a plot for each of the metrics' groupings."""
        from uidiff.publish.report.sections import breakdown

        return [breakdown(subject.scores, each) for each in subject.scores[0].benchmark.scheme.groupings]

    def result_writer(self, folder: Path | None) -> Callable[[Build, Judged, Path], None] | None:
        """What writes the paper's own result files, if it has any. It first refuses a `folder` that it must spare."""
        return None

    def read_published_set(self, path: Path, spec: S, warn: Warn) -> PublishedSet:
        raise InputError(f"The {self.name} track has no published set to import.")

    def spec_of(self, build: Build) -> S:
        try:
            return self.spec_model.model_validate(build.manifest.spec, context=Access())
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"]))
            raise InputError(f"The spec in {build.path}'s manifest is damaged at {place}. Restore it.") from None
