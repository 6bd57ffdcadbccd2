"""What `uidiff audit` looks at in a set of pairs, besides the spec's own audits."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from operator import itemgetter
from typing import Any

from more_itertools import map_reduce

from uidiff.engine.audit.findings import FEWEST as FEWEST_IN_TIER
from uidiff.engine.audit.findings import Finding, Order, check_balance, check_cells, fetch, order_of
from uidiff.engine.audit.leakage import FEWEST, check_leak, image_facts
from uidiff.engine.audit.shortcuts import check_shortcuts
from uidiff.store.build import Build
from uidiff.tracks.spot.prompts import OPEN
from uidiff.tracks.spot.shortcuts import pairs_of, shortcuts
from uidiff.tracks.spot.tables import NO_DIFF
from uidiff.tracks.spot.tasks import oracle_reply
from uidiff.tracks.spot.truth import truth_of

_UNCHANGED = f"task_type = '{NO_DIFF}'"
_GROUPS = ("split", "task_type", "family", "difficulty", "domain", "language", "viewport", "color_scheme")
_FEWEST_TARGETS = 50
_CROWDED = 50
"""Per cent of the targets, in one ninth of the image."""
_ONE_KIND = 80
_SAMPLE = 1_000
"""Of each label, since every image is decoded."""
_ALPHA = 0.01
_MEASURES = {"amount": "amount", "pixels": "inside_px", "delta E": "delta_e"}


def audit(build: Build, progress: Callable[[int, int], None]) -> Iterator[Finding]:
    yield check_cells(build)
    yield check_balance(build, _GROUPS, _UNCHANGED, "unchanged")
    yield _screen_spread(build)
    yield _kind_spread(build)
    yield _tier_order(build)
    yield _oracle(build)
    yield _leak(build, progress)
    yield check_shortcuts(shortcuts(build, progress))


def _screen_spread(build: Build) -> Finding:
    ninths = build.sql(
        """SELECT least(2, floor(3 * (y + e.height / 2) / i.height))::int,
            least(2, floor(3 * (x + e.width / 2) / i.width))::int, count(*)
        FROM edits e JOIN items i ON i.id = e.item_id
        WHERE x + y + e.width + e.height IS NOT NULL AND i.width > 0 AND i.height > 0 GROUP BY ALL"""
    ).fetchall()
    if not (total := sum(count for *_, count in ninths)):
        return Finding("screen", "skipped", "no edit has a box")
    shares = {(down, across): round(100 * count / total, 1) for down, across, count in ninths}
    rows: list[dict[str, Any]] = [
        {"% of targets": row}
        | {column: shares.get((down, across), 0.0) for across, column in enumerate(("left", "centre", "right"))}
        for down, row in enumerate(("top", "middle", "bottom"))
    ]
    most = max(shares.values())
    summary = f"the busiest ninth of the image holds {most:.0f}% of {total:,} targets"
    return _spread("screen", total, most > _CROWDED, summary, rows)


def _kind_spread(build: Build) -> Finding:
    rows = fetch(
        build,
        """SELECT target_kind AS kind, count(*) AS targets, round(100 * count(*) / sum(count(*)) OVER (), 1) AS "%",
            count(DISTINCT operator) AS operators
        FROM edits WHERE target_kind IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1""",
    )
    if not rows:
        return Finding("kinds", "skipped", "no edit names its kind of element")
    total, commonest = sum(row["targets"] for row in rows), rows[0]
    summary = f"the commonest kind of element, {commonest['kind']}, is {commonest['%']:.0f}% of {total:,} targets"
    return _spread("kinds", total, commonest["%"] > _ONE_KIND, summary, rows)


def _spread(name: str, targets: int, is_lopsided: bool, summary: str, rows: list[dict[str, Any]]) -> Finding:
    if targets < _FEWEST_TARGETS:
        return Finding(name, "skipped", f"it takes {_FEWEST_TARGETS} targets, and there are {targets}", rows)
    return Finding(name, "warning" if is_lopsided else "passed", summary, rows)


def _tier_order(build: Build) -> Finding:
    tiers = list(build.manifest.spec.get("tiers") or ())
    # Pixels and delta E are measured for a whole pair, so they describe an edit only if it is alone.
    edits = fetch(
        build,
        """SELECT e.operator, e.form, e.difficulty, amount, count(*) OVER (PARTITION BY item_id) = 1 AS alone,
            CASE WHEN alone THEN inside_px END AS inside_px, CASE WHEN alone THEN delta_e END AS delta_e
        FROM edits e JOIN items i ON i.id = e.item_id WHERE e.operator IS NOT NULL ORDER BY 1, 2""",
    )
    # An operator's forms are kept apart, since each has its own unit.
    groups = map_reduce(edits, itemgetter("operator", "form"))
    orders = {
        key: found
        for key, group in groups.items()
        if (found := {name: order for name, column in _MEASURES.items() if (order := _order(group, column, tiers))})
    }
    if not orders:
        return Finding("tiers", "skipped", f"it takes {FEWEST_IN_TIER} measured edits of a kind in each of two tiers")
    alpha = _ALPHA / sum(map(len, orders.values()))
    rows: list[dict[str, Any]] = [
        {"operator": operator, "form": form, "edits": len(groups[operator, form])}
        | {name: round(found[name].concordance, 2) if name in found else None for name in _MEASURES}
        | {"order": _verdict(found, alpha)}
        for (operator, form), found in orders.items()
    ]

    def named(verdict: str) -> str:
        return ", ".join(dict.fromkeys(row["operator"] for row in rows if row["order"] == verdict))

    if backwards := named("reversed"):
        return Finding("tiers", "failed", f"a harder tier makes the larger change in {backwards}", rows)
    if flat := named("not shown"):
        return Finding("tiers", "warning", f"nothing that is recorded shows the tiers' order in {flat}", rows)
    return Finding("tiers", "passed", "easier tiers make larger changes in every operator with enough edits", rows)


def _order(edits: list[dict[str, Any]], column: str, tiers: list[str]) -> Order | None:
    known = [edit for edit in edits if edit[column] is not None]
    return order_of([[edit[column] for edit in known if edit["difficulty"] == tier] for tier in tiers])


def _verdict(orders: dict[str, Order], alpha: float) -> str:
    """A change of colour need not grow in pixels, nor a move in delta E, so one measure that falls is enough."""
    asked = orders.get("amount")
    measured = [order for name, order in orders.items() if name != "amount"]
    is_seen = any(order.p_falling < _ALPHA and order.p_rising >= alpha for order in measured)
    if (asked and asked.p_rising < alpha) or (not is_seen and any(order.p_rising < alpha for order in measured)):
        return "reversed"
    return "measured" if is_seen else "as asked" if asked and asked.p_falling < _ALPHA else "not shown"


def _oracle(build: Build) -> Finding:
    """If `rules` rejects an edit's own sentence, no model can be scored on that pair."""
    from uidiff.tracks.spot.rules import judge  # its word lists take a moment to load

    rows, total = [], build.manifest.items
    for record in pairs_of(build):
        answer = oracle_reply(record, OPEN)
        finding = judge(truth_of(record), answer)
        if not (finding.right and all(finding.found)):
            rows.append({"id": record.item["id"], "answer": answer, "reason": finding.reason})
    if not rows:
        return Finding("oracle", "passed", f"`rules` accepts the oracle's answer on all {total:,} pairs")
    summary = f"`rules` rejects the oracle's answer on {len(rows):,} of {total:,} pairs"
    return Finding("oracle", "failed", f"{summary}; reword the operator's `says`, or use a model as judge", rows[:10])


def _leak(build: Build, progress: Callable[[int, int], None]) -> Finding:
    # With nothing to ignore, an unchanged pair's images are the same file. Otherwise the second must tell no more.
    ignores = any((build.manifest.spec.get("ignore") or {}).values())
    of_second = "after_image, after_scale, after_x, after_y, reworded," * ignores
    items = fetch(
        build,
        f"""SELECT {_UNCHANGED} AS unchanged, coalesce(site_id, page_id, id) AS site, before_image, before_html,
            {of_second} split, domain, language, viewport, color_scheme, width * height AS "image size", scroll_y,
            count(*) OVER (PARTITION BY coalesce(page_id, id)) AS "uses of its page",
            count(*) OVER (PARTITION BY site) AS "uses of its site",
            count(*) OVER (PARTITION BY coalesce(before_pixels, before_image)) AS "uses of its image"
        FROM items WHERE task_type IS NOT NULL
        QUALIFY row_number() OVER (PARTITION BY unchanged ORDER BY md5(id)) <= {_SAMPLE} ORDER BY id""",
    )
    labels, sites = ([item.pop(key) for item in items] for key in ("unchanged", "site"))
    if min(labels.count(True), labels.count(False)) < FEWEST:
        return Finding("leak", "skipped", f"it takes {FEWEST} changed pairs and {FEWEST} unchanged ones")

    def with_file_facts(item: dict[str, Any]) -> dict[str, Any]:
        image, html = item.pop("before_image"), item.pop("before_html")
        first = image_facts(build.read(image))
        if ignores:
            second = image_facts(build.read(item.pop("after_image")))
            item |= {f"{name}, second over first": second[name] / (first[name] or 1) for name in first}
        return item | first | {"HTML size": len(build.read(html)) if html else None}

    facts = defaultdict(list)
    with ThreadPoolExecutor(4) as pool:
        for done, item in enumerate(pool.map(with_file_facts, items), 1):
            for name, value in item.items():
                facts[name].append(value)
            progress(done, len(items))
    return check_leak("leak", facts, labels, sites)
