"""The `trl`, `verl` and `verifiers` exports: prompts, and a reward that a `Scorer` gives on a copy of their items."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

from uidiff.core.errors import InputError
from uidiff.publish.exports.context import ExportContext
from uidiff.publish.exports.datasets import IMAGE, image_cell, shards_in, write_shards
from uidiff.publish.exports.prompts import Prompt, prompts
from uidiff.store.subset import write_subset
from uidiff.store.tables import Row

SCORING = "scoring"
"""The folder that holds the exported items as a build."""
_TEXT, _INTEGER = pa.string(), pa.int64()
_SHOWN = {"prompt": pa.list_(pa.struct({"role": _TEXT, "content": _TEXT})), "images": pa.list_(IMAGE)}
_TRL = {"id": _TEXT, "turn": _INTEGER, **_SHOWN, "truth": _TEXT}
_VERL_MARKER = re.compile("<(image|video|audio)>")


def write_trl(context: ExportContext, folder: Path) -> str:
    (folder / "reward.py").write_text(_rendered(context, "trl-reward.py"), encoding="utf-8")
    return _write(context, folder, "trl", _TRL, _trl_row)


def write_verl(context: ExportContext, folder: Path) -> str:
    def row(prompt: Prompt, index: int) -> Row:
        item, text = prompt.record.item, prompt.text
        if marker := _VERL_MARKER.search(text):
            if not prompt.files:
                raise InputError(f"The prompt holds {marker[0]}, which verl takes for an attachment. Reword it.")
            text = _VERL_MARKER.sub(r"<\1 >", text)  # the same element, in a page's source
        return {
            "data_source": f"uidiff/{context.build.manifest.track}",
            "prompt": [{"role": "user", "content": "<image>" * len(prompt.images) + text}],
            "ability": "vision",
            "reward_model": {"style": "rule", "ground_truth": prompt.truth},
            "extra_info": {"split": item["split"], "index": index, "id": item["id"], "turn": prompt.turn},
        }

    columns = {"data_source": _TEXT, **_SHOWN, "ability": _TEXT}
    columns |= {"reward_model": pa.struct({"style": _TEXT, "ground_truth": _TEXT})}
    columns |= {"extra_info": pa.struct({"split": _TEXT, "index": _INTEGER, "id": _TEXT, "turn": _INTEGER})}
    (folder / "reward.py").write_text(_rendered(context, "verl-reward.py"), encoding="utf-8")
    return _write(context, folder, "verl", columns, row)


def write_verifiers(context: ExportContext, folder: Path) -> str:
    """A Python package, whose data lies inside it."""
    name = "-".join(["uidiff", *(re.findall("[a-z0-9]+", context.build.manifest.name.lower()) or ["tasks"])])
    package = folder / name.replace("-", "_")
    package.mkdir()
    usage = _write(context, package, "verifiers", _TRL, _trl_row, name=name)
    values = {"name": name, "package": package.name, "splits": list(shards_in(package))}
    (package / "__init__.py").write_text(_rendered(context, "verifiers-env.py", **values), encoding="utf-8")
    (folder / "pyproject.toml").write_text(_rendered(context, "verifiers-project.toml", **values), encoding="utf-8")
    return usage


def _trl_row(prompt: Prompt, index: int) -> Row:
    message = {"role": "user", "content": prompt.text}
    return {"id": prompt.record.item["id"], "turn": prompt.turn, "prompt": [message], "truth": prompt.truth}


def _write(
    context: ExportContext,
    folder: Path,
    trainer: str,
    columns: Mapping[str, Any],
    row: Callable[[Prompt, int], Row],
    **values: object,
) -> str:
    def rows() -> Iterator[tuple[str, Row]]:
        for index, prompt in enumerate(prompts(context)):
            images = list(map(image_cell, prompt.images))
            yield prompt.record.item["split"], {**row(prompt, index), "images": images, **context.canary}

    write_shards(context, folder, {**columns, **dict.fromkeys(context.canary, _TEXT)}, rows())
    chat, spec = context.exporters.chat, context.metadata()["spec"] if context.public else None
    write_subset(context.build, context.records(), folder / SCORING, blobs=chat is None, spec=spec)
    if notes := chat and chat.reward_notes(context):
        context.warn(notes)
    return _rendered(context, f"use-{trainer}.md", shards=shards_in(folder), reward_notes=notes, **values)


def _rendered(context: ExportContext, template: str, **values: object) -> str:
    return context.render(template, scoring=SCORING, mode=context.requested_mode, **values)
