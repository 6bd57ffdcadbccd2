"""The `lmms-eval` export: a task's YAML, its `utils.py` and its data."""

from pathlib import Path
from typing import Any

from uidiff.publish.exports import hf
from uidiff.publish.exports.source import Source
from uidiff.publish.exports.templating import render

FAILED = ("[LMMS_EVAL_", "[[LMMS_EVAL_", "[GENERATION_FAILED]", "[PREPROC_FAILED]", "[SAFETY_BLOCKED", "[ERROR]")
"""How its models begin what they give in place of a reply."""
MAX_TOKENS = 16_384
ANSWERED = "answered"
"""The metric that carries an item's id into the log of samples."""


def write(source: Source, folder: Path) -> dict[str, Any]:
    shards = hf.write_data(source, folder, as_split="test")
    task = f"uidiff_{source.build.manifest.track}"
    values = {"task": task, "files": shards["test"], "failed": FAILED, "answered": ANSWERED, "max_tokens": MAX_TOKENS}
    for template, name in (("lmms-task.yaml", f"{task}.yaml"), ("lmms-utils.py", "utils.py")):
        (folder / name).write_text(render(template, source, **values), encoding="utf-8")
    return {"task": task, "shards": shards, "columns": hf.columns_of(source)}
