"""From a command's options to a model's endpoint and prompt."""

import json
import os
import re
import warnings
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from uidiff.api.arguments import as_path
from uidiff.api.specs import Location
from uidiff.core.errors import InputError
from uidiff.corpus.crawl.texts import read_text
from uidiff.models.chat import Chat
from uidiff.spec.corpus import Endpoint

_LONGEST_PROMPT = 2**20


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


def warn_in_python(message: str) -> None:
    """The default for `warn`."""
    warnings.warn(message, stacklevel=2)
