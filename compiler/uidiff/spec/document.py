"""A spec with all its layers merged, and the findings about it."""

from collections.abc import Sequence
from functools import reduce

from uidiff.spec.diagnostics import Diagnostic, Keys, Position
from uidiff.spec.expr import ExpressionError
from uidiff.spec.nodes import Entries, Items, Node, Scalar, descend, merge


class Document:
    """`layers` lie over the operator `library` in order: the furthest parent, ..., the spec, then each override."""

    def __init__(self, library: Entries, layers: Sequence[Entries]) -> None:
        self.library = library
        self.layers = layers
        self.root = reduce(merge, layers, library)
        self.problems: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self._ranks = {layer.position.file: rank for rank, layer in enumerate(layers, 1)}
        self._damaged: set[Keys] = set()
        self._above_damage: set[Keys] = set()

    def node(self, keys: Keys) -> Node | None:
        trail = descend(self.root, keys)
        return trail[-1] if len(trail) > len(keys) else None

    def texts(self, keys: Keys) -> list[tuple[Keys, str]]:
        """The valid scalars in a list or a mapping, each with its path."""
        node = self.node(keys)
        children: list[tuple[str | int, Node]] = []
        if isinstance(node, Items):
            children += enumerate(node.items)
        elif isinstance(node, Entries):
            children += node.values.items()
        return [
            ((*keys, key), child.text)
            for key, child in children
            if isinstance(child, Scalar) and not self.is_damaged((*keys, key))
        ]

    def value_at(self, keys: Keys) -> Position:
        """Where a value was written or, if it is absent, the nearest value around it."""
        return descend(self.root, keys)[-1].position

    def key_at(self, keys: Keys) -> Position:
        *_, parent, node = [self.root, *descend(self.root, keys)]
        if isinstance(parent, Entries):
            names = [key for key in keys if parent.values.get(str(key)) is node]
            return parent.key_positions[str(names[-1])] if names else node.position
        return node.position

    def rank(self, position: Position) -> int:
        """0 for the library, and higher for each later layer."""
        return self._ranks.get(position.file, 0)

    def latest(self, *positions: Position) -> Position:
        """Of values that clash, the one written last is the one that its writer can fix."""
        return max(positions, key=self.rank)

    def error(self, position: Position, code: str, cause: str, remedy: str) -> None:
        self.problems.append(Diagnostic(position, code, cause, remedy))

    def warn(self, position: Position, code: str, cause: str, remedy: str) -> None:
        self.warnings.append(Diagnostic(position, code, cause, remedy))

    def reject_expression(self, keys: Keys, code: str, fault: ExpressionError) -> None:
        node = self.node(keys)
        position = node.position_of(fault.column) if isinstance(node, Scalar) else self.value_at(keys)
        self.error(position, code, fault.cause, fault.remedy)
        self.mark_damaged(keys)

    def mark_damaged(self, keys: Keys) -> None:
        """Note a value that has been reported, so that what merely follows from it is not."""
        self._damaged.add(keys)
        self._above_damage.update(keys[:length] for length in range(len(keys)))

    def is_damaged(self, keys: Keys) -> bool:
        return any(keys[:length] in self._damaged for length in range(1, len(keys) + 1))

    def has_damage(self, keys: Keys) -> bool:
        """Whether the value, or anything in it, is damaged."""
        return keys in self._above_damage or self.is_damaged(keys)


def dotted(keys: Keys) -> str:
    return ".".join(map(str, keys)) or "the spec"
