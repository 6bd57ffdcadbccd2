"""The command that gets answers."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import uidiff
from uidiff.cli.options import Build, say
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
    baseline: Annotated[str | None, _option("oracle|nothing", "Hand in the right answer, or the empty one.")] = None,
    limit: Annotated[int | None, _option("N", "Take at most this many items, spread over the cells.")] = None,
    where: Annotated[str | None, _option("SQL", "Take only the items that meet this condition.")] = None,
    labels: Annotated[list[str] | None, _option("KEY=VALUE", "Reports group runs by these.", "--label")] = None,
    mode: Annotated[str | None, _option("open|structured", "Free text (the default), or JSON with boxes.")] = None,
    prompt: Annotated[Path | None, _option("FILE", "A template to use in place of the spec's.")] = None,
    detail: Annotated[str | None, _option("auto|low|high", "The images' detail. By default none is sent.")] = None,
    image_size: Annotated[int | None, _option("PX", "Shrink images whose longer side is more than this.")] = None,
    temperature: Annotated[str | None, _option("NUMBER|omit", "By default 0. Some models refuse any.")] = None,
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
    """Have a model or a baseline answer a build's items. The same command goes on where it stopped."""
    from uidiff.cli.progress import progress_bar

    with progress_bar() as progress:
        outcome = uidiff.run(
            build,
            out=out,
            model=model,
            base_url=base_url,
            baseline=baseline,
            limit=limit,
            where=where,
            labels=dict(map(_label, labels or ())),
            mode=mode,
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

    if outcome.failures.keys() & {"cut_off"}:
        say("Replies that were cut off count as misses. For longer ones, make a new run with a higher --max-tokens.")
    if outcome.unanswered:
        for error, count in list(outcome.errors.items())[:_ERRORS_SHOWN]:
            say(f"{count:,} failed: {error}")
        if outcome.stopped:
            cause = "" if outcome.stopped in list(outcome.errors)[:_ERRORS_SHOWN] else f": {outcome.stopped}"
            say(f"Stopped early, since more requests would fail too{cause}.")
        say("Run the command again to ask for the rest.")


COMMANDS = (run,)
