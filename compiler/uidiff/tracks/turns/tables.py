"""The tables of `repair` and `rebuild`, and the folders that an item has in `files`.

State 0 is the golden page, and state n has n steps of damage. Of T turns, turn t leads from state T+1-t to state T-t.
"""

import re

from uidiff.core.viewport import Viewport
from uidiff.store.records import FILES
from uidiff.store.tables import ITEM_COLUMNS, Table, columns

PAGE = "index.html"
SCREENSHOT = "screenshot.png"
"""The page at the start of a turn, with red boxes."""
CROP = "region.png"
"""In `rebuild`, the region as it should look."""
TARGET = "target.png"
"""In `repair` with `show_target`, the whole page as it should look."""
TASK_IMAGE = re.compile(r"(screenshot|region|target)(-\d{3,4})?\.png")
"""The images that come with a brief, in any viewport. They are no part of the page."""
SCORER = "scorer"
"""The folder that no agent sees. For each state n: `n.html` with fingerprints, `n.png` and the outline, `n.json`."""


def name_at(name: str, viewport: Viewport) -> str:
    """A file's name for an extra viewport: `region.png` becomes `region-390.png`."""
    return name.replace(".", f"-{viewport.width}.")


def state_folder(number: int) -> str:
    """The page as an agent may see it: index.html, its stylesheets, and the assets that it uses."""
    return f"state-{number}"


def turn_folder(turn: int) -> str:
    """What a turn adds to the page: SCREENSHOT, any CROP, and the assets of what is missing."""
    return f"turn-{turn}"


ITEMS = Table(
    "items",
    ITEM_COLUMNS
    | columns("integer", "turns ticket width height")
    | columns("text", "tailwind tailwind_config")
    | columns("texts", "extra_viewports held_out_viewports helped_by")
    | {"golden_image": "blob"},
    order=("id",),
    hashed=True,
)
TURNS = Table(
    "turns",
    {"item_id": "text", "turn": "integer"}
    | columns("text", "instruction caption")
    | {"assets": "texts"}
    | columns("integer", "start_height target_height area")
    | columns("blob", "start_image target_image screenshot crop"),
    order=("item_id", "turn"),
    hashed=True,
)
"""`area` is the damaged area: the sum of the turn's elements, each at the larger of its two sizes."""
EDITS = Table(
    "edits",
    {"item_id": "text", "turn": "integer", "seq": "integer"}
    | columns("text", "family operator difficulty mechanism selector property old_value new_value target_text")
    | columns("integer", "x y width height target_x target_y target_width target_height")
    | columns("integer", "elements styles")
    | {"lookalike": "number"}
    | columns("text", "dimension sentence evidence fingerprint anchor_parent anchor_before anchor_after details"),
    order=("item_id", "turn", "seq"),
    hashed=True,
)
"""`x` to `height` are the red box at the turn's start, and `target_*` the same place once the turn is done.

`elements`, `styles` and `lookalike` describe a region in `rebuild`, as the rules under `regions` measure it.
"""

TABLES = (ITEMS, TURNS, EDITS, FILES)
