"""The text of the spec that `uidiff init` writes."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from uidiff.core.paths import shipped

PARENT = "diffspot"


@dataclass(frozen=True)
class Starter:
    """What the new spec changes in its parent."""

    operators: Mapping[str, Sequence[str]]
    per_cell: int
    no_diff: int
    per_page: int = 1
    cells: Mapping[str, int] = field(default_factory=dict)
    """Cells that the pages cannot fill to `per_cell`, each with its own quota."""
    folder: str | None = None
    """Its pages, as a path from the spec."""
    survey: str = ""
    """What was learnt of those pages."""
    left_out: Mapping[str, str] = field(default_factory=dict)
    """Operators that the pages cannot serve, each with why."""

    def overrides(self) -> list[str]:
        quota = {"per_cell": self.per_cell, "no_diff": self.no_diff, "per_page": self.per_page, "cells": self.cells}
        return [f"operators={json.dumps(self.operators)}", f"quota={json.dumps(quota)}"]

    def text(self, name: str) -> str:
        schema = shipped("schemas") / "spec.schema.json"
        address = schema if re.fullmatch(r"[\w./-]+", str(schema)) else schema.as_uri()
        lines = [
            f"# yaml-language-server: $schema={address}",
            "uidiff: 1",
            f"extends: {PARENT}  # every key that is not written here comes from it",
            f"name: {_scalar(name)}",
            "seed: 0  # decides every random choice",
            "",
            *self._corpus(),
            "",
            "# Each family with its operators. `uidiff operators` lists them all.",
            "operators:",
            *(f"  {family}: [{', '.join(names)}]" for family, names in self.operators.items()),
            *(f"  # Left out: {operator}, since {why}." for operator, why in self.left_out.items()),
            "",
            "quota:",
            f"  per_cell: {self.per_cell}  # changed pairs for each operator at each tier: easy, medium and hard",
            f"  no_diff: {self.no_diff}  # unchanged pairs",
            f"  per_page: {self.per_page}  # the most items that one page may give",
            *["  cells:  # these pages have no more to give"] * bool(self.cells),
            *(f"    {cell}: {quota}" for cell, quota in self.cells.items()),
            "",
            "# Remove a `# ` to try one of these.",
            "# viewports: [390x844]",
            "# gates: {wide_enough: target.width >= 40}",
        ]
        return "\n".join([*lines, ""])

    def _corpus(self) -> list[str]:
        if self.folder is None:
            return ["corpus:", "  sources:", "    - synthetic: {}  # built-in pages; for your own, write folder: PATH"]
        survey = [f"# {line}" for line in textwrap.wrap(self.survey, 110)]
        return [*survey, "corpus:", "  sources:", f"    - folder: {_scalar(self.folder)}"]


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z./][\w./-]*", text) and text.lower() not in ("null", "true", "false", "yes", "no")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
