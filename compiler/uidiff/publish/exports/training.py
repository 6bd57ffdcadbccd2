"""The `trl` and `verl` exports: prompts, truths and a reward function."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.publish.exports.shards import IMAGE, image_cell, write_shards
from uidiff.publish.exports.source import Source
from uidiff.publish.exports.templating import render
from uidiff.store.records import Record
from uidiff.store.tables import Row

_HELD_OUT_SHARE = 0.1
_TEXT = pa.string()
_SHOWN = {"prompt": pa.list_(pa.struct({"role": _TEXT, "content": _TEXT})), "images": pa.list_(IMAGE)}
_VERL_MARKER = re.compile("<(image|video|audio)>")

RowMaker = Callable[[Record, str, int], Row]
"""Takes an item, its split and its number."""


def write_trl(source: Source, folder: Path) -> dict[str, Any]:
    def row(record: Record, split: str, index: int) -> Row:
        prompt = [{"role": "user", "content": source.prompt(record.item)}]
        return {"id": record.item["id"], "prompt": prompt, "truth": source.track.truth(record)}

    return _write(source, folder, "trl", {"id": _TEXT, **_SHOWN, "truth": _TEXT}, row)


def write_verl(source: Source, folder: Path) -> dict[str, Any]:
    def row(record: Record, split: str, index: int) -> Row:
        text = source.prompt(record.item)
        if marker := _VERL_MARKER.search(text):
            raise InputError(f"The prompt holds {marker[0]}, which verl takes for an attachment. Reword the prompt.")
        return {
            "data_source": f"uidiff/{source.build.manifest.track}",
            "prompt": [{"role": "user", "content": "<image>" * len(source.track.images) + text}],
            "ability": "vision",
            "reward_model": {"style": "rule", "ground_truth": source.track.truth(record)},
            "extra_info": {"split": split, "index": index, "id": record.item["id"]},
        }

    columns = {"data_source": _TEXT, **_SHOWN, "ability": _TEXT}
    columns |= {"reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT})}
    columns |= {"extra_info": pa.struct({"split": _TEXT, "index": pa.int64(), "id": _TEXT})}
    return _write(source, folder, "verl", columns, row)


def _write(source: Source, folder: Path, trainer: str, columns: Mapping[str, Any], row: RowMaker) -> dict[str, Any]:
    splits = _splits_by_site(source)

    def rows() -> Iterator[tuple[str, Row]]:
        for index, record in enumerate(source.records()):
            split = splits[record.item["id"]] if splits else record.item["split"]
            images = list(map(image_cell, source.images(record.item).values()))
            yield split, {**row(record, split, index), "images": images, "canary": source.canary}

    shards = write_shards(folder, {**columns, **({"canary": _TEXT} if source.canary else {})}, rows(), source.canary)
    (folder / "reward.py").write_text(render(f"{trainer}-reward.py", source), encoding="utf-8")
    notes = source.track.reward_notes(source)
    source.warn(notes)
    return {"shards": shards, "reward_notes": notes, "resplit": bool(splits)}


def _splits_by_site(source: Source) -> dict[str, str]:
    """A split for each id, if the build has only `test`. A site lies wholly on one side."""
    if source.options.split or set(source.splits) != {"test"}:
        return {}
    items = source.build.sql("SELECT id, site_id FROM items").fetchall()
    sites = sorted({site for _, site in items}, key=lambda site: digest("held out", site))
    held_out = set(sites[: min(math.ceil(len(sites) * _HELD_OUT_SHARE), len(sites) - 1)])
    source.warn(
        f"The build has only a test split, so {len(sites) - len(held_out):,} of its {len(sites):,} sites became "
        "`train`. Do not report a trained model's score on the whole build."
    )
    return {item: "test" if site in held_out else "train" for item, site in items}
