"""The `site` track's tables, and the folders of a stored task."""

from uidiff.store.blobs import Blobs
from uidiff.store.records import GIVEN, SOLUTION, Record, stored_folder
from uidiff.store.tables import ITEM_COLUMNS, Table, columns

LEVELS = ("webpage", "frontend", "website")
BRIEFS = {"frontend": "prompt.txt", "website": "prd.md"}
PROTOTYPES, RESOURCES = "prototypes/", "resources/"
"""What the folder `given` holds, besides the brief."""
MEASURES = "measures"
"""The folder in `files` with a snapshot of the solution's page for each prototype, as `NAME.json`."""
FONTS, START = "fonts.txt", "start.sh"
SERVE_FOLDER = b'#!/bin/bash\ncd "$(dirname "$0")"\nexec python3 -m http.server "${PORT:-3000}" --bind 127.0.0.1\n'
DIFFICULTY = ("features", "links", "walk_length")
"""Columns of a front end that comes from a model of an application."""

ITEMS = Table(
    "items",
    ITEM_COLUMNS
    | columns("text", "level category subcategory family project")
    | columns("integer", "prototypes cases")
    | columns("flag", "static network")
    | columns("integer", " ".join([*DIFFICULTY, "mutants"]))
    | {"caught": "number"},
    order=("id",),
    hashed=True,
)
NODES = Table(
    "nodes",
    {"item_id": "text", "workflow_index": "integer", "position": "integer"}
    | columns("text", "workflow name kind summary viewport device objective function")
    | columns("texts", "needs actions validations")
    | columns("text", "steps prototype")
    | columns("flag", "full_page scored"),
    order=("item_id", "workflow_index", "position"),
    hashed=True,
)


def solution_of(blobs: Blobs, record: Record) -> dict[str, bytes]:
    """With the resources. It is empty for a task that came without one."""
    solution, given = (stored_folder(blobs, record, folder) for folder in (SOLUTION, GIVEN))
    return solution and solution | {path: content for path, content in given.items() if path.startswith(RESOURCES)}
