"""A chat client for any OpenAI-compatible server."""

import base64
import json
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import parse_qsl, urlsplit

from uidiff.core.errors import UidiffError
from uidiff.models.reasoning import split_reasoning
from uidiff.models.secrets import Secrets
from uidiff.spec.corpus import Endpoint

if TYPE_CHECKING:
    import openai

Message = Mapping[str, Any]

_OPENAI = "https://api.openai.com/v1"
_TOO_LONG = re.compile(r"context[ _](length|size|window)|maximum model length|too long|too many tokens", re.IGNORECASE)
_LASTING = re.compile(r"insufficient_quota|mmproj")  # a 429 and a 500 that no wait will mend
UNFINISHED = ("length", "max_tokens", "model_length")
"""How servers say that a reply met a limit on tokens."""
_SECONDS_TO_CONNECT = 5
_LARGEST_REPLY = 32 * 2**20
_GARBAGE = "x-uidiff-garbage"
_REMEDIES = {
    400: "check the endpoint's settings: some models need temperature: omit, or another max_tokens_field",
    401: "put a valid key in {key}",
    403: "put a key that may use this model in {key}",
    404: "check the model's name, and that base_url ends in /v1",
    429: "check the account's quota, or lower concurrency",
}


class ChatError(UidiffError):
    """No reply was to be had, even after the retries."""


class PromptTooLong(ChatError):
    """The fault lies with this one request."""


class ServerUnusable(ChatError):
    """Other requests will fare no better: the server is down, or refuses the key or the model."""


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

    @property
    def is_cut_off(self) -> bool:
        return self.finish_reason in UNFINISHED


def user_message(*parts: str | bytes, detail: str | None = None) -> Message:
    """Text, and pictures as PNG, in order."""
    if len(parts) == 1 and isinstance(parts[0], str):
        return {"role": "user", "content": parts[0]}
    return {"role": "user", "content": [_part(each, detail) for each in parts]}


def _part(part: str | bytes, detail: str | None) -> dict[str, object]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    image = {"url": f"data:image/png;base64,{base64.b64encode(part).decode()}"}
    return {"type": "image_url", "image_url": image | ({"detail": detail} if detail else {})}


class Chat:
    """Threads may share one. It needs neither a key nor a server until it is first asked something."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.base_url = endpoint.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI
        self._address = urlsplit(self.base_url)
        self._is_openai = self._address.hostname == urlsplit(_OPENAI).hostname
        self._key = os.environ.get(endpoint.key_variable, "").strip()
        self.secrets = Secrets(self._key, self.base_url)
        self._client: openai.OpenAI | None = None
        self._opening = threading.Lock()

    def __enter__(self) -> Self:
        return self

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
        """Raises ChatError. The official client does the retries, and obeys Retry-After."""
        import openai  # slow to import, and a pinned reply does without it

        endpoint = self.endpoint
        cap = endpoint.max_tokens_field or ("max_completion_tokens" if self._is_openai else "max_tokens")
        request: dict[str, Any] = {"model": endpoint.model, "messages": list(messages), cap: endpoint.max_tokens}
        if endpoint.temperature != "omit":
            request["temperature"] = endpoint.temperature
        completions = self._opened().chat.completions.with_raw_response
        try:
            response = completions.create(**request, extra_body=endpoint.extra_body)
        except openai.APIStatusError as error:
            raise self._refusal(error.response, error.message) from None
        except openai.APIConnectionError as error:
            raise self._silence(error.__cause__) from None
        return _reply(response.content, self.secrets)

    @property
    def _name(self) -> str:
        return f"{self.endpoint.model} at {self.server}"

    def _opened(self) -> "openai.OpenAI":
        import openai

        variable = self.endpoint.key_variable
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
                    max_retries=self.endpoint.retries,
                    http_client=openai.DefaultHttpxClient(event_hooks={"response": [self._steer_retries]}),
                )
            return self._client

    def _steer_retries(self, response: Any) -> None:
        """Have the client try again after garbage, and not after a refusal that will stand."""
        response.iter_bytes = _bounded(response, time.monotonic() + self.endpoint.timeout)
        body = response.read()
        del response.iter_bytes
        if response.status_code in (429, 500) and _LASTING.search(body.decode(errors="replace")):
            response.headers["x-should-retry"] = "false"
        elif response.is_success:
            try:
                _reply(body, self.secrets)
            except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
                response.status_code, response.headers[_GARBAGE] = 502, "true"

    def _refusal(self, response: Any, message: str) -> ChatError:
        status = response.status_code
        if _GARBAGE in response.headers:
            return ChatError(f"{self._name} did not answer with a chat completion; check base_url")
        said = "".join(filter(str.isprintable, " ".join(self.secrets.hide(message).split())))[:300]
        if status == 413 or (status == 400 and _TOO_LONG.search(message)):
            return PromptTooLong(f"{self._name} found the request too long ({said}); send less, or lower max_tokens")
        remedy = _REMEDIES.get(status, "look at the server's log, or try again later")
        is_lasting = status in (401, 402, 403, 404, 405) or _LASTING.search(message)
        return (ServerUnusable if is_lasting else ChatError)(
            f"{self._name} refused a request ({said}); {remedy.format(key=self.endpoint.key_variable)}"
        )

    def _silence(self, cause: BaseException | None) -> ChatError:
        kind = type(cause).__name__  # by name, since the client's HTTP library depends on its version
        if kind in ("ConnectError", "ConnectTimeout", "ProxyError", "UnsupportedProtocol"):
            return ServerUnusable(f"{self._name} cannot be reached; start the server, or correct base_url")
        if "Timeout" in kind:
            return ChatError(f"{self._name} gave no reply in {self.endpoint.timeout:g} s; raise its timeout")
        return ChatError(f"{self._name} broke off its reply; look at the server's log, or try again later")


def _bounded(response: Any, deadline: float) -> Callable[[], Iterator[bytes]]:
    """The client's own time-out is for each read, which a server that trickles never meets."""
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


def _reply(body: bytes, secrets: Secrets) -> Reply:
    completion = json.loads(body)
    choice, usage = completion["choices"][0], completion.get("usage")
    message, finish_reason = choice["message"], secrets.hide_in_reply(choice.get("finish_reason") or "stop").lower()
    if finish_reason in ("error", "abort"):
        raise ValueError(finish_reason)
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    raw = secrets.hide_in_reply(content)
    text, inline = split_reasoning(raw)
    reasoning = message.get("reasoning") or message.get("reasoning_content")
    return Reply(
        text,
        secrets.hide_in_reply(reasoning).strip() if isinstance(reasoning, str) else inline,
        finish_reason,
        _count(usage, "prompt_tokens"),
        _count(usage, "completion_tokens"),
        _count(usage, "completion_tokens_details", "reasoning_tokens"),
        _count(usage, "prompt_tokens_details", "cached_tokens"),
        raw,
    )


def _count(usage: object, *keys: str) -> int | None:
    for key in keys:
        usage = usage.get(key) if isinstance(usage, dict) else None
    return usage if type(usage) is int and 0 <= usage < 2**40 else None
