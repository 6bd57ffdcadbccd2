"""Writes schemas/ and the generated docs. Run it after changing a model or an operator."""

import json
from pathlib import Path

import uidiff
from uidiff.api.registry import spec_models
from uidiff.core.files import write_atomically
from uidiff.core.paths import shipped
from uidiff.spec.reference import SENTENCES, gallery, spec_reference, with_names
from uidiff.spec.schema import schema_files
from uidiff.store.manifest import manifest_schema


def generated_docs() -> dict[Path, str]:
    docs = shipped("docs")
    sentences = json.loads((docs / SENTENCES).read_bytes())
    return {
        docs / "operators.md": with_names((docs / "operators.md").read_text(encoding="utf-8")),
        docs / "spec-reference.md": spec_reference(spec_models()),
        docs / "gallery.md": gallery(uidiff.check("diffspot").spec, uidiff.check("extended").spec, sentences),
    }


if __name__ == "__main__":
    for name, text in (schema_files(spec_models()) | {"manifest.schema.json": manifest_schema()}).items():
        write_atomically(shipped("schemas") / name, text.encode())
    for path, text in generated_docs().items():
        write_atomically(path, text.encode())
