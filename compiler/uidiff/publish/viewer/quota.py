"""How each cell fared, and why candidates and pages were turned away."""

from typing import Any

from uidiff.store.build import Build

_REJECTS = """
    SELECT cell, gate, sum(times)::BIGINT, list(detail ORDER BY times DESC, detail)[:3]
    FROM (SELECT cell, gate, detail, count(*) AS times FROM rejects GROUP BY ALL)
    GROUP BY ALL ORDER BY 3 DESC, 1, 2
"""
_PAGES = """
    SELECT status, split_part(coalesce(reason, ''), ':', 1), count(*) FROM pages GROUP BY ALL ORDER BY 3 DESC, 1, 2
"""


def quota_summary(build: Build) -> dict[str, Any]:
    manifest = build.manifest

    def rows(table: str, query: str, *names: str) -> list[dict[str, Any]]:
        if table not in manifest.tables or not manifest.tables[table].rows:
            return []
        return [dict(zip(names, row, strict=True)) for row in build.stream(query)[1]]

    return {
        "cells": [cell.model_dump() for cell in manifest.cells],
        "gates": manifest.spec.get("gates") or {},
        "rejects": rows("rejects", _REJECTS, "cell", "gate", "count", "examples"),
        "pages": rows("pages", _PAGES, "status", "reason", "count"),
    }
