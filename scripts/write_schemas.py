"""Writes schemas/ from the spec models. Run it after changing a model."""

from uidiff.core.files import write_atomically
from uidiff.core.paths import shipped
from uidiff.spec.schema import schema_files
from uidiff.tracks import SPEC_MODELS

if __name__ == "__main__":
    for name, text in schema_files(SPEC_MODELS).items():
        write_atomically(shipped("schemas") / name, text.encode())
