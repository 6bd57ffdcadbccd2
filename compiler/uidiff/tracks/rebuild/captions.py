"""A region in words, put together from the page. It gives the structure and the headings, and no code."""

from collections import Counter

from uidiff.tracks.rebuild.regions import HEADINGS, kind_of
from uidiff.tracks.turns.outline import Node, Outline

NOUNS = {"nav": "navigation block", "aside": "side panel", "ul": "list", "ol": "list", "dl": "list", "div": "block"}
_PARTS = {"a": "link", "button": "button", "p": "paragraph", "li": "list item", "tr": "table row", "img": "picture"}
_PARTS |= {"input": "field", "select": "field", "textarea": "field", "svg": "drawing"}
_LARGEST_ICON = 64
_MOST_QUOTED, _LONGEST_QUOTE = 6, 80


def caption_of(outline: Outline, region: Node) -> str:
    shown = [node for node in outline.subtree(region) if node.shown]
    kind = kind_of(region)
    sentences = [f"The {NOUNS.get(kind, kind)} is {region.box.width} px wide and {region.box.height} px high."]
    if headings := [outline.text(node) for node in shown if node.tag in HEADINGS][:_MOST_QUOTED]:
        sentences.append(
            f"Its {'headings include' if headings[1:] else 'heading is'} {_listed(list(map(_quoted, headings)))}."
        )
    elif opening := next((node.text for node in shown if len(node.text) > 2), None):
        sentences.append(f"It begins with {_quoted(opening)}.")
    if grid := _grid(outline, shown):
        sentences.append(grid)
    if parts := Counter(_part(node) for node in shown if node.tag in _PARTS):
        sentences.append(f"It holds {_listed([_counted(count, part) for part, count in parts.items()])}.")
    return " ".join(sentences)


def _part(node: Node) -> str:
    is_icon = node.tag in ("svg", "img") and max(node.box.width, node.box.height) <= _LARGEST_ICON
    return "icon" if is_icon else _PARTS[node.tag]


def _grid(outline: Outline, shown: list[Node]) -> str | None:
    """The largest group of like siblings."""
    groups = [[child for child in outline.children(node) if child.shown] for node in shown]
    alike = [
        group for group in groups if len(group) > 2 and len({(each.tag, each.box.width // 4) for each in group}) == 1
    ]
    if not alike:
        return None
    group = max(alike, key=lambda group: sum(each.box.width * each.box.height for each in group))
    columns = len({each.box.x for each in group})
    return f"It sets out {len(group)} like parts in {columns} columns." if columns > 1 else None


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]
