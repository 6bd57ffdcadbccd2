"""The layers that make a spec: the operator library, its parents, its own file, `--set` and `--pages`."""

import os
import re
from pathlib import Path

from uidiff.core.paths import shipped
from uidiff.spec.diagnostics import Diagnostic, Position, SpecError, quoted, suggest
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar, child_of
from uidiff.spec.reader import MAX_BYTES, MAX_NESTING, empty_value, read_file, read_text

MAX_PARENTS = 16

_KEY = r""""[^"]+"|'[^']+'|[^.="']+"""
_ASSIGNMENT = re.compile(rf"((?:{_KEY})(?:\.(?:{_KEY}))*)=(.*)", re.DOTALL)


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
        problem = Diagnostic(Position(str(spec)), "not-a-file", "this is a folder", "name the spec's YAML file")
    else:
        problem = _not_found(Position(str(spec)), str(spec), Path())
    raise SpecError([problem])


def read_lineage(path: Path, problems: list[Diagnostic]) -> tuple[list[Entries], bool]:
    """The spec's parents, furthest first, and then the spec; and whether all the parents could be read."""
    layers: dict[Path, Entries] = {}
    is_complete = _add_lineage([path], layers, problems)
    return list(layers.values()), is_complete


def _add_lineage(paths: list[Path], layers: dict[Path, Entries], problems: list[Diagnostic]) -> bool:
    """Adds the last path after its parents. A shared parent is added once, or it would undo its first child."""
    layer, is_complete = read_file(paths[-1], problems), True
    extends = layer.values.pop("extends", None)
    for entry in extends.items if isinstance(extends, Items) else [extends]:
        try:
            if (parent := _find_parent(entry, paths)) and parent not in layers:
                is_complete &= _add_lineage([*paths, parent], layers, problems)
        except SpecError as error:
            problems += error.problems
            is_complete = False
    layers[paths[-1]] = layer
    return is_complete


def _find_parent(extends: Node | None, descendants: list[Path]) -> Path | None:
    if extends is None or isinstance(extends, Null):
        return None
    if isinstance(extends, Broken):
        raise SpecError([])
    at = extends.position
    if not isinstance(extends, Scalar):
        cause = "extends takes a spec or a list of specs"
        raise SpecError([Diagnostic(at, "wrong-type", cause, "write each as a shipped name or a path")])
    parent = shipped_specs().get(extends.text) or path_from(at.folder, extends.text)
    if not os.path.isfile(parent):  # noqa: PTH113
        raise SpecError([_not_found(at, extends.text, at.folder)])
    for index, descendant in enumerate(descendants):
        if descendant.samefile(parent):
            cycle = " -> ".join(path.name for path in [*descendants[index:], parent])
            raise SpecError([Diagnostic(at, "extends-cycle", f"specs extend each other: {cycle}", "remove one link")])
    if len(descendants) > MAX_PARENTS:
        raise SpecError([Diagnostic(at, "too-deep", f"the spec has over {MAX_PARENTS} parents", "merge some of them")])
    return parent


def path_from(folder: Path, written: str) -> Path:
    """The absolute path that `written` means in `folder`. It need not exist."""
    return Path(os.path.realpath(folder / os.path.expanduser(written)))  # noqa: PTH111 (pathlib raises on "~x")


def _not_found(position: Position, written: str, folder: Path) -> Diagnostic:
    beside = Path(written).parent
    neighbours = sorted((folder / beside).glob("*.y*ml")) if os.path.isdir(folder / beside) else []  # noqa: PTH112
    known = [*shipped_specs(), *(str(beside / path.name) for path in neighbours)]
    cause = f"{quoted(written)} is neither a file nor a shipped spec"
    return Diagnostic(position, "no-such-spec", cause, suggest(written, known, "check the path"))


def read_library(folder: Path, problems: list[Diagnostic]) -> Entries:
    """The `tables` and `define` of every operator file in `folder`, as one layer."""
    start = Position(str(folder))
    sections = {"tables": Entries(start), "define": Entries(start)}
    for path in [*sorted(folder.glob("tables/*.yaml")), *sorted(folder.glob("*.yaml"))]:
        file = read_file(path, problems)
        for key, value in file.values.items():
            if key not in sections:
                cause = f"an operator file has no key {quoted(key)}"
                problems.append(Diagnostic(file.key_positions[key], "unknown-key", cause, suggest(key, sections)))
            elif isinstance(value, Entries):
                _add_definitions(sections[key], value, problems)
            elif not isinstance(value, Broken):
                problems.append(Diagnostic(value.position, "wrong-type", f"{key} must be a mapping", "write NAME: ..."))
    return Entries(start, dict(sections), dict.fromkeys(sections, start))


def _add_definitions(section: Entries, additions: Entries, problems: list[Diagnostic]) -> None:
    for name, definition in additions.values.items():
        at = additions.key_positions[name]
        if name in section.values:
            cause = f"{quoted(name)} is already defined at {section.key_positions[name]}"
            problems.append(Diagnostic(at, "defined-twice", cause, "rename one of the two"))
        else:
            section.put(name, at, definition)


def read_override(argument: str, inherited: Entries, problems: list[Diagnostic]) -> Entries:
    """The layer that a `--set` argument stands for. It is empty if the argument cannot be read."""
    start = Position(f"--set {quoted(argument)}")
    try:
        return _read(argument, start, inherited, problems)
    except SpecError as error:
        problems += error.problems
        return Entries(start)


def pages_override(pages: Path) -> Entries:
    at = Position(f"--pages {quoted(pages)}")
    source = _nest([("folder", at)], Scalar(at, str(pages), is_quoted=True))
    return _nest([("corpus", at), ("sources", at)], Items(at, [source]))


def _read(argument: str, start: Position, inherited: Entries, problems: list[Diagnostic]) -> Entries:
    data = argument.encode(errors="surrogateescape")
    if len(data) > MAX_BYTES:
        raise SpecError([Diagnostic(start, "too-large", f"it is over {MAX_BYTES // 1024} KiB", "shorten it")])
    assignment = _ASSIGNMENT.fullmatch(argument)
    if not assignment or not assignment[1].isprintable():
        remedy = "write it as in quota.per_cell=2"
        raise SpecError([Diagnostic(start, "bad-override", "it is not of the form KEY.PATH=YAML", remedy)])
    keys = _keys(assignment[1], start, inherited)
    at = start._replace(column=assignment.start(2) + 1)
    value = read_text(assignment[2].encode(errors="surrogateescape"), at, problems)
    if value is None:
        problems.append(empty_value(at, assignment[2]))
    return _nest(keys, value or Broken(at))


def _keys(path: str, start: Position, inherited: Entries) -> list[tuple[str, Position]]:
    """Splits at dots, but not within quotes or within a key that exists, such as `0.5` or `repair.color`."""
    words = [(word[0].strip().strip("\"'"), word.start() + 1) for word in re.finditer(_KEY, path)]
    if len(words) > MAX_NESTING:
        raise SpecError([Diagnostic(start, "too-deep", f"the path has over {MAX_NESTING} keys", "shorten it")])
    keys = []
    node: Node | None = inherited
    while words:
        at = start._replace(column=words[0][1])
        if isinstance(node, Items) or re.search(r"\[\d+\]", words[0][0]):
            remedy = "set the whole list, as in tiers=[easy,hard]"
            raise SpecError([Diagnostic(at, "bad-override", "a path cannot lead into a list", remedy)])
        joined = [".".join(word for word, _ in words[:length]) for length in range(1, len(words) + 1)]
        key = next((key for key in reversed(joined) if child_of(node, key)), joined[0])
        keys.append((key, at))
        node, words = child_of(node, key), words[joined.index(key) + 1 :]
    if keys[0][0] == "extends":
        raise SpecError([Diagnostic(start, "bad-override", "extends cannot be overridden", "change it in the file")])
    return keys


def _nest(keys: list[tuple[str, Position]], value: Node) -> Entries:
    (key, at), *rest = keys
    return Entries(at, {key: _nest(rest, value) if rest else value}, {key: at})
