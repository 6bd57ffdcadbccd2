"""Whether a task shows every text that its steps name, so that any faithful answer can pass them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from uidiff.evaluate.measured.snapshot import Snapshot
from uidiff.pixels.difference import Box
from uidiff.spec.steps import Step
from uidiff.tracks.site.workflows import Workflow

_TOKEN = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|\d+(?:[.,]\d+)*|[^\W\d_\u3040-\u30ff\u3400-\u9fff]+")
_REMEMBERED = re.compile(r"\$\{\w+\}")
_TYPING = ("fill", "upload")


def unshown_texts(workflows: Mapping[str, Workflow], brief: str, snapshots: Iterable[Snapshot]) -> list[str]:
    """Letter case and punctuation aside. A figure among words may be any figure, since sites work those out."""
    written, pictures = [_tokens(brief)], [_Picture(snapshot) for snapshot in snapshots]
    missing = []
    for step in (step for flow in workflows.values() for node in flow.nodes.values() for step in node.steps or ()):
        for text in (part for named in _named(step) for part in _REMEMBERED.split(named)):
            wanted = _tokens(text)
            is_written = any(_holds(each, wanted) for each in written)
            if wanted and not is_written and not any(picture.shows(wanted) for picture in pictures):
                missing.append(text)
        if step.do in _TYPING and step.value:
            written.append(_tokens(step.value))
    return list(dict.fromkeys(missing))


def _named(step: Step) -> Iterator[str]:
    value = step.value if step.kind in ("select", "value", "invalid", "open") else None
    values = step.values if step.kind == "order" else ()
    yield from filter(None, (step.name, step.label, step.text, step.near, value, *values))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.upper().casefold())


def _alike(wanted: list[str], place: int, token: str) -> bool:
    is_free = wanted[place][0].isdigit() and not all(each[0].isdigit() for each in wanted)
    return token == wanted[place] or (is_free and token[0].isdigit())


def _holds(tokens: list[str], wanted: list[str]) -> bool:
    starts = range(len(tokens) - len(wanted) + 1)
    return any(all(_alike(wanted, at, tokens[start + at]) for at in range(len(wanted))) for start in starts)


class _Picture:
    """A snapshot has words and no sentences, so a phrase is a chain of words that lie next to each other."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._boxes: dict[str, list[Box]] = defaultdict(list)
        for word in snapshot.words:
            for token in _tokens(word.text):
                self._boxes[token].append(word.box)

    def shows(self, wanted: list[str]) -> bool:
        ends: list[Box] = []
        for place in range(len(wanted)):
            boxes = [box for token, found in self._boxes.items() if _alike(wanted, place, token) for box in found]
            ends = [box for box in boxes if place == 0 or any(_follows(end, box) for end in ends)]
            if not ends:
                return False
        return True


def _follows(first: Box, second: Box) -> bool:
    """On its line, in either direction, or on the next one."""
    size, drop = max(first.height, second.height, 10), second.y - first.y
    gap = max(second.x - first.x - first.width, first.x - second.x - second.width)
    return gap <= 4 * size if abs(drop) < size else 0 < drop <= 4 * size
