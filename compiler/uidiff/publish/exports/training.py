"""The `trl` and `verl` exports: prompts, truths and a reward function."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

from uidiff.core.errors import InputError
from uidiff.core.hashing import digest
from uidiff.publish.exports.context import ExportContext
from uidiff.publish.exports.datasets import IMAGE, image_cells, shards_in, write_shards
from uidiff.store.records import Record
from uidiff.store.tables import Row

_HELD_OUT_SHARE = 0.1
_TEXT = pa.string()
_SHOWN = {"prompt": pa.list_(pa.struct({"role": _TEXT, "content": _TEXT})), "images": pa.list_(IMAGE)}
_VERL_MARKER = re.compile("<(image|video|audio)>")

RowBuilder = Callable[[Record, str, int], Row]
"""Takes an item, its split and its number."""


def write_trl(context: ExportContext, folder: Path) -> str:
    def row(record: Record, split: str, index: int) -> Row:
        prompt = [{"role": "user", "content": context.prompt(record.item)}]
        return {"id": record.item["id"], "prompt": prompt, "truth": context.chat.truth(record)}

    return _write(context, folder, "trl", {"id": _TEXT, **_SHOWN, "truth": _TEXT}, row)


def write_verl(context: ExportContext, folder: Path) -> str:
    def row(record: Record, split: str, index: int) -> Row:
        text = context.prompt(record.item)
        if marker := _VERL_MARKER.search(text):
            raise InputError(f"The prompt holds {marker[0]}, which verl takes for an attachment. Reword the prompt.")
        return {
            "data_source": f"uidiff/{context.build.manifest.track}",
            "prompt": [{"role": "user", "content": "<image>" * len(context.chat.images) + text}],
            "ability": "vision",
            "reward_model": {"style": "rule", "ground_truth": context.chat.truth(record)},
            "extra_info": {"split": split, "index": index, "id": record.item["id"]},
        }

    columns = {"data_source": _TEXT, **_SHOWN, "ability": _TEXT}
    columns |= {"reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT})}
    columns |= {"extra_info": pa.struct({"split": _TEXT, "index": pa.int64(), "id": _TEXT})}
    return _write(context, folder, "verl", columns, row)


def _write(context: ExportContext, folder: Path, trainer: str, columns: Mapping[str, Any], row: RowBuilder) -> str:
    splits = _splits_by_site(context)

    def rows() -> Iterator[tuple[str, Row]]:
        for index, record in enumerate(context.records()):
            split = splits[record.item["id"]] if splits else record.item["split"]
            images = list(image_cells(context, record.item).values())
            yield split, {**row(record, split, index), "images": images, **context.canary}

    write_shards(context, folder, {**columns, **dict.fromkeys(context.canary, _TEXT)}, rows())
    (folder / "reward.py").write_text(context.render(f"{trainer}-reward.py"), encoding="utf-8")
    notes = context.chat.reward_notes(context)
    context.warn(notes)
    return context.render(f"use-{trainer}.md", shards=shards_in(folder), reward_notes=notes, resplit=bool(splits))


def _splits_by_site(context: ExportContext) -> dict[str, str]:
    """A split for each id, if the build has only `test`. A site lies wholly on one side."""
    if context.split or set(context.splits) != {"test"}:
        return {}
    items = context.build.sql("SELECT id, site_id FROM items").fetchall()
    sites = sorted({site for _, site in items}, key=lambda site: digest("held out", site))
    held_out = set(sites[: min(math.ceil(len(sites) * _HELD_OUT_SHARE), len(sites) - 1)])
    context.warn(
        f"The build has only a test split, so {len(sites) - len(held_out):,} of its {len(sites):,} sites became "
        "`train`. Do not report a trained model's score on the whole build."
    )
    return {item: "test" if site in held_out else "train" for item, site in items}
