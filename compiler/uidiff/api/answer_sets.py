"""The answers that are to be judged, from a run or from a track's own files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from uidiff.api.arguments import as_path
from uidiff.api.registry import track_of
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.evaluate.answer_files import read_answer_file
from uidiff.evaluate.answers import Answer, Prices
from uidiff.evaluate.runner import EVERYTHING
from uidiff.evaluate.runs import ANSWERS, RECORD, Run
from uidiff.evaluate.scoring import ScoreJob, Submission
from uidiff.evaluate.verdicts import Verdict
from uidiff.store.build import Build
from uidiff.store.records import records

Warn = Callable[[str], None]
Place = tuple[str, int, int]
"""An item, a repeat and a turn."""


@dataclass(frozen=True)
class AnswerSet:
    name: str
    ids: set[str]
    answers: Sequence[Answer]
    settings: Mapping[str, Any]
    labels: Mapping[str, str] = field(default_factory=dict)
    prices: Prices | None = None
    run: Run | None = None
    paths: Mapping[Place, Path] = field(default_factory=dict)
    """Where each answer lies, if answers are folders."""
    recorded: Sequence[Verdict] | None = None

    def jobs(self, build: Build) -> Iterator[ScoreJob]:
        answers = {(each.id, each.repeat, each.turn): each for each in self.answers}
        for record in records(build):
            id, turns = record.item["id"], range(1, (record.item.get("turns") or 1) + 1)
            for repeat in range(1, self.settings.get("repeats", 1) + 1) if id in self.ids else ():
                places = [(id, repeat, turn) for turn in turns]
                yield ScoreJob(
                    record, repeat, [Submission.of(answers.get(at), at[2], self.paths.get(at)) for at in places]
                )

    def answered_part(self) -> "AnswerSet":
        if self.run:
            raise InputError(f"{self.run.path} is a run, whose missing answers always count. Run it again to get them.")
        ids = {answer.id for answer in self.answers}
        return self.part(ids, f"the {len(ids):,} items in the answer file")

    def part(self, ids: set[str], selection: str) -> "AnswerSet":
        if self.ids <= ids:
            return self
        if not self.ids & ids:
            raise InputError(f"--where leaves none of the items of {self.name} to score. Give a wider condition.")
        if (before := self.settings["selection"]) != EVERYTHING:
            selection = f"{before}, then {selection}"
        answers = [answer for answer in self.answers if answer.id in ids]
        return replace(self, ids=self.ids & ids, answers=answers, settings={**self.settings, "selection": selection})


def answer_set(build: Build, location: Location, warn: Warn) -> AnswerSet:
    path, are_folders = as_path(location), track_of(build).takes_folders
    if path.name == ANSWERS and path.with_name(RECORD).is_file():
        raise InputError(
            f"{path} is part of a run, and alone it lacks the run's build, items and image size. Give {path.parent}."
        )
    # Other evaluators write a run.json too.
    if path.is_dir() and (not are_folders or (path / ANSWERS).is_file()):
        return _of_run(build, Run(path), are_folders)
    if not path.exists():
        own = "a folder of answers" if are_folders else "a JSON Lines file"
        raise InputError(f"There is no {path}. Give a folder that `uidiff run` wrote, or {own}.")
    ids = {item["id"] for item in build.rows("items")}
    if not are_folders:
        answers, settings = read_answer_file(path, ids, warn)
        return AnswerSet(path.stem, ids, list(answers.values()), settings | {"selection": EVERYTHING})
    found = track_of(build).answer_files(build, path, warn)
    listed = [Answer(id=id, turn=turn, digest="unread") for id, turn in found.paths]
    paths = {(id, 1, turn): each for (id, turn), each in found.paths.items()}
    return AnswerSet(
        path.name, ids, listed, {**found.settings, "selection": EVERYTHING}, paths=paths, recorded=found.recorded
    )


def _of_run(build: Build, run: Run, are_folders: bool) -> AnswerSet:
    run.require_build(build)
    record, ids = run.record, set(run.record.items)
    selection = EVERYTHING if len(ids) == build.manifest.items else " + ".join(record.selections)
    found = AnswerSet(run.name, ids, [], record.settings | {"selection": selection}, record.labels, record.prices, run)
    if not are_folders:
        return replace(found, answers=[answer for id, answer in run.answers().items() if id in ids])
    from uidiff.evaluate.agents.chains import chains_of, folder_of  # replies are scored without a browser's imports

    chains = chains_of(run, (item for item in build.rows("items") if item["id"] in ids))
    answers = [answer for chain in chains for answer in chain.standing().values()]
    places = [(each.id, each.repeat, each.turn) for each in answers]
    return replace(found, answers=answers, paths={place: folder_of(run.path, *place) for place in places})
