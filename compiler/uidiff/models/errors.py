"""Errors from a chat server: the message, the cause, and how long to wait."""

import json
import logging
import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from pathlib import Path

from uidiff.core.errors import UidiffError
from uidiff.core.files import write_atomically

LONGEST_PAUSE = 900
"""Seconds. A run that is told to wait longer stops."""
MODERATED = "the server's moderation refuses this item alone"


class ChatError(UidiffError):
    """There was no reply, even after the retries."""


class PromptTooLong(ChatError):
    """Only this request is affected."""


class Moderated(ChatError):
    """The server refuses this request's content, which says nothing of the next."""


class TemperatureRefused(ChatError):
    """The model takes none, or another."""


class MaxTokensRefused(ChatError):
    """The server wants the limit on tokens under its other name."""


class ServerUnusable(ChatError):
    """Other requests will fail too: the server is down, or refuses the key or the model."""


_BAD_REQUEST = (200, 400, 422)
_KEY = "put a valid key that may use this model in {key}"
# The statuses (or any), the words, the kind of error and the remedy. The first that fits is taken, and never retried.
_CAUSES: tuple[tuple[tuple[int, ...], str, type[ChatError], str], ...] = (
    ((401,), "", ServerUnusable, "put a valid key in {key}"),
    (
        (*_BAD_REQUEST, 403, 451),
        r"moderat|flagged|content.?(policy|filter|management|safety|risk)|safety (system|check|filter|reason)|usage "
        r"(polic|guideline)|inappropriate|(sensitive|prohibited|unsafe).content|data_inspection|guardrail|敏感",
        Moderated,
        MODERATED,
    ),
    (
        (),
        r"^402|insufficient.(\w+.)?(quota|balance|credit|funds)|credit balance|(out of|any|available) credits"
        "|arrear|余额",
        ServerUnusable,
        "add credit to the account, or raise its quota",
    ),
    (_BAD_REQUEST, r"api.?key", ServerUnusable, _KEY),
    ((403,), r"key|token|auth|permission|access to", ServerUnusable, _KEY),
    (
        (),
        r"mmproj|not (a )?multi-?modal|(not|that) support (image|vision)|image(s| inputs?)? (is|are) not supported",
        ServerUnusable,
        "use a model that takes images",
    ),
    (
        _BAD_REQUEST,
        r"at most \d+ image\(s\)",
        ChatError,
        """start vLLM with --limit-mm-per-prompt '{"image": N}', where N is 2 or more""",
    ),
    (
        _BAD_REQUEST,
        r"too many images|number of images|(only|more than|up to) (one|a single|\d+) images?\b",
        ChatError,
        "use a model that takes more images in a request",
    ),
    (
        _BAD_REQUEST,
        r"context[ _](length|size|window)|maximum model length|too long|too many tokens|token count.{0,30}exceeds",
        PromptTooLong,
        "the request is too long: send less, or lower max_tokens",
    ),
    (
        (*_BAD_REQUEST, 413),
        r"image.{0,80}(exceed|too (large|big)|larger than)",
        PromptTooLong,
        "send smaller images with --image-size",
    ),
    ((413,), "", PromptTooLong, "the request is too long: send less, as with --image-size"),
    (_BAD_REQUEST, r"temperature(?!['\"]:)", TemperatureRefused, "give another temperature, or omit"),
    (
        _BAD_REQUEST,
        r"(unsupported|unrecognized).{0,40}max_\w*tokens",
        MaxTokensRefused,
        "give another max_tokens_field",
    ),
    (_BAD_REQUEST, r"max_\w*tokens(?!['\"]:)", ChatError, "lower max_tokens"),
    ((404, 405), "", ServerUnusable, "check the model's name, and that base_url ends in /v1"),
)


def message_in(body: bytes, status: int) -> tuple[str, int]:
    """The server's own words, if any, and the status. Gateways send an error as 200, with its true status inside."""
    text = body.decode(errors="replace")
    try:
        error = json.loads(text)
        error = error[0] if isinstance(error, list) else error
        for part in (error, *(error.get("choices") or ())):
            error = part.get("error") or part.get("base_resp") or error
        if isinstance(error, str):
            return error, status
        said = next(error[name] for name in ("message", "msg", "detail", "status_msg") if error.get(name))
        code, more = error.get("code"), error.get("metadata")
        if status < 300 and re.fullmatch(r"[45]\d\d", str(code)):
            status = int(code)
        details = [more.get("raw") if isinstance(more, dict) else None, code or error.get("type"), error.get("param")]
        extra = [each for each in details if isinstance(each, str) and each not in str(said)]
        return f"{said} [{', '.join(extra)}]" if extra else str(said), status
    except (AttributeError, LookupError, RecursionError, StopIteration, TypeError, ValueError):
        return text if status >= 300 or '"error": {' in text.replace('":{', '": {') else "", status


def classify_error(status: int, message: str) -> tuple[type[ChatError], str, bool]:
    """The kind of error, a remedy if one is known, and whether to try again."""
    for statuses, words, kind, remedy in _CAUSES:
        if status in (statuses or [status]) and re.search(words, f"{status} {message[:5_000]}", re.IGNORECASE):
            return kind, remedy, False
    if status == 429:
        return ChatError, "check the account's quota, or lower concurrency", True
    is_retryable = status < 300 or status in (408, 409) or status >= 500
    return ChatError, "look at the server's log, or try again later" if status >= 500 else "", is_retryable


def retry_after(headers: Mapping[str, str], body: bytes) -> float | None:
    """The seconds that a server asks for, in whichever way. A date is read by the server's own clock."""
    asked, waits = headers.get("retry-after", ""), []
    in_body = re.search(rb'"retryDelay":\s*"([\d.]+)s"', body)  # Gemini
    for text, unit in ((asked, 1), (headers.get("retry-after-ms", ""), 0.001), (in_body[1] if in_body else "", 1)):
        with suppress(ValueError):
            waits.append(float(text) * unit)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(asked):
            now = parsedate_tz(headers.get("date", ""))
            waits.append(mktime_tz(date) - (mktime_tz(now) if now else time.time()))
    return max((each for each in waits if 0 <= each < math.inf), default=None)


class Pause:
    """A time before which nothing is sent. Threads may share one, and processes share it through `file`."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._until, self._why = 0.0, ""

    def extend(self, seconds: float, why: str) -> None:
        self._read()
        if (until := time.time() + seconds) <= self._until:
            return
        if 10 <= seconds <= LONGEST_PAUSE and until > self._until + 10:
            logging.getLogger(__name__).warning("Waiting %.0f s, as the server asks: %s", seconds, why)
        self._until, self._why = until, why
        if self._file and seconds <= LONGEST_PAUSE:
            with suppress(OSError):
                write_atomically(self._file, json.dumps(until).encode())

    def wait(self) -> None:
        waited = 0.0
        while self._read() > waited:  # another request may have extended it meanwhile
            waited = self._until
            if (seconds := waited - time.time()) > LONGEST_PAUSE:
                raise ServerUnusable(self._why)
            if seconds > 0:
                time.sleep(seconds)

    def _read(self) -> float:
        if self._file:
            with suppress(OSError, ValueError):
                self._until = max(float(self._file.read_bytes()), self._until)
        return self._until
