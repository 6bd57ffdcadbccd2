"""Finds the files that make a spec: itself, its parents and the operator library."""

import os
from pathlib import Path

from uidiff.core.paths import shipped
from uidiff.spec.nodes import Broken, Entries, Null, Scalar
from uidiff.spec.problems import Position, Problem, SpecError
from uidiff.spec.reader import read_file
from uidiff.spec.suggest import quoted, suggest

MAX_PARENTS = 16


def shipped_specs() -> dict[str, Path]:
    """Each shipped spec by its name."""
    folder = shipped("specs")
    return {path.stem: path for pattern in ("variants/*.yaml", "*.yaml") for path in sorted(folder.glob(pattern))}


def find_spec(spec: str | Path) -> Path:
    """A file of that name, or else a shipped spec."""
    path = Path(spec)
    is_folder = os.path.isdir(path)  # noqa: PTH112 (pathlib raises on a name that is too long)
    if os.path.exists(path) and not is_folder:  # noqa: PTH110
        return path
    if found := shipped_specs().get(str(spec)):
        return found
    if is_folder:
        problem = Problem(Position(str(spec)), "not-a-file", "this is a folder", "name the spec's YAML file")
    else:
        problem = _not_found(Position(str(spec)), str(spec), Path())
    raise SpecError([problem])


def read_lineage(path: Path, problems: list[Problem]) -> tuple[list[Entries], bool]:
    """The spec's parents, furthest first, and then the spec; and whether all the parents could be read."""
    paths, lineage = [path], [read_file(path, problems)]
    try:
        while parent := _take_parent(lineage[0], paths):
            paths.append(parent)
            lineage.insert(0, read_file(parent, problems))
    except SpecError as error:
        problems += error.problems
        return lineage, False
    return lineage, True


def _take_parent(child: Entries, descendants: list[Path]) -> Path | None:
    extends = child.values.pop("extends", None)
    if extends is None or isinstance(extends, Null):
        return None
    if isinstance(extends, Broken):
        raise SpecError([])
    at = extends.position
    if not isinstance(extends, Scalar):
        raise SpecError([Problem(at, "wrong-type", "extends takes one spec", "write a shipped name or a path")])
    parent = shipped_specs().get(extends.text) or path_from(at.folder, extends.text)
    if not os.path.isfile(parent):  # noqa: PTH113
        raise SpecError([_not_found(at, extends.text, at.folder)])
    for index, descendant in enumerate(descendants):
        if descendant.samefile(parent):
            cycle = " -> ".join(path.name for path in [*descendants[index:], parent])
            raise SpecError([Problem(at, "extends-cycle", f"specs extend each other: {cycle}", "remove one link")])
    if len(descendants) > MAX_PARENTS:
        raise SpecError([Problem(at, "too-deep", f"the spec has over {MAX_PARENTS} parents", "merge some of them")])
    return parent


def path_from(folder: Path, written: str) -> Path:
    """The absolute path that `written` means in `folder`. It need not exist."""
    return Path(os.path.realpath(folder / os.path.expanduser(written)))  # noqa: PTH111 (pathlib raises on "~x")


def _not_found(position: Position, written: str, folder: Path) -> Problem:
    beside = Path(written).parent
    neighbours = sorted((folder / beside).glob("*.y*ml")) if os.path.isdir(folder / beside) else []  # noqa: PTH112
    known = [*shipped_specs(), *(str(beside / path.name) for path in neighbours)]
    cause = f"{quoted(written)} is neither a file nor a shipped spec"
    return Problem(position, "no-such-spec", cause, suggest(written, known, "check the path"))


def read_library(folder: Path, problems: list[Problem]) -> Entries:
    """The `tables` and `define` of every operator file in `folder`, as one layer."""
    start = Position(str(folder))
    sections = {"tables": Entries(start), "define": Entries(start)}
    for path in [*sorted(folder.glob("tables/*.yaml")), *sorted(folder.glob("*.yaml"))]:
        file = read_file(path, problems)
        for key, value in file.values.items():
            if key not in sections:
                cause = f"an operator file has no key {quoted(key)}"
                problems.append(Problem(file.key_positions[key], "unknown-key", cause, suggest(key, sections)))
            elif isinstance(value, Entries):
                _add_definitions(sections[key], value, problems)
            elif not isinstance(value, Broken):
                problems.append(Problem(value.position, "wrong-type", f"{key} must be a mapping", "write NAME: ..."))
    return Entries(start, dict(sections), dict.fromkeys(sections, start))


def _add_definitions(section: Entries, additions: Entries, problems: list[Problem]) -> None:
    for name, definition in additions.values.items():
        at = additions.key_positions[name]
        if name in section.values:
            cause = f"{quoted(name)} is already defined at {section.key_positions[name]}"
            problems.append(Problem(at, "defined-twice", cause, "rename one of the two"))
        else:
            section.put(name, at, definition)
