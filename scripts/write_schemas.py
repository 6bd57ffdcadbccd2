"""Writes schemas/, and the table of names in the docs, from the models. Run it after changing a model."""

from uidiff.core.files import write_atomically
from uidiff.core.paths import shipped
from uidiff.spec.reference import with_names
from uidiff.spec.schema import schema_files
from uidiff.store.manifest import manifest_schema
from uidiff.tracks import SPEC_MODELS

if __name__ == "__main__":
    for name, text in (schema_files(SPEC_MODELS) | {"manifest.schema.json": manifest_schema()}).items():
        write_atomically(shipped("schemas") / name, text.encode())
    page = shipped("docs") / "operators.md"
    write_atomically(page, with_names(page.read_text(encoding="utf-8")).encode())
