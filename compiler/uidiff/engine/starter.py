"""The spec that `uidiff init` writes."""

import json
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from uidiff.core.paths import shipped
from uidiff.spec.layers import shipped_specs

if TYPE_CHECKING:
    from uidiff.engine.dry_run import Capacity


@dataclass(frozen=True, kw_only=True)
class Starter:
    """The keys that every track has. A track's subclass adds its own, and says how to fit its quotas to some pages."""

    folder: str | None = None
    """Its pages, as a path from the spec."""
    survey: str = ""
    """What a dry run on those pages found."""
    left_out: Mapping[str, str] = field(default_factory=dict)
    """Parts of the base spec that the pages cannot serve, each with the reason."""

    def settings(self) -> list[str]:
        """Lines of YAML with the track's own keys."""
        return []

    def for_pages(self, pages: int) -> Self:
        """The first quotas to try on that many of the user's pages."""
        return self

    def lowered(self, found: "Capacity") -> Self:
        """The next quotas to try, after a dry run left a cell short. Returning the same ones ends the search."""
        return self

    def text(self, name: str, track: str, base: str | None) -> str:
        schema = shipped("schemas") / "spec.schema.json"
        address = schema if re.fullmatch(r"[\w./-]+", str(schema)) else schema.as_uri()
        source = "synthetic: {}  # built-in pages; for your own, write folder: PATH"
        lines = [
            # The schema knows only the tracks of the shipped specs.
            *[f"# yaml-language-server: $schema={address}"] * (base in shipped_specs()),
            "uidiff: 1",
            f"extends: {_scalar(base)}  # every key that is not written here comes from it"
            if base
            else f"track: {_scalar(track)}",
            f"name: {_scalar(name)}",
            "seed: 0  # decides every random choice",
            "",
            *(f"# {line}" for line in textwrap.wrap(self.survey, 110)),
            "corpus:",
            "  sources:",
            f"    - {source if self.folder is None else f'folder: {_scalar(self.folder)}'}",
            "",
            *self.settings(),
        ]
        return "\n".join(lines).rstrip() + "\n"


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z./][\w./-]*", text) and text.lower() not in ("null", "true", "false", "yes", "no")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
