"""The requirements of an application, in sentences that its features hold beside their code."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from uidiff.behaviour.application import Application, Run
from uidiff.behaviour.interpreter import Code, compile_code
from uidiff.behaviour.machine import Machine
from uidiff.behaviour.syntax import ModelError, in_language

_PHRASES = {
    "line": "“{}” {} || “{}”{}",
    "says": " It says “{}” || 完成后显示“{}”",
    "refusal": "{} is refused {}, with “{}” || {1}，{0}不生效，并显示“{2}”",
    "or": " or  || 或",
}


class Section(NamedTuple):
    title: str
    lines: list[str]


def sections(app: Application, blank: str = "0") -> list[Section]:
    """`blank` stands for a figure in a quoted text."""
    writer = _Writer(app, blank)
    found = (
        Section(in_language(feature.title, app.language), list(dict.fromkeys(filter(None, writer.lines(name)))))
        for name, feature in app.features.items()
    )
    return [section for section in found if section.lines]


class _Writer:
    def __init__(self, app: Application, blank: str) -> None:
        self._app, self._blank = app, blank
        self._phrases = {key: in_language(phrase, app.language) for key, phrase in _PHRASES.items()}

    def lines(self, feature: str) -> Iterator[str]:
        app, phrases = self._app, self._phrases
        yield from (self._prose(code) for keys, code in app.code.items() if keys[:2] == (feature, "brief"))
        for view in (each for each in app.views.values() if each.feature == feature and each.spec.about):
            named = app.fields[view.spec.field].code["label"] if view.spec.field else view.code.get("title")
            shown = named or view.code.get(view.spec.kind)
            about = self._prose(view.code["about"])
            is_text = shown and isinstance(shown.tree, ast.JoinedStr)
            yield phrases["line"].format(self._pattern(shown), about) if shown and is_text else about
        for action in (each for each in app.actions.values() if each.feature == feature and each.spec.about):
            said = phrases["says"].format(self._pattern(action.code["say"])) if action.spec.say else ""
            yield phrases["line"].format(self._pattern(action.code["label"]), self._prose(action.code["about"])) + said
        for rule in (each for each in app.rules if each.feature == feature):
            about = self._prose(rule.code["about"])
            if "refuse" in rule.code:
                known = [app.actions[name] for name in rule.spec.actions if name in app.actions]
                labels = phrases["or"].join(dict.fromkeys(f"“{self._pattern(each.code['label'])}”" for each in known))
                about = labels and phrases["refusal"].format(labels, about, self._pattern(rule.code["say"]))
            yield about

    def _pieces(self, code: Code) -> Iterator[str | Code]:
        assert isinstance(code.tree, ast.JoinedStr)
        for piece in code.tree.values:
            if isinstance(piece, ast.FormattedValue):
                yield compile_code(code.keys, f"text({ast.unparse(piece.value)})", "expression")
            else:
                yield str(ast.literal_eval(piece))

    def _pattern(self, code: Code) -> str:
        """A text of the page, with its constants filled in."""
        parts = []
        for piece in self._pieces(code):
            try:
                parts.append(piece if isinstance(piece, str) else piece(Run(self._app, {}, self._app.chosen), {}))
            except ModelError:
                assert isinstance(piece, Code)
                is_money = ast.unparse(piece.tree).startswith("text(money(") and self._blank.isdigit()
                parts.append(f"${self._blank}.00" if is_money else self._blank)
        return "".join(parts)

    def _prose(self, code: Code) -> str:
        return "".join(each if isinstance(each, str) else self._value(each) for each in self._pieces(code))

    def _value(self, code: Code) -> str:
        machine = Machine(self._app, self._app.chosen)
        value: str = code(machine.run(machine.start), {})
        written = ("choices", ast.unparse(code.tree)[5:-1], value)
        phrase = next((each for keys, each in self._app.code.items() if keys[1:] == written), None)
        return self._prose(phrase) if phrase else value
