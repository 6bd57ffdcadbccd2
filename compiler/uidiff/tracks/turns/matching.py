"""Finds a stored state's elements again on a page that has no fingerprints, and may have been rewritten."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from difflib import SequenceMatcher

from more_itertools import map_reduce

from uidiff.pixels.difference import Box
from uidiff.tracks.turns.page import WORD, Node, Outline

_MIN_SIMILARITY = 0.45
"""The least similarity of two elements whose parents are matched."""
_SAME_WORDS = 0.6
"""The least share of words in common, for two elements anywhere on their pages."""
_SAME_PLACE = 0.7
_LARGEST_TABLE = 40_000


def match(stored: Outline, own: Outline) -> dict[str, Node]:
    """Each fingerprint's element on `own`. One that is not there is left out, and no element is given twice."""
    if not (stored.nodes and own.nodes):
        return {}
    pairs = _Matcher(stored, own).run()
    return {node.fingerprint: other for node, other in pairs.items() if node.fingerprint}


class _Side:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.words: dict[Node, frozenset[str]] = {}
        """Of all that an element holds."""
        self.tokens: dict[Node, frozenset[str]] = {}
        self.exact: dict[Node, int] = {}
        """Equal for identical twins."""
        for node in reversed(outline.nodes):
            children = outline.children(node)
            own = frozenset(WORD.findall(f"{node.text} {node.attributes.get('placeholder', '')}".casefold()))
            self.words[node] = own.union(*(self.words[child] for child in children))
            named = (f"{name}={value}" for name, value in node.attributes.items() if name != "class")
            self.tokens[node] = frozenset((*node.attributes.get("class", "").split(), *named))
            self.exact[node] = hash((node.tag, node.text, self.tokens[node], *(self.exact[each] for each in children)))

    def unique(self) -> dict[int, Node]:
        groups = map_reduce(self.outline.nodes, self.exact.__getitem__)
        return {key: nodes[0] for key, nodes in groups.items() if len(nodes) == 1 and self.words[nodes[0]]}


class _Matcher:
    """From the surest evidence to the weakest: identity, place in the tree, words, and place on the page."""

    def __init__(self, stored: Outline, own: Outline) -> None:
        self._stored, self._own = _Side(stored), _Side(own)
        self._pairs: dict[Node, Node] = {}
        self._taken: set[Node] = set()

    def run(self) -> dict[Node, Node]:
        stored, own = self._stored.outline, self._own.outline
        theirs = self._own.unique()
        for key, node in self._stored.unique().items():
            if key in theirs and node.index and theirs[key].index:
                self._pair(node, theirs[key])
        self._pair(stored.nodes[0], own.nodes[0])
        holders = defaultdict(list)
        for node in own.nodes:
            for word in self._own.words[node]:
                holders[word].append(node)
        for node in stored.nodes:
            if node in self._pairs:
                self._align_children(node)
        for node in stored.nodes:
            if node not in self._pairs and (other := self._by_words(node, holders) or self._by_place(node)):
                self._pair(node, other)
                for inner in stored.subtree(node):
                    if inner in self._pairs:
                        self._align_children(inner)
        return self._pairs

    def _pair(self, node: Node, other: Node) -> None:
        self._pairs[node] = other
        self._taken.add(other)

    def _align_children(self, parent: Node) -> None:
        ours, theirs = self._stored.outline.children(parent), self._own.outline.children(self._pairs[parent])
        if any(node not in self._pairs for node in ours):
            for node, other in list(self._aligned(ours, theirs)):
                if node not in self._pairs and other not in self._taken:
                    self._pair(node, other)

    def _aligned(self, ours: Sequence[Node], theirs: Sequence[Node]) -> Iterator[tuple[Node, Node]]:
        """The pairs, in order, whose similarity is greatest in sum. Order is what tells twins apart."""
        if len(ours) * len(theirs) > _LARGEST_TABLE:
            keys = [self._stored.exact[node] for node in ours], [self._own.exact[node] for node in theirs]
            for _, start, end, their_start, their_end in SequenceMatcher(None, *keys).get_opcodes():
                yield from zip(ours[start:end], theirs[their_start:their_end], strict=False)
            return
        best = [[0.0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
        for row in reversed(range(len(ours))):
            for column in reversed(range(len(theirs))):
                paired = best[row + 1][column + 1] + self._gain(ours[row], theirs[column])
                best[row][column] = max(paired, best[row + 1][column], best[row][column + 1])
        row = column = 0
        while row < len(ours) and column < len(theirs):
            gain = self._gain(ours[row], theirs[column])
            if gain > 0 and best[row][column] == best[row + 1][column + 1] + gain:
                yield ours[row], theirs[column]
                row, column = row + 1, column + 1
            elif best[row][column] == best[row + 1][column]:
                row += 1
            else:
                column += 1

    def _gain(self, node: Node, other: Node) -> float:
        if node in self._pairs or other in self._taken:
            return 2.0 if self._pairs.get(node) is other else 0.0
        return max(self._similarity(node, other) - _MIN_SIMILARITY, 0.0)

    def _similarity(self, node: Node, other: Node) -> float:
        sizes = _iou(node.box._replace(y=0), other.box._replace(y=0))
        words, their_words = self._stored.words[node], self._own.words[other]
        content = _dice_coefficient(words, their_words) if words or their_words else sizes
        tokens = _dice_coefficient(self._stored.tokens[node], self._own.tokens[other])
        return 0.45 * content + 0.2 * (node.tag == other.tag) + 0.2 * tokens + 0.15 * sizes

    def _by_words(self, node: Node, holders: dict[str, list[Node]]) -> Node | None:
        words = self._stored.words[node]
        rarest = sorted(words & holders.keys(), key=lambda word: (len(holders[word]), word))[:3]
        near = {other for word in rarest for other in holders[word] if other not in self._taken}
        fitting = [other for other in near if _dice_coefficient(words, self._own.words[other]) >= _SAME_WORDS]
        top = self._expected(node).y

        def rank(other: Node) -> tuple[float, int, int]:
            return round(self._similarity(node, other), 2), -abs(other.box.y - top), -other.index

        return max(fitting, key=rank, default=None)

    def _by_place(self, node: Node) -> Node | None:
        """Among what its nearest matched ancestor holds. A wrapper round other elements' matches will not do."""
        if not node.shown:
            return None
        holder = next(each for each in self._stored.outline.ancestors(node) if each in self._pairs)
        box, own = self._expected(node), self._own.outline
        free = [other for other in own.subtree(self._pairs[holder]) if other.shown and other not in self._taken]
        near = [other for other in free if _iou(box, other.box) >= _SAME_PLACE]
        fitting = [other for other in near if self._taken.isdisjoint(own.subtree(other))]
        return max(fitting, key=lambda other: self._similarity(node, other), default=None)

    def _expected(self, node: Node) -> Box:
        """Its box, moved as far down as the last matched element before it has moved."""
        earlier = (self._stored.outline.nodes[index] for index in reversed(range(node.index)))
        guide = next((each for each in earlier if each.shown and each in self._pairs), None)
        return node.box._replace(y=node.box.y + self._pairs[guide].box.y - guide.box.y) if guide else node.box


def _dice_coefficient(one: Set[str], other: Set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0


def _iou(one: Box, other: Box) -> float:
    """Intersection over union."""
    width = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    height = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    common = max(width, 0) * max(height, 0)
    union = one.width * one.height + other.width * other.height - common
    return common / union if union else 1.0
