"""The `croissant` export: the `hf` files, described in MLCommons Croissant 1.0."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from uidiff.core.hashing import digest_file
from uidiff.publish.exports import hf
from uidiff.publish.exports.source import Source

_PARQUET = "application/x-parquet"
_TYPES = {"text": "sc:Text", "integer": "sc:Integer", "number": "sc:Float", "flag": "sc:Boolean"}
_TYPES |= {"image": "sc:ImageObject"}
_TERMS = (
    "citeAs column extract field fileProperty fileObject fileSet format includes isLiveDataset jsonPath key md5 "
    "parentField path recordSet references regex repeated replace samplingRate separator source subField transform "
    "equivalentProperty"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
} | {term: f"cr:{term}" for term in _TERMS.split()}


def write(source: Source, folder: Path) -> dict[str, Any]:
    written = hf.write(source, folder)
    shards: dict[str, list[str]] = written["shards"]
    # `items` is everything. A split has a record set of its own only where there are several.
    patterns = {"items": "data/*.parquet"}
    patterns |= {f"{split}_items": f"data/{split}-*.parquet" for split in shards if len(shards) > 1}
    files = [
        _node("cr:FileObject", path, contentUrl=path, encodingFormat=_PARQUET, sha256=digest_file(folder / path))
        for paths in shards.values()
        for path in paths
    ]
    sets = [
        _node("cr:FileSet", f"{name}_files", includes=pattern, encodingFormat=_PARQUET)
        for name, pattern in patterns.items()
    ]
    description = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": source.build.manifest.name,
        "description": " ".join(filter(None, (source.track.summary, f"Build {source.build.hash}.", source.canary))),
        "version": "1.0.0",
        "datePublished": datetime.now(UTC).date().isoformat(),
        "license": [licence or "unknown" for licence in source.licences],
        "distribution": files + sets,
        "recordSet": [_record_set(name, written["columns"]) for name in patterns],
    }
    (folder / "croissant.json").write_text(json.dumps(description, indent=2) + "\n", encoding="utf-8")
    source.warn("Croissant also asks for `url` and `creator`. Add yours to croissant.json before you publish it.")
    return written


def _record_set(name: str, columns: dict[str, str]) -> dict[str, Any]:
    fields = []
    for column, kind in columns.items():
        origin = {"fileSet": {"@id": f"{name}_files"}, "extract": {"column": column}}
        origin |= {"transform": {"jsonPath": "bytes"}} if kind == "image" else {}
        fields.append(_node("cr:Field", f"{name}/{column}", dataType=_TYPES[kind], source=origin) | {"name": column})
    return _node("cr:RecordSet", name, key={"@id": f"{name}/id"}, field=fields)


def _node(kind: str, name: str, **properties: object) -> dict[str, Any]:
    return {"@type": kind, "@id": name, "name": name, **properties}
