"""The part of a spec that `repair` and `rebuild` share."""

from pydantic import Field

from uidiff.spec.base import Model
from uidiff.spec.models import Spec
from uidiff.spec.quota import SharedQuota


class TaskQuota(SharedQuota):
    """How many tasks to make."""

    tasks: int = Field(default=50, ge=0, le=1_000_000)
    per_page: int = Field(default=1, ge=1, le=100)
    """The most tasks that one page may give."""


class TurnScoring(Model):
    """How a turn is scored."""

    inside: float = Field(default=0.8, ge=0, le=1)
    """The weight of what was to be mended. The rest goes to what was to be left alone."""


class TurnSpec(Spec):
    quota: TaskQuota = TaskQuota()
    turns: int = Field(default=5, ge=1, le=20)
    """Steps of damage, and so turns, in each task."""
    max_height: int = Field(default=4_000, ge=100, le=8_000)
    """A longer page is passed over, in CSS pixels."""
