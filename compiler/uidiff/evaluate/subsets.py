"""Which of a build's items a run takes."""

from collections import defaultdict
from fractions import Fraction

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.store.build import Build

EVERYTHING = "all"


def select(build: Build, where: str | None, limit: int | None) -> list[str]:
    """Ids, in an order whose every beginning is spread over the cells. So a larger limit only adds to a smaller.

    Each cell gets one item first, and after that its share, which makes a sample's score an estimate of the whole.
    """
    matching = None if where is None else _matching(build, where)
    cells = defaultdict(list)
    for item in build.rows("items"):
        if matching is None or item["id"] in matching:
            cells[item.get("cell") or f"{item.get('operator')}/{item.get('difficulty')}"].append(item["id"])
    if not cells:
        cause = "the build has none" if where is None else f"none meets --where {where}. Try it with `uidiff query`"
        raise InputError(f"There are no items to run: {cause}.")
    places = [
        (Fraction(rank, len(ids)), -len(ids), digest(cell, rank), id)
        for cell, ids in cells.items()
        for rank, id in enumerate(sorted(ids, key=digest))
    ]
    return [place[-1] for place in sorted(places)[:limit]]


def describe(where: str | None, limit: int | None) -> str:
    return ", ".join(f"{name} {value}" for name, value in (("where", where), ("limit", limit)) if value) or EVERYTHING


def _matching(build: Build, where: str) -> set[str]:
    try:
        return {row[0] for row in build.stream(f"SELECT id FROM items WHERE (\n{where.strip().rstrip(';')}\n)")[1]}
    except InputError as error:
        raise InputError(f"--where takes a condition on items, such as \"difficulty = 'hard'\".\n{error}") from None
