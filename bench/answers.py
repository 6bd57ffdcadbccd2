"""Distinct, partly right answers. A right one, or one seen before, would be scored by a shortcut."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import uidiff
from uidiff.core.files import Files, Folder, write_files
from uidiff.evaluate.agents.chains import folder_of
from uidiff.store.records import Record, records
from uidiff.tracks.turns.item import Turn

IN_TURNS = ("repair", "rebuild")


class Answers:
    def __init__(self, build: uidiff.Build) -> None:
        self.build, self.records = build, list(records(build))
        self._right: dict[str, Files] = {}
        if build.manifest.track not in IN_TURNS:
            with TemporaryDirectory() as scratch:
                uidiff.run(build, out=(run := Path(scratch, "run")), baseline="oracle", workers=1)
                ids = [record.item["id"] for record in self.records]
                self._right = {id: dict(Folder(folder_of(run, id, 1, 1))) for id in ids}

    def of(self, record: Record, turn: int, number: int) -> Files:
        """The right answer, with something too faint and too low. With an odd `number`, that moves what follows."""
        move = "margin-top" if number % 2 else "position: relative; top"
        slip = f"{{ opacity: {0.6 - number / 20_000}; {move}: {5 + number % 3}px !important }}"
        if self._right:
            files, rule = self._right[record.item["id"]], f"h2 {slip}"
        else:
            stored = Turn(self.build.blobs, record, turn)
            files, rule = stored.target.stamped_files, f'[data-uidiff-id="{stored.defects[0].fingerprint}"] {slip}'
        return {name: _with_rule(name, content, rule.encode()) for name, content in files.items()}

    def every(self) -> Iterator[tuple[Record, int, Files]]:
        return ((record, turn, self.of(record, turn, turn)) for record in self.records for turn in record.turns)

    def write(self, folder: Path) -> None:
        """As `uidiff score` takes them."""
        for record, turn, files in self.every():
            write_files(folder / record.item["id"] / ("" if self._right else f"turn-{turn}"), files)
        if not self._right:
            (folder / "settings.json").write_text(json.dumps({"mode": "independent"}))


def _with_rule(name: str, content: bytes, rule: bytes) -> bytes:
    if name.endswith(".css"):
        return content + rule
    return content.replace(b"</body>", b"<style>%s</style></body>" % rule) if name.endswith(".html") else content
