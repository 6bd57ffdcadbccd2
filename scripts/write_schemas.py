"""Writes schemas/ and the generated docs. Run it after changing a model or an operator."""

import inspect
import json
from pathlib import Path
from typing import Any

import typer

import uidiff
from uidiff.api.registry import spec_models
from uidiff.cli.main import app
from uidiff.core.files import write_atomically
from uidiff.core.paths import shipped
from uidiff.spec.reference import GALLERY_SPECS, SENTENCES, gallery, markdown_table, spec_reference
from uidiff.spec.schema import schema_files
from uidiff.store.manifest import manifest_schema

COMMANDS_OPENING = """\
<!-- Written by scripts/write_schemas.py from the command line's help. Change that, then run `make schemas`. -->

# Command reference

Every command and option, as `--help` gives them. Exit statuses are in the [reference](reference.md#exit-statuses).
"""


def commands_reference() -> str:
    group: Any = typer.main.get_command(app)
    parts = [COMMANDS_OPENING]
    for name, command in group.commands.items():
        rows = [_option_row(each) for each in command.params if not each.hidden]
        parts += [f"## `{name}`\n", inspect.cleandoc(command.help) + "\n"]
        parts += [markdown_table(("Argument or option", "Default", "Meaning"), rows)] if rows else []
    return "\n".join(parts)


def _option_row(option: Any) -> list[str]:
    is_argument = option.param_type_name == "argument"
    names = [option.name.upper()] if is_argument else [*option.opts, *option.secondary_opts]
    has_default = option.default not in (None, "", (), []) and not isinstance(option.default, bool)
    default = "required" if option.required else f"`{option.default}`" if has_default else ""
    return [", ".join(f"`{name}`" for name in names), default, (option.help or "").replace("<", "&lt;")]


def generated_docs() -> dict[Path, str]:
    docs = shipped("docs")
    sentences = json.loads((docs / SENTENCES).read_bytes())
    return {
        docs / "commands-reference.md": commands_reference(),
        docs / "spec-reference.md": spec_reference(spec_models()),
        docs / "gallery.md": gallery([uidiff.check(name).spec for name in GALLERY_SPECS], sentences),
    }


if __name__ == "__main__":
    for name, text in (schema_files(spec_models()) | {"manifest.schema.json": manifest_schema()}).items():
        write_atomically(shipped("schemas") / name, text.encode())
    for path, text in generated_docs().items():
        write_atomically(path, text.encode())
