"""The commands that make, check and inspect builds."""

import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import QUOTA_NOT_MET, AsJson, Build, Overrides, Pages, Spec, Workers, option
from uidiff.cli.summary import print_difference, print_reproduction, print_summary, print_tables, print_verdict
from uidiff.cli.terminal import escaped, print_json, print_table, progress_bar, say


def setup() -> None:
    """Find or install Chromium, and install Tailwind."""
    for name, found in uidiff.setup(say).items():
        print(f"{name}: {found}")


def compile(
    spec: Spec,
    out: Annotated[Path | None, typer.Option(help="By default build/NAME, or build/NAME-sample with --limit.")] = None,
    pages: Pages = None,
    overrides: Overrides = None,
    limit: Annotated[int | None, typer.Option(help="Make at most this many items, spread over the cells.")] = None,
    workers: Workers = None,
    executor: Annotated[str, option("local|ray", "Where the browsers run.")] = "local",
    address: Annotated[str | None, typer.Option(help="An existing Ray cluster, as HOST:PORT.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor keep finished work.")] = False,
) -> None:
    """Make a build from a spec."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)  # refused, if wrong, before the slow imports

    with progress_bar() as progress:
        build = uidiff.compile(
            loaded,
            out=out,
            limit=limit,
            workers=workers,
            executor=executor,
            address=address,
            cache=not no_cache,
            progress=progress,
            warn=say,
        )
    print_summary(build)
    if not build.manifest.complete:
        raise typer.Exit(QUOTA_NOT_MET)


def verify(
    build: Build,
    digests: Annotated[bool, typer.Option("--digests", help="Check only the digests; needs no browser.")] = False,
    sample: Annotated[int | None, typer.Option(help="Render only this many items again.")] = None,
    workers: Workers = None,
) -> None:
    """Check a build's digests, then render each item again and check its pixels, values and gates."""
    opened = uidiff.open(build)
    with progress_bar() as progress:
        verdict = uidiff.verify(opened, digests=digests, sample=sample, workers=workers, progress=progress)
    print_verdict(opened, verdict)
    if not verdict.ok:
        raise typer.Exit(1)


def reproduce(
    manifest: Annotated[Path, typer.Argument(metavar="MANIFEST", help="A build's manifest, or its folder.")],
    pages: Annotated[
        list[Path] | None, typer.Option(help="Where the build's own pages are now; once for each source.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="By default build/NAME-reproduced.")] = None,
    workers: Workers = None,
    cache: Annotated[
        bool, typer.Option("--cache", help="Use and keep finished work; quicker, but proves less.")
    ] = False,
    base_url: Annotated[
        str | None, option("URL", "The server for the spec's models. The manifest's is never asked.")
    ] = None,
    key_variable: Annotated[str | None, option("NAME", "Holds that server's key. By default OPENAI_API_KEY.")] = None,
    storage_state: Annotated[Path | None, typer.Option(help="Your saved log-in, if the crawl needs one.")] = None,
    allow_host: Annotated[list[str] | None, option("HOST", "A private host that the crawl may request.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a build again from its manifest. Confirm its hash, or say what differs and how many items drifted."""
    with progress_bar() as progress:
        result = uidiff.reproduce(
            manifest,
            pages=pages or (),
            out=out,
            workers=workers,
            cache=cache,
            base_url=base_url,
            key_variable=key_variable,
            storage_state=storage_state,
            allow_hosts=allow_host or (),
            progress=progress,
            warn=say,
        )
    if as_json:
        print_json(result.difference.to_json() | {"build": str(result.build.path)})
    else:
        print_reproduction(result)
    if not result.ok:
        raise typer.Exit(1)


def cache(
    older_than: Annotated[float | None, option("DAYS", "Remove work not used for this long.")] = None,
    max_size: Annotated[float | None, option("GB", "Remove the least recent work, to fit.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove all finished work.")] = False,
) -> None:
    """Show the cache of finished work, or prune it. Builds, crawled pages and model replies are never touched."""
    from uidiff.api.machine import cache_usage, prune_cache

    if clear or older_than is not None or max_size is not None:
        print(f"Freed {prune_cache(older_than_days=older_than, max_gigabytes=0 if clear else max_size) / 1e6:,.1f} MB")
    folder, usage = cache_usage()
    print(folder)
    print_table(("kind", "files", "MB"), [(kind, files, round(size / 1e6, 1)) for kind, files, size in usage])


def audit(
    build: Build,
    spec: Annotated[
        str | None, typer.Option("--spec", metavar="SPEC", help="Run this spec's audits in place of the build's own.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Run the spec's audits and the track's own checks, such as balance and leaks of the label."""
    with progress_bar() as progress:
        found = uidiff.audit(build, spec=spec, progress=progress)
    if as_json:
        print_json(found.as_json())
    else:
        for check in found.checks:
            if check.rows:
                print(escaped(check.name))
                print_table(list(check.rows[0]), [list(row.values()) for row in check.rows])
                print()
        verdicts = [(check.name, check.status, " ".join(check.summary.split())) for check in found.checks]
        print_table(("check", "result", "finding"), verdicts)
        failed = [escaped(check.name) for check in found.checks if check.status == "failed"]
        print(f"\nFailed: {', '.join(failed)}." if failed else "\nNo check failed.")
    if not found.ok:
        raise typer.Exit(1)


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def query(
    build: Build,
    sql: Annotated[
        str | None, typer.Argument(metavar="[SQL]", help="A DuckDB query. Without one, the tables are listed.")
    ] = None,
    format: Annotated[Format, typer.Option(case_sensitive=False)] = Format.TABLE,
    runs: Annotated[
        list[Path] | None, typer.Option("--run", metavar="RUN", help="Add this run's answers and verdicts as tables.")
    ] = None,
) -> None:
    """Run SQL over a build's tables, or list them with their columns."""
    from uidiff.publish.results import write_csv, write_json

    opened = uidiff.open(build)
    if runs:
        from uidiff.api.scoring import attach_runs

        attach_runs(opened, runs, say)
    writers = {Format.CSV: write_csv, Format.JSON: write_json}
    write = partial(writers[format], to=sys.stdout) if format in writers else print_table
    if sql is not None:
        write(*opened.stream(sql))
    elif format is Format.TABLE:
        print_tables(opened)
    else:
        columns = ((table, *column) for table, types in opened.tables().items() for column in types.items())
        write(["table", "column", "type"], columns)


def diff(
    first: Annotated[Path, typer.Argument(metavar="BUILD", help="The earlier build, or its manifest.json.")],
    second: Annotated[Path, typer.Argument(metavar="BUILD", help="The later one.")],
    as_json: AsJson = False,
) -> None:
    """Say which items changed between two builds, and whether spec, pages or environment caused it."""
    difference = uidiff.diff(first, second)
    if as_json:
        print_json(difference.to_json())
    else:
        print_difference(difference)


def view(
    build: Build,
    runs: Annotated[
        list[Path] | None, typer.Option("--run", metavar="RUN", help="Show this run's answers and verdicts too.")
    ] = None,
    to: Annotated[Path | None, typer.Option(help="Write static files to this folder, and serve nothing.")] = None,
    port: Annotated[
        int, typer.Option(help="The port on 127.0.0.1. By default the build's usual one, if free.", show_default=False)
    ] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the address, and open no browser.")] = False,
    blind: Annotated[bool, typer.Option("--blind", help="The blind mode alone, with no label in any file.")] = False,
) -> None:
    """Look at a build's tasks in a browser, as a model gets them and with the expected results."""
    if to is None:
        uidiff.view(build, runs=runs or (), port=port, open_browser=not no_open, blind=blind, warn=say)
        return

    with progress_bar() as progress:
        page = uidiff.view(build, runs=runs or (), to=to, port=port, blind=blind, progress=progress, warn=say)
    print(f"Wrote the viewer. Open {page}")


COMMANDS = (setup, compile, verify, reproduce, cache, audit, query, diff, view)
