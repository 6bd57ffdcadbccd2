"""The command that looks for flaws in a whole set."""

import json
import sys
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build


def audit(
    build: Build,
    spec: Annotated[
        str | None, typer.Option("--spec", metavar="SPEC", help="Run this spec's audits in place of the build's own.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run the spec's audits and the track's own checks, such as balance and leaks of the label."""
    from uidiff.cli.terminal import print_table, progress_bar

    with progress_bar() as progress:
        found = uidiff.audit(build, spec=spec, progress=progress)
    if as_json:
        print(json.dumps(found.as_json(), ensure_ascii=False, indent=2))
    else:
        for check in found.checks:
            if check.rows:
                print(_printable(check.name))
                print_table(list(check.rows[0]), [list(row.values()) for row in check.rows], sys.stdout)
                print()
        verdicts = [(check.name, check.status, " ".join(check.summary.split())) for check in found.checks]
        print_table(("check", "result", "finding"), verdicts, sys.stdout)
        failed = [_printable(check.name) for check in found.checks if check.status == "failed"]
        print(f"\nFailed: {', '.join(failed)}." if failed else "\nNo check failed.")
    if not found.ok:
        raise typer.Exit(1)


def _printable(name: str) -> str:
    return name if name.isprintable() else ascii(name)


COMMANDS = (audit,)
