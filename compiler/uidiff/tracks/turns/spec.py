"""The part of a spec that `repair` and `rebuild` share."""

from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from uidiff.spec.base import Model
from uidiff.spec.corpus import Endpoint
from uidiff.spec.models import SharedQuota, Spec
from uidiff.tracks.turns.scoring.spec import TurnScoring


class TaskQuota(SharedQuota):
    """How many tasks to make."""

    tasks: int = Field(default=50, ge=0, le=1_000_000)
    per_page: int = Field(default=1, ge=1, le=100)
    """The most tasks that one page may give."""
    even_domains: bool = False
    """Gives each domain that the `synthetic` sources name an equal share. Other sources, or `domains`, turn it off."""


class Balance(Model):
    """When `audit` finds the turns unlike. It fails if a limit is passed by more than chance explains."""

    area_ratio: float = Field(default=1.3, ge=1)
    """The most that one turn's mean damaged area may be, as a multiple of another's. The means are geometric."""
    operator_gap: float = Field(default=0.15, ge=0, le=1)
    """The most by which an operator's share of the defects may differ between two turns."""
    alpha: float = Field(default=0.01, ge=0.001, le=1)
    """The level of the permutation tests."""


class Difficulty(Model):
    """A vision model rates each turn from 1 to 5, and a task is kept if its mean lies in a range."""

    rater: Endpoint
    """The model."""
    least: float = Field(default=2, ge=1, le=5)
    """The lowest mean that is kept."""
    most: float = Field(default=5, ge=1, le=5)
    """The highest mean that is kept."""

    @model_validator(mode="after")
    def _ascends(self) -> Self:
        if self.least > self.most:
            raise ValueError("least is above most; swap them")
        return self


class TurnSpec(Spec):
    quota: TaskQuota = TaskQuota()
    turns: int = Field(default=5, ge=1, le=20)
    """Steps of damage, and so turns, in each task."""
    max_height: int = Field(default=4_000, ge=100, le=8_000)
    """A longer page is passed over, in CSS pixels."""
    balance: Balance = Balance()
    scoring: TurnScoring = TurnScoring()
    difficulty: Difficulty | None = None
    """A model that filters tasks. Its replies are pinned, and reports name it."""

    @property
    def caption_model(self) -> Endpoint | None:
        return None

    def summary(self) -> str:
        return f"Tasks: {self.quota.tasks}, turns in each: {self.turns}."

    @field_validator("quota")
    @classmethod
    def _spread(cls, quota: TaskQuota, info: ValidationInfo) -> TaskQuota:
        sources = info.data["corpus"].sources if "corpus" in info.data else ()
        named = [source.synthetic and source.synthetic.domains for source in sources]
        if quota.domains or not (quota.even_domains and all(named)):
            return quota
        return quota.model_copy(update={"domains": {name: 1.0 for names in named for name in sorted(names)}})
