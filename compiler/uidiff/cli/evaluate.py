"""The commands that get answers and score them."""

import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import uidiff
from uidiff.cli.options import AsJson, Build, NoNetwork, Sandbox, Workers, option
from uidiff.cli.terminal import escaped, print_json, progress_bar, say, shown_path
from uidiff.core.errors import InputError

if TYPE_CHECKING:
    from uidiff.evaluate.runner import RunResult

_ERRORS_SHOWN = 3


def run(
    build: Annotated[Path, typer.Argument(metavar="BUILD", help="A folder that compile wrote, or a task pack.")],
    out: Annotated[Path, option("RUN", "A new folder, or a run to resume.")],
    model: Annotated[
        str | None, option("NAME", "A model behind an OpenAI-compatible server, or a named agent's.")
    ] = None,
    base_url: Annotated[str | None, option("URL", "By default OPENAI_BASE_URL, or else OpenAI's own.")] = None,
    agent: Annotated[
        str | None, option("COMMAND", "codex, claude, gemini, or a shell command that does the task in TASK.md.")
    ] = None,
    baseline: Annotated[
        str | None, option("oracle|nothing", "Submit the right answer, or one that does nothing.")
    ] = None,
    limit: Annotated[int | None, option("N", "Take at most this many items, spread over the cells.")] = None,
    where: Annotated[str | None, option("SQL", "Take only the items that meet this condition.")] = None,
    labels: Annotated[list[str] | None, option("KEY=VALUE", "Reports group runs by these.", "--label")] = None,
    mode: Annotated[
        str | None, option("NAME", "For spot, open (the default) or structured. For turns, chained or independent.")
    ] = None,
    repeats: Annotated[int | None, option("N", "Do each task this many times. By default once.")] = None,
    captions: Annotated[bool | None, typer.Option(help="Describe each removed region in words, or do not.")] = None,
    no_references: Annotated[bool, typer.Option("--no-references", help="Withhold the reference images.")] = False,
    no_images: Annotated[bool, typer.Option("--no-images", help="Withhold the task's images, as a control.")] = False,
    no_render: Annotated[bool, typer.Option("--no-render", help="Withhold rendering from the agent.")] = False,
    time_limit: Annotated[
        float | None, option("SECONDS", "For each turn. By default 1800, or 7200 for site and reference.")
    ] = None,
    memory_limit: Annotated[int | None, option("MB", "For an agent's processes together. By default 8192.")] = None,
    max_steps: Annotated[int | None, option("N", "The built-in agent's replies in a turn. By default 40.")] = None,
    max_renders: Annotated[int | None, option("N", "Calls of render in a turn. By default 30.")] = None,
    workers: Annotated[int | None, option("N", "Agents at once, one for each core by default. Not for spot.")] = None,
    sandbox: Sandbox = None,
    no_network: NoNetwork = False,
    env: Annotated[list[str] | None, option("NAME", "Pass this variable to the agent.")] = None,
    mounts: Annotated[list[Path] | None, option("PATH", "Show this to the agent, read-only.", "--mount")] = None,
    home: Annotated[Path | None, option("DIR", "Copy this folder into each of the agent's fresh homes.")] = None,
    prompt: Annotated[Path | None, option("FILE", "A template to use in place of the spec's.")] = None,
    detail: Annotated[
        str | None, option("auto|low|high|original", "The images' detail. By default none is sent.")
    ] = None,
    image_size: Annotated[int | None, option("PX", "Shrink images whose longer side is more than this.")] = None,
    temperature: Annotated[
        str | None, option("NUMBER|omit", "By default 0, or none if the model refuses that.")
    ] = None,
    max_tokens: Annotated[int | None, option("N", "The longest reply, with reasoning. By default 16384.")] = None,
    max_tokens_field: Annotated[str | None, option("NAME", "max_tokens or max_completion_tokens.")] = None,
    extra_body: Annotated[str | None, option("JSON", "Further keys for each request.")] = None,
    concurrency: Annotated[int | None, option("N", "Requests in flight. By default 4.")] = None,
    timeout: Annotated[float | None, option("SECONDS", "How long to wait for a reply. By default 600.")] = None,
    retries: Annotated[int | None, option("N", "Further tries for each request. By default 4.")] = None,
    key_variable: Annotated[str | None, option("NAME", "Holds the key. By default OPENAI_API_KEY.")] = None,
    price_in: Annotated[float | None, option("PRICE", "Of a million prompt tokens.")] = None,
    price_out: Annotated[float | None, option("PRICE", "Of a million completion tokens.")] = None,
    price_cached: Annotated[float | None, option("PRICE", "Of a million cached prompt tokens.")] = None,
) -> None:
    """Have a model, an agent or a baseline answer a build's items. The same command resumes the run."""
    options = dict(locals())  # most go to the Python call as they are
    options |= {
        "labels": dict(map(_label, labels or ())),
        "extra_body": None if extra_body is None else _json_object(extra_body),
        "references": False if options.pop("no_references") else None,
        "images": not options.pop("no_images"),
        "render": not options.pop("no_render"),
        "network": not options.pop("no_network"),
    }
    with progress_bar() as progress:
        outcome = uidiff.run(**options, progress=progress, warn=say)
    _print_outcome(outcome)
    if outcome.unanswered:
        raise typer.Exit(1)


def _label(argument: str) -> tuple[str, str]:
    key, equals, value = argument.partition("=")
    if not (equals and key.strip()):
        raise InputError(f"--label {argument} is not KEY=VALUE. Write it as in --label size=7B.")
    return key.strip(), value.strip()


def _json_object(text: str) -> dict[str, Any]:
    try:
        if isinstance(value := json.loads(text), dict):
            return value
    except (ValueError, RecursionError):
        pass
    raise InputError("""--extra-body is not a JSON object. Write it as in '{"reasoning_effort": "low"}'.""")


def _print_outcome(outcome: "RunResult") -> None:
    before = f" ({outcome.reused:,} saved before)" if outcome.reused else ""
    print(f"{outcome.run.path}: {outcome.selected - outcome.unanswered:,} of {outcome.selected:,} answered{before}")
    if outcome.failures:
        print("failures:", ", ".join(f"{count:,} {kind}" for kind, count in outcome.failures.items()))
    usage = dict(outcome.usage)
    cost = usage.pop("cost", None)
    if counts := [f"{count:,} {name.removesuffix('_tokens')}" for name, count in usage.items() if count]:
        print("tokens:", ", ".join(counts))
    if cost is not None:
        print(f"cost: {cost:,.4f}")
    elif outcome.run.record.prices:
        print("cost: unknown, since some replies came with no count of tokens")

    for why, count in outcome.cut_off.items():
        advice = why.replace("raise max_tokens", "for longer ones, make a new run with a higher --max-tokens")
        say(f"{count:,} cut off, which count as misses: {advice}")
    if outcome.untouched:
        logs = outcome.run.path / "work"
        say(f"In {outcome.untouched:,} of the turns the agent changed no file. Their logs are under {logs}.")
    if outcome.unanswered:
        _explain_unanswered(outcome)


def _explain_unanswered(outcome: "RunResult") -> None:
    errors = list(outcome.errors)[:_ERRORS_SHOWN]
    for error in errors:
        say(f"{outcome.errors[error]:,} failed: {error.replace('raise max_tokens', 'raise --max-tokens')}")
    if "repeats" in outcome.run.record.settings:  # an agent's run
        if outcome.stopped:
            say(f"Stopped early, since {outcome.stopped}.")
        say(f"Each turn's log is under {outcome.run.path / 'work'}. Run the command again to try the rest.")
        return
    if outcome.stopped:
        cause = "" if outcome.stopped in errors else f": {outcome.stopped}"
        say(f"Stopped early, since more requests would fail too{cause}.")
    say("Run the command again to ask for the rest.")


_JUDGE = "One that needs no model, such as rules or measured, or a model's name."
Runs = Annotated[list[Path], typer.Argument(metavar="RUN...", help="Folders that run wrote, or files of answers.")]
Judges = Annotated[list[str] | None, option("NAME", f"{_JUDGE} Repeat it to compare judges.")]
Urls = Annotated[list[str] | None, option("URL", "The judges' server: once, or once for each model.")]
_BOXES = "The coordinates of structured answers: pixels, 0-1, 0-1000, 896x896, longest=1568; add ,yx if y is first."


@contextmanager
def _shared_options(
    *,
    where: Annotated[str | None, option("SQL", "Score only the items that meet this condition, as a subset.")] = None,
    answered_only: Annotated[
        bool, typer.Option("--answered-only", help="Score only the items that an answer file has, as a subset.")
    ] = False,
    boxes: Annotated[str | None, option("CONVENTION", f"{_BOXES} By default, inferred.")] = None,
    workers: Workers = None,
    executor: Annotated[str, option("local|ray", "Where the browsers run.")] = "local",
    address: Annotated[str | None, typer.Option(help="An existing Ray cluster, as HOST:PORT.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Render and score every answer again.")] = False,
    sandbox: Sandbox = None,
    no_network: NoNetwork = False,
    judge_prompt: Annotated[Path | None, option("FILE", "Instructions to use in place of the spec's.")] = None,
    judge_key_variable: Annotated[str | None, option("NAME", "Holds the key. By default OPENAI_API_KEY.")] = None,
    judge_temperature: Annotated[str | None, option("NUMBER|omit", "By default 0. Some models refuse any.")] = None,
    judge_max_tokens: Annotated[int | None, option("N", "The judge's longest reply, with reasoning.")] = None,
    judge_max_tokens_field: Annotated[str | None, option("NAME", "max_tokens or max_completion_tokens.")] = None,
    judge_extra_body: Annotated[str | None, option("JSON", "Further keys for each request to the judge.")] = None,
    judge_concurrency: Annotated[int | None, option("N", "Requests in flight.")] = None,
    judge_timeout: Annotated[float | None, option("SECONDS", "How long to wait for a reply.")] = None,
    judge_retries: Annotated[int | None, option("N", "Further tries for each request.")] = None,
) -> Iterator[dict[str, Any]]:
    """The options of the commands that score, as keywords for their Python calls."""
    given = {name: value for name, value in locals().items() if value is not None}
    model = {name.removeprefix("judge_"): given.pop(name) for name in list(given) if name.startswith("judge_")}
    with suppress(KeyError, ValueError, RecursionError):  # text that is not JSON is rejected with the other options
        model["extra_body"] = json.loads(model["extra_body"])
    given |= {"judge_prompt": model.pop("prompt", None), "judge_options": model}
    given |= {"cache": not given.pop("no_cache"), "network": not given.pop("no_network")}
    with progress_bar() as progress:
        yield given | {"progress": progress, "warn": lambda text: say(escaped(text))}


def _with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the options above in place of the command's `**shared`."""
    *own, _ = inspect.signature(command).parameters.values()
    parameters = [*own, *inspect.signature(_shared_options).parameters.values()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


@_with_shared_options
def score(
    build: Build,
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS", help="A folder that run wrote, or a file of answers.")],
    judge: Annotated[str | None, option("NAME", _JUDGE)] = None,
    judge_base_url: Annotated[str | None, option("URL", "The judge's server.")] = None,
    to: Annotated[Path | None, option("DIR", "For a paper's own result files. By default, among the answers.")] = None,
    as_json: AsJson = False,
    **shared: Any,
) -> None:
    """Score a run, with intervals. Failures count as misses, and make the exit status 1."""
    from uidiff.cli.scores import print_score

    with _shared_options(**shared) as judging:
        result = uidiff.score(build, answers, to=to, judge=judge, judge_base_url=judge_base_url, **judging)
    if as_json:
        print_json(result.as_dict())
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
    as_json: AsJson = False,
    **shared: Any,
) -> None:
    """Test the differences between runs on the items they share, and see how far judges agree."""
    from uidiff.cli.scores import print_comparison

    with _shared_options(**shared) as judging:
        result = uidiff.compare(build, runs, judge=judge, judge_base_url=judge_base_url, **judging)
    if as_json:
        print_json(result.as_dict())
    else:
        print_comparison(result)


@_with_shared_options
def report(
    builds: Annotated[Path, typer.Argument(metavar="BUILD...", help="Folders that compile wrote.")],
    runs: Runs,
    to: Annotated[Path, option("DIR", "A new folder, or an earlier report to replace.")],
    judge: Judges = None,
    judge_base_url: Urls = None,
    group_by: Annotated[
        list[str] | None, option("KEY", "Group the leaderboard by this label. By default, by all.")
    ] = None,
    embedding: Annotated[
        str | None, option("MODEL", "Also plot recall against distance under this image model.")
    ] = None,
    misses: Annotated[
        int | None, option("N", "Show so many of each run's misses: by default 50, or all items with several builds.")
    ] = None,
    **shared: Any,
) -> None:
    """Write an offline report on one build or several, with its tables as LaTeX and CSV."""
    with _shared_options(**shared) as judging:
        judging |= {"judge": judge, "judge_base_url": judge_base_url}
        page = uidiff.report(builds, runs, to=to, group_by=group_by, embedding=embedding, misses=misses, **judging)
    if misses != 0:
        say("A report shows items with their labels and answers. To publish only the figures, add --misses 0.")
    print(shown_path(page))


@_with_shared_options
def analyze(
    build: Build,
    runs: Runs,
    differences: Annotated[
        list[float] | None, option("POINTS", "Give the size that detects this difference.", "--difference")
    ] = None,
    spec_out: Annotated[
        Path | None, option("FILE", "Write a spec whose quota is shifted toward the cells that separate the runs.")
    ] = None,
    items: Annotated[
        int | None, option("N", "The new spec's size. By default the fewest, down to half, that do as well.")
    ] = None,
    view: Annotated[bool, typer.Option("--view", help="Open the listed items in the viewer.")] = False,
    to: Annotated[Path | None, option("DIR", "Write the listed items as a static viewer.")] = None,
    judge: Annotated[str | None, option("NAME", _JUDGE)] = None,
    judge_base_url: Annotated[str | None, option("URL", "The judge's server.")] = None,
    as_json: AsJson = False,
    **shared: Any,
) -> None:
    """Find the items and cells that are too easy, wrongly labelled, or best at separating models."""
    from uidiff.cli.analysis import print_analysis

    with _shared_options(**shared) as judging:
        judging |= {"judge": judge, "judge_base_url": judge_base_url}
        result = uidiff.analyze(build, runs, differences=differences or (), spec_out=spec_out, items=items, **judging)
    if as_json:
        print_json(result.as_dict())
    else:
        print_analysis(result)
    if (view or to) and not result.listed:
        say("No item is listed, so there is nothing to view.")
        return
    if to:
        say(f"Wrote the viewer. Open {result.view(to=to)}")
    if view:
        result.view(ready=lambda url: say(f"The viewer is at {url}. Press Ctrl-C to stop it."))


COMMANDS = (run, score, compare, report, analyze)
