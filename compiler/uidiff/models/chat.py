"""A chat client for any OpenAI-compatible server."""

import base64
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from uidiff.core.errors import UidiffError
from uidiff.spec.corpus import Endpoint

if TYPE_CHECKING:
    import openai

Message = Mapping[str, Any]

_OPENAI = "https://api.openai.com/v1"
_THINKING = re.compile(r"\A(?:\s*<think>)?(.*?)</think>|\A\s*<think>(.*)", re.DOTALL)
_TOO_LONG = re.compile(r"context[ _](length|size|window)|maximum model length|too long|too many tokens", re.IGNORECASE)
_LASTING = (b"insufficient_quota", b"mmproj")  # a 429 and a 500 that no wait will mend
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


@dataclass(frozen=True)
class Reply:
    text: str
    """Without any reasoning."""
    reasoning: str = ""
    finish_reason: str = "stop"
    prompt_tokens: int | None = None
    completion_tokens: int | None = None

    @property
    def is_cut_off(self) -> bool:
        return self.finish_reason == "length"


def user_message(*parts: str | bytes) -> Message:
    """Text, and pictures as PNG, in order."""
    if len(parts) == 1 and isinstance(parts[0], str):
        return {"role": "user", "content": parts[0]}
    return {"role": "user", "content": [_part(each) for each in parts]}


def _part(part: str | bytes) -> dict[str, object]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{base64.b64encode(part).decode()}"}}


class Chat:
    """Threads may share one. It needs neither a key nor a server until it is first asked something."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.base_url = endpoint.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI
        self._is_openai = urlsplit(self.base_url).hostname == urlsplit(_OPENAI).hostname

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "_client" in vars(self):
            self._client.close()

    @property
    def settings(self) -> dict[str, object]:
        """What decides a reply, beside the messages. Where the server happens to be does not."""
        return self.endpoint.model_dump(include={"model", "temperature", "max_tokens", "extra_body"})

    def ask(self, messages: Sequence[Message]) -> Reply:
        """Raises ChatError. The official client does the retries, and obeys Retry-After."""
        import openai  # slow to import, and a pinned reply does without it

        endpoint = self.endpoint
        cap = endpoint.max_tokens_field or ("max_completion_tokens" if self._is_openai else "max_tokens")
        request: dict[str, Any] = {"model": endpoint.model, "messages": list(messages), cap: endpoint.max_tokens}
        if endpoint.temperature != "omit":
            request["temperature"] = endpoint.temperature
        try:
            return _reply(self._client.chat.completions.create(**request, extra_body=endpoint.extra_body))
        except openai.APIStatusError as error:
            raise self._refusal(error.status_code, error.message) from None
        except openai.APITimeoutError:
            raise ChatError(f"{self._name} gave no reply in {endpoint.timeout:g} s; raise its timeout") from None
        except openai.APIConnectionError:
            raise ChatError(f"{self._name} cannot be reached; start the server, or correct base_url") from None
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):  # the client checks no shapes
            raise ChatError(f"{self._name} did not answer with a chat completion; check base_url") from None

    @property
    def _name(self) -> str:
        return f"{self.endpoint.model} at {urlsplit(self.base_url).netloc.rpartition('@')[2]}"

    @property
    def _key(self) -> str:
        return os.environ.get(self.endpoint.key_variable, "").strip()

    @cached_property
    def _client(self) -> "openai.OpenAI":
        import openai

        if self._is_openai and not self._key:
            raise ChatError(f"{self._name} needs a key; put one in {self.endpoint.key_variable}, or set base_url")
        return openai.OpenAI(
            base_url=self.base_url,
            api_key=self._key or "none",  # local servers want no key, but the client does
            timeout=self.endpoint.timeout,
            max_retries=self.endpoint.retries,
            http_client=openai.DefaultHttpxClient(event_hooks={"response": [_stop_useless_retries]}),
        )

    def _refusal(self, status: int, message: str) -> ChatError:
        said = " ".join((message.replace(self._key, "***") if self._key else message).split())[:300]
        if status == 413 or (status == 400 and _TOO_LONG.search(message)):
            return PromptTooLong(f"{self._name} found the request too long ({said}); send less, or lower max_tokens")
        remedy = _REMEDIES.get(status, "look at the server's log, or try again later")
        return ChatError(f"{self._name} refused a request ({said}); {remedy.format(key=self.endpoint.key_variable)}")


def _stop_useless_retries(response: Any) -> None:
    if response.status_code in (429, 500) and any(sign in response.read() for sign in _LASTING):
        response.headers["x-should-retry"] = "false"


def _reply(completion: Any) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    text = choice.message.content or ""
    reasoning = getattr(choice.message, "reasoning", None) or getattr(choice.message, "reasoning_content", None) or ""
    if thinking := _THINKING.match(text):
        text, reasoning = text[thinking.end() :], reasoning or thinking[1] or thinking[2] or ""
    tokens = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
    return Reply(text.strip(), reasoning.strip(), choice.finish_reason or "stop", *tokens)
