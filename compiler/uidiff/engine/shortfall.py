"""Says why a cell is short, and what to change."""

from collections import Counter

from uidiff.engine.ledger import Ledger, Tally
from uidiff.spec.models import EditSpec, Spec
from uidiff.store.manifest import CellRecord

_MORE_PAGES = "add pages, raise quota.per_page or lower the quota"
_SKIPPED = "pages skipped"
_MOST_NAMED = 3


def cell_record(tally: Tally, ledger: Ledger, spec: Spec) -> CellRecord:
    cause, advice = _diagnose(tally, ledger, spec) if tally.items < tally.cell.quota else (None, None)
    if cause and ledger.division.divides and not cause.startswith(_SKIPPED):
        cause, advice = _diagnose_parts(tally, ledger, cause, advice)
    return CellRecord(
        name=tally.cell.name,
        quota=tally.cell.quota,
        items=tally.items,
        borrowed=tally.borrowed,
        tickets=tally.tickets,
        rejects=dict(tally.rejects.most_common()),
        starved_by=cause,
        advice=advice,
    )


def _diagnose_parts(tally: Tally, ledger: Ledger, cause: str, advice: str | None) -> tuple[str, str]:
    short = {group: part for group, part in tally.parts.items() if part.items < part.quota}
    named = "; ".join(map(str, list(short)[:_MOST_NAMED])) + ("; ..." if len(short) > _MOST_NAMED else "")
    if cause != "too few pages" and any(2 * part.items < part.tickets for part in short.values()):
        return f"{cause} ({named})", f"{advice}; or lower that share"
    if any(2 * part.items < part.tickets for part in short.values()) and tally.rejects:
        return f"{tally.rejects.most_common(1)[0][0]} ({named})", "read this cell's rejects, or lower that share"
    advice = "add such pages, raise quota.per_page or lower that share"
    if ledger.division.splits:
        advice += "; a split takes whole sites, and in a folder a site is a sub-folder"
    return f"too few pages ({named})", advice


def _diagnose(tally: Tally, ledger: Ledger, spec: Spec) -> tuple[str, str]:
    if not tally.rejects and ledger.skipped and not ledger.spent:
        reason = Counter(ledger.skipped.values()).most_common(1)[0][0]
        return (
            f"{_SKIPPED}: {reason}",
            "read `reason` in the pages table, then mend the pages or the corpus settings",
        )
    if not tally.rejects or 2 * tally.items >= tally.tickets:
        return "too few pages", _MORE_PAGES
    gate = tally.rejects.most_common(1)[0][0]
    if not isinstance(spec, EditSpec) or "operator" not in tally.cell.labels:
        return gate, f"read this cell's rows in the rejects table, then mend the spec, or {_MORE_PAGES}"
    operator = f"define.{tally.cell.labels['operator']}"
    advice = {
        "eligible": f"add pages with such elements, widen {operator}.where or its tier, or drop the operator",
        "ensure": f"add pages, raise search.candidates, or review {operator}.ensure",
        "tier": f"add pages, or widen this tier of {operator}",
        "applied": f"check that the values of {operator} suit its property",
        "distinct": "add pages: these have no more different pairs to give",
    }
    if gate in spec.gates:
        return gate, f"add pages, raise search.candidates, make this tier of {operator} fit, or review gates.{gate}"
    return gate, advice.get(gate, _MORE_PAGES)
