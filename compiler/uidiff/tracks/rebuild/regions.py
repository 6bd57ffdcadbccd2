"""Which parts of a page may be removed, and which of them a task removes."""

import re
from collections.abc import Collection, Iterator, Sequence
from random import Random

from uidiff.tracks.rebuild.spec import Regions
from uidiff.tracks.turns.drawing import Drawing
from uidiff.tracks.turns.outline import Node, Outline
from uidiff.tracks.turns.places import siblings

_ROLES = {"banner": "header", "navigation": "nav", "region": "section", "complementary": "aside"}
_ROLES |= {"contentinfo": "footer", "search": "form", "form": "form", "article": "article"}
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_DRAWS = 40


def kind_of(node: Node) -> str:
    return _ROLES.get(node.attributes.get("role", ""), node.tag)


def is_macro(rules: Regions, outline: Outline, node: Node) -> bool:
    if kind_of(node) == "div" and rules.headed_divs and "div" not in rules.tags:
        return any(each.shown and each.tag in HEADINGS for each in outline.subtree(node))
    return kind_of(node) in rules.tags


def broken_rule(rules: Regions, node: Node, page: Drawing, golden_area: int) -> tuple[str, str] | None:
    """The first rule that a region breaks on a page, and how."""
    box, (height, width) = node.box, page.pixels.shape
    words = sum(len(_WORD.findall(each.text)) for each in page.outline.subtree(node) if each.shown)
    if not is_macro(rules, page.outline, node):
        return "tag", f"<{node.tag}> is not among regions.tags"
    if box.width < rules.min_width or box.height < rules.min_height or area_of(node) < rules.min_area:
        return "large enough", f"<{node.tag}> is {box.width} x {box.height}"
    if box.height > rules.max_height or area_of(node) > rules.max_share * golden_area:
        return "small enough", f"<{node.tag}> is {box.width} x {box.height}"
    if box.x < 0 or box.y < 0 or box.x + box.width > width + 1 or box.y + box.height > height + 1:
        return "in view", f"<{node.tag}> reaches outside the picture"
    if words < rules.min_words or ((crop := page.pixels[box.window]) == crop[0, 0]).all():
        return "content", f"<{node.tag}> shows {words} words, or only one colour"
    if not node.in_flow:
        return "in flow", f"<{node.tag}> is positioned apart, so its siblings do not mark its place"
    if not _is_anchored(rules, page.outline, node, ()):
        return "anchors", f"<{node.tag}> has a visible sibling on fewer than {rules.anchors} of its sides"
    return None


def choose(rules: Regions, page: Drawing, candidates: Sequence[Node], count: int, rng: Random) -> list[Node] | None:
    """Regions that lie apart and keep their anchors in any order of removal."""
    for _ in range(_DRAWS):
        chosen: list[Node] = []
        for node in rng.sample(candidates, len(candidates)):
            if not any(_faults_together(rules, page, [*chosen, node])):
                chosen.append(node)
            if len(chosen) == count:
                return chosen
    return None


def area_of(node: Node) -> int:
    return node.box.width * node.box.height


def _faults_together(rules: Regions, page: Drawing, nodes: Sequence[Node]) -> Iterator[bool]:
    yield sum(map(area_of, nodes)) > rules.max_total * page.pixels.size
    for node in nodes:
        yield any(ancestor in nodes for ancestor in page.outline.ancestors(node))
        yield not _is_anchored(rules, page.outline, node, nodes)


def _is_anchored(rules: Regions, outline: Outline, node: Node, removed: Collection[Node]) -> bool:
    return sum(any(each not in removed for each in side) for side in siblings(outline, node)) >= rules.anchors
