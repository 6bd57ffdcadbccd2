"""The `spot` track's tables."""

from uidiff.store.tables import Table

NO_DIFF = "no_diff"


def _texts(names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), "text")


ITEMS = Table(
    "items",
    _texts("id split page_id site_id domain language viewport task_type family operator difficulty description")
    | {"before_image": "blob", "after_image": "blob", "inside_px": "integer", "outside_px": "integer"}
    | {"delta_e": "number", "ticket": "integer", "before_html": "blob", "after_html": "blob"}
    | _texts("before_pixels after_pixels cell color_scheme")
    | {"width": "integer", "height": "integer", "scale": "number", "full_page": "flag", "scroll_y": "integer"}
    | {"code_differs": "flag"},
    order=("id",),
    hashed=True,
)
EDITS = Table(
    "edits",
    {"item_id": "text", "turn": "integer", "seq": "integer"}
    | _texts("family operator difficulty mechanism selector property old_value new_value target_text")
    | dict.fromkeys(("x", "y", "width", "height"), "integer")
    | _texts("form direction")
    | {"amount": "number", "changed_px": "integer"}
    | _texts("target_kind target_region sentence written"),
    order=("item_id", "turn", "seq"),
    hashed=True,
)
