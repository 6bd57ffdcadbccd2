"""Says what a person did to upset the YAML parser."""

import re

import yaml

from uidiff.spec.problems import Position, Problem
from uidiff.spec.suggest import quoted

_INDENTING_TAB = re.compile(r" *\t")
_ODD_SPACE = re.compile(r" *(?:-|[\w.-]+:)?([^\S \t])")
_COLOUR_IN_BRACKETS = re.compile(r"[:,\[] +(#[0-9a-fA-F]{3,8}) *[,}\]]")


def empty_value(position: Position, rest_of_line: str) -> Problem:
    remedy = "write a value, {} for a mapping with no keys, or null to remove the key"
    if colour := re.match(r"[ \t]*(#\w+)", rest_of_line):
        remedy = f"YAML reads {colour[1]} as a comment, so put it in quotes: {quoted(colour[1])}"
    return Problem(position, "empty-value", "the value is empty", remedy)


def explain_syntax(error: yaml.MarkedYAMLError, text: str, start: Position) -> list[Problem]:
    lines = text.removesuffix("\n").split("\n")
    line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
    if line >= len(lines):
        line, column = len(lines) - 1, len(lines[-1])
    if _INDENTING_TAB.match(lines[line]):
        return [
            Problem(start.moved(number, tab.end() - 1), "tab", "the line is indented with a tab", "indent with spaces")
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
        remedy = "close every bracket and quote, and put quotes round a value that holds #, a comma or a bracket"
    else:
        remedy = 'check the indentation, and put quotes round a whole value that holds ": " or starts with a symbol'
    return [Problem(start.moved(line, column), "yaml-syntax", cause, remedy)]


def _odd_spaces(lines: list[str], start: Position) -> list[Problem]:
    """Text pasted from a web page may hold no-break spaces, which YAML takes for letters."""
    return [
        Problem(start.moved(number, space.start(1)), "odd-space", "this is not a plain space", "type it again")
        for number, content in enumerate(lines)
        if (space := _ODD_SPACE.match(content))
    ]


def _bare_colours(lines: list[str], start: Position) -> list[Problem]:
    """In `{red: #ff0000}` the comment takes the closing brace with it, and the parser stops somewhere further on."""
    return [
        empty_value(start.moved(number, colour.start(1)), colour[1])
        for number, content in enumerate(lines)
        if (colour := _COLOUR_IN_BRACKETS.search(content)) and not content.lstrip().startswith("#")
    ]
