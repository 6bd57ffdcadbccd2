"""Parses the model's actions and carries them out, each inside the work folder.

Actions are tags in a reply, since every chat server carries text and not every one carries tool calls.
"""

import os
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from uidiff.core.files import Folder, is_inside
from uidiff.evaluate.agents.builtin.conversation import Part, image_parts
from uidiff.evaluate.agents.contracts import Budget, Workspace
from uidiff.evaluate.agents.rendering import Renderer, ToolError, render_command
from uidiff.evaluate.sandbox.box import SHELL, sandboxed
from uidiff.evaluate.sandbox.config import WORK, SandboxConfig

_WITH_BODY = ("write", "edit", "find", "run")
_NAMES = "|".join((*_WITH_BODY, "list", "read", "look", "render", "done"))
# One in backticks is only being talked about.
_OPENING = re.compile(rf"(?<![^`]`)<\s*({_NAMES})(?:_files?)?(?=[\s/>])([^<>]{{0,1000}}?)(/?)>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(\w+)\s*[=:]\s*(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s"']+))""")
_ALIASES = {
    **dict.fromkeys(("file", "filename", "name", "src", "page", "url"), "path"),
    "width": "widths",
    "offset": "start",
    "from": "start",
    "y": "top",
}
_FENCED = re.compile(r"\s*```[\w+-]*\n(.*\n)```\s*", re.DOTALL)
_CDATA = re.compile(r"\s*<!\[CDATA\[(.*)\]\]>\s*", re.DOTALL)


@dataclass(frozen=True)
class Action:
    name: str
    attributes: Mapping[str, str] = field(default_factory=dict)
    body: str = ""
    is_closed: bool = True

    @property
    def path(self) -> str:
        return self.attributes.get("path", "").strip()

    @property
    def replacements(self) -> list[tuple[str, str]]:
        """An edit's pairs of old and new."""
        pieces = re.split("<old>", self.body, flags=re.IGNORECASE)[1:]
        pairs = [re.split("<new>", piece, maxsplit=1, flags=re.IGNORECASE) for piece in pieces]
        return [(_until("old", pair[0]), _until("new", pair[1])) for pair in pairs if len(pair) == 2]


def actions_in(reply: str) -> list[Action]:
    """A reply that is simply a whole page stands for writing it."""
    actions = list(_tagged(reply))
    if all(action.name == "done" for action in actions) and (page := _whole_page(reply)):
        return [Action("write", {"path": "index.html"}, page), *actions]
    return actions


def _tagged(reply: str) -> Iterator[Action]:
    position = 0
    while opening := _OPENING.search(reply, position):
        name, position = opening[1].lower(), opening.end()
        attributes = {
            _ALIASES.get(key.lower(), key.lower()): "".join(values) for key, *values in _ATTRIBUTE.findall(opening[2])
        }
        if not attributes and (bare := opening[2].strip(" \n\"'")):
            attributes["path"] = bare
        closing = rf"</\s*{name}(?:_files?)?\s*>"
        if opening[3]:
            yield Action(name, attributes)
        elif name not in _WITH_BODY:
            if inner := re.compile(rf"([^<>]{{1,300}}){closing}", re.IGNORECASE).match(reply, position):
                attributes.setdefault("path", inner[1])
            yield Action(name, attributes)
        else:
            closed = re.compile(closing, re.IGNORECASE).search(reply, position)
            end = closed or _OPENING.search(reply, position)
            yield Action(name, attributes, _unwrapped(reply[position : end.start() if end else None]), bool(closed))
            position = closed.end() if closed else end.start() if end else len(reply)


def _unwrapped(body: str) -> str:
    wrapped = _FENCED.fullmatch(body) or _CDATA.fullmatch(body)
    return wrapped[1] if wrapped else body.removeprefix("\n")


def _until(tag: str, text: str) -> str:
    return _unwrapped(re.split(f"</{tag}>", text, flags=re.IGNORECASE)[0]).removesuffix("\n")


def _whole_page(reply: str) -> str | None:
    start = re.search(r"^(<!doctype html|<html[\s>])", reply, re.IGNORECASE | re.MULTILINE)
    ends = [each.end() for each in re.finditer("</html>", reply, re.IGNORECASE)]
    return reply[start.start() : ends[-1]] + "\n" if start and ends and ends[-1] > start.start() else None


READ = 16_000
"""Characters at a time."""
_MOST_LISTED, _MOST_SEARCHED, _MOST_FOUND, _AROUND = 200, 2_000, 12, 300
_NOT_THE_AGENTS = ("node_modules", "__pycache__", "venv")

SECONDS_FOR_A_COMMAND = 300
_SLICES, _LONGEST_COMMAND, _LONGEST_OUTPUT = 4, 30_000, 6_000


class WorkFolder:
    """No command runs while an action does, so a path that was checked stays what it was."""

    def __init__(self, path: Path) -> None:
        self._files = Folder(path)

    def list(self, action: Action) -> str:
        names = [*islice(self._names(action.path), _MOST_LISTED + 1)]
        lines = [f"{name} ({(self._files.path / name).stat().st_size:,} bytes)" for name in names[:_MOST_LISTED]]
        more = ['There are more. List one folder with <list path="..."/>.'] if len(names) > _MOST_LISTED else []
        return "\n".join([*lines, *more]) or "There are no files."

    def read(self, action: Action) -> str:
        text, start = self._text(action.path), number_in(action, "start") or 0
        if not start and len(text) <= READ:
            return text or "The file is empty."
        return f"Characters {start} to {min(start + READ, len(text))} of {len(text)}:\n{text[start : start + READ]}"

    def find(self, action: Action) -> str:
        if not (words := action.body or action.attributes.get("text", "")).strip():
            raise ToolError("Put the words between <find> and </find>.")
        pattern = _whatever_the_spacing(words, re.IGNORECASE)
        found = [*islice(self._places(action.path, pattern), _MOST_FOUND + 1)]
        more = ["There are more. Give more words."] if len(found) > _MOST_FOUND else []
        return "\n\n".join([*found[:_MOST_FOUND], *more]) or f"The words {words[:60]!r} were not found."

    def write(self, action: Action) -> str:
        self.save(action.path, action.body.encode(errors="replace"))
        return f"Wrote {len(action.body):,} characters."

    def edit(self, action: Action) -> str:
        text = self._text(action.path)
        if not (replacements := action.replacements) or not all(old.strip() for old, _ in replacements):
            raise ToolError("An edit holds <old>text of the file</old> and then <new>its replacement</new>.")
        for old, new in replacements:
            places = [*re.finditer(re.escape(old), text)] or [*_whatever_the_spacing(old).finditer(text)]
            if len(places) != 1:
                remedy = "Include more of the text around it" if places else "Copy it from what <find> or <read> shows"
                raise ToolError(f"The text {old[:60]!r} occurs {len(places)} times, so nothing was changed. {remedy}.")
            text = text[: places[0].start()] + new.encode(errors="replace").decode() + text[places[0].end() :]
        self.save(action.path, text.encode(errors="surrogateescape"))
        return "Changed."

    def content(self, name: str) -> bytes:
        if file := self._files.file(str(self._place(name))):
            return file.read_bytes()
        raise ToolError(f"There is no file {name}, or it is too large. See <list/>.")

    def save(self, name: str, content: bytes) -> None:
        place = self._place(name)
        try:
            if place.exists() and not place.is_file():
                raise ToolError(f"{name} is not a file.")
            place.parent.mkdir(parents=True, exist_ok=True)
            place.write_bytes(content)
            place.chmod(0o755 if content.startswith(b"#!") else 0o644)
        except (FileExistsError, NotADirectoryError, PermissionError) as error:
            raise ToolError(f"{name} cannot be written: {error.strerror}.") from None

    def _place(self, name: str) -> Path:
        name = name.removeprefix(f"{WORK}/")
        if is_inside(name) and name.isprintable() and len(name.encode()) < 250:
            place = Path(os.path.realpath(self._files.path / name))
            if place.is_relative_to(self._files.path) and not any(map(os.path.islink, (place, *place.parents))):
                return place
        raise ToolError('Give a path inside the folder, as in path="index.html".')

    def _text(self, name: str) -> str:
        if b"\0" in (content := self.content(name)):
            raise ToolError(f"{name} is not text. An image is shown by <look>.")
        return content.decode(errors="surrogateescape")  # so that an edit leaves the other bytes as they are

    def _names(self, under: str) -> Iterator[str]:
        root = self._files.path
        start = root if under.rstrip("/") in ("", ".", str(WORK)) else self._place(under)
        for parent, folders, files in [(str(start.parent), [], [start.name])] if start.is_file() else os.walk(start):
            folders[:] = sorted(each for each in folders if each not in _NOT_THE_AGENTS and not each.startswith("."))
            names = (Path(parent, name).relative_to(root).as_posix() for name in sorted(files))
            yield from (name for name in names if name in self._files)

    def _places(self, under: str, pattern: re.Pattern[str]) -> Iterator[str]:
        for name in islice(self._names(under), _MOST_SEARCHED):
            text = "" if b"\0" in (content := self._files[name]) else content.decode(errors="surrogateescape")
            for each in pattern.finditer(text):
                start = max(each.start() - _AROUND, 0)
                yield f"{name}, from character {start}:\n{text[start : min(each.end(), start + READ // 16) + _AROUND]}"


def number_in(action: Action, name: str) -> int | None:
    if not (text := action.attributes.get(name, "").replace(",", "").removesuffix("px").strip()):
        return None
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ToolError(f"{name} must be a whole number, from 0 up.")
    return int(text)


def _whatever_the_spacing(words: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(r"\s+".join(map(re.escape, words.split())), flags)


class Tools:
    def __init__(
        self, workspace: Workspace, sandbox_config: SandboxConfig, budget: Budget, side: int, stack: ExitStack
    ) -> None:
        """`side` is the longest that an image may have, and `stack` holds the sandbox."""
        self.files = files = WorkFolder(workspace.folder)
        self.deadline = time.monotonic() + budget.seconds
        self._side, self._memory_mb, self._renderer = side, budget.memory_mb, Renderer(workspace, budget.renders)
        self._tools: dict[str, Callable[[Action], str | list[Part]]] = {
            "list": files.list,
            "read": files.read,
            "find": files.find,
            "write": files.write,
            "edit": files.edit,
            "look": self._look,
        }
        self._serve: Callable[[float], None] = time.sleep
        if budget.renders:
            self._tools["render"] = self._render
        if workspace.task.needs_shell:
            self._tools["run"] = self._run
            self._box = stack.enter_context(sandboxed(sandbox_config, workspace.folder))
            if budget.renders:
                self._serve = stack.enter_context(render_command(self._renderer, self._box))

    def carry_out(self, action: Action) -> Sequence[Part]:
        """Raises ToolError."""
        if action.name not in self._tools:
            raise ToolError(f"There is no <{action.name}> in this task.")
        result = self._tools[action.name](action)
        return [result] if isinstance(result, str) else result

    def _look(self, action: Action) -> list[Part]:
        top, height = number_in(action, "top") or 0, number_in(action, "height")
        return image_parts(action.path, self.files.content(action.path), _SLICES, self._side, top, height)

    def _render(self, action: Action) -> list[Part]:
        rendered = self._renderer.render(action.path, action.attributes.get("widths", ""), Path())
        parts: list[Part] = [rendered.text]
        for name, image in rendered.images.items():
            self.files.save(name, image)
            parts += image_parts(name, image, max(_SLICES // len(rendered.images), 1), self._side)
        return parts

    def _run(self, action: Action) -> str:
        command = (action.body or action.attributes.get("command", "")).encode(errors="replace").decode()
        if not command.strip() or "\0" in command or len(command) > _LONGEST_COMMAND:
            raise ToolError("Put a short command between <run> and </run>. Write a long one to a file first.")
        seconds = min(SECONDS_FOR_A_COMMAND, self.deadline - time.monotonic())
        with self._box.start([SHELL, "-c", command], seconds=seconds, memory_mb=self._memory_mb) as job:
            status = job.outcome(self._serve)
        result = job.breach or f"exited with status {status}"
        return f"The command {result}.\n{job.output.tail(_LONGEST_OUTPUT)}"
