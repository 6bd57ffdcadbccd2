"""Faults to seed in a built-in front end, each with the node that has to notice it."""

from collections.abc import Iterator
from typing import NamedTuple

from uidiff.core.files import Files
from uidiff.tracks.site.drafts import Draft

_ALL_BEHAVIOURS = b"Object.values(BEHAVIOURS)"
_BEHAVIOUR_OF = {"required": "send", "rules": "send"}


class Fault(NamedTuple):
    name: str
    solution: Files
    workflow: str
    node: str


def faults(draft: Draft) -> Iterator[Fault]:
    def scripted(old: bytes, new: bytes) -> Files:
        return {**draft.solution, "site.js": draft.solution["site.js"].replace(old, new)}

    for flow, workflow in draft.workflows.items():
        for name, node in workflow.nodes.items():
            if node.function == "navigation":
                link = f'href="{workflow.nodes["page"].prototype}.html"'.encode()
                pages = {path: content.replace(link, b'href="#"') for path, content in draft.solution.items()}
                yield Fault("dead link", pages, flow, name)
            elif node.prototype is None:
                behaviour = _BEHAVIOUR_OF.get(name, name)
                others = f"Object.values({{ ...BEHAVIOURS, {behaviour}: ['none', () => {{}}] }})".encode()
                yield Fault("dead control", scripted(_ALL_BEHAVIOURS, others), flow, name)
    yield Fault("no validation", scripted(b"= complaint(field)", b'= ""'), "form", "required")
    yield Fault("no validation", scripted(b"return !rule ||", b"return true ||"), "form", "rules")
