"""The command that gets answers."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import uidiff
from uidiff.cli.options import Build, NoNetwork, Sandbox, say
from uidiff.core.errors import InputError

if TYPE_CHECKING:
    from uidiff.evaluate.runner import Outcome

_ERRORS_SHOWN = 3


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def run(
    build: Build,
    out: Annotated[Path, _option("RUN", "A new folder, or a run to go on with.")],
    model: Annotated[str | None, _option("NAME", "A model behind an OpenAI-compatible server.")] = None,
    base_url: Annotated[str | None, _option("URL", "By default OPENAI_BASE_URL, or else OpenAI's own.")] = None,
    agent: Annotated[str | None, _option("COMMAND", "A shell command that does the task in TASK.md.")] = None,
    baseline: Annotated[
        str | None, _option("oracle|nothing", "Hand in the right answer, or one that does nothing.")
    ] = None,
    limit: Annotated[int | None, _option("N", "Take at most this many items, spread over the cells.")] = None,
    where: Annotated[str | None, _option("SQL", "Take only the items that meet this condition.")] = None,
    labels: Annotated[list[str] | None, _option("KEY=VALUE", "Reports group runs by these.", "--label")] = None,
    mode: Annotated[
        str | None, _option("NAME", "For spot, open (the default) or structured. For turns, chained or independent.")
    ] = None,
    repeats: Annotated[int | None, _option("N", "Do each task this many times. By default once.")] = None,
    captions: Annotated[bool | None, typer.Option(help="Describe each removed region in words, or do not.")] = None,
    no_references: Annotated[bool, typer.Option("--no-references", help="Withhold the reference pictures.")] = False,
    no_render: Annotated[bool, typer.Option("--no-render", help="Withhold rendering from the agent.")] = False,
    time_limit: Annotated[
        float | None, _option("SECONDS", "For each turn. By default 1800, or 7200 for site and reference.")
    ] = None,
    memory_limit: Annotated[int | None, _option("MB", "For an agent's processes together. By default 8192.")] = None,
    max_steps: Annotated[int | None, _option("N", "The built-in agent's replies in a turn. By default 40.")] = None,
    max_renders: Annotated[int | None, _option("N", "Calls of render in a turn. By default 30.")] = None,
    workers: Annotated[int | None, _option("N", "Agents at once, one for each core by default. Not for spot.")] = None,
    sandbox: Sandbox = None,
    no_network: NoNetwork = False,
    env: Annotated[list[str] | None, _option("NAME", "Pass this variable to the agent.")] = None,
    mounts: Annotated[list[Path] | None, _option("PATH", "Show this to the agent, read-only.", "--mount")] = None,
    home: Annotated[Path | None, _option("DIR", "Copy this folder into each of the agent's fresh homes.")] = None,
    prompt: Annotated[Path | None, _option("FILE", "A template to use in place of the spec's.")] = None,
    detail: Annotated[
        str | None, _option("auto|low|high|original", "The images' detail. By default none is sent.")
    ] = None,
    image_size: Annotated[int | None, _option("PX", "Shrink images whose longer side is more than this.")] = None,
    temperature: Annotated[
        str | None, _option("NUMBER|omit", "By default 0, or none if the model refuses that.")
    ] = None,
    max_tokens: Annotated[int | None, _option("N", "The longest reply, with reasoning. By default 16384.")] = None,
    max_tokens_field: Annotated[str | None, _option("NAME", "max_tokens or max_completion_tokens.")] = None,
    extra_body: Annotated[str | None, _option("JSON", "Further keys for each request.")] = None,
    concurrency: Annotated[int | None, _option("N", "Requests in flight. By default 4.")] = None,
    timeout: Annotated[float | None, _option("SECONDS", "How long to wait for a reply. By default 600.")] = None,
    retries: Annotated[int | None, _option("N", "Further tries for each request. By default 4.")] = None,
    key_variable: Annotated[str | None, _option("NAME", "Holds the key. By default OPENAI_API_KEY.")] = None,
    price_in: Annotated[float | None, _option("PRICE", "Of a million prompt tokens.")] = None,
    price_out: Annotated[float | None, _option("PRICE", "Of a million completion tokens.")] = None,
    price_cached: Annotated[float | None, _option("PRICE", "Of a million cached prompt tokens.")] = None,
) -> None:
    """Have a model, an agent or a baseline answer a build's items. The same command goes on where it stopped."""
    from uidiff.cli.terminal import progress_bar

    with progress_bar() as progress:
        outcome = uidiff.run(
            build,
            out=out,
            model=model,
            base_url=base_url,
            agent=agent,
            baseline=baseline,
            limit=limit,
            where=where,
            labels=dict(map(_label, labels or ())),
            mode=mode,
            repeats=repeats,
            captions=captions,
            references=False if no_references else None,
            render=not no_render,
            time_limit=time_limit,
            memory_limit=memory_limit,
            max_steps=max_steps,
            max_renders=max_renders,
            workers=workers,
            sandbox=sandbox,
            network=not no_network,
            env=env or (),
            mounts=mounts or (),
            home=home,
            prompt=prompt,
            detail=detail,
            image_size=image_size,
            temperature=temperature,
            max_tokens=max_tokens,
            max_tokens_field=max_tokens_field,
            extra_body=None if extra_body is None else _json_object(extra_body),
            concurrency=concurrency,
            timeout=timeout,
            retries=retries,
            key_variable=key_variable,
            price_in=price_in,
            price_out=price_out,
            price_cached=price_cached,
            progress=progress,
            warn=say,
        )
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


def _print_outcome(outcome: "Outcome") -> None:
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
    if outcome.unanswered and "repeats" in outcome.run.record.settings:
        _explain_turns(outcome)
    elif outcome.unanswered:
        for error, count in list(outcome.errors.items())[:_ERRORS_SHOWN]:
            say(f"{count:,} failed: {error}")
        if outcome.stopped:
            cause = "" if outcome.stopped in list(outcome.errors)[:_ERRORS_SHOWN] else f": {outcome.stopped}"
            say(f"Stopped early, since more requests would fail too{cause}.")
        say("Run the command again to ask for the rest.")


def _explain_turns(outcome: "Outcome") -> None:
    for error, count in list(outcome.errors.items())[:_ERRORS_SHOWN]:
        say(f"{count:,} failed: {error.replace('raise max_tokens', 'raise --max-tokens')}")
    if outcome.stopped:
        say(f"Stopped early, since {outcome.stopped}.")
    say(f"Each turn's log is under {outcome.run.path / 'work'}. Run the command again to try the rest.")


COMMANDS = (run,)
