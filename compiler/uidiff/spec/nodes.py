"""A YAML document in which every value knows where it was written, and how one is merged over another.

Scalars stay text here. Only the models know whether `no`, `2024` or `1e-3` is meant as text.
"""

from dataclasses import dataclass, field

from uidiff.spec.diagnostics import Keys, Position

# A variant that lists families means those alone.
_REPLACED_WHOLE = frozenset({"operators"})


@dataclass(frozen=True)
class Scalar:
    position: Position
    text: str
    is_quoted: bool = False
    source: str = ""
    rest_of_line: str = ""

    def position_of(self, column: int) -> Position:
        """Where a character of the text stands in the file, past any quotes, indentation and folded lines."""
        offset = self.source.rfind(self.text)
        if offset >= 0:
            offset += column - 1
        else:
            offset = self.source.find("\n") if self.source.startswith(("|", ">")) else -1
            for letter in "".join(self.text[:column].split()):
                offset = max(offset, self.source.find(letter, offset + 1))
        *above, last = self.source[: max(offset, 0)].split("\n")
        return self.position.moved(len(above), len(last))


@dataclass(frozen=True)
class Null:
    """The word `null`. It stays in a merged document, so that one that removed nothing can be reported."""

    position: Position
    has_removed: bool = False


@dataclass(frozen=True)
class Broken:
    """A value that has been reported already, and about which nothing more should be said."""

    position: Position


@dataclass(frozen=True)
class Items:
    position: Position
    items: list["Node"] = field(default_factory=list)


@dataclass(frozen=True)
class Entries:
    position: Position
    values: dict[str, "Node"] = field(default_factory=dict)
    key_positions: dict[str, Position] = field(default_factory=dict)

    def put(self, key: str, position: Position, value: "Node") -> None:
        self.values[key] = value
        self.key_positions[key] = position


Node = Scalar | Null | Broken | Items | Entries


def child_of(node: Node | None, key: str | int) -> Node | None:
    if isinstance(node, Entries):
        return node.values.get(str(key))
    if isinstance(node, Items) and isinstance(key, int) and key < len(node.items):
        return node.items[key]
    return None


def descend(node: Node, keys: Keys) -> list[Node]:
    """The nodes along a path, from `node` down to the last that exists."""
    trail = [node]
    for key in keys:
        if (child := child_of(trail[-1], key)) is None:
            break
        trail.append(child)
    return trail


def merge(parent: Entries, child: Entries, replaced_whole: frozenset[str] = _REPLACED_WHOLE) -> Entries:
    """Mappings merge, `null` removes, and anything else replaces. Inherited keys keep their order."""
    merged = Entries(child.position, dict(parent.values), dict(parent.key_positions))
    for key, value in child.values.items():
        inherited = parent.values.get(key)
        if isinstance(inherited, Null):
            del merged.values[key]
        merged.put(key, child.key_positions[key], _laid_over(inherited, value, key in replaced_whole))
    return merged


def _laid_over(inherited: Node | None, value: Node, is_replaced: bool) -> Node:
    if isinstance(value, Null) and inherited is not None:
        return Null(value.position, inherited.has_removed if isinstance(inherited, Null) else True)
    if isinstance(value, Entries) and isinstance(inherited, Entries) and not is_replaced:
        return merge(inherited, value, frozenset())
    return value
