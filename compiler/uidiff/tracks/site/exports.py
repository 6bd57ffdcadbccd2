"""A build as plain files, or in Vision2Web's published layout."""

import io
from pathlib import Path, PurePosixPath

from PIL import Image

from uidiff.core.files import Files, write_files
from uidiff.core.hashing import digest_bytes
from uidiff.publish.exports.shipment import Formats, Shipment, as_json, item_folders
from uidiff.store.records import Record, stored_folder
from uidiff.tracks.site.published import EXTRAS, FORMAT, WORKFLOWS, TaskExtras, as_published
from uidiff.tracks.site.stored import solution_of
from uidiff.tracks.site.tables import GIVEN, MEASURES, SOLUTION
from uidiff.tracks.site.units import PROTOTYPES
from uidiff.tracks.site.workflows import workflows_of

_QUALITY = 92


def _item_files(shipment: Shipment, record: Record) -> Files:
    blobs = shipment.build.blobs
    solution = solution_of(blobs, record) if shipment.labelled else {}
    return stored_folder(blobs, record, GIVEN) | {f"{SOLUTION}/{name}": each for name, each in solution.items()}


def _write_published(shipment: Shipment, folder: Path) -> None:
    for record in shipment.records():
        root = f"datasets/{record.item['level']}/{record.item['project']}"
        write_files(folder, {f"{root}/{path}": content for path, content in _project(shipment, record).items()})


def _project(shipment: Shipment, record: Record) -> Files:
    """A held-out set has only what a model may see."""
    given, measures = (stored_folder(shipment.build.blobs, record, folder) for folder in (GIVEN, MEASURES))
    files, labels, digests = {}, {}, {}
    for path, content in given.items():
        if not path.startswith(PROTOTYPES):
            files[path] = content
            continue
        name = PurePosixPath(path).stem
        files[f"{PROTOTYPES}{name}.jpg"] = jpeg = _as_jpeg(content)
        if f"{name}.json" in measures:
            digests[name] = digest_bytes(jpeg)
            labels[f"{EXTRAS}/{PROTOTYPES}{name}.png"] = content
            labels[f"{EXTRAS}/{PROTOTYPES}{name}.json"] = measures[f"{name}.json"]
    facts = {key: record.item[key] for key in TaskExtras.model_fields} | {"prototypes": digests}
    labels |= {WORKFLOWS: as_json(as_published(workflows_of(record))), f"{EXTRAS}/task.json": as_json(facts)}
    return files | labels if shipment.labelled else files


def _as_jpeg(picture: bytes) -> bytes:
    with Image.open(io.BytesIO(picture)) as image:
        if image.format == "JPEG":
            return picture
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
    return jpeg.getvalue()


FORMATS: Formats = {"files": item_folders(_item_files), FORMAT: _write_published}
