"""The command that shows a build."""

from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build


def view(
    build: Build,
    to: Annotated[Path | None, typer.Option(help="Write static files to this folder, and serve nothing.")] = None,
    port: Annotated[
        int, typer.Option(help="The port on 127.0.0.1. By default the build's usual one, if free.", show_default=False)
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the address, and open no browser.")] = False,
    blind: Annotated[bool, typer.Option("--blind", help="The blind mode alone, with no label in any file.")] = False,
) -> None:
    """Look at a build's items in a browser."""
    if to is None:
        uidiff.view(build, port=port, open_browser=not no_open, blind=blind)
        return
    from uidiff.cli.terminal import progress_bar

    with progress_bar() as progress:
        page = uidiff.view(build, to=to, port=port, blind=blind, progress=progress)
    print(f"Wrote the viewer. Open {page}")


COMMANDS = (view,)
