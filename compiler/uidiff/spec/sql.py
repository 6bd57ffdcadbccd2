"""What an audit's SQL may be. A spec may come from a stranger, so it is one SELECT over the build's own tables."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from uidiff.spec.diagnostics import quoted

MOST_CHARACTERS = 10_000
_TABLE_FUNCTIONS = ("range", "generate_series", "unnest")
_READING_NODES = ("SELECT_NODE", "SET_OPERATION_NODE", "CTE_NODE", "RECURSIVE_CTE_NODE")
_ONE_SELECT = "write one SELECT that returns the rows that are wrong"


class SqlFault(NamedTuple):
    cause: str
    remedy: str
    offset: int = 0


@lru_cache(maxsize=256)
def sql_fault(query: str) -> SqlFault | None:
    """Only parses the query. Its tables and columns are not looked up."""
    import duckdb  # slow to import

    if len(query) > MOST_CHARACTERS:
        return SqlFault(f"it is over {MOST_CHARACTERS:,} characters long", "split it into several audits")
    with duckdb.connect(config={"enable_external_access": False, "threads": 1}) as connection:
        written = connection.execute("SELECT json_serialize_sql(?)", [query]).fetchall()[0][0]
    try:
        tree = json.loads(written)
    except RecursionError:
        return SqlFault("it is nested too deeply", "split it into several audits")
    if tree["error"] and tree["error_type"] == "parser":
        return SqlFault(tree["error_message"].splitlines()[0], "fix the SQL", int(tree.get("position", 0)))
    if tree["error"]:
        return SqlFault("it is not a SELECT", _ONE_SELECT)
    if (count := len(tree["statements"])) != 1:
        return SqlFault(f"it has {count} statements", _ONE_SELECT)
    for node in _nodes(tree):
        kind = str(node.get("type"))
        if kind.endswith("_NODE") and kind not in _READING_NODES:
            return SqlFault("a part of it is not a SELECT", _ONE_SELECT)
        if kind == "TABLE_FUNCTION" and (name := node["function"].get("function_name")) not in _TABLE_FUNCTIONS:
            return SqlFault(
                f"it reads from {quoted(name)}", f"use the build's tables, or {', '.join(_TABLE_FUNCTIONS)}"
            )
    return None


def _nodes(tree: object) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        if isinstance(part := waiting.pop(), dict):
            yield part
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
