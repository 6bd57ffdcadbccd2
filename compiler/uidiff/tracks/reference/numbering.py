"""The numbers by which the published files know the tasks."""

from uidiff.store.build import Build


def sample_ids(build: Build) -> dict[str, int]:
    """An imported task keeps its own. Compiled ones count from 1, in order of id."""
    return {item["id"]: item["sample_id"] or n for n, item in enumerate(build.rows("items"), 1)}


def published_id(sample_id: int) -> str:
    return f"refcraft_{sample_id:03}"
