"""The commands for writing a spec."""

import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import uidiff
from uidiff.cli.options import QUOTA_NOT_MET, AsJson, Overrides, Pages, Spec, Workers
from uidiff.cli.summary import print_plan, print_preview
from uidiff.cli.terminal import print_json, print_table, progress_bar, say, shown_path

if TYPE_CHECKING:
    from uidiff.spec.catalogue import Catalogue
    from uidiff.spec.operators import Operator, Table


def init(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The benchmark's name. It is written to NAME.yaml.")],
    track: Annotated[str, typer.Option(help="spot, repair, rebuild, site, reference, or a plug-in's.")] = "spot",
    pages: Annotated[Path | None, typer.Option(help="Survey this folder of HTML, and write quotas that fit.")] = None,
    items: Annotated[
        int | None, typer.Option(help="About how many items; by default 88 for spot, else 6 to 10.")
    ] = None,
    workers: Workers = None,
) -> None:
    """Write a short spec to start from. It never overwrites a file."""
    with progress_bar() as progress:
        path, starter = uidiff.init(name, track=track, pages=pages, items=items, workers=workers, progress=progress)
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
    print(f"{loaded.spec.name} is valid. {loaded.spec.summary()}")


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

    with progress_bar() as progress:
        forecast = uidiff.plan(loaded, limit=limit, sample=sample, workers=workers, progress=progress, warn=say)
    if as_json:
        print_json(forecast.to_json())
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

    catalogue = uidiff.operators(spec)
    if as_json:
        print_json(_catalogue_json(catalogue) if name is None else catalogue.definition(name))
    elif name is None:
        _print_catalogue(catalogue)
    else:
        yaml.safe_dump(catalogue.definition(name), sys.stdout, sort_keys=False, allow_unicode=True, width=120)


def _has_a_screen() -> bool:
    has_display = sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return has_display and sys.stdout.isatty()


_MOST_STEPS = 12


def _print_catalogue(catalogue: "Catalogue") -> None:
    operators = [(name, _properties(each), each.about) for name, each in catalogue.operators.items()]
    _section(("operator", "changes", "about"), operators)
    if catalogue.plugins:
        _section(("installed plug-in", "use"), [(name, f"define.NAME.plugin: {name}") for name in catalogue.plugins])
    _section(("table", "steps"), [(name, _steps(table)) for name, table in catalogue.tables.items()])
    names = [
        (key, name.type.name.lower(), ", ".join(places), name.doc) for key, (name, places) in catalogue.names.items()
    ]
    _section(("name", "type", "usable in", "meaning"), names)
    functions = [(name, each.result.name.lower(), each.example) for name, each in catalogue.functions.items()]
    _section(("function", "gives", "example"), functions)
    print("`uidiff operators NAME` prints an operator or a table as YAML, to copy into a spec.")


def _catalogue_json(catalogue: "Catalogue") -> dict[str, Any]:
    return {
        "operators": {
            key: each.model_dump(mode="json", exclude_defaults=True) for key, each in catalogue.operators.items()
        },
        "plugins": catalogue.plugins,
        "tables": catalogue.tables,
        "names": {
            key: {"type": name.type.name.lower(), "places": places, "meaning": name.doc}
            for key, (name, places) in catalogue.names.items()
        },
        "functions": {name: each.example for name, each in catalogue.functions.items()},
    }


def _section(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print_table(columns, rows)
    print()


def _properties(operator: "Operator") -> str:
    names = list(dict.fromkeys(form.property_name() for form in operator.resolved_forms().values()))
    return ", ".join(names[:2]) + (", ..." if len(names) > 2 else "")


def _steps(table: "Table") -> str:
    more = f", ... ({len(table):,} in all)" if len(table) > _MOST_STEPS else ""
    return ", ".join(list(table)[:_MOST_STEPS]) + more


COMMANDS = (init, check, plan, preview, operators)
