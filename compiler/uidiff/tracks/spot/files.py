"""A pair as plain files."""

import json

from uidiff.corpus.inline import inline_assets
from uidiff.store.build import Build, blob_at
from uidiff.store.records import Record


def item_files(build: Build, record: Record) -> dict[str, bytes]:
    item, page = record.item, record.page
    assets = list(map(blob_at, page["assets"]))
    files = {}
    for side in ("before", "after"):
        files[f"{side}.png"] = build.read(item[f"{side}_image"])
        files[f"{side}.html"] = inline_assets(build.read(item[f"{side}_html"]).decode(), build.blobs, assets).encode()
    names = {"before_image": "before.png", "after_image": "after.png"}
    names |= {"before_html": "before.html", "after_html": "after.html"}
    facts = {**item, **names, "source": page["source"], "licence": page["licence"], "edits": record.edits}
    return files | {"item.json": (json.dumps(facts, indent=2, ensure_ascii=False) + "\n").encode()}
