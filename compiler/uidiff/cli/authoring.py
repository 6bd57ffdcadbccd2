"""The commands for writing a spec."""

import json
import os
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.building import QUOTA_NOT_MET, AsJson
from uidiff.cli.options import Overrides, Pages, Spec, Workers, say


def init(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The benchmark's name. It is written to NAME.yaml.")],
    pages: Annotated[Path | None, typer.Option(help="Survey this folder of HTML, and write quotas that fit.")] = None,
    items: Annotated[int, typer.Option(help="About how many items to aim for.")] = 88,
    workers: Workers = None,
) -> None:
    """Write a short spec to start from. It never overwrites a file."""
    from uidiff.cli.terminal import progress_bar, shown_path

    with progress_bar() as progress:
        path, starter = uidiff.init(name, pages=pages, items=items, workers=workers, progress=progress)
    if starter.survey:
        print(starter.survey)
    for operator, why in starter.left_out.items():
        print(f"Left out: {operator}, since {why}.")
    file = shlex.quote(str(shown_path(path)))
    print(f"Wrote {file}. Edit it, then run `uidiff check {file}`; and likewise plan, preview and compile.")


def check(spec: Spec, overrides: Overrides = None, pages: Pages = None) -> None:
    """Report all of a spec's problems, without a browser."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)
    for warning in loaded.warnings:
        say(str(warning))
    print(f"{loaded.spec.name} is sound. {loaded.spec.summary()}")


def plan(
    spec: Spec,
    pages: Pages = None,
    overrides: Overrides = None,
    limit: Annotated[int | None, typer.Option(help="Plan for a compile with this --limit.")] = None,
    sample: Annotated[int, typer.Option(help="Items to make for each cell, to measure its yield.")] = 2,
    workers: Workers = None,
    as_json: AsJson = False,
) -> None:
    """Show the cells and cache hits, estimate yield and time from a sample, and warn of cells that will starve."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)
    from uidiff.cli.summary import print_plan
    from uidiff.cli.terminal import progress_bar

    with progress_bar() as progress:
        forecast = uidiff.plan(loaded, limit=limit, sample=sample, workers=workers, progress=progress, warn=say)
    if as_json:
        print(json.dumps(forecast.to_json(), indent=2))
    else:
        print_plan(forecast)


def preview(
    spec: Spec,
    out: Annotated[
        Path | None, typer.Option(help="By default build/NAME-preview. The viewer goes to OUT-view.")
    ] = None,
    pages: Pages = None,
    overrides: Overrides = None,
    workers: Workers = None,
    open_browser: Annotated[
        bool | None, typer.Option("--open/--no-open", help="Open a browser; by default, at a terminal with a display.")
    ] = None,
) -> None:
    """Make one item for each cell, list them, and write a page that shows them."""
    loaded = uidiff.check(spec, overrides=overrides or (), pages=pages)
    from uidiff.cli.summary import print_preview
    from uidiff.cli.terminal import progress_bar

    wanted = _has_a_screen() if open_browser is None else open_browser
    with progress_bar() as progress:
        made = uidiff.preview(loaded, out=out, workers=workers, open_browser=wanted, progress=progress, warn=say)
    print_preview(made)
    if not made.build.manifest.complete:
        raise typer.Exit(QUOTA_NOT_MET)


def operators(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Print this operator or table as YAML.")] = None,
    spec: Annotated[str | None, typer.Option(help="List this spec's operators in place of the shipped ones.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the operators, the tables, and every name and function that expressions may use."""
    import yaml

    from uidiff.cli.listings import catalogue_json, print_catalogue

    catalogue = uidiff.operators(spec)
    if as_json:
        print(json.dumps(catalogue_json(catalogue) if name is None else catalogue.definition(name), indent=2))
    elif name is None:
        print_catalogue(catalogue)
    else:
        yaml.safe_dump(catalogue.definition(name), sys.stdout, sort_keys=False, allow_unicode=True, width=120)


def _has_a_screen() -> bool:
    has_display = sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return has_display and sys.stdout.isatty()


COMMANDS = (init, check, plan, preview, operators)
