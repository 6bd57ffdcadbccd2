"""A task in the viewer."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build

_SHOWN = ("turn", "instruction", "caption", "assets", "area")


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    for id, turn, *paths in build.stream("SELECT item_id, turn, start_image, target_image, crop FROM turns")[1]:
        roles = zip(("start", "target", "crop"), paths, strict=True)
        yield from ((id, f"{role}{turn}", path) for role, path in roles if path)


def _details(build: Build, ids: Sequence[str]) -> Mapping[str, Any]:
    query = f"SELECT item_id, {', '.join(_SHOWN)} FROM turns WHERE item_id IN (SELECT unnest(?)) ORDER BY 1, 2"
    turns = defaultdict(list)
    for id, *values in build.sql(query, [list(ids)]).fetchall():
        turns[id].append(dict(zip(_SHOWN, values, strict=True)))
    return turns


VIEW = ItemView(
    script=Path(__file__).with_suffix(".js"),
    style=Path(__file__).with_suffix(".css"),
    images=_images,
    facets=("domain", "language", "viewport", "split"),
    hidden=("tailwind_config",),
    details=_details,
)
