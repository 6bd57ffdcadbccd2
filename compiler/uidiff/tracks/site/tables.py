"""The `site` track's tables."""

from uidiff.store.tables import ITEM_COLUMNS, Table, columns

LEVELS = ("webpage", "frontend", "website")
BRIEFS = {"frontend": "prompt.txt", "website": "prd.md"}
GIVEN, SOLUTION, MEASURES = "given", "solution", "measures"
"""Folders in `files`. The first has `prototypes/NAME.png`, `resources/` and the brief, as `prompt.txt` or `prd.md`.
The last has `NAME.json`: what the solution's page held when each prototype was taken."""

ITEMS = Table(
    "items",
    ITEM_COLUMNS
    | columns("text", "level category subcategory family project")
    | columns("integer", "prototypes cases")
    | columns("flag", "static network"),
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
