"""From a command's options to a model's endpoint and a sandbox, and which options apply to whom."""

import json
import os
import re
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from uidiff.api.arguments import as_path, user_path
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.core.text import read_text
from uidiff.evaluate.sandbox.config import (
    BUBBLEWRAP,
    NOBODY,
    NONE,
    RESERVED,
    SYSTEM,
    SandboxConfig,
    always_hidden,
    answer_leaks,
    leaks_answers,
    lies_in,
    outermost,
)
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.store.build import Build

_TASK = ("mode", "captions", "references", "repeats", "workers", "sandbox", "network")
_WORK = (*_TASK, "prompt", "images", "render", "max_renders", "time_limit", "memory_limit", "env", "mounts", "home")
_IMAGES = ("detail", "image_size")
PRICES = ("price_in", "price_out", "price_cached")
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
OF_REPLIES = ("mode", "prompt", "images", *_IMAGES, *PRICES, *REQUESTS, "concurrency")
_TAKEN = {
    "agent": (_WORK, "An --agent command has its own model, steps and tokens, which uidiff does not see."),
    "preset": ((*_WORK, "model", "base_url", "key_variable"), "This agent makes its own requests."),
    "model": ((*_WORK, "max_steps", *_IMAGES, *PRICES, *REQUESTS), "The built-in agent runs once in each worker."),
    "baseline": ((*_TASK, *PRICES), "A baseline asks no model and runs no agent."),
}
_FLAGS = {"mounts": "--mount"} | {name: f"--no-{name}" for name in ("references", "images", "render", "network")}

_LONGEST_PROMPT = 2**20

_OF_SOURCES = ("folder", "parquet", "solution", "page")


def flag(name: str) -> str:
    return _FLAGS.get(name, f"--{name.replace('_', '-')}")


def reject_others(given: Collection[str], taken: Collection[str], why: str) -> None:
    if others := [flag(name) for name in given if name not in taken]:
        raise InputError(f"{why} Leave out {', '.join(others)}.")


def reject_unused(answerer: str, given: Mapping[str, object]) -> None:
    """On a track whose answers are folders."""
    reject_others(given, *_TAKEN[answerer])
    if "render" in given and "max_renders" in given:
        raise InputError("--no-render leaves nothing to limit. Leave out --max-renders.")


def endpoint_of(options: Mapping[str, object], prefix: str = "--") -> Endpoint:
    """Options that are None keep their defaults. No value is repeated in a message, since it may hold a key."""
    given = {name: value for name, value in options.items() if value is not None}
    if "base_url" not in given and (inherited := os.environ.get("OPENAI_BASE_URL")):
        given["base_url"] = inherited
    url = given.get("base_url")
    if isinstance(url, str):  # a spec, which is published, may hold no login or query; a command's address may
        given["base_url"] = re.sub(r"(?<=://)[^/?#]*@|\?\S*", "", url)
    try:
        endpoint = Endpoint.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        flag = prefix + name.replace("_", "-") if options.get(name) is not None else "OPENAI_BASE_URL"
        cause = "give a number from 0 to 2, or omit" if name == "temperature" else first["msg"]
        raise InputError(f"{flag} is not valid: {cause.removeprefix('Value error, ')}.") from None
    try:
        _ = urlsplit(str(url or "")).port
    except ValueError:
        raise InputError(f"{prefix}base-url has a bad host or port. Write it like http://localhost:8000/v1.") from None
    return endpoint.model_copy(update={"base_url": url})


def request_settings(chat: Chat) -> dict[str, Any]:
    endpoint = chat.endpoint
    extra_body = chat.secrets.hide_in_reply(json.dumps(endpoint.extra_body, sort_keys=True))
    return {
        **endpoint.model_dump(include={"temperature", "max_tokens", "max_tokens_field"}),
        "extra_body": extra_body if endpoint.extra_body else None,
    }


def read_prompt(location: Location | None) -> str | None:
    if location is None:
        return None
    if not (path := as_path(location)).is_file():
        raise InputError(f"There is no prompt file {path}. Give the path of a text file that holds the template.")
    return "\n".join(read_text(path, _LONGEST_PROMPT).splitlines()).strip() + "\n"


def sandbox_of(
    build: Build,
    answers: Path,
    *,
    sandbox: str | None = None,
    network: bool = True,
    env: Sequence[str] = (),
    mounts: Sequence[Location] = (),
    home: Location | None = None,
) -> SandboxConfig:
    kind = (sandbox or BUBBLEWRAP).lower()
    if kind not in (BUBBLEWRAP, NONE, NOBODY):
        raise InputError(f"There is no --sandbox {quoted(kind)}; {suggest(kind, (BUBBLEWRAP, NONE))}")
    if kind != BUBBLEWRAP and not network:
        raise InputError(f"Only the sandbox can turn the network off. Leave out --no-network or --sandbox {kind}.")
    hidden = [build.path.resolve(), answers, *_sources(build.manifest.spec)]
    shown = [path for each in mounts for path in _mount(each, hidden)]
    settings = None if home is None else _visible("--home", home, hidden)
    if settings and not settings.is_dir():
        raise InputError(f"--home {settings} is a file. Give the folder that is to be copied into each fresh home.")
    # Other builds and runs give answers away too. In the system's folders, they are looked for where the user works.
    nearby = [path for path in (build.path.parent, answers.parent, Path.cwd()) if lies_in(path, SYSTEM)]
    searched = outermost([*map(Path.resolve, shown), *nearby, *filter(None, [settings])])
    hidden += [path for folder in searched for path in answer_leaks(folder)]
    return SandboxConfig(kind, network, tuple(map(_variable, env)), tuple(shown), settings, tuple(hidden))


def _sources(value: object, key: str = "") -> Iterator[Path]:
    """The pages that a spec was compiled from, and the solutions of its user's own tasks."""
    if isinstance(value, dict | list):
        for inner, each in value.items() if isinstance(value, dict) else ((key, each) for each in value):
            yield from _sources(each, inner)
    elif key in _OF_SOURCES and isinstance(value, str) and value.startswith("/") and os.access(value, os.F_OK):
        is_on_a_site = any(each.is_relative_to(value) for each in SYSTEM)  # such as "/"
        yield from () if is_on_a_site else [Path(value).resolve()]


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", name):  # it may hold a key, so it is not repeated
        raise InputError("--env takes the name of a variable, with no value. Export the variable, and give its name.")
    if name not in os.environ:
        which = name if name.isupper() else "one of them"
        raise InputError(f"--env passes in variables that are set, and {which} is not. Export it, or leave it out.")
    return name


def _mount(location: Location, hidden: Sequence[Path]) -> list[Path]:
    """Where it truly lies, and where it was said to, since programs on PATH are often links."""
    real = _visible("--mount", location, hidden)
    scratch = (Path("/tmp"), Path(tempfile.gettempdir()).resolve())  # other tasks' work folders lie there
    if lies_in(real, RESERVED) or any(each.is_relative_to(real) for each in (*RESERVED, *scratch)):
        raise InputError(f"--mount {real} would cover one of the sandbox's own folders. Give the agent's folder.")
    return [real, Path(os.path.normpath(user_path(location).absolute()))]


def _visible(flag: str, location: Location, hidden: Sequence[Path]) -> Path:
    if not (path := as_path(location)).exists():
        raise InputError(f"There is no {path}. Give {flag} a path that exists.")
    if lies_in(path, (*hidden, *always_hidden())) or any(map(leaks_answers, (path, *path.parents))):
        what = "a build, a run, the sources or uidiff's own files"
        raise InputError(f"{flag} {path} lies in {what}, which no agent may see. Keep the agent's files elsewhere.")
    return path
