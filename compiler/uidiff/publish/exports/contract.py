"""What the exports ask of a track, and what they are asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uidiff.evaluate.answers import Answer
from uidiff.evaluate.verdicts import Failure
from uidiff.store.records import Record
from uidiff.store.tables import Row

if TYPE_CHECKING:
    from uidiff.publish.exports.source import Source


@dataclass(frozen=True)
class Grade:
    """One answer, as `uidiff score` reads it."""

    score: float
    """From 0 to 1. It is 0 if there is a `failure`."""
    part: str
    """The part of the track's score that the item counts towards, such as `recall`."""
    reason: str = ""
    failure: Failure | None = None


Grader = Callable[[str, Answer, str], Grade]
"""Takes an item's truth, the answer and the mode."""


@dataclass(frozen=True)
class Format:
    write: Callable[["Source", Path], Mapping[str, Any]]
    """Fills a folder, and returns what the data card needs to know of it."""
    card: str | None
    """The template of the card's section on use. None means a card only in a public export."""
    training: bool = False
    """It is for a reward function, which needs the labels and the track's `reward_mode`."""


@dataclass(frozen=True)
class Exportable:
    summary: str
    """What an item is, for the data card."""
    images: Mapping[str, str]
    """The exported name of each image and its column of `items`, in the order that a model is shown them."""
    unlabelled: tuple[str, ...]
    """The other columns of `items` that say nothing of the answer. A held-out set is made from these alone."""
    private: tuple[str, ...]
    """The columns of `items` that a public export leaves out."""
    labels: Mapping[str, str]
    """Columns of `items` to export beside the truth, with their types."""
    modes: Mapping[str, str]
    """Ways of asking, the default first, each with the judge that `grade` uses for it."""
    prompt: Callable[[Any, str, Row], str]
    """Takes the spec, the mode and the item."""
    truth: Callable[[Record], str]
    """All that `grade` needs, as JSON."""
    grade: Grader
    """A module's own function: exported task files import it by name."""
    parts: tuple[str, ...]
    reward: Callable[[str, str], float]
    """Takes the truth and the answer, and never raises. It is imported by name too."""
    reward_mode: str
    reward_notes: Callable[["Source"], str]
    """What is paid for, and what a lazy policy would earn."""
    held_out_notes: str
    """What the images themselves give away."""
    files: Callable[["Source", Record], Mapping[str, bytes]]
    formats: Mapping[str, Format] = field(default_factory=dict)
    """Formats that only this track has."""


@dataclass(frozen=True)
class Options:
    mode: str
    public: bool = False
    withhold_labels: bool = False
    split: str | None = None
