"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated, Any

import typer

QUOTA_NOT_MET = 3
"""The exit status of an incomplete build."""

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
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)
