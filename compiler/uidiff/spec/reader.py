"""Reads YAML into nodes, within limits, and explains syntax errors. No tag is ever constructed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from yaml.reader import Reader, ReaderError

from uidiff.spec.diagnostics import Diagnostic, Position, SpecError, quoted
from uidiff.spec.nodes import Broken, Entries, Items, Node, Null, Scalar

_INDENTING_TAB = re.compile(r" *\t")
_ODD_SPACE = re.compile(r" *(?:-|[\w.-]+:)?([^\S \t])")
_COLOUR_IN_BRACKETS = re.compile(r"[:,\[] +(#[0-9a-fA-F]{3,8}) *[,}\]]")
MAX_BYTES = 256 * 1024
MAX_NESTING = 32
MAX_REPEATED = 10_000

_NULLS = ("null", "Null", "NULL", "~")
_TEXT_TAG = "tag:yaml.org,2002:str"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def empty_value(position: Position, rest_of_line: str) -> Diagnostic:
    remedy = "write a value, {} for a mapping with no keys, or null to remove the key"
    if colour := re.match(r"[ \t]*(#\w+)", rest_of_line):
        remedy = f"YAML reads {colour[1]} as a comment, so put it in quotes: {quoted(colour[1])}"
    return Diagnostic(position, "empty-value", "the value is empty", remedy)


def explain_syntax(error: yaml.MarkedYAMLError, text: str, start: Position) -> list[Diagnostic]:
    lines = text.removesuffix("\n").split("\n")
    line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
    if line >= len(lines):
        line, column = len(lines) - 1, len(lines[-1])
    if _INDENTING_TAB.match(lines[line]):
        return [
            Diagnostic(
                start.moved(number, tab.end() - 1), "tab", "the line is indented with a tab", "indent with spaces"
            )
            for number, content in enumerate(lines)
            if (tab := _INDENTING_TAB.match(content))
        ]
    if odd_spaces := _odd_spaces(lines[: line + 1], start):
        return odd_spaces
    is_in_brackets = "flow" in str(error.context)
    if is_in_brackets and (colours := _bare_colours(lines, start)):
        return colours
    cause = f"{error.problem} {error.context}" if error.context else str(error.problem)
    if error.context_mark and error.context_mark.line < line:
        cause += f" that starts at line {start.line + error.context_mark.line}"
    if is_in_brackets or "quoted scalar" in cause:
        remedy = "close every bracket and quote, and put quotes around a value that holds #, a comma or a bracket"
    else:
        remedy = 'check the indentation, and put quotes around a whole value that holds ": " or starts with a symbol'
    return [Diagnostic(start.moved(line, column), "yaml-syntax", cause, remedy)]


def _odd_spaces(lines: list[str], start: Position) -> list[Diagnostic]:
    """Text pasted from a web page may hold no-break spaces, which YAML takes for letters."""
    return [
        Diagnostic(start.moved(number, space.start(1)), "odd-space", "this is not a plain space", "type it again")
        for number, content in enumerate(lines)
        if (space := _ODD_SPACE.match(content))
    ]


def _bare_colours(lines: list[str], start: Position) -> list[Diagnostic]:
    """In `{red: #ff0000}` the comment takes the closing brace with it, and the parser stops somewhere further on."""
    return [
        empty_value(start.moved(number, colour.start(1)), colour[1])
        for number, content in enumerate(lines)
        if (colour := _COLOUR_IN_BRACKETS.search(content)) and not content.lstrip().startswith("#")
    ]


def read_file(path: Path, problems: list[Diagnostic]) -> Entries:
    """Adds to `problems` the errors that reading can continue after, and raises SpecError for the rest."""
    start = Position(str(path), folder=path.absolute().parent)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _fatal(start, "unreadable", f"cannot read the file ({error.strerror})", "check its permissions") from None
    if len(data) > MAX_BYTES:
        raise _fatal(
            start,
            "too-large",
            f"the file is over {MAX_BYTES // 1024} KiB",
            "check that it is a spec, or split it with extends",
        )
    document = read_text(data, start, problems)
    if not isinstance(document, Entries):
        cause = "the file is empty" if document is None else "the file is not a mapping of keys to values"
        raise _fatal(start, "not-a-spec", cause, 'write lines of the form "key: value"')
    return document


def read_text(data: bytes, start: Position, problems: list[Diagnostic]) -> Node | None:
    """The one document in `data`, whose first character stands at `start`. None if it is empty."""
    try:  # YAML defines its own encodings, and `check` starts faster without core.text
        text = re.sub(r"\r\n?", "\n", Reader(data).buffer.removesuffix("\0").lstrip("\ufeff"))
    except ReaderError as error:
        *above, last = data[: error.position].split(b"\n")
        cause = "the file holds a control character, or is not UTF-8 or UTF-16 with a byte order mark"
        raise _fatal(start.moved(len(above), len(last)), "encoding", cause, "save it as UTF-8 text") from None
    try:
        return _Composer(text, start, problems).document()
    except yaml.MarkedYAMLError as error:
        raise SpecError(explain_syntax(error, text, start)) from None


def _fatal(position: Position, code: str, cause: str, remedy: str) -> SpecError:
    return SpecError([Diagnostic(position, code, cause, remedy)])


class _Anchored(NamedTuple):
    node: Node
    size: int
    height: int


class _Composer:
    """Builds nodes from the parser's events, so that limits hold before anything large or deep exists."""

    def __init__(self, text: str, start: Position, problems: list[Diagnostic]) -> None:
        self.text = text
        self.start = start
        self.problems = problems
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, _Anchored] = {}
        self.size = self.repeated = 0
        self.deepest = 0

    def document(self) -> Node | None:
        found = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent) or self._is_empty(event):
                continue
            if found is not None:
                self._report(event, "several-documents", "a second document starts here", 'remove the "---" above it')
                break
            found = self._node(event, 1)
        return found

    def _position(self, event: yaml.Event) -> Position:
        assert event.start_mark is not None
        return self.start.moved(event.start_mark.line, event.start_mark.column)

    def _report(self, event: yaml.Event, code: str, cause: str, remedy: str) -> Broken:
        self.problems.append(Diagnostic(self._position(event), code, cause, remedy))
        return Broken(self._position(event))

    @staticmethod
    def _is_empty(event: yaml.Event) -> bool:
        return isinstance(event, yaml.ScalarEvent) and not (event.value or event.style or event.tag)

    def _count(self, event: yaml.Event, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_NESTING:
            raise _fatal(self._position(event), "too-deep", f"values nest over {MAX_NESTING} deep", "flatten them")

    def _node(self, event: yaml.Event, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        size_before, deepest_before, self.deepest = self.size, self.deepest, 0
        self._count(event, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._position(event), [self._node(item, depth + 1) for item in self._until_end()])
        else:
            node = self._entries(event, depth)
        if event.tag not in (None, _TEXT_TAG):
            remedy = 'put the value in quotes, or write "not" in a condition'
            node = self._report(event, "tag", 'YAML reads a value that starts with "!" as a tag', remedy)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, self.size - size_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: yaml.AliasEvent, depth: int) -> Node:
        if event.anchor not in self.anchors:
            cause = f"no finished value above has the anchor {quoted(event.anchor)}"
            return self._report(event, "unknown-alias", cause, 'define it first, or quote text that starts with "*"')
        node, size, height = self.anchors[event.anchor]
        self._count(event, size, depth + height)
        self.repeated += size  # what is written out is bounded by the file's size
        if self.repeated > MAX_REPEATED:
            cause = f"aliases repeat over {MAX_REPEATED:,} keys and values"
            raise _fatal(self._position(event), "too-large", cause, "use fewer aliases, or write the values out")
        return node

    def _scalar(self, event: yaml.ScalarEvent) -> Node:
        assert event.start_mark is not None and event.end_mark is not None
        start, end = event.start_mark.index, event.end_mark.index
        rest_of_line = self.text[end : end + 80].partition("\n")[0]
        if self._is_empty(event):
            self.problems.append(empty_value(self._position(event), rest_of_line))
            return Broken(self._position(event))
        if "\0" in event.value:
            return self._report(event, "bad-value", "the text holds a null character", 'remove the "\\0"')
        is_quoted = bool(event.style or event.tag)
        if not is_quoted and event.value in _NULLS:
            return Null(self._position(event))
        return Scalar(self._position(event), event.value, is_quoted, self.text[start:end], rest_of_line)

    def _entries(self, opening: yaml.Event, depth: int) -> Entries:
        entries = Entries(self._position(opening))
        borrowed: set[str] = set()
        for event in self._until_end():
            key = self._key(event, depth + 1)
            value = self._node(next(self.events), depth + 1)
            if key == "<<":
                borrowed |= self._borrow(entries, value, event)
            elif key in entries.values and key not in borrowed:
                cause = f"{quoted(key)} is already set on line {entries.key_positions[key].line}"
                self._report(event, "duplicate-key", cause, "keep one of the two")
            elif key is not None:
                borrowed.discard(key)
                entries.put(key, self._position(event), value)
        return entries

    def _key(self, event: yaml.Event, depth: int) -> str | None:
        key = self._node(event, depth)
        if isinstance(key, Scalar):
            return key.text
        if not isinstance(key, Broken):
            self._report(event, "bad-key", "a key must be text", "put it in quotes")
        return None

    def _borrow(self, entries: Entries, value: Node, event: yaml.Event) -> set[str]:
        """YAML's merge key: take from other mappings the keys that this one lacks."""
        own = set(entries.values)
        for lender in value.items if isinstance(value, Items) else [value]:
            if isinstance(lender, Entries):
                for key in (key for key in lender.values if key not in entries.values):
                    entries.put(key, lender.key_positions[key], lender.values[key])
            elif not isinstance(lender, Broken):
                self._report(event, "wrong-type", '"<<" takes a mapping', "give it the alias of one, as in <<: *base")
        return set(entries.values) - own
