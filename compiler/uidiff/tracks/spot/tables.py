"""The `spot` track's tables."""

from uidiff.store.tables import Table, columns

NO_DIFF = "no_diff"
MOVED = ("moved_x", "moved_y", "moved_width", "moved_height")


ITEMS = Table(
    "items",
    columns(
        "text", "id split page_id site_id domain language viewport task_type family operator difficulty description"
    )
    | {"before_image": "blob", "after_image": "blob", "inside_px": "integer", "outside_px": "integer"}
    | {"delta_e": "number", "ticket": "integer", "before_html": "blob", "after_html": "blob"}
    | columns("text", "before_pixels after_pixels cell color_scheme")
    | {"width": "integer", "height": "integer", "scale": "number", "full_page": "flag", "scroll_y": "integer"}
    | {"code_differs": "flag", "state": "text"}
    | {"changes": "integer", "require": "text", "box_slack": "integer", "ignored": "text", "reworded": "integer"}
    | {"after_scale": "number", "after_x": "integer", "after_y": "integer"},
    order=("id",),
    hashed=True,
)
"""Boxes are in the first image. `inside_px`, `outside_px` and `delta_e` leave out what is `ignored`."""
EDITS = Table(
    "edits",
    {"item_id": "text", "turn": "integer", "seq": "integer"}
    | columns("text", "family operator difficulty mechanism selector property old_value new_value target_text")
    | dict.fromkeys(("x", "y", "width", "height"), "integer")
    | columns("text", "form direction")
    | {"amount": "number", "changed_px": "integer"}
    | columns("text", "target_kind target_region sentence written effect state other_text")
    | dict.fromkeys(MOVED, "integer"),
    order=("item_id", "turn", "seq"),
    hashed=True,
)
