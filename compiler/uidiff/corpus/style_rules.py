"""A stylesheet as a flat list of rules, which can be pruned, merged and written back in one manner."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2
from more_itertools import ilen, longest_common_prefix, lstrip, split_at

_GROUPING = ("media", "supports", "layer", "container")
_BLANK = ("whitespace", "comment")
_LIKELY_END = re.compile(r"\}\n+(?=[^\s}])")
_LONGEST_REMEMBERED = 4_000
_KEYFRAMES = re.compile(r"@(?:-\w+-)?keyframes ([\w-]+)")


class Selector(NamedTuple):
    text: str
    needs: frozenset[str]
    """The classes, as `.name`, and the ids, as `#name`, without which it matches nothing."""
    utility: str | None
    """The class that it is the rule for, if it has the form of one of Tailwind's."""


@dataclass(frozen=True)
class Rule:
    within: tuple[str, ...]
    """The at-rules around it, outermost first."""
    selectors: tuple[Selector, ...]
    """Empty for an at-rule, which is all `body`."""
    body: str

    @property
    def utilities(self) -> set[str]:
        return {selector.utility for selector in self.selectors if selector.utility}

    @property
    def animation(self) -> str | None:
        """The name that it defines, if it is a @keyframes rule."""
        return named[1] if not self.selectors and (named := _KEYFRAMES.match(self.body)) else None


@lru_cache(maxsize=32)
def parse(css: str) -> tuple[Rule, ...]:
    """In pieces, since most rules were in an earlier stylesheet too."""
    rules: list[Rule] = []
    done = 0
    for end in (found.end() for found in _LIKELY_END.finditer(css)):
        piece = css[done:end]
        if (found := (_remembered if len(piece) <= _LONGEST_REMEMBERED else _complete)(piece)) is None:
            break
        rules += found
        done = end
    return *rules, *_rules(tinycss2.parse_stylesheet(css[done:], True, True), ())


def _complete(piece: str) -> tuple[Rule, ...] | None:
    """None if it ends within a rule, string or comment, so that a rule after it would not be seen."""
    *nodes, last = tinycss2.parse_stylesheet(f"{piece}@end;", True, True) or [None]
    is_seen = last and last.type == "at-rule" and last.at_keyword == "end" and "@end" not in piece
    return tuple(_rules(nodes, ())) if is_seen else None


_remembered = lru_cache(maxsize=4_096)(_complete)


def write(rules: Sequence[Rule]) -> str:
    lines: list[str] = []
    opened: Sequence[str] = ()
    for rule in [*rules, Rule((), (), "")]:
        shared = ilen(longest_common_prefix([opened, rule.within]))
        lines += ["  " * depth + "}" for depth in reversed(range(shared, len(opened)))]
        lines += [f"{'  ' * depth}{rule.within[depth]} {{" for depth in range(shared, len(rule.within))]
        opened = rule.within
        selectors = ", ".join(selector.text for selector in rule.selectors)
        if text := f"{selectors} {{ {rule.body} }}" if selectors else rule.body:
            lines.append("  " * len(opened) + text)
    return "".join(f"{line}\n" for line in lines)


def pruned(rules: Sequence[Rule], names: Set[str]) -> list[Rule]:
    """Without selectors that need a class or id that is not among `names`, which are in lower case."""
    kept = []
    for rule in rules:
        selectors = tuple(selector for selector in rule.selectors if selector.needs <= names)
        if selectors or not rule.selectors:
            kept.append(replace(rule, selectors=selectors))
    return kept


def merged(rules: Sequence[Rule], added: Sequence[Rule], ranks: Mapping[str, int]) -> list[Rule]:
    """Put each added utility where Tailwind would have put it, since the later of two rules wins."""

    def rank(rule: Rule) -> int:
        return max((ranks.get(name, -1) for name in rule.utilities), default=-1)

    result, ranked = list(rules), [rank(rule) for rule in rules]
    for rule in added:
        own = rank(rule)
        end = max((at + 1 for at, other in enumerate(ranked) if other >= 0), default=len(result))
        place = end if own < 0 else next((at for at, other in enumerate(ranked) if other > own), end)
        neighbour = result[min(place, end - 1)].within if result else ()
        layers = tuple(condition for condition in neighbour if condition.startswith("@layer"))
        result.insert(place, replace(rule, within=layers + rule.within))
        ranked.insert(place, own)
    return result


def _rules(nodes: Sequence[Any], within: tuple[str, ...]) -> Iterator[Rule]:
    for node in nodes:
        if node.type == "qualified-rule":
            if selectors := tuple(map(_selector, split_tokens(node.prelude, ","))):
                yield Rule(within, selectors, _declarations(node.content))
        elif node.type == "at-rule":
            head = f"@{node.lower_at_keyword} {_text(node.prelude)}".strip()
            if node.content is None:
                yield Rule(within, (), f"{head};")
            elif node.lower_at_keyword in _GROUPING:
                if node.lower_at_keyword == "layer":  # even an empty one fixes the order of the layers
                    yield Rule((*within, head), (), "")
                yield from _rules(tinycss2.parse_rule_list(node.content, True, True), (*within, head))
            else:
                yield Rule(within, (), f"{head} {{ {_text(node.content)} }}")


def _selector(tokens: Sequence[Any]) -> Selector:
    names = list(_names(tokens))
    classes = [name[1:] for name in names if name.startswith(".")]
    variants = [name for name in classes if ":" in name]  # as in `.group:hover .group-hover\:underline`
    utility = variants[-1] if variants else classes[0] if len(classes) == 1 else None
    return Selector(_text(tokens), frozenset(name.lower() for name in names), utility)


def _names(tokens: Sequence[Any]) -> Iterator[str]:
    for previous, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "ident" and previous == ".":
            yield f".{token.value}"
        elif token.type == "hash":
            yield f"#{token.value}"
        elif token.type == "function" and token.lower_name in ("is", "where") and "," not in token.arguments:
            yield from _names(token.arguments)


def _declarations(tokens: Sequence[Any]) -> str:
    written = []
    for part in split_tokens(tokens, ";"):
        is_plain = ":" in part[1:3] and not any(token.type == "{} block" for token in part)
        colon = part.index(":") if is_plain else 0
        written.append(f"{_text(part[:colon])}: {_text(part[colon + 1 :])};" if is_plain else f"{_text(part)};")
    return " ".join(written)


def split_tokens(tokens: Sequence[Any], separator: str) -> list[list[Any]]:
    """The parts that are not empty, without leading whitespace or comments."""
    parts = split_at(tokens, lambda token: token == separator)
    return list(filter(None, (list(lstrip(part, lambda token: token.type in _BLANK)) for part in parts)))


def _text(tokens: Sequence[Any]) -> str:
    """On one line. It trims tokens and not characters, since a name can end in an escaped space."""
    solid = [at for at, token in enumerate(tokens) if token.type != "whitespace"]
    return re.sub(r"\n[ \t\n]*", " ", tinycss2.serialize(tokens[solid[0] : solid[-1] + 1])) if solid else ""
