"""A run's folder: `run.json` says what was asked, and `answers.jsonl` grows as the answers arrive."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from uidiff.core.errors import InputError
from uidiff.core.files import locked, write_atomically
from uidiff.evaluate.answers import Answer, Prices, latest
from uidiff.store.build import Build

FORMAT = 1
RECORD = "run.json"
ANSWERS = "answers.jsonl"
_RECORD_START = re.compile(rb'(?=\{"id")')  # in files that were joined, a torn line runs into the next


class RunRecord(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    track: str
    build_name: str
    build_hash: str
    settings: dict[str, Any]
    """All that decides an answer, flat. A rerun must give the same."""
    temperature_refused: bool = False
    """Whether `temperature` is `omit` because the model refused 0. A rerun may then give either."""
    prompt: str | None = None
    """The template."""
    server: str | None = None
    """Host and port, and nothing else of the address."""
    labels: dict[str, str] = {}
    prices: Prices | None = None
    selections: list[str]
    """How the items were picked, each time that more were added."""
    items: list[str]

    def without_temperature(self) -> "RunRecord":
        return self.model_copy(
            update={"settings": self.settings | {"temperature": "omit"}, "temperature_refused": True}
        )

    def write(self, folder: Path) -> None:
        write_atomically(folder / RECORD, self.model_dump_json(indent=2).encode() + b"\n")


class Run:
    """A run, opened for reading. It may still be going."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.record = _read_record(path)

    def __repr__(self) -> str:
        return f"<Run on {self.record.build_name}: {len(self.record.items)} items, at {self.path}>"

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    def name(self) -> str:
        return self.path.name

    def attempts(self) -> Iterator[Answer]:
        """Every line that is whole. The item of a torn or damaged one has no answer, and so is asked again."""
        with suppress(FileNotFoundError), (self.path / ANSWERS).open("rb") as file:
            for record in (part for line in file for part in _RECORD_START.split(line) if part):
                with suppress(ValidationError):
                    yield Answer.model_validate_json(record)

    def answers(self) -> dict[str, Answer]:
        return latest(self.attempts())

    def require_build(self, build: Build) -> None:
        if self.record.build_hash != build.hash:
            raise InputError(
                f"{self.path} was run on another build: {self.record.build_name} with hash "
                f"{self.record.build_hash[:12]}, where {build.path} has {build.hash[:12]}. "
                "Give the build that it was run on, or make a new run with another --out."
            )


@contextmanager
def appending(
    path: Path, build: Build, wanted: RunRecord, warn: Callable[[str], None]
) -> Iterator[tuple[Run, Callable[[Answer], None]]]:
    """Start a run or resume one. Gives the run, and a function that saves an answer."""
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file, and a run is a folder. Give another --out.")
    path.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(path, wait=False))
        except BlockingIOError:
            raise InputError(f"Another run is writing to {path}. Let it finish, or give another --out.") from None
        _merged_record(path, build, wanted, warn).write(path)
        run = Run(path)
        file = stack.enter_context((path / ANSWERS).open("ab+"))
        if file.tell() and os.pread(file.fileno(), 1, file.tell() - 1) != b"\n":
            _fix_last_line(path / ANSWERS)

        def save(answer: Answer) -> None:
            if answer.temperature_refused and not run.record.temperature_refused:
                run.record = run.record.without_temperature()
                run.record.write(path)
                warn("The model refuses temperature 0, so none is sent. The run records temperature: omit.")
            file.write(answer.model_dump_json(exclude_defaults=True).encode() + b"\n")
            file.flush()

        yield run, save
        os.fsync(file.fileno())


def _merged_record(path: Path, build: Build, wanted: RunRecord, warn: Callable[[str], None]) -> RunRecord:
    """The record to resume under."""
    if not (path / RECORD).exists():
        if any(not each.name.startswith(".") for each in path.iterdir()):
            raise InputError(f"{path} holds other files, and is not a run. Give a new or empty folder as --out.")
        return wanted
    run = Run(path)
    old = run.record
    asked = wanted
    if old.temperature_refused and wanted.settings.get("temperature") in (0, "omit"):
        wanted = wanted.without_temperature()
    differences = _differences(old.settings, wanted.settings)
    if (differences or old.build_hash != build.hash) and all(each.error is not None for each in run.attempts()):
        (path / ANSWERS).unlink(missing_ok=True)  # nothing to mix: the user is fixing what made every request fail
        return asked
    run.require_build(build)
    if differences:
        raise InputError(
            f"{path} holds answers that were made with other settings:\n{differences}\n"
            f"Give the same settings to resume ({RECORD} has them, with the prompt), or another --out."
        )
    if old.server != wanted.server:
        warn(f"{path} was begun at {old.server}, and resumes at {wanted.server}. Both must serve the same model.")
    if earlier := set(old.items) - set(wanted.items):
        warn(f"{path} keeps {len(earlier):,} more items that were selected before. They count in its score.")
    selections = wanted.selections
    if earlier:
        selections = old.selections + (wanted.selections if set(wanted.items) - set(old.items) else [])
    merged = {
        "items": sorted({*old.items, *wanted.items}),
        "selections": selections,
        "labels": old.labels | wanted.labels,
        "prices": wanted.prices or old.prices,
    }
    return wanted.model_copy(update=merged)


def _differences(old: dict[str, Any], new: dict[str, Any]) -> str:
    return "\n".join(
        f"  {name}: {json.dumps(old.get(name))} in the run, {json.dumps(new.get(name))} now"
        for name in old | new
        if old.get(name) != new.get(name)
    )


def _fix_last_line(path: Path) -> None:
    """End a last line that is whole, and drop one that is torn."""
    with path.open("rb+") as file:
        last = b""
        for line in file:
            last = line
        try:
            Answer.model_validate_json(last)
        except ValidationError:
            file.truncate(file.tell() - len(last))
        else:
            file.write(b"\n")


def _read_record(folder: Path) -> RunRecord:
    try:
        content = json.loads((folder / RECORD).read_bytes())
        if isinstance(content, dict) and isinstance(content.get("format"), int) and content["format"] > FORMAT:
            raise InputError(f"{folder} has format {content['format']}; this uidiff reads up to {FORMAT}. Upgrade it.")
        record = RunRecord.model_validate(content)
        if "prompt" in record.settings:  # older runs could not withhold images, and do not say so
            record.settings.setdefault("images", True)
        return record
    except (FileNotFoundError, NotADirectoryError):
        problem = f"it has no {RECORD}" if folder.exists() else "there is no such folder"
        raise InputError(f"{folder} is not a run: {problem}. Give a folder that `uidiff run` wrote.") from None
    except ValueError:
        raise InputError(f"{folder / RECORD} is damaged. Restore it, or make a new run in another folder.") from None
