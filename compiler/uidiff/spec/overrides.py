"""`--set KEY.PATH=YAML` and `--pages`, each as one more layer over a spec."""

import re
from pathlib import Path

from uidiff.spec.nodes import Broken, Entries, Items, Node, Scalar, child_of
from uidiff.spec.problems import Position, Problem, SpecError
from uidiff.spec.reader import MAX_BYTES, MAX_NESTING, read_text
from uidiff.spec.suggest import quoted
from uidiff.spec.yaml_advice import empty_value

_KEY = r""""[^"]+"|'[^']+'|[^.="']+"""
_ASSIGNMENT = re.compile(rf"((?:{_KEY})(?:\.(?:{_KEY}))*)=(.*)", re.DOTALL)


def read_override(argument: str, inherited: Entries, problems: list[Problem]) -> Entries:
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


def _read(argument: str, start: Position, inherited: Entries, problems: list[Problem]) -> Entries:
    data = argument.encode(errors="surrogateescape")
    if len(data) > MAX_BYTES:
        raise SpecError([Problem(start, "too-large", f"it is over {MAX_BYTES // 1024} KiB", "shorten it")])
    assignment = _ASSIGNMENT.fullmatch(argument)
    if not assignment or not assignment[1].isprintable():
        remedy = "write it as in quota.per_cell=2"
        raise SpecError([Problem(start, "bad-override", "it is not of the form KEY.PATH=YAML", remedy)])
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
        raise SpecError([Problem(start, "too-deep", f"the path has over {MAX_NESTING} keys", "shorten it")])
    keys = []
    node: Node | None = inherited
    while words:
        at = start._replace(column=words[0][1])
        if isinstance(node, Items) or re.search(r"\[\d+\]", words[0][0]):
            remedy = "set the whole list, as in tiers=[easy,hard]"
            raise SpecError([Problem(at, "bad-override", "a path cannot lead into a list", remedy)])
        joined = [".".join(word for word, _ in words[:length]) for length in range(1, len(words) + 1)]
        key = next((key for key in reversed(joined) if child_of(node, key)), joined[0])
        keys.append((key, at))
        node, words = child_of(node, key), words[joined.index(key) + 1 :]
    if keys[0][0] == "extends":
        raise SpecError([Problem(start, "bad-override", "extends cannot be overridden", "change it in the file")])
    return keys


def _nest(keys: list[tuple[str, Position]], value: Node) -> Entries:
    (key, at), *rest = keys
    return Entries(at, {key: _nest(rest, value) if rest else value}, {key: at})
