"""What an audit finds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from uidiff.store.build import Build

Status = Literal["passed", "warning", "failed", "skipped"]
"""A warning is worth a look, but may be what the spec meant. A check is skipped when the build has too little data."""


@dataclass(frozen=True)
class Finding:
    name: str
    status: Status
    summary: str
    rows: Sequence[Mapping[str, Any]] = field(default_factory=list)
    """The evidence, as a table."""


@dataclass(frozen=True)
class Audit:
    hash: str
    """Of the build."""
    checks: Sequence[Finding]

    @property
    def ok(self) -> bool:
        return all(check.status != "failed" for check in self.checks)

    def __getitem__(self, name: str) -> Finding:
        return {check.name: check for check in self.checks}[name]

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, **asdict(self)}


def fetch(build: Build, query: str) -> list[dict[str, Any]]:
    found = build.sql(query)
    return [dict(zip(found.columns, row, strict=True)) for row in found.fetchall()]
