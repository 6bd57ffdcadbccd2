"""An item as a model is given it, and what each run made of it."""

import base64
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from uidiff.core.files import Files
from uidiff.core.hashing import digest_bytes
from uidiff.evaluate.agents.contracts import AgentTask
from uidiff.evaluate.scoring import Submission
from uidiff.evaluate.statistics.scores import Score
from uidiff.evaluate.verdicts import Verdict
from uidiff.publish.viewer.columns import Extra
from uidiff.store.blobs import NAME, media_type
from uidiff.store.records import Record

Turn = AgentTask | Sequence[str | bytes]
"""A work folder, or the parts of a message."""
TaskSource = Callable[[Record], Sequence[Turn]]

# Never SVG or HTML, which could run a stored page's script on the viewer's origin.
BITMAPS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_MOST_FILES, _LONGEST_TEXT, _MOST_BYTES = 200, 100_000, 1_000_000


@dataclass(frozen=True)
class ShownRun:
    score: Score
    folders: Mapping[tuple[str, int, int], Path]
    """By item, repeat and turn. Empty if the answers are replies."""
    pictures: Sequence[Path]
    """The folders in which a verdict's image may lie, under its name."""

    def images(self, ids: Sequence[str]) -> Iterator[tuple[str, Callable[[], bytes]]]:
        for id in ids:
            for name in (name for each in self.score.of_item.get(id, ()) for name in each.pictures.values()):
                if file := self._picture(name):
                    yield _picture_name(name), file.read_bytes

    def _picture(self, name: str) -> Path | None:
        """A run's saved verdicts may come from anyone, so a name must be a blob's, and no link is followed."""
        files = (folder / name for folder in self.pictures if NAME.fullmatch(name) and name.endswith(BITMAPS))
        return next((file for file in files if file.is_file() and not file.is_symlink()), None)

    def answer(self, id: str, turns: Sequence[Turn]) -> dict[str, Any]:
        score, repeats = self.score, []
        verdicts = score.of_item.get(id, ())
        for repeat in sorted({each.repeat for each in verdicts}):
            own = [each for each in verdicts if each.repeat == repeat]
            left = [
                _changed(Submission(number, self.folders.get((id, repeat, number))).files, turn.files)
                for number, turn in enumerate(turns, 1)
                if isinstance(turn, AgentTask)
            ]
            reply = None if self.folders or left else own[0].answer
            repeats.append({"reply": reply, "files": left, "verdicts": list(map(self._verdict, own))})
        figure = {"metric": score.benchmark.scheme.leading.title, "points": item_points(score, id)}
        return {"name": score.name, "judge": score.judge, **figure, "repeats": repeats}

    def _verdict(self, verdict: Verdict) -> dict[str, Any]:
        unit = self.score.benchmark.units[verdict.key]
        return {
            "title": unit.get("title") or verdict.unit,
            "turn": unit.get("turn") if verdict.unit else None,
            "outcome": outcome(verdict),
            "right": bool(verdict.score == 1),
            "reason": verdict.reason[:2_000],
            "images": [[text, _picture_name(name)] for text, name in verdict.pictures.items() if self._picture(name)],
        }


def outcome(verdict: Verdict) -> str:
    if verdict.failure:
        return verdict.failure.replace("_", " ")
    return {0.0: "miss", 1.0: "right"}.get(verdict.score) or f"{min(99, max(1, 100 * verdict.score)):.0f} of 100"


def run_columns(scores: Sequence[Score]) -> Extra:
    """To filter and sort by. An item that failed has no score, rather than 0."""

    def summary(score: Score, id: str) -> str:
        failure = next((each for each in score.of_item[id] if each.failure), None)
        value = score.by_item.get(id, 0)
        return outcome(failure) if failure else "right" if value >= 1 else "miss" if value <= 0 else "partly right"

    readers: dict[str, Callable[[Score, str], object]] = {"verdict": summary, "score": item_points}
    return {
        f"{score.name}: {name}": {id: read(score, id) for id in score.of_item}
        for name, read in readers.items()
        for score in scores
    }


def item_points(score: Score, id: str) -> float | None:
    has_failed = all(each.failure for each in score.of_item.get(id, ()))
    return None if has_failed or id not in score.by_item else round(100 * score.by_item[id], 1)


def _picture_name(blob: str) -> str:
    return f"pictures/{PurePosixPath(blob).name}"


def shown_turn(turn: Turn, stored: Mapping[str, str]) -> dict[str, Any]:
    """`stored` has the address of each image that the viewer already holds, by its digest."""
    address = partial(_address, stored=stored)
    if isinstance(turn, AgentTask):
        images = [{"name": name, "image": address(name, turn.files[name])} for name in turn.pictures]
        return {"parts": [{"text": turn.brief}, *images], **_listing(turn.files, turn.pictures)}
    parts = [{"text": part} if isinstance(part, str) else {"image": address(".png", part)} for part in turn]
    return {"parts": parts, "files": [], "more": 0}


def _changed(left: Files, given: Files) -> dict[str, Any]:
    """Hidden files and packages are no part of an answer, and may hold an agent's secrets."""
    unlisted = [
        name
        for name in left
        if any(part.startswith(".") or part in ("node_modules", "__pycache__") for part in name.split("/"))
        or (name in given and given[name] == left[name])
    ]
    return _listing(left, unlisted)


def _listing(files: Files, without: Sequence[str]) -> dict[str, Any]:
    """Texts and images are included while there is room, those nearest the top of the folder first."""
    names = sorted(set(files) - set(without), key=lambda name: (name.count("/"), name))
    listed, room = [], _MOST_BYTES
    for name in names[:_MOST_FILES]:
        content = files[name]
        entry: dict[str, Any] = {"name": name, "size": len(content)}
        if name.lower().endswith(BITMAPS):
            entry |= {"image": _address(name, content, {})} if len(content) <= room else {}
        elif b"\0" not in content[:1_024] and room >= _LONGEST_TEXT:
            entry |= {"text": content[:_LONGEST_TEXT].decode(errors="replace"), "cut": len(content) > _LONGEST_TEXT}
        room -= len(entry.get("image") or entry.get("text") or "")
        listed.append(entry)
    return {"files": listed, "more": len(names) - len(listed)}


def _address(name: str, content: bytes, stored: Mapping[str, str]) -> str:
    kind = media_type(f"image{PurePosixPath(name).suffix.lower()}") if name.lower().endswith(BITMAPS) else ""
    kind = kind if kind.startswith("image/") else "image/png"
    return stored.get(digest_bytes(content)) or f"data:{kind};base64,{base64.b64encode(content).decode()}"
