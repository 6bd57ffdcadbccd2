"""What a track gives the viewer: see `Track.item_view`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from uidiff.store.build import Build


@dataclass(frozen=True)
class Question:
    """What blind mode asks of a person. It gets the ids and these images, and nothing else of the build."""

    text: str | Callable[[Build], str]
    images: Mapping[str, str]
    """The roles to show side by side, and their captions."""
    stock_answers: Mapping[str, str] = field(default_factory=dict)
    """A button's label, and the prediction that it stands for."""


def no_details(build: Build, ids: Sequence[str]) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True)
class ItemView:
    script: Path
    """Sets `viewer.track`, which `static/app.js` describes."""
    style: Path
    images: Callable[[Build], Iterable[tuple[str, str, str]]]
    """Item id, role and blob path of each image. A role becomes part of a file's name."""
    facets: Sequence[str] = ()
    """The columns that get a filter of their own in the bar. The rest are one click further."""
    hidden: Sequence[str] = ()
    """Columns of `items` that tell a reader nothing. Paths of blobs are always left out."""
    details: Callable[[Build, Sequence[str]], Mapping[str, Any]] = no_details
    """JSON for each of a batch of ids, from the track's own tables. The script gets it as `record.details`."""
    question: Question | None = None
    """Without one, there is no blind mode."""
