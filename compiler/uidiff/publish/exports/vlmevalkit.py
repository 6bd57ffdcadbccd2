"""The `vlmevalkit` export: one TSV file with the images in base64."""

import csv
import json
from base64 import b64encode
from pathlib import Path
from typing import Any

from uidiff.publish.exports.source import Source, image_file

FAILED = "Failed to obtain answer"
"""What the kit saves in place of a reply when a request fails."""
ID_PREFIX = "id:"
"""Without it, pandas and Excel would read an id such as 12e34 as a number."""


def write(source: Source, folder: Path) -> dict[str, Any]:
    # The kit never refreshes the images that it unpacks under a name, so the name follows the build.
    # It takes a set for multiple choice, and rewords the question, unless the name says `openended`.
    name = f"uidiff_{source.build.hash[:12]}_{source.options.mode}_openended"
    extras = [*(["answer"] if source.labelled else []), *(["canary"] if source.canary else [])]
    with (folder / f"{name}.tsv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(
            file, ["index", "item", "image", "image_path", "question", *extras], dialect="excel-tab"
        )
        writer.writeheader()
        for index, record in enumerate(source.records()):
            images = source.images(record.item)
            row = {
                "index": index,
                "item": ID_PREFIX + record.item["id"],
                "image": json.dumps([b64encode(png).decode() for png in images.values()]),
                "image_path": json.dumps([image_file(record.item, role) for role in images]),
                "question": _not_a_formula(source.prompt(record.item)),
            }
            row |= {"answer": source.track.truth(record)} if source.labelled else {}
            writer.writerow(row | ({"canary": source.canary} if source.canary else {}))
    return {"dataset": name}


def _not_a_formula(question: str) -> str:
    """The kit copies each question into a workbook. A model reads it too, so the guard is a word and not a quote."""
    question = question.lstrip()
    return f"Question:\n{question}" if question.startswith(("=", "+", "-", "@")) else question
