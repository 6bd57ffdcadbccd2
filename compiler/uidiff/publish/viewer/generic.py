"""The view of a track that has none of its own: an item's images, above its columns."""

import re
from collections.abc import Iterator
from pathlib import Path

from uidiff.publish.viewer.contract import ItemView
from uidiff.store.build import Build


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    for item in build.rows("items"):
        for column in build.manifest.tables["items"].blobs:
            if (role := re.fullmatch(r"(\w+)_image", column)) and isinstance(item[column], str):
                yield item["id"], role[1], item[column]


VIEW = ItemView(
    script=Path(__file__).with_suffix(".js"),
    style=Path(__file__).with_suffix(".css"),
    images=_images,
    facets=("cell", "domain", "language", "viewport", "split"),
)
