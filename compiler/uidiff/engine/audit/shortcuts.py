"""What cheap ways round a task gain. Each track tries those that apply to it, and they share one table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from uidiff.engine.audit.findings import Finding

MOST_GAIN = 10
"""Per cent of the gap. A shortcut that closes more is worth a warning."""


@dataclass(frozen=True)
class Shortcut:
    name: str
    about: str
    """What it does, in a few words."""
    scores: Sequence[float]
    """From 0 to 1, for each item or turn that it was tried on."""
    floors: Sequence[float]
    """What doing nothing earns on the same ones."""

    @property
    def gain(self) -> float | None:
        """Per cent of the gap from doing nothing to a perfect score. None if there is no gap."""
        gap = len(self.floors) - sum(self.floors)
        return 100 * (sum(self.scores) - sum(self.floors)) / gap if gap > 0 else None


def check_shortcuts(shortcuts: Iterable[Shortcut]) -> Finding:
    """A gain is only a warning: a set may be meant for models that have no tools."""
    tried = [(each, gain) for each in shortcuts if (gain := each.gain) is not None]
    if not tried:
        return Finding("shortcuts", "skipped", "doing nothing leaves no gap to close")
    rows = [
        {
            "shortcut": each.name,
            "tried on": len(each.scores),
            "nothing": round(100 * sum(each.floors) / len(each.floors), 1),
            "score": round(100 * sum(each.scores) / len(each.scores), 1),
            "% of gap closed": round(gain, 1),
            "what it does": each.about,
        }
        for each, gain in tried
    ]
    summary = "share of the gap closed: " + ", ".join(f"{each.name} {round(gain)}%" for each, gain in tried)
    return Finding("shortcuts", "warning" if max(gain for _, gain in tried) >= MOST_GAIN else "passed", summary, rows)
