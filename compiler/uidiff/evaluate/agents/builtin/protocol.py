"""Reading actions out of a reply. Every chat server carries text, and not every one carries tool calls."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

_WITH_BODY = ("write", "edit", "find", "run")
_NAMES = "|".join((*_WITH_BODY, "list", "read", "look", "render", "done"))
# One in backticks is only being talked about.
_OPENING = re.compile(rf"(?<![^`]`)<\s*({_NAMES})(?:_files?)?(?=[\s/>])([^<>]{{0,1000}}?)(/?)>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(\w+)\s*[=:]\s*(?:["“”]([^"“”]*)["“”]|'([^']*)'|([^\s"']+))""")
_ALIASES = {
    **dict.fromkeys(("file", "filename", "name", "src", "page", "url"), "path"),
    "width": "widths",
    "offset": "start",
    "from": "start",
    "y": "top",
}
_FENCED = re.compile(r"\s*```[\w+-]*\n(.*\n)```\s*", re.DOTALL)
_CDATA = re.compile(r"\s*<!\[CDATA\[(.*)\]\]>\s*", re.DOTALL)


@dataclass(frozen=True)
class Action:
    name: str
    attributes: Mapping[str, str] = field(default_factory=dict)
    body: str = ""
    is_closed: bool = True

    @property
    def path(self) -> str:
        return self.attributes.get("path", "").strip()

    @property
    def replacements(self) -> list[tuple[str, str]]:
        """An edit's pairs of old and new."""
        pieces = re.split("<old>", self.body, flags=re.IGNORECASE)[1:]
        pairs = [re.split("<new>", piece, maxsplit=1, flags=re.IGNORECASE) for piece in pieces]
        return [(_until("old", pair[0]), _until("new", pair[1])) for pair in pairs if len(pair) == 2]


def actions_in(reply: str) -> list[Action]:
    """A reply that is simply a whole page stands for writing it."""
    actions = list(_tagged(reply))
    if all(action.name == "done" for action in actions) and (page := _whole_page(reply)):
        return [Action("write", {"path": "index.html"}, page), *actions]
    return actions


def _tagged(reply: str) -> Iterator[Action]:
    position = 0
    while opening := _OPENING.search(reply, position):
        name, position = opening[1].lower(), opening.end()
        attributes = {
            _ALIASES.get(key.lower(), key.lower()): "".join(values) for key, *values in _ATTRIBUTE.findall(opening[2])
        }
        if not attributes and (bare := opening[2].strip(" \n\"'")):
            attributes["path"] = bare
        closing = rf"</\s*{name}(?:_files?)?\s*>"
        if opening[3]:
            yield Action(name, attributes)
        elif name not in _WITH_BODY:
            if inner := re.compile(rf"([^<>]{{1,300}}){closing}", re.IGNORECASE).match(reply, position):
                attributes.setdefault("path", inner[1])
            yield Action(name, attributes)
        else:
            closed = re.compile(closing, re.IGNORECASE).search(reply, position)
            end = closed or _OPENING.search(reply, position)
            yield Action(name, attributes, _unwrapped(reply[position : end.start() if end else None]), bool(closed))
            position = closed.end() if closed else end.start() if end else len(reply)


def _unwrapped(body: str) -> str:
    wrapped = _FENCED.fullmatch(body) or _CDATA.fullmatch(body)
    return wrapped[1] if wrapped else body.removeprefix("\n")


def _until(tag: str, text: str) -> str:
    return _unwrapped(re.split(f"</{tag}>", text, flags=re.IGNORECASE)[0]).removesuffix("\n")


def _whole_page(reply: str) -> str | None:
    start = re.search(r"^(<!doctype html|<html[\s>])", reply, re.IGNORECASE | re.MULTILINE)
    ends = [each.end() for each in re.finditer("</html>", reply, re.IGNORECASE)]
    return reply[start.start() : ends[-1]] + "\n" if start and ends and ends[-1] > start.start() else None
