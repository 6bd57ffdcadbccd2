"""The commands that write and read other formats."""

from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build


def export(
    build: Build,
    format: Annotated[str, typer.Option(help="files: a folder for each item.")],
    to: Annotated[Path, typer.Option(help="A new or empty folder.")],
) -> None:
    """Write a build in another form."""
    from uidiff.cli.progress import progress_bar

    opened = uidiff.open(build)
    with progress_bar() as progress:
        folder = uidiff.export(opened, format=format, to=to, progress=progress)
    print(f"Exported {opened.manifest.items:,} items to {folder}")


COMMANDS = (export,)
