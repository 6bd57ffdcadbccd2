"""The commands that write and read other formats."""

from pathlib import Path
from typing import Annotated

import typer

import uidiff
from uidiff.cli.options import Build
from uidiff.cli.terminal import progress_bar, say


def export(
    build: Build,
    format: Annotated[
        str,
        typer.Option(
            help="files, tasks, hf, trl, verl or verifiers, for any track; harbor, for the coding tracks; vision2web "
            "or refcraft, for theirs; and for spot, diffspot, croissant, inspect, lmms-eval or vlmevalkit."
        ),
    ],
    to: Annotated[Path, typer.Option(help="A new or empty folder.")],
    mode: Annotated[
        str | None, typer.Option(help="For spot, the prompt to carry: open (the default) or structured.")
    ] = None,
    split: Annotated[str | None, typer.Option(help="Only the items of this split.")] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Leave out page source, paths and hosts, and add a canary string.")
    ] = False,
    withhold_labels: Annotated[
        bool, typer.Option("--withhold-labels", help="Make a held-out set. It implies --public.")
    ] = False,
    image: Annotated[
        str | None, typer.Option(metavar="REPOSITORY", help="For harbor, have the tasks name prebuilt images there.")
    ] = None,
) -> None:
    """Write a build in a form that other tools read."""
    opened = uidiff.open(build)
    with progress_bar() as progress:
        folder = uidiff.export(
            opened,
            format=format,
            to=to,
            mode=mode,
            split=split,
            public=public,
            withhold_labels=withhold_labels,
            image=image,
            progress=progress,
            warn=say,
        )
    count = sum(split in (None, item["split"]) for item in opened.rows("items"))
    guide = ". Its README.md describes it." if (folder / "README.md").exists() else ""
    print(f"Exported {count:,} items to {folder}{guide}")


def import_(
    format: Annotated[
        str,
        typer.Argument(
            metavar="FORMAT",
            help="diffspot, vision2web or refcraft, for a set; inspect, lmms-eval, vlmevalkit or harbor, for answers.",
        ),
    ],
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The set's files, or what the harness saved.")],
    out: Annotated[Path, typer.Option(help="A new folder; or, for replies, a new .jsonl file.")],
    licence: Annotated[str | None, typer.Option(help="The licence that the set was published under.")] = None,
) -> None:
    """Make a build from a published set, or an answer file from another harness's replies."""
    from uidiff.api.exchange import HARBOR
    from uidiff.publish.imports.replies import HARNESSES

    if format.lower() in (*HARNESSES, HARBOR):
        if licence:
            raise uidiff.InputError("Replies have no licence. Leave out --licence.")
        answers = uidiff.import_answers(format, path, out=out)
        failed = sum(bool(answer.failure) for answer in answers)
        runs = sorted(path.parent for path in out.glob("*/run.json")) or [out]
        commands = "; ".join(f"uidiff score BUILD {run}" for run in runs)
        print(f"Wrote {len(answers):,} answers to {out}, {failed:,} of them failed. Next: {commands}")
        return
    with progress_bar() as progress:
        build = uidiff.import_set(format, path, out=out, licence=licence, progress=progress, warn=say)
    print(f"Imported {build.manifest.items:,} items to {build.path}")
    print("It has images and labels but no pages, so it cannot be rendered afresh. Check it with `verify --digests`.")


import_.__name__ = "import"  # the command's name, which Python keeps for itself
COMMANDS = (export, import_)
