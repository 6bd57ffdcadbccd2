"""The commands that judge answers and give their figures."""

import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

import uidiff
from uidiff.cli.options import Build, NoNetwork, Sandbox, Workers, say

_JUDGE = "One that needs no model, such as rules or measured, or a model's name."
Runs = Annotated[list[Path], typer.Argument(metavar="RUN...", help="Folders that run wrote, or files of answers.")]
Judges = Annotated[list[str] | None, typer.Option(metavar="NAME", help=f"{_JUDGE} Repeat it to compare judges.")]
Urls = Annotated[
    list[str] | None, typer.Option(metavar="URL", help="The judges' server: once, or once for each model.")
]
AnsweredOnly = Annotated[
    bool,
    typer.Option("--answered-only", help="Score only the items that an answer file has, marked as a subset."),
]
Where = Annotated[
    str | None, typer.Option(metavar="SQL", help="Score only the items that meet this condition, marked as a subset.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]

_MODEL_OPTIONS = {
    "prompt": (Path, "FILE", "Instructions to use in place of the spec's."),
    "key_variable": (str, "NAME", "Holds the judge's key. By default OPENAI_API_KEY."),
    "temperature": (str, "NUMBER|omit", "By default 0. Some models refuse any."),
    "max_tokens": (int, "N", "The judge's longest reply, with reasoning."),
    "max_tokens_field": (str, "NAME", "max_tokens or max_completion_tokens."),
    "extra_body": (str, "JSON", "Further keys for each request to the judge."),
    "concurrency": (int, "N", "Requests in flight."),
    "timeout": (float, "SECONDS", "How long to wait for a reply."),
    "retries": (int, "N", "Further tries for each request."),
}


_BOXES = "The coordinates of structured answers: pixels, 0-1, 0-1000, 896x896, longest=1568; add ,yx if y is first."
_OTHER_OPTIONS = {
    "boxes": (Annotated[str | None, typer.Option(metavar="CONVENTION", help=f"{_BOXES} By default, inferred.")], None),
    "workers": (Workers, None),
    "no_cache": (Annotated[bool, typer.Option("--no-cache", help="Draw and mark every answer again.")], False),
    "sandbox": (Sandbox, None),
    "no_network": (NoNetwork, False),
}


def _with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the options above, the model's as `--judge-...`, in place of the command's `**shared`."""

    @wraps(command)
    def wrapper(**arguments: Any) -> None:
        command(**arguments)

    *own, _ = inspect.signature(command).parameters.values()
    added = [
        inspect.Parameter(
            f"judge_{name}",
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[kind | None, typer.Option(metavar=metavar, help=help)],
        )
        for name, (kind, metavar, help) in _MODEL_OPTIONS.items()
    ]
    added[:0] = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in _OTHER_OPTIONS.items()
    ]
    wrapper.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    wrapper.__annotations__ = {each.name: each.annotation for each in (*own, *added)}
    return wrapper


@contextmanager
def _judging(where: str | None, answered_only: bool, shared: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The keywords that all three Python calls take."""
    from uidiff.cli.terminal import harmless, progress_bar

    boxes, workers, no_cache, sandbox, no_network = map(shared.pop, _OTHER_OPTIONS)
    given = {name.removeprefix("judge_"): value for name, value in shared.items() if value is not None}
    prompt = given.pop("prompt", None)
    with suppress(KeyError, ValueError, RecursionError):  # text that is not JSON is refused with the other options
        given["extra_body"] = json.loads(given["extra_body"])
    with progress_bar() as progress:
        yield {
            "boxes": boxes,
            "where": where,
            "answered_only": answered_only,
            "judge_prompt": prompt,
            "judge_options": given,
            "workers": workers,
            "cache": not no_cache,
            "sandbox": sandbox,
            "network": not no_network,
            "progress": progress,
            "warn": lambda text: say(harmless(text)),
        }


@_with_shared_options
def score(
    build: Build,
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS", help="A folder that run wrote, or a file of answers.")],
    judge: Annotated[str | None, typer.Option(metavar="NAME", help=_JUDGE)] = None,
    judge_base_url: Annotated[str | None, typer.Option(metavar="URL", help="The judge's server.")] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For a paper's own result files. By default, among the answers.")
    ] = None,
    as_json: Json = False,
    where: Where = None,
    answered_only: AnsweredOnly = False,
    **shared: Any,
) -> None:
    """Score a run, with intervals. Failures count as misses, and make the exit status 1."""
    from uidiff.cli.scores import print_score

    with _judging(where, answered_only, shared) as judging:
        result = uidiff.score(build, answers, to=to, judge=judge, judge_base_url=judge_base_url, **judging)
    if as_json:
        print(json.dumps(result.as_dict(), indent=2))
    else:
        print_score(result)
    if result.failed:
        raise typer.Exit(1)


@_with_shared_options
def compare(
    build: Build,
    runs: Runs,
    judge: Judges = None,
    judge_base_url: Urls = None,
    as_json: Json = False,
    where: Where = None,
    answered_only: AnsweredOnly = False,
    **shared: Any,
) -> None:
    """Test the differences between runs on the items they share, and see how far judges agree."""
    from uidiff.cli.scores import print_comparison

    with _judging(where, answered_only, shared) as judging:
        result = uidiff.compare(build, runs, judge=judge, judge_base_url=judge_base_url, **judging)
    if as_json:
        print(json.dumps(result.as_dict(), indent=2))
    else:
        print_comparison(result)


@_with_shared_options
def report(
    build: Build,
    runs: Runs,
    to: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier report to replace.")],
    judge: Judges = None,
    judge_base_url: Urls = None,
    group_by: Annotated[
        list[str] | None, typer.Option(metavar="KEY", help="Group the leaderboard by this label. By default, by all.")
    ] = None,
    embedding: Annotated[
        str | None, typer.Option(metavar="MODEL", help="Also plot recall against distance under this image model.")
    ] = None,
    misses: Annotated[int, typer.Option(metavar="N", help="How many of each run's misses open in the viewer.")] = 50,
    where: Where = None,
    answered_only: AnsweredOnly = False,
    **shared: Any,
) -> None:
    """Write an offline page with a leaderboard and plots, and its tables as LaTeX and CSV."""
    from uidiff.cli.terminal import shown_path

    with _judging(where, answered_only, shared) as judging:
        judging |= {"judge": judge, "judge_base_url": judge_base_url}
        page = uidiff.report(build, runs, to=to, group_by=group_by, embedding=embedding, misses=misses, **judging)
    print(shown_path(page))


COMMANDS = (score, compare, report)
