"""RefCraft's published files, as far as a scorer reads them."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, StrictStr

from uidiff.spec.steps import Step
from uidiff.tracks.reference.task import Depth


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Word = Annotated[str, BeforeValidator(_folded)]
KeypointId = StrictInt | StrictStr


class _Published(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")


class Mix(_Published):
    label: str
    handle: str = ""
    shot_range: tuple[int, int]


class Metadata(_Published):
    sample_id: int = Field(ge=1, le=10**9)
    language: Word
    user_prompt_en: str | None = None
    user_prompt_zh: str | None = None
    ref_screenshots: list[str] = Field(max_length=200)
    ref_aspect_source: dict[str, str | None] = {}
    ref_avoid_sources: dict[str, list[str]] = {}
    ref_mix: list[Mix] = []
    recipe: Any = None


class PublishedKeypoint(_Published):
    id: KeypointId
    question: str
    basis: str | None = None
    depth: Annotated[Depth, BeforeValidator(_folded)]
    importance: Word = "high"
    ref_aspect: Word | None = None
    ref_directive: Word | None = None
    seed_kind: Word | None = None
    deterministic: bool | None = None
    uidiff_measure: dict[str, Any] | None = None
    uidiff_reference: str | None = None


class Outcome(_Published):
    key: str
    endpoint: str = ""
    test_cases: list[str] = Field(min_length=1)
    uidiff_steps: list[list[Step] | None] = []


class Scope(_Published):
    outcomes: list[Outcome] = Field(min_length=1)


class Member(_Published):
    id: KeypointId


class Group(_Published):
    aspect: Word
    reference_source: str
    items: list[Member]


class Keypoints(_Published):
    sample_id: int
    keypoints: list[PublishedKeypoint] = Field(min_length=1)
    core_scope: Scope
    reference_groups: list[Group] = []


class Verifiable(Member):
    probe: Word


class Context(_Published):
    ref_sigs: dict[str, dict[str, Any]] = {}


class Programmatic(_Published):
    verifiable: list[Verifiable] = []
    ctx: Context = Context()


class PublishedFrame(_Published):
    kind: str | None = None
    scroll_y: float | None = None
    note: str | None = None


class FrameGroup(_Published):
    label: str
    frames: list[PublishedFrame] = []


class References(_Published):
    ref_groups: list[FrameGroup] = []
