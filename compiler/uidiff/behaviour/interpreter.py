"""Runs a feature's code, as it is written or with one seeded fault: a mutant."""

import ast
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

from uidiff.behaviour.functions import FUNCTIONS, bounded, kind_of, number_only, text
from uidiff.behaviour.syntax import Mode, ModelError, parse
from uidiff.spec.diagnostics import Keys, quoted, suggest

Locals = dict[str, Any]
_FUEL = 300_000
_GO_ON = object()
"""What a statement gives, unless it returns."""

_Operator = Callable[[Any, Any], Any]
_OPERATORS: dict[type, _Operator] = {
    ast.Add: lambda a, b: bounded(a + b),
    ast.Sub: operator.sub,
    ast.Mult: lambda a, b: bounded(number_only(a) * number_only(b)),
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: lambda a, b: number_only(a) % b,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
}
# The slips that people make: a boundary that is off by one, a term or a limit that is left out.
_SLIPS: dict[type, _Operator] = {
    ast.Lt: operator.le,
    ast.LtE: operator.lt,
    ast.Gt: operator.ge,
    ast.GtE: operator.gt,
    ast.Add: lambda a, b: a,
    ast.Sub: lambda a, b: a,
}


class Scope(ABC):
    """What code can reach besides its local variables."""

    def __init__(self, variables: dict[str, Any], mutant: str | None = None) -> None:
        self.variables, self.mutant = variables, mutant
        self.derived: dict[str, Any] = {}
        """The values that have been derived since a variable last changed."""
        self.seen: set[str] = set()
        """The mutants that would have computed something else."""
        self._fuel = _FUEL

    @abstractmethod
    def read(self, name: str) -> Any: ...

    @abstractmethod
    def call(self, name: str, arguments: list[Any], named: dict[str, Any]) -> Any: ...

    def spend(self, amount: int) -> Self:
        self._fuel -= amount
        if self._fuel < 0:
            raise ValueError(f"it takes more than {_FUEL:,} steps")
        return self

    def weigh(self, value: object) -> None:
        """A list that holds another twice is cheap to make, and doubles the cost of every later copy."""
        if isinstance(value, list | dict):
            self.spend(len(value))
            for part in value.values() if isinstance(value, dict) else value:
                if isinstance(part, list | dict):
                    self.weigh(part)

    def choose(self, mutant: str, right: Any, wrong: Any) -> Any:
        if right != wrong:
            self.seen.add(mutant)
        return wrong if self.mutant == mutant else right


_Run = Callable[[Scope, Locals], Any]


@dataclass(frozen=True)
class Code:
    keys: Keys
    tree: ast.AST
    mutants: tuple[str, ...]
    renamed: tuple[tuple[str, str], ...]
    """Within a redefinition, its own name stands for the earlier definition."""
    _run: _Run

    def __call__(self, scope: Scope, variables: Locals) -> Any:
        try:
            result = self._run(scope, variables)
        except (ArithmeticError, AttributeError, LookupError, NameError, TypeError, ValueError) as error:
            raise ModelError(self.keys, str(error), "correct the expression") from None
        except RecursionError:
            raise ModelError(self.keys, "it is defined in terms of itself", "break the cycle") from None
        return None if result is _GO_ON else result


@lru_cache(maxsize=8192)
def compile_code(keys: Keys, source: str, mode: Mode, renamed: tuple[tuple[str, str], ...] = ()) -> Code:
    tree, compiler = parse(keys, source, mode), _Compiler(".".join(map(str, keys)), dict(renamed))
    run = compiler.compile(tree)
    return Code(keys, tree, tuple(dict.fromkeys(compiler.mutants)), renamed, run)


def _field(record: object, name: str) -> Any:
    if not isinstance(record, dict):
        raise TypeError(f"{kind_of(record)} has no field {quoted(name)}")
    raise LookupError(f"the record has no field {quoted(name)} ({suggest(name, record)})")


class _Compiler:
    """Turns a tree into nested functions, which run several times faster than a walk over the tree."""

    def __init__(self, place: str, renamed: dict[str, str]) -> None:
        self._place, self._renamed = place, renamed
        self.mutants: list[str] = []

    def _mutant(self, node: ast.AST) -> str:
        self.mutants.append(f"{self._place}: {ast.unparse(node)}")
        return self.mutants[-1]

    def compile(self, node: ast.AST | None) -> _Run:
        match node:
            case None | ast.Constant():
                constant = node and node.value
                return lambda s, v: constant
            case ast.Name():
                name = self._renamed.get(node.id, node.id)
                return lambda s, v: v[name] if name in v else s.read(name)
            case ast.Attribute(attr=key):
                of = self.compile(node.value)
                return lambda s, v: r[key] if type(r := of(s, v)) is dict and key in r else _field(r, key)
            case ast.Subscript():
                whole, part = self.compile(node.value), self.compile(node.slice)
                return lambda s, v: whole(s, v)[part(s, v)]
            case ast.Slice():
                low, high = self.compile(node.lower), self.compile(node.upper)
                return lambda s, v: slice(low(s, v), high(s, v))
            case ast.List():
                items = [self.compile(each) for each in node.elts]
                return lambda s, v: [each(s, v) for each in items]
            case ast.JoinedStr() if all(isinstance(each, ast.Constant) for each in node.values):
                return self.compile(ast.Constant("".join(map(ast.literal_eval, node.values))))
            case ast.JoinedStr():
                pieces = [self.compile(each) for each in node.values]
                return lambda s, v: bounded("".join([text(each(s, v)) for each in pieces]))
            case ast.FormattedValue():
                return self.compile(node.value)
            case ast.IfExp():
                test, yes, no = map(self.compile, (node.test, node.body, node.orelse))
                return lambda s, v: yes(s, v) if test(s, v) else no(s, v)
            case ast.UnaryOp():
                operand, apply = self.compile(node.operand), operator.not_ if type(node.op) is ast.Not else operator.neg
                return lambda s, v: apply(operand(s, v))
            case ast.BoolOp():
                return _connected(type(node.op) is ast.And, [self.compile(each) for each in node.values])
            case ast.BinOp():
                return self._binary(node, node.left, node.op, node.right)
            case ast.Compare():
                pairs = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
                tests = [self._binary(ast.Compare(a, [op], [b]), a, op, b) for (a, b), op in pairs]
                return _connected(True, tests) if tests[1:] else tests[0]
            case ast.Lambda():
                parameter, body = node.args.args[0].arg, self.compile(node.body)
                return lambda s, v: lambda value: body(s.spend(1), v | {parameter: value})
            case ast.ListComp() | ast.GeneratorExp():
                rows, element = self._loops(node.generators), self.compile(node.elt)
                return lambda s, v: [element(s, each) for each in rows(s, dict(v))]
            case ast.comprehension():
                rows = self._loops([node])
                return lambda s, v: [dict(each) for each in rows(s, dict(v))]
            case ast.Call():
                return self._call(node)
        assert isinstance(node, ast.Module)
        return self._block(node.body)

    def _binary(self, node: ast.AST, left: ast.expr, op: ast.AST, right: ast.expr) -> _Run:
        one, other, apply = self.compile(left), self.compile(right), _OPERATORS[type(op)]
        if not (slip := _SLIPS.get(type(op))):
            return lambda s, v: apply(one(s, v), other(s, v))
        mutant = self._mutant(node)
        return lambda s, v: s.choose(mutant, apply(a := one(s, v), b := other(s, v)), slip(a, b))

    def _loops(self, loops: Sequence[ast.comprehension]) -> Callable[[Scope, Locals], Iterator[Locals]]:
        name, source = ast.unparse(loops[0].target), self.compile(loops[0].iter)
        tests = [self.compile(each) for each in loops[0].ifs]
        passes = _connected(True, tests) if tests[1:] else tests[0] if tests else None
        inner = self._loops(loops[1:]) if loops[1:] else None

        def rows(s: Scope, v: Locals) -> Iterator[Locals]:
            s.spend(len(values := source(s, v)))
            for v[name] in values:
                if not passes or passes(s, v):
                    yield from inner(s, v) if inner else (v,)

        return rows

    def _call(self, node: ast.Call) -> _Run:
        name = self._renamed.get(written := ast.unparse(node.func), written)
        listed = [self.compile(each) for each in node.args]
        named = {str(each.arg): self.compile(each.value) for each in node.keywords}
        if name in ("min", "max") and len(listed) == 2:
            mutant, (one, other), limit = self._mutant(node), listed, FUNCTIONS[name]
            is_first = isinstance(node.args[0], ast.Constant)  # the limit, which the mutant leaves out
            return lambda s, v: s.choose(mutant, limit(a := one(s, v), b := other(s, v)), b if is_first else a)
        if (function := FUNCTIONS.get(name)) and not named:
            return lambda s, v: function(*[each(s, v) for each in listed])
        return lambda s, v: s.call(name, [each(s, v) for each in listed], {k: f(s, v) for k, f in named.items()})

    def _block(self, nodes: Sequence[ast.stmt]) -> _Run:
        statements = [self._statement(each) for each in nodes]
        return lambda s, v: next((result for each in statements if (result := each(s, v)) is not _GO_ON), _GO_ON)

    def _statement(self, node: ast.stmt) -> _Run:
        match node:
            case ast.Return():
                return self.compile(node.value)
            case ast.If():
                test, yes, no = self.compile(node.test), self._block(node.body), self._block(node.orelse)
                return lambda s, v: yes(s, v) if test(s, v) else no(s, v)
            case ast.For():
                rows, body = self._loops([ast.comprehension(node.target, node.iter, [], 0)]), self._block(node.body)
                return lambda s, v: next((got for _ in rows(s, v) if (got := body(s, v)) is not _GO_ON), _GO_ON)
            case ast.Assign():
                return self._assignment(node, node.targets[0], self.compile(node.value))
            case ast.AugAssign():
                old, change, apply = self.compile(node.target), self.compile(node.value), _OPERATORS[type(node.op)]
                return self._assignment(node, node.target, lambda s, v: apply(old(s, v), change(s, v)))
            case ast.Expr():
                call = self.compile(node.value)
                return lambda s, v: (call(s, v), _GO_ON)[1]
        return lambda s, v: _GO_ON

    def _assignment(self, node: ast.stmt, target: ast.expr, compute: _Run) -> _Run:
        """Its mutant leaves it out, unless it makes a local variable."""
        mutant = self._mutant(node)
        if isinstance(target, ast.Name):
            name = target.id

            def assign_name(s: Scope, v: Locals) -> object:
                s.weigh(value := compute(s, v))
                if name in v:
                    v[name] = s.choose(mutant, value, v[name])
                elif name in s.variables:
                    s.variables[name] = s.choose(mutant, value, s.variables[name])
                    s.derived.clear()
                else:
                    v[name] = value
                return _GO_ON

            return assign_name
        assert isinstance(target, ast.Attribute | ast.Subscript)
        holder = self.compile(target.value)
        key = self.compile(ast.Constant(target.attr) if isinstance(target, ast.Attribute) else target.slice)

        def assign_part(s: Scope, v: Locals) -> object:
            s.weigh(value := compute(s, v))
            whole, part = holder(s, v), key(s, v)
            whole[part] = s.choose(mutant, value, whole.get(part) if isinstance(whole, dict) else whole[part])
            s.derived.clear()
            return _GO_ON

        return assign_part


def _connected(is_and: bool, tests: Sequence[_Run]) -> _Run:
    """`and` and `or` give True or False, never an operand."""

    def run(s: Scope, v: Locals) -> bool:
        for test in tests:
            if bool(test(s, v)) != is_and:
                return not is_and
        return is_and

    return run
