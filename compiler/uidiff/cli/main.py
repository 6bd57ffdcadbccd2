"""The command line. Each command imports what it needs when it runs, so that `check` starts quickly."""

import atexit
import errno
import gc
import os
import signal
import sys
from typing import Annotated

import typer

from uidiff.cli import builds, evaluate, exchange, specs
from uidiff.cli.terminal import say
from uidiff.core.errors import MachineError, UidiffError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for group in (specs, builds, exchange, evaluate):
    for command in group.COMMANDS:
        app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("uidiff"))
        raise typer.Exit


@app.callback()
def commands(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Compile, check and query benchmarks of models that look at web pages."""


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # nor is a last collection of any use
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    try:
        app()
    except UidiffError as error:
        say(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        where = f": {os.fsdecode(error.filename)}" if error.filename else ""
        remedy = "Free some space and run again; finished work is kept." if full else "Check the path and its rights."
        say(f"{error.strerror or error}{where}. {remedy}")
        sys.exit(MachineError.exit_status if full else 2)
