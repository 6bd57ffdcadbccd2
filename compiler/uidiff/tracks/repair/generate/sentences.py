"""What the instruction says of a defect, and the record of how its right value can be worked out."""

from collections.abc import Mapping, Sequence
from typing import Any

from uidiff.edits.recipe import Candidate

ElementInfo = Mapping[str, Any]
"""See peers.js."""
_LONGEST_LABEL = 40
_NOUNS = {"li": "list item", "tr": "table row", "td": "table cell", "th": "table heading", "label": "label"}
_PLAIN = {"group": "block", "box": "block", "text": "piece of text", "tile": "icon tile", "picture": "image"}


def sentence(
    candidate: Candidate,
    kind: str,
    target: ElementInfo,
    peers: Sequence[ElementInfo],
    alike: Sequence[ElementInfo] = (),
) -> str:
    """`alike` are peers with the same defect."""
    says, change = candidate.form.spec.says, candidate.change
    assert says
    wrong = says.less if change.direction < 0 and says.less else says.more
    for placeholder, step in (("{old}", change.old_step), ("{new}", change.new_step)):
        wrong = wrong.replace(placeholder, says.steps.get(step, step))
    noun = _noun(target)
    if says.part and kind == "style":
        noun = f"{says.part} of the {noun}"
    if kind == "text":
        return f"The {noun} “{_tidy(change.value)}” {wrong}. It should read “{_tidy(candidate.target.text or '')}”."
    if kind == "duplicate":
        return f"The {noun} {_name(target)} {wrong}."
    models = _models(target, peers, alike)
    if kind == "style":
        told = [f"The {noun} {_name(target)} {wrong}."]
        if alike:
            names = [name if name[0] == "“" else f"the one {name}" for name in map(_name, alike)]
            listed = f": {' and '.join(names)}" if len({*map(_name, (target, *alike))}) > len(names) else ""
            told.append(f"The same goes for {('one', 'two')[len(alike) - 1]} more like it, also boxed{listed}.")
        matching = [f"In this respect {'they' if alike else 'it'} should match {models}."] if peers else []
        return " ".join(told + matching)
    told = [f"{'An' if noun[0] in 'aeiou' else 'A'} {noun} {wrong} {_place(target)}."]
    if pieces := [f"“{piece}”" for piece in target["pieces"]]:
        told.append(
            f"Its text is {pieces[0]}." if len(pieces) == 1 else f"Its texts are, in order: {', '.join(pieces)}."
        )
    if peers:
        told.append(f"{'Otherwise it' if pieces else 'It'} matches {models}.")
    return " ".join(told)


def evidence(kind: str, value: str, count: int, target: ElementInfo, peers: Sequence[ElementInfo]) -> str:
    if kind in ("text", "duplicate"):
        return (
            "instruction: it quotes the right wording" if kind == "text" else "instruction: one of two copies must go"
        )
    if not peers:
        return "none"
    shared = f"have {value}" if kind == "style" else "are built alike, and the instruction quotes any text"
    return f"peers: {count} in the same role {shared}; it names {_models(target, peers)}"


def _noun(element: ElementInfo) -> str:
    return _NOUNS.get(element["tag"]) or _PLAIN.get(element["kind"]) or str(element["kind"])


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _quoted(text: str) -> str:
    if len(text) > _LONGEST_LABEL:
        text = (text[:_LONGEST_LABEL].rpartition(" ")[0] or text[:_LONGEST_LABEL]) + "…"
    return f"“{text}”"


def _name(element: ElementInfo) -> str:
    if element["label"]:
        return f"with {_quoted(element['label'])}" if len(element["pieces"]) > 1 else _quoted(element["label"])
    if element["pieces"]:
        return _quoted(element["pieces"][0])
    return f"by {_quoted(element['near'])}" if element["near"] else "here"


def _place(target: ElementInfo) -> str:
    sides = zip(("after", "before"), target["siblings"], target["beside"], strict=True)
    named = [f"{side} {_quoted(label)}" for side, _, label in sides if label]
    if not named and not target["pieces"] and target["near"]:
        named = [f"by {_quoted(target['near'])}"]
    return ", ".join(["here", " and ".join(named)]) if named else "here"


def _models(target: ElementInfo, peers: Sequence[ElementInfo], alike: Sequence[ElementInfo] = ()) -> str:
    """Peers are named by their words where those tell them from the target, and otherwise by where they are."""
    names = [_name(peer) for peer in peers]
    if len(set(names) - {_name(each) for each in (target, *alike)}) == len(names):
        return f"{'their' if alike else 'its'} {'peers' if len(names) > 1 else 'peer'} {' and '.join(names)}"
    sides = " and ".join(dict.fromkeys(_side(target["rect"], peer["rect"]) for peer in peers))
    return f"the {'other ' * bool(alike)}{'ones' if len(peers) > 1 else 'one'} like {'them' if alike else 'it'} {sides}"


def _side(own: Sequence[float], other: Sequence[float]) -> str:
    gaps = {
        "above": own[1] - other[3],
        "below": other[1] - own[3],
        "to the left": own[0] - other[2],
        "to the right": other[0] - own[2],
    }
    return max(gaps, key=gaps.__getitem__)
