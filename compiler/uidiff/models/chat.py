"""A chat client for any OpenAI-compatible server."""

import base64
import json
import os
import random
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from uidiff.core.hashing import digest
from uidiff.core.paths import cache_home
from uidiff.models.errors import (
    LONGEST_PAUSE,
    ChatError,
    MaxTokensRefused,
    Moderated,
    Pause,
    ServerUnusable,
    TemperatureRefused,
    classify_error,
    message_in,
    retry_after,
)
from uidiff.models.replies import ends_in_thought, split_reasoning
from uidiff.models.secrets import Secrets
from uidiff.spec.corpus import Endpoint

if TYPE_CHECKING:
    import openai

Message = Mapping[str, Any]

_OPENAI = "https://api.openai.com/v1"
_SECONDS_TO_CONNECT = 5
_LARGEST_REPLY = 32 * 2**20

# Values of `finish_reason`. Only a normal one leaves a reply whole.
_NORMAL = re.compile(
    r"stop(ped|_sequence)?|end(_turn|_of_turn)?|eos(_token)?|completed?|finished|normal|tool_(calls?|use)|function_call"
)
_LIMIT = re.compile(r"length|max_\w*tokens|token_limit")
_BROKEN = re.compile(r"error$|abort|cancel|interrupt|fail|timeout|system_resource|overload|unavailable")


def broke_off(finish_reason: str | None) -> bool:
    """Whether the fault was the server's, so that the request is worth sending again."""
    return bool(_BROKEN.search((finish_reason or "").lower()))


def why_cut_off(finish_reason: str | None, raw: str) -> str | None:
    """None for a whole reply. Some servers and harnesses give no `finish_reason` at all."""
    ending = (finish_reason or "").strip().lower() or "stop"
    if _LIMIT.search(ending):
        return "The reply met the limit on tokens; raise max_tokens."
    if not _NORMAL.fullmatch(ending):
        return f"The server stopped the reply, with finish_reason {ending[:100]!r}."
    return "The reply ends inside its reasoning; raise max_tokens." if ends_in_thought(raw) else None


@dataclass(frozen=True)
class Reply:
    text: str
    """Without any reasoning."""
    reasoning: str = ""
    finish_reason: str = "stop"
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None
    raw: str = field(default="", compare=False)
    """The message as it came."""
    temperature_refused: bool = False
    """Whether it was requested with no temperature, since the model refused 0."""

    @property
    def is_cut_off(self) -> bool:
        return why_cut_off(self.finish_reason, self.raw) is not None

    @property
    def is_filtered(self) -> bool:
        """Whether it was cut off for a reason that a shorter reply would not avoid."""
        return not (_NORMAL.fullmatch(self.finish_reason) or _LIMIT.search(self.finish_reason))


def user_message(*parts: str | bytes, detail: str | None = None) -> Message:
    """Text, and images as PNG, in order."""
    if len(parts) == 1 and isinstance(parts[0], str):
        return {"role": "user", "content": parts[0]}
    return {"role": "user", "content": [_part(each, detail) for each in parts]}


def _part(part: str | bytes, detail: str | None) -> dict[str, object]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    image = {"url": f"data:image/png;base64,{base64.b64encode(part).decode()}"}
    return {"type": "image_url", "image_url": image | ({"detail": detail} if detail else {})}


class Chat(AbstractContextManager["Chat"]):
    """Threads may share one. It needs neither a key nor a server until it is first asked something."""

    def __init__(self, endpoint: Endpoint, *, in_worker: bool = False) -> None:
        """With `in_worker`, a pause that the server asks for holds for all the workers of one command."""
        self.endpoint = endpoint = endpoint.permitted()
        self.base_url = endpoint.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI
        self._address = urlsplit(self.base_url)
        self._is_openai = self._address.hostname == urlsplit(_OPENAI).hostname
        self._key = os.environ.get(endpoint.key_variable, "").strip()
        self.secrets = Secrets(self._key, self.base_url)
        self._client: openai.OpenAI | None = None
        self._opening = threading.Lock()
        shared = cache_home() / "pauses" / digest(os.getppid(), self.server, endpoint.model) if in_worker else None
        self._pause = Pause(shared)
        self._cap = endpoint.max_tokens_field or ("max_completion_tokens" if self._is_openai else "max_tokens")
        self.temperature_refused = False

    def __exit__(self, *_: object) -> None:
        if self._client:
            self._client.close()
            self.secrets.release_logs()

    @property
    def settings(self) -> dict[str, object]:
        """What decides a reply, beside the messages. Where the server happens to be does not."""
        return self.endpoint.model_dump(include={"model", "temperature", "max_tokens", "extra_body"})

    @property
    def server(self) -> str:
        """Host and port. The rest of the address may hold a key."""
        return self._address.netloc.rpartition("@")[2]

    def ask(self, messages: Sequence[Message]) -> Reply:
        """Raises ChatError. Where the model refuses a default setting, the request is sent again without it."""
        endpoint, cap, omit = self.endpoint, self._cap, self.temperature_refused
        while True:
            request: dict[str, Any] = {"model": endpoint.model, "messages": list(messages), cap: endpoint.max_tokens}
            if endpoint.temperature != "omit" and not omit:
                request["temperature"] = endpoint.temperature
            try:
                reply = self._with_retries(request)
            except (TemperatureRefused, MaxTokensRefused) as error:
                if isinstance(error, TemperatureRefused) and request.get("temperature") == 0:
                    omit = True
                elif isinstance(error, MaxTokensRefused) and cap == "max_tokens" and not endpoint.max_tokens_field:
                    cap = "max_completion_tokens"
                else:
                    raise
            else:
                self._cap, self.temperature_refused = cap, omit or self.temperature_refused
                return replace(reply, temperature_refused=omit)

    def ask_to_pin(self, messages: Sequence[Message]) -> dict[str, Any]:
        """A Reply's fields. Content that moderation refuses counts as a filtered reply, so the compile continues."""
        try:
            return asdict(self.ask(messages))
        except Moderated:
            return asdict(Reply("", finish_reason="content_filter"))

    def _with_retries(self, request: Mapping[str, Any]) -> Reply:
        """The official client would give up on a long Retry-After, and keep a short one to the request that got it."""
        import openai  # slow to import, and a pinned reply does without it

        completions = self._open_client().chat.completions.with_raw_response
        for tries in range(self.endpoint.retries + 1):
            self._pause.wait()
            try:
                response = completions.create(**request, extra_body=self.endpoint.extra_body).http_response
            except openai.APIStatusError as refused:
                response = refused.response
            except openai.APIConnectionError as lost:
                response, error = None, self._connection_error(lost.__cause__)
            seconds = None
            if response is not None:
                reply = _reply(response.content, self.secrets) if response.is_success else None
                if reply and not broke_off(reply.finish_reason):
                    return reply
                error, is_retryable = self._status_error(response, reply)
                if not is_retryable:
                    raise error
                if (seconds := retry_after(response.headers, response.content)) is not None:
                    if seconds > LONGEST_PAUSE:
                        error = ServerUnusable(f"{error}. It asks for a pause of {seconds / 60:,.0f} minutes")
                    self._pause.extend(seconds, str(error))
            if seconds is None and tries < self.endpoint.retries:
                time.sleep(min(0.5 * 2**tries, 8) * random.uniform(0.75, 1))
        raise error

    @property
    def _name(self) -> str:
        return f"{self.endpoint.model} at {self.server}"

    def _open_client(self) -> "openai.OpenAI":
        import openai

        if not (variable := self.endpoint.key_variable):
            raise ServerUnusable(
                f"a reply of {self._name} is not pinned here, and a server that only a manifest names is never asked; "
                "name one that you trust with --base-url URL, and its key with --key-variable NAME"
            )
        if self._is_openai and not self._key:
            raise ServerUnusable(f"{self._name} needs a key; put one in {variable}, or set base_url")
        if not (self._key.isascii() and self._key.isprintable()):
            raise ServerUnusable(f"{variable} holds characters that no key has; copy the key into it again")
        with self._opening:
            if self._client is None:
                self.secrets.guard_logs()
                path = self._address.path.rstrip("/").removesuffix("/chat/completions")
                timeout = self.endpoint.timeout
                self._client = openai.OpenAI(
                    base_url=self._address._replace(path=path, query="", fragment="").geturl(),
                    default_query=dict(parse_qsl(self._address.query)),
                    api_key=self._key or "none",  # local servers want no key, but the client does
                    timeout=openai.Timeout(timeout, connect=min(timeout, _SECONDS_TO_CONNECT)),
                    max_retries=0,
                    http_client=openai.DefaultHttpxClient(event_hooks={"response": [self._read_body]}),
                )
            return self._client

    def _read_body(self, response: Any) -> None:
        response.iter_bytes = _bounded(response, time.monotonic() + self.endpoint.timeout)
        response.read()
        del response.iter_bytes

    def _status_error(self, response: Any, broken: Reply | None) -> tuple[ChatError, bool]:
        """The error, and whether to try again."""
        message, status = message_in(response.content, response.status_code)
        if broken and not message:
            message, status = f"finish_reason is {broken.finish_reason}", 500
        if status < 300 and not message:
            return ChatError(f"{self._name} did not answer with a chat completion; check base_url"), True
        said = "".join(filter(str.isprintable, " ".join(self.secrets.hide(message).split())))[:600]
        kind, remedy, is_retryable = classify_error(status, message)
        did = "broke off its reply" if broken else "refused a request"
        text = f"{self._name} {did} ({f'{status}: ' * response.is_error}{said or 'no message'})"
        return kind(f"{text}; {remedy.replace('{key}', self.endpoint.key_variable)}" if remedy else text), is_retryable

    def _connection_error(self, cause: BaseException | None) -> ChatError:
        kind = type(cause).__name__  # by name, since the client's HTTP library depends on its version
        if kind in ("ConnectError", "ConnectTimeout", "ProxyError", "UnsupportedProtocol"):
            return ServerUnusable(f"{self._name} cannot be reached; start the server, or correct base_url")
        if "Timeout" in kind:
            return ChatError(f"{self._name} gave no reply in {self.endpoint.timeout:g} s; raise its timeout")
        return ChatError(f"{self._name} broke off its reply; look at the server's log, or try again later")


def _bounded(response: Any, deadline: float) -> Callable[[], Iterator[bytes]]:
    """The client's own timeout is for each read, which a server that trickles never meets."""
    chunks = response.iter_bytes()
    http_library = sys.modules[type(response).__module__.partition(".")[0]]

    def read() -> Iterator[bytes]:
        size = 0
        for chunk in chunks:
            size += len(chunk)
            if time.monotonic() > deadline or size > _LARGEST_REPLY:
                raise http_library.ReadTimeout("the reply does not end", request=response.request)
            yield chunk

    return read


def _reply(body: bytes, secrets: Secrets) -> Reply | None:
    """None if the body is no chat completion."""
    with suppress(AttributeError, LookupError, RecursionError, TypeError, ValueError):
        completion = json.loads(body)
        choice = completion["choices"][0]
        ending = secrets.hide_in_reply(choice.get("finish_reason") or "").strip().lower() or "stop"
        if (completion.get("error") or choice.get("error")) and _NORMAL.fullmatch(ending):
            ending = "error"
        message = choice["message"] if _NORMAL.fullmatch(ending) else choice.get("message") or {}
        content = message.get("content") or message.get("refusal") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part["type"] == "text")
        raw = secrets.hide_in_reply(content)
        text, inline = split_reasoning(raw)
        apart = message.get("reasoning") or message.get("reasoning_content")
        reasoning = secrets.hide_in_reply(apart).strip() if isinstance(apart, str) else inline
        return Reply(text, reasoning, ending, *_tokens(completion.get("usage")), raw)
    return None


def _tokens(usage: Any) -> tuple[int | None, int | None, int | None, int | None]:
    """As in Reply, where reasoning is a part of the completion. xAI counts it apart, and Gemini only in the total."""
    prompt, completion, total = (_count(usage, f"{name}_tokens") for name in ("prompt", "completion", "total"))
    reasoning = _count(usage, "completion_tokens_details", "reasoning_tokens")
    if reasoning is None:
        reasoning = _count(usage, "reasoning_tokens")
    surplus = total - prompt - (completion or 0) if total and prompt else 0
    if surplus > 0 and not reasoning and not any(name.startswith("cache_") for name in usage):
        reasoning = surplus
    if reasoning and (reasoning <= surplus or reasoning > (completion or 0)):
        completion = (completion or 0) + reasoning
    return prompt, completion, reasoning, _count(usage, "prompt_tokens_details", "cached_tokens")


def _count(usage: object, *keys: str) -> int | None:
    for key in keys:
        usage = usage.get(key) if isinstance(usage, dict) else None
    return usage if type(usage) is int and 0 <= usage < 2**40 else None
