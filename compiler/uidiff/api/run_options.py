"""Which options of `run` apply to whom."""

from collections.abc import Collection, Mapping

from uidiff.core.errors import InputError

_TASK = ("mode", "captions", "references", "repeats", "workers", "sandbox", "network")
_WORK = (*_TASK, "prompt", "render", "max_renders", "time_limit", "memory_limit", "env", "mounts", "home")
_PICTURES = ("detail", "image_size")
_PRICES = ("price_in", "price_out", "price_cached")
REQUESTS = (
    "base_url",
    "key_variable",
    "temperature",
    "max_tokens",
    "max_tokens_field",
    "extra_body",
    "timeout",
    "retries",
)
OF_REPLIES = ("mode", "prompt", *_PICTURES, *_PRICES, *REQUESTS, "concurrency")
_TAKEN = {
    "agent": (_WORK, "An --agent command has its own model, steps and tokens, which uidiff does not see."),
    "model": ((*_WORK, "max_steps", *_PICTURES, *_PRICES, *REQUESTS), "The built-in agent runs once in each worker."),
    "baseline": ((*_TASK, *_PRICES), "A baseline asks no model and runs no agent."),
}
_FLAGS = {"references": "--no-references", "render": "--no-render", "network": "--no-network", "mounts": "--mount"}


def flag(name: str) -> str:
    return _FLAGS.get(name, f"--{name.replace('_', '-')}")


def refuse_others(given: Collection[str], taken: Collection[str], why: str) -> None:
    if others := [flag(name) for name in given if name not in taken]:
        raise InputError(f"{why} Leave out {', '.join(others)}.")


def refuse_for(answerer: str, given: Mapping[str, object]) -> None:
    """On a track whose answers are folders."""
    refuse_others(given, *_TAKEN[answerer])
    if "render" in given and "max_renders" in given:
        raise InputError("--no-render leaves nothing to limit. Leave out --max-renders.")
