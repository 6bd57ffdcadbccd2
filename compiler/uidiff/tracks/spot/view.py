"""A pair in the viewer."""

from collections.abc import Iterator
from pathlib import Path

from uidiff.publish.viewer.contract import ItemView, Question
from uidiff.store.build import Build
from uidiff.tracks.spot.prompts import OPEN, conditions


def _images(build: Build) -> Iterator[tuple[str, str, str]]:
    for id, before, after in build.stream("SELECT id, before_image, after_image FROM items")[1]:
        yield id, "before", before
        yield id, "after", after


def _question(build: Build) -> str:
    asked = "What differs between the two screenshots, if anything? Name each element, and say how it changed."
    return f"{asked} {conditions(build.manifest.spec, OPEN)}".strip()


VIEW = ItemView(
    script=Path(__file__).with_name("view.js"),
    style=Path(__file__).with_name("view.css"),
    images=_images,
    facets=("task_type", "family", "operator", "difficulty", "domain", "language", "viewport", "split"),
    hidden=("before_pixels", "after_pixels"),
    question=Question(
        _question,
        images={"before": "Before", "after": "After"},
        stock_answers={"No difference": "No differences."},
    ),
)
