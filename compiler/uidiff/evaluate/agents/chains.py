"""Which of a run's saved answers stand. In a chained run, doing a turn again outdates the turns after it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from uidiff.core.hashing import digest
from uidiff.evaluate.agents.contracts import CHAINED
from uidiff.evaluate.answers import Answer
from uidiff.evaluate.runs import Run
from uidiff.store.tables import Row

WORK = "work"


def folder_of(run: Path, item_id: str, repeat: int, turn: int) -> Path:
    """What the agent left. Beside it are its output, as `.log`, and what a failed try left, as `.failed`."""
    return run / WORK / item_id / f"repeat-{repeat}" / f"turn-{turn}"


@dataclass
class Chain:
    """The turns of one item in one repeat."""

    item_id: str
    repeat: int
    turns: int
    is_chained: bool
    attempts: list[Answer] = field(default_factory=list)

    def valid_answers(self) -> dict[int, Answer]:
        """By turn: the last answer, or else the last failure, that continued from the turns before as they now are."""
        found: dict[int, Answer] = {}
        for turn in range(1, self.turns + 1):
            follows = self._follows(found)
            if fitting := [each for each in self.attempts if (each.turn, each.follows) == (turn, follows)]:
                found[turn] = next((each for each in reversed(fitting) if each.error is None), fitting[-1])
            elif self.is_chained:
                break
        return found

    def next_turn(self, after: int) -> int | None:
        """The first one past `after` that has no answer."""
        valid_answers = self.valid_answers()
        return next(
            (n for n in range(after + 1, self.turns + 1) if n not in valid_answers or valid_answers[n].error), None
        )

    def before(self, turn: int) -> tuple[list[int], str]:
        """The turns that this one continues from, and their digest."""
        earlier = {
            n: each for n, each in self.valid_answers().items() if self.is_chained and n < turn and not each.error
        }
        return list(earlier), self._follows(earlier)

    def _follows(self, earlier: Mapping[int, Answer]) -> str:
        finished = [[turn, each.digest] for turn, each in earlier.items() if each.error is None]
        return digest(finished)[:16] if self.is_chained and finished else ""


def chains_of(run: Run, items: Iterable[Row]) -> list[Chain]:
    """A whole first repeat comes before the second. A turn whose folder was deleted is open again."""
    attempts, settings, listed = defaultdict(list), run.record.settings, list(items)
    saved = list(run.attempts())
    # A turn has one folder, which holds its last answer. An earlier answer with other content is gone.
    kept = {(each.id, each.repeat, each.turn): each.digest for each in saved if each.error is None}
    for attempt in saved:
        place = (attempt.id, attempt.repeat, attempt.turn)
        if attempt.error is not None or (attempt.digest == kept[place] and folder_of(run.path, *place).is_dir()):
            attempts[attempt.id, attempt.repeat].append(attempt)
    return [
        Chain(item["id"], repeat, item.get("turns") or 1, settings.get("mode") == CHAINED, attempts[item["id"], repeat])
        for repeat in range(1, settings.get("repeats", 1) + 1)
        for item in listed
    ]
