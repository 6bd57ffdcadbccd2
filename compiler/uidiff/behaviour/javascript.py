"""The solution's script: an application's code in JavaScript, with the runtime that draws it."""

import ast
import json
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from uidiff.behaviour.application import Application, Part
from uidiff.behaviour.functions import FUNCTIONS, OF_THE_APPLICATION
from uidiff.behaviour.interpreter import Code
from uidiff.behaviour.syntax import free_names

_OPERATORS: dict[type, str] = {
    ast.Add: "plus({}, {})",
    ast.Sub: "({} - {})",
    ast.Mult: "({} * {})",
    ast.Div: "({} / {})",
    ast.FloorDiv: "Math.floor({} / {})",
    ast.Mod: "modulo({}, {})",
    ast.Eq: "same({}, {})",
    ast.NotEq: "!same({}, {})",
    ast.Lt: "(compare({}, {}) < 0)",
    ast.LtE: "(compare({}, {}) <= 0)",
    ast.Gt: "(compare({}, {}) > 0)",
    ast.GtE: "(compare({}, {}) >= 0)",
    ast.In: "within({}, {})",
    ast.NotIn: "!within({}, {})",
}
_FOR_WALKS = ("about", "good", "bad")


def _json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def _object(entries: Iterable[tuple[str, str]], between: str = " ") -> str:
    return "{" + between + f",{between}".join(f"{_json(key)}: {value}" for key, value in entries) + between[0] + "}"


def script(app: Application, *, keeps: bool = False) -> str:
    """It draws into the element with the id `app`. With `keeps`, state is stored in the browser."""
    start = json.loads(app.start)
    shared = {*app.constants, *app.chosen, *app.derived, *start}

    def function(code: Code, parameters: Iterable[str] | None = None) -> str:
        body = _Translator(shared - {*(parameters or ())}, dict(code.renamed)).body(code.tree)
        if parameters is None:
            return f"(L = {{}}) => {body}"
        listed = "".join(f"{name}_, " for name in parameters)
        return f"({listed}L = {_object((name, f'{name}_') for name in parameters)}) => {body}"

    def part(each: Part[Any], **more: object) -> str:
        plain = each.spec.model_dump(exclude={*each.code, "weight", "order"}, exclude_defaults=True) | more
        code = ((key, function(code)) for key, code in each.code.items() if key not in _FOR_WALKS)
        return _object([*((key, _json(value)) for key, value in plain.items()), *code])

    running = (code for keys, code in app.code.items() if keys[1] in ("derived", "fields", "actions", "rules", "views"))
    used = {name for code in running if code.keys[-1] not in _FOR_WALKS for name in free_names(code.tree)}
    derived = app.derived.items()
    views = (part(view, name=view.name, kind=view.spec.kind) for group in app.children.values() for view in group)
    model = {
        "constants": _json({name: value for name, value in (app.constants | app.chosen).items() if name in used}),
        "start": _json(start),
        **{key: _json(list(getattr(app, key))) for key in ("features", "undone", "transient", "pages")},
        "keeps": _json(keeps),
        "values": _object(((name, function(d.code)) for name, d in derived if d.parameters is None), "\n  "),
        "functions": _object(
            ((n, function(d.code, d.parameters)) for n, d in derived if d.parameters is not None), "\n  "
        ),
        "fields": _object(((name, part(each)) for name, each in app.fields.items()), "\n  "),
        "actions": _object(((name, part(each)) for name, each in app.actions.items()), "\n  "),
        "rules": "[\n  " + ",\n  ".join(map(part, app.rules)) + "\n]",
        "views": "[\n  " + ",\n  ".join(views) + "\n]",
    }
    written = _object(model.items(), "\n")
    runtime = Path(__file__).with_name("runtime.js").read_text(encoding="utf-8")
    return f'"use strict";\n{{\nconst MODEL = {written};\n\n{runtime}}}\n'


class _Translator:
    """`$` holds the application's names, `L` the local variables and `F` the functions."""

    def __init__(self, shared: set[str], renamed: Mapping[str, str], bound: frozenset[str] = frozenset()) -> None:
        self._shared, self._renamed, self._bound = shared, renamed, bound

    def _with(self, name: str) -> "_Translator":
        return _Translator(self._shared, self._renamed, self._bound | {name})

    def body(self, tree: ast.AST) -> str:
        if isinstance(tree, ast.comprehension):
            name = ast.unparse(tree.target)
            return self._loops([tree], lambda _: f"({{ ...L, {name}: {name}$ }})")
        return self._block(tree.body) if isinstance(tree, ast.Module) else self._value(tree)

    def _block(self, nodes: Iterable[ast.stmt]) -> str:
        return "{ " + " ".join(map(self._statement, nodes)) + " }"

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Return():
                return f"return {self._value(node.value)};"
            case ast.If():
                otherwise = f" else {self._block(node.orelse)}" if node.orelse else ""
                return f"if ({self._test(node.test)}) {self._block(node.body)}{otherwise}"
            case ast.For():
                return f"for ({self._value(node.target)} of each({self._value(node.iter)})) {self._block(node.body)}"
            case ast.Assign(targets=[target]) | ast.AugAssign(target=target):
                value = self._value(
                    ast.BinOp(target, node.op, node.value) if isinstance(node, ast.AugAssign) else node.value
                )
                if isinstance(target, ast.Subscript):
                    return f"put({self._value(target.value)}, {self._value(target.slice)}, {value});"
                return f"{self._value(target)} = {value};"
            case ast.Expr():
                return f"{self._value(node.value)};"
        return ""

    def _test(self, node: ast.expr) -> str:
        is_flag = isinstance(node, ast.Compare | ast.BoolOp)
        return self._value(node) if is_flag else f"holds({self._value(node)})"

    def _loops(self, loops: list[ast.comprehension], element: Any) -> str:
        name = ast.unparse(loops[0].target)
        inner = self._with(name)
        rows = f"each({self._value(loops[0].iter)})"
        rows += "".join(f".filter(({name}$) => {inner._test(test)})" for test in loops[0].ifs)
        if loops[1:]:
            return f"{rows}.flatMap(({name}$) => {inner._loops(loops[1:], element)})"
        return f"{rows}.map(({name}$) => {element(inner)})"

    def _value(self, node: ast.AST | None) -> str:
        value = self._value
        match node:
            case None | ast.Constant():
                return _json(node and node.value)
            case ast.Name(id=name) if name in self._bound:
                return f"{name}$"
            case ast.Name(id=name):
                return f"$.{self._renamed.get(name, name)}" if name in self._shared else f"L.{name}"
            case ast.Attribute():
                return f"{value(node.value)}.{node.attr}"
            case ast.Subscript(slice=ast.Slice(lower=low, upper=high)):
                return f"{value(node.value)}.slice({value(low) if low else 0}{f', {value(high)}' if high else ''})"
            case ast.Subscript():
                return f"at({value(node.value)}, {value(node.slice)})"
            case ast.List():
                return f"[{', '.join(map(value, node.elts))}]"
            case ast.JoinedStr() if all(isinstance(each, ast.Constant) for each in node.values):
                return _json("".join(map(ast.literal_eval, node.values)))
            case ast.JoinedStr():
                return f'[{", ".join(map(value, node.values))}].join("")'
            case ast.FormattedValue():
                return value(node.value)
            case ast.IfExp():
                return f"({self._test(node.test)} ? {value(node.body)} : {value(node.orelse)})"
            case ast.UnaryOp():
                return f"!{self._test(node.operand)}" if type(node.op) is ast.Not else f"(-{value(node.operand)})"
            case ast.BoolOp():
                return "(" + (" && " if type(node.op) is ast.And else " || ").join(map(self._test, node.values)) + ")"
            case ast.BinOp():
                return _OPERATORS[type(node.op)].format(value(node.left), value(node.right))
            case ast.Compare():
                pairs = zip(pairwise(map(value, [node.left, *node.comparators])), node.ops, strict=True)
                tests = [_OPERATORS[type(op)].format(*pair) for pair, op in pairs]
                return f"({' && '.join(tests)})" if tests[1:] else tests[0]
            case ast.Lambda():
                name = node.args.args[0].arg
                return f"({name}$) => {self._with(name)._value(node.body)}"
            case ast.ListComp() | ast.GeneratorExp():
                return self._loops(node.generators, lambda inner: inner._value(node.elt))
            case ast.Call(func=ast.Name(id="dict")):
                return f"({_object((str(each.arg), value(each.value)) for each in node.keywords)})"
        assert isinstance(node, ast.Call)
        name = ast.unparse(node.func)
        called = f"F.{name}" if name in (*FUNCTIONS, *OF_THE_APPLICATION) else value(node.func)
        return f"{called}({', '.join(map(value, node.args))})"
