"""The commands that make and check builds."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build, Overrides, Pages, Spec, Workers, say

QUOTA_NOT_MET = 3
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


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
    executor: Annotated[str, typer.Option(metavar="local|ray", help="Where the browsers run.")] = "local",
    address: Annotated[str | None, typer.Option(help="An existing Ray cluster, as HOST:PORT.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor keep finished work.")] = False,
) -> None:
    """Make a build from a spec."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)  # refused, if wrong, before the slow imports
    from uidiff.cli.summary import print_summary
    from uidiff.cli.terminal import progress_bar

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
    sample: Annotated[int | None, typer.Option(help="Load only this many items afresh.")] = None,
    workers: Workers = None,
) -> None:
    """Check a build's digests, then load each item afresh and check its pixels, values and gates."""
    from uidiff.cli.summary import print_verdict
    from uidiff.cli.terminal import progress_bar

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
        str | None, typer.Option(metavar="URL", help="The server for the spec's models. The manifest's is never asked.")
    ] = None,
    key_variable: Annotated[
        str | None, typer.Option(metavar="NAME", help="Holds that server's key. By default OPENAI_API_KEY.")
    ] = None,
    storage_state: Annotated[Path | None, typer.Option(help="Your saved log-in, if the crawl needs one.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a build again from its manifest. Confirm its hash, or say what differs and how many items drifted."""
    from uidiff.cli.differences import print_reproduction
    from uidiff.cli.terminal import progress_bar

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
            progress=progress,
            warn=say,
        )
    if as_json:
        print(json.dumps(result.difference.to_json() | {"build": str(result.build.path)}, indent=2))
    else:
        print_reproduction(result)
    if not result.ok:
        raise typer.Exit(1)


def cache(
    older_than: Annotated[
        float | None, typer.Option(metavar="DAYS", help="Remove work not used for this long.")
    ] = None,
    max_size: Annotated[float | None, typer.Option(metavar="GB", help="Remove the least recent work, to fit.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove all finished work.")] = False,
) -> None:
    """Show the cache of finished work, or prune it. Builds, crawled pages and model replies are never touched."""
    from uidiff.api.machine import cache_usage, prune_cache
    from uidiff.cli.terminal import print_table

    if clear or older_than is not None or max_size is not None:
        print(f"Freed {prune_cache(older_than_days=older_than, max_gigabytes=0 if clear else max_size) / 1e6:,.1f} MB")
    folder, usage = cache_usage()
    print(folder)
    print_table(
        ("kind", "files", "MB"), [(kind, files, round(size / 1e6, 1)) for kind, files, size in usage], sys.stdout
    )


COMMANDS = (setup, compile, verify, reproduce, cache)
