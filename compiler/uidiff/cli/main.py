"""The commands. Each imports what it needs when it runs, so that `check` starts quickly."""

import errno
import os
import signal
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.core.errors import MachineError, UidiffError

QUOTA_NOT_MET = 3

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

Spec = Annotated[str, typer.Argument(metavar="SPEC", help="A YAML file, or a shipped name such as diffspot.")]
Build = Annotated[Path, typer.Argument(metavar="BUILD", help="A folder that compile wrote.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY.PATH=YAML", help="Change a part of the spec.")
]
Pages = Annotated[Path | None, typer.Option(help="Use this folder of HTML in place of the spec's sources.")]
Workers = Annotated[int | None, typer.Option(help="Browsers to run at once. By default, one for each core.")]


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def _say(message: str) -> None:
    print(message, file=sys.stderr)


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


@app.command()
def setup() -> None:
    """Find or install Chromium, and install Tailwind."""
    for name, found in uidiff.setup(_say).items():
        print(f"{name}: {found}")


@app.command()
def check(spec: Spec, overrides: Overrides = None, pages: Pages = None) -> None:
    """Report all of a spec's problems, without a browser."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)
    for warning in loaded.warnings:
        _say(str(warning))
    operators = sum(map(len, loaded.spec.operators.values()))
    print(f"{loaded.spec.name} is sound. Operators: {operators}, tiers: {len(loaded.spec.tiers)}.")


@app.command()
def compile(
    spec: Spec,
    out: Annotated[Path | None, typer.Option(help="By default build/NAME, or build/NAME-sample with --limit.")] = None,
    pages: Pages = None,
    overrides: Overrides = None,
    limit: Annotated[int | None, typer.Option(help="Make at most this many items, spread over the cells.")] = None,
    workers: Workers = None,
    executor: Annotated[str, typer.Option(metavar="local|ray", help="Where the browsers run.")] = "local",
    address: Annotated[str | None, typer.Option(help="An existing Ray cluster, as HOST:PORT.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor keep finished work.")] = False,
) -> None:
    """Make a build from a spec."""
    uidiff.check(spec, overrides=overrides or (), pages=pages)  # a wrong spec is refused before the slow imports
    from uidiff.cli.progress import progress_bar
    from uidiff.cli.summary import print_summary

    with progress_bar() as progress:
        build = uidiff.compile(
            spec,
            out=out,
            pages=pages,
            overrides=overrides or (),
            limit=limit,
            workers=workers,
            executor=executor,
            address=address,
            cache=not no_cache,
            progress=progress,
            warn=_say,
        )
    print_summary(build)
    if not build.manifest.complete:
        raise typer.Exit(QUOTA_NOT_MET)


@app.command()
def query(
    build: Build,
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A DuckDB query over items, edits, pages and rejects.")],
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.TABLE,
) -> None:
    """Run SQL over a build's tables."""
    from uidiff.cli.tables import print_table
    from uidiff.publish.results import write_csv, write_json

    columns, rows = uidiff.open(build).stream(sql)
    {Format.TABLE: print_table, Format.CSV: write_csv, Format.JSON: write_json}[format](columns, rows, sys.stdout)


@app.command()
def verify(
    build: Build,
    digests: Annotated[bool, typer.Option("--digests", help="Check only the digests; needs no browser.")] = False,
    sample: Annotated[int | None, typer.Option(help="Load only this many items afresh.")] = None,
    workers: Workers = None,
) -> None:
    """Check a build's digests, then load each item afresh and check its pixels, values and gates."""
    from uidiff.cli.progress import progress_bar
    from uidiff.cli.summary import print_verdict

    opened = uidiff.open(build)
    with progress_bar() as progress:
        verdict = uidiff.verify(opened, digests=digests, sample=sample, workers=workers, progress=progress)
    print_verdict(opened, verdict)
    if not verdict.ok:
        raise typer.Exit(1)


@app.command()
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


@app.command()
def cache(
    older_than: Annotated[
        float | None, typer.Option(metavar="DAYS", help="Remove work not used for this long.")
    ] = None,
    max_size: Annotated[float | None, typer.Option(metavar="GB", help="Remove the least recent work, to fit.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove all finished work.")] = False,
) -> None:
    """Show the cache of finished work, or prune it. Builds, crawled pages and model replies are never touched."""
    from uidiff.api.cache import cache_usage, prune_cache
    from uidiff.cli.tables import print_table

    if clear or older_than is not None or max_size is not None:
        print(f"Freed {prune_cache(older_than_days=older_than, max_gigabytes=0 if clear else max_size) / 1e6:,.1f} MB")
    folder, usage = cache_usage()
    print(folder)
    print_table(
        ("kind", "files", "MB"), [(kind, files, round(size / 1e6, 1)) for kind, files, size in usage], sys.stdout
    )


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    try:
        app()
    except UidiffError as error:
        _say(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        where = f": {os.fsdecode(error.filename)}" if error.filename else ""
        remedy = "Free some space and run again; finished work is kept." if full else "Check the path and its rights."
        _say(f"{error.strerror or error}{where}. {remedy}")
        sys.exit(MachineError.exit_status if full else 2)
