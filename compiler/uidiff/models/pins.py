"""Model pins: recorded responses, so that a rebuild is exact and needs no model."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from uidiff.core.errors import InputError, MachineError
from uidiff.core.files import write_atomically
from uidiff.core.hashing import canonical_json, digest
from uidiff.core.paths import pins_home


def pinned(kind: str, question: object, ask: Callable[[], object]) -> Any:
    """The JSON value that `ask` gave when this question first came up. If it raises, nothing is pinned."""
    key = digest(question)
    path = pins_home() / "models" / kind / key[:2] / f"{key}.json"
    if not path.exists():
        answer = ask()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.parent / ".lock"):
                if not path.exists():  # of two workers with different answers, the first wins
                    write_atomically(path, canonical_json({"answer": answer, "digest": digest(key, answer)}))
        except OSError as error:
            remedy = "set UIDIFF_PINS to a folder with room that you can write to"
            raise MachineError(f"cannot keep a model's reply in {path.parent} ({error.strerror}); {remedy}") from None
    return _read(path, key)


def _read(path: Path, key: str) -> Any:
    with suppress(ValueError, LookupError, TypeError):
        pin = json.loads(path.read_bytes())
        if pin["digest"] == digest(key, pin["answer"]):
            return pin["answer"]
    raise InputError(f"{path} is damaged; restore it, or delete it to ask the model again, which may change the build")
