"""The `inspect`, `lmms-eval` and `vlmevalkit` exports. Writing them needs none of these programs."""

import csv
import json
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from uidiff.core.files import write_files
from uidiff.publish.exports.context import ExportContext
from uidiff.publish.exports.datasets import plain_row, shards_in, write_hf
from uidiff.store.records import Record
from uidiff.store.tables import Row

INSPECT_SAMPLES = "samples.jsonl"
LMMS_FAILED = ("[LMMS_EVAL_", "[[LMMS_EVAL_", "[GENERATION_FAILED]", "[PREPROC_FAILED]", "[SAFETY_BLOCKED", "[ERROR]")
"""How lmms-eval's models begin what they give in place of a reply."""
LMMS_MAX_TOKENS = 16_384
LMMS_ANSWERED = "answered"
"""The metric that carries an item's id into the log of samples."""
KIT_FAILED = "Failed to obtain answer"
"""What VLMEvalKit saves in place of a reply when a request fails."""
KIT_ID_PREFIX = "id:"
"""Without it, pandas and Excel would read an id such as 12e34 as a number."""


def inspect_sample(context: ExportContext, record: Record, images: Iterable[str]) -> dict[str, Any]:
    row = plain_row(context, record) | {"split": record.item["split"]}
    content = [*({"type": "image", "image": image} for image in images), {"type": "text", "text": row.pop("prompt")}]
    sample = {"id": row.pop("id"), "input": [{"role": "user", "content": content}], "target": row.pop("truth", "")}
    return sample | {"metadata": row}


def write_inspect(context: ExportContext, folder: Path) -> str:
    with (folder / INSPECT_SAMPLES).open("w", encoding="utf-8") as file:
        for record in context.records():
            images = {f"images/{name}": png for name, png in _image_files(context, record.item).items()}
            write_files(folder, images)
            file.write(json.dumps(inspect_sample(context, record, images)) + "\n")
    return context.render("use-inspect.md")


def write_lmms_eval(context: ExportContext, folder: Path) -> str:
    """A task's YAML, its `utils.py` and its data."""
    write_hf(context, folder, as_split="test")
    task = f"uidiff_{context.build.manifest.track}"
    values = {"task": task, "files": shards_in(folder)["test"], "failed": LMMS_FAILED}
    values |= {"answered": LMMS_ANSWERED, "max_tokens": str(LMMS_MAX_TOKENS)}
    for template, name in (("lmms-task.yaml", f"{task}.yaml"), ("lmms-utils.py", "utils.py")):
        (folder / name).write_text(context.render(template, **values), encoding="utf-8")
    return context.render("use-lmms-eval.md", task=task)


def write_vlmevalkit(context: ExportContext, folder: Path) -> str:
    """One TSV file with the images in base64."""
    # The kit never refreshes the images that it unpacks under a name, so the name follows the build.
    # It takes a set for multiple choice, and rewords the question, unless the name says `openended`.
    name = f"uidiff_{context.build.hash[:12]}_{context.mode}_openended"
    with (folder / f"{name}.tsv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, dialect="excel-tab")
        for index, record in enumerate(context.records()):
            images = _image_files(context, record.item)
            row = {
                "index": index,
                "item": KIT_ID_PREFIX + record.item["id"],
                "image": json.dumps([b64encode(png).decode() for png in images.values()]),
                "image_path": json.dumps(list(images)),
                "question": _not_a_formula(context.prompt(record.item)),
                **({"answer": context.chat.truth(record)} if context.labelled else {}),
                **context.canary,
            }
            if not index:
                writer.writerow(row)
            writer.writerow(row.values())
    return context.render("use-vlmevalkit.md", dataset=name)


def _image_files(context: ExportContext, item: Row) -> dict[str, bytes]:
    """Named by role, since names from content would show which pairs are the same."""
    return {f"{item['id']}_{role}.png": png for role, png in context.images(item).items()}


def _not_a_formula(question: str) -> str:
    """The kit copies each question into a workbook. A model reads it too, so the guard is a word and not a quote."""
    question = question.lstrip()
    return f"Question:\n{question}" if question.startswith(("=", "+", "-", "@")) else question
