"""A task before its solution has been run."""

from collections.abc import Mapping
from dataclasses import dataclass

from uidiff.core.files import Files
from uidiff.tracks.site.workflows import Workflow


@dataclass(frozen=True)
class Draft:
    """Its prototypes are photographed from the solution, at the visual nodes."""

    level: str
    category: str
    subcategory: str
    family: str
    description: str
    brief: str
    """Empty for a `webpage`."""
    resources: Files
    """By path under `resources/`."""
    solution: Files
    """With `start.sh`, and without the resources, which lie beside it."""
    workflows: Mapping[str, Workflow]
    is_static: bool = False
    """Whether `start.sh` only serves the folder, so that the compiler need not start it."""
    network: bool = False
    """Whether `start.sh` needs the network."""
