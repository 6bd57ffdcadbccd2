"""Type-checks a parse tree and turns it into closures, in one pass. None fails on values of the right types."""

import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from uidiff.spec.diagnostics import quoted, suggest
from uidiff.spec.expr.syntax import (
    ExpressionError,
    Name,
    Scope,
    Syntax,
    Type,
    branches,
    column_of,
    number_in,
    parse,
    tokens,
)

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Evaluate = Callable[[Mapping[str, object]], Any]


class Function(NamedTuple):
    parameters: tuple[Type, ...]
    result: Type
    apply: Callable[..., object]
    example: str
    takes_more: bool = False


def first_number(text: str) -> float:
    found = re.search(NUMBER, text)
    return float(found[0]) if found else 0.0


def divide(dividend: float, divisor: float) -> float:
    """0/0 is 0, and any other number over 0 is infinite, so that an empty box cannot stop a build."""
    if divisor:
        return dividend / divisor
    return math.copysign(math.inf, dividend) if dividend else 0.0


ARITHMETIC: dict[str, Callable[[Any, Any], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
}

FUNCTIONS = {
    "abs": Function((Type.NUMBER,), Type.NUMBER, abs, "abs(-2)"),
    "min": Function((Type.NUMBER, Type.NUMBER), Type.NUMBER, min, "min(2, 3)", takes_more=True),
    "max": Function((Type.NUMBER, Type.NUMBER), Type.NUMBER, max, "max(2, 3)", takes_more=True),
    "len": Function((Type.TEXT,), Type.NUMBER, lambda text: float(len(text)), 'len("text")'),
    "number": Function((Type.TEXT,), Type.NUMBER, first_number, 'number("16px")'),
    "lower": Function((Type.TEXT,), Type.TEXT, str.lower, 'lower("Text")'),
    "startswith": Function((Type.TEXT, Type.TEXT), Type.BOOL, str.startswith, 'startswith("text", "te")'),
    "endswith": Function((Type.TEXT, Type.TEXT), Type.BOOL, str.endswith, 'endswith("text", "xt")'),
    "matches": Function((Type.TEXT,), Type.BOOL, bool, 'matches("nav a")'),  # the browser gives its value
}
MATCHES = "matches:"
"""Before a selector, the name of the fact that the target matches it."""


class Condition:
    """A checked expression. Call it with a value, of the scope's type, for each of its `names`."""

    def __init__(self, text: str, scope: Scope) -> None:
        compiler = _Compiler(text, scope)
        self._evaluate = compiler.expect(Type.BOOL, branches(parse(text, "condition"))[0])
        self._used = compiler.used
        self.text = text
        self.names = frozenset(compiler.used)
        self.selectors = sorted(name.removeprefix(MATCHES) for name in self.names if name.startswith(MATCHES))

    def __call__(self, values: Mapping[str, object]) -> bool:
        return bool(self._evaluate(values))

    def without(self, prefix: str) -> Evaluate:
        """The test that is left when the parts of an `and` that use such names are dropped."""

        def parts(node: Syntax) -> Iterator[Evaluate]:
            if node.data in ("condition", "both"):
                yield from (part for branch in branches(node) for part in parts(branch))
                return
            compiler = _Compiler(self.text, self._used)
            evaluate = compiler.term(node).evaluate
            if not any(name.startswith(prefix) for name in compiler.used):
                yield evaluate

        return _all(list(parts(parse(self.text, "condition"))))

    def __repr__(self) -> str:
        return f"Condition({self.text!r})"

    def __reduce__(self) -> tuple[object, ...]:
        # Closures cannot be pickled, so a worker compiles the text again.
        return compile_condition, (self.text, self._used)


def compile_condition(text: str, scope: Scope) -> Condition:
    return _compile(text, tuple(scope.items()))


@lru_cache(maxsize=1024)
def _compile(text: str, scope: tuple[tuple[str, Name], ...]) -> Condition:
    return Condition(text, dict(scope))


class _Term(NamedTuple):
    type: Type
    evaluate: Evaluate


def _constant(kind: Type, value: object) -> _Term:
    return _Term(kind, lambda _: value)


class _Compiler:
    """Has a method for each rule of the grammar."""

    def __init__(self, text: str, scope: Scope) -> None:
        self.text = text
        self.scope = scope
        self.used: dict[str, Name] = {}

    def term(self, node: Syntax) -> _Term:
        rule: Callable[[Syntax], _Term] = getattr(self, f"_{node.data}")
        return rule(node)

    def expect(self, wanted: Type, node: Syntax) -> Evaluate:
        found, evaluate = self.term(node)
        if found is wanted:
            return evaluate
        source = self._source(node)
        remedy = {
            (Type.BOOL, Type.NUMBER): 'compare it with a number, as in "... > 0"',
            (Type.BOOL, Type.TEXT): 'compare it with text, as in ... == "word"',
            (Type.NUMBER, Type.TEXT): "write a number without quotes, or measure text with len()",
            (Type.TEXT, Type.NUMBER): "put text in quotes, or use a name that holds a number on the other side",
        }.get((wanted, found), f"put {wanted} here")
        raise ExpressionError(column_of(node), f"{quoted(source)} is {found}, where {wanted} is needed", remedy)

    def _source(self, node: Syntax) -> str:
        return self.text[node.meta.start_pos : node.meta.end_pos]

    def _number(self, node: Syntax) -> _Term:
        return _constant(Type.NUMBER, number_in(node))

    def _text(self, node: Syntax) -> _Term:
        return _constant(Type.TEXT, tokens(node)[0][1:-1])

    def _true(self, node: Syntax) -> _Term:
        return _constant(Type.BOOL, True)

    def _false(self, node: Syntax) -> _Term:
        return _constant(Type.BOOL, False)

    def _name(self, node: Syntax) -> _Term:
        word = tokens(node)[0]
        name = str(word)
        if hyphenated := re.match(r"\w+\.\w+(-[a-z]+\b(?![.(]))+", self.text[column_of(word) - 1 :]):
            remedy = f"write {hyphenated[0].replace('-', '_')}"
            raise ExpressionError(column_of(word), f"the name {quoted(hyphenated[0])} has a hyphen", remedy)
        known = self.scope.get(name) or self.scope.get(f"{name.rpartition('.')[0]}.*")
        if known is None:
            raise ExpressionError(column_of(word), f"unknown name {quoted(name)}", self._advice_for(name))
        self.used[name] = known
        return _Term(known.type, itemgetter(name))

    def _advice_for(self, name: str) -> str:
        if name.lower() in ("true", "false"):
            return f"write {name.lower()}"
        last = name.rpartition(".")[2]
        if namesakes := [known for known in self.scope if known.endswith(f".{last}")]:
            return suggest(name, namesakes)
        advice = suggest(name, (known.replace("*", last) if "." in name else known for known in self.scope))
        return advice if "." in name else f"put it in quotes if it is text, or else {advice}"

    def _call(self, node: Syntax) -> _Term:
        name, given = tokens(node)[0], branches(node)
        if name not in FUNCTIONS:
            raise ExpressionError(column_of(name), f"unknown function {quoted(name)}", suggest(name, FUNCTIONS))
        parameters, result, apply, example, takes_more = FUNCTIONS[name]
        if takes_more:
            parameters += parameters[-1:] * (len(given) - len(parameters))
        if len(given) != len(parameters):
            cause = f"{name}() takes {len(parameters)} value(s) and was given {len(given)}"
            raise ExpressionError(column_of(name), cause, f"call it as in {example}")
        arguments = [self.expect(kind, argument) for kind, argument in zip(parameters, given, strict=True)]
        if name == "matches":
            return self._selector(given[0])
        return _Term(result, lambda values: apply(*[argument(values) for argument in arguments]))

    def _selector(self, node: Syntax) -> _Term:
        import soupsieve  # slow to import

        if node.data != "text":
            raise ExpressionError(column_of(node), "matches() needs a selector in quotes", 'write matches("nav a")')
        selector = tokens(node)[0][1:-1]
        if "target.tag" not in self.scope and MATCHES + selector not in self.scope:
            raise ExpressionError(column_of(node), "there is no element to match here", "use it in an operator's where")
        try:
            soupsieve.compile(selector)
        except (soupsieve.SelectorSyntaxError, NotImplementedError) as error:
            cause = f"{quoted(selector)} is not a CSS selector for elements"
            column = column_of(node) + (getattr(error, "col", None) or 1)
            raise ExpressionError(column, cause, 'write one such as "nav a" or "button.primary"') from None
        self.used[MATCHES + selector] = Name(Type.BOOL, "")
        return _Term(Type.BOOL, itemgetter(MATCHES + selector))

    def _minus(self, node: Syntax) -> _Term:
        operand = self.expect(Type.NUMBER, branches(node)[0])
        return _Term(Type.NUMBER, lambda values: -operand(values))

    def _sum(self, node: Syntax) -> _Term:
        first, *rest = (self.expect(Type.NUMBER, operand) for operand in branches(node))
        steps = [(ARITHMETIC[sign], operand) for sign, operand in zip(tokens(node), rest, strict=True)]

        def evaluate(values: Mapping[str, object]) -> float:
            total = float(first(values))
            for apply, operand in steps:
                total = apply(total, operand(values))
            return total

        return _Term(Type.NUMBER, evaluate)

    _product = _sum

    def _chain(self, node: Syntax) -> _Term:
        first, *rest = branches(node)
        kind, leftmost = self.term(first)
        operands = [leftmost, *(self._comparable(first, kind, other) for other in rest)]
        for sign in tokens(node):
            if kind is not Type.NUMBER and sign not in ("==", "!="):
                cause = f"{quoted(sign)} needs numbers, and {quoted(self._source(first))} is {kind}"
                raise ExpressionError(column_of(sign), cause, 'compare it with "==" or "!="')
        links = zip(tokens(node), pairwise(operands), strict=True)
        return _Term(Type.BOOL, _all([_compare(sign, left, right) for sign, (left, right) in links]))

    def _comparable(self, left: Syntax, kind: Type, right: Syntax) -> Evaluate:
        found, evaluate = self.term(right)
        if found is not kind:
            cause = f"{quoted(self._source(left))} is {kind} and cannot be compared with {found}"
            remedy = {
                Type.TEXT: "put text in quotes, or use a name that holds a number",
                Type.NUMBER: "compare it with a number, written without quotes",
                Type.BOOL: 'use it by itself, or after "not"',
            }[kind]
            raise ExpressionError(column_of(right), cause, remedy)
        return evaluate

    def _inside(self, node: Syntax) -> _Term:
        member, container = branches(node)
        if container.data == "choices":
            kind, value = self.term(member)
            choices = [self._comparable(member, kind, choice) for choice in branches(container)]
            if all(choice.data in ("number", "text") for choice in branches(container)):
                constants = frozenset(choice({}) for choice in choices)
                return _Term(Type.BOOL, lambda values: value(values) in constants)
            return _Term(Type.BOOL, lambda values: value(values) in [choice(values) for choice in choices])
        if container.data == "interval":
            value = self.expect(Type.NUMBER, member)
            low, high = (self.expect(Type.NUMBER, end) for end in branches(container))
            if not any(container.find_data("name")) and low({}) > high({}):
                raise ExpressionError(column_of(container), "the range is reversed", "put the smaller end first")
            return _Term(Type.BOOL, lambda values: low(values) <= value(values) <= high(values))
        kind, whole = self.term(container)
        if kind is not Type.TEXT:
            remedy = "write a range such as 3..4, or a list such as [3, 4]"
            raise ExpressionError(column_of(container), f'"in" cannot look inside {kind}', remedy)
        part = self.expect(Type.TEXT, member)
        return _Term(Type.BOOL, lambda values: part(values) in whole(values))

    def _outside(self, node: Syntax) -> _Term:
        inside = self._inside(node).evaluate
        return _Term(Type.BOOL, lambda values: not inside(values))

    def _negation(self, node: Syntax) -> _Term:
        operand = self.expect(Type.BOOL, branches(node)[0])
        return _Term(Type.BOOL, lambda values: not operand(values))

    def _both(self, node: Syntax) -> _Term:
        return _Term(Type.BOOL, _all([self.expect(Type.BOOL, part) for part in branches(node)]))

    def _either(self, node: Syntax) -> _Term:
        parts = [self.expect(Type.BOOL, part) for part in branches(node)]
        return _Term(Type.BOOL, lambda values: any(part(values) for part in parts))


def _compare(sign: str, left: Evaluate, right: Evaluate) -> Evaluate:
    holds = COMPARISONS[sign]
    return lambda values: holds(left(values), right(values))


def _all(parts: list[Evaluate]) -> Evaluate:
    return parts[0] if len(parts) == 1 else lambda values: all(part(values) for part in parts)
