"""Whether the cells are full, and what the items are made up of."""

from collections.abc import Sequence

from uidiff.engine.audit.report import Finding, fetch
from uidiff.store.build import Build

_MOST_VALUES = 20


def check_cells(build: Build) -> Finding:
    """Counts the rows themselves, not what the manifest says of them."""
    cells = build.manifest.cells
    if not cells:
        return Finding("cells", "skipped", "the build has no quotas")
    counts = dict(build.sql("SELECT cell, count(*) FROM items GROUP BY cell").fetchall())
    quotas = dict.fromkeys(counts, 0) | {cell.name: cell.quota for cell in cells}
    rows = [
        {"cell": name, "items": counts.get(name, 0), "quota": quota}
        for name, quota in quotas.items()
        if counts.get(name, 0) != quota
    ]
    if rows:
        return Finding("cells", "failed", f"{len(rows)} of {len(quotas)} cells do not hold their quota", rows)
    return Finding("cells", "passed", f"all {len(cells)} cells hold their quota")


def check_balance(build: Build, columns: Sequence[str], label: str, label_name: str) -> Finding:
    """The share of each value of each column. `label` is an SQL condition, whose rate is given beside it."""
    rows = [
        row
        for column in columns
        for row in fetch(
            build,
            f"""SELECT '{column}' AS "column", {column}::text AS value, count(*) AS items,
                round(100 * count(*) / sum(count(*)) OVER (), 1) AS "% of items",
                round(100 * avg(({label})::int), 1) AS "% {label_name}"
            FROM items WHERE {column} IS NOT NULL GROUP BY {column} ORDER BY 3 DESC, 2 LIMIT {_MOST_VALUES}""",
        )
    ]
    items, pages, sites, largest = build.sql(
        """SELECT count(*), count(DISTINCT page_id), count(DISTINCT site_id),
            (SELECT max(n) FROM (SELECT count(*) AS n FROM items WHERE site_id IS NOT NULL GROUP BY site_id))
        FROM items"""
    ).fetchall()[0]
    if not largest:
        return Finding("balance", "passed" if items else "skipped", f"{items:,} items, from unknown sites", rows)
    summary = f"items: {items:,}, pages: {pages:,}, sites: {sites:,}; the largest site gives {largest:,}"
    if items >= 20 and 2 * largest > items:
        return Finding("balance", "warning", f"{summary}, so scores say little about other sites", rows)
    return Finding("balance", "passed", summary, rows)
