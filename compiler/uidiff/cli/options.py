"""Arguments and options that several commands take."""

import sys
from pathlib import Path
from typing import Annotated

import typer

Spec = Annotated[str, typer.Argument(metavar="SPEC", help="A YAML file, or a shipped name such as diffspot.")]
Build = Annotated[Path, typer.Argument(metavar="BUILD", help="A folder that compile wrote.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY.PATH=YAML", help="Change a part of the spec.")
]
Pages = Annotated[Path | None, typer.Option(help="Use this folder of HTML in place of the spec's sources.")]
Workers = Annotated[int | None, typer.Option(help="Browsers to run at once. By default, one for each core.")]
Sandbox = Annotated[
    str | None, typer.Option(metavar="bubblewrap|none", help="With none, untrusted commands see all that you can.")
]
NoNetwork = Annotated[bool, typer.Option("--no-network", help="Turn the network off in the sandbox.")]


def say(message: str) -> None:
    """Tell the user something that is no part of the result."""
    print(message, file=sys.stderr)
