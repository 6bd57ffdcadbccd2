"""What the shared maker asks of a track: one step of damage at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from uidiff.core.files import Files
from uidiff.tracks.turns.drawing import Drawing

if TYPE_CHECKING:
    from uidiff.tracks.turns.bench import Bench


@dataclass(frozen=True)
class State:
    """A page after some steps of damage."""

    stamped: str
    """Its HTML with fingerprints, for the compiler and the scorer only."""
    files: Files
    """What an agent may see of it."""
    drawing: Drawing
    """Its outline has the fingerprints."""


class Anchors(NamedTuple):
    """Fingerprints that mark an element's place where it is absent: its parent, and its nearest visible siblings."""

    parent: str | None = None
    before: str | None = None
    after: str | None = None


@dataclass(frozen=True)
class Defect:
    fingerprint: str
    """The element that was changed, deleted or added. The maker measures its boxes and finds its anchors."""
    operator: str
    dimension: str
    sentence: str
    """What the instruction says of its box."""
    evidence: str = ""
    """How the right value can be worked out."""
    columns: Mapping[str, Any] = field(default_factory=dict)
    """More of its row in `edits`: family, difficulty, mechanism, selector, property, old_value, new_value."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """Any JSON that the track's scorer or checker needs."""


@dataclass(frozen=True)
class Step:
    state: State
    """The page after all of this step's damage."""
    defects: Sequence[Defect]
    given: Files = field(default_factory=dict)
    """More files for the turn's folder, such as CROP. The maker adds the assets that the step took out of use."""
    caption: str | None = None


class Unfit(Exception):
    """The page cannot give this task. It becomes a row in `rejects`."""

    def __init__(self, gate: str, detail: str) -> None:
        super().__init__(gate, detail)
        self.gate, self.detail = gate, detail


class Damager(Protocol):
    """Damages one page. It may keep a plan, and what it did in earlier steps."""

    def step(self, before: State, number: int) -> Step:
        """Make state `number`, counted from 1, or raise Unfit. Failed candidates go to `bench.reject`."""


class Damage(Protocol):
    """A track's part of `TurnMaker(spec, damage)`. It is pickled to reach the workers."""

    def definition(self) -> object:
        """As JSON, all of the track's own settings that decide an item."""

    def prepared(self, bench: "Bench", golden: State) -> State:
        """State 0, with the same pixels: `golden` itself, or a new state made after changing `bench.files`."""

    def begin(self, bench: "Bench", golden: State, rng: Random, rotation: int) -> Damager:
        """`rotation`, from 0 to turns - 1, is spread evenly over the set. Rotate a plan by it to balance the turns."""
