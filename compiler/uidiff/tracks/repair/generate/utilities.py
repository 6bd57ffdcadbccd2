"""Turns a page without Tailwind into one whose defects can be written as ordinary classes.

The properties that operators change are taken out of its stylesheets and given back, to every element that needs them,
as utility classes. So no rule remembers an element's right value, and a class on an element says nothing.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import tinycss2

from uidiff.corpus import style_rules
from uidiff.engine.contracts import Rejected
from uidiff.tracks.repair.criteria import SCRIPTS
from uidiff.tracks.turns.damage import StateBuilder
from uidiff.tracks.turns.item import State

PREFIX = "u-"
_SIDES = ("top", "right", "bottom", "left")
# The declarations that are taken out, and the properties that stand in for them.
_FAMILIES = {
    "color": ("color",),
    "font-size": ("font-size",),
    "font-weight": ("font-weight",),
    "text-align": ("text-align",),
    "text-decoration(-line)?": ("text-decoration-line",),
    r"border(-[a-z]+)*-color": ("border-color",),
    r"margin(-[a-z]+)*": tuple(f"margin-{side}" for side in _SIDES),
    r"padding(-[a-z]+)*": ("padding-block", "padding-inline"),
    "justify-content": ("justify-content",),
    "width|height": ("width", "height"),
}
_FEWEST_FAMILIES = 5
_NO_PLAIN_ELEMENT = re.compile(r"::|:(before|after|first-l|hover|focus|active|visited|-)")
_BORDER = re.compile(rf"border(-({'|'.join(_SIDES)}))?")
_COLOUR = re.compile(r"#|(rgb|hsl|oklch)a?\(|var\([^,)]*color")


def utility_prefix(property: str) -> str:
    return f"{PREFIX}{property}_"


def lifted(builder: StateBuilder, golden: State) -> State:
    """With the same pixels. A family of properties that would change them stays where it is, and is never damaged."""
    files, properties = dict(builder.files), [name for names in _FAMILIES.values() for name in names]
    with builder.open(golden) as visit:
        visit.install(SCRIPTS / "lift.js")
        values = [dict(zip(properties, each, strict=True)) for each in visit.call("liftedValues", properties)]

    def attempt(families: Sequence[str]) -> State | None:
        names = [name for family in families for name in _FAMILIES[family]]
        pattern = re.compile("|".join(families))
        sheets = {
            name: stripped(content.decode(errors="surrogateescape"), pattern).encode(errors="surrogateescape")
            for name, content in golden.files.items()
            if name.endswith(".css")
        }
        builder.files = files | sheets
        with builder.open(replace(golden, files={**golden.files, **sheets})) as visit:
            visit.install(SCRIPTS / "lift.js")
            texts = [(stripped if is_sheet else _without)(css, pattern) for is_sheet, css in visit.call("styleTexts")]
            visit.call("lift", PREFIX, names, [[each[name] for name in names] for each in values], texts)
            html = builder.html_of(visit)
        state = builder.state(html)
        return state if state.rendered.digest == golden.rendered.digest else None

    if state := attempt(list(_FAMILIES)):
        return state
    kept: list[str] = []
    for family in _FAMILIES:
        kept += [family] if attempt([*kept, family]) else []
    if len(kept) >= _FEWEST_FAMILIES and (state := attempt(kept)):
        return state
    stuck = ", ".join(_FAMILIES[family][0] for family in _FAMILIES if family not in kept)
    raise Rejected("traceless", f"moving {stuck} into classes changes the page's pixels, so damage would leave a trace")


def stripped(css: str, names: re.Pattern[str]) -> str:
    """Rules for pseudo-elements and for states such as :hover keep their declarations."""
    rules = []
    for rule in style_rules.parse(css):
        others = tuple(each for each in rule.selectors if _NO_PLAIN_ELEMENT.search(each.text))
        plain = tuple(each for each in rule.selectors if each not in others)
        if plain and (body := _without(rule.body, names)):
            rules.append(replace(rule, selectors=plain, body=body))
        if others or not rule.selectors:
            rules.append(replace(rule, selectors=others))
    return style_rules.write(rules)


def _without(declarations: str, names: re.Pattern[str]) -> str:
    nodes = tinycss2.parse_blocks_contents(declarations, skip_comments=True, skip_whitespace=True)
    return " ".join(_kept(nodes, names))


def _kept(nodes: Sequence[Any], names: re.Pattern[str]) -> Iterator[str]:
    for node in nodes:
        if node.type in ("qualified-rule", "at-rule"):
            yield node.serialize()
        elif node.type == "declaration":
            parts = [token.serialize() for token in node.value if token.type != "whitespace"]
            if names.fullmatch(node.lower_name) and not (node.lower_name == "text-decoration" and len(parts) > 1):
                continue
            if _BORDER.fullmatch(node.lower_name) and names.fullmatch("border-color") and not node.important:
                yield f"{node.name}: {' '.join(part for part in parts if not _COLOUR.match(part)) or 'none'};"
            else:
                yield f"{node.serialize()};"
