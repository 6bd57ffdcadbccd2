"""A pair as plain files."""

import json

from uidiff.corpus.work_folder import inline_assets
from uidiff.publish.exports.source import Source
from uidiff.store.build import blob_at
from uidiff.store.records import Record


def item_files(source: Source, record: Record) -> dict[str, bytes]:
    """A record has only the columns that the export may show, and an imported one has no HTML."""
    build, facts, files = source.build, dict(record.item), {}
    for side in ("before", "after"):
        files[f"{side}.png"] = build.read(facts[f"{side}_image"])
        facts[f"{side}_image"] = f"{side}.png"
        if html := facts.get(f"{side}_html"):
            assets = list(map(blob_at, record.page["assets"]))
            files[f"{side}.html"] = inline_assets(build.read(html).decode(), build.blobs, assets).encode()
            facts[f"{side}_html"] = f"{side}.html"
    facts |= {column: record.page[column] for column in ("source", "licence") if column in record.page}
    facts |= {"edits": record.edits} if source.labelled else {}
    facts |= {"canary": source.canary} if source.canary else {}
    return files | {"item.json": (json.dumps(facts, indent=2, ensure_ascii=False) + "\n").encode()}
