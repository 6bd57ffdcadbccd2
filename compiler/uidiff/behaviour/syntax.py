"""Parses the subset of Python in which features are written. Nothing that is parsed is ever given to `eval`."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from uidiff.core.errors import InputError
from uidiff.spec.diagnostics import Keys, quoted

Mode = Literal["expression", "statements", "derived", "text", "loop"]

_ALLOWED = (
    *(ast.Module, ast.Assign, ast.AugAssign, ast.If, ast.For, ast.Return, ast.Pass, ast.Expr),
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.List, ast.IfExp, ast.Call, ast.keyword),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Lambda, ast.arguments, ast.arg),
    *(ast.JoinedStr, ast.FormattedValue, ast.Load, ast.Store),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_LONGEST, _DEEPEST = 4000, 60
NAME = re.compile(r"[a-z][a-z0-9_]*")
_PIECE = re.compile(r"""\{\{|\}\}|\{((?:[^{}'"]|'[^']*'|"[^"]*")+)\}|[^{}]+|.""")
_SUBSET = "docs/applications.md lists what a feature may use"


class ModelError(InputError):
    """A mistake in a feature. `keys` lead from the feature's name to the value."""

    def __init__(self, keys: Keys, cause: str, remedy: str) -> None:
        super().__init__(keys, cause, remedy)
        self.keys, self.cause, self.remedy = keys, cause, remedy

    def __str__(self) -> str:
        return f"In the feature {'.'.join(map(str, self.keys))}: {self.cause}; {self.remedy}."


def in_language(text: str, language: str) -> str:
    """`text` is English, or `English || Chinese`."""
    return text.split(" || ")[-1 if language == "zh" else 0]


@lru_cache(maxsize=8192)
def parse(keys: Keys, source: str, mode: Mode) -> ast.AST:
    """A module for statements, a `JoinedStr` for text, a `comprehension` for a loop, and otherwise an expression."""
    if len(source) > _LONGEST:
        raise ModelError(keys, f"it is over {_LONGEST} characters long", "move parts of it to `derived`")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = _tree(source.strip(), mode)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else "it cannot be parsed"
        raise ModelError(keys, cause, "write it as in Python") from None
    for cause in _faults(tree, mode, 0):
        raise ModelError(keys, cause, _SUBSET)
    return tree


def _tree(source: str, mode: Mode) -> ast.AST:
    if mode == "text":
        return ast.JoinedStr([*_pieces(source)])
    if mode == "loop":
        match _expression(f"[0 for {source}]"):
            case ast.ListComp(generators=[loop]):
                return loop
        raise SyntaxError("a list is written as NAME in EXPRESSION")
    if mode != "statements":
        try:
            return _expression(source)
        except SyntaxError:
            if mode == "expression":
                raise
    return ast.parse(source)


def _expression(source: str) -> ast.expr:
    return ast.parse(f"({source}\n)", mode="eval").body


def _pieces(text: str) -> Iterator[ast.expr]:
    for piece in _PIECE.finditer(text):
        if piece[1]:
            yield ast.FormattedValue(_expression(piece[1]), -1, None)
        elif piece[0] in "{}":
            raise SyntaxError("a brace is not closed, or not doubled")
        else:
            yield ast.Constant(piece[0][0] if piece[0] in ("{{", "}}") else piece[0])


def _faults(node: ast.AST, mode: Mode, depth: int) -> Iterator[str]:
    if depth > _DEEPEST:
        yield "it is nested too deeply"
    match node:
        case _ if not isinstance(node, _ALLOWED):
            yield f"Python's {type(node).__name__} is not allowed"
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name) if not NAME.fullmatch(name):
            yield f"{quoted(name)} is not a name of small letters, digits and _"
        case ast.Constant(value=value) if not isinstance(value, str | int | float | None):
            yield f"{quoted(value)} is neither text nor a number"
        case ast.Call(func=called) if not isinstance(called, ast.Name):
            yield "there are no methods"
        case ast.Call(func=ast.Name(id=name), keywords=[_, *_]) if name not in ("dict", "table"):
            yield f"{name} takes no named arguments"
        case ast.keyword(arg=name) if not NAME.fullmatch(name or ""):
            yield "an argument's name has small letters, digits and _"
        case ast.For(target=target) | ast.comprehension(target=target) if not isinstance(target, ast.Name):
            yield "a loop has one variable"
        case ast.Assign(targets=[target, *others]) if others or isinstance(target, ast.List):
            yield "assign one name at a time"
        case ast.Subscript(slice=ast.Slice(step=step), ctx=use) if step or isinstance(use, ast.Store):
            yield "a slice takes no step, and cannot be assigned"
        case ast.FormattedValue() if node.format_spec or node.conversion != -1:
            yield "text takes no format; use fixed(x, 2)"
        case ast.Lambda(args=given) if len(given.args) != 1 or len([*ast.iter_child_nodes(given)]) != 1:
            yield "a lambda takes one argument"
        case ast.For(orelse=[_, *_]):
            yield "a loop takes no else"
        case ast.Return() if mode != "derived":
            yield "only `derived` can return"
    for child in ast.iter_child_nodes(node):
        yield from _faults(child, mode, depth + 1)


def free_names(node: ast.AST, bound: frozenset[str] = frozenset()) -> set[str]:
    """Those that it reads or assigns, but for the variables of its comprehensions and lambdas."""
    match node:
        case ast.Name(id=name):
            return {name} - bound
        case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops):
            bound |= {ast.unparse(loop.target) for loop in loops}
        case ast.Lambda(args=given):
            bound |= {given.args[0].arg}
    return {name for child in ast.iter_child_nodes(node) for name in free_names(child, bound)}


def assigned_names(node: ast.AST) -> set[str]:
    stored = (each for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))
    return {each.id for each in stored} & free_names(node)
